// All the figures for one file.
import { cpus } from "node:os";
import { loadCommand } from "../../commands/index.js";
import { commandMessage, UsageError } from "../../core/errors.js";
import { VERSION } from "../../core/version.js";
import { availableCores } from "../../node/cores.js";
import { LoneTimer } from "./alone.js";
import { timeBatch } from "./batch.js";
import { Referee } from "./counts.js";
import { type Context, isTimed, type PuzzleRow, type Report, type SolverRow } from "./rows.js";
import { commandFor } from "./settings.js";
import type { Trial } from "./solvers.js";
import { mean } from "./statistics.js";

/** A list this short gets a row for each puzzle unasked. */
const SHORT_LIST = 20;
/** A shell gives CPU time in steps of 10 ms. */
const SHORTEST_CPU_MS = 80;

function cpuShareOf({ ms, cpuMs, runMs = 0 }: SolverRow): number | undefined {
  return cpuMs && runMs > SHORTEST_CPU_MS ? Math.min(1, cpuMs / ms!) : undefined;
}

function contextOf({ workload, settings: { seed, limit } }: Trial, first: SolverRow): Context {
  const { platform, arch, versions } = process;
  return {
    list: workload.digest(),
    seed,
    limit,
    cpuShare: cpuShareOf(first),
    machine: { cpu: cpus()[0]?.model, cores: availableCores(), platform, arch },
    versions: { coverdance: VERSION, node: versions.node, v8: versions.v8 },
  };
}

/** A mean without the puzzles that timed out would flatter the engine. */
function withMeans(row: SolverRow, alone: readonly (readonly PuzzleRow[])[]): SolverRow {
  const rows = alone.find(([{ solver }]) => row.threads && solver === row.solver);
  if (!isTimed(row) || !rows?.every(isTimed)) return row;
  const aloneMicros = mean(rows.map(({ micros }) => micros!));
  return { ...row, aloneMicros, aloneNodes: mean(rows.map(({ nodes }) => nodes!)) };
}

/** `folder` is for the files of whole processes. */
export async function measure(trial: Trial, folder: string): Promise<Report> {
  const { workload, settings, announce } = trial;
  const [file, length] = [workload.title, workload.entries.length];
  const referee = new Referee(workload, settings);
  const isListed = settings.each || (length > 1 && length <= SHORT_LIST);
  const command = await loadCommand(commandFor(settings)[0]);
  const timers = settings.engines.map((engine) => new LoneTimer(trial, engine, command, isListed));
  const timeAlone = async (share: number): Promise<void> => {
    for (const timer of timers) await timer.advance(share, referee);
  };
  try {
    // The two figures are taken in the same rounds, so that drift does not set them apart.
    const rows = await timeBatch(trial, referee, folder, async (round) => {
      announce(`round ${round}`);
      await timeAlone(Math.min(1, round / settings.runs));
    });
    await timeAlone(1);
    const alone = timers.map((timer) => timer.rows());
    const solvers = rows.map((row) => withMeans(row, alone));
    return { file, length, solvers, alone, isListed, context: contextOf(trial, rows[0]) };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // Its own place is in the shuffled copy, which the user never sees.
    throw new UsageError(`${file}: ${(error.cause as string) ?? commandMessage(error)}`);
  }
}
