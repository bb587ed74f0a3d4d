import { checkWhole } from "../core/options.js";
import { inlineExecutor, runTask } from "../run/run-task.js";
import { type Executor, type Piece, type Task, TASKS_PER_THREAD } from "../run/task.js";
import { mostWorkers } from "./address-space.js";
import { usefulThreads } from "./cores.js";
import { isBundled } from "./package.js";
import type { Pool } from "./pool.js";

/** A run that is done within this starts no worker, since starting one takes about as long. */
const QUICK_RUN_MS = 100;
/** Workers start cold, so they do not repay a run that is set to end within this. */
const SHORT_RUN_MS = 400;
/** An input this large is never a short run. */
const LARGE_INPUT_BYTES = 24 * 2 ** 20;

/** Judges from the work so far whether a run is worth starting workers for. */
export class Pace {
  /** Once set, it stays set. */
  isLong: boolean;
  private busyMs = 0;
  private answeredBytes = 0;

  /** `inputBytes` is 0 if it is unknown, and too low for packed input. */
  constructor(private readonly inputBytes: number) {
    this.isLong = inputBytes > LARGE_INPUT_BYTES;
  }

  record({ shard }: Task, pieces: readonly Piece[], elapsedMs: number): void {
    this.busyMs += elapsedMs;
    this.answeredBytes += shard.bytes.length;
    for (const piece of pieces) {
      if ("span" in piece) this.answeredBytes -= piece.span.end - piece.span.start;
    }
    const share = this.answeredBytes / this.inputBytes;
    const endsSoon = share <= 1 && this.busyMs < share * SHORT_RUN_MS;
    this.isLong ||= this.busyMs >= QUICK_RUN_MS && !endsSoon;
  }
}

export function threadCount(threads?: number): number {
  checkWhole("threads", threads);
  return Math.min(usefulThreads(threads), mostWorkers());
}

/** Begins on the main thread, and moves to a pool once the run proves long. */
export class LocalExecutor implements Executor {
  readonly fullCapacity: number;
  readonly sliceMs = 100;
  private readonly threads: number;
  private readonly pace: Pace;
  private pool: Promise<Pool> | undefined;

  constructor(threads?: number, inputBytes: number = 0) {
    this.threads = threadCount(threads);
    this.fullCapacity = this.threads > 1 ? TASKS_PER_THREAD * this.threads : 1;
    this.pace = new Pace(inputBytes);
  }

  get capacity(): number {
    return this.pace.isLong ? this.fullCapacity : 1;
  }

  async run(task: Task): Promise<Piece[]> {
    // Work that cannot pause goes to a worker even on one thread, so that signals are answered.
    if (task.mayBlock || this.capacity > 1) {
      this.pace.isLong = true;
      this.pool ??= import("./pool.js").then(({ Pool }) => new Pool(this.threads));
      return (await this.pool).run(task);
    }
    await new Promise((resolve) => setImmediate(resolve));
    const began = performance.now();
    const pieces = await runTask(task);
    this.pace.record(task, pieces, performance.now() - began);
    return pieces;
  }

  async close(): Promise<void> {
    await (await this.pool)?.close();
  }
}

/** For the library, which may have been bundled. */
export function executorFor(threads: number | undefined, inputBytes?: number): Executor {
  if (!isBundled()) return new LocalExecutor(threads, inputBytes);
  if (threadCount(threads) > 1) {
    process.emitWarning(
      "coverdance/node has been bundled, so it runs on one thread; " +
        'to use more, mark "coverdance" as external, and install it beside the bundle',
    );
  }
  return inlineExecutor;
}
