// A mark says which bytes of an output one record gave, and holds a key by which a later stage
// judges it. Marks lie end to end as bytes, which cost nothing to pass between threads:
//
//   line (8 bytes)   start (4)   end (4)   length of the key (1)   key
//
// A key is made from a grid's cells: their number, and then a byte for each run of blanks with the
// symbol that ends it. Only equal grids have equal keys.
import type { Span } from "../read/types.js";

/** A cell is a number below this, with 0 for a blank. */
const SYMBOL_COUNT = 20;
/** A longer run is cut by writing one of its blanks as a symbol. */
const LONGEST_RUN = Math.floor(256 / SYMBOL_COUNT) - 1;
const [START, END, KEY_LENGTH, KEY] = [8, 12, 16, 17];

export interface OutputMark extends Span {
  readonly key: Uint8Array;
}

export class MarkWriter {
  private bytes = new Uint8Array(2 ** 12);
  private view = new DataView(this.bytes.buffer);
  private length = 0;

  /** For fewer than 255 cells. */
  add({ line, start, end }: Span, cells: Uint8Array): void {
    if (this.length + KEY + 1 + cells.length > this.bytes.length) this.grow();
    const { bytes, view, length: mark } = this;
    view.setFloat64(mark, line);
    view.setUint32(mark + START, start);
    view.setUint32(mark + END, end);
    let at = mark + KEY;
    bytes[at++] = cells.length;
    for (let cell = 0, run = 0; cell < cells.length; cell++) {
      // Blanks fall too randomly to branch on.
      const endsRun = (-cells[cell] | (LONGEST_RUN - 1 - run)) >>> 31;
      bytes[at] = run * SYMBOL_COUNT + cells[cell];
      at += endsRun;
      run = (run + 1) & (endsRun - 1);
    }
    bytes[mark + KEY_LENGTH] = at - mark - KEY;
    this.length = at;
  }

  finish(): Uint8Array {
    return this.bytes.slice(0, this.length);
  }

  private grow(): void {
    const larger = new Uint8Array(4 * this.bytes.length);
    larger.set(this.bytes);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }
}

function markEnd(bytes: Uint8Array, mark: number): number {
  return mark + KEY + bytes[mark + KEY_LENGTH];
}

export function areWholeMarks(bytes: Uint8Array): boolean {
  let at = 0;
  while (at < bytes.length) at = markEnd(bytes, at);
  return at === bytes.length;
}

export function forEachMark(bytes: Uint8Array, visit: (mark: OutputMark) => void): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  for (let at = 0; at < bytes.length; at = markEnd(bytes, at)) {
    visit({
      line: view.getFloat64(at),
      start: view.getUint32(at + START),
      end: view.getUint32(at + END),
      key: bytes.subarray(at + KEY, markEnd(bytes, at)),
    });
  }
}
