// Runs jobs in this process, under executors that stress the runner.
import { resultsOf } from "../../src/run/columns.js";
import { Mark } from "../../src/run/marks.js";
import { runTask } from "../../src/run/run-task.js";
import { runJob } from "../../src/run/run.js";
import { inspect } from "node:util";
import { Random } from "../../src/core/random.js";
import { cutShards } from "../../src/read/shards.js";

/** Finishes tasks in a seeded random order, and passes them through a clone as a worker would. */
export function unrulyExecutor(threads: number, sliceMs: number, seed = 1) {
  const random = new Random(seed);
  const executor = {
    capacity: threads,
    fullCapacity: threads,
    sliceMs,
    tasks: [],
    run: async (task) => {
      executor.tasks.push(task);
      for (let turns = random.below(4); turns >= 0; turns--) await new Promise(setImmediate);
      return structuredClone(await runTask(structuredClone(task)));
    },
    close: async () => {},
  };
  return executor;
}

export function textSource(
  text: string,
  {
    chunkBytes = 2 ** 19,
    isPlain = true,
    file,
    read = {},
  }: { chunkBytes?; isPlain?; file?; read? } = {},
) {
  const bytes = Buffer.from(text);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkBytes)
      yield new Uint8Array(bytes.subarray(at, at + chunkBytes));
  }
  async function* open() {
    for await (const shard of cutShards(chunks(), file, read)) {
      yield isPlain ? shard : { ...shard, layout: { ...shard.layout, plain: undefined } };
    }
  }
  return { file, title: file ?? "text", open };
}

/** It shows the fields' order and types. */
const asText = (output) =>
  Buffer.from([...resultsOf(output)].map((record) => `${inspect(record)}\n`).join(""));

/** With the bytes of each record and of its result, in the place of where those lie. */
function* marksIn({ marks = new Uint8Array(0), bytes, origin }) {
  const text = (from, start?, end?) => Buffer.from(from.subarray(start, end)).toString("latin1");
  for (const mark = new Mark(marks); mark.next();) {
    const { line, verdict, label, givens, keyType, reason } = mark;
    const record = text(origin.shard.bytes, mark.start, mark.end);
    const result = text(bytes, mark.resultStart, mark.resultEnd);
    const key = text(mark.key);
    yield { line, verdict, label, givens, keyType, reason, record, result, key };
  }
}

/** The bytes and marks of a whole run, and its summary without the node count, which may vary. */
export async function runAll(spec, source, executor = unrulyExecutor(1, Infinity)) {
  const [chunks, marks] = [[], []];
  let totals;
  for await (const { outputs, summary } of runJob(spec, [source], { executor })) {
    chunks.push(
      ...outputs.map((output) =>
        spec.output.format === "records" ? asText(output) : output.bytes,
      ),
    );
    for (const output of outputs) marks.push(...marksIn(output));
    totals = { ...summary, nodes: 0 };
  }
  return { text: Buffer.concat(chunks).toString(), totals, marks };
}
