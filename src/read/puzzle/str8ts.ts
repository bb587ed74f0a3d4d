import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { findRepeat, placeName } from "../../families/grid.js";
import { linesOf } from "../../families/str8ts/model.js";
import { BLACK_SYMBOLS, Str8ts, WHITE_SYMBOLS } from "../../families/str8ts/str8ts.js";
import type { PuzzleRecord } from "../types.js";
import { type Cells, newCells } from "./cells.js";
import { isJanko, isStradoku, kindCure, PACKED_STR8TS } from "./shape.js";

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
export function readStr8tsLabel(cells: Cells, { givens, black }: Str8ts): number[] {
  return Array.from(cells, (symbol, cell) => {
    const code = CODES.get(/[xs]/.test(symbol) ? "#" : symbol);
    if (code === undefined || (code >= BLACK && !black[cell])) return NaN;
    return black[cell] ? code & DIGIT || givens[cell] : code;
  });
}

function unpack(cells: Cells): { letters: string; solution?: string } {
  if (typeof cells !== "string" || !PACKED_STR8TS.test(cells)) {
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

/** The cells must fit the size's length. @throws PuzzleError */
export function readStr8ts(cells: Cells, label: Cells | undefined, size: number): PuzzleRecord {
  if (cells.length !== size * size) {
    const { letters, solution } = unpack(cells);
    return readStr8ts(letters, label ?? solution, size);
  }
  const hasOwnBlack = typeof cells === "string" && (isJanko(cells) || isStradoku(cells));
  const puzzle = readLetters(hasOwnBlack ? cells.replace(/[xs]/g, "#") : cells, size);
  if (label === undefined) return { type: "puzzle", puzzle };
  return { type: "puzzle", puzzle, label: readStr8tsLabel(label, puzzle) };
}
