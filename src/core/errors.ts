/** The base of every error that coverdance throws on purpose. */
export class CoverdanceError extends Error {
  override name = "CoverdanceError";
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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error as it crosses threads and machines. */
export interface ErrorData {
  readonly name: string;
  readonly message: string;
}

/** Any error that is not one of ours is our fault, and keeps its stack for the report. */
export function errorData(error: unknown, place: string): ErrorData {
  if (error instanceof CoverdanceError)
    return { name: error.name, message: `${place}: ${error.message}` };
  const detail = (error instanceof Error && error.stack) || messageOf(error);
  return { name: "EngineError", message: `${place}: internal error: ${detail}` };
}

export function errorFrom({ name, message }: ErrorData): CoverdanceError {
  if (name === "UsageError") return new UsageError(message);
  return name === "EngineError" ? new EngineError(message) : new InputError(message);
}
