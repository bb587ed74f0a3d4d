// Which symbols stand for a Sudoku's digits.
import { range } from "../../../core/range.js";
import { BLANKS, type Cells } from "../../../read/puzzle/cells.js";
import { defaultSymbols, type Rules } from "../rules.js";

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
export function inferAlphabet(cells: Cells, label: Cells | undefined, size: number): Alphabet {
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
export const STRAY = 255;

/** Each symbol's digit, in either case, and 0 for each blank. */
interface Digits {
  readonly bySymbol: ReadonlyMap<string, number>;
  /** The same by ASCII code, which is several times as quick. It has STRAY for any other symbol. */
  readonly byCode: Uint8Array;
}

const digitsByRules = new WeakMap<Rules, Digits>();

export function digitsOf(rules: Rules): Digits {
  let digits = digitsByRules.get(rules);
  if (digits) return digits;
  const bySymbol = mapDigits(rules.symbols);
  const byCode = Uint8Array.from(
    range(128),
    (code) => bySymbol.get(String.fromCharCode(code)) ?? STRAY,
  );
  digitsByRules.set(rules, (digits = { bySymbol, byCode }));
  return digits;
}
