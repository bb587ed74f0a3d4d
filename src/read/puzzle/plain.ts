// The usual puzzle: a classic 9×9 Sudoku in digits and dots. A file may hold millions, so it has a
// short way of its own. Whatever is not surely such a puzzle is left to `readCells`.
import { rulesIn } from "../../families/fields.js";
import { type Rules, sudokuRules } from "../../families/sudoku/rules.js";
import { Sudoku } from "../../families/sudoku/sudoku.js";
import { NINE, ONE } from "../bytes.js";
import type { CellContext, PuzzleRecord, RuleOptions } from "../types.js";
import { type Cells, CLASSIC } from "./cells.js";

const CELLS = 81;
/** A spreadsheet keeps 15 digits, so a puzzle with no given from here on may have been rounded. */
const LATE_CELL = 42;
/** Room for a grid in whole words of four cells. */
const WORDS = 21;
const [DOT, DOTS] = [0x2e, 0x2e2e2e2e];

const encoder = new TextEncoder();
const scratch = new Uint8Array(CELLS);
let classic: Rules | undefined;
let slab = new Int32Array(0);
let { buffer } = slab;
let used = 0;

export function expectsPlain({ options, shape }: CellContext): boolean {
  const { kind = "auto" } = options;
  if ((kind !== "auto" && kind !== CLASSIC.kind) || rulesIn(options as RuleOptions)) return false;
  return !shape || (shape.kind === CLASSIC.kind && shape.size === 9 && !shape.board);
}

/** A place for a grid's characters. Fill it, and give it to `plainRecord` before asking again. */
function newPlainCells(): Uint8Array {
  if (used === slab.length) {
    buffer = new ArrayBuffer(400 * WORDS);
    [slab, used] = [new Int32Array(buffer), 0];
  }
  slab[(used += WORDS) - 1] = DOTS;
  return new Uint8Array(buffer, 4 * (used - WORDS), CELLS);
}

/** Turns the characters into digits, four at a time, if each is a digit or a dot. */
function plainRecord(cells: Uint8Array, label?: number[]): PuzzleRecord | undefined {
  const words = slab;
  let strays = 0;
  for (let at = used - WORDS, end = used; at < end; at++) {
    // In hexadecimal, the digits are 30 to 39, and a dot is 2e.
    const word = words[at];
    const isDigit = ((word >> 4) & 0x01010101) * 15;
    const digits = (words[at] = word & isDigit);
    strays |= (word & 0xe0e0e0e0) ^ 0x20202020;
    strays |= (digits + 0x06060606) & 0x10101010;
    strays |= (word ^ 0x0e0e0e0e) & 0x0f0f0f0f & ~isDigit;
  }
  let last = CELLS - 1;
  while (last >= LATE_CELL && cells[last] === 0) last--;
  if (strays !== 0 || last < LATE_CELL) return undefined;
  classic ??= sudokuRules({ size: 9 });
  return { type: "puzzle", puzzle: new Sudoku(classic, cells), note: undefined, label };
}

/** A solution's digits, if it has just those, and too few neighbours alike for a map of regions. */
function plainLabel(text: string): number[] | undefined {
  if (text.length !== CELLS || encoder.encodeInto(text, scratch).written !== CELLS)
    return undefined;
  const label = Array<number>(CELLS);
  for (let at = 0, alike = 0; at < CELLS; at++) {
    const digit = (label[at] = scratch[at] - ONE + 1);
    if (digit < 1 || digit > 9 || (at > 0 && digit === label[at - 1] && ++alike > 9))
      return undefined;
  }
  return label;
}

export function readPlain(
  text: string,
  context: CellContext,
  solution?: Cells,
): PuzzleRecord | undefined {
  if (text.length !== CELLS || !expectsPlain(context)) return undefined;
  const label = typeof solution === "string" ? plainLabel(solution) : undefined;
  if (solution !== undefined && !label) return undefined;
  const cells = newPlainCells();
  return encoder.encodeInto(text, cells).written === CELLS ? plainRecord(cells, label) : undefined;
}

/**
 * A file's grids are mostly drawn alike. Once one has been read, any that differs from it only in
 * its digits and dots is read straight from the bytes, many times as fast.
 */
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
