import type { JobSpec } from "../commands/command.js";
import { errorData } from "../core/errors.js";
import type { Progress } from "../search/progress.js";
import type { Agenda, Slot, Work } from "./agenda.js";
import { fileOf, type Source } from "./feed.js";
import { runTask } from "./run-task.js";
import type { Executor, Piece, Task } from "./task.js";

const MIB = 2 ** 20;
/** A record this large takes too long to read for a thread that must answer signals. */
const BLOCKING_BYTES = 2 * MIB;

/** Keeps the executor supplied with tasks and the agenda with input, within bounds. */
export class Dispatcher {
  inFlight = 0;
  /** Whether more input may come. */
  isFeeding = true;
  private isReading = false;
  private wake: (() => void) | undefined;

  constructor(
    private readonly spec: JobSpec,
    private readonly sources: readonly Source[],
    private readonly agenda: Agenda,
    private readonly input: AsyncIterator<Slot>,
    private readonly executor: Executor,
  ) {
    executor.onGrowth = () => this.interrupt();
  }

  /** Starts whatever there is room for. */
  pump(): void {
    const { agenda, executor } = this;
    const window = (8 + 2 * executor.fullCapacity) * MIB;
    // When finished output is piling up, only the work that holds it back may go on.
    const isBackedUp = agenda.outputBytes > window;
    let ready = agenda.ready();
    while (this.inFlight < executor.capacity && ready.length > 0) {
      if (isBackedUp && ready[0] !== agenda.slots[0]) break;
      this.start(ready[0], ready.length + this.inFlight <= executor.fullCapacity);
      ready = agenda.ready();
    }
    const hasRoom = !isBackedUp && agenda.inputBytes < window;
    if (hasRoom && ready.length <= executor.capacity) this.read();
  }

  /** Resolves when a task or a read has come back, or `interrupt` is called. */
  changed(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }

  interrupt(): void {
    this.wake?.();
  }

  /** Writes up a search that has ended. Other threads may be busy, so this one does it if it can. */
  writeUp(work: Work, ended: Progress): Promise<Piece[]> {
    const task = { ...this.taskFor(work, ended), sliceMs: 0 };
    return work.shard.bytes.length > BLOCKING_BYTES ? this.executor.run(task) : runTask(task);
  }

  private taskFor(work: Work, progress: Progress | undefined): Task {
    const { source, shard, key, blocks } = work;
    const patient = blocks || shard.bytes.length > BLOCKING_BYTES;
    const file = fileOf(this.sources[source], shard);
    // Each sheet of a workbook has its own line 1.
    const output = { ...this.spec.output, namesFile: true };
    const spec = shard.layout.sheet === undefined ? this.spec : { ...this.spec, output };
    return { spec, shard, file, sliceMs: this.executor.sliceMs, key, progress, patient };
  }

  private start(work: Work, isShortOfWork: boolean): void {
    const { executor } = this;
    const threads = isShortOfWork || work.shared?.isLong ? executor.capacity : 1;
    const progress = work.shared ? work.shared.take(threads) : work.progress;
    const divide = executor.fullCapacity > 1 && isShortOfWork;
    work.isOut = true;
    this.inFlight++;
    const failure = (cause: unknown): Piece[] => {
      const place = `${this.sources[work.source].title}: from line ${work.shard.line}`;
      return [{ type: "error", error: errorData(cause, place) }];
    };
    void executor
      .run({ ...this.taskFor(work, progress), divide })
      .catch(failure)
      .then((pieces) => {
        this.inFlight--;
        this.agenda.settle(work, progress, pieces);
        this.interrupt();
      });
  }

  private read(): void {
    if (this.isReading || !this.isFeeding) return;
    this.isReading = true;
    void this.input.next().then((next) => {
      this.isReading = false;
      if (next.done) this.isFeeding = false;
      else this.agenda.slots.push(next.value);
      this.interrupt();
    });
  }
}
