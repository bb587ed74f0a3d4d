// How `auto` hands a stalled search to the learning engine.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Budget, SliceOver } from "../../src/core/budget.js";
import { masks } from "../../src/engines/masks/index.js";
import { check, count, minimize, solutions, solve } from "../../src/index.js";
import { inquire } from "../../src/search/inquiry.js";
import { drain } from "../../src/search/walk.js";
import { column, coverdance, scratch, start } from "../support/command.js";
import { pigeonText } from "../support/covers.js";
import { killerOf } from "../support/killers.js";
import { savedProgress, until } from "../support/long-runs.js";
import { sudokuOf } from "../support/puzzles.js";
import { runAll, textSource, unrulyExecutor } from "../support/runs.js";
import { EASTER_MONSTER, queensText } from "../support/samples.js";

const { path, write } = scratch();
const UNIQUE = killerOf(9, 4, 68);
const FEW = killerOf(9, 4, 121);
const FEW_COUNT = 10n;
const MANY = killerOf(9, 5, 34).record;
/** No proof by clauses that these do not fit is short. */
const PIGEONS = pigeonText(20);

/** One of the few random killers that stall a walk of the usual length. */
const STALLING = killerOf(9, 6, 4831).record;

// In this process the walk is short, so that quicker killers stall it too.
const usual = { ...masks };
beforeAll(() => void Object.assign(masks, { nodesBeforeLearning: 8, nodeCost: () => 2 ** 16 }));
afterAll(() => void Object.assign(masks, usual));

test("an easy puzzle never comes to it", () => {
  expect(check(EASTER_MONSTER, { stats: true }).engine).toBe("lanes");
  expect(check(killerOf(9, 2, 1).record, { stats: true }).engine).toBe("masks");
});

describe("a stalled search is handed over", () => {
  const stats = { stats: true };

  test("for check, solve and count", () => {
    const found = { engine: "learn", solutions: [UNIQUE.solution] };
    expect(check(UNIQUE.record, stats)).toMatchObject({ ...found, verdict: "unique" });
    expect(solve(UNIQUE.record, stats)).toMatchObject(found);
    const counted = { engine: "learn", count: FEW_COUNT, exact: true };
    expect(count(FEW.record, stats)).toMatchObject(counted);
    expect(count(FEW.record, { ...stats, limit: 2 })).toMatchObject({ count: 2n, exact: false });
    expect(count(FEW.record, { estimate: true })).toMatchObject({ count: FEW_COUNT, exact: true });
  });

  test("for exact cover", () => {
    const result = check(queensText(80), { ...stats, kind: "cover" });
    expect(result).toMatchObject({ engine: "learn", verdict: "multiple" });
  });

  test("for a list, which repeats nothing that the walk has printed", () => {
    const engines = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const { record } = killerOf(9, 3, seed);
      const listed = solve(record, { limit: 40, stats: true });
      const expected = count(record, { limit: 40, engine: "learn" }).count;
      expect([listed.solutions.length, new Set(listed.solutions).size].map(BigInt)).toEqual([
        expected,
        expected,
      ]);
      engines.add(listed.engine);
    }
    expect(engines).toEqual(new Set(["masks", "learn"]));
    expect([...solutions(FEW.record)]).toHaveLength(Number(FEW_COUNT));
  });

  test("and back, if the list turns out to be long", () => {
    const inquiry = inquire(
      sudokuOf(MANY.puzzle, { cages: MANY.cages }),
      { shown: 0, listing: { padding: 0 }, limit: 2000 },
      new Budget(),
    );
    const { listed } = drain(inquiry);
    expect(check(MANY, stats).engine).toBe("learn");
    expect(new Set(listed.map(({ engine }) => engine))).toEqual(new Set(["masks"]));
    expect(new Set(listed.map(({ solution }) => solution.join())).size).toBe(2000);
  });

  test("for counts by cell", () => {
    const { byCell } = count(FEW.record, { byCell: true });
    for (const digits of Object.values(byCell)) {
      expect(Object.values(digits).reduce((sum, n) => sum + n)).toBe(BigInt(FEW_COUNT));
    }
  });

  test("for setting", () => {
    const budget = { maxNodes: 2_000_000 };
    const full = { ...UNIQUE.record, puzzle: UNIQUE.solution };
    expect(minimize(full, budget).puzzle).toBe(UNIQUE.record.puzzle);
    const { repaired } = check(FEW.record, { ...budget, repair: true });
    expect(check({ ...FEW.record, puzzle: repaired }).verdict).toBe("unique");
  });

  test("and cross-checked", () => {
    const result = check(UNIQUE.record, { crossCheck: true });
    expect([result.verdict, result.reason]).toEqual(["unique", undefined]);
  });
});

test("a budget of nodes covers the walk and the learning together", () => {
  const { nodes } = count(FEW.record, { stats: true });
  expect(count(FEW.record, { maxNodes: nodes + 1 }).exact).toBe(true);
  expect(count(FEW.record, { maxNodes: nodes - 50, stats: true })).toMatchObject({
    exact: false,
    engine: "learn",
    nodes: nodes - 50,
  });
  expect(check(PIGEONS, { kind: "cover", engine: "learn", timeoutMs: 200 }).reason).toBe(
    "the budget of 0.2 s ran out",
  );
});

test("a paused pass goes on where it is parked, and elsewhere begins again", () => {
  const puzzle = sudokuOf(FEW.record.puzzle, { cages: FEW.record.cages });
  const question = { limit: 2, shown: 2, engine: "learn" } as const;
  const step = (from?, patienceMs = 0) =>
    drain(inquire(puzzle, question, new Budget({}, { deadline: 0, patienceMs }), from));
  const whole = step(undefined, Infinity).finding;
  const first = step();
  let latest = first;
  while (!latest.finding) latest = step(latest.search);
  expect(latest.finding).toEqual(whole);
  expect(() => step(first.search)).toThrow(SliceOver);
  expect(step(first.search, Infinity).finding).toEqual(whole);
});

test.each([
  ["check", {}],
  ["solve", { limit: 20 }],
  ["count", {}],
])("%s gives the same bytes on any threads", async (command, options) => {
  const text = [FEW, UNIQUE, FEW].map(({ record }) => JSON.stringify(record)).join("\n");
  const spec = { command, options, output: { format: "jsonl" } };
  const calm = await runAll(spec, textSource(text));
  expect(await runAll(spec, textSource(text), unrulyExecutor(3, 0))).toEqual(calm);
});

test.each(["1", "2"])("Ctrl-C ends it, with --threads %s", async (threads) => {
  const output = path(`pigeons-${threads}.out`);
  const input = write("pigeons.dlx", PIGEONS);
  const run = start([
    "check",
    input,
    "--engine",
    "learn",
    "--threads",
    threads,
    "-o",
    output,
    "--resume",
  ]);
  await until(() => savedProgress(output)?.engine === "learn");
  run.child.kill("SIGINT");
  expect((await run.ended).status).toBe(130);
});

test("the command names it in --stats", async () => {
  const { stdout } = await coverdance(["check", "--stats"], JSON.stringify(STALLING));
  expect(column(stdout, 4)).toEqual([expect.stringMatching(/^engine learn, nodes \d+$/)]);
});
