import type { Piece, Task } from "../run/task.js";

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
