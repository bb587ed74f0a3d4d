import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { FnOptions } from "tinybench";
import { Budget } from "../../core/budget.js";
import { EngineError, UsageError } from "../../core/errors.js";
import { Random } from "../../core/random.js";
import { range } from "../../core/range.js";
import { shufflePuzzle } from "../../families/index.js";
import { LocalExecutor } from "../../node/local.js";
import { inquire } from "../../search/inquiry.js";
import type { EngineChoice } from "../../search/options.js";
import { drain } from "../../search/walk.js";
import { countsIn, faultIn, vouchFor } from "./counts.js";
import type { Settings } from "./settings.js";
import { ownCommand, runEngine, runProcess, type SolverRun } from "./solvers.js";
import type { Workload } from "./workload.js";

/** One solver on one file, or on one puzzle of it. */
interface Measured {
  readonly file: string;
  readonly line?: number;
  readonly note?: string;
  /** An engine, or a peer's name. */
  readonly solver: string;
  readonly threads?: number;
  /** Whether start-up, reading and writing are in the time. */
  readonly wholeProcess: boolean;
  readonly puzzles: number;
}

export interface Timing extends Measured {
  readonly runs: number;
  /** The median of the runs. */
  readonly ms: number;
  readonly cpuMs?: number;
  readonly puzzlesPerSecond: number;
  /** The standard deviation of the runs, as a share of their mean. */
  readonly spread: number;
  /** For one run. */
  readonly nodes?: number;
}

/** A peer that crashed, or whose counts were not ours. Its time would mean nothing. */
interface Failure extends Measured {
  readonly wrong: string;
}

export type Measurement = Timing | Failure;

/** Ends a solver's runs at the first that goes wrong. */
class WrongRun extends Error {}

const SHUFFLES_PER_PUZZLE = 16;
const PUZZLE_TIME_MS = 50;

function median(values: readonly number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Times the solvers on one workload. */
export class Benchmark {
  private rightCounts: readonly bigint[] | undefined;

  constructor(
    private readonly workload: Workload,
    private readonly settings: Settings,
    private readonly folder: string,
    private readonly signal: AbortSignal,
  ) {}

  /** With peers, we too are timed as a whole process, so that the two compare. */
  async engine(engine: EngineChoice, threads: number): Promise<Timing> {
    const { workload, settings } = this;
    const executor = new LocalExecutor(threads, Infinity);
    try {
      const inProcess = (): Promise<SolverRun> =>
        runEngine(workload, engine, settings.limit, executor);
      const warmUp = await inProcess();
      if (!this.rightCounts) {
        this.rightCounts = countsIn(warmUp.output(), workload.sample, settings.limit);
        await vouchFor(this.rightCounts, workload, settings.limit, this.signal);
      }
      const wholeProcess = settings.peers.length > 0;
      const run = wholeProcess
        ? this.process(ownCommand(engine, threads, settings.limit))
        : inProcess;
      const row = await this.verified(engine, wholeProcess, run);
      if ("wrong" in row)
        throw new EngineError(`${workload.title}: ${engine} is wrong: ${row.wrong}`);
      return { ...row, threads, nodes: warmUp.nodes };
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      // The place is in the shuffled copy, which the user never sees.
      throw new UsageError(`${workload.title}: ${(error.cause as string) ?? error.message}`);
    } finally {
      await executor.close();
    }
  }

  /** An engine must have been timed first, to give the right counts. */
  peer(name: string, command: string): Promise<Measurement> {
    return this.verified(name, true, this.process(command));
  }

  /** The mean time of one search, over several shuffles of the puzzle. */
  async puzzle(
    { puzzle, line, note }: Workload["records"][number],
    engine: EngineChoice,
  ): Promise<Timing> {
    const { limit, seed } = this.settings;
    const random = new Random(seed, line);
    const shuffles = range(SHUFFLES_PER_PUZZLE).map(() => shufflePuzzle(puzzle, random));
    const counts = new Set<bigint>();
    let nodes = 0;
    const searchAll = (): void => {
      nodes = 0;
      for (const shuffle of shuffles) {
        const finding = drain(inquire(shuffle, { engine, limit, shown: 0 }, new Budget())).finding!;
        counts.add(finding.count);
        nodes += finding.nodes;
      }
    };
    const timing = await this.time(searchAll, PUZZLE_TIME_MS, shuffles.length);
    const { title: file } = this.workload;
    if (counts.size > 1)
      throw new EngineError(`${file}: line ${line}: its shuffles count differently`);
    const each = {
      puzzles: 1,
      ms: timing.ms / shuffles.length,
      nodes: Math.round(nodes / shuffles.length),
    };
    return {
      file,
      line,
      note,
      solver: engine,
      threads: 1,
      wholeProcess: false,
      ...timing,
      ...each,
    };
  }

  private process(command: string): () => Promise<SolverRun> {
    const path = join(this.folder, this.workload.name);
    writeFileSync(path, this.workload.bytes);
    return () => runProcess(command, path, this.signal);
  }

  private async verified(
    solver: string,
    wholeProcess: boolean,
    solve: () => Promise<SolverRun>,
  ): Promise<Measurement> {
    const { title: file, origins, sample } = this.workload;
    const measured = { file, solver, wholeProcess, puzzles: origins.length };
    const { limit, timeMs } = this.settings;
    const cpuTimes: number[] = [];
    let run: SolverRun;
    const afterEach = (): void => {
      if (run.cpuMs !== undefined) cpuTimes.push(run.cpuMs);
      const fault = run.hasFailed
        ? "it failed"
        : faultIn(countsIn(run.output(), sample, limit), this.rightCounts!);
      if (fault) throw new WrongRun(run.ending ? `${fault} (${run.ending})` : fault);
    };
    const timed = async (): Promise<void> => void (run = await solve());
    try {
      const timing = await this.time(timed, timeMs, origins.length, { afterEach, async: true });
      return { ...measured, ...timing, cpuMs: median(cpuTimes) };
    } catch (error) {
      if (error instanceof WrongRun) return { ...measured, wrong: error.message };
      throw error;
    }
  }

  private async time(
    work: () => unknown,
    time: number,
    puzzles: number,
    hooks: FnOptions = { async: false },
  ): Promise<Pick<Timing, "runs" | "ms" | "puzzlesPerSecond" | "spread">> {
    const { signal, settings } = this;
    const { Bench } = await import("tinybench");
    const bench = new Bench({
      time,
      iterations: settings.runs,
      warmup: false,
      throws: true,
      signal,
    });
    const [{ result }] = await bench.add("", work, hooks).run();
    signal.throwIfAborted();
    if (result.state !== "completed") throw new EngineError(`a timing ended as ${result.state}`);
    const { p50, sd, mean, samplesCount } = result.latency;
    return {
      runs: samplesCount,
      ms: p50,
      puzzlesPerSecond: (1000 * puzzles) / p50,
      spread: sd / mean,
    };
  }
}
