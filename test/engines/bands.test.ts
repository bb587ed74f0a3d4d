import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { bands } from "../../src/engines/bands/index.js";
import { Sudoku } from "../../src/families/sudoku/sudoku.js";
import { shuffleSudoku } from "../../src/families/sudoku/sudoku.js";
import { countWith } from "../support/counts.js";
import { oracleSolutions } from "../support/oracle.js";
import { sudokuOf } from "../support/puzzles.js";
import { CLASHING, EASTER_MONSTER, EMPTY, HARD1, IMPOSSIBLE } from "../support/samples.js";

const FULL = sudokuOf(
  "174385962293467158586192734451923876928674315367851249719548623635219487842736591",
);
const countOf = (sudoku, options?) => countWith(bands, sudoku, options).count;
const withDigit = (sudoku, cell, digit) =>
  new Sudoku(sudoku.rules, sudoku.givens.with(cell, digit));

/** Some cells of a full grid, with none of its lowest digits if `unused` says so. */
function grids(least: number, most: number, unused: number) {
  return fc
    .tuple(fc.nat(), fc.integer({ min: least, max: most }), fc.nat(unused))
    .map(([seed, clues, missing]) => {
      const random = new Random(seed);
      const { rules, givens } = shuffleSudoku(FULL, random);
      const cells = random.shuffled(range(81).filter((cell) => givens[cell] > missing));
      const kept = new Set(cells.slice(0, clues));
      return new Sudoku(
        rules,
        givens.map((digit, cell) => (kept.has(cell) ? digit : 0)),
      );
    });
}

test.each([
  // Felgenhauer and Jarvis's total, and its share for one given and for one row.
  [EMPTY, 6_670_903_752_021_072_936_960n],
  ["5".padStart(81, "."), 6_670_903_752_021_072_936_960n / 9n],
  ["123456789".padEnd(81, "."), 6_670_903_752_021_072_936_960n / 362_880n],
  [HARD1, 148_357_268n],
  [EASTER_MONSTER, 1n],
  [IMPOSSIBLE, 0n],
  [CLASHING, 0n],
])("%s has %d", (line, count) => {
  expect(countOf(sudokuOf(line))).toBe(count);
});

test("small counts are the oracle's, with a stray given or without", () => {
  fc.assert(
    fc.property(grids(32, 81, 3), fc.nat(80), fc.nat(9), (grid, cell, digit) => {
      for (const sudoku of [grid, withDigit(grid, cell, digit)]) {
        expect(countOf(sudoku)).toBe(BigInt(oracleSolutions(sudoku).length));
      }
    }),
    { numRuns: 80 },
  );
});

test("a large count is the sum over one cell's digits, and the same when shuffled", () => {
  fc.assert(
    fc.property(grids(14, 22, 5), fc.nat(), (grid, pick) => {
      const blanks = range(81).filter((cell) => grid.givens[cell] === 0);
      const cell = blanks[pick % blanks.length];
      const counts = range(9).map((d) => countOf(withDigit(grid, cell, d + 1)));
      const count = countOf(grid);
      expect(count).toBeGreaterThan(0n);
      expect(counts.reduce((a, b) => a + b)).toBe(count);
      expect(countOf(grid, { isShuffled: true })).toBe(count);
    }),
    { numRuns: 30 },
  );
});

test("its cost is known beforehand, and pausing changes nothing", () => {
  const hard1 = sudokuOf(HARD1);
  const counter = bands.open(hard1, { open: [[]] }, false);
  const { ahead } = counter;
  counter.close();
  const paused = countWith(bands, hard1, { pace: 500, pauses: true });
  expect(paused).toMatchObject({ count: 148_357_268n, nodes: ahead });
  expect(paused.pauseCount).toBeGreaterThan(10);
});

test.each([[[0, 1e9]], [[5, 2]], [[3]]])("the range %j is refused", (range) => {
  expect(() => bands.open(sudokuOf(HARD1), { open: [range] }, false)).toThrow(/not those of/);
});
