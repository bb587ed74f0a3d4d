import { createRequire } from "node:module";
import { Piscina } from "piscina";
import type { Piece, Task } from "../batch/task.js";
import { EngineError, messageOf } from "../core/errors.js";

const ATTEMPTS = 5;

/** Worker threads. A task whose worker dies is run again. */
export class Pool {
  private readonly piscina: Piscina;
  private isClosed = false;

  constructor(
    threads: number,
    workerFile: string = createRequire(import.meta.url).resolve("#worker"),
  ) {
    this.piscina = new Piscina({
      filename: workerFile,
      // With no least number, a worker that fails to load would leave its task hanging.
      minThreads: threads,
      maxThreads: threads,
      recordTiming: false,
      // The host's flags, such as --input-type, may be illegal in a worker.
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 16 },
    });
    // A worker that dies while idle holds no task, and piscina replaces it.
    this.piscina.on("error", () => {});
  }

  /** Aborting `signal` ends the task's thread, and another takes its place. */
  async run(task: Task, signal?: AbortSignal): Promise<Piece[]> {
    for (let attempt = 1; ; attempt++) {
      // A view would be cloned with all of its buffer, and the original is needed for a retry.
      const bytes = new Uint8Array(task.shard.bytes);
      try {
        const copy = { ...task, shard: { ...task.shard, bytes } };
        return await this.piscina.run(copy, { transferList: [bytes.buffer] as never, signal });
      } catch (error) {
        if (this.isClosed || signal?.aborted || attempt === ATTEMPTS) {
          throw new EngineError(`a worker failed ${attempt} times: ${messageOf(error)}`);
        }
      }
    }
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.piscina.destroy();
  }
}
