// A program's own list of puzzles. Each has a line, so that shards of it are cut and shared like any
// others. A plain Sudoku stands on its line, for the fast path. All others travel in the layout.
import { Cover } from "../../families/cover/cover.js";
import { expectsPlain } from "../puzzle/plain.js";
import { entryAt } from "../record.js";
import { linesOf } from "../text.js";
import type { Form, InputRecord, ReadOptions, Shard } from "../types.js";

/** The line of a built problem, which loses its class between threads. */
const COVER = "cover";
const SHARD_BYTES = 2 ** 19;
/** A shard's values are all sent again with each slice of a long search, so they weigh more. */
const VALUE_BYTES = 1024;

/** Counting inside the pattern is slower. */
function isPlainText(value: unknown): value is string {
  return typeof value === "string" && value.length === 81 && /^[\d.]+$/.test(value);
}

function weightOf(value: unknown): number {
  if (value instanceof Cover) return VALUE_BYTES + value.problem.entries.byteLength;
  return VALUE_BYTES + (typeof value === "string" ? value.length : 0);
}

/** `valueAt` gives each of `length` puzzles: a Cover, or whatever `readPuzzle` takes. */
export function* cutList(
  length: number,
  valueAt: (index: number) => unknown,
  options: ReadOptions,
): Generator<Shard> {
  const mayBePlain = options.kind !== "cover" && expectsPlain({ options });
  for (let next = 0, offset = 0; next < length;) {
    const line = next + 1;
    const lines: string[] = [];
    const values = new Map<number, unknown>();
    for (let weight = 0; next < length && weight < SHARD_BYTES;) {
      const value = valueAt(next++);
      const isPlain = mayBePlain && isPlainText(value);
      lines.push(isPlain ? value : value instanceof Cover ? COVER : "");
      if (!isPlain) values.set(next, value);
      weight += isPlain ? value.length : weightOf(value);
    }
    const bytes = new TextEncoder().encode(`${lines.join("\n")}\n`);
    const plain = values.size === 0 ? {} : undefined;
    yield { layout: { form: "list", options, values, plain }, bytes, line, offset };
    offset += bytes.length;
  }
}

export const list: Form<"list"> = {
  recognize: () => undefined,

  reader({ values, options, readText }) {
    function recordOf(text: string, value: unknown): InputRecord {
      if (text !== COVER) return readText(text || value, options);
      const { problem, names } = value as Cover;
      return { type: "puzzle", puzzle: new Cover(problem, names) };
    }
    return function* (shard) {
      for (const line of linesOf(shard))
        yield entryAt(line, recordOf(line.text, values.get(line.line)));
    };
  },
};
