import fc from "fast-check";
import { expect, it } from "vitest";
import { readPuzzle } from "../../src/read/read.js";
import { emptyGrid, textOf, withDigit } from "../../src/web/model/grid.js";
import { partOf } from "../../src/web/model/parts.js";
import { puzzleFrom } from "../../src/families/index.js";
import { read } from "../../src/web/worker/read.js";

const STARTS = [
  ...[4, 6, 9, 10, 16, 25].map((size) => emptyGrid({ kind: "sudoku", size })),
  ...[4, 5, 6, 9].map((size) => emptyGrid({ kind: "str8ts", size })),
  ...["x", "samurai"].map((variant) => emptyGrid({ kind: "sudoku", size: 9, variant })),
  readPuzzle({ puzzle: ".".repeat(16), symbols: "WORD" }, {}).puzzle,
  readPuzzle("123456789".repeat(81), {}).puzzle,
];

it("keeps an edited grid whole, through its text and through a worker", async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...STARTS), edits, async (puzzle, changes) => {
      for (const [place, digit, swaps] of changes) {
        const cell = swaps && digit % 2 ? 0 : place % puzzle.givens.length;
        puzzle = withDigit(puzzle, cell, digit % (puzzle.symbols.length + 1));
        const swapped = swaps && partOf(puzzle).withColorsSwapped?.(puzzle, [cell]);
        if (typeof swapped === "object") puzzle = swapped;
      }
      const { value: reading } = await read({ text: textOf(puzzle) }).next();
      expect(puzzleFrom(structuredClone(reading.puzzle)).fields()).toEqual(puzzle.fields());
    }),
    { numRuns: 200 },
  );
});
