// Exact-cover problems for tests: classic ones with known counts, and small random ones.
import fc from "fast-check";
import { packProblem } from "../../src/core/problem.js";
import { range } from "../../src/core/range.js";
import { Cover } from "../../src/puzzles/cover/cover.js";

export function coverOf(problem) {
  const numbers = Int32Array.from(range(problem.starts.length - 1), (option) => option + 1);
  return new Cover(problem, range(problem.itemCount).map(String), numbers);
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
