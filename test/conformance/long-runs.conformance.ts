// Every form of input must cross a queue, and be taken up at any record.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { runTask } from "../../src/run/run-task.js";
import { runJob } from "../../src/run/run.js";
import { packPieces, packTask, unpackPieces, unpackTask } from "../../src/cluster/wire.js";
import { fileSource } from "../../src/node/sources.js";
import { dataPath } from "./data.js";

const forms = readdirSync(dataPath("forms")).filter((name) => name !== "expected.jsonl");
const files = [...forms.map((name) => `forms/${name}`), "exact-cover/queens-8.dlx"];

const executorOf = (sliceMs, run) => ({ capacity: 1, fullCapacity: 2, sliceMs, run });
const direct = executorOf(Infinity, runTask);
/** With no time in a slice, it stops after every record, and within most searches. */
const wired = executorOf(0, async (task) =>
  unpackPieces(packPieces(await runTask(unpackTask(packTask(task)))), task),
);

async function run(file, executor, from?) {
  const spec = { command: "check", options: { engine: "dlx" }, output: { format: "jsonl" } };
  const sources = [fileSource(dataPath(file), {})];
  const result = { text: "", totals: undefined, stops: [] };
  for await (const { outputs, summary, checkpoint } of runJob(spec, sources, { executor, from })) {
    result.text += Buffer.concat(outputs.map(({ bytes }) => bytes)).toString();
    result.totals = { ...summary, nodes: 0 };
    if (checkpoint) result.stops.push([result.text, JSON.stringify(checkpoint)]);
  }
  return result;
}

test.each(files)("%s", async (file) => {
  const clean = await run(file, direct);
  const { text, totals, stops } = await run(file, wired);
  expect([text, totals]).toEqual([clean.text, clean.totals]);
  expect(stops.length).toBeGreaterThan(0);
  for (const [written, checkpoint] of stops) {
    const rest = await run(file, direct, JSON.parse(checkpoint));
    expect([written + rest.text, rest.totals]).toEqual([clean.text, clean.totals]);
  }
});
