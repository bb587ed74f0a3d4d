// `check --minimal` of classic Sudoku has three ways: trades, a lone search, and near-copies in the lanes.
import fc from "fast-check";
import { expect, test } from "vitest";
import { HAS_MORE, searchBatch } from "../../src/engines/lanes/batch.js";
import { nearCopies } from "../../src/engines/single.js";
import { check, generate, solve } from "../../src/index.js";
import { siftMinimal } from "../../src/setting/minimal-batch.js";
import { oracleSolutions } from "../support/oracle.js";
import { sudokuOf } from "../support/puzzles.js";
import { runAll, textSource, unrulyExecutor } from "../support/runs.js";
import { CLASHING, EMPTY } from "../support/samples.js";

const digitsOf = (text) => Uint8Array.from(text, (symbol) => Number(symbol) || 0);
const withCell = (text, cell, symbol) => text.slice(0, cell) + symbol + text.slice(cell + 1);
const givenCells = (text) => [...digitsOf(text).keys()].filter((cell) => text[cell] !== ".");
const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

const minimal = Array.from({ length: 300 }, (_, seed) => generate({ seed }).puzzle);
const solutions = new Map(minimal.map((puzzle) => [puzzle, solve(puzzle).solutions[0]]));

/** A minimal puzzle with further givens. */
const grown = (least, most) =>
  fc
    .tuple(
      fc.constantFrom(...minimal),
      fc.uniqueArray(fc.nat(80), { minLength: least, maxLength: most }),
    )
    .map(([puzzle, cells]) =>
      cells.reduce((text, cell) => withCell(text, cell, solutions.get(puzzle)[cell]), puzzle),
    );

test("a given is spare just if the oracle finds one solution without it", () => {
  let traded = 0;
  fc.assert(
    fc.property(grown(8, 30), (puzzle) => {
      const spare = givenCells(puzzle).filter(
        (cell) => oracleSolutions(sudokuOf(withCell(puzzle, cell, ".")), 2).length === 1,
      );
      const result = check(puzzle, { minimal: true });
      expect(result.spare).toEqual(spare.map(nameOf));
      const copies = nearCopies(digitsOf(puzzle), digitsOf(result.solutions[0]));
      const cleared = [...copies.keys()].filter((at) => !copies[at] && puzzle[at % 81] !== ".");
      expect(cleared.map((at) => at % 81)).toEqual(expect.arrayContaining(spare));
      traded += givenCells(puzzle).length - cleared.length;
    }),
    { numRuns: 20 },
  );
  expect(traded).toBeGreaterThan(20);
});

const others = [EMPTY, CLASHING, withCell(minimal[0], givenCells(minimal[0])[0], ".")];
const mostlyMinimal = [...minimal, ...fc.sample(grown(1, 2), 40), ...others].sort((a, b) =>
  a.localeCompare(b),
);
const mostlyNot = [...fc.sample(grown(1, 9), 280), ...others, ...minimal.slice(0, 20)];

test("the lanes settle just the minimal puzzles", () => {
  const search = (grids, deadline, keep) =>
    searchBatch(grids, { limit: 2, keep, shared: true, maxNodes: Infinity }, deadline);
  const { status } = siftMinimal(digitsOf(mostlyMinimal.join("")), Infinity, 0, search);
  expect(Array.from(status, (own) => own === HAS_MORE)).toEqual(
    mostlyMinimal.map((puzzle) => check(puzzle, { minimal: true }).minimal === false),
  );
});

test.each(["text", "jsonl", "csv", "input", "records"])(
  "a list in %s is the same from the lanes as puzzle by puzzle",
  async (format) => {
    for (const list of [mostlyMinimal, mostlyNot]) {
      const text = list.map((puzzle, i) => (i % 3 ? `${puzzle}\n` : `${puzzle} n${i}\n`)).join("");
      const run = (options, executor?) =>
        runAll({ command: "check", options, output: { format } }, textSource(text), executor);
      // A timeout keeps the advice out of the columns.
      const expected = await run({ minimal: true, timeoutMs: 1e9 });
      expect(await run({ minimal: true })).toEqual(expected);
      expect(await run({ minimal: true }, unrulyExecutor(2, 2))).toEqual(expected);
    }
  },
);
