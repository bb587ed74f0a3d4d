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

/** A queue's URL that is given in the wrong place comes back in an error, as a file or an option. */
export function withoutPasswords(text: string): string {
  return text
    .replace(/((?:redis|valkey)s?:\/*).*@/gi, "$1***@")
    .replace(/([?&]password=)\S*/gi, "$1***");
}

export function tell(text: string): void {
  showProgress("");
  write(`${withoutPasswords(visible(text))}\n`);
}

export function warn(text: string): void {
  complain(`warning: ${text}`);
}

export function complain(text: string): void {
  tell(`coverdance: ${text}`);
}
