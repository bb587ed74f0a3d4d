import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { optionCount } from "../../src/core/problem.js";
import { range } from "../../src/core/range.js";
import { batch, candidates, count, exactCover, UsageError } from "../../src/index.js";
import { optionCandidates } from "../../src/setting/candidates.js";
import { column, coverdance } from "../support/command.js";
import { constrainedSudoku } from "../support/constraints.js";
import { smallCovers } from "../support/covers.js";
import { coverSolutions, oracleSolutions } from "../support/oracle.js";
import { CLASHING, EASTER_MONSTER, EMPTY, HILLSIDE, queensText } from "../support/samples.js";
import { solvableStr8ts } from "../support/str8ts.js";

const VERDICTS = ["none", "unique", "multiple"];
const THERMO = { type: "thermo", cells: ["r1c1", "r1c2", "r1c3", "r1c4"] };
const DRAFT = { puzzle: EMPTY, constraints: [THERMO] };
const STR8TS = "#2.d.#....#.a..#";

function expectOracle(puzzle, options) {
  const solutions = oracleSolutions(puzzle);
  const cells = range(puzzle.givens.length).filter((cell) => !puzzle.isBlack(cell));
  const digitsAt = (cell) =>
    [...new Set(solutions.map((grid) => grid[cell]))].sort((a, b) => a - b);
  const { verdict, exact, candidates: found, unknown } = candidates(puzzle.fields(), options);
  expect({ verdict, exact, found, unknown }).toEqual({
    verdict: VERDICTS[Math.min(solutions.length, 2)],
    exact: true,
    found: Object.fromEntries(cells.map((cell) => [puzzle.cellName(cell), digitsAt(cell)])),
  });
}

describe("candidates are the oracle's", () => {
  test.each([{}, { engine: "dlx" }, { engine: "learn" }, { crossCheck: true }])(
    "for Sudoku with constraints, and %o",
    (options) => {
      const property = fc.property(constrainedSudoku(), (puzzle) => expectOracle(puzzle, options));
      fc.assert(property, { numRuns: 40 });
    },
  );

  test("for Str8ts", () => {
    const puzzles = solvableStr8ts({ maxSize: 5, maxBlanks: 16 }).filter(({ black }) =>
      black.includes(1),
    );
    fc.assert(fc.property(puzzles, (puzzle) => expectOracle(puzzle, {})));
  });

  test("for exact cover", () => {
    const property = fc.property(smallCovers({ colors: true, bounds: true }), (cover) => {
      const all = coverSolutions(cover.problem);
      const options = range(optionCount(cover.problem));
      const possible = options.filter((option) => all.some((own) => own.includes(option)));
      expect(optionCandidates(cover, {}, new Budget())).toMatchObject({
        possible,
        forced: possible.filter((option) => all.every((own) => own.includes(option))),
        unknown: [],
      });
    });
    fc.assert(property, { numRuns: 400 });
  });
});

test("they are the digits that counts by cell name", () => {
  const { byCell } = count(HILLSIDE, { byCell: true });
  const digits = Object.entries(byCell).map(([cell, own]) => [cell, Object.keys(own).map(Number)]);
  expect(candidates(HILLSIDE).candidates).toEqual(Object.fromEntries(digits));
});

test("a draft with more solutions than could be counted has them at once", () => {
  const { candidates: found, exact } = candidates(DRAFT, { maxNodes: 10_000 });
  expect([exact, found.r1c1, found.r1c4]).toEqual([true, [1, 2, 3, 4, 5, 6], [4, 5, 6, 7, 8, 9]]);
});

test("a budget leaves what is not settled unknown, and claims nothing false", () => {
  const whole = candidates(HILLSIDE).candidates;
  for (const maxNodes of [1, 30, 100]) {
    const { exact, reason, candidates: found, unknown } = candidates(HILLSIDE, { maxNodes });
    expect([exact, reason]).toEqual([false, expect.stringMatching(/^the budget of/)]);
    for (const [cell, digits] of Object.entries(whole)) {
      expect(digits).toEqual(expect.arrayContaining(found[cell]));
      expect([...found[cell], ...(unknown[cell] ?? [])]).toEqual(expect.arrayContaining(digits));
    }
  }
});

describe("exact cover", () => {
  test("obeys take and forbid", () => {
    const options = { kind: "cover", take: [1], forbid: [2] };
    const solution = [2, 10, 18, 19, 27, 35];
    expect(candidates(queensText(6), options)).toMatchObject({
      verdict: "unique",
      possible: solution,
      forced: solution,
    });
  });

  test("that a program built gives its options' data", async () => {
    const options = { ab: ["a", "b"], a: ["a"], b: ["b"], c: ["c"], bc: ["a", "b", "x"] };
    const problem = exactCover({
      primary: ["a", "b", "c"],
      secondary: ["x"],
      options: Object.entries(options).map(([data, items]) => ({ data, items })),
    });
    const expected = { possible: ["ab", "a", "b", "c", "bc"], forced: ["c"] };
    expect(candidates(problem)).toMatchObject(expected);
    expect(await batch("candidates", [problem])).toMatchObject([expected]);
  });
});

test("an engine that finds no solutions is refused", () => {
  expect(() => candidates(HILLSIDE, { engine: "bands" })).toThrow(UsageError);
});

describe("the command", () => {
  test("prints a grid of pencil marks", async () => {
    const { stdout } = await coverdance(["candidates", "..343412..434321"]);
    expect(stdout.split("\n").slice(0, 3)).toEqual([
      "multiple\t1\t..343412..434321\t-\t-",
      "  ┌────────┬────────┐",
      "  │ 12  12 │ 3   4  │",
    ]);
  });

  test.each(["text", "jsonl", "csv"])("writes %s that reads back", async (format) => {
    const input = [
      DRAFT,
      { puzzle: EASTER_MONSTER },
      { puzzle: CLASHING },
      { puzzle: STR8TS, kind: "str8ts" },
    ]
      .map((record) => JSON.stringify(record))
      .join("\n");
    for (const budget of [[], ["--max-nodes", "20"]]) {
      const { stdout } = await coverdance(["candidates", "--format", format, ...budget], input);
      expect(column((await coverdance(["check"], stdout)).stdout)).toEqual([
        "multiple",
        "unique",
        "none",
        "multiple",
      ]);
    }
  });
});
