// The text of check --minimal, check --repair and count --by-cell.
import type { Result } from "../families/result.js";
import { visible } from "./escape.js";
import { textLine } from "./text.js";

function adviceOf({ spare, add, conflict }: Result): string | undefined {
  if (spare) return spare.length > 0 ? `spare: ${spare.join(" ")}` : "minimal";
  if (add) return `add: ${add.join(" ")}`;
  if (conflict?.length === 0) return "there is no solution even with no givens";
  return conflict && `conflict: ${conflict.join(" ")}`;
}

/** The five columns, with the advice at the end of the last. */
export function adviceText(result: Result, namesFile: boolean): string | undefined {
  const advice = adviceOf(result);
  if (advice === undefined) return undefined;
  const reason = result.reason === undefined ? advice : `${result.reason}; ${advice}`;
  return textLine({ ...result, reason }, undefined, namesFile);
}

/** The five columns, and then an indented line for each cell that some solution fills. */
export function byCellText(result: Result, answer: string | undefined, namesFile: boolean): string {
  const bound = result.exact ? "" : "+";
  let text = textLine(result, answer, namesFile);
  for (const [cell, counts] of Object.entries(result.byCell ?? {})) {
    const tallies = Object.entries(counts).map(([digit, count]) => `${digit}:${count}${bound}`);
    if (tallies.length > 0) text += `  ${cell}  ${visible(tallies.join(" "))}\n`;
  }
  return text;
}
