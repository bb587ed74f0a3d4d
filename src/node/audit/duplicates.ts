// Threads give each record a key. This stage, on the main thread, compares the keys in input order.
import { createHash } from "node:crypto";
import { concat } from "../../read/bytes.js";
import { KEY_WORDS, Mark } from "../../run/marks.js";
import type { Output } from "../../run/task.js";
import { SeenPuzzles } from "./seen-puzzles.js";

interface First {
  /** Its place in `files`. */
  readonly file: number;
  readonly line: number;
}

export class Duplicates {
  /** The inputs so far, each with its first entry. Each sheet of a workbook is one. */
  readonly files: { name?: string; source: number; firstEntry: number }[] = [];
  private readonly seen = new SeenPuzzles();
  private readonly key = new Int32Array(KEY_WORDS);

  get distinctCount(): number {
    return this.seen.size;
  }

  /** Goes through the records of an output. Any text that `revise` returns takes the place of that result. */
  sift(output: Output, revise: (mark: Mark) => string | undefined): Output {
    const { bytes, marks, origin, file: name } = output;
    if (!marks?.length) return output;
    const { source } = origin!;
    const last = this.files.at(-1);
    if (last?.source !== source || last.name !== name)
      this.files.push({ name, source, firstEntry: this.seen.size + 1 });

    const parts: Uint8Array[] = [];
    let from = 0;
    for (const mark = new Mark(marks); mark.next();) {
      const text = revise(mark);
      if (text === undefined) continue;
      if (from < mark.resultStart) parts.push(bytes.subarray(from, mark.resultStart));
      if (text) parts.push(Buffer.from(text));
      from = mark.resultEnd;
    }
    return from === 0 ? output : { ...output, bytes: concat([...parts, bytes.subarray(from)]) };
  }

  /** The first record with the same key, unless this is the first. It is for `revise` to call. */
  firstOf(mark: Mark): First | undefined {
    const { key } = this;
    if (mark.keyType === undefined) return undefined;
    if (mark.keyType === "digits") mark.copyKey(key);
    else {
      // A digest has a word too few, and no row of digits is negative.
      new Uint8Array(key.fill(-1).buffer).set(createHash("sha256").update(mark.key).digest());
    }
    const entry = this.seen.find(key, mark.line);
    if (entry === 0) return undefined;
    const file = this.files.findLastIndex(({ firstEntry }) => firstEntry <= entry);
    return { file, line: this.seen.lineOf(entry) };
  }
}
