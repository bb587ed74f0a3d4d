import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { sliceShard } from "../../src/run/task.js";
import { BulkTable } from "../../src/engines/bulk.js";
import { VARIANTS } from "../../src/families/sudoku/variants.js";
import { loadReader } from "../../src/read/read.js";
import type { Shard } from "../../src/read/types.js";
import { batch, check } from "../../src/index.js";
import { TaskRun } from "../../src/run/task-run.js";
import { runAll, textSource } from "../support/runs.js";
import { CLASHING, EMPTY, HILLSIDE, IMPOSSIBLE } from "../support/samples.js";
import { jsonLines, notedLines, solved, tableLines, unique } from "./tables.js";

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
  ["audit", {}],
  ["audit", { maxNodes: 2 }],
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

/** The first entry apart, since a later shard begins with no header. */
async function withoutFirstEntry([shard, ...others]: Shard[]) {
  const [first, { line, start }] = (await loadReader(shard.layout))(shard);
  const rest = sliceShard(shard, { line, start, end: shard.bytes.length });
  return [sliceShard(shard, first), rest, ...others];
}

/** Runs with a skeleton that no line fits, so that the host reads every record and WASM only prints. */
async function readByHost<T>(run: () => Promise<T>): Promise<T> {
  const ofLines = BulkTable.ofLines.bind(BulkTable);
  const scan = vi
    .spyOn(BulkTable, "ofLines")
    .mockImplementation((text, skeleton, style) =>
      ofLines(text, { ...skeleton, line: ["\r\r"] }, style),
    );
  return run().finally(() => scan.mockRestore());
}

/** What a run gives, and how many of its bytes the full reader was given. */
async function withBytesRead<T>(run: () => Promise<T>): Promise<[T, number]> {
  const read = vi.spyOn(TaskRun.prototype, "entries");
  const outcome = await run();
  const bytes = read.mock.calls.reduce((total, [{ start, end }]) => total + end - start, 0);
  read.mockRestore();
  return [outcome, bytes];
}

const label = fc.constantFrom(undefined, undefined, "NaN", ...solved.slice(0, 2));
const asJson = (puzzle, id, solution) => JSON.stringify({ id, puzzle, solution });
const asCsv = (...fields) => fields.map((field = "") => `"${field.replaceAll('"', '""')}"`).join();
const asGrid = (puzzle, title) => [title, ...puzzle.match(/.{1,9}/g)].join("\n");
const written = (write) => fc.tuple(cells, note, label).map((parts) => write(...parts));

/** Returns the shares of the runs in which WASM printed, and in which it read lines too. */
async function expectSameAsGeneralPath(lines: fc.Arbitrary<string[]>, numRuns: number) {
  const ends = fc.constantFrom("\n", "\r\n");
  const reads = fc.constantFrom({}, {}, {}, { ignore: "id,type,kind,killer,note" });
  const printed = vi.spyOn(BulkTable.prototype, "print");
  let [printing, scanning] = [0, 0];
  await fc.assert(
    fc.asyncProperty(
      lines,
      ends,
      fc.boolean(),
      reads,
      jobs,
      outputs,
      async (all, end, isClosed, read, [command, options], output) => {
        const text = all.join(end) + (isClosed ? end : "");
        // An audit's results are never objects, and always have marks.
        const format = output.format.replace("records", "jsonl");
        const own = command === "audit" ? { ...output, format, isMarked: true } : output;
        const spec = { command, options, output: own };
        const shards = [];
        for await (const shard of textSource(text, { file: FILE, read }).open()) shards.push(shard);
        const run = (some = shards) => runAll(spec, sourceOf(some));
        const general = await run(await oneByOne(shards));
        printed.mockClear();
        const [fast, bytesRead] = await withBytesRead(run);
        if (printed.mock.calls.length > 0) printing++;
        if (bytesRead < text.length) scanning++;
        expect(fast).toEqual(general);
        expect(await run(await withoutFirstEntry(shards))).toEqual(general);
        expect(await readByHost(run)).toEqual(general);
      },
    ),
    { numRuns },
  );
  return { printing: printing / numRuns, scanning: scanning / numRuns };
}

const after = (head: string[], line: fc.Arbitrary<string>) =>
  fc.array(line, { maxLength: 25, size: "max" }).map((tail) => [...head, ...tail]);

test("the fast path gives the general path's bytes and totals", async () => {
  const { printing, scanning } = await expectSameAsGeneralPath(after(unique, notedLine), 135);
  expect(Math.min(printing, scanning)).toBeGreaterThan(75 / 135);
});

test.each([
  ["tables", tableLines],
  ["JSON Lines", jsonLines],
  ["notes", notedLines],
])("and with hostile %s", async (_, lines) => {
  const { scanning } = await expectSameAsGeneralPath(lines, 80);
  expect(scanning).toBeGreaterThan(0.4);
});

test.each([
  ["JSON", unique.map((puzzle, i) => asJson(puzzle, i, solved[i])), written(asJson)],
  ["CSV", ["puzzle,by,solution", ...unique.map((puzzle) => asCsv(puzzle, "é"))], written(asCsv)],
  ["grids", unique.map((puzzle, i) => asGrid(puzzle, i % 2 ? "" : `Grid ${i}`)), written(asGrid)],
  [
    "labels",
    ["puzzle,solution", ...unique.map((puzzle, i) => `${puzzle},${solved[i]}`)],
    labelledLine,
  ],
])("and with %s", { tags: "slow" }, async (_, head, line) => {
  const { printing } = await expectSameAsGeneralPath(after(head, line), 135);
  expect(printing).toBeGreaterThan(75 / 135);
});

test.each([
  ["", (i, puzzle) => `${puzzle} ED=${i}.2/1.2`, (i) => `ED=${i}.2/1.2`],
  ["", (i, puzzle, label) => `${puzzle}\t${label}`, () => undefined],
  [
    "id,puzzle,solution,clues,level",
    (i, puzzle, label) => `${i},${puzzle},${label},,fácil`,
    (i) => `${i},fácil`,
  ],
  [
    "solution;by;puzzle",
    (i, puzzle, label) => `${label};=A${i}, B;${puzzle}\r`,
    (i) => `=A${i}, B`,
  ],
  ["id\tlevel\tpuzzle", (i, puzzle) => `a${i}f\tvery hard\t${puzzle}`, (i) => `a${i}f\tvery hard`],
  ['"id","puzzle"', (i, puzzle) => `"${i},x","${puzzle}"`, (i) => `${i},x`],
  ["", (i, puzzle, label) => asJson(puzzle, i, label), (i) => `{"id":${i}}`],
  [
    "",
    (i, puzzle) => `{"id": "no ${i}", "puzzle": "${puzzle}", "se": ${i}.0}`,
    (i) => `{"id":"no ${i}","se":${i}}`,
  ],
])(
  "the library gets results with no row but the header read in full: %s %#",
  async (header, write, noteOf) => {
    const text = [header, ...unique.map((puzzle, i) => write(i, puzzle, solved[i])), ""].join("\n");
    const [results, bytesRead] = await withBytesRead(() => batch("check", text));
    expect(bytesRead).toBe(header.length + 1);
    const label = text.includes(solved[0]) ? "right" : undefined;
    expect(results).toEqual(
      unique.map((puzzle, i) => ({ ...check(puzzle), line: i + 2, label, note: noteOf(i) })),
    );
  },
);

test("a row within a quoted field is no record", async () => {
  const rows = unique.map((puzzle, i) => `${i},${puzzle}`);
  const text = ["id,puzzle", ...rows, '"a', ...rows, `b",${unique[0]}`, ...rows, ""].join("\n");
  expect(await batch("check", text)).toHaveLength(2 * rows.length + 1);
});

test("the name of a variant is never taken for a hexadecimal ID", async () => {
  const rows = [...unique, ...unique].map((puzzle, i) => `${i},${puzzle}`);
  const names = VARIANTS.filter((name) => name !== "x" && name !== "samurai");
  const text = ["id,puzzle", ...rows, ...names.map((name) => `${name},${unique[0]}`)].join("\n");
  expect((await batch("check", text)).filter(({ warnings }) => warnings)).toHaveLength(
    names.length,
  );
});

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
