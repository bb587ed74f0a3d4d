import { inlineExecutor } from "../../batch/inline.js";
import type { JobSpec } from "../../batch/job.js";
import { loadJob } from "../../batch/jobs/index.js";
import { resultsOf } from "../../batch/packed.js";
import { runJob } from "../../batch/run.js";
import { type Result, rulesIn } from "../../core/result.js";
import { csvColumns, csvRow } from "../../report/csv.js";
import { jsonLine } from "../../report/escape.js";
import { reasonColumn } from "../../report/text.js";
import type { Failure, ListFile, ListReport } from "../jobs.js";
import { withoutFlags } from "./flags.js";
import { sourcesOf } from "./sources.js";

const CHECK: JobSpec = { command: "check", options: {}, output: { format: "records" } };
/** How many failing puzzles the page lists. The download has them all. */
const MAX_FAILURES = 100;

function failureOf(result: Result, sheet: string | undefined): Failure {
  const { line, verdict, note, kind, puzzle, differs } = result;
  const why = reasonColumn(result) ?? (differs && `ambiguous in ${differs.join(" ")}`);
  return {
    place: sheet === undefined ? String(line) : `${line} of ${sheet}`,
    verdict: verdict!,
    remarks: [note, why].filter((remark) => remark !== undefined),
    entry:
      kind && puzzle ? { text: jsonLine({ kind, puzzle, ...rulesIn(result) }), note } : undefined,
  };
}

/** Checks every puzzle of a file. */
export async function* list(file: ListFile): AsyncGenerator<ListReport> {
  const { sources, skipped } = await sourcesOf(file);
  const job = await loadJob(CHECK);
  const columns = csvColumns(job.columns);
  const skips = skipped.map((sheet) => `the sheet "${sheet}" holds no puzzle`);
  let header = `${columns.join(",")}\n`;
  let room = MAX_FAILURES;
  for await (const { outputs, summary, problem } of runJob(CHECK, sources, {
    executor: inlineExecutor,
  })) {
    const records = outputs
      .flatMap((output) => [...resultsOf(output)])
      .map((record) =>
        record.reason ? { ...record, reason: withoutFlags(record.reason) } : record,
      );
    const failures = records
      .filter((record) => job.fails(record))
      .slice(0, room)
      .map((record) => failureOf(record, sources.find(({ file }) => file === record.file)?.sheet));
    yield {
      summary,
      warnings: [...skips, ...summary.warnings.map(withoutFlags)],
      columns,
      failures,
      csv: new Blob([header, records.map((record) => csvRow(record, columns)).join("")]),
      problem: problem && withoutFlags(problem.message),
    };
    room -= failures.length;
    header = "";
  }
}
