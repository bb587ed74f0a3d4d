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
