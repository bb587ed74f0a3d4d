// A file's grids are mostly drawn alike. Once one has been read, any that differs from it only in
// its digits and dots is read straight from the bytes, many times as fast.
import { NINE, ONE } from "../bytes.js";
import { newPlainCells, plainRecord } from "../puzzle/plain.js";
import type { PuzzleRecord } from "../types.js";

const DOT = 0x2e;

export class GridTemplate {
  /** Where the cells are. */
  private readonly places: Int32Array;
  /** For each four bytes, which bits are no cell's, and what those hold. */
  private readonly masks: Int32Array;
  private readonly words: Int32Array;
  private readonly view: DataView;

  /** A classic grid's rows lie in the text at `start`. */
  constructor(
    private readonly text: Uint8Array,
    start: number,
    readonly length: number,
  ) {
    const bytes = new Uint8Array((length + 3) & ~3);
    bytes.set(text.subarray(start, start + length));
    const mask = bytes.map((byte, at) => (at >= length || (byte >= DOT && byte <= NINE) ? 0 : 255));
    this.places = Int32Array.from(mask.subarray(0, length).keys()).filter((at) => mask[at] === 0);
    [this.masks, this.words] = [new Int32Array(mask.buffer), new Int32Array(bytes.buffer)];
    this.view = new DataView(text.buffer, text.byteOffset, text.length);
  }

  /** Leaves a grid that repeats a digit in a row, since that may be a map of regions. */
  read(start: number): PuzzleRecord | undefined {
    const { text, places, masks, words, view } = this;
    if (places.length !== 81 || start + 4 * words.length > text.length) return undefined;
    for (let i = 0; i < words.length; i++)
      if ((view.getInt32(start + 4 * i, true) ^ words[i]) & masks[i]) return undefined;
    const cells = newPlainCells();
    let repeats = 0;
    for (let cell = 0; cell < 81;) {
      for (let seen = 0, end = cell + 9; cell < end; cell++) {
        const bit = 1 << ((cells[cell] = text[start + places[cell]]) - DOT);
        repeats |= seen & bit;
        seen |= bit;
      }
    }
    return repeats >> (ONE - DOT) ? undefined : plainRecord(cells);
  }
}
