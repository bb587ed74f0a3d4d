// Counts by cell that come from a counting engine. givens.test.ts holds the listing to the oracle.
import { expect, test } from "vitest";
import { count } from "../../src/index.js";
import { column, coverdance } from "../support/command.js";
import { SPARSE } from "../support/long-runs.js";
import { runAll, textSource, unrulyExecutor } from "../support/runs.js";
import { CLASHING, EASTER_MONSTER, EMPTY, HARD1, HILLSIDE } from "../support/samples.js";

const CAGE = { sum: 4, cells: ["r1c1", "r1c2"] };
const sum = (counts) => Object.values<number>(counts).reduce((a, b) => a + b, 0);

test.each([
  ["bands", HILLSIDE],
  ["bands", HILLSIDE.replace(/[12]/g, ".")],
  ["bands", EASTER_MONSTER],
  ["bands", CLASHING],
  ["sweep", "1..............."],
  ["sweep", { puzzle: "................", cages: [CAGE] }],
  ["sweep", "12..".padEnd(64, "1234")],
  ["sweep", "#...b....3......"],
] as const)("%s gives what a listing does (%#)", (engine, puzzle) => {
  const listed = count(puzzle, { byCell: true, engine: "dlx" });
  expect(listed.exact).toBe(true);
  expect(count(puzzle, { byCell: true, engine })).toEqual(listed);
});

test("auto changes over, and each figure is the count with that digit given", () => {
  const { byCell, engine } = count(HARD1, { byCell: true, stats: true });
  expect(engine).toBe("bands");
  expect(new Set(Object.values(byCell).map(sum))).toEqual(new Set([148_357_268]));
  for (const [digit, figure] of Object.entries(byCell.r9c9)) {
    expect(count(HARD1.slice(0, 80) + digit).count).toBe(BigInt(figure));
  }
});

test("a recount that is cut short has only lower bounds", () => {
  const whole = count(HARD1, { byCell: true }).byCell;
  const part = count(HARD1, { byCell: true, engine: "bands", maxNodes: 500_000 });
  expect(part).toMatchObject({ exact: false, reason: "the budget of 500000 nodes ran out" });
  expect(part.byCell.r1c1).toEqual(whole.r1c1);
  expect(sum(part.byCell.r9c9)).toBe(0);
  expect(whole).toMatchObject(part.byCell);
});

test("threads and pauses change nothing", async () => {
  const spec = { command: "count", options: { byCell: true }, output: { format: "text" } };
  const text = `${SPARSE.puzzle}\n${HARD1.slice(0, 80)}2\n`;
  const executor = unrulyExecutor(3, 0);
  expect(await runAll(spec, textSource(text), executor)).toEqual(
    await runAll(spec, textSource(text)),
  );
  expect(executor.tasks.some(({ progress }) => progress?.recount)).toBe(true);
});

test("figures past 2^53 are exact in every format", async () => {
  const ninth = "741211528002341437440";
  const { byCell, byCellExact } = count(EMPTY, { byCell: true });
  expect([byCell.r5c5[5], byCellExact.r5c5[5]]).toEqual([Number(ninth), ninth]);
  const run = async (format) =>
    (await coverdance(["count", "--by-cell", "--format", format], EMPTY)).stdout;
  expect(column(await run("text"))[1]).toContain(`r1c1  1:${ninth} 2:${ninth}`);
  expect(await run("csv")).toContain(`{""r1c1"":{""1"":${ninth},`);
});
