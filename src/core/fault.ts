// What is amiss with an input, as data. The command, the library and the page each word its cure.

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

export function asFlag(option: string, value?: string): string {
  return `${flagOf(option)}${value ? ` ${/\s/.test(value) ? `"${value}"` : value}` : ""}`;
}

export function asOption(option: string, value?: string): string {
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
