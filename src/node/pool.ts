import { createRequire } from "node:module";
import type { Piscina } from "piscina";
import { EngineError, messageOf } from "../core/errors.js";
import { type Piece, type Task, TASKS_PER_THREAD } from "../run/task.js";
import { packagePath } from "./package.js";

const ATTEMPTS = 5;

/** Worker threads. A task whose worker dies is run again. */
export class Pool {
  private piscina: Piscina;
  private isClosed = false;
  private loadError: unknown;

  constructor(
    private readonly threads: number,
    private readonly workerFile: string = packagePath("dist/worker.cjs"),
  ) {
    this.piscina = this.start();
  }

  /** Aborting `signal` ends the task's thread, and another takes its place. */
  async run(task: Task, signal?: AbortSignal): Promise<Piece[]> {
    // piscina queues nothing behind a task that has a signal, and one that blocks may never end.
    signal ??= task.mayBlock ? new AbortController().signal : undefined;
    for (let attempt = 1; ; attempt++) {
      // A view would be cloned with all of its buffer, and the original is needed for a retry.
      const bytes = new Uint8Array(task.shard.bytes);
      try {
        const copy = { ...task, shard: { ...task.shard, bytes } };
        return await this.piscina.run(copy, { transferList: [bytes.buffer] as never, signal });
      } catch (error) {
        if (this.isClosed || signal?.aborted || attempt === ATTEMPTS) {
          throw new EngineError(
            `a worker failed ${attempt} times: ${messageOf(this.loadError ?? error)}`,
          );
        }
      }
    }
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.piscina.destroy();
  }

  private start(): Piscina {
    // A bundler would follow an import, and fail at piscina's native add-on.
    const library = createRequire(packagePath("/"))("piscina") as { Piscina: typeof Piscina };
    const piscina = new library.Piscina({
      filename: this.workerFile,
      name: "work",
      concurrentTasksPerWorker: TASKS_PER_THREAD,
      minThreads: this.threads,
      maxThreads: this.threads,
      recordTiming: false,
      // The host's flags, such as --input-type, may be illegal in a worker.
      execArgv: [],
      // V8 would reserve 512 MiB for each worker's code, which counts against `ulimit -v`.
      resourceLimits: { maxYoungGenerationSizeMb: 16, codeRangeSizeMb: 64 },
    });
    // piscina does not replace a worker that dies while loading, and would leave its queue hanging.
    // Starting afresh rejects those tasks, so that each is tried again or reported.
    const restartIfShort = (): void => {
      if (this.isClosed || piscina !== this.piscina || piscina.threads.length >= this.threads)
        return;
      this.piscina = this.start();
      void piscina.destroy();
    };
    piscina.on("error", (error) => (this.loadError = error));
    piscina.on("workerDestroy", () => setImmediate(restartIfShort));
    return piscina;
  }
}
