// A mark tells a later stage what it needs to judge one record without reading its result. Marks lie
// end to end as bytes, which cost nothing to pass between threads:
//
//   line (8 bytes)   start and end in the shard (4, 4)   the same in the output (4, 4)
//   verdict (1)   label (1)   type of key (1)   givens (2)   lengths of the key and the reason (4, 4)
//   key   reason
//
// A key of digits has a word for each row, which is that row read as a number.
import type { Key, Many } from "../commands/command.js";
import { type Verdict, VERDICTS } from "../core/result.js";
import type { BulkTable } from "../engines/bulk.js";
import type { Result } from "../families/result.js";
import type { Span } from "../read/types.js";

const [START, END, RESULT_START, RESULT_END] = [8, 12, 16, 20];
const [VERDICT, LABEL, KEY_TYPE, GIVENS, KEY_LENGTH, REASON_LENGTH, KEY] = [
  24, 25, 26, 27, 29, 33, 37,
];
const LABELS = [undefined, "right", "wrong"] as const;
const KEY_TYPES = [undefined, "digits", "form", "data"] as const;
export const KEY_WORDS = 9;
const CELLS = 81;
const [UNIQUE, MULTIPLE] = [VERDICTS.indexOf("unique"), VERDICTS.indexOf("multiple")];
const [RIGHT, DIGITS] = [LABELS.indexOf("right"), KEY_TYPES.indexOf("digits")];

const encoder = new TextEncoder();

export class MarkWriter {
  private bytes = new Uint8Array(2 ** 12);
  private view = new DataView(this.bytes.buffer);
  /** Where the mark that is being written begins. */
  private at = 0;

  add(record: Span, resultStart: number, resultEnd: number, result: Result, key?: Key): void {
    const { verdict, label, givens = -1, reason = "" } = result;
    const { type, bytes = new Uint8Array(0) } = key ?? {};
    const text = encoder.encode(reason);
    this.makeRoom(KEY + bytes.length + text.length);
    this.begin(record, resultStart, resultEnd, givens);
    this.classify(VERDICTS.indexOf(verdict!), LABELS.indexOf(label), KEY_TYPES.indexOf(type));
    if (type !== "digits") this.bytes.set(bytes, this.at + KEY);
    const keyLength = type === "digits" ? this.pack(bytes, 0) : bytes.length;
    this.bytes.set(text, this.at + KEY + keyLength);
    this.end(keyLength, text.length);
  }

  /** For the rows that a table has just printed, after `offset` bytes of output. None has a wrong label. */
  addRows(table: BulkTable, row: number, next: number, many: Many, offset: number): void {
    const keys = many.keys!(...table.gridsOf(row, next));
    this.makeRoom((next - row) * (KEY + 4 * KEY_WORDS));
    let start = offset;
    table.forEachPrinted(row, next, (record, index) => {
      const end = offset + record.resultEnd;
      this.begin(record, start, end, record.givens);
      this.classify(record.count === 1 ? UNIQUE : MULTIPLE, record.hasLabel ? RIGHT : 0, DIGITS);
      this.end(this.pack(keys, index * CELLS), 0);
      start = end;
    });
  }

  /** The marks since the last call. */
  finish(): Uint8Array {
    const marks = this.bytes.slice(0, this.at);
    this.at = 0;
    return marks;
  }

  private begin(record: Span, resultStart: number, resultEnd: number, givens: number): void {
    const { view, at } = this;
    view.setFloat64(at, record.line);
    view.setUint32(at + START, record.start);
    view.setUint32(at + END, record.end);
    view.setUint32(at + RESULT_START, resultStart);
    view.setUint32(at + RESULT_END, resultEnd);
    view.setInt16(at + GIVENS, givens);
  }

  private classify(verdict: number, label: number, keyType: number): void {
    const { bytes, at } = this;
    bytes[at + VERDICT] = verdict;
    bytes[at + LABEL] = label;
    bytes[at + KEY_TYPE] = keyType;
  }

  /** Writes the key of the grid that begins at `cell`, and returns its length. */
  private pack(digits: Uint8Array, cell: number): number {
    const { view } = this;
    const three = (at: number): number => 100 * digits[at] + 10 * digits[at + 1] + digits[at + 2];
    for (let at = this.at + KEY, end = cell + CELLS; cell < end; cell += 9, at += 4)
      view.setInt32(at, 1_000_000 * three(cell) + 1000 * three(cell + 3) + three(cell + 6));
    return 4 * KEY_WORDS;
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

  constructor(private readonly bytes: Uint8Array) {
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
    return LABELS[this.bytes[this.at + LABEL]];
  }

  /** Undefined for a record that can have no duplicate. */
  get keyType(): Key["type"] | undefined {
    return KEY_TYPES[this.bytes[this.at + KEY_TYPE]];
  }

  /** -1 for what is no grid. */
  get givens(): number {
    return this.view.getInt16(this.at + GIVENS);
  }

  get key(): Uint8Array {
    return this.bytes.subarray(this.at + KEY, this.keyEnd);
  }

  /** The same with no new object, for a key of digits. */
  copyKey(words: Int32Array): void {
    const { view } = this;
    for (let i = 0, at = this.at + KEY; i < KEY_WORDS; i++, at += 4) words[i] = view.getInt32(at);
  }

  get reason(): string | undefined {
    return new TextDecoder().decode(this.bytes.subarray(this.keyEnd, this.following)) || undefined;
  }

  private get keyEnd(): number {
    return this.at + KEY + this.word(KEY_LENGTH);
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
