// What the named fields of a JSON object or a table's row do: give rules, or make the note.
import { invalid, tryRead, withDoubt, withFurtherNote, withGrade, withNote } from "../record.js";
import type { Context, InputRecord } from "../types.js";
import { KIND_NAME, optionsWithRules, plainName } from "./rules.js";
import { givesRule, isIgnored, isRuleField, unreadDoubt } from "./unread.js";

export const PUZZLE_NAMES = ["puzzle", "quizzes", "question", "initial_board"];
export const SOLUTION_NAMES = ["solution", "solutions", "answer"];
/** What our results have beside the puzzle, that could be taken for a rule. */
const ANSWER_FIELD =
  /^(solutions|differs|exact|estimate|bycell\w*|items|minimal|spare|add|conflict|hint|steps|board|backdoorcells|unrated|warnings|(label)?reason|file|note)$/;

/** One of our results that was invalid, or was for exact cover, holds no puzzle. */
export function readLostResult(text: unknown, reason?: unknown): InputRecord {
  const echo = typeof text === "string" ? text : undefined;
  if (typeof reason !== "string") return invalid("this result holds no puzzle", echo);
  return invalid(`this was invalid when first read (${reason})`, echo);
}

/** Whether these are the field names of our own results. */
export function isResult(names: readonly string[]): boolean {
  const has = (name: string): boolean => names.includes(name);
  if (has("solution")) return false;
  if (has("kind")) return ["verdict", "line", "count", "from"].some(has);
  return has("verdict") && (has("line") || has("reason"));
}

/** How a record's puzzle is read under its rules, and how its other fields are written as a note. */
interface Reading {
  readonly echo: string | undefined;
  puzzle(context: Context): InputRecord;
  note(places: readonly number[]): string;
}

export class NamedFields {
  readonly isResult: boolean;
  readonly isRule: readonly boolean[];
  private readonly plain: readonly string[];

  constructor(
    readonly names: readonly string[],
    readonly context: Context,
  ) {
    this.plain = names.map((name) => (isIgnored(name, context.options) ? "" : plainName(name)));
    this.isRule = this.plain.map(isRuleField);
    this.isResult = isResult(names);
  }

  /** Where the first of these names is, unless it is ignored. */
  find(names: readonly string[]): number | undefined {
    return names.map((name) => this.plain.indexOf(name)).find((at) => at >= 0);
  }

  /** `others` are the places of the values that are neither the puzzle nor its solution. */
  read(values: readonly unknown[], others: readonly number[], reading: Reading): InputRecord {
    const { names, plain, isResult: isOurs } = this;
    const [rules, noted]: number[][] = [[], []];
    for (const at of others) {
      const name = plain[at];
      const isKind = name === "kind" && KIND_NAME.test(values[at] as string);
      (isKind || (this.isRule[at] && givesRule(name, values[at])) ? rules : noted).push(at);
    }
    const valueOf = (name: string): unknown => values[plain.indexOf(name)];
    const record = tryRead(reading.echo, () => {
      if (isOurs && valueOf("verdict") === "invalid")
        return readLostResult(reading.echo, valueOf("reason"));
      let { context } = this;
      if (rules.length > 0) {
        const own = Object.fromEntries(rules.map((at) => [plain[at], values[at]]));
        context = { options: optionsWithRules(context.options, own), readText: context.readText };
      }
      const unread = isOurs ? noted.filter((at) => !ANSWER_FIELD.test(plain[at])) : noted;
      const fields = unread.map((at) => [names[at] || `${at + 1}`, values[at]] as const);
      const doubt = unreadDoubt(fields, context.options);
      return withDoubt(reading.puzzle(context), doubt);
    });
    if (!isOurs) return withFurtherNote(record, reading.note(noted));
    const note = valueOf("note");
    return withGrade(withNote(record, typeof note === "string" ? note : ""), valueOf("grade"));
  }
}
