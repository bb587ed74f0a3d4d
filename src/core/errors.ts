// What is amiss with an input is data. The command, the library and the page each word its cure.

/** An option that would settle the matter. */
export interface Cure {
  /** As the library names it. */
  readonly option: string;
  readonly value?: string;
  /** What follows the option in a sentence, such as "reads a Str8ts". */
  readonly effect: string;
}

export interface Fault {
  readonly cause: string;
  readonly cure?: Cure;
  readonly line?: number;
}

/** The page has no options. It gives its own words for `option value` or `option`, if it has any. */
export type Wording = "command" | "library" | Readonly<Record<string, string>>;

export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

function asFlag(option: string, value?: string): string {
  return `${flagOf(option)}${value ? ` ${/\s/.test(value) ? `"${value}"` : value}` : ""}`;
}

function asOption(option: string, value?: string): string {
  return `${option}${value ? `: "${value}"` : ""}`;
}

function optionText({ option, value }: Cure, wording: Wording): string | undefined {
  if (typeof wording === "object") return wording[`${option} ${value}`] ?? wording[option];
  return wording === "library" ? `the option ${asOption(option, value)}` : asFlag(option, value);
}

export function worded({ cause, cure, line }: Fault, wording: Wording): string {
  const option = cure && optionText(cure, wording);
  return `${line ? `line ${line}: ` : ""}${cause}${option ? `; ${option} ${cure.effect}` : ""}`;
}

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
  /** @internal The message with flags in place of the library's options, if it names any. */
  declare forCommand?: string;
}

/** An error whose sentence names options, as the library has them or as the command does. */
export function misuse(sentence: (option: typeof asOption) => string): UsageError {
  return Object.defineProperty(new UsageError(sentence(asOption)), "forCommand", {
    value: sentence(asFlag),
  });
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

/** An error's message for the command's user. */
export function commandMessage(error: CoverdanceError): string {
  return (error as UsageError).forCommand ?? error.message;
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
    const message = wording === "command" ? commandMessage(error) : error.message;
    const cause = worded({ cause: message, cure: error.cure }, wording);
    return { name: error.name, message: `${place}: ${cause}`, cause };
  }
  const detail = (error instanceof Error && error.stack) || messageOf(error);
  return { name: "EngineError", message: `${place}: internal error: ${detail}` };
}

export function errorFrom({ name, message, cause }: ErrorData): CoverdanceError {
  if (name === "UsageError") return Object.assign(new UsageError(message), { cause });
  return name === "EngineError" ? new EngineError(message) : new InputError(message);
}
