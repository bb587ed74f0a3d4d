import { type Cure, worded, type Wording } from "./fault.js";

/** The base of every error that coverdance throws on purpose. */
export class CoverdanceError extends Error {
  override name = "CoverdanceError";

  constructor(
    message: string,
    /** A reader leaves the wording of its cure to whoever reports the error. */
    readonly cure?: Cure,
  ) {
    super(message);
  }
}

/** An option is wrong, or does not fit the puzzle. */
export class UsageError extends CoverdanceError {
  override name = "UsageError";
}

/** A whole input cannot be read, or passes a stated limit. */
export class InputError extends CoverdanceError {
  override name = "InputError";
}

/** One puzzle is malformed. Readers turn this into an `invalid` record and go on. */
export class PuzzleError extends CoverdanceError {
  override name = "PuzzleError";
}

/** Our fault: two engines disagree, or an engine failed. */
export class EngineError extends CoverdanceError {
  override name = "EngineError";
}

/** What `make` gives, or undefined where it finds a puzzle malformed. */
export function unlessMalformed<T>(make: () => T): T | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error as it crosses threads and machines. */
export interface ErrorData {
  readonly name: string;
  readonly message: string;
  /** The message without its place. */
  readonly cause?: string;
}

/** Any error that is not one of ours is our fault, and keeps its stack for the report. */
export function errorData(error: unknown, place: string, wording: Wording = "command"): ErrorData {
  if (error instanceof CoverdanceError) {
    const cause = worded({ cause: error.message, cure: error.cure }, wording);
    return { name: error.name, message: `${place}: ${cause}`, cause };
  }
  const detail = (error instanceof Error && error.stack) || messageOf(error);
  return { name: "EngineError", message: `${place}: internal error: ${detail}` };
}

export function errorFrom({ name, message, cause }: ErrorData): CoverdanceError {
  if (name === "UsageError") return Object.assign(new UsageError(message), { cause });
  return name === "EngineError" ? new EngineError(message) : new InputError(message);
}
