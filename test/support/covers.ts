// Exact-cover problems for tests: classic ones with known counts, and small random ones.
import fc from "fast-check";
import { packProblem } from "../../src/core/problem.js";
import { range } from "../../src/core/range.js";
import { Cover } from "../../src/families/cover/cover.js";

export function coverOf(problem) {
  const numbers = Int32Array.from(range(problem.starts.length - 1), (option) => option + 1);
  return new Cover(problem, {
    itemNames: range(problem.itemCount).map(String),
    colorNames: ["red", "green", "blue"],
    optionNumbers: numbers,
    optionsGiven: numbers.length,
  });
}

/** Ranks and files are primary, and diagonals secondary. */
export function queens(n: number) {
  const options = range(n).flatMap((r) =>
    range(n).map((c) => [r, n + c, 2 * n + r + c, 5 * n + r - c - 2]),
  );
  return coverOf(packProblem(2 * n, 6 * n - 2, options));
}

/** Counts each Langford pairing and its mirror image. */
export function langford(n: number) {
  const options = range(n).flatMap((k) =>
    range(2 * n - k - 2).map((slot) => [k, n + slot, n + slot + k + 2]),
  );
  return coverOf(packProblem(3 * n, 3 * n, options));
}

/** The partitions of a set of n, which the Bell numbers count. */
export function partitions(n: number) {
  const options = range(2 ** n - 1).map((set) => range(n).filter((i) => (set + 1) & (1 << i)));
  return coverOf(packProblem(n, n, options));
}

/** The n × n matrices of 0 and 1 with `least` to `most` ones in each row and column. */
export function matrices(n: number, least: number, most: number) {
  const options = range(n).flatMap((r) => range(n).map((c) => [r, n + c]));
  const each = (bound) => new Int32Array(2 * n).fill(bound);
  const bounds = { least: each(least), most: each(most) };
  return coverOf({ ...packProblem(2 * n, 2 * n, options), bounds });
}

/** By the side of a square board, from Kasteleyn's formula. */
export const DOMINO_TILINGS = {
  12: 53_060_477_521_960_000n,
  16: 2_444_888_770_250_892_795_802_079_170_816n,
  20: 1_269_984_011_256_235_834_242_602_753_102_293_934_298_576_249_856n,
};

function dominoOptions(rows: number, columns: number, holes: number[]) {
  const cells = range(rows * columns).filter((cell) => !holes.includes(cell));
  const items = new Map(cells.map((cell, item) => [cell, item]));
  const options = cells.flatMap((cell, item) =>
    [(cell + 1) % columns ? cell + 1 : -1, cell + columns]
      .filter((other) => items.has(other))
      .map((other) => [item, items.get(other)]),
  );
  return { items: range(cells.length), options };
}

/** Dominoes on a board, whose cells are numbered row by row. */
export function dominoes(rows: number, columns: number, holes: number[] = []) {
  const { items, options } = dominoOptions(rows, columns, holes);
  return coverOf(packProblem(items.length, items.length, options));
}

/** The same in Knuth's format. */
export function dominoText(rows: number, columns: number, holes: number[] = []) {
  const { items, options } = dominoOptions(rows, columns, holes);
  return [items, ...options].map((line) => line.map((item) => `c${item}`).join(" ")).join("\n");
}

/** One more pigeon than holes, in Knuth's format. */
export function pigeonText(holes: number) {
  const [pigeons, nests] = [range(holes + 1).map((i) => `p${i}`), range(holes).map((i) => `h${i}`)];
  const options = pigeons.flatMap((pigeon) => nests.map((nest) => `${pigeon} ${nest}`));
  return [[...pigeons, "|", ...nests].join(" "), ...options].join("\n");
}

/** Squares of digits below `base`, one option a line, whose rows and columns agree through colours. */
export function digitSquares(side: number, base: number, allows) {
  const words = range(base ** side)
    .map((word) => range(side).map((i) => Math.floor(word / base ** i) % base))
    .filter(allows);
  const cellOf = (line, i) => (line < side ? line * side + i : i * side + line - side);
  const options = range(2 * side).flatMap((line) =>
    words.map(() => [line, ...range(side).map((i) => 2 * side + cellOf(line, i))]),
  );
  const paints = range(2 * side).flatMap(() => words.flatMap((w) => [0, ...w.map((d) => d + 1)]));
  const problem = packProblem(2 * side, 2 * side + side * side, options);
  return coverOf({ ...problem, colors: Int32Array.from(paints) });
}

/** Problems small enough for the oracle, which tries every subset of the options. */
export function smallCovers({ colors = false, bounds = false } = {}) {
  const sizes = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 0, max: 3 }));
  return sizes.chain(([primary, secondary]) => {
    const option = fc.tuple(
      fc.shuffledSubarray(range(primary), { minLength: 1, maxLength: Math.min(primary, 3) }),
      fc.subarray(range(secondary).map((i) => primary + i)),
    );
    const list = <T>(arbitrary: fc.Arbitrary<T>, length) =>
      fc.array<T>(arbitrary, { minLength: length, maxLength: length });
    return fc
      .tuple(
        fc.array(option, { maxLength: 11, size: "max" }),
        list(fc.nat(3), 66),
        list(fc.tuple(fc.nat(2), fc.nat(2)), primary),
      )
      .map(([parts, paints, ranges]) => {
        const options = parts.map(([own, shared], i) =>
          i % 2 ? [...own, ...shared] : [...shared, ...own],
        );
        const problem = packProblem(primary, primary + secondary, options);
        const painted = problem.entries.map((item, entry) => (item < primary ? 0 : paints[entry]));
        const least = Int32Array.from(ranges, ([low]) => low);
        const most = Int32Array.from(ranges, ([low, more]) => Math.max(1, low + more));
        return coverOf({
          ...problem,
          ...(colors && { colors: painted }),
          ...(bounds && { bounds: { least, most } }),
        });
      });
  });
}
