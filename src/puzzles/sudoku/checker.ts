// The rules, stated plainly. No encoder or engine is involved.
import { findRepeat, findWrongCell } from "../grid.js";
import { allowedDigits, type SudokuModel } from "./model.js";

export function sudokuClash({ rules, givens, candidates }: SudokuModel): string | undefined {
  const { board, houses, cages, symbols } = rules;
  const repeat = findRepeat(houses, givens) ?? findRepeat(cages, givens);
  if (repeat) {
    const cells = `${board.cellName(repeat.first)} and ${board.cellName(repeat.second)}`;
    return `${cells} both hold ${symbols[givens[repeat.first] - 1]} in ${repeat.group.name}`;
  }
  const bare = candidates?.indexOf(0) ?? -1;
  return bare < 0 ? undefined : `${board.cellName(bare)} has no pencil mark`;
}

/** Says where a grid that does not solve the puzzle goes wrong. */
export function sudokuFault(sudoku: SudokuModel, digits: ArrayLike<number>): string | undefined {
  const { rules, givens, candidates } = sudoku;
  const { size, board, houses, cages } = rules;
  const isDigit = (cell: number): boolean =>
    digits[cell] >= 1 &&
    digits[cell] <= size &&
    ((candidates?.[cell] ?? -1) & (1 << (digits[cell] - 1))) !== 0;
  const wrong = findWrongCell([...houses, ...cages], givens, digits, isDigit, (cell) =>
    board.cellName(cell),
  );
  if (wrong) return wrong;
  const cage = cages.find(({ sum, cells }) => cells.reduce((all, c) => all + digits[c], 0) !== sum);
  if (!cage) return sudokuClash(sudoku);
  return `the cage at ${board.cellName(cage.cells[0])} does not add up to ${cage.sum}`;
}

export function solvesSudoku(sudoku: SudokuModel, digits: ArrayLike<number>): boolean {
  const { size, board, houses, cages } = sudoku.rules;
  if (digits.length !== board.cellCount) return false;
  for (let cell = 0; cell < digits.length; cell++) {
    const digit = digits[cell];
    const isDigit = Number.isInteger(digit) && digit >= 1 && digit <= size;
    if (!isDigit || !(allowedDigits(sudoku, cell) & (1 << (digit - 1)))) return false;
  }
  if (findRepeat(houses, digits) || findRepeat(cages, digits)) return false;
  return cages.every(({ sum, cells }) => cells.reduce((all, c) => all + digits[c], 0) === sum);
}
