// Finds the usual 9×9 grids of digits and dots many times as fast as `Blocks` does, by matching
// each one whole. It takes only what `Blocks` would read alike, and stops at the first doubt.
import { expectsPlain, newPlainCells, plainRecord } from "../puzzle/plain.js";
import type { Layout, PuzzleRecord } from "../types.js";

/** One range needs no branch. It takes in `/`, which is ruled out apart. */
const CELL = "[.-9]";
const ROW = `[ |]{0,20}(?:${CELL.repeat(9)}|${CELL}(?: ${CELL}| \\| ${CELL}|, ?${CELL}|\\|${CELL}){8}|${CELL}{3}(?:[ |]{1,3}${CELL}{3}){2})[ |]{0,20}\\r?\\n`;
const FRAME = " ?[+|*]?---[-+|*]{0,80}\\r?\\n";
const BAND = ROW.repeat(3);
const STACK = RegExp(BAND.repeat(3), "y");
const BANDS = RegExp(`(${FRAME})?${BAND}(${FRAME}|\\r?\\n)${BAND}\\2${BAND}(${FRAME})?`, "y");

/** Grids that follow each other with nothing between. */
interface FoundGrids {
  readonly ends: number[];
  readonly linesEach: number;
  /** Whether a frame closes the last. */
  readonly isClosed: boolean;
}

export class PlainGrids {
  /** A character for each byte. */
  readonly text: string;
  /** Where the cells lay in the last grid, as they likely do in the next. */
  private readonly places = new Int32Array(81);
  private length = 0;

  constructor(
    private readonly bytes: Uint8Array,
    layout: Layout,
  ) {
    const isPlain =
      expectsPlain(layout) && !layout.headerLine && !Object.values(layout.grid ?? {}).some(Boolean);
    this.text = isPlain ? new TextDecoder("latin1").decode(bytes) : "";
  }

  /** Each grid in a stack of rows, or one grid in bands, or none. */
  find(start: number): FoundGrids {
    const ends: number[] = [];
    STACK.lastIndex = BANDS.lastIndex = start;
    while (STACK.test(this.text)) ends.push(STACK.lastIndex);
    const bands = ends.length === 0 && BANDS.exec(this.text);
    if (bands) ends.push(BANDS.lastIndex);
    if (this.text.slice(start, ends.at(-1) ?? start).includes("/")) ends.length = 0;
    if (!bands || ends.length === 0) return { ends, linesEach: 9, isClosed: false };
    return { ends, linesEach: 11 + Number(!!bands[1]) + Number(!!bands[3]), isClosed: !!bands[3] };
  }

  read(start: number, end: number): PuzzleRecord | undefined {
    const record = end - start === this.length ? this.readAtPlaces(start) : undefined;
    if (record) return record;
    for (let [at, cell] = [start, 0]; at < end; at++)
      if (/[\d.]/.test(this.text[at])) this.places[cell++] = at - start;
    this.length = end - start;
    return this.readAtPlaces(start);
  }

  private readAtPlaces(start: number): PuzzleRecord | undefined {
    const { bytes, places } = this;
    const cells = newPlainCells();
    for (let cell = 0; cell < 81; cell++) cells[cell] = bytes[start + places[cell]];
    return plainRecord(cells);
  }
}
