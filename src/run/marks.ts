// A mark tells a later stage what it needs to judge one record without reading its result. Marks lie
// end to end as bytes, which cost nothing to pass between threads:
//
//   line (8 bytes)   start and end in the shard (4, 4)   the same in the output (4, 4)
//   verdict (1)   flags (1)   givens (2)   lengths of the key and the reason (4, 4)   key   reason
//
// The key of a canonical form has the number of its cells, and then a byte for each run of blanks
// with the symbol that ends it. Only equal grids have equal keys.
import type { Key, Many } from "../commands/command.js";
import { type Verdict, VERDICTS } from "../core/result.js";
import type { BulkTable } from "../engines/bulk.js";
import type { Result } from "../families/result.js";
import type { Span } from "../read/types.js";

/** A cell is a number below this, with 0 for a blank. */
const SYMBOL_COUNT = 20;
/** A longer run is cut by writing one of its blanks as a symbol. */
const LONGEST_RUN = Math.floor(256 / SYMBOL_COUNT) - 1;
const [START, END, RESULT_START, RESULT_END] = [8, 12, 16, 20];
const [VERDICT, FLAGS, GIVENS, KEY_LENGTH, REASON_LENGTH, KEY] = [24, 25, 26, 28, 32, 36];
/** The flags are a label's place in this list, and a bit for a key that is of a canonical form. */
const LABELS = [undefined, "right", "wrong"] as const;
const CANONICAL = 4;
const CELLS = 81;
const [UNIQUE, MULTIPLE] = [VERDICTS.indexOf("unique"), VERDICTS.indexOf("multiple")];

const encoder = new TextEncoder();

export class MarkWriter {
  private bytes = new Uint8Array(2 ** 12);
  private view = new DataView(this.bytes.buffer);
  /** Where the mark that is being written begins. */
  private at = 0;

  /** A key's cells must be fewer than 255. */
  add(record: Span, resultStart: number, resultEnd: number, result: Result, key?: Key): void {
    const { verdict, label, givens = -1, reason = "" } = result;
    const own = !key ? new Uint8Array(0) : "cells" in key ? key.cells : key.data;
    const text = encoder.encode(reason);
    const isCanonical = key !== undefined && "cells" in key;
    const flags = LABELS.indexOf(label) | (isCanonical ? CANONICAL : 0);
    this.makeRoom(KEY + 1 + own.length + text.length);
    this.begin(record, resultStart, resultEnd, VERDICTS.indexOf(verdict!), flags, givens);
    if (!isCanonical) this.bytes.set(own, this.at + KEY);
    const keyLength = isCanonical ? this.pack(own, 0, own.length) : own.length;
    this.bytes.set(text, this.at + KEY + keyLength);
    this.end(keyLength, text.length);
  }

  /** For the rows that a table has just printed, after `offset` bytes of output. None has a wrong label. */
  addRows(table: BulkTable, row: number, next: number, many: Many, offset: number): void {
    const keys = many.keys!(...table.gridsOf(row, next));
    this.makeRoom((next - row) * (KEY + 1 + CELLS));
    let start = offset;
    table.forEachPrinted(row, next, (record, index) => {
      const [end, verdict] = [offset + record.resultEnd, record.count === 1 ? UNIQUE : MULTIPLE];
      this.begin(record, start, end, verdict, CANONICAL | Number(record.hasLabel), record.givens);
      this.end(this.pack(keys, index * CELLS, CELLS), 0);
      start = end;
    });
  }

  /** The marks since the last call. */
  finish(): Uint8Array {
    const marks = this.bytes.slice(0, this.at);
    this.at = 0;
    return marks;
  }

  private begin(
    record: Span,
    resultStart: number,
    resultEnd: number,
    verdict: number,
    flags: number,
    givens: number,
  ): void {
    const { view, at } = this;
    view.setFloat64(at, record.line);
    view.setUint32(at + START, record.start);
    view.setUint32(at + END, record.end);
    view.setUint32(at + RESULT_START, resultStart);
    view.setUint32(at + RESULT_END, resultEnd);
    view.setInt8(at + VERDICT, verdict);
    view.setUint8(at + FLAGS, flags);
    view.setInt16(at + GIVENS, givens);
  }

  /** Writes the key of `count` cells, and returns its length. */
  private pack(cells: Uint8Array, first: number, count: number): number {
    const { bytes } = this;
    let at = this.at + KEY;
    bytes[at++] = count;
    for (let cell = first, run = 0; cell < first + count; cell++) {
      // Blanks fall too randomly to branch on.
      const endsRun = (-cells[cell] | (LONGEST_RUN - 1 - run)) >>> 31;
      bytes[at] = run * SYMBOL_COUNT + cells[cell];
      at += endsRun;
      run = (run + 1) & (endsRun - 1);
    }
    return at - this.at - KEY;
  }

  private end(keyLength: number, reasonLength: number): void {
    this.view.setUint32(this.at + KEY_LENGTH, keyLength);
    this.view.setUint32(this.at + REASON_LENGTH, reasonLength);
    this.at += KEY + keyLength + reasonLength;
  }

  private makeRoom(length: number): void {
    if (this.at + length <= this.bytes.length) return;
    const larger = new Uint8Array(2 * this.at + length);
    larger.set(this.bytes.subarray(0, this.at));
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }
}

/** Stands on one mark at a time, since an object for each would cost more than all else. */
export class Mark implements Span {
  private readonly view: DataView;
  private at = 0;
  private following = 0;

  constructor(readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Moves to the next, or to the first, if there is a whole one. */
  next(): boolean {
    this.at = this.following;
    if (this.at + KEY > this.bytes.length) return false;
    this.following = this.keyEnd + this.word(REASON_LENGTH);
    return this.following <= this.bytes.length;
  }

  /** Whether it has passed them all, and no stray bytes are left. */
  get isAtEnd(): boolean {
    return this.at === this.bytes.length;
  }

  get line(): number {
    return this.view.getFloat64(this.at);
  }

  get start(): number {
    return this.word(START);
  }

  get end(): number {
    return this.word(END);
  }

  get resultStart(): number {
    return this.word(RESULT_START);
  }

  get resultEnd(): number {
    return this.word(RESULT_END);
  }

  get verdict(): Verdict | undefined {
    return VERDICTS[this.bytes[this.at + VERDICT]];
  }

  get label(): Result["label"] {
    return LABELS[this.bytes[this.at + FLAGS] % CANONICAL];
  }

  /** Whether the key is of a canonical form, and not all the puzzle's data. */
  get isCanonical(): boolean {
    return (this.bytes[this.at + FLAGS] & CANONICAL) !== 0;
  }

  /** -1 for what is no grid. */
  get givens(): number {
    return this.view.getInt16(this.at + GIVENS);
  }

  /** Where the key lies in `bytes`. It is empty for a record that can have no duplicate. */
  get keyStart(): number {
    return this.at + KEY;
  }

  get keyEnd(): number {
    return this.keyStart + this.word(KEY_LENGTH);
  }

  get reason(): string | undefined {
    return new TextDecoder().decode(this.bytes.subarray(this.keyEnd, this.following)) || undefined;
  }

  private word(offset: number): number {
    return this.view.getUint32(this.at + offset);
  }
}

export function areWholeMarks(bytes: Uint8Array): boolean {
  const mark = new Mark(bytes);
  while (mark.next());
  return mark.isAtEnd;
}
