import type { Random } from "../../core/random.js";
import { range } from "../../core/range.js";
import { allowedDigits } from "./model.js";
import { Sudoku } from "./sudoku.js";

/** Shuffles `count` blocks of `width` lines, and the lines within each. */
function shuffledLines(count: number, width: number, random: Random): number[] {
  const lines: number[] = [];
  for (const block of random.shuffled(range(count))) {
    for (const line of random.shuffled(range(width))) lines.push(block * width + line);
  }
  return lines;
}

/** Where each cell comes from. Only plain boxes leave the rows and columns free to move. */
function shuffledCells({ rules }: Sudoku, random: Random): number[] {
  const { size, box, board, houses } = rules;
  if (!box || houses.length !== 3 * size) return range(board.cellCount);
  const rows = shuffledLines(box.columns, box.rows, random);
  const columns = shuffledLines(box.rows, box.columns, random);
  const isTransposed = box.rows === box.columns && random.below(2) === 1;
  const sources: number[] = [];
  for (const row of rows) {
    for (const column of columns)
      sources.push(isTransposed ? column * size + row : row * size + column);
  }
  return sources;
}

/** A random puzzle with the same rules and as many solutions. Constraints leave nothing to shuffle. */
export function shuffleSudoku(sudoku: Sudoku, random: Random): Sudoku {
  const { rules, givens, candidates } = sudoku;
  if (rules.constraints.length > 0) return sudoku;
  const sources = shuffledCells(sudoku, random);
  const renamed = random.shuffled(range(rules.size));
  const renameMarks = (marks: number): number =>
    renamed.reduce((all, to, from) => all | (((marks >> from) & 1) << to), 0);
  return new Sudoku(
    rules,
    givens.map((_, cell) => givens[sources[cell]] && renamed[givens[sources[cell]] - 1] + 1),
    candidates && Uint32Array.from(sources, (cell) => renameMarks(allowedDigits(sudoku, cell))),
  );
}
