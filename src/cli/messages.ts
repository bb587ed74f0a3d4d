// Standard error: progress, warnings, errors and the summary.
import { writeSync } from "node:fs";
import { visible } from "../report/escape.js";

const CLEAR_LINE = "\r\x1b[K";
let isShowingProgress = false;

function write(text: string): void {
  try {
    writeSync(2, text);
  } catch {
    // A closed standard error is no reason to lose results.
  }
}

/** Replaces the progress line; "" removes it. */
export function showProgress(text: string): void {
  if (text || isShowingProgress)
    write(CLEAR_LINE + visible(text).slice(0, (process.stderr.columns || 80) - 1));
  isShowingProgress = text !== "";
}

export function tell(text: string): void {
  showProgress("");
  write(`${visible(text)}\n`);
}

export function warn(text: string): void {
  complain(`warning: ${text}`);
}

export function complain(text: string): void {
  tell(`coverdance: ${text}`);
}
