import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { packProblem } from "../../src/core/problem.js";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { ENGINES } from "../../src/engines/index.js";
import { count, solve } from "../../src/index.js";
import { estimateCount, roughLogTotal } from "../../src/search/estimate.js";
import { sampleRun } from "../../src/search/sample.js";
import { bundled, column, coverdance } from "../support/command.js";
import { constrainedSudoku } from "../support/constraints.js";
import { coverSolutions, oracleSolutions } from "../support/oracle.js";
import { str8tsOf, sudokuOf } from "../support/puzzles.js";
import { solvableStr8ts } from "../support/str8ts.js";
import {
  coverOf,
  DOMINO_TILINGS,
  dominoText,
  matrices,
  queens,
  smallCovers,
} from "../support/covers.js";
import { EMPTY, HARD1, HILLSIDE } from "../support/samples.js";

test.each([
  [EMPTY, 6_670_903_752_021_072_936_960n],
  [HARD1, 148_357_268n],
])(
  "the estimate of %s is within 10%%, and inside its interval",
  { tags: "slow" },
  (puzzle, truth) => {
    const { estimate, exact, verdict } = count(puzzle, { estimate: true, probes: 3000 });
    const [low, value, high] = [estimate.low, estimate.value, estimate.high].map(Number);
    expect(Math.abs(value / Number(truth) - 1)).toBeLessThan(0.1);
    expect(low < value && value < high && low < truth && truth < high).toBe(true);
    expect([verdict, exact, estimate.probes]).toEqual(["multiple", false, 3000]);
  },
);

test("a seed fixes the estimate", () => {
  const run = (seed) => count(EMPTY, { estimate: true, probes: 200, seed }).estimate.value;
  expect(run(1)).toBe(run(1));
  expect(run(1)).not.toBe(run(2));
});

test("a small count is exact, not estimated", () => {
  const result = count(HILLSIDE, { estimate: true });
  expect([result.count, result.exact, result.estimate]).toEqual([1905n, true, undefined]);
});

test("so is a large one that a counting engine gives quickly", () => {
  expect(count(HARD1, { estimate: true })).toEqual(count(HARD1));
  const board = count(dominoText(12, 12), { kind: "cover", estimate: true });
  expect([board.count, board.exact]).toEqual([DOMINO_TILINGS[12], true]);
});

test("one that would be slow is estimated", { tags: "slow" }, () => {
  const diagonal = Array.from({ length: 81 }, (_, cell) => (cell % 10 ? 0 : 1 + cell / 10));
  const { estimate, exact, reason } = count(diagonal, { estimate: true });
  expect([exact, reason]).toEqual([false, undefined]);
  expect(Math.abs(Number(estimate.value) / 51_407_354_003_904 - 1)).toBeLessThan(0.05);
});

const estimateOf = (puzzle, options) => estimateCount(puzzle, options, 0n, new Budget());
const holds = ({ low, high }, truth) => Number(low) <= truth && truth <= Number(high);

describe("a run that is wide enough to keep every node gives the oracle's count", () => {
  const wholeRun = (engine, puzzle) => {
    const tree = ENGINES[engine].tree(puzzle);
    const logCount = sampleRun(tree, Infinity, new Random(1), () => true);
    tree.close();
    return Math.round(Math.exp(logCount));
  };

  test.each([
    ["masks", constrainedSudoku(), oracleSolutions],
    ["dlx", constrainedSudoku(), oracleSolutions],
    ["str8ts", solvableStr8ts({ maxSize: 6, maxBlanks: 14 }), oracleSolutions],
    ["dlx", smallCovers({ colors: true, bounds: true }), ({ problem }) => coverSolutions(problem)],
  ])("in %s (%#)", (engine, puzzles, oracle) => {
    const property = (puzzle) => {
      expect(wholeRun(engine, puzzle)).toBe(oracle(puzzle).length);
    };
    fc.assert(fc.property(puzzles, property), { numRuns: 60 });
  });
});

test.each([
  ["8 queens", queens(8), 92],
  ["exact multiplicities", matrices(5, 2, 2), 2040],
  ["optional items", matrices(5, 0, 1), 1546],
  [
    "items with more options than are tried",
    coverOf(
      packProblem(
        3,
        3,
        range(150).map((o) => [o % 3]),
      ),
    ),
    125_000,
  ],
])("narrow runs have the count as their mean, for %s", (_, puzzle, truth) => {
  const tree = ENGINES.dlx.tree(puzzle);
  const runs = range(10_000).map((run) => sampleRun(tree, 2, new Random(1, run), () => true));
  const mean = runs.reduce((sum, log) => sum + Math.exp(log), 0) / runs.length;
  expect(Math.abs(mean / truth - 1)).toBeLessThan(0.1);
});

test("a count may pass the range of a double", () => {
  const puzzle = coverOf(
    packProblem(
      1100,
      1100,
      range(2200).map((option) => [option >> 1]),
    ),
  );
  const { low, high } = estimateOf(puzzle, { probes: 16 }).estimate;
  expect(BigInt(low) < 2n ** 1100n && 2n ** 1100n < BigInt(high)).toBe(true);
});

test("one rare path that holds nearly all the solutions is found", () => {
  // Each gate's second option covers the gates after it, and all the items that have a choice.
  const [gates, free] = [range(30), range(60).map((i) => 30 + i)];
  const options = [
    ...gates.flatMap((gate) => [[gate], [...gates.slice(gate), ...free]]),
    ...free.flatMap((item) => [[item], [item], [item]]),
  ];
  const { estimate } = estimateOf(coverOf(packProblem(90, 90, options)), { probes: 64 });
  expect(holds(estimate, 3 ** 60 + 30)).toBe(true);
});

test("runs that disagree widely give a lower bound and no figure", async () => {
  const args = ["count", "--estimate", "--probes", "16", "--kind", "str8ts"];
  const { stdout, status } = await coverdance(
    args,
    bundled("str8ts")[0].replace(/\d/g, ".").replace(/[a-i]/g, "#"),
  );
  expect([status, column(stdout)[0], column(stdout, 4)[0]]).toEqual([
    1,
    expect.stringMatching(/^\d+\+$/),
    expect.stringMatching(/^no estimate: its runs disagree widely/),
  ]);
});

test("text shows the interval, and reads back", async () => {
  const { stdout } = await coverdance(
    ["count", "--estimate", "--probes", "400", "--variant", "x"],
    EMPTY,
  );
  const [, low, high] = /\t95% interval (\d+) to (\d+)\n$/.exec(stdout);
  expect(holds({ low, high }, 55_613_393_399_531_520)).toBe(true);
  expect(column((await coverdance(["check"], stdout)).stdout)).toEqual(["multiple"]);
});

test("progress has a total within a few times the count", () => {
  const total = Math.exp(roughLogTotal(sudokuOf(EMPTY, { variant: "x" })));
  expect(Math.abs(Math.log(total / 55_613_393_399_531_520))).toBeLessThan(0.5);
});

test(
  "on drafts, nine intervals in ten hold the count, and none is far out",
  { tags: "slow", timeout: 120_000 },
  () => {
    const random = new Random(1);
    /** Takes givens out until there are some thousands of solutions. */
    const draftOf = (line, read, blank) => {
      const cells = Array.from(solve(line).solutions[0]);
      for (const cell of random.shuffled(range(81))) {
        cells[cell] = blank(cells[cell]);
        if (!count(cells.join(""), { limit: 5000 }).exact) break;
      }
      return [read(cells.join("")), Number(count(cells.join("")).count)];
    };
    const drafts = [
      ...range(30).map((i) => draftOf(bundled("sudoku")[i], sudokuOf, () => ".")),
      ...range(10).map((i) =>
        draftOf(bundled("str8ts")[i], str8tsOf, (cell) => (/\d/.test(cell) ? "." : "#")),
      ),
    ];
    const found = drafts.map(([puzzle, truth]) => [estimateOf(puzzle, {}).estimate, truth]);
    expect(
      found.filter(([estimate, truth]) => holds(estimate, truth)).length,
    ).toBeGreaterThanOrEqual(36);
    const errors = found.map(([{ value }, truth]) => Math.abs(Math.log(Number(value) / truth)));
    expect(Math.max(...errors)).toBeLessThan(Math.log(1.5));
  },
);
