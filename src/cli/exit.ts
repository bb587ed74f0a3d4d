import { CommanderError } from "commander";
import { commandMessage, CoverdanceError, EngineError, messageOf } from "../core/errors.js";
import { ClosedPipe } from "../node/sink.js";
import { complain } from "./messages.js";

export const EXIT = {
  clean: 0,
  findings: 1,
  incomplete: 2,
  ourFault: 3,
  closedPipe: 141,
  SIGINT: 130,
  SIGTERM: 143,
} as const;

/** The highest status that applies wins. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Reports an error that ended a command, and raises the exit status to match. */
export function fail(error: unknown): void {
  if (error instanceof ClosedPipe) return raiseExitStatus(EXIT.closedPipe);
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return raiseExitStatus(error.exitCode && EXIT.incomplete);
  if (error instanceof CoverdanceError) {
    complain(commandMessage(error));
    return raiseExitStatus(error instanceof EngineError ? EXIT.ourFault : EXIT.incomplete);
  }
  complain(`internal error: ${(error instanceof Error && error.stack) || messageOf(error)}`);
  raiseExitStatus(EXIT.ourFault);
}

/**
 * Lets the process end by itself, and ends it only if something keeps it open for `ms`.
 * `process.exit()` straight after work can hang Node 24 for good: it joins V8's compiler thread,
 * which may be waiting for this thread to collect garbage (nodejs/node#54918).
 */
export function exitWithin(ms: number): void {
  setTimeout(() => process.exit(), ms).unref();
}

/** Longer than a run needs to wind down, so it only cuts off one whose output is stuck. */
const WIND_DOWN_MS = 850;

/** Aborts at Ctrl-C or SIGTERM. The process ends within a second either way. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    process.on(name, () => {
      raiseExitStatus(EXIT[name]);
      exitWithin(WIND_DOWN_MS);
      controller.abort();
    });
  }
  return controller.signal;
}
