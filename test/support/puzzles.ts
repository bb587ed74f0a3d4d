// Builds puzzles from plain lines without the readers.
import { BLACK_SYMBOLS, Str8ts, WHITE_SYMBOLS } from "../../src/families/str8ts/str8ts.js";
import { sudokuRules } from "../../src/families/sudoku/rules.js";
import { Sudoku } from "../../src/families/sudoku/sudoku.js";

export function sudokuOf(line: string, spec = {}) {
  const rules = sudokuRules({ size: Math.sqrt(line.length), ...spec });
  const givens = Uint8Array.from(line, (symbol) => rules.symbols.indexOf(symbol) + 1);
  return new Sudoku(rules, givens);
}

export function str8tsOf(line: string) {
  const digitOf = (symbol) =>
    Math.max(WHITE_SYMBOLS.indexOf(symbol), BLACK_SYMBOLS.indexOf(symbol));
  const black = Uint8Array.from(line, (symbol) => Number(BLACK_SYMBOLS.includes(symbol)));
  return new Str8ts(Math.sqrt(line.length), Uint8Array.from(line, digitOf), black);
}
