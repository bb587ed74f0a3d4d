import { rulesIn } from "../families/fields.js";
import type { Result } from "../families/result.js";
import { jsonLine, visible } from "./escape.js";

/** The puzzle as a line, or as one-line JSON where a line would lose its rules. */
export function puzzleColumn(result: Result): string | undefined {
  const [rules, { puzzle, doubt }] = [rulesIn(result), result];
  return (rules ?? doubt) ? jsonLine({ puzzle, ...rules, doubt }) : puzzle;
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

/** Lines to stand below a result's own. */
export function indented(lines: readonly string[]): string {
  return lines.map((line) => (line ? `  ${visible(line)}\n` : "\n")).join("");
}

/**
 * The text of a command that makes puzzles: the puzzle and then its note, which any command reads.
 * A record that gave no puzzle is its five columns as a comment, which no command takes for one.
 */
export function newPuzzleText(result: Result, namesFile: boolean): string {
  const { puzzle, verdict, note } = result;
  if (puzzle === undefined || verdict === "invalid") {
    return `# ${textLine({ ...result, puzzle: result.from ?? puzzle }, undefined, namesFile)}`;
  }
  const written = puzzleColumn(result)!;
  return note ? `${written}\t${visible(note)}\n` : `${written}\n`;
}
