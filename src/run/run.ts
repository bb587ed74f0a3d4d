// The runner: it hands a job's work to an executor, and delivers the output in input order.
import type { JobSpec } from "../commands/command.js";
import { type CoverdanceError, errorData, errorFrom, InputError } from "../core/errors.js";
import { cutRange, interrupted, type Progress, withRest } from "../search/progress.js";
import { type End, feed, type Position, type Source, type Work } from "./feed.js";
import { inlineExecutor, runTask } from "./run-task.js";
import { SharedSearch } from "./shared-search.js";
import { addSummary, emptySummary, type Summary } from "./summary.js";
import { type Executor, type Output, type Piece, sliceShard, type Task, weightOf } from "./task.js";

const MIB = 2 ** 20;
/** A record this large takes too long to read for a thread that must answer signals. */
const BLOCKING_BYTES = 2 * MIB;
/** Every piece weighs something, so that their number is bounded too. */
const PIECE_BYTES = 2048;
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

export interface RunOptions {
  /** By default, this thread. */
  readonly executor?: Executor;
  /** Ends the run early, but in good order: a search under way is delivered as a lower bound. */
  readonly signal?: AbortSignal;
  readonly from?: Checkpoint;
}

interface OpenWork extends Work {
  /** Stands in for `progress` while threads share the search. */
  readonly shared?: SharedSearch;
  isOut?: boolean;
}

function opened(work: Work): OpenWork {
  return { ...work, shared: SharedSearch.of(work.progress), isOut: false };
}

/** Where a record stands, if nothing after this work were done. */
function progressOf({ shared, progress }: OpenWork): Progress | undefined {
  return shared?.progress ?? (progress && withRest(progress));
}

class Runner {
  /** Everything between the reader and the writer, in input order. */
  private readonly agenda: (Piece<OpenWork> | End)[] = [];
  /** Keeps this run's keys apart from any other run's, on a worker that serves several. */
  private readonly id = `${Date.now()}-${Math.random()}`;
  private readonly executor: Executor;
  private readonly input: ReturnType<typeof feed>;
  private readonly summary: Summary;
  private earlierRecords: number;
  private reading: "idle" | "busy" | "done" = "idle";
  private inFlight = 0;
  /** Ends the wait for a change. */
  private wake = (): void => {};

  constructor(
    private readonly spec: JobSpec,
    private readonly sources: readonly Source[],
    { executor = inlineExecutor, from }: RunOptions,
  ) {
    this.executor = executor;
    this.summary = from ? structuredClone(from.summary) : emptySummary();
    this.earlierRecords = from?.earlierRecords ?? 0;
    this.input = feed(sources, spec.output, from?.position);
    executor.onGrowth = () => this.wake();
  }

  async *run(signal: AbortSignal | undefined): AsyncGenerator<Delivery> {
    const wake = (): void => this.wake();
    signal?.addEventListener("abort", wake);
    try {
      while (!signal?.aborted && (this.reading !== "done" || this.agenda.length > 0)) {
        this.startWork();
        if (!this.hasFinished) await this.change();
        if (signal?.aborted) break;
        this.startWork();
        yield this.deliver();
      }
      if (signal?.aborted) yield* this.windDown();
    } finally {
      signal?.removeEventListener("abort", wake);
      // Not awaited: a source may be waiting for input that never comes.
      this.input.return(undefined).catch(() => {});
    }
  }

  private get hasFinished(): boolean {
    return this.agenda.length > 0 && this.agenda[0].type !== "work";
  }

  /** Resolves when a task or a read has come back. */
  private change(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }

  /** Starts whatever there is room for. */
  private startWork(): void {
    const { agenda, executor } = this;
    let [inputBytes, outputBytes] = [PIECE_BYTES * agenda.length, 0];
    for (const piece of agenda) {
      if (piece.type === "work") inputBytes += piece.shard.bytes.length;
      else if (piece.type === "output") outputBytes += weightOf(piece.output);
    }
    if (this.spec.output.isMarked) inputBytes += this.bytesHeldByMarks();
    const window = (8 + 2 * executor.fullCapacity) * MIB;
    // When finished output is piling up, only the work that holds it back may go on.
    const isBackedUp = outputBytes > window;
    let ready = this.ready();
    while (this.inFlight < executor.capacity && ready.length > 0) {
      if (isBackedUp && ready[0] !== agenda[0]) break;
      this.start(ready[0], ready.length + this.inFlight <= executor.fullCapacity);
      ready = this.ready();
    }
    if (!isBackedUp && inputBytes < window && ready.length <= executor.capacity) this.read();
  }

  private bytesHeldByMarks(): number {
    const shards = this.agenda.map(
      (piece) => piece.type === "output" && piece.output.origin?.shard,
    );
    return [...new Set(shards)].reduce(
      (total, shard) => total + (shard ? shard.bytes.length : 0),
      0,
    );
  }

  /** The work that a thread could take now, earliest first. */
  private ready(): OpenWork[] {
    return this.agenda.filter(
      (piece): piece is OpenWork =>
        piece.type === "work" && (piece.shared?.hasWaiting ?? !piece.isOut),
    );
  }

  private read(): void {
    if (this.reading !== "idle") return;
    this.reading = "busy";
    void this.input.next().then(({ done, value }) => {
      this.reading = done ? "done" : "idle";
      if (!done) this.agenda.push(value.type === "work" ? opened(value) : value);
      this.wake();
    });
  }

  private taskFor({ source, shard, isAside, blocks }: Work, progress: Progress | undefined): Task {
    const { sheet } = shard.layout;
    const { file } = this.sources[source];
    // Each sheet of a workbook has its own line 1.
    const output = { ...this.spec.output, namesFile: true };
    return {
      spec: sheet === undefined ? this.spec : { ...this.spec, output },
      shard,
      file: sheet === undefined ? file : `${file ?? "-"} (${sheet})`,
      sliceMs: this.executor.sliceMs,
      key: isAside ? `${this.id}-${source}-${shard.offset}` : undefined,
      progress,
      mayBlock: blocks || shard.bytes.length > BLOCKING_BYTES,
    };
  }

  private start(work: OpenWork, isShortOfWork: boolean): void {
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
        this.settle(work, progress, pieces);
        this.wake();
      });
  }

  /** Puts what came of a task in the place of its work. `taken` is the task's progress. */
  private settle(work: OpenWork, taken: Progress | undefined, pieces: readonly Piece[]): void {
    const index = this.agenda.indexOf(work);
    // A shared search can end, or use up its allowance, while some of its parts are still out.
    if (index < 0) return;
    const [first] = pieces;
    if (work.shared && first.type === "work") {
      work.shared.give(taken!, first.progress!);
      if (!work.shared.isRunning)
        this.agenda[index] = opened({ ...work, progress: work.shared.progress, blocks: false });
      return;
    }
    const settled = pieces.flatMap((piece): Piece<OpenWork>[] => {
      if (piece.type === "output" && piece.output.marks)
        return [{ ...piece, output: { ...piece.output, origin: work } }];
      if (piece.type !== "work") return [piece];
      const { span, progress, ...todo } = piece;
      const shard = sliceShard(work.shard, span);
      const own = { ...todo, source: work.source, shard, blocks: todo.blocks || work.blocks };
      const parts = progress ? cutRange(progress, taken) : [undefined];
      return parts.map((part) => opened({ ...own, progress: part }));
    });
    this.agenda.splice(index, 1, ...settled);
  }

  /** Takes what is finished from the head of the agenda. An error waits for the output before it. */
  private deliver(): Delivery {
    const { agenda, summary } = this;
    const outputs: Output[] = [];
    let problem: CoverdanceError | undefined;
    while (agenda.length > 0 && !problem) {
      const piece = agenda[0];
      if (piece.type === "work" || (piece.type === "error" && outputs.length > 0)) break;
      if (piece.type === "error") throw errorFrom(piece.error);
      agenda.shift();
      if (piece.type === "output") {
        const { output } = piece;
        const attachments = output.attachments?.map((a) => ({
          ...a,
          record: summary.records + a.record,
        }));
        outputs.push({ ...output, attachments });
        addSummary(summary, output.summary);
        continue;
      }
      if (piece.error) problem = errorFrom(piece.error);
      else if (summary.records === this.earlierRecords)
        problem = new InputError(`${this.sources[piece.source].title}: no puzzle found`);
      if (problem) summary.unreadInputs++;
      this.earlierRecords = summary.records;
    }
    const [head] = agenda;
    if (head?.type !== "work") return { outputs, problem, summary };
    const [{ offset, line, bytes }, progress] = [head.shard, progressOf(head)];
    const position = {
      source: head.source,
      offset,
      line,
      open: progress && { length: bytes.length, progress },
    };
    return {
      outputs,
      problem,
      summary,
      checkpoint: { position, summary, earlierRecords: this.earlierRecords },
    };
  }

  /** Delivers what is finished, and each search under way, up to the first record not begun. */
  private async *windDown(): AsyncGenerator<Delivery> {
    const { agenda, executor } = this;
    let isWaiting = true;
    const timer = setTimeout(() => {
      isWaiting = false;
      this.wake();
    }, GRACE_MS);
    while (isWaiting && this.inFlight > 0) await this.change();
    clearTimeout(timer);

    do yield this.deliver();
    while (this.hasFinished);
    for (let head = agenda[0]; head?.type === "work"; head = agenda[0]) {
      const progress = progressOf(head);
      if (!progress) return;
      // A new piece, so that a task that is still out cannot settle this record a second time.
      const work = (agenda[0] = { ...head, shared: undefined });
      // Later ranges of the record may be done, but their output would follow a gap.
      if (progress.range) agenda.length = 1;
      const task = { ...this.taskFor(work, interrupted(progress)), sliceMs: 0 };
      // Other threads may be busy, so this one writes the result if it can.
      const isLarge = work.shard.bytes.length > BLOCKING_BYTES;
      this.settle(work, task.progress, await (isLarge ? executor.run(task) : runTask(task)));
      while (this.hasFinished) yield { ...this.deliver(), checkpoint: undefined };
    }
  }
}

/** The caller's pace holds the run back: nothing new starts until it asks for the next delivery. */
export function runJob(
  spec: JobSpec,
  sources: readonly Source[],
  options: RunOptions = {},
): AsyncGenerator<Delivery> {
  return new Runner(spec, sources, options).run(options.signal);
}
