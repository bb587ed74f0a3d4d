// The cages and constraints that check --minimal and --repair name, against the oracle.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { command } from "../../src/commands/check.js";
import { jobOf } from "../../src/commands/command.js";
import { Budget } from "../../src/core/budget.js";
import { check, generate } from "../../src/index.js";
import { csvHeader } from "../../src/run/render.js";
import { conflictOf } from "../../src/setting/rules.js";
import { constrainedSudoku } from "../support/constraints.js";
import { killerOf } from "../support/killers.js";
import { runAll, textSource } from "../support/runs.js";
import { cellsOf, oracleCount, puzzleOf, without } from "./support.js";

const CONFLICT = readFileSync(new URL("../fixtures/conflict.json", import.meta.url), "utf8");
const SPARE_CAGE = { puzzle: "......12.1.3.32.", cages: [{ sum: 3, cells: ["r2c3", "r2c4"] }] };

const namesOf = ({ cages = [], constraints = [] }) => [
  ...cages.map((_, i) => `cage ${i + 1}`),
  ...constraints.map((_, i) => `constraint ${i + 1}`),
];

function keeping(record, isKept) {
  const cages = record.cages?.filter((_, i) => isKept(`cage ${i + 1}`));
  const constraints = record.constraints?.filter((_, i) => isKept(`constraint ${i + 1}`));
  return puzzleOf({ ...record, cages, constraints });
}

/** A 4×4 with constraints, and some cages of a grid that may be another. */
const drafts = fc
  .tuple(constrainedSudoku({ sizes: [4] }), fc.nat(1000), fc.nat(6))
  .map(([puzzle, seed, count]) => ({
    ...puzzle.fields(),
    cages: killerOf(4, 3, seed).record.cages.slice(0, count),
  }));

async function printed(record, options, format) {
  const spec = { command: "check", options, output: { format } };
  return (await runAll(spec, textSource(JSON.stringify(record)))).text;
}

test("names exactly the spare rules", () => {
  const property = fc.property(drafts, (draft) => {
    const { verdict, repaired = draft.puzzle } = check(draft, { repair: true });
    fc.pre(verdict !== "none");
    const record = { ...draft, puzzle: repaired };
    const isSpare = (name) => oracleCount(keeping(record, (other) => other !== name)) === 1;
    expect(check(record, { minimal: true }).spareRules).toEqual(namesOf(record).filter(isSpare));
  });
  fc.assert(property, { numRuns: 15 });
});

test("a conflict needs each of its givens and rules", () => {
  const property = fc.property(drafts, (draft) => {
    const { verdict, conflict, conflictRules } = check(draft, { repair: true });
    fc.pre(verdict === "none");
    const whole = puzzleOf(draft);
    const isNamed = (cell) => conflict.some((name) => name.startsWith(whole.cellName(cell)));
    const unnamed = cellsOf(whole).filter((cell) => !isNamed(cell));
    const countWithout = (cells, rule?) => {
      const ruled = keeping(draft, (name) => name !== rule && conflictRules.includes(name));
      return oracleCount(without(ruled, [...unnamed, ...cells]));
    };
    expect(countWithout([])).toBe(0);
    for (const rule of conflictRules) expect(countWithout([], rule)).toBeGreaterThan(0);
    for (const cell of cellsOf(whole).filter(isNamed)) {
      expect(countWithout([cell])).toBeGreaterThan(0);
      expect(oracleCount(without(whole, [...unnamed, cell]))).toBeGreaterThan(0);
    }
  });
  fc.assert(property, { numRuns: 20 });
});

test("rules may conflict with no givens", async () => {
  const rules = ["cage 1", "constraint 2"];
  expect(conflictOf(puzzleOf(CONFLICT), new Budget())).toEqual({ cells: [], rules });
  expect(await printed(JSON.parse(CONFLICT), { repair: true }, "text")).toContain(
    `conflicting rules: ${rules.join(", ")}; there is no solution even with no givens\n`,
  );
});

test("a spare rule leaves a puzzle minimal, and older columns in their places", async () => {
  const options = { minimal: true };
  expect(await printed(SPARE_CAGE, options, "text")).toMatch(/\tspare rules: cage 1; spare: r2c3/);
  expect(await printed(SPARE_CAGE, options, "csv")).toMatch(/,"\[""cage 1""\]"\n$/);
  const { record } = killerOf(4, 1, 1);
  expect(check(record, options)).toMatchObject({ minimal: true, spareRules: namesOf(record) });
});

test("a puzzle with no rules has no fields for them", () => {
  expect(check(SPARE_CAGE.puzzle, { minimal: true })).not.toHaveProperty("spareRules");
  expect(check("11..............", { repair: true })).not.toHaveProperty("conflictRules");
});

test("the givens' advice stands if the budget for the rules runs out", () => {
  const record = generate({ size: 6, variant: "killer", seed: 1 });
  const result = check(record, {
    minimal: true,
    maxNodes: check(record, { stats: true }).nodes + 1,
  });
  expect(result).toMatchObject({
    minimal: true,
    reason: expect.stringContaining("rules were not"),
  });
  expect(result).not.toHaveProperty("spareRules");
  expect(command.fails(result)).toBe(false);
});

test.each(["jsonl", "csv"])("the lists of rules read back from %s as no rule", async (format) => {
  const options = { minimal: true, repair: true };
  for (const record of [SPARE_CAGE, JSON.parse(CONFLICT)]) {
    const spec = { command: "check", options, output: { format } };
    const header = format === "csv" ? csvHeader(jobOf(command, options, spec.output)) : "";
    const again = await runAll(spec, textSource(header + (await printed(record, options, format))));
    expect(again.text).not.toContain("is not read");
    expect(again.text).toContain("cage 1");
  }
});
