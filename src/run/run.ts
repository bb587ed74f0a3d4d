// The ordered merge: runs a job over its sources, and delivers the output in input order.
import type { JobSpec } from "../commands/command.js";
import { type CoverdanceError, errorFrom, InputError } from "../core/errors.js";
import { INTERRUPTED, type Progress } from "../search/progress.js";
import { Agenda, progressOf, type Work } from "./agenda.js";
import { Dispatcher } from "./dispatcher.js";
import { feed, type Position, type Source } from "./feed.js";
import { addSummary, emptySummary, type Summary } from "./summary.js";
import type { Executor, Output } from "./task.js";

/** How long an interrupted run waits for the tasks in flight. */
const GRACE_MS = 350;

/** All that a later run needs in order to go on from here, as JSON data. */
export interface Checkpoint {
  readonly position: Position;
  readonly summary: Summary;
  /** How many of the summary's records came from earlier sources. */
  readonly earlierRecords: number;
}

/** What has become final since the last delivery. It may be empty, to report progress. */
export interface Delivery {
  readonly outputs: readonly Output[];
  /** A source that could not be read in full. The run goes on with the next. */
  readonly problem?: CoverdanceError;
  /** The run so far. The same object comes each time. */
  readonly summary: Summary;
  /** Where to go on from once these outputs are written, if that is known yet. */
  readonly checkpoint?: Checkpoint;
}

interface RunOptions {
  readonly executor: Executor;
  /** Ends the run early, but in good order: a search under way is delivered as a lower bound. */
  readonly signal?: AbortSignal;
  readonly from?: Checkpoint;
}

function positionOf(work: Work): Position {
  const { offset, line, bytes } = work.shard;
  const progress = progressOf(work);
  return {
    source: work.source,
    offset,
    line,
    open: progress && { length: bytes.length, progress },
  };
}

/** Numbers an output's attachments within the run, which has had `earlier` records. */
function numbered(output: Output, earlier: number): Output {
  const attachments = output.attachments?.map((a) => ({ ...a, record: earlier + a.record }));
  return { ...output, attachments };
}

class Merge {
  private readonly agenda = new Agenda();
  private readonly summary: Summary;
  private earlierRecords: number;
  private readonly input: ReturnType<typeof feed>;
  private readonly dispatcher: Dispatcher;

  constructor(
    spec: JobSpec,
    private readonly sources: readonly Source[],
    { executor, from }: RunOptions,
  ) {
    this.summary = from ? structuredClone(from.summary) : emptySummary();
    this.earlierRecords = from?.earlierRecords ?? 0;
    this.input = feed(this.agenda, sources, spec.output.wording ?? "command", from?.position);
    this.dispatcher = new Dispatcher(spec, sources, this.agenda, this.input, executor);
  }

  async *run(signal: AbortSignal | undefined): AsyncGenerator<Delivery> {
    const { agenda, dispatcher } = this;
    const interrupt = (): void => dispatcher.interrupt();
    signal?.addEventListener("abort", interrupt);
    try {
      while (!signal?.aborted && (dispatcher.isFeeding || agenda.slots.length > 0)) {
        dispatcher.pump();
        if (!this.hasFinished) await dispatcher.changed();
        if (signal?.aborted) break;
        dispatcher.pump();
        yield this.deliver();
      }
      if (signal?.aborted) yield* this.windDown();
    } finally {
      signal?.removeEventListener("abort", interrupt);
      // Not awaited: a source may be waiting for input that never comes.
      this.input.return(undefined).catch(() => {});
    }
  }

  private get hasFinished(): boolean {
    return this.agenda.slots.length > 0 && this.agenda.slots[0].type !== "work";
  }

  /** Takes what is finished from the head of the agenda. An error waits for the output before it. */
  private deliver(): Delivery {
    const { slots } = this.agenda;
    const { summary } = this;
    const outputs: Output[] = [];
    let problem: CoverdanceError | undefined;
    while (slots.length > 0 && !problem) {
      const slot = slots[0];
      if (slot.type === "work" || (slot.type === "error" && outputs.length > 0)) break;
      if (slot.type === "error") throw errorFrom(slot.error);
      slots.shift();
      if (slot.type === "output") {
        outputs.push(numbered(slot.output, summary.records));
        addSummary(summary, slot.output.summary);
        continue;
      }
      const isEmpty = summary.records === this.earlierRecords;
      if (slot.error) problem = errorFrom(slot.error);
      else if (isEmpty)
        problem = new InputError(`${this.sources[slot.source].title}: no puzzle found`);
      if (problem) summary.unreadInputs++;
      this.earlierRecords = summary.records;
    }
    const [head] = slots;
    if (head?.type !== "work") return { outputs, problem, summary };
    const checkpoint = { position: positionOf(head), summary, earlierRecords: this.earlierRecords };
    return { outputs, problem, summary, checkpoint };
  }

  /** Delivers what is finished, and each search under way, up to the first record not begun. */
  private async *windDown(): AsyncGenerator<Delivery> {
    const { agenda, dispatcher } = this;
    let isWaiting = true;
    const timer = setTimeout(() => {
      isWaiting = false;
      dispatcher.interrupt();
    }, GRACE_MS);
    while (isWaiting && dispatcher.inFlight > 0) await dispatcher.changed();
    clearTimeout(timer);

    do yield this.deliver();
    while (this.hasFinished);
    for (let head = agenda.slots[0]; head?.type === "work"; head = agenda.slots[0]) {
      const progress = progressOf(head);
      if (!progress) return;
      // A new slot, so that a task that is still out cannot settle this record a second time.
      const work = (agenda.slots[0] = { ...head, shared: undefined });
      // Later ranges of the record may be done, but their output would follow a gap.
      if (progress.isInOrder) agenda.slots.length = 1;
      const ended: Progress =
        progress.open.length > 0 || progress.cutShort !== undefined
          ? { ...progress, cutShort: INTERRUPTED, states: undefined }
          : progress;
      agenda.settle(work, ended, await dispatcher.writeUp(work, ended));
      while (this.hasFinished) yield { ...this.deliver(), checkpoint: undefined };
    }
  }
}

/** The caller's pace holds the run back: nothing new starts until it asks for the next delivery. */
export function runJob(
  spec: JobSpec,
  sources: readonly Source[],
  options: RunOptions,
): AsyncGenerator<Delivery> {
  return new Merge(spec, sources, options).run(options.signal);
}
