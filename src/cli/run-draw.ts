import type { JobSpec } from "../batch/job.js";
import type { DrawOptions } from "../batch/jobs/draw.js";
import { runJob } from "../batch/run.js";
import type { Result } from "../core/result.js";
import { LocalExecutor } from "../node/local.js";
import { totalSize } from "../node/sources.js";
import { counted } from "../report/wording.js";
import { outputPath } from "./destination.js";
import { openEasel, type PictureFormat } from "./easel.js";
import { EXIT, interruption, raiseExitStatus } from "./exit.js";
import { type BatchFlags, searchOptionsOf } from "./flags.js";
import { openInputs } from "./inputs.js";
import { complain, tell } from "./messages.js";
import { Reporter } from "./reporter.js";

export type DrawFlags = Omit<BatchFlags, "format"> &
  DrawOptions & { readonly format?: PictureFormat };

/** Says why a record has no picture, or not the picture that was asked for. */
function reportFault({ file, line, verdict, reason }: Result): void {
  if (reason === undefined) return;
  // An invalid record's reason has its line already.
  const place = [file, verdict !== "invalid" && `line ${line}`].filter(Boolean);
  complain([...place, verdict === "none" ? `no solution: ${reason}` : reason].join(": "));
  raiseExitStatus(verdict === undefined ? EXIT.incomplete : EXIT.findings);
}

export async function runDraw(files: readonly string[], flags: DrawFlags): Promise<void> {
  const { solution, differences, format, output, threads, quiet = false } = flags;
  const inputs = openInputs(files, flags);
  const path = outputPath({ output });
  const easel = openEasel(path, format, inputs);
  const options = { ...searchOptionsOf(flags), solution, differences };
  const spec: JobSpec = { command: "draw", options, output: { format: "records" } };
  const run = { executor: new LocalExecutor(threads, totalSize(inputs)), signal: interruption() };
  const reporter = new Reporter(inputs, quiet, true);
  let drawn = 0;
  try {
    for await (const delivery of runJob(spec, inputs, run)) {
      for (const { records, attachments = [] } of delivery.outputs) {
        records.forEach(reportFault);
        for (const picture of attachments) await easel.add(picture);
        drawn += attachments.length;
      }
      reporter.update(delivery);
      if (!delivery.problem) continue;
      complain(delivery.problem.message);
      raiseExitStatus(EXIT.incomplete);
    }
  } finally {
    reporter.stop();
    await easel.close();
  }
  if (quiet || drawn === 0) return;
  const where = path === undefined ? "" : ` in ${path}`;
  tell(`${run.signal.aborted ? "interrupted; " : ""}drew ${counted(drawn, "puzzle")}${where}`);
}
