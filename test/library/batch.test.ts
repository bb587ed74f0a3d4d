import { createReadStream } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { batch, check, InputError, UsageError } from "../../src/index.js";
import { stream } from "../../src/node.js";
import { bundled, scratch } from "../support/command.js";
import { ENDLESS } from "../support/long-runs.js";
import { EASTER_MONSTER, HILLSIDE, IMPOSSIBLE } from "../support/samples.js";

const { write } = scratch();
const PUZZLES = [EASTER_MONSTER, HILLSIDE, IMPOSSIBLE];
const TEXT = PUZZLES.join("\n");

async function collect(results) {
  const all = [];
  for await (const result of results) all.push(result);
  return all;
}

test("batch takes text, bytes, gzip and a Blob, and agrees with check", async () => {
  const expected = PUZZLES.map((puzzle, i) => ({ line: i + 1, ...check(puzzle) }));
  for (const input of [TEXT, Buffer.from(TEXT), gzipSync(TEXT), new Blob([TEXT])]) {
    expect(await batch("check", input)).toEqual(expected);
  }
});

test("batch filters, and its records survive JSON", async () => {
  const results = await batch("count", TEXT, { only: ["multiple"] });
  expect(JSON.parse(JSON.stringify(results))).toMatchObject([{ line: 2, count: "1905" }]);
});

test("batch refuses what it cannot do", async () => {
  await expect(batch("check", "Nothing here")).rejects.toThrow(InputError);
  await expect(batch("dance", TEXT)).rejects.toThrow(UsageError);
  await expect(batch("check", 5)).rejects.toThrow(UsageError);
  await expect(batch("check", TEXT, { only: ["good"] })).rejects.toThrow(UsageError);
});

test(
  "stream gives the same results on any number of threads, and reports progress",
  { tags: "slow" },
  async () => {
    const path = write("many.txt", `${bundled("sudoku").join("\n")}\n`.repeat(3));
    const statuses = [];
    const options = { engine: "dlx", onProgress: (status) => statuses.push(status) } as const;
    const pooled = await collect(stream("solve", path, { ...options, threads: 2 }));
    expect(pooled).toEqual(await collect(stream("solve", path, { engine: "dlx", threads: 1 })));
    expect(statuses.at(-1)).toMatchObject({ records: pooled.length, share: 1 });
  },
);

test("stream reads a Node stream, and names a missing file", async () => {
  const results = await collect(stream("check", createReadStream(write("few.txt", TEXT))));
  expect(results.map(({ verdict }) => verdict)).toEqual(["unique", "multiple", "none"]);
  await expect(collect(stream("check", "missing.txt"))).rejects.toThrow(
    "missing.txt: no such file",
  );
});

test("a signal ends an endless count", { tags: "slow" }, async () => {
  const controller = new AbortController();
  const onProgress = ({ search }) => search?.count > 0n && controller.abort(new Error("enough"));
  const results = stream("count", Buffer.from(ENDLESS), {
    threads: 2,
    signal: controller.signal,
    onProgress,
  });
  await expect(collect(results)).rejects.toThrow("enough");
  await expect(batch("count", ENDLESS, { signal: AbortSignal.timeout(50) })).rejects.toThrow(
    /timeout/,
  );
});

test("a JSON list that is cut off between two values does not pass for whole", async () => {
  const list = JSON.stringify(PUZZLES);
  expect(await batch("check", list)).toHaveLength(3);
  await expect(batch("check", list.slice(0, -1))).rejects.toThrow('no closing "]"');
});
