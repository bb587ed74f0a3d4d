import type { Random } from "../core/random.js";
import type { Puzzle } from "./index.js";
import { STR8TS_FORMS, str8tsForm } from "./str8ts/symmetry.js";
import { shuffleSudoku } from "./sudoku/symmetry.js";

/** A random equivalent puzzle, which has as many solutions. */
export function shufflePuzzle(puzzle: Puzzle, random: Random): Puzzle {
  switch (puzzle.kind) {
    case "sudoku":
      return shuffleSudoku(puzzle, random);
    case "str8ts":
      return str8tsForm(puzzle, random.below(STR8TS_FORMS));
    case "cover":
      return puzzle;
  }
}
