// The library's results, from the fast path's columns. Columns cost little to pass between threads,
// and become objects only where they are wanted.
import { range } from "../core/range.js";
import { placeName } from "../families/grid.js";
import type { Result } from "../families/result.js";
import { LF } from "../read/bytes.js";

/** What all the results of one shape, and with the same label, have in common. */
export interface Sort extends Pick<Result, "verdict" | "exact" | "label"> {
  /** How many solutions they show. */
  readonly shown: number;
}

export interface Columns {
  readonly sorts: readonly Sort[];
  /** The sort, line and count of each result. The sort WHOLE stands for the next of `records`. */
  readonly numbers: Float64Array;
}

export interface Records {
  /** For each result in the columns, a line: its puzzle, its solutions and its note. */
  readonly bytes: Uint8Array;
  /** In the `records` format, the results that are objects already. `resultsOf` gives them all. */
  readonly records: Result[];
  readonly columns?: Columns;
  /** The `file` of the results. */
  readonly file?: string;
}

export const WHOLE = -1;

const CELLS = 81;
const SMALL_COUNTS = [0n, 1n, 2n];
const CELL_NAMES = range(CELLS).map((cell) => placeName(cell, 9));

const decoder = new TextDecoder();

function differingNames(text: string, first: number): string[] {
  const names: string[] = [];
  for (let cell = 0; cell < CELLS; cell++) {
    const at = first + cell;
    if (text.charCodeAt(at) !== text.charCodeAt(at + CELLS)) names.push(CELL_NAMES[cell]);
  }
  return names;
}

/** The fields have the order that they have in any other result. */
function resultAt(
  text: string,
  at: number,
  { verdict, exact, label, shown }: Sort,
  file: string | undefined,
  line: number,
  count: bigint,
): Result {
  const kind = "sudoku";
  const [first, second] = [at + CELLS, at + 2 * CELLS];
  const puzzle = text.slice(at, first);
  const solutions = shown === 0 ? undefined : [text.slice(first, second)];
  let result: Result;
  if (verdict && solutions) {
    // An object that is made whole is smaller, and a batch holds millions.
    result =
      file === undefined
        ? { line, kind, puzzle, verdict, count, exact, solutions }
        : { file, line, kind, puzzle, verdict, count, exact, solutions };
  } else {
    result = file === undefined ? { line, kind, puzzle } : { file, line, kind, puzzle };
    Object.assign(result, verdict && { verdict }, { count, exact }, solutions && { solutions });
  }
  if (shown === 2) {
    result.solutions = [solutions![0], text.slice(second, second + CELLS)];
    result.differs = differingNames(text, first);
  }
  if (label) result.label = label;
  return result;
}

/** In order. Each keeps a block of text alive, so the blocks should be small unless all are kept. */
export function* resultsOf(
  { bytes, records, columns, file }: Records,
  blockBytes: number = 8192,
): Generator<Result> {
  if (!columns) return yield* records;
  const { sorts, numbers } = columns;
  let [text, at, decoded, next] = ["", 0, 0, 0];
  for (let i = 0; i < numbers.length; i += 3) {
    if (numbers[i] === WHOLE) {
      yield records[next++];
      continue;
    }
    if (at === text.length) {
      const end = bytes.indexOf(LF, decoded + blockBytes) + 1 || bytes.length;
      [text, at, decoded] = [decoder.decode(bytes.subarray(decoded, end)), 0, end];
    }
    const sort = sorts[numbers[i]];
    const count = SMALL_COUNTS[numbers[i + 2]] ?? BigInt(numbers[i + 2]);
    const result = resultAt(text, at, sort, file, numbers[i + 1], count);
    const note = at + (1 + sort.shown) * CELLS;
    at = text.charCodeAt(note) === LF ? note : text.indexOf("\n", note);
    if (at++ > note) result.note = text.slice(note, at - 1);
    yield result;
  }
}
