import { PuzzleError } from "../../../core/errors.js";
import { range } from "../../../core/range.js";
import { type FamilyReader, kindCure } from "../../../read/family.js";
import { type Cells, nearestSize, newCells, textOf } from "../../../read/puzzle/cells.js";
import type { PuzzleRecord } from "../../../read/types.js";
import { findRepeat, placeName } from "../../grid.js";
import { linesOf, MAX_SIZE } from "../model.js";
import { BLACK_SYMBOLS, Str8ts, WHITE_SYMBOLS } from "../str8ts.js";
import { isJanko, isStradoku, PACKED, signs } from "./signs.js";

/** A cell's code is its digit, with this bit set if it is black. */
const BLACK = 16;
const DIGIT = BLACK - 1;
const CODES = new Map([
  ...Array.from("0_-·", (blank) => [blank, 0] as const),
  ...Array.from(WHITE_SYMBOLS, (symbol, digit) => [symbol, digit] as const),
  ...Array.from(BLACK_SYMBOLS, (symbol, digit) => [symbol, BLACK | digit] as const),
  ...Array.from(BLACK_SYMBOLS.toUpperCase(), (symbol, digit) => [symbol, BLACK | digit] as const),
]);

/** The same by character code, which is several times as quick. */
const CODES_BY_UNIT = range(128).map((unit) => CODES.get(String.fromCharCode(unit)));

function readLetters(cells: Cells, size: number): Str8ts {
  const [givens, black] = [newCells(cells.length), newCells(cells.length)];
  for (let cell = 0; cell < cells.length; cell++) {
    const code =
      typeof cells === "string" ? CODES_BY_UNIT[cells.charCodeAt(cell)] : CODES.get(cells[cell]);
    if (code === undefined || (code & DIGIT) > size) {
      throw new PuzzleError(
        `${placeName(cell, size)} holds "${cells[cell]}", but a ${size}×${size} Str8ts has ` +
          `"." and 1 to ${size} for white cells, and "#" and a to ${BLACK_SYMBOLS[size]} for black`,
      );
    }
    givens[cell] = code & DIGIT;
    black[cell] = Number(code >= BLACK);
  }
  // A digit that repeats in a line leaves no solution as either kind, so that answer is safe.
  if (!black.includes(1) && !findRepeat(linesOf(size), givens)) {
    throw new PuzzleError("no black cell, but a Str8ts has one", kindCure("sudoku"));
  }
  if (!black.includes(0)) throw new PuzzleError("no white cell, but a Str8ts has one");
  return new Str8ts(size, givens, black);
}

/** A black cell may be written as a blank, as its letter, or as its digit. */
function readLabel(cells: Cells, { givens, black }: Str8ts): number[] {
  return Array.from(cells, (symbol, cell) => {
    const code = CODES.get(/[xs]/.test(symbol) ? "#" : symbol);
    if (code === undefined || (code >= BLACK && !black[cell])) return NaN;
    return black[cell] ? code & DIGIT || givens[cell] : code;
  });
}

function unpack(cells: Cells): { letters: string; solution?: string } {
  if (typeof cells !== "string" || !PACKED.test(cells)) {
    throw new PuzzleError(
      `${cells.length} cells, but not str8ts.com's digits, which end in 81 colours of 0 and 1`,
    );
  }
  const isBlack = Array.from(cells.slice(-81), (colour) => colour === "1");
  const letters = isBlack.map((black, cell) => (black ? BLACK_SYMBOLS[+cells[cell]] : cells[cell]));
  const solution = cells.slice(81, -81);
  if (!/[1-9]/.test(solution)) return { letters: letters.join("") };
  const whites = isBlack.map((black, cell) => (black ? "#" : solution[cell]));
  return { letters: letters.join(""), solution: whites.join("") };
}

function readStr8ts(cells: Cells, label: Cells | undefined, size: number): PuzzleRecord {
  if (cells.length !== size * size) {
    const { letters, solution } = unpack(cells);
    return readStr8ts(letters, label ?? solution, size);
  }
  const hasOwnBlack = typeof cells === "string" && (isJanko(cells) || isStradoku(cells));
  const puzzle = readLetters(hasOwnBlack ? cells.replace(/[xs]/g, "#") : cells, size);
  if (label === undefined) return { type: "puzzle", puzzle };
  return { type: "puzzle", puzzle, label: readLabel(label, puzzle) };
}

export const read: FamilyReader<Str8ts> = {
  grid: {
    maxSize: MAX_SIZE,
    lengths: [162, 243],
    signs,
    letters: () => "#a-is",
    likelyShape: (length, text) => ({
      kind: "str8ts",
      size: length > 81 ? 9 : nearestSize(length, text),
    }),
    isFull: (cells) =>
      cells.length <= 81 && !/[._·-]/.test(textOf(cells)) && !isStradoku(textOf(cells)),
    read: (cells, label, { size }) => readStr8ts(cells, label, size),
    readLabel,
  },
};
