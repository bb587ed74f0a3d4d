// A Sudoku's cells, in whichever symbols stand for its digits: givens, pencil marks, or a solution.
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import type { FamilyReader, KindFinder } from "../../read/family.js";
import {
  BLANKS,
  type Cells,
  CLASSIC,
  composed,
  isRegionMap,
  isRounded,
  labelWarning,
  nearestSize,
  newCells,
  ROUNDED,
  SAMURAI,
  SAMURAI_CELLS,
  SAMURAI_SIDE,
  textOf,
  UNREAD_BLOCK,
  withoutGaps,
} from "../../read/puzzle/cells.js";
import { withDoubt, withWarning } from "../../read/record.js";
import type { PuzzleRecord, PuzzleShape, RuleOptions } from "../../read/types.js";
import { defaultSymbols, MAX_SIZE, type Rules, sudokuRules } from "./rules.js";
import { Sudoku } from "./sudoku.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY";

interface Alphabet {
  readonly symbols: readonly string[];
  /** False when the givens would fit another as well. */
  readonly isSure: boolean;
}

function shownAlphabet(cells: Cells, size: number): Alphabet {
  const all = Array.from(cells);
  const seen = [...new Set(all)];
  const has = (pattern: RegExp): boolean => seen.some((cell) => pattern.test(cell));
  const inCase = (symbols: string[]): string[] =>
    has(/[a-w]/) && !has(/[A-W]/) ? symbols.map((symbol) => symbol.toLowerCase()) : symbols;

  const fromOne = has(/^\d\d$/) ? range(size).map((d) => `${d + 1}`) : inCase(defaultSymbols(size));
  const letters = inCase(Array.from(LETTERS.slice(0, size)));
  if (!has(/[1-9]/) && seen.some((cell) => letters.includes(cell) && !fromOne.includes(cell))) {
    return { symbols: letters, isSure: true };
  }
  if (seen.includes(fromOne[size - 1])) return { symbols: fromOne, isSure: true };
  if (!seen.includes("0")) return { symbols: fromOne, isSure: !has(/[^._*x?·-]/) };
  // 0 is the blank only where there is no other, and it comes more often than a digit can.
  const isBlank = !has(/^[._*x?·-]$/) && all.filter((cell) => cell === "0").length > size;
  return { symbols: isBlank ? fromOne : ["0", ...fromOne.slice(0, -1)], isSure: true };
}

/** For sizes past 9: `1-9A-G`, `0-9A-F`, `A-P` or numbers, as the puzzle or else its label shows. */
function inferAlphabet(cells: Cells, label: Cells | undefined, size: number): Alphabet {
  const shown = shownAlphabet(cells, size);
  if (shown.isSure || !label) return shown;
  const labelled = shownAlphabet(label, size);
  const fits = (cell: string): boolean => labelled.symbols.includes(cell) || BLANKS.includes(cell);
  return Array.from(cells).every(fits) ? labelled : shown;
}

function mapDigits(symbols: readonly string[]): Map<string, number> {
  const digits = new Map(Array.from(BLANKS, (blank) => [blank, 0]));
  symbols.forEach((symbol, d) => {
    // The other case of X could be the symbol or a blank, and so is neither.
    for (const spelling of [symbol.toLowerCase(), symbol.toUpperCase()]) {
      if (BLANKS.includes(spelling)) digits.delete(spelling);
      else digits.set(spelling, d + 1);
    }
    if (d >= 9 && symbols[0] === "1") digits.set(`${d + 1}`, d + 1);
  });
  symbols.forEach((symbol, d) => digits.set(symbol, d + 1));
  return digits;
}

/** Stands for the digit of a symbol that is not in the alphabet. */
const STRAY = 255;

/** Each symbol's digit, in either case, and 0 for each blank. */
interface Digits {
  readonly bySymbol: ReadonlyMap<string, number>;
  /** The same by ASCII code, which is several times as quick. It has STRAY for any other symbol. */
  readonly byCode: Uint8Array;
}

const knownDigits = new WeakMap<readonly string[], Digits>();

function digitsOf({ symbols }: Rules): Digits {
  let digits = knownDigits.get(symbols);
  if (digits) return digits;
  const bySymbol = mapDigits(symbols);
  const byCode = Uint8Array.from(
    range(128),
    (code) => bySymbol.get(String.fromCharCode(code)) ?? STRAY,
  );
  knownDigits.set(symbols, (digits = { bySymbol, byCode }));
  return digits;
}

/** Each cell's digit, or STRAY where it holds no symbol of the alphabet. */
function digitsIn(cells: Cells, rules: Rules): Uint8Array {
  const { bySymbol, byCode } = digitsOf(rules);
  const digits = newCells(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const code = typeof cells === "string" ? cells.charCodeAt(cell) : 128;
    digits[cell] = code < 128 ? byCode[code] : (bySymbol.get(cells[cell]) ?? STRAY);
  }
  return digits;
}

const PENCIL_MARKS = 729;
const OTHER_ALPHABET = { option: "symbols", effect: "gives another alphabet" };

function symbolRange({ symbols }: Rules): string {
  const all = symbols.join("");
  return /^(0?1234|abcd)/i.test(all) ? `${symbols[0]} to ${symbols.at(-1)}` : `one of ${all}`;
}

function strayCell(cells: Cells, cell: number, rules: Rules, otherKind: KindFinder): PuzzleError {
  const strays = Array.from(cells).filter((symbol) => !digitsOf(rules).bySymbol.has(symbol));
  const isWordoku = strays.filter((symbol) => /[a-z\xc0-\uffff]/i.test(symbol)).length > 3;
  const cure = otherKind(strays, textOf(cells)) ?? (isWordoku ? OTHER_ALPHABET : undefined);
  return new PuzzleError(
    `${rules.board.cellName(cell)} holds "${cells[cell]}", but a cell holds ${symbolRange(rules)}` +
      ' or a blank such as "."',
    cure,
  );
}

/** A second kind of blank marks something, such as a diagonal, a black cell or a doubtful one. */
function checkBlanks(cells: Cells, givens: Uint8Array, rules: Rules, otherKind: KindFinder): void {
  const kindAt = (cell: number): string => (/[0·]/.test(cells[cell]) ? "." : cells[cell]);
  const first = givens.indexOf(0);
  const odd = givens.findIndex((digit, cell) => digit === 0 && kindAt(cell) !== kindAt(first));
  if (odd < 0 || (rules.variants.length > 0 && !cells.includes("?"))) return;
  const [one, other] = [first, odd].map((at) => `${rules.board.cellName(at)} holds "${cells[at]}"`);
  throw new PuzzleError(
    `${other}, but ${one}; a second kind of blank may mark a rule, so use just one`,
    otherKind([cells[first], cells[odd]], textOf(cells)),
  );
}

function readGivens(cells: Cells, rules: Rules, otherKind: KindFinder): Uint8Array {
  const givens = digitsIn(cells, rules);
  if (givens.includes(STRAY)) throw strayCell(cells, givens.indexOf(STRAY), rules, otherKind);
  if (/[-_*xX?]/.test(textOf(cells))) checkBlanks(cells, givens, rules, otherKind);
  return givens;
}

/** Nine characters for each cell, each its digit or a blank. */
function marksInPlace(cells: Cells, rules: Rules): Uint32Array {
  const digits = digitsOf(rules).bySymbol;
  const candidates = new Uint32Array(81);
  for (let at = 0; at < cells.length; at++) {
    const [cell, d] = [Math.floor(at / 9), at % 9];
    const digit = digits.get(cells[at]);
    if (digit === d + 1) candidates[cell] |= 1 << d;
    else if (digit !== 0) {
      throw new PuzzleError(
        `${rules.board.cellName(cell)} has "${cells[at]}" in the place of the pencil mark ${d + 1}`,
      );
    }
  }
  return candidates;
}

function marksInRuns(runs: readonly string[], rules: Rules): Uint32Array {
  return Uint32Array.from(runs, (run, cell) => {
    if (new Set(run).size < run.length) {
      throw new PuzzleError(`${rules.board.cellName(cell)} repeats a pencil mark in "${run}"`);
    }
    return Array.from(run).reduce((marks, digit) => marks | (1 << (Number(digit) - 1)), 0);
  });
}

function readMarks(cells: Cells, rules: Rules): Uint32Array | undefined {
  if (rules.size !== 9 || rules.board.cellCount !== 81) return undefined;
  if (cells.length === PENCIL_MARKS) return marksInPlace(cells, rules);
  if (typeof cells === "string" || cells.length !== 81) return undefined;
  // Among blanks, a run of digits is likelier a typing slip than pencil marks.
  return /^[1-9]+$/.test(textOf(cells)) ? marksInRuns(cells, rules) : undefined;
}

/** @throws PuzzleError if what was taken for a solution is part of the puzzle. */
function readLabel(cells: Cells, { rules }: Sudoku): number[] {
  const digits = digitsIn(cells, rules);
  const label = Array<number>(digits.length);
  let strays = 0;
  for (let at = 0; at < label.length; at++) if ((label[at] = digits[at]) === STRAY) strays++;
  const isInOtherSymbols = label.length === rules.board.cellCount && strays > label.length / 2;
  if (rules.fields.regions === undefined && (isInOtherSymbols || isRegionMap(cells)))
    throw new PuzzleError(UNREAD_BLOCK);
  return strays > 0 ? label.map((digit) => (digit === STRAY ? NaN : digit)) : label;
}

function readSudoku(
  cells: Cells,
  label: Cells | undefined,
  { size, board }: PuzzleShape,
  options: RuleOptions,
  otherKind: KindFinder,
): PuzzleRecord {
  // A Samurai needs no option.
  const variant = board === "samurai" ? `${options.variant ?? ""},samurai` : options.variant;
  const inferred = !options.symbols && size > 9 ? inferAlphabet(cells, label, size) : undefined;
  const symbols = options.symbols ? Array.from(composed(options.symbols)) : inferred?.symbols;
  const { box, grids, regions, houses, cages, constraints } = options;
  const fields = { size, variant, box, grids, regions, houses, cages, constraints, symbols };
  const rules = sudokuRules(fields);

  const marks = readMarks(cells, rules);
  const givens = marks
    ? Uint8Array.from(marks, (bits) => (bits & (bits - 1) ? 0 : 32 - Math.clz32(bits)))
    : readGivens(withoutGaps(cells, rules.board), rules, otherKind);
  const puzzle = new Sudoku(rules, givens, marks);
  // The alphabets differ only in names, so the verdict is the same in each.
  const guess = inferred?.isSure === false && `read with the digits ${symbolRange(rules)}`;
  const record: PuzzleRecord =
    label === undefined
      ? withWarning({ type: "puzzle", puzzle }, guess, OTHER_ALPHABET)
      : withWarning(
          { type: "puzzle", puzzle, label: readLabel(label, puzzle) },
          labelWarning(label),
        );
  if (!isRounded(cells)) return record;
  // A grid that is filled from its first cell on is a draft.
  if (!/0[1-9]/.test(cells as string)) return withWarning(record, ROUNDED);
  return withDoubt(record, { cause: ROUNDED });
}

function likelyShape(length: number, text: string): PuzzleShape {
  if (length === SAMURAI_CELLS) return SAMURAI;
  if (length === PENCIL_MARKS) return CLASSIC;
  const hasOnlyDigits = text.length === length && /[1-9]/.test(text) && !/[a-w]/i.test(text);
  const isNear = (count: number): boolean => Math.abs(length - count) < 5;
  if (hasOnlyDigits && (isNear(SAMURAI_CELLS) || isNear(SAMURAI_SIDE ** 2))) return SAMURAI;
  // With no symbol past 9, these are likelier damaged or joined 9×9 lines than an unusual size.
  const isLargeSquare = [12, 16, 25].includes(Math.sqrt(length));
  if (hasOnlyDigits && length > 81 && !isLargeSquare) return CLASSIC;
  return { kind: "sudoku", size: nearestSize(length, text) };
}

function isFull(cells: Cells, size: number, symbols?: string): boolean {
  const text = textOf(cells);
  if (symbols) return !(symbols.includes("0") ? /\./ : /[.0_*-]/).test(text);
  if (size <= 9) return text.length === cells.length && !/[.0_*xX?·-]/.test(text);
  return !/[._*?·-]/.test(text) && Array.from(cells).filter((cell) => cell === "0").length <= size;
}

/** @throws PuzzleError unless all that is drawn inside the boxes is alike. */
function checkFrame({ rules }: Sudoku, above: string[], bars: (readonly string[])[]): void {
  const size = above.length;
  if (!rules.box || size !== rules.size) return;
  if (above.every((lines, row) => lines === "" && bars[row].length === 0)) return;
  // Markdown has a rule under its first row.
  if (above.join("") === above[1]) above[1] = "";
  const areAlike = (lists: (readonly string[])[], step: number): boolean =>
    new Set(lists.flatMap((marks) => marks.filter((_, i) => i % step !== 0))).size < 2;
  const shows = (height: number): boolean =>
    areAlike(bars, size / height) && areAlike([above], height);
  const { rows: usual, columns } = rules.box;
  if (shows(usual)) return;
  const cause = `the frame does not show ${usual}x${columns} boxes`;
  const height = range(size).find((count) => count > 1 && size % count === 0 && shows(count));
  if (!height) throw new PuzzleError(`${cause}; give other regions as JSON, in "regions"`);
  const value = `${height}x${size / height}`;
  throw new PuzzleError(cause, { option: "box", value, effect: "gives those that it shows" });
}

export const read: FamilyReader<Sudoku> = {
  grid: {
    maxSize: MAX_SIZE,
    lengths: [PENCIL_MARKS],
    letters: (size) => (size > 9 ? "a-y" : ""),
    likelyShape,
    isFull,
    read: readSudoku,
    readLabel,
    checkFrame,
  },
};
