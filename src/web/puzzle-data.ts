// A puzzle as it crosses between the page and a worker, which keeps no classes or functions.
import { Cover } from "../families/cover/cover.js";
import type { Puzzle } from "../families/index.js";
import { Str8ts } from "../families/str8ts/str8ts.js";
import { type RuleSpec, sudokuRules } from "../families/sudoku/rules.js";
import { Sudoku } from "../families/sudoku/sudoku.js";

export type PuzzleData =
  | (Pick<Sudoku, "kind" | "givens" | "candidates"> & { readonly spec: RuleSpec })
  | Pick<Str8ts, "kind" | "size" | "givens" | "black">
  | Pick<Cover, "kind" | "problem" | "names">;

export function dataOf(puzzle: Puzzle): PuzzleData {
  if (puzzle.kind !== "sudoku") return puzzle;
  const { kind, rules, givens, candidates } = puzzle;
  const spec = { ...rules.fields, size: rules.size, symbols: rules.symbols };
  return { kind, spec, givens, candidates };
}

export function puzzleOf(data: PuzzleData): Puzzle {
  switch (data.kind) {
    case "sudoku":
      return new Sudoku(sudokuRules(data.spec), data.givens, data.candidates);
    case "str8ts":
      return new Str8ts(data.size, data.givens, data.black);
    case "cover":
      return new Cover(data.problem, data.names);
  }
}
