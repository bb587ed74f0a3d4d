import { describe, expect, expectTypeOf, test } from "vitest";
import { check, count, PuzzleError, solutions, solve, UsageError } from "../../src/index.js";
import { bundled } from "../support/command.js";
import { ENDLESS } from "../support/long-runs.js";
import {
  CLASHING,
  EASTER_MONSTER,
  EMPTY,
  EMPTY_4X4,
  HILLSIDE,
  IMPOSSIBLE,
} from "../support/samples.js";

const SOLUTION =
  "174385962293467158586192734451923876928674315367851249719548623635219487842736591";

describe.each(["auto", "dlx", "bitset"] as const)("on the engine %s", (engine) => {
  test("check gives each verdict", () => {
    expect(check(EASTER_MONSTER, { engine })).toEqual({
      kind: "sudoku",
      puzzle: EASTER_MONSTER,
      verdict: "unique",
      count: 1n,
      exact: true,
      solutions: [SOLUTION],
    });
    expect(check(IMPOSSIBLE, { engine })).toMatchObject({
      verdict: "none",
      count: 0n,
      exact: true,
    });
    expect(check(CLASHING, { engine }).reason).toBe("r1c1 and r1c2 both hold 1 in row 1");
    expect(check(EASTER_MONSTER, { engine, maxNodes: 3 })).toMatchObject({
      verdict: "undecided",
      exact: false,
      reason: "the budget of 3 nodes ran out",
    });
  });

  test("an ambiguous puzzle shows where two solutions differ", () => {
    const result = check("12343412214.4321".replace(/[12]/g, "."), { engine });
    expect(result).toMatchObject({ verdict: "multiple", count: 2n, exact: false });
    const [first, second] = result.solutions;
    const cells = [...Array(16).keys()].filter((cell) => first[cell] !== second[cell]);
    expect(result.differs).toEqual(cells.map((cell) => `r${(cell >> 2) + 1}c${(cell % 4) + 1}`));
    expect(cells.length).toBeGreaterThanOrEqual(4);
  });

  test("count gives known counts", () => {
    const counts = [EMPTY_4X4, HILLSIDE, "a##a#..##..#####"].map((p) => count(p, { engine }).count);
    expect(counts).toEqual([288n, 1905n, 0n]);
  });

  test("a count at its limit or out of time is a lower bound", () => {
    expect(count(HILLSIDE, { engine, limit: 1905 })).toMatchObject({ count: 1905n, exact: false });
    expect(count(HILLSIDE, { engine, limit: 1906 })).toMatchObject({ count: 1905n, exact: true });
    expect(count(ENDLESS, { engine, timeoutMs: 20 })).toMatchObject({
      exact: false,
      reason: "the budget of 0.02 s ran out",
    });
  });

  test("solve stops after one solution, with no verdict", () => {
    expect(solve(EASTER_MONSTER, { engine })).toEqual({
      kind: "sudoku",
      puzzle: EASTER_MONSTER,
      count: 1n,
      exact: false,
      solutions: [SOLUTION],
    });
  });

  test("iterators are lazy, and several may be open at once", () => {
    const [a, b] = [solutions(EMPTY, { engine }), solutions(EMPTY_4X4, { engine })];
    const seen = new Set();
    for (const small of b) seen.add(small).add(a.next().value);
    expect(seen.size).toBe(2 * 288);
    expect([...solutions(HILLSIDE, { engine })]).toEqual(
      solve(HILLSIDE, { engine, all: true }).solutions,
    );
  });
});

test("the bundled lists have the counts that they state", () => {
  const lists = ["named", "sudoku", "str8ts"].flatMap(bundled);
  expect(lists.filter((puzzle) => check(puzzle).verdict !== "unique")).toEqual([]);
  expect(bundled("named-not-unique").map((puzzle) => count(puzzle, { limit: 2000 }).count)).toEqual(
    [0n, 2000n, 1905n],
  );
});

test("a record survives JSON, and reads back as its puzzle", () => {
  const result = count(EMPTY_4X4, { variant: "x" });
  expect(JSON.stringify(result)).toBe(
    `{"kind":"sudoku","puzzle":"${EMPTY_4X4}","variant":"x","verdict":"multiple","count":"48","exact":true}`,
  );
  expect(count(result).count).toBe(48n);
});

test("bad puzzle text is a record, except in an iterator", () => {
  expect(check(EMPTY.slice(1))).toMatchObject({
    verdict: "invalid",
    reason: expect.stringContaining("80 cells"),
  });
  expect(check(undefined).verdict).toBe("invalid");
  expect(() => solutions("nonsense")).toThrow(PuzzleError);
});

test("an iterator that runs out of budget does not end in silence", () => {
  expect(() => [...solutions(EMPTY, { maxNodes: 100 })]).toThrow(/the list is incomplete/);
});

test.each([
  { engine: "fast" },
  { limit: 0 },
  { limit: 1.5 },
  { timeout: 5 },
  { timeoutMs: -1 },
  { kind: "chess" },
  { maxNodes: "9" },
  null,
])("the bad options %j throw", (options) =>
  expect(() => count(EASTER_MONSTER, options)).toThrow(UsageError),
);

test("solutions are typed as grids, or as option numbers for the kind cover", () => {
  const [grid] = solutions(EASTER_MONSTER);
  const [options] = solve("a b\na\nb", { kind: "cover" }).solutions;
  expectTypeOf(grid).toEqualTypeOf<string>();
  expectTypeOf(options).toEqualTypeOf<number[]>();
  expect([grid, options]).toEqual([SOLUTION, [1, 2]]);
});
