import { rulesIn, type WrittenSolution } from "../families/fields.js";
import type { Result } from "../families/result.js";
import { jsonLine, visible } from "./escape.js";

/** The puzzle as a line, or as one-line JSON where a line would lose its rules. */
export function puzzleColumn(result: Result): string | undefined {
  const [rules, { puzzle, doubt }] = [rulesIn(result), result];
  return (rules ?? doubt) ? jsonLine({ puzzle, ...rules, doubt }) : puzzle;
}

export function solutionColumn(solution: WrittenSolution): string {
  return typeof solution === "string" ? solution : solution.join(" ");
}

export function reasonColumn({
  label,
  labelReason,
  reason,
  cost,
  engine,
  nodes,
}: Result): string | undefined {
  if (label !== "wrong" && cost === undefined && engine === undefined) return reason;
  const stats = engine && `engine ${engine}, nodes ${nodes}`;
  const parts = [
    label === "wrong" && `wrong label: ${labelReason}`,
    cost !== undefined && `cost ${cost}`,
    reason,
    stats,
  ];
  return parts.filter(Boolean).join("; ");
}

/** Tab-separated columns, with `-` for an empty one. */
export function textRow(columns: readonly (string | undefined)[]): string {
  return `${columns.map((column) => (column ? visible(column) : "-")).join("\t")}\n`;
}

/** The five columns of a text result. With no answer, the verdict stands first. */
export function textLine(result: Result, answer: string | undefined, namesFile: boolean): string {
  const place = namesFile ? `${result.file}:${result.line}` : `${result.line}`;
  const { verdict, note } = result;
  return textRow([answer ?? verdict, place, puzzleColumn(result), note, reasonColumn(result)]);
}

/** The five columns, and under them the items of each chosen option. */
export function itemsText(result: Result, answer: string | undefined, namesFile: boolean): string {
  const lines = result.items?.[0].map((items) => `  ${visible(items.join(" "))}\n`) ?? [];
  return textLine(result, answer, namesFile) + lines.join("");
}
