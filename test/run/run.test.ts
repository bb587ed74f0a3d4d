import { describe, expect, test, vi } from "vitest";
import { runJob } from "../../src/run/run.js";
import { ENGINES } from "../../src/engines/index.js";
import { Sudoku } from "../../src/families/sudoku/sudoku.js";
import { bundled, column, recordsOf } from "../support/command.js";
import { DOMINO_TILINGS, dominoText } from "../support/covers.js";
import { ENDLESS, SPARSE, VAST } from "../support/long-runs.js";
import { runAll, textSource, unrulyExecutor } from "../support/runs.js";
import {
  CLASHING,
  EASTER_MONSTER,
  EMPTY,
  HARD1,
  HILLSIDE,
  IMPOSSIBLE,
  queensText,
} from "../support/samples.js";

const specOf = (command, options = {}, format = "text") => ({
  command,
  options,
  output: { format },
});
const blanked = (puzzle, count) =>
  Array.from({ length: count }).reduce<string>((p) => p.replace(/[1-9]/, "."), puzzle);

const sudoku = bundled("sudoku")
  .slice(0, 150)
  .map((puzzle, i) => blanked(puzzle, i % 3));
const SUDOKU = [
  ...sudoku,
  HILLSIDE,
  SPARSE.puzzle,
  "# comment",
  IMPOSSIBLE,
  CLASHING,
  EMPTY.slice(1),
  EASTER_MONSTER,
  ...sudoku,
].join("\n");
const STR8TS = bundled("str8ts")
  .slice(0, 30)
  .map((puzzle, i) => blanked(puzzle, i % 2))
  .join("\n");

describe.each([
  ["Sudoku", SUDOKU],
  ["Str8ts", STR8TS],
])("%s results do not depend on threads, slices or shards", (_, text) => {
  async function expectSameEveryWay(spec) {
    const calm = await runAll(spec, textSource(text));
    expect(calm.totals.records).toBeGreaterThanOrEqual(30);
    expect(
      await runAll(spec, textSource(text, { chunkBytes: 3000 }), unrulyExecutor(3, 0)),
    ).toEqual(calm);
    expect(await runAll(spec, textSource(text, { chunkBytes: 100 }), unrulyExecutor(2, 1))).toEqual(
      calm,
    );
  }

  test.each([
    specOf("check"),
    specOf("check", {}, "jsonl"),
    specOf("check", { maxNodes: 5 }, "csv"),
    specOf("check", { engine: "dlx", maxNodes: 3000 }, "jsonl"),
    specOf("count", { limit: 500 }),
    specOf("count", { limit: 70_000 }),
    specOf("check", { stats: true }),
    specOf("solve"),
    specOf("solve", { all: true, limit: 4 }),
  ])("$command $options $output.format", (spec) => expectSameEveryWay(spec));

  test.each([specOf("count", { maxNodes: 300 }), specOf("count", { limit: 70_000, stats: true })])(
    "$command $options, in one lane",
    { tags: "slow" },
    (spec) => expectSameEveryWay(spec),
  );
});

describe("one search over many tasks", () => {
  const LOOSE = blanked(HILLSIDE, 2);
  const STR8TS_OPEN = "#.............#......#.............#";

  /** Begins a record as one that is set aside, since a batch of the lanes would keep it for a while. */
  function settingAside(executor, key) {
    const { run } = executor;
    return Object.assign(executor, { run: (task) => run({ ...task, key: task.key ?? key }) });
  }

  test.each([
    ["lanes", LOOSE, "lanes", undefined],
    ["str8ts", STR8TS_OPEN, "str8ts", undefined],
    ["bitsets", queensText(11), "bitset", "q.dlx"],
    ["Dancing Links", queensText(10), "dlx", "q.dlx"],
  ])(
    "on %s, its parts add up to the whole count",
    { tags: "slow" },
    async (_, text, engine, file) => {
      const spec = specOf("count", { engine });
      const whole = await runAll(specOf("count", { engine: "dlx" }), textSource(text, { file }));
      const executor = settingAside(unrulyExecutor(4, 0), text);
      expect(await runAll(spec, textSource(text, { file }), executor)).toEqual(whole);
      expect(
        executor.tasks.filter(({ progress }) => progress?.search.stage === "part").length,
      ).toBeGreaterThan(4);
    },
  );

  test(
    "bands deals out its parts, and a sweep carries its states from task to task",
    { tags: "slow" },
    async () => {
      const executor = unrulyExecutor(4, 0);
      const spec = specOf("count", { crossCheck: true });
      const grid = await runAll(spec, textSource(EMPTY), executor);
      const board = await runAll(spec, textSource(dominoText(16, 16), { file: "d.dlx" }), executor);
      expect(column(grid.text + board.text)).toEqual([
        "6670903752021072936960",
        String(DOMINO_TILINGS[16]),
      ]);
      const passes = executor.tasks.flatMap(({ progress }) =>
        progress ? { ...progress.search.pass, isPart: progress.search.stage === "part" } : [],
      );
      for (const isShuffled of [undefined, true]) {
        const own = passes.filter((pass) => pass.isShuffled === isShuffled);
        expect(own.filter((pass) => pass.engine === "bands" && pass.isPart).length).toBeGreaterThan(
          4,
        );
        expect(own.filter((pass) => pass.states).length).toBeGreaterThan(4);
      }
    },
  );

  test(
    "a shared walk stops for each count, and goes on where it was",
    { tags: "slow" },
    async () => {
      const spec = specOf("count");
      const board = textSource(dominoText(12, 12, [0, 143]), { file: "d.dlx" });
      expect(column((await runAll(spec, board, unrulyExecutor(3, 2))).text)).toEqual(["0"]);
      const queens = textSource(queensText(15), { file: "q.dlx" });
      const opened = vi.spyOn(ENGINES.sweep, "open");
      expect(column((await runAll(spec, queens, unrulyExecutor(3, 5))).text)).toEqual(["2279184"]);
      expect(opened).toHaveBeenCalled();
      opened.mockRestore();
    },
  );

  test.each(["auto", "lanes"])(
    "a shared count on %s stops at exactly its limit",
    { tags: "slow" },
    async (engine) => {
      const { text } = await runAll(
        specOf("count", { limit: 2_000_000, engine }),
        textSource(HARD1),
        unrulyExecutor(3, 20),
      );
      expect(column(text)).toEqual(["2000000+"]);
    },
  );

  test("a listing is the same however it pauses, and has no solution twice", async () => {
    const spec = specOf("solve", { all: true });
    const paused = await runAll(spec, textSource(HILLSIDE), unrulyExecutor(2, 0));
    expect(paused).toEqual(await runAll(spec, textSource(HILLSIDE)));
    expect(new Set(column(paused.text)).size).toBe(1905);
    expect(paused.totals).toMatchObject({ records: 1, multiple: 1 });
  });

  const items = Array.from({ length: 20_000 }, (_, i) => `i${i}`);
  const deep = [items.join(" "), ...items, ...items.slice(0, 30)].join("\n");
  test.each([
    ["a long note", textSource(`${EMPTY} ${"no ".repeat(100_000)}`)],
    ["deep solutions", textSource(deep, { file: "deep.dlx" })],
  ])("a listing with %s comes in small pieces", async (_, source) => {
    const options = { executor: unrulyExecutor(1, 0) };
    for await (const { outputs } of runJob(specOf("solve", { all: true }), [source], options)) {
      if (outputs.length === 0) continue;
      expect(outputs[0].bytes.length).toBeGreaterThan(0);
      expect(outputs[0].bytes.length).toBeLessThan(2 ** 23);
      break;
    }
  });

  test("the time that it takes to write a listing counts toward its timeout", async () => {
    // A clock that moves only while a solution is written.
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
    const writer = vi.spyOn(Sudoku.prototype, "write").mockImplementation(() => String(++now));
    const spec = specOf("solve", { limit: 10_000, timeoutMs: 1500 });
    const { text } = await runAll(spec, textSource(EMPTY), unrulyExecutor(1, 0));
    for (const spy of [clock, writer]) spy.mockRestore();
    expect(column(text, 4).at(-1)).toBe("the budget of 1.5 s ran out");
  });

  test.each([
    ["Dancing Links", ENDLESS, "dlx"],
    ["the lanes", EMPTY, "lanes"],
    ["bands", VAST.puzzle, "bands"],
  ])("the time that parts wait counts toward a timeout, with %s", async (_, puzzle, engine) => {
    // Four tasks are out at once and take turns, on a clock that moves whenever it is read.
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => ++now);
    const executor = settingAside(unrulyExecutor(4, 5), puzzle);
    const spec = specOf("count", { engine, timeoutMs: 200 });
    const { text } = await runAll(spec, textSource(puzzle), executor);
    clock.mockRestore();
    expect(column(text, 4)).toEqual(["the budget of 0.2 s ran out"]);
    expect(
      executor.tasks.filter(({ progress }) => progress?.search.stage === "part").length,
    ).toBeGreaterThan(4);
    expect(now).toBeGreaterThanOrEqual(200);
    expect(now).toBeLessThan(300);
  });

  test("a large problem is not read again on this thread when it is interrupted", async () => {
    const text = `| ${"x".repeat(3 * 2 ** 20)}\n${queensText(30)}`;
    const controller = new AbortController();
    const executor = unrulyExecutor(1, 5);
    const sources = [textSource(text, { file: "big.dlx" })];
    const run = runJob(specOf("count"), sources, { executor, signal: controller.signal });
    let printed = "";
    for await (const { outputs, checkpoint } of run) {
      for (const { bytes } of outputs) printed += Buffer.from(bytes).toString();
      if (checkpoint?.position.open) controller.abort();
    }
    expect(column(printed, 4)).toEqual(["interrupted"]);
    expect(executor.tasks.at(-1).progress.search.pass.stop).toBe("interrupted");
  });

  test("an interrupted count is delivered as a lower bound, after the results before it", async () => {
    const controller = new AbortController();
    const options = { executor: unrulyExecutor(2, 5), signal: controller.signal };
    let text = "";
    const source = textSource(`${EASTER_MONSTER}\n${ENDLESS}\n`);
    for await (const { outputs, checkpoint } of runJob(
      specOf("count", {}, "jsonl"),
      [source],
      options,
    )) {
      for (const { bytes } of outputs) text += Buffer.from(bytes).toString();
      if (Number(checkpoint?.position.open?.progress.search.pass.count) > 1) controller.abort();
    }
    expect(recordsOf(text)).toMatchObject([
      { line: 1, count: "1", exact: true },
      { line: 2, verdict: "multiple", exact: false, reason: "interrupted" },
    ]);
  });
});

test("a stuck record holds back the reading, so memory is bounded", async () => {
  const chunk = `${sudoku[0]}\n`.repeat(6000);
  const shard = (await textSource(chunk).open().next()).value;
  let shardsRead = 0;
  async function* open() {
    for (;;) yield { ...shard, offset: shardsRead++ * shard.bytes.length };
  }
  const executor = unrulyExecutor(2, Infinity);
  const run = executor.run;
  let release;
  const stuck = new Promise((resolve) => (release = resolve));
  let running = 0;
  executor.run = async (task) => {
    if (task.shard.offset === 0) await stuck;
    running++;
    return run(task).finally(() => running--);
  };
  const deliveries = runJob(specOf("check"), [{ title: "endless", open }], { executor });
  let records = 0;
  const consumed = (async () => {
    for await (const { summary } of deliveries) {
      records = summary.records;
      if (shardsRead >= 60) break;
    }
  })();
  // Reading takes no timer, so a run that is idle for a few turns of the event loop has stopped.
  for (let idle = 0; idle < 10; idle = running > 0 ? 0 : idle + 1) await new Promise(setImmediate);

  const mebibytesRead = (shardsRead * shard.bytes.length) / 2 ** 20;
  expect(records).toBe(0);
  expect(mebibytesRead).toBeGreaterThan(8);
  expect(mebibytesRead).toBeLessThan(16);
  release();
  await consumed;
  expect(records).toBeGreaterThan(20 * 6000);
});
