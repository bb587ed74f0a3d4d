import { Budget } from "../../src/core/budget.js";
import { describe, expect, test, vi } from "vitest";
import { ENGINES } from "../../src/engines/index.js";
import { batch, check, count, rate, solutions, solve, UsageError } from "../../src/index.js";
import { inquire } from "../../src/search/inquiry.js";
import { drain } from "../../src/search/walk.js";
import { bundled } from "../support/command.js";
import { DOMINO_TILINGS, dominoes, dominoText } from "../support/covers.js";
import { SPARSE } from "../support/long-runs.js";
import { sudokuOf } from "../support/puzzles.js";
import { EASTER_MONSTER, EMPTY, HARD1, HILLSIDE, queensText } from "../support/samples.js";

const COVER = { kind: "cover" } as const;
const MUTILATED = dominoText(12, 12, [0, 143]);
const ODD_CORNER = { type: "digits", cells: ["r1c1"], digits: [1, 3, 5] };
const STR8TS = bundled("str8ts")[0];

describe("auto", () => {
  test.each([
    ["lanes", EASTER_MONSTER, {}, 1n],
    ["bands", HARD1, {}, 148_357_268n],
    ["lanes", HARD1, { limit: 3000 }, 3000n],
    ["dlx", HARD1, { limit: 60_000 }, 60_000n],
    ["bands", EMPTY, { limit: 10 ** 15 }, 10n ** 15n],
    ["str8ts", STR8TS, {}, 1n],
    ["dlx", ".".repeat(16), {}, 288n],
    ["dlx", ".".repeat(36), {}, 28_200_960n],
    ["sweep", { puzzle: ".".repeat(36), constraints: [ODD_CORNER] }, {}, 14_100_480n],
    [
      "masks",
      { puzzle: ".".repeat(16), constraints: [{ ...ODD_CORNER, digits: [1, 3] }] },
      {},
      144n,
    ],
    ["dlx", ".".repeat(36), { variant: "non-consecutive" }, 48n],
    ["bitset", queensText(13), COVER, 73_712n],
    ["sweep", dominoText(12, 12), COVER, DOMINO_TILINGS[12]],
    ["sweep", MUTILATED, COVER, 0n],
  ])("answers with %s (%#)", (engine, puzzle, options, total) => {
    expect(count(puzzle, { ...options, stats: true })).toMatchObject({ engine, count: total });
    expect(count(puzzle, options)).toMatchObject({ count: total, exact: !("limit" in options) });
  });

  test("ends a hopeless search by counting", () => {
    const none = { verdict: "none", count: 0n, exact: true };
    expect(check(MUTILATED, COVER)).toMatchObject(none);
    expect(solve(MUTILATED, COVER)).toMatchObject(none);
    expect(solve(MUTILATED, { ...COVER, all: true })).toMatchObject(none);
    expect([...solutions(MUTILATED, COVER)]).toEqual([]);
    expect(rate(MUTILATED, COVER).verdict).toBe("none");
  });

  test("shows the solutions that lie before or beyond a hopeless part", () => {
    // The item `way` is met first. One of its options leaves the mutilated board.
    const board = (side) => {
      const [items, ...options] = dominoText(side, side, [0, side * side - 1]).split("\n");
      return (...ways) =>
        [`way ${items}`, ...ways.map((w) => (w ? `way ${items}` : "way")), ...options].join("\n");
    };
    const first = check(board(12)(true, false), { ...COVER, stats: true });
    expect(first).toMatchObject({ verdict: "unique", solutions: [[1]], engine: "sweep" });
    const last = check(board(8)(false, true, true), COVER);
    expect(last).toMatchObject({ verdict: "multiple", solutions: [[2], [3]] });
  });

  test(
    "walks on when the sweep runs out of memory, and does not try it again",
    { tags: "slow" },
    () => {
      const opened = vi.spyOn(ENGINES.sweep, "open");
      const puzzle = sudokuOf(".".repeat(81), { variant: "x" });
      const slice = { deadline: 0, patienceMs: Infinity };
      let search;
      do ({ search } = drain(inquire(puzzle, { shown: 0 }, new Budget({}, slice), search)));
      while (opened.mock.calls.length === 0 || search.stage === "relief");
      opened.mockRestore();
      expect(search.pass).toMatchObject({ engine: "dlx", allowance: undefined, stop: undefined });
      expect(Number(search.pass.count)).toBeGreaterThan(100);
    },
  );
});

describe("a count that is cut short is a lower bound", () => {
  test.each([
    [HARD1, { engine: "bands", maxNodes: 10_000 }, 1n, 148_357_267n],
    [HARD1, { maxNodes: 10_000 }, 1_000_000n, 148_357_267n],
    [dominoText(12, 12), { ...COVER, engine: "sweep", maxNodes: 10_000 }, 0n, 0n],
  ] as const)("(%#)", (puzzle, options, least, most) => {
    const result = count(puzzle, options);
    expect(result).toMatchObject({ exact: false, reason: "the budget of 10000 nodes ran out" });
    expect(result.count).toBeGreaterThanOrEqual(least);
    expect(result.count).toBeLessThanOrEqual(most);
    expect(count(puzzle, options)).toEqual(result);
  });

  test("that keeps what the walk had found", () => {
    const opened = vi.spyOn(ENGINES.sweep, "open");
    const budget = Object.assign(new Budget(), {
      overAt: () => (opened.mock.calls.length > 0 ? "it is late" : undefined),
    });
    const { finding } = drain(inquire(dominoes(22, 60), { shown: 0 }, budget));
    opened.mockRestore();
    expect(finding).toMatchObject({ engine: "sweep", exact: false, cutShort: "it is late" });
    expect(finding.count).toBeGreaterThan(1n);
  });
});

describe("a named engine", () => {
  test.each(["dlx", "bitset", "lanes", "bands", "sweep"] as const)("%s answers", (engine) => {
    expect(count(HILLSIDE, { engine, stats: true })).toMatchObject({ count: 1905n, engine });
    expect(count(HILLSIDE, { engine, limit: 7 })).toMatchObject({ count: 7n, exact: false });
    expect(check(HILLSIDE, { engine })).toMatchObject({ verdict: "multiple", count: 2n });
  });

  test.each([
    ["lanes", ".".repeat(16), {}, /only classic 9×9/],
    ["str8ts", HILLSIDE, {}, /only Str8ts/],
    ["bands", HILLSIDE, { variant: "x" }, /only classic 9×9/],
    ["bands", "12345678.".repeat(81), {}, /without pencil marks/],
    ["bitset", "2|a\na\na\n", COVER, /no multiplicities/],
  ] as const)("%s says why it does not fit (%#)", (engine, puzzle, options, why) => {
    expect(() => count(puzzle, { ...options, engine })).toThrow(UsageError);
    expect(() => count(puzzle, { ...options, engine })).toThrow(why);
  });

  test.each(["bands", "sweep"] as const)("%s finds no solution to show", (engine) => {
    expect(() => solve(HILLSIDE, { engine })).toThrow(/without finding any/);
    expect(() => solutions(HILLSIDE, { engine })).toThrow(/without finding any/);
    expect(() => count(HILLSIDE, { engine, byCell: true, limit: 9 })).toThrow(/takes no limit/);
  });
});

describe("stats", () => {
  test("are the same alone and among other puzzles", async () => {
    const puzzles = [...bundled("sudoku").slice(0, 40), HILLSIDE, SPARSE.puzzle, EASTER_MONSTER];
    for (const [name, alone] of Object.entries({ check, count, solve })) {
      const together = await batch(name, puzzles.join("\n"), { stats: true });
      expect(together).toMatchObject(puzzles.map((puzzle) => alone(puzzle, { stats: true })));
      expect(together.at(-1).nodes).toBeGreaterThan(10);
    }
  });

  test("are left out unless they are asked for", () => {
    expect(Object.keys(count(HARD1))).toEqual(["kind", "puzzle", "verdict", "count", "exact"]);
  });
});
