import type { Step } from "../core/step.js";
import type { Result } from "../families/result.js";
import { visible } from "./escape.js";
import { textLine } from "./text.js";

function indented(lines: readonly string[]): string {
  return lines.map((line) => (line ? `  ${visible(line)}\n` : "\n")).join("");
}

/** A refutation by direct steps is spelt out. A deeper one would bury the path. */
function stepLines(step: Step, indent: string): string {
  const inner = step.depth === 1 ? step.refutation! : [];
  const lines = inner.map((within) => stepLines(within, `${indent}    `));
  return `${indent}${visible(step.text)}\n${lines.join("")}`;
}

/** The usual five columns, and below them an indented line for each step. */
export function explanationText(result: Result, namesFile: boolean): string {
  const lines = (result.steps ?? []).map((step) => stepLines(step, "  "));
  const tables = (result.board ?? []).map(({ text }) => indented(["", ...text.split("\n")]));
  return textLine(result, result.end, namesFile) + [...lines, ...tables].join("");
}

export function hintAnswer({ hint, end }: Result): string | undefined {
  return hint ? `${hint.cell}=${hint.symbol}` : end;
}

export function hintText(result: Result, namesFile: boolean): string {
  const lines = result.hint?.steps.map(({ text }) => text) ?? [];
  return textLine(result, hintAnswer(result), namesFile) + indented(lines);
}
