import type { Result } from "../core/result.js";
import type { Step } from "../core/step.js";
import { visible } from "./escape.js";
import { textLine } from "./text.js";

/** A refutation by direct steps is spelt out. A deeper one would bury the path. */
function stepLines(step: Step, indent: string): string {
  const inner = step.depth === 1 ? step.refutation! : [];
  const lines = inner.map((within) => stepLines(within, `${indent}    `));
  return `${indent}${visible(step.text)}\n${lines.join("")}`;
}

/** The usual five columns, and below them an indented line for each step. */
export function explanationText(result: Result, namesFile: boolean): string {
  const lines = (result.steps ?? []).map((step) => stepLines(step, "  "));
  return textLine(result, result.end, namesFile) + lines.join("");
}
