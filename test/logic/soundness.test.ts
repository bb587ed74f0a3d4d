// No step may contradict any solution. The grids here keep the digits of a few known solutions and
// a random share of the rest, which makes even the rare patterns common.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { gridOf } from "../../src/logic/family.js";
import { solvingPath } from "../../src/logic/path.js";
import { settle } from "../../src/logic/rule.js";
import { chooseRules } from "../../src/logic/strategy.js";
import { sudokuRules } from "../../src/families/sudoku/rules.js";
import { Sudoku } from "../../src/families/sudoku/sudoku.js";
import { findSolutions } from "../../src/search/find.js";
import { killerOf } from "../support/killers.js";
import { oracleSolutions } from "../support/oracle.js";
import { solvableStr8ts } from "../support/str8ts.js";

const INFERENCES_PER_RULE = 6;
const solve = (puzzle, limit) => findSolutions(puzzle, limit, new Budget({ maxNodes: 1e6 }));

function holdsIn(solution, { placement, eliminations = [], sure = [], droppedSets = [] }) {
  const digitsOf = ({ cells }) => cells.reduce((set, cell) => set | (1 << solution[cell]), 0);
  return (
    (!placement || solution[placement.cell] === placement.digit) &&
    eliminations.every(({ cell, digit }) => solution[cell] !== digit) &&
    sure.every(({ line, digit }) => digitsOf(line) & (1 << digit)) &&
    droppedSets.every(({ cage, digits }) => digitsOf(cage) !== digits)
  );
}

/** Tries every rule on one thinned grid, and then all together. Returns the techniques that fired. */
function expectSound(
  puzzle,
  solutions,
  random: Random,
  steps: string[],
  keptInTen = 1 + random.below(8),
) {
  const grid = gridOf(puzzle);
  for (const { cell, digit } of grid.targets()) {
    const isUsed = solutions.some((solution) => solution[cell] === digit);
    if (!isUsed && random.below(10) >= keptInTen) grid.marks[cell] &= ~(1 << digit);
  }
  const rules = chooseRules(puzzle.kind, steps);
  const fired: string[] = [];
  const check = (rule, inference) => {
    if (!solutions.every((solution) => holdsIn(solution, inference))) {
      throw new Error(`${rule.technique} is unsound: ${inference.why}`);
    }
    fired.push(rule.technique);
  };
  for (const rule of rules) {
    let count = 0;
    for (const inference of rule.find(grid, { budget: new Budget() })) {
      check(rule, inference);
      if (++count === INFERENCES_PER_RULE) break;
    }
  }
  const direct = rules.filter((rule) => rule.depth === undefined);
  for (const [rule, inference] of settle(grid, direct, new Budget())) check(rule, inference);
  expect(grid.contradiction()).toBeUndefined();
  return fired;
}

const techniquesOf = (kind, steps) => new Set(chooseRules(kind, steps).map((r) => r.technique));

/** Cages of two or three cells along the rows, with the sums of this solution. */
function cagesOf(rules, solution, random: Random) {
  const cages: object[] = [];
  for (const { cells } of rules.houses.slice(0, rules.size)) {
    for (let at = 0, length; at < cells.length - 1; at += length) {
      length = 2 + random.below(2);
      const own = cells.slice(at, at + length);
      const sum = own.reduce((total, cell) => total + solution[cell], 0);
      cages.push({ sum, cells: own.map((cell) => rules.board.cellName(cell)) });
    }
  }
  return cages;
}

/** A blank grid with solutions that differ widely, or for a killer, as they come. */
function blankSudoku({ killer, ...spec }, count: number, random: Random) {
  let rules = sudokuRules(spec);
  const blank = () => new Sudoku(rules, new Uint8Array(rules.board.cellCount));
  const anySolution = () => {
    const seeded = blank();
    seeded.givens.set(random.shuffled(range(spec.size)).map((d) => d + 1));
    return solve(seeded, 1 + random.below(20)).at(-1)!;
  };
  if (!killer) return { puzzle: blank(), solutions: range(count).map(anySolution) };
  rules = sudokuRules({ ...spec, cages: cagesOf(rules, anySolution(), random) });
  return { puzzle: blank(), solutions: solve(blank(), count) };
}

const SUDOKU_STEPS = ["tough", "chains:5", "trial:1"];

test("Sudoku steps keep every solution, in every variant", { tags: "slow" }, () => {
  const specs = fc.constantFrom(
    { size: 4 },
    { size: 6 },
    { size: 9 },
    { size: 9 },
    { size: 9, variant: "x" },
    { size: 9, variant: "windoku" },
    { size: 7, variant: "latin" },
    { size: 6, killer: true },
    { size: 9, killer: true },
  );
  const fired = new Set();
  fc.assert(
    fc.property(specs, fc.integer({ min: 1, max: 3 }), fc.nat(), (spec, count, seed) => {
      const random = new Random(seed);
      const { puzzle, solutions } = blankSudoku(spec, count, random);
      for (const name of expectSound(puzzle, solutions, random, SUDOKU_STEPS)) fired.add(name);
    }),
    { numRuns: 70 },
  );
  expect(fired).toEqual(techniquesOf("sudoku", SUDOKU_STEPS));
});

test.each([{ size: 9, variant: "samurai" }, { size: 16 }])("and in %j", (spec) => {
  const random = new Random(1);
  const { puzzle, solutions } = blankSudoku(spec, 2, random);
  expect(expectSound(puzzle, solutions, random, ["tough", "chains:3"], 1)).toContain("whip");
});

test.each([{}, { variant: "x" }])(
  "the rule of 45 keeps every solution, where cages bend, overlap or are missing: %j",
  (spec) => {
    const fired = range(12).flatMap((seed) => {
      const random = new Random(seed);
      const { record, solution } = killerOf(6, 4, seed, spec);
      const digits = Array.from(solution, Number);
      const across = cagesOf(sudokuRules({ size: 6 }), digits, random).slice(0, seed % 3);
      const cages = random.shuffled([...record.cages.slice(seed % 4), ...across]);
      const puzzle = new Sudoku(sudokuRules({ size: 6, ...spec, cages }), new Uint8Array(36));
      return expectSound(puzzle, solve(puzzle, 5), random, ["rule-of-45"]);
    });
    expect(fired).toContain("rule-of-45");
  },
);

test("Str8ts steps keep every solution", { tags: "slow" }, () => {
  const steps = ["diabolical", "hypothesis:1"];
  const fired = new Set();
  const puzzles = solvableStr8ts({ minSize: 5, maxBlanks: 70 });
  fc.assert(
    fc.property(puzzles, fc.integer({ min: 1, max: 30 }), fc.nat(), (puzzle, count, seed) => {
      const random = new Random(seed);
      const solutions = random.shuffled(solve(puzzle, count)).slice(0, 3);
      for (const name of expectSound(puzzle, solutions, random, steps)) fired.add(name);
    }),
    { numRuns: 100 },
  );
  expect(fired).toEqual(techniquesOf("str8ts", steps));
});

test("a whole path keeps all the solutions that the oracle finds, and solves a unique Str8ts", () => {
  fc.assert(
    fc.property(solvableStr8ts({ maxSize: 6, maxBlanks: 10 }), (puzzle) => {
      const solutions = oracleSolutions(puzzle);
      const { cellNames } = gridOf(puzzle).layout;
      const used = ({ cell, digit }) => solutions.map((s) => s[cellNames.indexOf(cell)] === digit);
      const steps = [...solvingPath(puzzle, new Budget(), { steps: ["default:1"] })];
      const placements = steps.flatMap((step) => step.placements);
      expect(steps.flatMap((step) => step.eliminations).flatMap(used)).not.toContain(true);
      expect(placements.flatMap(used)).not.toContain(false);
      const blanks = range(puzzle.size ** 2).filter((c) => !puzzle.black[c] && !puzzle.givens[c]);
      expect(placements.length === blanks.length).toBe(solutions.length === 1);
    }),
    { numRuns: 60 },
  );
});

test("unique rectangles keep the one solution of a minimal puzzle", () => {
  const [rule] = chooseRules("sudoku", ["unique-rectangle"]).slice(-1);
  const specs = fc.constantFrom(
    { size: 9 },
    { size: 9, variant: "x" },
    { size: 6, variant: "latin" },
  );
  let fired = 0;
  fc.assert(
    fc.property(specs, fc.nat(), (spec, seed) => {
      const random = new Random(seed);
      const { puzzle, solutions } = blankSudoku(spec, 1, random);
      const [solution] = solutions;
      puzzle.givens.set(solution);
      for (const cell of random.shuffled(range(solution.length))) {
        puzzle.givens[cell] = 0;
        if (solve(puzzle, 2).length > 1) puzzle.givens[cell] = solution[cell];
      }
      const grid = gridOf(puzzle);
      for (const _ of settle(grid, chooseRules("sudoku", ["diabolical"]), new Budget())) {
        const inferences = [...rule.find(grid, { budget: new Budget() })];
        expect(inferences.filter((inference) => !holdsIn(solution, inference))).toEqual([]);
        fired += inferences.length;
      }
    }),
    { numRuns: 40 },
  );
  expect(fired).toBeGreaterThan(0);
});
