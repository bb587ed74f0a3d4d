import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { Pool } from "../../src/node/pool.js";
import { bundled, ROOT, scratch } from "../support/command.js";
import { runAll, textSource } from "../support/runs.js";

const { path, write } = scratch();
const TEXT = bundled("sudoku").slice(0, 300).join("\n");
const SPEC = { command: "solve", options: {}, output: { format: "text" } };

async function runWith(workerSource: string) {
  const pool = new Pool(2, write(`worker-${workerSource.length}.mjs`, workerSource));
  const executor = { capacity: 2, fullCapacity: 2, sliceMs: 100, run: (task) => pool.run(task) };
  try {
    return await runAll(SPEC, textSource(TEXT, { chunkBytes: 10_000 }), executor);
  } finally {
    await pool.close();
  }
}

test("a shard whose worker dies is run again", async () => {
  const dyingOnce = `
    import { existsSync, writeFileSync } from "node:fs";
    import { work as real } from ${JSON.stringify(pathToFileURL(join(ROOT, "dist/worker.cjs")))};
    export const work = (task) => {
      const mark = ${JSON.stringify(path("died-"))} + task.shard.line;
      if (existsSync(mark)) return real(task);
      writeFileSync(mark, "");
      process.exit(1);
    };`;
  expect(await runWith(dyingOnce)).toEqual(await runAll(SPEC, textSource(TEXT)));
  expect(existsSync(path("died-1"))).toBe(true);
});

test.each([
  "export const work = () => process.exit(1);",
  "throw new Error('cannot load');",
  "process.exit(1);",
])("a worker that never works is an error, not a hang: %s", async (source) => {
  await expect(runWith(source)).rejects.toThrow(/from line 1: a worker failed 5 times/);
});
