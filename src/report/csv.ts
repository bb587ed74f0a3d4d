import type { Result } from "../core/result.js";
import { csvCell, jsonLine } from "./escape.js";
import { reasonColumn } from "./text.js";

export type Column = keyof Result;

const RECORD_COLUMNS: Column[] = ["file", "line", "kind", "puzzle"];
const RULE_COLUMNS: Column[] = ["variant", "box", "regions", "houses", "cages", "symbols"];

/** All the columns of a command whose answer has these fields. */
export function csvColumns(answerColumns: readonly Column[]): Column[] {
  return [...RECORD_COLUMNS, ...RULE_COLUMNS, ...answerColumns, "label", "note", "reason"];
}

/** Lists of single words are joined by spaces. Any other structure is JSON. */
function cellText(value: Result[Column]): string {
  if (value === undefined) return "";
  if (typeof value !== "object") return String(value);
  const isWord = (part: unknown): boolean => typeof part === "string" && !part.includes(" ");
  return Array.isArray(value) && value.every(isWord)
    ? (value as string[]).join(" ")
    : jsonLine(value);
}

/** JSON's numbers may have any length, so counts by cell need no second column to be exact. */
function textOf(result: Result, column: Column): string {
  const { puzzle, grids, constraints, doubt } = result;
  // Programs count on the columns staying as they are, so these have none of their own.
  if (column === "puzzle" && puzzle && (grids ?? constraints ?? doubt))
    return jsonLine({ puzzle, grids, constraints, doubt });
  if (column !== "byCell" || !result.byCellExact) return cellText(result[column]);
  return jsonLine(result.byCellExact).replace(/:"(\d+)"/g, ":$1");
}

export function csvRow(result: Result, columns: readonly Column[]): string {
  const { label, labelReason, reason } = result;
  const row =
    label === "wrong"
      ? { ...result, reason: reasonColumn({ label, labelReason, reason }) }
      : result;
  const cells = columns.map((column) => (column in row ? csvCell(textOf(row, column)) : ""));
  return `${cells.join(",")}\n`;
}
