import type { Family } from "../puzzle.js";
import { type RuleSpec, specOf, sudokuRules } from "./rules.js";
import { Sudoku } from "./sudoku.js";
import { shuffleSudoku } from "./symmetry.js";

type SudokuData = Pick<Sudoku, "kind" | "givens" | "candidates"> & { readonly spec: RuleSpec };

export const sudoku: Family<Sudoku, SudokuData> = {
  title: "a Sudoku",
  toData: ({ kind, rules, givens, candidates }) => ({
    kind,
    spec: specOf(rules),
    givens,
    candidates,
  }),
  fromData: ({ spec, givens, candidates }) => new Sudoku(sudokuRules(spec), givens, candidates),
  shuffle: shuffleSudoku,
};
