import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { sliceShard } from "../../src/run/task.js";
import { BulkTable } from "../../src/engines/bulk.js";
import { loadReader } from "../../src/read/read.js";
import { solve } from "../../src/index.js";
import { bundled } from "../support/command.js";
import { runAll, textSource } from "../support/runs.js";
import { CLASHING, EMPTY, HILLSIDE, IMPOSSIBLE } from "../support/samples.js";

/** Just enough for the fast path to take a shard. */
const unique = bundled("sudoku").slice(0, 16);
const solved = unique.map((puzzle) => solve(puzzle).solutions[0] as string);

const FILE = "a\tb.txt";

const cells = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...unique) },
  fc.constantFrom(
    HILLSIDE,
    IMPOSSIBLE,
    CLASHING,
    EMPTY,
    solved[0],
    unique[0].slice(1),
    `${unique[0]}.`,
  ),
  fc.constantFrom(...unique).map((puzzle) => puzzle.replaceAll(".", "0")),
  fc.constantFrom(...unique).map((puzzle) => puzzle.replace(".", "0")),
  fc.constant("123456789456789".padEnd(81, "0")),
);
const note = fc.string({
  unit: fc.constantFrom(...' \t;,:#-.019ax"\\é\x1b=/?{'.split(""), "r1c2"),
  maxLength: 45,
});
const notedLine = fc.oneof(
  { weight: 4, arbitrary: cells },
  {
    weight: 4,
    arbitrary: fc
      .tuple(cells, fc.constantFrom(..." \t;,:".split("")), note)
      .map((parts) => parts.join("")),
  },
  fc.constantFrom(
    "",
    "# a comment",
    `#${unique[1]}`,
    `7 ${unique[2]}`,
    `${unique[3]} ${solved[3]}`,
  ),
);
const labelledLine = fc.oneof(
  { weight: 6, arbitrary: fc.nat(15).map((i) => `${unique[i]},${solved[i]}`) },
  fc.tuple(cells, fc.constantFrom(...solved, "", "x".repeat(81))).map((parts) => parts.join()),
);

const jobs = fc.constantFrom<[string, object]>(
  ["check", {}],
  ["check", { maxNodes: 2 }],
  ["count", { limit: 1 }],
  ["count", { limit: 2000 }],
  ["solve", {}],
  ["solve", { maxNodes: 30 }],
  ["canon", {}],
  ["canon", { by: "solution" }],
);
const outputs = fc.record(
  {
    format: fc.constantFrom("text", "input", "jsonl", "csv", "records"),
    only: fc.subarray(["unique", "multiple", "none", "right", "wrong"], { minLength: 1 }),
    namesFile: fc.boolean(),
  },
  { requiredKeys: ["format"] },
);

function sourceOf(shards) {
  async function* open() {
    yield* shards;
  }
  return { file: FILE, title: FILE, open };
}

/** A shard for each entry, which is too small for the fast path. */
async function oneByOne(shards) {
  const read = await loadReader(shards[0].layout);
  return shards.flatMap((shard) => [...read(shard)].map((entry) => sliceShard(shard, entry)));
}

const readByHost = (shard) => ({ ...shard, layout: { ...shard.layout, plain: undefined } });

const label = fc.constantFrom(undefined, undefined, "NaN", ...solved.slice(0, 2));
const asJson = (puzzle, id, solution) => JSON.stringify({ id, puzzle, solution });
const asCsv = (...fields) => fields.map((field = "") => `"${field.replaceAll('"', '""')}"`).join();
const asGrid = (puzzle, title) => [title, ...puzzle.match(/.{1,9}/g)].join("\n");
const written = (write) => fc.tuple(cells, note, label).map((parts) => write(...parts));

async function expectSameAsGeneralPath(head, line) {
  const lines = fc.array(line, { maxLength: 25, size: "max" });
  const ends = fc.constantFrom("\n", "\r\n");
  const printed = vi.spyOn(BulkTable.prototype, "print");
  let fastRuns = 0;
  await fc.assert(
    fc.asyncProperty(
      lines,
      ends,
      fc.boolean(),
      jobs,
      outputs,
      async (tail, end, isClosed, [command, options], output) => {
        const text = [...head, ...tail].join(end) + (isClosed ? end : "");
        const spec = { command, options, output };
        const shards = [];
        for await (const shard of textSource(text, { file: FILE }).open()) shards.push(shard);
        const run = (some) => runAll(spec, sourceOf(some));
        const general = await run(await oneByOne(shards));
        const printedBefore = printed.mock.calls.length;
        const ways = shards[0].layout.plain ? [shards, shards.map(readByHost)] : [shards];
        for (const way of ways) expect(await run(way)).toEqual(general);
        if (printed.mock.calls.length > printedBefore) fastRuns++;
      },
    ),
    { numRuns: 135 },
  );
  expect(fastRuns).toBeGreaterThan(75);
}

test("the fast path gives the general path's bytes and totals", () =>
  expectSameAsGeneralPath(unique, notedLine));

test.each([
  ["JSON", unique.map((puzzle, i) => asJson(puzzle, i, solved[i])), written(asJson)],
  ["CSV", ["puzzle,by,solution", ...unique.map((puzzle) => asCsv(puzzle, "é"))], written(asCsv)],
  ["grids", unique.map((puzzle, i) => asGrid(puzzle, i % 2 ? "" : `Grid ${i}`)), written(asGrid)],
  [
    "labels",
    ["puzzle,solution", ...unique.map((puzzle, i) => `${puzzle},${solved[i]}`)],
    labelledLine,
  ],
])("and with %s", { tags: "slow" }, (_, head, line) => expectSameAsGeneralPath(head, line));

test("line numbers carry across powers of ten", async () => {
  const text = `${unique[0]}\n`.repeat(1005);
  const { text: output } = await runAll(
    { command: "check", options: {}, output: { format: "text" } },
    textSource(text),
  );
  expect(output).toBe(
    Array.from({ length: 1005 }, (_, i) => `unique\t${i + 1}\t${unique[0]}\t-\t-\n`).join(""),
  );
});
