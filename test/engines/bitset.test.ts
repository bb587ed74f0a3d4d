import fc from "fast-check";
import { expect, test } from "vitest";
import { UsageError } from "../../src/core/errors.js";
import { packProblem } from "../../src/core/problem.js";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { bitsetFits, bitsetWins, openBitset } from "../../src/engines/bitset/index.js";
import { openDlx } from "../../src/engines/dlx/index.js";
import { coverOf, matrices, partitions, queens } from "../support/covers.js";
import { sudokuOf } from "../support/puzzles.js";
import { solutionsInPieces, solutionsOf, sorted } from "./walks.js";

/** A few random partitions of the items, mixed together, with some coloured secondary items. */
function plantedCover(primary, layers, random) {
  const options = range(layers).flatMap(() => {
    const items = random.shuffled(range(primary));
    const parts: number[][] = [];
    while (items.length > 0) parts.push(items.splice(0, 1 + random.below(2 + layers)));
    return parts.map((part) => (random.below(8) ? part : [...part, primary + random.below(9)]));
  });
  const problem = packProblem(primary, primary + 9, options);
  const colors = problem.entries.map((item) => (item < primary ? 0 : random.below(6)));
  return coverOf({ ...problem, colors });
}

test("agrees with Dancing Links on either side of a word of items and of options", () => {
  const sizes = fc.constantFrom([20, 24], [40, 8], [63, 4], [64, 5], [65, 6], [70, 2], [130, 3]);
  fc.assert(
    fc.property(sizes, fc.nat(), ([primary, layers], seed) => {
      const encoding = plantedCover(primary, layers, new Random(seed)).encode();
      const expected = sorted(solutionsOf(openDlx, encoding, 2000));
      fc.pre(expected.length < 2000);
      expect(sorted(solutionsInPieces(openBitset, encoding, 50))).toEqual(expected);
    }),
    { numRuns: 60 },
  );
});

test.each([
  ["12 queens", queens(12), true, true],
  ["partitions of 10", partitions(10), true, true],
  ["a Sudoku", sudokuOf(".".repeat(81)), true, false],
  ["300 queens", queens(300), false, false],
  ["multiplicities", matrices(3, 2, 2), false, false],
])("knows whether it fits and wins %s", (_, puzzle, fits, wins) => {
  const { problem } = puzzle.encode();
  expect([bitsetFits(problem), bitsetWins(problem)]).toEqual([fits, wins]);
});

test("refuses a problem that does not fit", () => {
  expect(() => openBitset(matrices(3, 2, 2).encode())).toThrow(UsageError);
});
