import { Budget } from "../../src/core/budget.js";
import { findSolutions } from "../../src/search/find.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { batch, check, count, solutions, solve } from "../../src/index.js";
import { bundled } from "../support/command.js";
import { oracleSolutions } from "../support/oracle.js";
import { sudokuOf } from "../support/puzzles.js";
import { EMPTY, HARD1, IMPOSSIBLE } from "../support/samples.js";

const LIMIT = 20;
const grids = bundled("sudoku")
  .slice(0, 10)
  .map((puzzle) => solve(puzzle, { engine: "dlx" }).solutions[0]);

/** Part of a grid, in which one digit may be wrong. */
const puzzles = fc
  .tuple(
    fc.constantFrom(...grids),
    fc.uniqueArray(fc.nat(80), { minLength: 40, maxLength: 52 }),
    fc.option(fc.tuple(fc.nat(80), fc.integer({ min: 1, max: 9 })), { freq: 2 }),
  )
  .map(([grid, blanks, slip]) =>
    Array.from(grid, (digit, cell) =>
      cell === slip?.[0] ? slip[1] : blanks.includes(cell) ? "." : digit,
    ).join(""),
  );

test("a lone puzzle gets the oracle's count, and solutions that obey the rules", () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const sudoku = sudokuOf(puzzle);
      const { length } = oracleSolutions(sudoku, LIMIT);
      expect(count(puzzle, { limit: LIMIT })).toMatchObject({
        count: BigInt(length),
        exact: length < LIMIT,
      });
      const { verdict, solutions = [] } = check(puzzle);
      verdicts.add(verdict);
      expect(new Set(solutions).size).toBe(Math.min(length, 2));
      expect(solutions.filter((grid) => !sudoku.accepts(Array.from(grid, Number)))).toEqual([]);
    }),
    { numRuns: 200 },
  );
  expect(verdicts).toEqual(new Set(["unique", "multiple", "none"]));
});

test("by name, it counts as Dancing Links does, and says where it gives up", () => {
  const engine = "single";
  for (const puzzle of fc.sample(puzzles, 30)) {
    const { count: expected, exact } = count(puzzle, { limit: LIMIT, engine: "dlx" });
    expect(count(puzzle, { limit: LIMIT, engine, crossCheck: true, stats: true })).toMatchObject({
      count: expected,
      exact,
      engine,
    });
  }
  expect(count(EMPTY, { engine })).toMatchObject({
    verdict: "undecided",
    exact: false,
    reason: expect.stringContaining("at most"),
  });
  expect(count(EMPTY, { engine, maxNodes: 9 }).reason).toBe("the budget of 9 nodes ran out");
  expect(() => solve(EMPTY, { engine, all: true })).toThrow("too few for a list");
  expect(() => solve(EMPTY, { engine, seed: 1 })).toThrow("takes no seed");
  expect(() => check(".".repeat(16), { engine })).toThrow("takes only classic");
});

test("work that is built on a search gets that search's own solutions", () => {
  const hard = bundled("sudoku")
    .slice(0, 30)
    .map((puzzle) => puzzle.replace(/[1-9]/, "."));
  const pairs = hard.map((puzzle) => [...solutions(puzzle, { engine: "dlx", limit: 2 })]);
  expect(hard.map((puzzle) => check(puzzle).solutions)).not.toEqual(pairs);
  const found = hard.map((puzzle) => findSolutions(sudokuOf(puzzle), 2, new Budget()));
  expect(found.map((pair) => pair.map((digits) => digits.join("")))).toEqual(pairs);
});

const SAMPLE = [...fc.sample(puzzles, 100), EMPTY, HARD1, IMPOSSIBLE];

test.each([
  ["check", check],
  ["solve", solve],
])("%s shows the same solutions alone and in any batch", async (command, alone) => {
  const shown = (results) => results.map(({ solutions, differs }) => [solutions, differs]);
  const expected = shown(SAMPLE.map((puzzle) => alone(puzzle)));
  for (const options of [{}, { stats: true }, { maxNodes: 1e9 }]) {
    expect(shown(await batch(command, SAMPLE.join("\n"), options))).toEqual(expected);
    expect(shown(SAMPLE.map((puzzle) => alone(puzzle, options)))).toEqual(expected);
  }
});
