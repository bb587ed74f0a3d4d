import { checkWhole } from "../core/options.js";
import { runTask } from "../run/run-task.js";
import { type Executor, type Piece, type Task, TASKS_PER_THREAD } from "../run/task.js";
import { mostWorkers } from "./address-space.js";
import { usefulThreads } from "./cores.js";
import { Pace } from "./pace.js";
import type { Pool } from "./pool.js";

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
