import { existsSync, statSync } from "node:fs";
import { sep } from "node:path";
import type { Attachment, JobSpec } from "../batch/job.js";
import { runJob } from "../batch/run.js";
import { UsageError } from "../core/errors.js";
import { LocalExecutor } from "../node/local.js";
import { RecordFolder } from "../node/record-folder.js";
import { openSink } from "../node/sink.js";
import { type ByteSource, totalSize } from "../node/sources.js";
import { EXPORT_SIGNATURES, type ExportForm } from "../proof/export.js";
import { counted } from "../report/wording.js";
import { EXIT, interruption, raiseExitStatus } from "./exit.js";
import type { BatchFlags } from "./flags.js";
import { openInputs } from "./inputs.js";
import { complain, tell } from "./messages.js";
import { Reporter } from "./reporter.js";

export type ExportFlags = BatchFlags & { readonly to: ExportForm };

/** Gives `keep` each puzzle's file, and reports all else. False if the run was not done in full. */
async function exportAll(
  inputs: readonly ByteSource[],
  { to, threads, quiet = false }: ExportFlags,
  keep: (attachment: Attachment) => void,
): Promise<boolean> {
  const output = { format: "records", only: ["invalid"] } as const;
  const spec: JobSpec = { command: "export", options: { to }, output };
  const executor = new LocalExecutor(threads, totalSize(inputs));
  const reporter = new Reporter(inputs, quiet, false);
  const signal = interruption();
  let isWhole = true;
  try {
    for await (const delivery of runJob(spec, inputs, { executor, signal })) {
      for (const { attachments, records } of delivery.outputs) {
        attachments?.forEach(keep);
        for (const { file, reason } of records) complain(file ? `${file}: ${reason}` : reason!);
        if (records.length > 0) raiseExitStatus(EXIT.findings);
      }
      if (delivery.problem) {
        complain(delivery.problem.message);
        raiseExitStatus(EXIT.incomplete);
        isWhole = false;
      }
      reporter.update(delivery);
    }
  } finally {
    reporter.stop();
  }
  return isWhole && !signal.aborted;
}

async function toFolder(path: string, inputs: ByteSource[], flags: ExportFlags): Promise<void> {
  const contents = { extensions: [flags.to], signature: EXPORT_SIGNATURES[flags.to] };
  const folder = new RecordFolder(path, contents, inputs);
  let written = 0;
  await exportAll(inputs, flags, (attachment) => {
    folder.write(attachment);
    written++;
  });
  if (!flags.quiet) tell(`wrote ${counted(written, "file")} to ${path}`);
}

/** A solver would take two problems in one stream for one, so nothing is written until the end. */
async function toStream(inputs: ByteSource[], flags: ExportFlags): Promise<void> {
  const sink = openSink(flags.output === "-" ? undefined : flags.output, inputs);
  let text: string | undefined;
  const isWhole = await exportAll(inputs, flags, ({ files }) => {
    if (text !== undefined) {
      throw new UsageError(
        "there are several puzzles, but a file can hold only one; add -o DIR/ to write one file each",
      );
    }
    text = files[flags.to];
  });
  if (isWhole && text !== undefined) await sink.write(Buffer.from(text));
  sink.close();
}

export function namesFolder(path: string): boolean {
  if (path.endsWith("/") || path.endsWith(sep)) return true;
  return path !== "-" && existsSync(path) && statSync(path).isDirectory();
}

export function runExport(files: readonly string[], flags: ExportFlags): Promise<void> {
  const inputs = openInputs(files, flags);
  const { output } = flags;
  return output && namesFolder(output) ? toFolder(output, inputs, flags) : toStream(inputs, flags);
}
