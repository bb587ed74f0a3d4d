// A matrix of 0 and 1 with a row for each option: spaced, CSV, or a JSON list of lists. A first
// row of names is the items'.
import { PuzzleError } from "../../../core/errors.js";
import type { Form, Line } from "../../../read/types.js";
import { problemReader, type Statement } from "./problem.js";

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

/** Where no row names the items, they are numbered. */
function* statementsOf(lines: Iterable<Line>): Generator<Statement> {
  let isFirst = true;
  for (const row of rowsOf(lines)) {
    if (isFirst && !namesItems(row)) yield { ...row, words: row.words.map((_, i) => `${i + 1}`) };
    isFirst = false;
    yield row;
  }
}

export const matrix: Form<"matrix"> = {
  isProblem: true,

  /** Knuth's format can have the items `0` and `1`, but no line of it repeats a name. */
  recognize({ lines, options }) {
    if (options.kind !== "cover") return undefined;
    const rows = Array.from(rowsOf(lines.slice(0, 1000))).filter(({ words }) => words.length > 0);
    // Such items as `0,1` are Knuth's.
    if (/\d,\d+ +\d/.test(rows[0]?.text ?? "")) return undefined;
    const data = rows[0]?.words.some(isBit) ? rows : rows.slice(1);
    const isUnlikeKnuth = ({ text, words }: Statement): boolean =>
      /[,;]/.test(text) || new Set(words).size < words.length;
    const isJson = /^\s*(\[\s*([[\d"]|$)|\{\s*("|$))/.test(lines[0]?.text ?? "");
    return isJson || (data[0]?.words.every(isBit) && data.some(isUnlikeKnuth)) ? {} : undefined;
  },

  mayBegin: ({ lines }) =>
    lines.length === 1 &&
    /^[01\W]*1[01\W]*$/.test(lines[0].text.slice(0, 2000).replaceAll(".", "x")),

  reader() {
    let items: readonly string[] = [];
    return problemReader(
      statementsOf,
      (builder, { words }) => (items = words).forEach((item) => builder.addPrimary(item)),
      (builder, { words }) => {
        if (words.length === 0)
          throw new PuzzleError('the list has no closing "]"; the file may be cut short');
        if (words.length !== items.length) {
          throw new PuzzleError(
            `the row has ${words.length} entries, but the first has ${items.length}`,
          );
        }
        const stray = words.findIndex((word) => !isBit(word));
        if (stray >= 0)
          throw new PuzzleError(`column ${stray + 1} holds "${words[stray]}", not 0 or 1`);
        return builder.addOption(items.filter((_, column) => bitOf(words[column]) === 1));
      },
    );
  },
};
