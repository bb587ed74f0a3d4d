// How a Str8ts is known and read, in our own spelling and in other programs'.
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import type { FamilyReader, Signs } from "../../read/family.js";
import { type Cells, nearestSize, newCells, textOf } from "../../read/puzzle/cells.js";
import { kindCure } from "../../read/record.js";
import type { PuzzleRecord } from "../../read/types.js";
import { findRepeat, placeName } from "../grid.js";
import { linesOf, MAX_SIZE, MIN_SIZE } from "./model.js";
import { BLACK_SYMBOLS, Str8ts, WHITE_SYMBOLS } from "./str8ts.js";

/** As str8ts.com writes a puzzle: values, perhaps a solution, and colours. */
const PACKED = /^(\d{81}){1,2}[01]{81}$/;

/** Janko writes an empty white cell as `-` and an empty black one as `x`. */
function isJanko(text: string): boolean {
  return text.includes("-") && /^[-x1-9a-i]+$/.test(text) && /[xa-i]/.test(text);
}

/** Stradoku writes them as `0` and `s`. */
function isStradoku(text: string): boolean {
  return text.includes("s") && /^[\dsa-i]{81}$/.test(text) && /s.*[sa-i]|[a-i].*s/.test(text);
}

function hasBlackCells(text: string): boolean {
  if (text.length > (MAX_SIZE + 0.5) ** 2) {
    return PACKED.test(text) && /1/.test(text.slice(-81));
  }
  // One "#" before cells that are no square is a comment mark.
  const body = Number.isInteger(Math.sqrt(text.length)) ? text : text.replace(/^#/, "");
  if (body.includes("#") || isJanko(body) || isStradoku(body)) return true;
  return /[a-i]/i.test(body) && !/[j-wyz]/i.test(body);
}

/** A whole Str8ts, with two black cells or more. A small one needs a clue, or it may be a divider. */
function isWhole(word: string): boolean {
  const size = Math.sqrt(word.length);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) return false;
  const cells = new RegExp(
    `^(?=.*\\.)(?=.*#)(?=(.*[#a-i]){2})[#.1-${size}a-${BLACK_SYMBOLS[size]}]+$`,
    "i",
  );
  return cells.test(word) && (size === MAX_SIZE || /[^#.]/.test(word));
}

function addedRules(type: string, shown: string): PuzzleError {
  const both = "boxes and diagonals";
  const rules = { B: "boxes", X: "diagonals", BX: both, XB: both }[type] ?? "rules";
  return new PuzzleError(`${shown} adds ${rules} to Str8ts, and that is not supported`);
}

const signs: Signs = {
  symbols: "#a-i",
  filled: BLACK_SYMBOLS,
  blanks: (isRare) => (isRare("b") ? "#s" : "#bs"),
  areIn: hasBlackCells,
  areSure: isWhole,
  /** Letters with no "#" could also be a Sudoku's typing slips, or a Wordoku. */
  doubt(text) {
    if (!/^[^#s-]{16,81}$/.test(text) || !/[a-i]/i.test(text)) return undefined;
    return {
      cause: "letters were taken for the black cells of a Str8ts",
      cure: kindCure("str8ts"),
    };
  },
  explain: (symbols, text) =>
    symbols.includes("#")
      ? /^[#.\da-i]{16,81}$/i.test(text)
      : symbols.includes("-") && isJanko(text),
  plainToken(token) {
    if (/^([1-9]x|b[1-9])$/.test(token)) return BLACK_SYMBOLS[Number(token.replace(/\D/, ""))];
    return /^w[1-9]$/.test(token) ? token[1] : token;
  },
  /** Beside `w5` and `b5`, a lone `b` is an empty black cell, and not a black 2. */
  plainTokens(tokens) {
    const isColoured = tokens.some((token) => token.length === 2 && /[wb][1-9]/.test(token));
    return isColoured ? tokens.map((token) => (token === "b" ? "#" : token)) : tokens;
  },
  checkLink(url) {
    const type = /[?&;]type=([BX]{1,2}|U)\b/i.exec(url)?.[1].toUpperCase();
    if (type) throw addedRules(type, `type=${type}`);
  },
  unpack(type, codes, page) {
    if (type !== "T" && !/str8ts[^/]{0,300}\/|str8ts\.\w+$/i.test(page)) return undefined;
    if (type !== "T") throw addedRules(type, `the type ${type}`);
    const cells = codes.map((code) => (code < 10 ? code : (BLACK_SYMBOLS[code - 10] ?? ".")));
    return { cells: cells.join(""), played: 21 };
  },
};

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
const CODES_BY_UNIT = range(256).map((unit) => CODES.get(String.fromCharCode(unit)));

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
