// A file's grids are mostly drawn alike. Once one has been read, any that differs from it only in
// its digits and dots is read straight from the bytes, many times as fast.
import { newPlainCells, plainRecord } from "../puzzle/plain.js";
import type { PuzzleRecord } from "../types.js";

const [DOT, ZERO, NINE] = [0x2e, 0x30, 0x39];

export class GridTemplate {
  /** Where the cells are, and where all else is. */
  private readonly cells: number[] = [];
  private readonly others: number[] = [];

  /** The bytes are those of a classic grid's rows. */
  constructor(readonly bytes: Uint8Array) {
    bytes.forEach((byte, at) =>
      (byte === DOT || (byte >= ZERO && byte <= NINE) ? this.cells : this.others).push(at),
    );
  }

  /** Leaves a grid that repeats a digit in a row, since that may be a map of regions. */
  read(text: Uint8Array, start: number): PuzzleRecord | undefined {
    const { bytes, cells: places, others } = this;
    if (places.length !== 81) return undefined;
    for (const at of others) if (text[start + at] !== bytes[at]) return undefined;
    const cells = newPlainCells();
    let repeats = 0;
    for (let cell = 0; cell < 81;) {
      for (let seen = 0, end = cell + 9; cell < end; cell++) {
        const bit = 1 << ((cells[cell] = text[start + places[cell]]) - DOT);
        repeats |= seen & bit;
        seen |= bit;
      }
    }
    return repeats >> (ZERO + 1 - DOT) ? undefined : plainRecord(cells);
  }
}
