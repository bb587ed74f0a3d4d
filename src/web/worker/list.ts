import { fails } from "../../commands/answer.js";
import type { JobSpec } from "../../commands/command.js";
import { loadJob } from "../../commands/index.js";
import { rulesIn } from "../../families/fields.js";
import type { Result } from "../../families/result.js";
import { resultsOf } from "../../run/columns.js";
import type { Source } from "../../run/feed.js";
import { csvHeader } from "../../run/render.js";
import { runJob } from "../../run/run.js";
import { furtherWarnings } from "../../run/summary.js";
import { csvColumns, csvRow } from "../../write/csv.js";
import { jsonLine } from "../../write/escape.js";
import { reasonColumn } from "../../write/text.js";
import type { Failure, ListFile, ListReport } from "../jobs.js";
import { PAGE_WORDING, sourceOf } from "./read.js";

const CHECK: JobSpec = {
  command: "check",
  options: {},
  output: { format: "records", wording: PAGE_WORDING },
};
/** How many failing puzzles the page lists. The download has them all. */
const MAX_FAILURES = 100;

function failureOf(result: Result, { file: name = "-" }: Source): Failure {
  const { file = name, line, verdict, note, kind, puzzle, differs, doubt } = result;
  // As the runner writes it.
  const sheet = file.slice(`${name} (`.length, -1);
  const why = reasonColumn(result) ?? (differs && `ambiguous in ${differs.join(" ")}`);
  return {
    place: sheet === "" ? String(line) : `${line} of ${sheet}`,
    verdict: verdict!,
    remarks: [note, why].filter((remark) => remark !== undefined),
    entry:
      kind && puzzle
        ? { text: jsonLine({ kind, puzzle, ...rulesIn(result), doubt }), note }
        : undefined,
  };
}

/** Checks every puzzle of a file. */
export async function* list(file: ListFile): AsyncGenerator<ListReport> {
  const source = sourceOf(file);
  const job = await loadJob(CHECK);
  const columns = csvColumns(job.command.columns(job.options));
  let header = csvHeader(job);
  let room = MAX_FAILURES;
  for await (const { outputs, summary, problem } of runJob(CHECK, [source])) {
    const records = outputs.flatMap((output) => [...resultsOf(output)]);
    const failures = records
      .filter((record) => fails(job, record))
      .slice(0, room)
      .map((record) => failureOf(record, source));
    yield {
      summary,
      warnings: [summary.warnings, furtherWarnings(summary) ?? []].flat(),
      columns,
      failures,
      csv: new Blob([header, records.map((record) => csvRow(record, columns)).join("")]),
      problem: problem?.message,
    };
    room -= failures.length;
    header = "";
  }
}
