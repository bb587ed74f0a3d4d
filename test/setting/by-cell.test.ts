// Counts by cell that come from a counting engine. givens.test.ts holds the listing to the oracle.
import { expect, test } from "vitest";
import { count } from "../../src/index.js";
import { column } from "../support/command.js";
import { runAll, textSource, unrulyExecutor } from "../support/runs.js";
import { CLASHING, EASTER_MONSTER, EMPTY, HARD1, HILLSIDE } from "../support/samples.js";

const TWO_DIGITS_UNUSED = `5.64.7983${HILLSIDE.slice(9).replace(/[12]/g, ".")}`;
const CAGE = { sum: 4, cells: ["r1c1", "r1c2"] };
const sum = (counts) => Object.values<bigint>(counts).reduce((a, b) => a + b, 0n);

test.each([
  ["bands", HILLSIDE],
  ["bands", TWO_DIGITS_UNUSED],
  ["bands", EASTER_MONSTER],
  ["bands", CLASHING],
  ["sweep", "1..............."],
  ["sweep", { puzzle: "................", cages: [CAGE] }],
  ["sweep", "12..".padEnd(64, "1234")],
  ["sweep", "#...b....3......"],
  ["sweep", "#..............#"],
] as const)("%s gives what a listing does (%#)", (engine, puzzle) => {
  const listed = count(puzzle, { byCell: true, engine: "dlx" });
  expect(listed.exact).toBe(true);
  expect(count(puzzle, { byCell: true, engine })).toEqual(listed);
});

const WHOLE = count(HARD1, { byCell: true, stats: true });

test("auto changes over, and each figure is the count with that digit given", () => {
  const { byCell, engine } = WHOLE;
  expect(engine).toBe("bands");
  expect(new Set(Object.values(byCell).map(sum))).toEqual(new Set([148_357_268n]));
  for (const [digit, figure] of Object.entries(byCell.r9c9)) {
    expect(count(HARD1.slice(0, 80) + digit).count).toBe(figure);
  }
});

test("cells and digits that a symmetry exchanges are counted once", () => {
  const grid = "1".padEnd(81, ".");
  const { nodes } = count(grid, { engine: "bands", stats: true });
  const {
    byCell,
    count: total,
    ...own
  } = count(grid, { byCell: true, engine: "bands", stats: true });
  expect(own.nodes).toBeLessThan(10 * nodes);
  // Eight digits are alike in r1c9, and so are the 1's six places in box 3, and its nine in box 8.
  expect([byCell.r1c9["5"], byCell.r2c9["1"], byCell.r8c5["1"]]).toEqual([
    total / 8n,
    total / 6n,
    total / 9n,
  ]);
});

test("a recount that is cut short has only lower bounds", () => {
  const whole = WHOLE.byCell;
  const part = count(HARD1, { byCell: true, engine: "bands", maxNodes: 500_000 });
  expect(part).toMatchObject({ exact: false, reason: "the budget of 500000 nodes ran out" });
  expect(part.byCell.r1c1).toEqual(whole.r1c1);
  expect(sum(part.byCell.r9c9)).toBe(0n);
  expect(whole).toMatchObject(part.byCell);
});

test("threads and pauses change nothing", async () => {
  const spec = { command: "count", options: { byCell: true }, output: { format: "text" } };
  const text = `${TWO_DIGITS_UNUSED}\n${HARD1.slice(0, 80)}2\n`;
  const executor = unrulyExecutor(3, 0);
  expect(await runAll(spec, textSource(text), executor)).toEqual(
    await runAll(spec, textSource(text)),
  );
  const pauses = executor.tasks.flatMap(({ progress }) => progress ?? []);
  expect(new Set(pauses.map(({ round }) => Boolean(round)))).toEqual(new Set([false, true]));
});

test("figures past 2^53 are exact in every format", async () => {
  const ninth = "741211528002341437440";
  const result = count(EMPTY, { byCell: true });
  expect(result.byCell.r5c5[5]).toBe(BigInt(ninth));
  expect(JSON.parse(JSON.stringify(result)).byCell.r5c5[5]).toBe(ninth);
  const run = async (format) => {
    const spec = { command: "count", options: { byCell: true }, output: { format } };
    return (await runAll(spec, textSource(EMPTY))).text;
  };
  expect(column(await run("text"))[1]).toContain(`r1c1  1:${ninth} 2:${ninth}`);
  expect(await run("csv")).toContain(`{""r1c1"":{""1"":""${ninth}"",`);
  expect(JSON.parse(await run("jsonl")).byCell.r1c1[1]).toBe(ninth);
});
