import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import {
  type FamilyProof,
  gridMatrix,
  isNames,
  isText,
  isWhole,
  listOf,
  optional,
  shaped,
} from "../../proof/family.js";
import { digitsUpTo, setOf } from "./digit-sets.js";
import { defaultSymbols, type RuleSpec, sudokuRules } from "./rules.js";
import { Sudoku } from "./sudoku.js";

/** `marks` has, for each cell, the digits that its pencil marks allow. */
type Statement = RuleSpec & { readonly givens: string; readonly marks?: number[][] };

/** 0 for a blank, and for any symbol that is not a digit. */
function digitsIn(symbols: readonly string[], text: string): number[] {
  const isSpaced = symbols.some((symbol) => Array.from(symbol).length > 1);
  return (isSpaced ? text.split(" ") : Array.from(text)).map((cell) => symbols.indexOf(cell) + 1);
}

export const proof: FamilyProof<Sudoku, Statement> = {
  fields: {
    size: isWhole,
    givens: isText,
    variant: optional(isText),
    box: optional(isText),
    grids: optional(isNames),
    regions: optional(isText),
    houses: optional(listOf(isNames)),
    cages: optional(listOf(shaped({ sum: optional(isWhole), cells: isNames }))),
    constraints: optional(listOf((value) => typeof value === "object" && value !== null)),
    symbols: optional(isNames),
    marks: optional(listOf(listOf(isWhole))),
  },

  state(sudoku) {
    const { size, symbols, fields } = sudoku.rules;
    const marked = (bits: number): number[] => digitsUpTo(size).filter((d) => bits & setOf([d]));
    return {
      size,
      givens: sudoku.write(sudoku.givens),
      ...fields,
      symbols: symbols.join() === defaultSymbols(size).join() ? undefined : symbols,
      marks: sudoku.candidates && Array.from(sudoku.candidates, marked),
    };
  },

  read({ givens, marks, ...spec }) {
    const rules = sudokuRules(spec);
    const digits = Uint8Array.from(digitsIn(rules.symbols, givens));
    const sudoku = new Sudoku(rules, digits, marks && Uint32Array.from(marks, setOf));
    if (digits.length !== rules.board.cellCount || sudoku.write(digits) !== givens)
      throw new PuzzleError("its givens do not fit its grid");
    const isDigit = (digit: number): boolean => digit >= 1 && digit <= rules.size;
    if (marks && (marks.length !== digits.length || !marks.flat().every(isDigit)))
      throw new PuzzleError("its pencil marks do not fit its grid");
    return sudoku;
  },

  readSolution(sudoku, written) {
    const digits = typeof written === "string" ? digitsIn(sudoku.rules.symbols, written) : [];
    return sudoku.write(digits) === written ? digits : undefined;
  },

  matrix(sudoku) {
    const { size, board } = sudoku.rules;
    const placements = range(board.cellCount).flatMap((cell) =>
      digitsUpTo(size).map((digit) => ({ cell, digit })),
    );
    return gridMatrix(sudoku.encode(), placements, (cell) => board.cellName(cell));
  },

  fitsLine({ rules: { symbols, board }, candidates }) {
    if (candidates && board.cellCount !== 81) return false;
    const isNumbered = [0, 1].some((first) => symbols.every((s, d) => s === String(first + d)));
    return isNumbered || symbols.every((symbol) => Array.from(symbol).length === 1);
  },
};
