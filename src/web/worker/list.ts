import type { Source } from "../../batch/feed.js";
import { inlineExecutor } from "../../batch/inline.js";
import type { JobSpec } from "../../batch/job.js";
import { loadJob } from "../../batch/jobs/index.js";
import { resultsOf } from "../../batch/packed.js";
import { runJob } from "../../batch/run.js";
import { cutShards } from "../../formats/shards.js";
import { chunksOf } from "../../library/batch.js";
import { csvColumns, csvRow } from "../../report/csv.js";
import type { Ask, ListReport } from "../messages.js";

const CHECK: JobSpec = { command: "check", options: {}, output: { format: "records" } };
/** How many failing puzzles the page lists. The download has them all. */
const MAX_FAILURES = 100;

/** Checks every puzzle of a file. */
export async function* list({ file, options }: Ask<"list">): AsyncGenerator<ListReport> {
  const { name } = file as Partial<File>;
  const source: Source = {
    file: name,
    title: name ?? "the text",
    open: () => cutShards(chunksOf(file), name, options),
  };
  const job = await loadJob(CHECK);
  const columns = csvColumns(job.columns);
  let header = `${columns.join(",")}\n`;
  let room = MAX_FAILURES;
  for await (const delivery of runJob(CHECK, [source], { executor: inlineExecutor })) {
    const records = delivery.outputs.flatMap((output) => [...resultsOf(output)]);
    const failures = records.filter((record) => job.fails(record)).slice(0, room);
    const csv = new Blob([header, records.map((record) => csvRow(record, columns)).join("")]);
    yield { summary: delivery.summary, failures, csv, problem: delivery.problem?.message };
    room -= failures.length;
    header = "";
  }
}
