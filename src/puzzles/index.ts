import type { Cover } from "./cover/cover.js";
import type { Str8ts } from "./str8ts/str8ts.js";
import type { Sudoku } from "./sudoku/sudoku.js";

export type Puzzle = Sudoku | Str8ts | Cover;
