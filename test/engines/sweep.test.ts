import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { itemsOf, optionCount, packProblem } from "../../src/core/problem.js";
import { range } from "../../src/core/range.js";
import { sweep } from "../../src/engines/sweep/index.js";
import { Sudoku } from "../../src/families/sudoku/sudoku.js";
import { countWith } from "../support/counts.js";
import {
  coverOf,
  digitSquares,
  dominoes,
  langford,
  matrices,
  partitions,
  queens,
  smallCovers,
} from "../support/covers.js";
import { coverSolutions, oracleSolutions } from "../support/oracle.js";
import { str8tsOf, sudokuOf } from "../support/puzzles.js";

const countOf = (puzzle, options?) => countWith(sweep, puzzle, options).count;
const narrowed = (cover, taken, refused = []) => ({
  encode: () => ({ ...cover.encode(), taken, refused }),
});

describe.each([{}, { colors: true }, { bounds: true }, { colors: true, bounds: true }])(
  "small problems with %j",
  (features) => {
    test("have the oracle's count, shuffled too", () => {
      fc.assert(
        fc.property(smallCovers(features), fc.boolean(), (cover, isShuffled) => {
          const count = BigInt(coverSolutions(cover.problem).length);
          expect(countOf(cover, { isShuffled })).toBe(count);
        }),
        { numRuns: 300 },
      );
    });

    test("obey options that are taken or refused", () => {
      const some = fc.array(fc.nat(10), { maxLength: 2 });
      fc.assert(
        fc.property(smallCovers(features), some, some, (cover, ...picks) => {
          const [taken, refused] = picks.map((p) =>
            p.filter((o) => o < optionCount(cover.problem)),
          );
          const fitting = coverSolutions(cover.problem).filter(
            (s) => taken.every((o) => s.includes(o)) && !refused.some((o) => s.includes(o)),
          );
          expect(countOf(narrowed(cover, taken, refused))).toBe(BigInt(fitting.length));
        }),
        { numRuns: 200 },
      );
    });
  },
);

test("small grids have the oracle's count", () => {
  const cages = [{ sum: 7, cells: ["r1c1", "r2c1", "r2c2"] }];
  const specs = fc.constantFrom({}, { variant: "x" }, { variant: "latin" }, { cages });
  const givens = fc.array(fc.constantFrom(..."1234".padEnd(24, ".").split("")), {
    minLength: 16,
    maxLength: 16,
  });
  fc.assert(
    fc.property(specs, givens, fc.nat(15), fc.nat(15), (spec, cells, cell, marks) => {
      const { rules, givens } = sudokuOf(cells.join(""), spec);
      const marked = new Sudoku(rules, givens, new Uint32Array(16).fill(15).with(cell, marks));
      for (const puzzle of [marked, str8tsOf(cells.with(cell, "#").join(""))]) {
        expect(countOf(puzzle)).toBe(BigInt(oracleSolutions(puzzle).length));
      }
    }),
    { numRuns: 60 },
  );
});

test.each([
  ["9 queens", queens(9), 352n],
  ["Langford pairs of 8", langford(8), 300n],
  ["partitions of 10", partitions(10), 115_975n],
  ["8×8 matrices with two ones a line", matrices(8, 2, 2), 187_530_840n],
  ["5×5 matrices of any kind", matrices(5, 0, 5), 2n ** 25n],
  ["3×3 squares of five digits", digitSquares(3, 5, () => true), 5n ** 9n],
  ["dominoes on 12×12", dominoes(12, 12), 53_060_477_521_960_000n],
  ["the mutilated board", dominoes(12, 12, [0, 143]), 0n],
  ["the empty 6×6 Sudoku", sudokuOf(".".repeat(36)), 28_200_960n],
])("%s", (_, puzzle, count) => {
  expect(countOf(puzzle)).toBe(count);
  expect(countOf(puzzle, { isShuffled: true })).toBe(count);
});

test("a count may have any length: a strip of dominoes has a Fibonacci number", () => {
  let [before, count] = [1n, 1n];
  for (let length = 1; length < 3000; length++) [before, count] = [count, before + count];
  const paused = countWith(sweep, dominoes(2, 3000), { pauses: true, isShuffled: true });
  expect(paused.count).toBe(count);
  expect(paused.pauseCount).toBeGreaterThan(0);
});

test("a large count is the sum over one item's options", () => {
  const holes = fc.uniqueArray(fc.nat(49), { maxLength: 4 });
  fc.assert(
    fc.property(holes, fc.nat(), (pairs, pick) => {
      const cover = dominoes(
        10,
        10,
        pairs.flatMap((pair) => [2 * pair, 2 * pair + 1]),
      );
      const { problem } = cover;
      const item = pick % problem.itemCount;
      const holders = range(optionCount(problem)).filter((o) => itemsOf(problem, o).includes(item));
      const counts = holders.map((option) => countOf(narrowed(cover, [option])));
      expect(countOf(cover)).toBeGreaterThan(10n ** 6n);
      expect(counts.reduce((a, b) => a + b)).toBe(countOf(cover));
    }),
    { numRuns: 20 },
  );
});

test("keys of several vectors count the same: each item is repeated up to 60 times", () => {
  fc.assert(
    fc.property(smallCovers({ colors: true, bounds: true }), fc.nat(60), (cover, more) => {
      const { primaryCount, itemCount, starts, entries, colors, bounds } = cover.problem;
      const copies = range(more + 1);
      const each = (values, copy = (value, _copy) => value) =>
        Int32Array.from([...values].flatMap((value) => copies.map((k) => copy(value, k))));
      const wide = {
        primaryCount: primaryCount * copies.length,
        itemCount: itemCount * copies.length,
        starts: starts.map((start) => start * copies.length),
        entries: each(entries, (item, k) => item * copies.length + k),
        colors: each(colors),
        bounds: { least: each(bounds.least), most: each(bounds.most) },
      };
      expect(countOf(coverOf(wide))).toBe(BigInt(coverSolutions(cover.problem).length));
    }),
  );
});

test("a shuffled board costs about what a tidy one does", () => {
  const board = dominoes(8, 30);
  const [tidy, shuffled] = [false, true].map((isShuffled) =>
    countWith(sweep, board, { isShuffled }),
  );
  expect(shuffled.nodes).toBeLessThan(2 * tidy.nodes);
});

test("neither the pace nor pausing changes its nodes", () => {
  const board = dominoes(14, 14);
  const { count, nodes } = countWith(sweep, board);
  const paused = countWith(sweep, board, { pace: 777, pauses: true });
  expect(paused).toMatchObject({ count, nodes });
  expect(paused.pauseCount).toBeGreaterThan(5);
});

test("it says which of its limits has stopped it", { tags: "slow" }, () => {
  const wide = coverOf(packProblem(3000, 3000, [range(3000)]));
  expect(countWith(sweep, wide).obstacle).toMatch(/frontier needs over 2048 bits/);
  expect(countWith(sweep, sudokuOf(".".repeat(256))).obstacle).toMatch(/over 256 MiB/);
});

test.each([
  { open: [[1, 2]] },
  { open: [[1, 9999]], states: Uint8Array.of(1, 0, 0, 0, ...Array(24).fill(0)) },
  { open: [[1, 15]], states: Uint8Array.of(1, 0, 0, 0, 7) },
  { open: [[1, 15]], states: Uint8Array.of(1) },
])("work that is not the puzzle's is refused (%#)", (work) => {
  expect(() => sweep.open(dominoes(4, 4), work, false).advance(1)).toThrow(/not those of/);
});
