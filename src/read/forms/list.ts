// The inputs that a program makes, which are never sniffed.
//
// Its own list of puzzles. Each has a line, so that shards of it are cut and shared like any
// others. A plain Sudoku stands on its line, for the fast path. All others travel in the layout.
import { dataOf, isKind, type Puzzle, type PuzzleData, puzzleFrom } from "../../families/index.js";
import { linesOf } from "../bytes.js";
import { expectsPlain } from "../puzzle/plain.js";
import { entryAt } from "../record.js";
import { BARE } from "../skeleton.js";
import type { Form, InputRecord, ReadOptions, Shard } from "../types.js";

/** The line of a puzzle that is built already, and travels as its data. */
const BUILT = "built";
const SHARD_BYTES = 2 ** 19;
/** A shard's values are all sent again with each slice of a long search, so they weigh more. */
const VALUE_BYTES = 1024;

/** Counting inside the pattern is slower. */
function isPlainText(value: unknown): value is string {
  return typeof value === "string" && value.length === 81 && /^[\d.]+$/.test(value);
}

function isBuilt(value: unknown): value is Puzzle {
  return typeof (value as Puzzle)?.encode === "function" && isKind((value as Puzzle).kind);
}

function weightOf(value: unknown): number {
  if (isBuilt(value)) return VALUE_BYTES + value.encode().problem.entries.byteLength;
  return VALUE_BYTES + (typeof value === "string" ? value.length : 0);
}

/** `valueAt` gives each of `length` puzzles: a `Puzzle`, or whatever `readPuzzle` takes. */
export function* cutList(
  length: number,
  valueAt: (index: number) => unknown,
  options: ReadOptions,
): Generator<Shard> {
  const mayBePlain = expectsPlain({ options });
  for (let next = 0, offset = 0; next < length;) {
    const line = next + 1;
    const lines: string[] = [];
    const values = new Map<number, unknown>();
    for (let weight = 0; next < length && weight < SHARD_BYTES;) {
      const value = valueAt(next++);
      const isPlain = mayBePlain && isPlainText(value);
      lines.push(isPlain ? value : isBuilt(value) ? BUILT : "");
      if (!isPlain) values.set(next, isBuilt(value) ? dataOf(value) : value);
      weight += isPlain ? value.length : weightOf(value);
    }
    const bytes = new TextEncoder().encode(`${lines.join("\n")}\n`);
    const plain = values.size === 0;
    yield { layout: { form: "list", options, values, plain }, bytes, line, offset };
    offset += bytes.length;
  }
}

export const list: Form<"list"> = {
  reader({ values, options, readText }) {
    function recordOf(text: string, value: unknown): InputRecord {
      if (text !== BUILT) return readText(text || value, options);
      return { type: "puzzle", puzzle: puzzleFrom(value as PuzzleData) };
    }
    return function* (shard) {
      for (const line of linesOf(shard))
        yield entryAt(line, recordOf(line.text, values.get(line.line)));
    };
  },

  skeleton: (_, { plain }) => (plain ? BARE : undefined),
};

// The input of a command that reads none: the numbers from 1. Each takes one byte, so that a range
// of them is cut, shared and resumed as any shard is.

const SHARD_NUMBERS = 2 ** 14;

export function* cutNumbers(count: number): Generator<Shard> {
  for (let offset = 0; offset < count; offset += SHARD_NUMBERS) {
    const bytes = new Uint8Array(Math.min(SHARD_NUMBERS, count - offset));
    yield { layout: { form: "numbers", options: {} }, bytes, line: offset + 1, offset };
  }
}

export const numbers: Form<"numbers"> = {
  reader: () =>
    function* ({ bytes, line }) {
      for (let start = 0; start < bytes.length; start++)
        yield { type: "number", line: line + start, start, end: start + 1 };
    },
};
