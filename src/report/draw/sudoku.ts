import type { SudokuModel } from "../../puzzles/sudoku/model.js";
import {
  CELL,
  differenceMarks,
  givenDigits,
  solvedDigits,
  type Spot,
  spotsOf,
  square,
} from "./cells.js";
import { RuleDrawer } from "./rules.js";
import { centredText, COLORS, type Drawing, group, type Overlay, stroked } from "./shapes.js";

/** Each mark has a place of its own in the cell, as on a keypad. */
function pencilMarks({ rules, givens, candidates }: SudokuModel, spots: readonly Spot[]): string {
  if (!candidates) return "";
  const across = Math.ceil(Math.sqrt(rules.size));
  const margin = rules.cages.length > 0 ? 9 : 3;
  const pitch = (CELL - 2 * margin) / across;
  const marks = spots.flatMap(([x, y], cell) =>
    rules.symbols.flatMap((symbol, d) => {
      if (givens[cell] !== 0 || !(candidates[cell] & (1 << d))) return [];
      const left = x * CELL + margin + ((d % across) + 0.5) * pitch;
      const top = y * CELL + margin + (Math.floor(d / across) + 0.5) * pitch;
      return [centredText(symbol, left, top, 0.9 * pitch)];
    }),
  );
  return group({ class: "marks", fill: COLORS.quiet }, marks);
}

export function drawSudoku(sudoku: SudokuModel, overlay: Overlay): Drawing {
  const { rules, givens } = sudoku;
  const { places, side } = rules.board;
  const spots = spotsOf(places, side);
  const squares = spots.map((spot) => square(spot));
  const drawer = new RuleDrawer(rules, spots);
  const shapes = [
    drawer.shading(),
    differenceMarks(spots, overlay),
    stroked(squares, COLORS.rule, 1),
    drawer.cages(),
    drawer.walls(),
    drawer.houseLetters(),
    givenDigits(spots, givens, rules.symbols),
    overlay.solution
      ? solvedDigits(spots, givens, rules.symbols, overlay)
      : pencilMarks(sudoku, spots),
  ];
  return { width: side * CELL, height: side * CELL, shapes };
}
