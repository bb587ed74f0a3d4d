import { fails, recordFields, wasCutShort } from "../commands/answer.js";
import { type Job, type Many, Paused, type Turn } from "../commands/command.js";
import { worded, type Wording } from "../core/errors.js";
import type { BulkTable } from "../engines/bulk.js";
import type { Result } from "../families/result.js";
import { concat, LF } from "../read/bytes.js";
import type { Entry, Filler, InputRecord, NumberRecord, Span } from "../read/types.js";
import { WHOLE } from "./columns.js";
import { MarkWriter } from "./marks.js";
import { isSelected, type Renderer, rendererFor } from "./render.js";
import { addWarnings, emptySummary, type Summary } from "./summary.js";
import type { Attachment, Piece, Task } from "./task.js";
import type { Printing } from "./templates.js";

const encoder = new TextEncoder();

/** What a task has done so far. It formats results, and keeps them in order with the work left. */
export class PieceWriter {
  summary: Summary = emptySummary();
  readonly wording: Wording;
  private readonly pieces: Piece[] = [];
  private readonly render: Renderer;
  private chunks: Uint8Array[] = [];
  private records: Result[] = [];
  private columns: { sorts: Printing["sorts"]; numbers: number[] } | undefined;
  private attachments: Attachment[] | undefined;
  private readonly marks: MarkWriter | undefined;
  /** How many bytes the chunks hold. */
  private length = 0;
  private text = "";

  constructor(
    private readonly task: Task,
    private readonly job: Job,
  ) {
    this.render = rendererFor(job);
    this.marks = job.output.isMarked ? new MarkWriter() : undefined;
    this.wording = task.spec.output.wording ?? "command";
  }

  /** Prints what a table can from one row on, and returns the row at which it stopped. */
  addRows(table: BulkTable, { sorts }: Printing, many: Many, row: number): number {
    const { next, tallies, bytes } = table.print(row);
    if (next === row) return row;
    this.encodeText();
    const { job, length } = this;
    if (job.output.format === "records") {
      this.columns ??= { sorts, numbers: this.records.flatMap(() => [WHOLE, 0, 0]) };
      table.addNumbers(row, next, this.columns.numbers);
    } else if (this.marks) this.marks.addRows(table, row, next, many, length);
    this.addBytes(bytes);
    sorts.forEach((sort, kind) => this.count(sort, tallies[kind]));
    return next;
  }

  addFiller(entry: Span & Filler): void {
    if (entry.type === "skipped") this.summary.skippedLines++;
    else if (entry.type === "commented-out") this.summary.commentedOut++;
    else if (entry.type === "header" && this.job.output.format === "input") {
      const { layout } = this.task.shard;
      if (layout.form !== "csv" || !layout.isContinuation) this.copy(entry);
    }
  }

  addAnswer(entry: Span & (InputRecord | NumberRecord), answer: Result | Paused, turn: Turn): void {
    const { listed = [], isPartial, nodes, files } = turn;
    const { job } = this;
    const { file } = this.task;
    const goesOn = answer instanceof Paused || isPartial;
    if (goesOn && listed.length === 0) return;
    const [before, after] = recordFields(entry, job);
    const { line } = entry;
    const described = entry.type === "number" ? undefined : job.command.describe?.(entry);
    const resultOf = (own: Result): Result =>
      Object.assign(file === undefined ? { line } : { file, line }, before, own, described, after);
    for (const one of listed) this.print(entry, resultOf(one));
    if (goesOn) return;

    const result = resultOf(answer);
    if (this.marks) this.printMarked(entry, result, this.marks);
    else if (result.reason !== undefined || !job.command.lists?.(job.options))
      this.print(entry, result);
    this.count(result, 1);
    this.summary.nodes += nodes ?? 0;
    if (files) (this.attachments ??= []).push({ record: this.summary.records, files });
    if (entry.type !== "puzzle" || !entry.warnings) return;
    const place = `${file ? `${file}: ` : ""}line ${line}`;
    addWarnings(
      this.summary,
      entry.warnings.map((warning) => `${place}: ${worded(warning, this.wording)}`),
    );
  }

  /** Ends the output at the byte `end`, and adds a piece of unfinished work there. */
  addPiece(end: number, piece: Piece): void {
    this.endOutput(end);
    this.pieces.push(piece);
  }

  finish(): Piece[] {
    const last = this.pieces.at(-1);
    const { length } = this.task.shard.bytes;
    if (!last || ("span" in last && last.span.end < length)) this.endOutput(length);
    return this.pieces;
  }

  private count(result: Result, times: number): void {
    const { summary, job } = this;
    summary.records += times;
    if (result.verdict) summary[result.verdict] += times;
    if (wasCutShort(job, result)) summary.cutShort += times;
    if (result.label) summary[result.label === "right" ? "rightLabels" : "wrongLabels"] += times;
    if (fails(job, result)) summary.failed += times;
  }

  private endOutput(end: number): void {
    this.encodeText();
    const last = this.pieces.at(-1);
    const start = last && "span" in last ? last.span.end : 0;
    const { chunks, records, attachments, summary } = this;
    const marks = this.marks?.finish();
    if (start === end && chunks.length + records.length === 0) return;
    const bytes = chunks.length === 1 ? chunks[0] : concat(chunks);
    const columns = this.columns && {
      ...this.columns,
      numbers: new Float64Array(this.columns.numbers),
    };
    const output = { bytes, records, columns, file: this.task.file, attachments, marks, summary };
    this.pieces.push({ type: "output", output });
    this.attachments = this.columns = undefined;
    this.length = 0;
    [this.chunks, this.records, this.summary] = [[], [], emptySummary()];
  }

  private addBytes(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    this.encodeText();
    this.chunks.push(bytes);
    this.length += bytes.length;
  }

  private encodeText(): void {
    if (!this.text) return;
    const bytes = encoder.encode(this.text);
    this.text = "";
    this.addBytes(bytes);
  }

  private copy({ start, end }: Span): void {
    const bytes = new Uint8Array(this.task.shard.bytes.subarray(start, end));
    this.addBytes(bytes);
    if (bytes.at(-1) !== LF) this.text += "\n";
  }

  private print(entry: Entry, result: Result): void {
    if (!isSelected(result, this.task.spec.output)) return;
    const { format } = this.task.spec.output;
    if (format === "records") {
      this.records.push(result);
      this.columns?.numbers.push(WHOLE, 0, 0);
    } else if (format === "input") this.copy(entry);
    else this.text += this.render(result, entry.type === "puzzle" ? entry.puzzle : undefined);
  }

  private printMarked(entry: Entry, result: Result, marks: MarkWriter): void {
    this.encodeText();
    const start = this.length;
    this.print(entry, result);
    this.encodeText();
    const puzzle = entry.type === "puzzle" && !result.doubt ? entry.puzzle : undefined;
    marks.add(
      entry,
      start,
      this.length,
      result,
      puzzle && this.job.command.keyOf?.(puzzle, result),
    );
  }
}
