import { answerRecord } from "../commands/answer.js";
import { type Job, type Many, Paused, type Turn } from "../commands/command.js";
import { Budget, type Slice, SliceOver } from "../core/budget.js";
import { errorData } from "../core/errors.js";
import { isRecord, shifted } from "../read/record.js";
import type { Entry, ShardReader, Span } from "../read/types.js";
import type { Progress } from "../search/progress.js";
import { PieceWriter } from "./piece-writer.js";
import { sliceShard, type Task } from "./task.js";

/** How long one record may overrun a slice before it is set aside for a thread of its own. */
const PATIENCE_MS = 120;

/** Thrown once an error piece is written, to stop the task there. */
export class Halt extends Error {}

/** A task while it runs: its clock, and how it answers one record. */
export class TaskRun {
  readonly writer: PieceWriter;
  readonly many: Many | undefined;
  slice: Slice;
  /** How many records have been taken up. */
  begun = 0;
  /** Set in overtime, which is for writing up what the fast path has found. */
  isClosing = false;

  constructor(
    readonly task: Task,
    readonly job: Job,
    private readonly read: ShardReader,
  ) {
    this.writer = new PieceWriter(task, job);
    this.many = job.command.many?.(job.options, job.output);
    this.slice = {
      deadline: performance.now() + task.sliceMs,
      patienceMs: task.mayBlock ? Infinity : PATIENCE_MS,
    };
  }

  /** Never before the first record, so that every task makes progress. */
  get isOver(): boolean {
    return this.begun > 0 && performance.now() >= this.slice.deadline;
  }

  allowOvertime(): void {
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

  /** Answers one entry, or sets it aside if it needs more time than there is. */
  answer(entry: Entry, progress?: Progress): void {
    if (!isRecord(entry) && entry.type !== "number") return this.writer.addFiller(entry);
    const { job } = this;
    const { file } = this.task;
    const { line } = entry;
    const budget = new Budget(job.options, this.slice, progress?.spentMs);
    const turn: Turn = { budget, output: job.output, file, line, progress };
    this.begun++;
    try {
      const answer = answerRecord(job, entry, turn);
      this.writer.addAnswer(entry, answer, turn);
      // A timeout also covers the writing of a list, which can outweigh the search.
      if (answer instanceof Paused) this.setAside(entry, { ...answer.at, spentMs: budget.spentMs });
    } catch (error) {
      if (error instanceof SliceOver)
        return this.setAside(entry, progress && { ...progress, spentMs: budget.spentMs }, true);
      const place = `${file ? `${file}: ` : ""}${entry.type === "number" ? "puzzle" : "line"} ${line}`;
      this.writer.addPiece(entry.start, {
        type: "error",
        error: errorData(error, place, this.writer.wording),
      });
      throw new Halt();
    }
  }

  setAside({ line, start, end }: Span, progress?: Progress, blocks?: boolean): void {
    this.writer.addPiece(start, {
      type: "work",
      span: { line, start, end },
      isAside: true,
      progress,
      blocks,
    });
  }
}
