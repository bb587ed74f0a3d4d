// The forms of an exact-cover problem. In each, the whole input is one record.
import { InputError, PuzzleError } from "../../core/errors.js";
import { linesOf } from "../../read/bytes.js";
import type { FamilyReader } from "../../read/family.js";
import { type Reading, SKIPPED, withWarning } from "../../read/record.js";
import type { Form, Line, Sample, Text } from "../../read/types.js";
import { isMost } from "../../read/votes.js";
import { CoverBuilder } from "./builder.js";
import type { Cover } from "./cover.js";

/** A line that is no comment. */
interface Statement {
  readonly line: number;
  readonly text: string;
  readonly words: string[];
}

const DROPPED_LINES_SHOWN = 10;

/** Whether the options leave room for exact cover. A file with such a `name` overrides their rules. */
function mayBeProblem({ options, name }: Sample, named?: RegExp): boolean {
  const { kind = "auto", from, variant, box, symbols, column } = options;
  if (from !== undefined || (kind !== "auto" && kind !== "cover")) return false;
  return named ? named.test(name) : (variant ?? box ?? symbols ?? column) === undefined;
}

function droppedWarning(lines: readonly number[]): string | undefined {
  if (lines.length === 0) return undefined;
  if (lines.length === 1) return `dropped the option on line ${lines[0]}: it has no primary item`;
  const shown = lines.slice(0, DROPPED_LINES_SHOWN).join(", ");
  const more = lines.length > DROPPED_LINES_SHOWN ? ", …" : "";
  return `dropped ${lines.length} options that have no primary item, on lines ${shown}${more}`;
}

interface Syntax {
  /** The first gives the items, and each later one an option. */
  statementsOf(lines: Iterable<Line>): Iterable<Statement>;
  addItems(builder: CoverBuilder, statement: Statement): void;
  /** Says whether it had a primary item. */
  addOption(builder: CoverBuilder, statement: Statement, items: readonly string[]): boolean;
  isMarked(sample: Sample): unknown;
  readonly mayBegin?: Form["mayBegin"];
}

/** Its reader throws an InputError past a limit on the size of a problem. */
function problemForm(syntax: Syntax): Form {
  const read = (text: Text): Reading => {
    const builder = new CoverBuilder();
    const dropped: number[] = [];
    let items: string[] | undefined;
    let line = 0;
    try {
      for (const statement of syntax.statementsOf(linesOf(text))) {
        line = statement.line;
        if (!items) syntax.addItems(builder, statement);
        else if (!syntax.addOption(builder, statement, items)) dropped.push(line);
        items ??= statement.words;
      }
      if (!items) return SKIPPED;
      return withWarning({ type: "puzzle", puzzle: builder.build() }, droppedWarning(dropped));
    } catch (error) {
      if (error instanceof PuzzleError)
        return { type: "invalid", fault: { cause: error.message, line } };
      throw error instanceof InputError ? new InputError(`line ${line}: ${error.message}`) : error;
    }
  };
  return {
    isProblem: true,
    recognize: (sample) => (syntax.isMarked(sample) ? {} : undefined),
    mayBegin: syntax.mayBegin,
    reader: () => (text) => [{ line: text.line, start: 0, end: text.bytes.length, ...read(text) }],
  };
}

function* statementsIn(lines: Iterable<Line>, comment: RegExp): Generator<Statement> {
  for (const { line, text } of lines) {
    const words = text.match(/\S+/g);
    if (words && !comment.test(words[0])) yield { line, text, words };
  }
}

// Knuth's format: a line of items, then an option on each line. The dialect of .xc, .xcc and .mcc
// files adds `//` comments, lines that go on after ` \`, and bounds written `item[a:b]`.

const XC_MARKS = /(^|\s)\/\/|\s\\$|\[\d+:\d+\]/;
/** The slashes of a link begin no comment. */
const XC_COMMENT = /(?<!\w:)\/\//;
const BRACKETS = /^(.+)\[(\d+:\d+)\]$/;

function addItems(builder: CoverBuilder, { words }: Statement): void {
  let isPrimary = true;
  // The bar may touch the first secondary item.
  for (const word of words.flatMap((all) => (/^\|./.test(all) ? ["|", all.slice(1)] : all))) {
    if (word === "|") {
      if (!isPrimary) throw new PuzzleError('the line of items has a second "|"');
      isPrimary = false;
      continue;
    }
    const [, least, most, name] = /^(?:(?:(\d+):)?(\d+)\|)?([^:|]+)$/.exec(word) ?? [];
    if (name === undefined) {
      throw new PuzzleError(
        `"${word}" is not an item; write name, b|name or a:b|name, with no ":" or "|" in the name`,
      );
    }
    if (isPrimary) builder.addPrimary(name, Number(least ?? most ?? 1), Number(most ?? 1));
    else if (most === undefined) builder.addSecondary(name);
    else throw new PuzzleError(`"${name}" is secondary, and so cannot have a multiplicity`);
  }
}

/** Takes the costs off the end of an option's words. Several add up, as in Knuth's DLX5. */
function takeCost(words: string[]): number {
  let cost = 0;
  while (words.at(-1)!.startsWith("|")) {
    const word = words.pop()!;
    if (!/^\|\d+$/.test(word)) {
      throw new PuzzleError(`"${word}" is not a cost; write a whole number from 0, such as |7`);
    }
    cost += Math.min(Number(word.slice(1)), 2 ** 53);
  }
  const stray = words.find((word) => word.includes("|") && !word.includes(":"));
  if (stray === undefined) return cost;
  throw new PuzzleError(
    `"${stray}" is not among the items; a cost is one word at the end, such as |7`,
  );
}

/** Takes the colours off an option's words. */
function takeColors(words: string[]): (string | undefined)[] {
  return words.map((word, i) => {
    const colon = word.indexOf(":");
    if (colon < 0) return undefined;
    if (!/^([^:]+|:)$/.test(word.slice(colon + 1))) {
      throw new PuzzleError(`"${word}" is not an item with a colour; write item:colour`);
    }
    words[i] = word.slice(0, colon);
    return word.slice(colon + 1);
  });
}

function addOption(builder: CoverBuilder, { text, words }: Statement): boolean {
  const cost = text.includes("|") ? takeCost(words) : 0;
  const colors = text.includes(":") ? takeColors(words) : undefined;
  return builder.addOption(words, colors, cost);
}

const knuthStatements = (lines: Iterable<Line>): Iterable<Statement> => statementsIn(lines, /^\|/);

function* xcStatements(lines: Iterable<Line>): Generator<Statement> {
  function* joined(): Generator<Line> {
    let open: Line | undefined;
    for (const line of lines) {
      const text = line.text.split(XC_COMMENT, 1)[0].trimEnd();
      const goesOn = /(^|\s)\\$/.test(text.slice(-2));
      open = {
        ...(open ?? line),
        text: `${open?.text ?? ""} ${goesOn ? text.slice(0, -1) : text}`,
      };
      if (goesOn) continue;
      yield open;
      open = undefined;
    }
    if (open) yield open;
  }
  let isItems = true;
  for (const statement of knuthStatements(joined())) {
    const words = statement.words.map((word) => (isItems ? word.replace(BRACKETS, "$2|$1") : word));
    yield { ...statement, words };
    isItems = false;
  }
}

/** The names on a line of items, if they could be that and not a puzzle with its notes. */
function namesOf({ words }: Statement, { mayBeGrid }: Sample): Set<string> | undefined {
  if (words.some(mayBeGrid)) return undefined;
  const names = words.filter((word) => word !== "|").map((word) => word.replace(/^[\d:]*\|/, ""));
  const distinct = new Set(names);
  return names.length > 1 && distinct.size === names.length ? distinct : undefined;
}

/** Whether there is a line of distinct names, and most later lines are made of those names. */
function hasOptions(statements: Iterable<Statement>, sample: Sample): boolean {
  let names: Set<string> | undefined;
  let hasGaps = false;
  const lines: string[][] = [];
  for (const statement of statements) {
    if (!names && !(names = namesOf(statement, sample))) return false;
    hasGaps ||= /^\t|\t\t|\S {3,}\d\b/.test(statement.text);
    const words = statement.words.filter((word) => word[0] !== "|");
    if (lines.push(words.map((word) => word.replace(/:[^:]{1,15}$/, ""))) > 100) break;
  }
  const [items = [], ...later] = lines;
  const options = later.filter(
    (words) => words.every((word) => names!.has(word)) && new Set(words).size === words.length,
  );
  // The rows of a grid can be made of the first one's digits too, if it is full or its blanks are gaps.
  const areFull = items.length > 3 && isMost(later, ({ length }) => length === items.length);
  const areRows = areFull || (hasGaps && items.every((name) => name.length < 3));
  return (
    2 * options.length > later.length &&
    !areRows &&
    options.some(({ length }) => length < items.length)
  );
}

/** Whether a sample is one line that is likelier the items of a problem than a spread-out grid. */
function mayBeItems(sample: Sample): boolean {
  const [first, second] = knuthStatements(sample.lines.slice(0, 100));
  return first !== undefined && !second && (namesOf(first, sample)?.size ?? 0) > 25;
}

const dialect = (statementsOf: Syntax["statementsOf"], isMarked: Syntax["isMarked"]): Form =>
  problemForm({ statementsOf, addItems, addOption, isMarked, mayBegin: mayBeItems });

const knuth = dialect(knuthStatements, (sample) => {
  if (sample.options.kind === "cover" || mayBeProblem(sample, /\.dlx(\.gz)?$/i)) return true;
  return mayBeProblem(sample) && hasOptions(knuthStatements(sample.lines), sample);
});

const xc = dialect(xcStatements, (sample) => {
  if (mayBeProblem(sample, /\.(xc|xcc|mcc)(\.gz)?$/i)) return true;
  if (!mayBeProblem(sample) || /\.dlx(\.gz)?$/i.test(sample.name)) return false;
  // Knuth's own comments may hold anything.
  const hasMarks = Array.from(knuthStatements(sample.lines.slice(0, 100))).some(({ text }) =>
    XC_MARKS.test(text),
  );
  return (
    hasMarks && (sample.options.kind === "cover" || hasOptions(xcStatements(sample.lines), sample))
  );
});

// The .ec format: `c` comments, `p ec N` for the items 1 to N, and `s` before each option's items.

const PROBLEM = /^\s*p\s+ec\s+(\d+)(\s+\d+)?\s*$/;

const sets = problemForm({
  statementsOf: (lines) => statementsIn(lines, /^c$/),
  addItems(builder, { text }) {
    const count = PROBLEM.exec(text)?.[1];
    if (count === undefined) throw new PuzzleError('the problem must begin with "p ec N"');
    for (let item = 1; item <= Number(count); item++) builder.addPrimary(String(item));
  },
  addOption(builder, { words: [mark, ...items] }) {
    if (mark === "s") return builder.addOption(items);
    throw new PuzzleError(
      `a line begins with "s" for an option or "c" for a comment, not "${mark}"`,
    );
  },
  isMarked(sample) {
    const [first] = this.statementsOf(sample.lines);
    // With no `p` line, a file of that name is left to be read as Knuth's.
    const isNamed = mayBeProblem(sample, /\.ec(\.gz)?$/i) && /^[ps]$/.test(first?.words[0] ?? "");
    return isNamed || (mayBeProblem(sample) && PROBLEM.test(first?.text ?? ""));
  },
});

// A matrix of 0 and 1 with a row for each option: spaced, CSV, or a JSON list of lists. A first
// row of names is the items'.

const bitOf = (word: string): number =>
  ({ true: 1, false: 0 })[word.toLowerCase()] ?? (word === "" ? NaN : Number(word));
const isBit = (word: string): boolean => bitOf(word) === 0 || bitOf(word) === 1;

/** A row ends at a `]` if it began with a `[`, and otherwise with its line. No entry holds a separator. */
function* rowsOf(lines: Iterable<Line>): Generator<Statement> {
  let open: string | undefined;
  let [depth, last] = [0, 0];
  for (const { line, text: whole } of lines) {
    last = line;
    if (/^\s*(#|\/\/|\|)/.test(whole)) continue;
    for (const [piece] of `${whole}\n`.matchAll(/[[\]]|[^[\]]+/g)) {
      depth += Number(piece === "[") - Number(piece === "]");
      if (piece === "[") open = "";
      else if (open !== undefined && piece !== "]") open += piece;
      else {
        const text = (open ?? piece).replace(/["\]]/g, "").trim();
        const gaps = /^[01]{4,}$/.test(text) ? "" : /\s*[,;]\s*|\s+/;
        if (/[^\s,;]/.test(text))
          yield { line, text, words: text.replace(/[,;]$/, "").split(gaps) };
        open = undefined;
      }
    }
  }
  // A row with no words stands for a list that never ends.
  if (depth > 0) yield { line: last, text: "", words: [] };
}

/** A list of numbers may be an option's items, so it names none. */
function namesItems({ words }: Statement): boolean {
  return !words.some(isBit) && !words.every((word) => /^\d+$/.test(word));
}

const matrix = problemForm({
  /** Where no row names the items, they are numbered. */
  *statementsOf(lines) {
    let isFirst = true;
    for (const row of rowsOf(lines)) {
      if (isFirst && !namesItems(row)) yield { ...row, words: row.words.map((_, i) => `${i + 1}`) };
      isFirst = false;
      yield row;
    }
  },
  addItems: (builder, { words }) => words.forEach((item) => builder.addPrimary(item)),
  addOption(builder, { words }, items) {
    if (words.length === 0)
      throw new PuzzleError('the list has no closing "]"; the file may be cut short');
    if (words.length !== items.length)
      throw new PuzzleError(
        `the row has ${words.length} entries, but the first has ${items.length}`,
      );
    const stray = words.findIndex((word) => !isBit(word));
    if (stray >= 0)
      throw new PuzzleError(`column ${stray + 1} holds "${words[stray]}", not 0 or 1`);
    return builder.addOption(items.filter((_, column) => bitOf(words[column]) === 1));
  },
  /** Knuth's format can have the items `0` and `1`, but no line of it repeats a name. */
  isMarked({ lines, options }) {
    if (options.kind !== "cover") return false;
    const rows = Array.from(rowsOf(lines.slice(0, 1000))).filter(({ words }) => words.length > 0);
    // Such items as `0,1` are Knuth's.
    if (/\d,\d+ +\d/.test(rows[0]?.text ?? "")) return false;
    const data = rows[0]?.words.some(isBit) ? rows : rows.slice(1);
    const isUnlikeKnuth = ({ text, words }: Statement): boolean =>
      /[,;]/.test(text) || new Set(words).size < words.length;
    const isJson = /^\s*(\[\s*([[\d"]|$)|\{\s*("|$))/.test(lines[0]?.text ?? "");
    return isJson || (data[0]?.words.every(isBit) && data.some(isUnlikeKnuth));
  },
  mayBegin: ({ lines }) =>
    lines.length === 1 &&
    /^[01\W]*1[01\W]*$/.test(lines[0].text.slice(0, 2000).replaceAll(".", "x")),
});

export const read: FamilyReader<Cover> = {
  forms: { sets, matrix, xc, knuth },
  source: "Knuth's format, not JSON",
};
