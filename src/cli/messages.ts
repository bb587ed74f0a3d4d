// Standard error: progress, warnings, errors and the summary.
import { writeSync } from "node:fs";
import { codeOf } from "../node/system-error.js";
import { visible } from "../write/escape.js";

const CLEAR_LINE = "\r\x1b[K";
const FULL_PIPE_WAIT_MS = 2;
let isShowingProgress = false;

function write(text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) {
    try {
      done += writeSync(2, bytes, done);
    } catch (error) {
      // A closed standard error is no reason to lose results. A full one is waited for.
      if (codeOf(error) !== "EAGAIN") return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_WAIT_MS);
    }
  }
}

/** Replaces the progress line; "" removes it. */
export function showProgress(text: string): void {
  if (text || isShowingProgress)
    write(CLEAR_LINE + visible(text).slice(0, (process.stderr.columns || 80) - 1));
  isShowingProgress = text !== "";
}

/**
 * A queue's URL that is given in the wrong place comes back in an error, as a file or an option.
 * The cluster's own messages name a server without credentials, and keep whatever follows it.
 */
export function withoutPasswords(text: string): string {
  return text
    .replace(/(?<!the queue at )((?:redis|valkey)s?:\/*).*@/gi, "$1***@")
    .replace(/([?&]password=)\S*/gi, "$1***");
}

/** Many lines in one write. */
export function tellEach(lines: readonly string[]): void {
  if (lines.length === 0) return;
  showProgress("");
  write(`${withoutPasswords(lines.map(visible).join("\n"))}\n`);
}

export function tell(text: string): void {
  tellEach([text]);
}

export function warn(text: string): void {
  complain(`warning: ${text}`);
}

export function complain(text: string): void {
  tell(`coverdance: ${text}`);
}
