import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { coverFormula } from "../../src/engines/learn/cover.js";
import { learn } from "../../src/engines/learn/index.js";
import { Solver } from "../../src/engines/learn/solver.js";
import { count, exactCover, UsageError } from "../../src/index.js";
import { impliedSums } from "../../src/families/sudoku/implied-sums.js";
import { Sudoku } from "../../src/families/sudoku/sudoku.js";
import { smallSudoku } from "../proof/support.js";
import { bundled } from "../support/command.js";
import {
  digitSquares,
  dominoes,
  langford,
  matrices,
  queens,
  smallCovers,
} from "../support/covers.js";
import { killerOf } from "../support/killers.js";
import { oracleSolutions } from "../support/oracle.js";
import { str8tsOf, sudokuOf } from "../support/puzzles.js";

function learnAll(puzzle, { isPlain = false, pace = Infinity, ...question } = {}) {
  const learner = learn.open(puzzle, question, isPlain);
  const found = [];
  let nodes = 0;
  for (let done = false; !done;) {
    const outcome = learner.advance(pace);
    nodes += outcome.nodes;
    if (outcome.found) found.push(learner.solution());
    done = outcome.done;
  }
  learner.close();
  return { found, nodes };
}

const sorted = (solutions) => solutions.map(String).sort();
const seeds = fc.option(fc.nat(), { nil: undefined });

function expectOracle(puzzle, seed?) {
  const expected = sorted(oracleSolutions(puzzle));
  expect(sorted(learnAll(puzzle, { seed }).found)).toEqual(expected);
  expect(sorted(learnAll(puzzle, { seed, isPlain: true }).found)).toEqual(expected);
}

describe("finds each of the oracle's solutions once", () => {
  test.each([{}, { colors: true }, { colors: true, bounds: true }])(
    "of exact cover, %j",
    (kind) => {
      fc.assert(fc.property(smallCovers(kind), seeds, expectOracle), { numRuns: 300 });
    },
  );

  test.each([
    [2, 2],
    [0, 3],
    [3, 4],
  ])("of matrices with %i to %i ones in each line", (least, most) => {
    const cover = matrices(least > 0 ? 4 : 3, least, most);
    expectOracle(cover);
  });

  test("of Sudoku under each kind of rule, with unused digits and pencil marks", () => {
    fc.assert(fc.property(smallSudoku(), seeds, expectOracle), { numRuns: 200 });
    for (const line of ["................", "1...............", "......3....1...."]) {
      expectOracle(sudokuOf(line));
    }
    const { rules, givens } = sudokuOf(".".repeat(16));
    const marks = new Uint32Array(16).fill(0b1111).with(0, 0b0011).with(6, 0b1100);
    expectOracle(new Sudoku(rules, givens, marks));
  });

  test("of killers whose cages may be wrong, missing or overlapping", () => {
    const killers = fc.tuple(fc.nat(), fc.constantFrom({}, { variant: "x" }, { variant: "latin" }));
    const property = fc.property(killers, ([seed, spec]) => {
      const random = new Random(seed);
      const { record } = killerOf(4, 2 + random.below(2), seed, spec);
      const extra = killerOf(4, 3, seed, spec).record.cages.slice(0, random.below(3));
      const cages = [...record.cages.slice(random.below(3)), ...extra];
      const wrong = cages.find(({ sum, cells }) => cells.length === 2 && sum < 7);
      if (wrong && random.below(4) === 0) wrong.sum++;
      expectOracle(sudokuOf(record.puzzle, { ...spec, cages }));
    });
    fc.assert(property, { numRuns: 60 });
  });

  test("of a Str8ts", () => expectOracle(str8tsOf("#..#.........#..")));
});

describe("agrees with known counts, which take many conflicts", () => {
  test.each([
    [queens(9), 352],
    [langford(8), 300],
    [langford(9), 0],
    [dominoes(6, 6), 6728],
    [dominoes(8, 8, [0, 63]), 0],
    [digitSquares(4, 4, (word) => new Set(word).size === 4), 576],
  ])("%#", (puzzle, total) => {
    const { found } = learnAll(puzzle);
    expect([found.length, new Set(sorted(found)).size]).toEqual([total, total]);
    expect(found.every((solution) => puzzle.accepts(solution))).toBe(true);
  });

  test.each(range(12))("and with Dancing Links on 6×6 killer %i", (seed) => {
    const { record } = killerOf(6, 4, seed);
    const options = { limit: 5000 };
    expect(count(record, { ...options, engine: "learn" }).count).toBe(
      count(record, { ...options, engine: "dlx" }).count,
    );
  });
});

test("every implied sum holds in the solution", () => {
  const cases = [
    [9, 5],
    [9, 3, { variant: "windoku" }],
    [16, 4],
  ] as const;
  for (const [size, most, spec] of cases) {
    const { record, solution } = killerOf(size, most, size + most, spec);
    const sums = impliedSums(sudokuOf(record.puzzle, { ...spec, cages: record.cages }).rules);
    const total = (cells) => cells.reduce((sum, cell) => sum + parseInt(solution[cell], 36), 0);
    expect(sums.length).toBeGreaterThan(size);
    expect(sums.map(({ added, subtracted }) => total(added) - total(subtracted))).toEqual(
      sums.map(({ sum }) => sum + 0),
    );
  }
});

test("cages that do not add up to the grid's total are refuted with no search", () => {
  const { record } = killerOf(9, 5, 1);
  record.cages.find(({ sum, cells }) => cells.length > 3 && sum < 25).sum++;
  const puzzle = sudokuOf(record.puzzle, { cages: record.cages });
  expect(learnAll(puzzle)).toEqual({ found: [], nodes: 0 });
});

test("its course depends neither on its pace nor on what it solved before", () => {
  const first = learnAll(langford(7));
  learnAll(sudokuOf(bundled("named")[0]));
  expect(learnAll(langford(7), { pace: 1 })).toEqual(first);
});

test("it deletes lemmas as it goes", () => {
  let [learnt, held, mostHeld] = [0, 0, 0];
  const solver = new Solver(coverFormula(dominoes(16, 16, [0, 255]).encode()), {
    onStep({ length }, isDeletion) {
      learnt += isDeletion ? 0 : length;
      held += isDeletion ? -length : length;
      mostHeld = Math.max(mostHeld, held);
    },
  });
  while (learnt < 1_000_000) expect(solver.advance(Infinity).done).toBe(false);
  solver.close();
  expect(mostHeld).toBeLessThan(learnt / 3);
});

test("it refuses counters that are too large, and stops at its limit of solutions", () => {
  const options = range(2000).map(() => ["a"]);
  const half = exactCover({ primary: [{ name: "a", min: 1000 }], options });
  expect(() => count(half, { engine: "learn" })).toThrow(UsageError);
  expect(count(".".repeat(81), { engine: "learn" })).toMatchObject({
    count: 10_000n,
    exact: false,
    reason: "the learn engine finds at most 10,000 solutions",
  });
});
