import { type Result, withDecimals } from "../families/result.js";
import { csvCell, jsonLine } from "./escape.js";

/** The name of a result's field. */
export type Column = string;

const RECORD_COLUMNS: Column[] = ["file", "line", "kind", "puzzle"];
const RULE_COLUMNS: Column[] = ["variant", "box", "regions", "houses", "cages", "symbols"];
const LAST_COLUMNS: Column[] = [
  "label",
  "note",
  "reason",
  "labelReason",
  "grids",
  "constraints",
  "warnings",
  "doubt",
];

/** These end a row, so that older columns keep their places. `duplicateOf` is added to a finished one. */
const APPENDED_COLUMNS: Column[] = ["spareRules", "conflictRules", "duplicateOf"];

/** All the columns of a command whose answer has these fields. */
export function csvColumns(answerColumns: readonly Column[]): Column[] {
  const columns = [...RECORD_COLUMNS, ...RULE_COLUMNS, ...answerColumns, ...LAST_COLUMNS];
  return columns.sort((a, b) => APPENDED_COLUMNS.indexOf(a) - APPENDED_COLUMNS.indexOf(b));
}

/** Lists of single words are joined by spaces. Any other structure is JSON. */
function cellText(value: unknown): string {
  if (value === undefined) return "";
  if (typeof value !== "object") return String(value as string);
  const isWord = (part: unknown): boolean => typeof part === "string" && !part.includes(" ");
  return Array.isArray(value) && value.every(isWord)
    ? (value as string[]).join(" ")
    : jsonLine(value!);
}

export function csvRow(
  result: Omit<Result, "byCell"> & { readonly byCell?: unknown },
  columns: readonly Column[],
): string {
  const row: Readonly<Record<Column, unknown>> = result.byCell ? withDecimals(result) : result;
  const cells = columns.map((column) => (column in row ? csvCell(cellText(row[column])) : ""));
  return `${cells.join(",")}\n`;
}
