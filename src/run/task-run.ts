import { answerRecord } from "../commands/answer.js";
import { type Job, type Many, Paused, type Turn } from "../commands/command.js";
import { Budget, type Slice, SliceOver } from "../core/budget.js";
import { errorData } from "../core/errors.js";
import type { Rewritten } from "../engines/bulk.js";
import type { Sudoku } from "../families/sudoku/sudoku.js";
import { shifted } from "../read/record.js";
import type { Entry, InputRecord, ShardReader, Span } from "../read/types.js";
import {
  type Batch,
  type BatchAnswers,
  canJoinBatch,
  packBatch,
  passOf,
  searchInLanes,
  suitsBatches,
} from "../search/lane-batch.js";
import { hasEnded, type Progress } from "../search/progress.js";
import { PieceWriter } from "./piece-writer.js";
import { sliceShard, type Task } from "./task.js";

/** How long one record may overrun a slice before it is set aside for a thread of its own. */
const PATIENCE_MS = 120;
/** Records that make their first pass together. A cross-check is slow to follow, so it takes fewer. */
const GROUP_SIZE = 2048;
const CROSS_CHECK_GROUP_SIZE = 128;

/** Thrown once an error piece is written, to stop the task there. */
export class Halt extends Error {}

/** A task while it runs: it answers the shard's records until its slice is over. */
export class TaskRun {
  readonly writer: PieceWriter;
  /** How many records have been taken up. */
  begun = 0;
  readonly many: Many;
  private slice: Slice;
  /** Set in overtime, which is for writing up what a batch has found. */
  private isClosing = false;
  private readonly isBatched: boolean;

  constructor(
    readonly task: Task,
    readonly job: Job,
    private readonly read: ShardReader,
  ) {
    this.writer = new PieceWriter(task, job);
    this.many = job.command.many?.(job.options, job.output) ?? {};
    this.isBatched = this.many.question !== undefined && suitsBatches(this.many.question);
    this.slice = {
      deadline: performance.now() + task.sliceMs,
      patienceMs: task.patient ? Infinity : PATIENCE_MS,
    };
  }

  /** Never before the first record, so that every task makes progress. */
  get isOver(): boolean {
    return this.begun > 0 && performance.now() >= this.slice.deadline;
  }

  /** Gives a batch the rest of the slice. */
  runBatch(batch: Batch, keep?: 0 | 1 | 2): BatchAnswers {
    const answers = searchInLanes(batch, this.many.question!, this.slice.deadline, keep);
    // With stats, each pass brings its own nodes.
    if (!this.many.question!.stats) this.writer.summary.nodes += answers.nodes;
    this.allowOvertime();
    return answers;
  }

  /** The same for the job's rewriter. */
  rewrite(givens: Uint8Array): Rewritten {
    const rewritten = this.many.rewriter!.rewrite(givens, this.slice.deadline);
    this.allowOvertime();
    return rewritten;
  }

  private allowOvertime(): void {
    const now = performance.now();
    if (this.isClosing || now <= this.slice.deadline - this.task.sliceMs / 2) return;
    this.isClosing = true;
    this.slice = { ...this.slice, deadline: now + this.task.sliceMs };
  }

  /** The entries of a part of the shard, with their spans in the whole shard. */
  entries(span: Span): Iterable<Entry> {
    const entries = this.read(sliceShard(this.task.shard, span));
    return span.start === 0 ? entries : shifted(entries, span.start);
  }

  /** Answers the records of a span while time lasts. Returns the part that is not begun. */
  answerSpan(
    span: Span,
    answerGroup: (group: readonly Entry[]) => Span | undefined = (group) => this.answerGroup(group),
  ): Span | undefined {
    const groupSize = this.many.question?.crossCheck ? CROSS_CHECK_GROUP_SIZE : GROUP_SIZE;
    let group: Entry[] = [];
    let isLater = false;
    const restFrom = ({ line, start }: Span): Span => ({ line, start, end: span.end });
    for (const entry of this.entries(span)) {
      if (isLater && group.length === 0 && this.isClosing) return restFrom(entry);
      const waits = this.isBatched && (group.length > 0 || isClassic(entry));
      if (group.push(entry) < groupSize && waits) continue;
      const stop = answerGroup(group);
      if (stop) return restFrom(stop);
      isLater ||= group.length === groupSize;
      group = [];
    }
    const stop = answerGroup(group);
    return stop && restFrom(stop);
  }

  /** Answers one entry, or sets it aside if it needs more time than there is. */
  answer(entry: Entry, progress?: Progress): void {
    if (entry.type === "puzzle" || entry.type === "invalid") this.answerPuzzle(entry, progress);
    else this.writer.addFiller(entry);
  }

  /** Whether a puzzle of a batch needs further passes, for which there is no time. */
  mustWait(pass: Progress | undefined): boolean {
    return (
      pass !== undefined && (!hasEnded(pass) || !!this.many.question!.crossCheck) && this.isOver
    );
  }

  /** Answers a puzzle of a batch. One that was given up, and has no pass, must not join another. */
  answerBatched(entry: Entry, pass: Progress | undefined): void {
    if (pass || (!this.isClosing && !this.isOver)) return this.answer(entry, pass);
    this.begun++;
    this.writer.addPiece(entry.start, { type: "open", span: spanOf(entry) });
  }

  private answerPuzzle(entry: Span & InputRecord, progress: Progress | undefined): void {
    const { line, start } = entry;
    this.begun++;
    const began = performance.now();
    try {
      const { options, output } = this.job;
      const turn: Turn = {
        budget: new Budget(options, this.slice),
        output,
        file: this.task.file,
        line,
        progress,
      };
      const answer = answerRecord(this.job, entry, turn);
      this.writer.addAnswer(entry, answer, turn);
      if (!(answer instanceof Paused)) return;
      const paused = charged(progress, answer.progress, performance.now() - began);
      this.writer.addPiece(start, { type: "open", span: spanOf(entry), progress: paused });
    } catch (error) {
      if (error instanceof SliceOver) {
        const again = progress && charged(progress, progress, performance.now() - began);
        const span = spanOf(entry);
        this.writer.addPiece(start, { type: "open", span, progress: again, blocks: true });
        return;
      }
      const place = `${this.task.file ? `${this.task.file}: ` : ""}${this.task.spec.command === "generate" ? "puzzle" : "line"} ${line}`;
      this.writer.addPiece(start, {
        type: "error",
        error: errorData(error, place, this.writer.wording),
      });
      throw new Halt();
    }
  }

  /** Returns the first entry that there was no time for. */
  answerGroup(group: readonly Entry[]): Entry | undefined {
    if (group.length === 0 || this.isOver) return group[0];
    const classics = this.isBatched ? group.filter(isClassic) : [];
    const passes = classics.length > 0 ? this.firstPasses(classics) : [];
    let next = 0;
    for (const entry of group) {
      if (entry !== classics[next]) {
        if (group.length > 1 && this.isOver) return entry;
        this.answer(entry);
      } else if (next === passes.length || this.mustWait(passes[next])) {
        return entry;
      } else {
        this.answerBatched(entry, passes[next++]);
      }
    }
    return undefined;
  }

  private firstPasses(classics: readonly { puzzle: Sudoku }[]): (Progress | undefined)[] {
    const question = this.many.question!;
    const answers = this.runBatch(packBatch(classics.map((entry) => entry.puzzle)));
    return classics.slice(0, answers.begun).map((_, i) => passOf(answers, i, question));
  }
}

function isClassic(entry: Entry): entry is Entry & { puzzle: Sudoku } {
  return entry.type === "puzzle" && !entry.doubt && canJoinBatch(entry.puzzle);
}

/** A timeout also covers loading the engine and writing a list, which can outweigh the search. */
function charged(before: Progress | undefined, after: Progress, elapsedMs: number): Progress {
  const isNewPass = after.checked !== undefined && before?.checked === undefined;
  return isNewPass ? after : { ...after, spentMs: (before?.spentMs ?? 0) + elapsedMs };
}

function spanOf({ line, start, end }: Span): Span {
  return { line, start, end };
}
