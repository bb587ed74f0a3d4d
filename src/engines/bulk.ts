// The host's side of assembly/bulk, where the memory layout is drawn.
import { countLines, LF } from "../read/bytes.js";
import type { Skeleton } from "../read/skeleton.js";
import type { Span, Text } from "../read/types.js";
import { type PackedTemplates, packTemplates } from "./bulk-templates.js";
import code, { type Exports } from "./generated/bulk.js";
import { type LaneAnswers, UNFINISHED } from "./lanes/batch.js";
import { reserve, WasmModule } from "./wasm.js";

export interface BulkStyle {
  readonly limit: number;
  /** Solutions stored for each puzzle. Labels need one. */
  readonly keep: 0 | 1 | 2;
  /** For each kind of result: without a note, and then with one. */
  readonly templates: PackedTemplates;
  /** What the notes that the scan finds are written into. */
  readonly escape: (typeof ESCAPES)[number];
  /** Whether the templates have a place for a record's fields. */
  readonly hasFields: boolean;
}

/** A record that the host has read. Only one with givens and a note, which may be empty, is printed. */
export interface BulkRow extends Span {
  readonly givens?: Uint8Array;
  /** These two are as they are to be printed. */
  readonly note?: string;
  readonly fields?: string;
  /** 81 digits. */
  readonly label?: string;
}

/** A row that has been printed. */
export interface PrintedRow extends Span {
  /** Where its result ends in the bytes. It begins where that of the row before ends. */
  readonly resultEnd: number;
  readonly count: number;
  readonly givens: number;
  readonly hasLabel: boolean;
}

const CELLS = 81;
const ROW_WORDS = 10;
const [LINE_WORD, PUZZLE_WORD, LABEL_WORD, PRINTED_END_WORD] = [2, 3, 6, 7];
const ESCAPES = ["none", "text", "jsonl", "csv"] as const;
/** Past the module's own data. */
const FIRST_ADDRESS = 8192;
/** Loads and stores may pass an area's end by a puzzle and a vector. */
const PADDING = 128;
const RESULT_KINDS = [0, 1, 2, 3, 4, 5];
/** Small enough to stay in the second-level cache. */
const COUNT_BLOCK = 2 ** 17;
/** Below this, starting the module costs more than it saves. */
const LEAST_COUNTED = 65_536;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** Answers for the scan that is under way. */
let judge: ((start: number, end: number, index: number) => boolean) | undefined;
const module = new WasmModule<Exports>(code, {
  values: { judge: (start: number, end: number, index: number) => judge!(start, end, index) },
});

/** Several times as fast as JavaScript can count. */
export function countLinesInBulk(bytes: Uint8Array): number {
  if (bytes.length < LEAST_COUNTED) return countLines(bytes);
  return module.use((wasm) => {
    reserve(wasm.memory, FIRST_ADDRESS + COUNT_BLOCK);
    const block = new Uint8Array(wasm.memory.buffer, FIRST_ADDRESS, COUNT_BLOCK);
    let count = 0;
    for (let at = 0; at < bytes.length; at += COUNT_BLOCK) {
      const part = bytes.subarray(at, at + COUNT_BLOCK);
      const end = (part.length + 15) & ~15;
      block.fill(0, part.length, end).set(part);
      count += wasm.countLines(FIRST_ADDRESS, FIRST_ADDRESS + end);
    }
    return count;
  });
}

/** Rows of puzzles whose results it can print itself, and of other records. */
export class BulkTable {
  rowCount = 0;
  puzzleCount = 0;
  private readonly wasm = module.acquire();
  private readonly heap: Uint8Array<ArrayBuffer>;
  private readonly rows: Int32Array;
  private readonly at: Record<
    "input" | "givens" | "counts" | "status" | "solutions" | "output",
    number
  >;
  private begun = 0;
  /** The puzzles whose results the host must write. */
  private readonly withheld: number[] = [];

  private constructor(
    inputBytes: number,
    most: number,
    private readonly firstLine: number,
    private readonly style: BulkStyle,
  ) {
    const { keep, templates } = style;
    let end = FIRST_ADDRESS;
    const place = (size: number): number => {
      const start = end;
      end = (start + size + PADDING) & ~15;
      return start;
    };
    const input = place(inputBytes);
    const rows = place((2 * most + 2) * ROW_WORDS * 4);
    const [givens, counts, status, solutions] = [CELLS, 8, 1, keep * CELLS].map((size) =>
      place(most * size),
    );
    const templatesAt = place(templates.bytes.length);
    // Escapes may double a note.
    const output = place(most * templates.longestResult + 2 * inputBytes);
    this.at = { input, givens, counts, status, solutions, output };

    const { wasm } = this;
    reserve(wasm.memory, end);
    this.heap = new Uint8Array(wasm.memory.buffer);
    this.rows = new Int32Array(wasm.memory.buffer, rows);
    this.heap.set(templates.bytes, templatesAt);
    wasm.configure(input, rows, givens, counts, status, solutions, templatesAt, output);
  }

  /** Sorts a text's lines into those that fit the skeleton, and runs of others. */
  static ofLines({ bytes, line }: Text, skeleton: Skeleton, style: BulkStyle): BulkTable {
    const { length } = bytes;
    const most = Math.ceil(length / CELLS);
    const names = style.hasFields ? skeleton.fields : [];
    const packed = packTemplates([skeleton.line, skeleton.note, names]).bytes;
    // No note is longer than its line, and fields add only their names to that.
    const [skeletonAt, notesAt] = [length + PADDING, length + PADDING + packed.length];
    const fieldsAt = notesAt + length + PADDING;
    const fieldBytes = style.hasFields ? length + most * encoder.encode(names.join("")).length : 0;
    const table = new BulkTable(fieldsAt + fieldBytes, most, line, style);
    const { heap, at, wasm } = table;
    heap.set(bytes, at.input);
    heap[at.input + length] = LF;
    heap.set(packed, at.input + skeletonAt);
    wasm.setGoal(style.limit, style.keep, ESCAPES.indexOf(style.escape));
    judge = (start, end, index) =>
      skeleton.isRemark(decoder.decode(heap.subarray(start, end)), index);
    const fields = style.hasFields ? at.input + fieldsAt : 0;
    table.rowCount = wasm.scan(length, at.input + skeletonAt, at.input + notesAt, fields);
    table.puzzleCount = wasm.plainCount();
    return table;
  }

  /** The rows' spans are within `bytes`. */
  static ofRows(bytes: Uint8Array, rows: readonly BulkRow[], style: BulkStyle): BulkTable {
    const [{ line: firstLine, start: first }, { end: last }] = [rows[0], rows.at(-1)!];
    let text = "";
    for (const { note = "", fields = "", label = "" } of rows) text += note + label + fields;
    const tails = encoder.encode(text);
    const table = new BulkTable(last + tails.length, rows.length, firstLine, style);
    const { heap, at, rows: words } = table;
    table.wasm.setGoal(style.limit, style.keep, ESCAPES.indexOf("none"));
    heap.set(bytes.subarray(first, last), at.input + first);
    heap.set(tails, at.input + last);
    const bytesIn = (part: string): number =>
      tails.length === text.length ? part.length : encoder.encode(part).length;
    let tail = last;
    for (const row of rows) {
      const { line, start, end, givens, note = "", fields = "", label } = row;
      if (givens && row.note === undefined) table.withheld.push(table.puzzleCount);
      const noteLength = bytesIn(note);
      if (givens) heap.set(givens, at.givens + table.puzzleCount * CELLS);
      let word = table.rowCount++ * ROW_WORDS;
      words[word++] = start;
      words[word++] = end;
      words[word++] = line - firstLine;
      words[word++] = givens ? table.puzzleCount++ : -1;
      words[word++] = tail;
      words[word++] = noteLength;
      tail += noteLength + (label ? CELLS : 0);
      words[word++] = label ? tail : 0;
      words[++word] = tail;
      tail += words[++word] = bytesIn(fields);
    }
    return table;
  }

  /** 81 digits for each puzzle. */
  get givens(): Uint8Array {
    return this.heap.subarray(this.at.givens, this.at.givens + this.puzzleCount * CELLS);
  }

  /** A row's place in the shard, and its number among the puzzles, or -1. */
  row(index: number): { span: Span; grid: number } {
    const [start, end, line, grid] = this.rows.subarray(index * ROW_WORDS);
    return { span: { line: this.firstLine + line, start, end }, grid };
  }

  /** The runs of other lines. */
  breaks(): Span[] {
    const spans: Span[] = [];
    for (let row = 0; spans.length < this.rowCount - this.puzzleCount; row++)
      if (this.rows[row * ROW_WORDS + PUZZLE_WORD] < 0) spans.push(this.row(row).span);
    return spans;
  }

  /** Takes the answers for its first puzzles, and returns a copy that outlasts the next search. */
  adopt(answers: LaneAnswers): LaneAnswers {
    const { heap, at } = this;
    const begun = (this.begun = answers.begun);
    const [counts, status] = [
      new Float64Array(heap.buffer, at.counts, begun),
      answers.status.slice(0, begun),
    ];
    counts.set(answers.counts.subarray(0, begun));
    heap.set(status, at.status);
    for (const puzzle of this.withheld) heap[at.status + puzzle] = UNFINISHED;
    heap.set(answers.solutions.subarray(0, begun * this.style.keep * CELLS), at.solutions);
    return { ...answers, counts, status, solutions: heap.subarray(at.solutions) };
  }

  /** The givens and the kept solutions of the rows that the last `print` wrote. */
  gridsOf(row: number, next: number): [givens: Uint8Array, solutions: Uint8Array] {
    const { heap, at, style } = this;
    const part = (start: number, size: number): Uint8Array =>
      heap.subarray(start + this.row(row).grid * size).subarray(0, (next - row) * size);
    return [part(at.givens, CELLS), part(at.solutions, style.keep * CELLS)];
  }

  /** Visits each of those rows, with its number among them. */
  forEachPrinted(row: number, next: number, visit: (row: PrintedRow, index: number) => void): void {
    const { rows, wasm, firstLine } = this;
    const counts = new Float64Array(this.heap.buffer, this.at.counts);
    for (let index = 0, word = row * ROW_WORDS; index < next - row; index++, word += ROW_WORDS) {
      const puzzle = rows[word + PUZZLE_WORD];
      const printed = {
        line: firstLine + rows[word + LINE_WORD],
        start: rows[word],
        end: rows[word + 1],
        resultEnd: rows[word + PRINTED_END_WORD],
        count: counts[puzzle],
        givens: wasm.givenCount(puzzle),
        hasLabel: rows[word + LABEL_WORD] !== 0,
      };
      visit(printed, index);
    }
  }

  /** Adds the kind of result, the line and the count of each of those rows. */
  addNumbers(row: number, next: number, numbers: number[]): void {
    const { rows, style } = this;
    const counts = new Float64Array(this.heap.buffer, this.at.counts);
    for (let word = row * ROW_WORDS, start = 0; word < next * ROW_WORDS; word += ROW_WORDS) {
      if (rows[word + PRINTED_END_WORD] === start) continue;
      start = rows[word + PRINTED_END_WORD];
      const count = counts[rows[word + PUZZLE_WORD]];
      const kind =
        (count === 1 ? 0 : count < style.limit ? 1 : 2) + (rows[word + LABEL_WORD] ? 3 : 0);
      numbers.push(kind, this.firstLine + rows[word + LINE_WORD], count);
    }
  }

  /** Prints from a row up to `next`, the first that needs the host. Each kind of result is tallied. */
  print(row: number): { next: number; tallies: number[]; bytes: Uint8Array } {
    const { wasm, heap, at } = this;
    const next = wasm.print(row, this.rowCount, this.begun, this.firstLine);
    const bytes = heap.slice(at.output, at.output + wasm.printedBytes());
    return { next, tallies: RESULT_KINDS.map((kind) => wasm.tally(kind)), bytes };
  }

  close(): void {
    module.release(this.wasm);
  }
}
