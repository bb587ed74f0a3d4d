// The rules, stated plainly. No encoder or engine is involved.
import { findRepeat, findWrongCell } from "../grid.js";
import type { Constraint } from "./constraints/read.js";
import { allowedDigits, type Rules, type SudokuModel } from "./rules.js";

/** The first constraint whose cells all hold digits, and break it. 0 is no digit. */
function findBroken({ constraints }: Rules, digits: ArrayLike<number>): Constraint | undefined {
  return constraints.find(({ type, cells, clue }) => {
    const held = cells.map((cell) => digits[cell]);
    return !held.includes(0) && !type.holds(held, clue);
  });
}

function describeBreach({ board }: Rules, { name, cells }: Constraint): string {
  const [first, last] = [cells[0], cells.at(-1)!].map((cell) => board.cellName(cell));
  if (cells.length === 1) return `${first} breaks ${name}`;
  return `${first} ${cells.length === 2 ? "and" : "to"} ${last} break ${name}`;
}

export function sudokuClash({ rules, givens, candidates }: SudokuModel): string | undefined {
  const { board, houses, cages, symbols } = rules;
  const repeat = findRepeat(houses, givens) ?? findRepeat(cages, givens);
  if (repeat) {
    const cells = `${board.cellName(repeat.first)} and ${board.cellName(repeat.second)}`;
    return `${cells} both hold ${symbols[givens[repeat.first] - 1]} in ${repeat.group.name}`;
  }
  const bare = candidates?.indexOf(0) ?? -1;
  if (bare >= 0) return `${board.cellName(bare)} has no pencil mark`;
  const broken = findBroken(rules, givens);
  return broken && describeBreach(rules, broken);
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
  const broken = findBroken(rules, digits);
  if (!broken) return sudokuClash(sudoku);
  const cage = cages.find(({ name }) => name === broken.name);
  if (!cage) return describeBreach(rules, broken);
  return `the cage at ${board.cellName(cage.cells[0])} does not add up to ${cage.sum}`;
}

export function solvesSudoku(sudoku: SudokuModel, digits: ArrayLike<number>): boolean {
  const { size, board, houses } = sudoku.rules;
  if (digits.length !== board.cellCount) return false;
  for (let cell = 0; cell < digits.length; cell++) {
    const digit = digits[cell];
    const isDigit = Number.isInteger(digit) && digit >= 1 && digit <= size;
    if (!isDigit || !(allowedDigits(sudoku, cell) & (1 << (digit - 1)))) return false;
  }
  return !findRepeat(houses, digits) && !findBroken(sudoku.rules, digits);
}
