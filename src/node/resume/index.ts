// Opens an output for a run that can be killed and taken up again.
import { rmSync, statSync } from "node:fs";
import type { JobSpec } from "../../batch/job.js";
import { loadJob } from "../../batch/jobs/index.js";
import { emptySummary } from "../../batch/summary.js";
import { CoverdanceError, UsageError } from "../../core/errors.js";
import type { ReadOptions } from "../../formats/types.js";
import { counted } from "../../report/wording.js";
import { resumedPass } from "../../search/plan.js";
import { lowerBound } from "../../search/progress.js";
import { type Sink, writeFailure } from "../sink.js";
import type { ByteSource } from "../sources.js";
import { basisOf } from "../stored-progress.js";
import { checkRepeatable, differenceOf, identify } from "./identity.js";
import { isFinished, Journal } from "./journal.js";
import { Lock } from "./lock.js";
import { OutputFile, sizeOf } from "./output-file.js";
import { type RunPaths, runPaths } from "./paths.js";
import {
  type Identity,
  isStateFile,
  loadState,
  refusal,
  saveState,
  type ResumeState,
} from "./state.js";

export interface ResumableRun {
  readonly spec: JobSpec;
  readonly read: ReadOptions;
  readonly sources: readonly ByteSource[];
  readonly warn: (text: string) => void;
}

async function locked<T>(paths: RunPaths, open: (lock: Lock) => Promise<T> | T): Promise<T> {
  try {
    return await open(await Lock.take(paths));
  } catch (error) {
    throw error instanceof CoverdanceError ? error : writeFailure(paths.output, error);
  }
}

async function begin(paths: RunPaths, lock: Lock, identity: Identity): Promise<Journal> {
  const file = new OutputFile(paths.output);
  const { command, options, inputs } = identity;
  const state = { command, options, inputs, output: file.digest, problems: [] };
  // The state comes first, so that no crash can leave an output without one.
  await saveState(paths.state, state);
  file.open();
  return new Journal(paths, lock, file, state);
}

async function takeUp(
  paths: RunPaths,
  lock: Lock,
  state: ResumeState,
  { spec, warn }: ResumableRun,
): Promise<Journal> {
  const file = await OutputFile.verified(paths, state.output);
  if (isFinished(state) && sizeOf(paths.output) > state.output.bytes) {
    throw refusal(paths, "it was added to after the run had finished");
  }
  if (!state.checkpoint) return begin(paths, lock, state);

  let { position } = state.checkpoint;
  if (position.open && state.basis !== basisOf(position.open.progress)) {
    // Part of a list is in the output already, and no new search can tell which part.
    const { isListing } = await loadJob(spec);
    const what = isListing ? "the run" : `the puzzle on line ${position.line}`;
    warn(`this release searches differently from the one that stopped, so ${what} starts over`);
    if (isListing) return begin(paths, lock, state);
    position = { ...position, open: undefined };
  }
  const { open } = position;
  if (open) position = { ...position, open: { ...open, progress: resumedPass(open.progress) } };
  if (!isFinished(state)) file.open();
  const summary = { ...emptySummary(), ...state.checkpoint.summary };
  const checkpoint = { ...state.checkpoint, position, summary };
  return new Journal(paths, lock, file, { ...state, checkpoint });
}

/** @throws UsageError, having changed nothing, if the output is not this run's. */
export function openJournal(output: string, run: ResumableRun): Promise<Journal> {
  checkRepeatable(run.sources);
  if (statSync(output, { throwIfNoEntry: false })?.isFile() === false) {
    throw new UsageError(`--resume needs -o to name an ordinary file, and ${output} is not one`);
  }
  const paths = runPaths(output);
  return locked(paths, async (lock) => {
    const state = loadState(paths);
    if (!state && sizeOf(output) > 0) {
      throw new UsageError(
        `cannot resume ${output}: it was not written with --resume, or ${paths.state} is gone. Nothing was changed; to start over, delete ${output}`,
      );
    }
    const identity = await identify(run.spec, run.read, run.sources);
    // A run that found no puzzle has left nothing to lose, and will be tried with other options.
    const wasFruitless = state && isFinished(state) && state.checkpoint!.summary.records === 0;
    if (!state || (wasFruitless && sizeOf(output) === 0)) return begin(paths, lock, identity);
    const difference = differenceOf(state, identity);
    if (difference) throw refusal(paths, difference);
    return takeUp(paths, lock, state, run);
  });
}

/** What to tell the user about where a run takes over, unless it is at the very start. */
export function describeStart({ start }: Journal, output: string): string | undefined {
  if (!start.checkpoint) return undefined;
  if (isFinished(start)) return `${output} is already complete`;
  const { summary, position } = start.checkpoint;
  const { open } = position;
  const found =
    open &&
    (open.progress.isInOrder === undefined
      ? counted(lowerBound(open.progress), "solution")
      : "part");
  const search = found ? ` and ${found} of the next` : "";
  return `resuming ${output} after ${counted(summary.records, "puzzle")}${search}`;
}

/**
 * Lets a run without `--resume` replace a resumable run's output, unless that run is live. The
 * state goes with the first write, since it would describe bytes that are no longer there.
 */
export function replacing(paths: RunPaths, sink: Sink): Promise<Sink> {
  return locked(paths, (lock) => {
    let isStale = isStateFile(paths.state);
    return {
      write(bytes) {
        if (isStale) rmSync(paths.state, { force: true });
        isStale = false;
        return sink.write(bytes);
      },
      close() {
        sink.close();
        lock.release();
      },
    };
  });
}
