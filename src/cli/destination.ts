// Where a run's results go: standard output, a file, or a file that can be resumed.
import type { JobSpec } from "../commands/command.js";
import { UsageError } from "../core/errors.js";
import { discard } from "../node/discard.js";
import type { Guard } from "../node/output/door.js";
import type { Journal } from "../node/resume/journal.js";
import { type Sink, standardOutput } from "../node/sink.js";
import type { ByteSource } from "../node/sources.js";
import type { Delivery } from "../run/run.js";
import type { RunFlags } from "./flags.js";
import { complain, showProgress, tell, warn } from "./messages.js";

interface Destination {
  readonly sink: Sink;
  /** Set with `--resume`. */
  readonly journal?: Journal;
}

export function outputPath({ output }: Pick<RunFlags, "output">): string | undefined {
  return output === "-" ? undefined : output;
}

/** The file that `-o` names, or standard output. */
export async function openOutput(
  flags: Pick<RunFlags, "output" | "force">,
  guard: Guard,
): Promise<Sink> {
  const path = outputPath(flags);
  if (path === undefined) return standardOutput(guard.inputs);
  return (await import("../node/output/door.js")).openFile(path, {
    ...guard,
    force: flags.force,
    warn,
  });
}

/** `inputs` are the sources, and any other file that the run has read. */
export async function openDestination(
  spec: JobSpec,
  sources: readonly ByteSource[],
  inputs: readonly ByteSource[],
  flags: RunFlags,
): Promise<Destination> {
  const path = outputPath(flags);
  if (/\.(xlsx?|parquet|gz)$/i.test(path ?? "")) {
    throw new UsageError(`${path}: results are plain text; name a .csv, .jsonl or .txt file`);
  }
  if (!flags.resume) return { sink: await openOutput(flags, { inputs }) };
  if (path === undefined) throw new UsageError("--resume needs an output file; add -o FILE");
  const { describeStart, openJournal } = await import("../node/resume/index.js");
  const journal = await openJournal(path, { spec, sources, inputs, force: flags.force, warn });
  const news = describeStart(journal, path);
  if (news && !flags.quiet) tell(news);
  for (const problem of journal.start.problems) complain(problem);
  return { sink: journal, journal };
}

/** Writes the header with the first result, so that an input with none leaves the output alone. */
export function resultWriter(
  { sink, journal }: Destination,
  header: string,
  toTerminal: boolean,
): (delivery: Delivery) => Promise<void> {
  let hasBegun = (journal?.start.output.bytes ?? 0) > 0;
  return async (delivery) => {
    const { outputs, summary } = delivery;
    const parts = outputs.map(({ bytes }) => bytes).filter(({ length }) => length > 0);
    if (toTerminal && parts.length > 0) showProgress("");
    const hasResults = summary.records > 0 || parts.length > 0;
    if (hasResults || delivery.checkpoint?.position.open) await journal?.begin();
    if (!hasBegun && hasResults) {
      hasBegun = true;
      await sink.write(Buffer.from(header));
    }
    for (const bytes of parts) {
      await sink.write(bytes);
      discard(bytes);
    }
    journal?.record(delivery);
  };
}
