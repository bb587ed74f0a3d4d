import type { Checkpoint, Delivery } from "../../run/run.js";
import type { Lock } from "../output/lock.js";
import type { RunPaths } from "../output/paths.js";
import { OutputError, type Sink, writeFailure } from "../sink.js";
import { basisOf } from "../stored-progress.js";
import { causeOf } from "../system-error.js";
import type { OutputFile } from "./output-file.js";
import { isFinished, type ResumeState, saveState } from "./state.js";

/** Saves come often at first, so that even a run that is always killed young gets somewhere. */
const SAVE_AFTER = { leastMs: 50, shareOfAge: 1 / 4, mostMs: 2000 };
/** A count on a large cluster has a large state. Saving it may take one part in this many. */
const WAIT_PER_SAVE = 5;

/** A resumable run's output, and the state that follows a little behind it. */
export class Journal implements Sink {
  private readonly began = performance.now();
  private readonly problems: string[];
  private lastSaveMs = 0;
  private unsaved: ResumeState | undefined;
  private timer: NodeJS.Timeout | undefined;
  private saving: Promise<void> = Promise.resolve();
  private failure: Error | undefined;

  constructor(
    private readonly paths: RunPaths,
    private readonly lock: Lock,
    private readonly file: OutputFile,
    /** Where this run takes over. */
    readonly start: ResumeState,
    /** Clears away an earlier run. Until it is called, nothing is saved. */
    private clear?: () => Promise<void>,
  ) {
    this.problems = [...start.problems];
  }

  /** To be called before the first write, once there is something to take an earlier run's place. */
  async begin(): Promise<void> {
    await this.clear?.().catch((error) => {
      throw writeFailure(this.paths.output, error);
    });
    this.clear = undefined;
  }

  write(bytes: Uint8Array): void {
    this.lock.confirm();
    try {
      this.file.append(bytes);
    } catch (error) {
      const cure = "once that is put right, the same command goes on from here";
      throw new OutputError(`cannot write ${this.paths.output}: ${causeOf(error)}; ${cure}`);
    }
  }

  /** To be called once the delivery's outputs are written. */
  record({ checkpoint, problem }: Delivery): void {
    if (this.failure) throw this.failure;
    if (problem) this.problems.push(problem.message);
    if (checkpoint) this.advanceTo(checkpoint);
  }

  /** Marks the run as finished, with a position past its last source. */
  finish(summary: Checkpoint["summary"]): void {
    if (isFinished(this.start)) return;
    const position = { source: this.start.inputs.length, offset: 0, line: 1 };
    this.advanceTo({ position, summary, earlierRecords: summary.records });
  }

  /** Saves the latest checkpoint. What was written after it will be replaced on resuming. */
  async flush(): Promise<void> {
    await this.save();
    if (this.failure) throw this.failure;
  }

  close(): void {
    this.file.close();
    this.lock.release();
  }

  private advanceTo(checkpoint: Checkpoint): void {
    if (this.clear) return;
    const { open } = checkpoint.position;
    this.unsaved = {
      ...this.start,
      output: this.file.digest,
      checkpoint: { ...checkpoint, summary: structuredClone(checkpoint.summary) },
      basis: open && basisOf(open.progress),
      problems: [...this.problems],
    };
    const { leastMs, shareOfAge, mostMs } = SAVE_AFTER;
    const delay = Math.min(leastMs + (performance.now() - this.began) * shareOfAge, mostMs);
    this.timer ??= setTimeout(
      () => void this.save(),
      Math.max(delay, WAIT_PER_SAVE * this.lastSaveMs),
    );
  }

  /** Runs beside the search. The output reaches the disk before the state that vouches for it. */
  private save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.saving = this.saving.then(async () => {
      const state = this.unsaved;
      this.unsaved = undefined;
      // After a failed flush, a second one may succeed although the bytes are lost.
      if (!state || this.failure) return;
      try {
        await this.file.flush();
        this.lock.confirm();
        const before = performance.now();
        const saved = saveState(this.paths.state, this.lock.draft, state);
        // Only the part that holds up this thread counts, not the wait for the disk.
        this.lastSaveMs = performance.now() - before;
        await saved;
      } catch (error) {
        this.failure = writeFailure(this.paths.state, error);
      }
    }));
  }
}
