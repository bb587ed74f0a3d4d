// Opens an output for a run that can be killed and taken up again.
import type { JobSpec } from "../../commands/command.js";
import { loadCommand } from "../../commands/index.js";
import { UsageError } from "../../core/errors.js";
import { emptySummary } from "../../run/summary.js";
import { foundSoFar } from "../../search/progress.js";
import { counted } from "../../write/wording.js";
import { type Guard, locked } from "../output/door.js";
import type { Lock } from "../output/lock.js";
import { type RunPaths, runPaths, sizeOf } from "../output/paths.js";
import { checkTarget } from "../sink.js";
import type { ByteSource } from "../sources.js";
import { basisOf } from "../stored-progress.js";
import { checkRepeatable, differenceOf, identify, type Identity } from "./identity.js";
import { Journal } from "./journal.js";
import { OutputFile } from "./output-file.js";
import {
  isFinished,
  isStateFile,
  isStopped,
  loadState,
  refusal,
  type ResumeState,
  saveState,
} from "./state.js";

export interface ResumableRun extends Guard {
  readonly spec: JobSpec;
  readonly sources: readonly ByteSource[];
  readonly warn: (text: string) => void;
}

async function begin(
  paths: RunPaths,
  lock: Lock,
  run: Identity & Pick<ResumeState, "version1">,
): Promise<Journal> {
  const file = new OutputFile(paths.output);
  const { command, options, inputs, version1 } = run;
  const state = { command, options, inputs, version1, output: file.digest, problems: [] };
  const journal = new Journal(paths, lock, file, state, async () => {
    // The state comes first, so that no crash can leave an output without one.
    await saveState(paths.state, lock.draft, state);
    file.open();
  });
  if (sizeOf(paths.output) === 0 && !isStopped(paths)) await journal.begin();
  return journal;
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
    const isListing = (await loadCommand(spec.command)).lists?.(spec.options);
    const what = isListing ? "the run" : `the puzzle on line ${position.line}`;
    warn(`this release searches differently from the one that stopped, so ${what} starts over`);
    if (isListing) return begin(paths, lock, state);
    position = { ...position, open: undefined };
  }
  if (!isFinished(state)) file.open();
  const summary = { ...emptySummary(), ...state.checkpoint.summary };
  const checkpoint = { ...state.checkpoint, position, summary };
  return new Journal(paths, lock, file, { ...state, checkpoint });
}

async function goOn(
  paths: RunPaths,
  lock: Lock,
  run: ResumableRun,
  identity: Identity,
): Promise<Journal> {
  const [state, size] = [loadState(paths, identity.options), sizeOf(paths.output)];
  if (!state && size > 0)
    throw refusal(paths, `it was not written with --resume, or ${paths.state} is gone`);
  // A run that found no puzzle has left nothing to lose, and will be tried with other options.
  const wasFruitless = state && isFinished(state) && state.checkpoint!.summary.records === 0;
  if (!state || (wasFruitless && size === 0)) return begin(paths, lock, identity);
  const difference = await differenceOf(state, identity);
  if (difference) throw refusal(paths, difference);
  return takeUp(paths, lock, state, run);
}

/** @throws UsageError, having changed nothing, if the output is not this run's and `force` is not set. */
export function openJournal(output: string, run: ResumableRun): Promise<Journal> {
  checkRepeatable(run.sources);
  if (checkTarget(output, run.inputs)?.isFile() === false)
    throw new UsageError(`--resume needs -o to name an ordinary file, and ${output} is not one`);
  const paths = runPaths(output);
  if (checkTarget(paths.state, run.inputs)?.size && !isStateFile(paths.state))
    throw new UsageError(
      `cannot resume ${output}: ${paths.state} is damaged, or is not a state file. Nothing was changed; move it`,
    );
  return locked(paths, async (lock) => {
    const identity = await identify(run.spec, run.sources);
    return goOn(paths, lock, run, identity).catch((error) => {
      if (run.force && error instanceof UsageError) return begin(paths, lock, identity);
      throw error;
    });
  });
}

/** What to tell the user about where a run takes over, unless it is at the very start. */
export function describeStart({ start }: Journal, output: string): string | undefined {
  if (!start.checkpoint) return undefined;
  if (isFinished(start)) return `${output} is already complete`;
  const { summary, position } = start.checkpoint;
  const { open } = position;
  const found =
    open && (open.progress.range ? "part" : counted(foundSoFar(open.progress), "solution"));
  const search = found ? ` and ${found} of the next` : "";
  return `resuming ${output} after ${counted(summary.records, "puzzle")}${search}`;
}
