// An option is one row of a table, which gives its flag, its help, its check and its type.
import { UsageError } from "./errors.js";

export interface Option<Value> {
  /** Without it, only the library has the option. */
  readonly help?: string;
  /** The heading that it stands under in the help. */
  readonly group?: string;
  /** Unless it is the option's name with dashes. */
  readonly flag?: string;
  /** What the help calls its value. A switch has none. */
  readonly argument?: string;
  readonly choices?: readonly string[];
  readonly isRequired?: boolean;
  /** An option that it does not go with. */
  readonly conflicts?: string;
  /** A value that changes nothing, beside `false` for a switch. */
  readonly usual?: unknown;
  /** For a value that a program gives. @throws UsageError */
  check?(name: string, value: unknown): void;
  /** Reads the flag's text. `earlier` is set if the flag is repeated. @throws UsageError */
  parse?(text: string, earlier?: Value): Value;
  /** The reverse, where `String` is not. */
  spell?(value: Value): string;
}

export type OptionTable = Readonly<Record<string, Option<unknown>>>;

export type OptionsOf<Table> = {
  readonly [Name in keyof Table]?: Table[Name] extends Option<infer Value> ? Value : never;
};

/** What has all that any member of a union has. */
export type Intersection<U> = (U extends unknown ? (each: U) => void : never) extends (
  all: infer I,
) => void
  ? I
  : never;

function refuse(name: string, expected: string, value: unknown): never {
  const shown = typeof value === "string" ? `"${value}"` : String(value);
  throw new UsageError(`${name} must be ${expected}, not ${shown}`);
}

export function checkWhole(name: string, value: unknown, least: number = 1): void {
  if (value === undefined || (Number.isSafeInteger(value) && (value as number) >= least)) return;
  refuse(name, `a whole number from ${least} to 2^53 - 1`, value);
}

export function checkOneOf(name: string, value: unknown, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value as string)) return;
  refuse(name, `one of ${choices.join(", ")}`, value);
}

export function checkObject(options: unknown): void {
  if (typeof options === "object" && options !== null) return;
  throw new UsageError("options must be an object");
}

/** A misspelt option would otherwise be ignored in silence. @throws UsageError */
export function checkOptions(table: OptionTable, options: object): void {
  for (const name in options) {
    const value = (options as Record<string, unknown>)[name];
    if (value === undefined) continue;
    if (!Object.hasOwn(table, name))
      throw new UsageError(`${name} is not an option here; use ${Object.keys(table).join(", ")}`);
    table[name].check?.(name, value);
  }
}

export function inGroup<Table extends OptionTable>(group: string, table: Table): Table {
  const rows = Object.entries(table).map(([name, row]) => [name, { ...row, group }]);
  return Object.fromEntries(rows) as Table;
}

export function toggle(help?: string): Option<boolean> {
  return {
    help,
    check: (name, value) => typeof value === "boolean" || refuse(name, "true or false", value),
  };
}

export function text(argument: string, help: string): Option<string> {
  return {
    help,
    argument,
    check: (name, value) => typeof value === "string" || refuse(name, "text", value),
  };
}

/** Accepts `1000000`, `1_000_000` and `1e6`. */
export function parseWhole(text: string, least: number): number {
  const isNumber = /^\d[\d_]*(\.\d+)?(e\+?\d+)?$/i.test(text);
  const value = isNumber ? Number(text.replaceAll("_", "")) : NaN;
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new UsageError(`Give a whole number from ${least} to 2^53 - 1.`);
}

export function whole(least: number, help: string): Option<number> {
  return {
    help,
    argument: "n",
    check: (name, value) => checkWhole(name, value, least),
    parse: (text) => parseWhole(text, least),
  };
}

/** The flag takes seconds, and the library milliseconds. */
export function timeSpan(flag: string, help: string): Option<number> {
  return {
    help,
    flag,
    argument: "seconds",
    check(name, ms) {
      if (!(Number.isFinite(ms) && (ms as number) > 0)) refuse(name, "a number above 0", ms);
    },
    parse(text) {
      const seconds = Number(text);
      if (Number.isFinite(seconds) && seconds > 0) return 1000 * seconds;
      throw new UsageError("Give a number of seconds above 0, such as 2.5.");
    },
    spell: (ms) => String(ms / 1000),
  };
}

export function oneOf<const Word extends string>(
  argument: string,
  choices: readonly Word[],
  help: string,
): Option<Word> {
  return { help, argument, choices, check: (name, value) => checkOneOf(name, value, choices) };
}

/** One of the words, or a list of them. The flag takes them joined by commas, or may be repeated. */
export function someOf<const Word extends string>(
  argument: string,
  words: readonly Word[],
  help: string,
): Option<Word | readonly Word[]> {
  return {
    help,
    argument,
    check(name, value) {
      const given = [value].flat();
      if (given.length === 0) throw new UsageError(`${name} must name at least one ${name}`);
      for (const word of given) checkOneOf(name, word ?? null, words);
    },
    parse(text, earlier = []) {
      const given = text.split(",").map((word) => word.trim() as Word);
      if (given.every((word) => words.includes(word))) return [earlier, given].flat() as Word[];
      throw new UsageError(`Choose from ${words.join(", ")}.`);
    },
  };
}

export const BUDGET_OPTIONS = inGroup("Search:", {
  /** Search nodes for each puzzle. The same limit gives the same result on every run. */
  maxNodes: whole(1, "a budget of search nodes for each puzzle"),
  timeoutMs: timeSpan("--timeout", "a budget of time for each puzzle"),
});
