// What export and draw share: their jobs make files, and their records only report faults.
import type { JobSpec } from "../commands/command.js";
import type { Result } from "../families/result.js";
import { LocalExecutor } from "../node/local.js";
import { type ByteSource, totalSize } from "../node/sources.js";
import { runJob } from "../run/run.js";
import type { Attachment } from "../run/task.js";
import { EXIT, interruption, raiseExitStatus } from "./exit.js";
import type { RunFlags } from "./flags.js";
import { complain } from "./messages.js";
import { Reporter } from "./reporter.js";

export interface FilesMade {
  readonly count: number;
  readonly isInterrupted: boolean;
  /** Whether every input was read to its end. */
  readonly isWhole: boolean;
}

/** Says why a record has no file, or not the file that was asked for. */
function reportFault({ file, line, verdict, reason }: Result): void {
  if (reason === undefined) return;
  // An invalid record's reason has its line already.
  const place = [file, verdict !== "invalid" && `line ${line}`].filter(Boolean);
  complain([...place, verdict === "none" ? `no solution: ${reason}` : reason].join(": "));
  raiseExitStatus(verdict === undefined ? EXIT.incomplete : EXIT.findings);
}

/** Gives `keep` each record's files, in input order. */
export async function makeFiles(
  command: string,
  options: object,
  inputs: readonly ByteSource[],
  { threads, quiet = false }: Pick<RunFlags, "threads" | "quiet">,
  keep: (attachment: Attachment) => Promise<void> | void,
): Promise<FilesMade> {
  const spec: JobSpec = { command, options, output: { format: "records" } };
  const executor = new LocalExecutor(threads, totalSize(inputs));
  const reporter = new Reporter(inputs, quiet, false);
  const signal = interruption();
  let count = 0;
  let isWhole = true;
  try {
    for await (const delivery of runJob(spec, inputs, { executor, signal })) {
      for (const { records, attachments = [] } of delivery.outputs) {
        records.forEach(reportFault);
        for (const attachment of attachments) await keep(attachment);
        count += attachments.length;
      }
      reporter.update(delivery);
      if (!delivery.problem) continue;
      complain(delivery.problem.message);
      raiseExitStatus(EXIT.incomplete);
      isWhole = false;
    }
  } finally {
    reporter.stop();
  }
  return { count, isInterrupted: signal.aborted, isWhole: isWhole && !signal.aborted };
}
