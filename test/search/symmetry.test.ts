import fc from "fast-check";
import { expect, test } from "vitest";
import { count } from "../../src/index.js";
import { oracleSolutions } from "../support/oracle.js";
import { sudokuOf } from "../support/puzzles.js";
import { runAll, textSource, unrulyExecutor } from "../support/runs.js";

const EQUAL = { type: "equal", cells: ["r1c1", "r3c4"] };
const THERMO = { type: "thermo", cells: ["r1c1", "r3c4"] };
const RULES = [
  {},
  { variant: "x" },
  { variant: "latin" },
  { variant: "anti-knight" },
  { constraints: [EQUAL] },
  { constraints: [THERMO] },
  { cages: [{ cells: ["r1c1", "r2c3"] }] },
];

test("a count with digits that are given nowhere is the oracle's", () => {
  const givens = fc.array(fc.tuple(fc.nat(15), fc.constantFrom("1", "3")), { maxLength: 4 });
  const property = fc.property(givens, fc.constantFrom(...RULES), (placed, rules) => {
    const cells = Array(16).fill(".");
    for (const [cell, digit] of placed) cells[cell] = digit;
    const puzzle = sudokuOf(cells.join(""), rules);
    const expected = BigInt(puzzle.clash() ? 0 : oracleSolutions(puzzle).length);
    for (const engine of ["dlx", "bitset", "masks"])
      expect(count(puzzle.fields(), { engine, crossCheck: true }).count, engine).toBe(expected);
  });
  fc.assert(property);
});

test("it walks one order of them", () => {
  const options = { engine: "dlx", maxNodes: 2_000_000 };
  expect(count(".".repeat(36), options)).toMatchObject({ count: 28_200_960n, exact: true });
});

test("a limit is met exactly, and a budget leaves a true lower bound", () => {
  const empty = ".".repeat(36);
  expect(count(empty, { engine: "dlx", limit: 100_001 })).toMatchObject({
    count: 100_001n,
    exact: false,
  });
  const cut = count(empty, { engine: "dlx", maxNodes: 1000 }).count;
  expect([cut > 0n, cut < 28_200_960n, cut % 720n]).toEqual([true, true, 0n]);
});

test("the shares of a count keep its multiple", async () => {
  const spec = { command: "count", options: { engine: "masks" }, output: { format: "text" } };
  const line = "12".padEnd(36, ".");
  const calm = await runAll(spec, textSource(line));
  expect(JSON.stringify(calm)).toContain("940032");
  expect(await runAll(spec, textSource(line), unrulyExecutor(3, 0))).toEqual(calm);
});
