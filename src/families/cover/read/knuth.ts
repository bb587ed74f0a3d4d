// Knuth's format: a line of items, then an option on each line. The dialect of .xc, .xcc and .mcc
// files adds `//` comments, lines that go on after ` \`, and bounds written `item[a:b]`.
import { PuzzleError } from "../../../core/errors.js";
import type { Form, Line, Sample } from "../../../read/types.js";
import { isMost } from "../../../read/votes.js";
import type { CoverBuilder } from "../builder.js";
import { mayBeProblem, problemReader, type Statement } from "./problem.js";

const WORDS = /\S+/g;
const XC_MARKS = /(^|\s)\/\/|\s\\$|\[\d+:\d+\]/;
/** The slashes of a link begin no comment. */
const XC_COMMENT = /(?<!\w:)\/\//;
const BRACKETS = /^(.+)\[(\d+:\d+)\]$/;

function addItems(builder: CoverBuilder, words: readonly string[]): void {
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

function* knuthStatements(lines: Iterable<Line>): Generator<Statement> {
  for (const { line, text } of lines) {
    const words = text.match(WORDS);
    if (words && !words[0].startsWith("|")) yield { line, text, words };
  }
}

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

function dialect(
  statementsOf: typeof knuthStatements,
  isMarked: (sample: Sample) => boolean,
): Form<"knuth"> & Form<"xc"> {
  return {
    isProblem: true,
    recognize: (sample) => (isMarked(sample) ? {} : undefined),
    mayBegin: mayBeItems,
    reader: () =>
      problemReader(statementsOf, (builder, { words }) => addItems(builder, words), addOption),
  };
}

export const knuth = dialect(knuthStatements, (sample) => {
  if (sample.options.kind === "cover" || mayBeProblem(sample, /\.dlx(\.gz)?$/i)) return true;
  return mayBeProblem(sample) && hasOptions(knuthStatements(sample.lines), sample);
});

export const xc = dialect(xcStatements, (sample) => {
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
