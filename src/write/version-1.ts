// A stopped run that began its output in version 1 of the results goes on in those columns and fields.
import type { CellCounts, Result } from "../families/result.js";
import { type Column, csvRow } from "./csv.js";
import { jsonLine } from "./escape.js";
import { reasonColumn } from "./text.js";

const LATER_FIELDS = ["warnings", "spareRules", "conflictRules"];

const unquoted = (json: string): string => json.replace(/:"(\d+)"/g, ":$1");

export function columnsOfVersion1(columns: readonly Column[]): Column[] {
  return columns.slice(0, columns.indexOf("reason") + 1);
}

/** What had no column stood in `puzzle` and `reason`. */
export function csvOfVersion1(result: Result, columns: readonly Column[]): string {
  const { puzzle, grids, constraints, doubt, label, labelReason, reason, byCell } = result;
  const row = { ...result, reason: reasonColumn({ label, labelReason, reason }) };
  if (grids ?? constraints ?? (puzzle && doubt))
    row.puzzle = jsonLine({ puzzle, grids, constraints, doubt });
  const counts = byCell && unquoted(jsonLine({ byCell })).slice('{"byCell":'.length, -1);
  return csvRow({ ...row, byCell: counts }, columnsOfVersion1(columns));
}

/** Counts by cell were numbers. If any was rounded, `byCellExact` had them all again. */
export function jsonOfVersion1(result: Result): string {
  const fields = Object.entries(result).flatMap(([name, value]) => {
    if (LATER_FIELDS.includes(name)) return [];
    if (name !== "byCell") return [[name, value]];
    const exact = jsonLine({ byCell: value });
    const { byCell } = JSON.parse(unquoted(exact)) as { byCell: CellCounts<number> };
    const areSafe = Object.values(byCell).flatMap(Object.values).every(Number.isSafeInteger);
    return [
      [name, byCell],
      ["byCellExact", areSafe ? undefined : JSON.parse(exact).byCell],
    ];
  });
  return `${jsonLine(Object.fromEntries(fields))}\n`;
}
