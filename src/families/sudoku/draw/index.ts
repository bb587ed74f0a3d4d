import {
  CELL,
  differenceMarks,
  givenDigits,
  solvedDigits,
  type Spot,
  spotsOf,
  square,
} from "../../../draw/cells.js";
import type { DrawPart, Look } from "../../../draw/part.js";
import { centredText, type Drawing, group, type Overlay, stroked } from "../../../draw/shapes.js";
import type { Board } from "../board.js";
import type { Sudoku } from "../sudoku.js";
import { printedMarks } from "./constraints.js";
import { HouseDrawer } from "./houses.js";
import { MarkDrawer } from "./marks.js";
import { rulesObstacle, ruleTexts, titleOf } from "./rules.js";

/** Each mark has a place of its own in the cell, as on a keypad. */
function pencilMarks({ rules, givens, candidates }: Sudoku, { colors, digitDrop }: Look): string {
  if (!candidates) return "";
  const across = Math.ceil(Math.sqrt(rules.size));
  const margin = rules.cages.length > 0 ? 9 : 3;
  const pitch = (CELL - 2 * margin) / across;
  const marks = spotsOf(rules.board).flatMap(([x, y], cell) =>
    rules.symbols.flatMap((symbol, d) => {
      if (givens[cell] !== 0 || !(candidates[cell] & (1 << d))) return [];
      const left = x * CELL + margin + ((d % across) + 0.5) * pitch;
      const top = y * CELL + margin + digitDrop + (Math.floor(d / across) + 0.5) * pitch;
      return [centredText(symbol, left, top, 0.9 * pitch)];
    }),
  );
  return group({ class: "marks", fill: colors.quiet }, marks);
}

/** Beside the middle of each layer, and right of any clues. */
function layerNames({ corners, edge, isCube }: Board, column: number, { colors }: Look): string {
  const names = corners.map(([top], layer) => {
    const [x, y] = [(column + 0.5) * CELL, (top + edge / 2) * CELL];
    return group({ transform: `rotate(90 ${x} ${y})` }, [
      centredText(`layer ${layer + 1}`, x, y, 14),
    ]);
  });
  return isCube ? group({ fill: colors.quiet }, names) : "";
}

/** Makes room for what stands in these spots outside the board. */
function framed(
  shapes: readonly string[],
  { width, height }: Board,
  outside: readonly Spot[],
): Drawing {
  const room = (beyond: (spot: Spot) => number): number =>
    CELL * outside.reduce((most, spot) => Math.max(most, beyond(spot)), 0);
  const [left, right] = [room(([x]) => -x), room(([x]) => x + 1 - width)];
  const [top, bottom] = [room(([, y]) => -y), room(([, y]) => y + 1 - height)];
  return {
    width: left + width * CELL + right,
    height: top + height * CELL + bottom,
    shapes: left + top > 0 ? [group({ transform: `translate(${left} ${top})` }, shapes)] : shapes,
    margins: { top, right, bottom, left },
  };
}

function drawSudoku(sudoku: Sudoku, overlay: Overlay, look: Look): Drawing {
  const { rules } = sudoku;
  const { board } = rules;
  const spots = spotsOf(board);
  const squares = spots.map((spot) => square(spot));
  const [houses, marks] = [new HouseDrawer(rules, spots, look), new MarkDrawer(board, spots, look)];
  for (const constraint of rules.constraints) {
    const own = look.isBlack ? printedMarks(constraint) : constraint.type.marks(constraint.clue);
    for (const mark of own) marks.add(mark);
  }
  const inCells = marks.hasTags ? { ...look, ...look.besideTags } : look;
  const beside = marks.outside.reduce((column, [x]) => Math.max(column, x + 1), board.width);
  const shapes = [
    houses.shading(),
    differenceMarks(sudoku, overlay, look),
    marks.below(),
    stroked(squares, look.colors.rule, 1),
    marks.corners(),
    houses.walls(),
    marks.above(),
    houses.houseLetters(),
    layerNames(board, beside, look),
    givenDigits(sudoku, inCells),
    overlay.solution ? solvedDigits(sudoku, overlay, inCells) : pencilMarks(sudoku, inCells),
  ];
  return framed(shapes, board, board.isCube ? [...marks.outside, [beside, 0]] : marks.outside);
}

export const draw: DrawPart<Sudoku> = {
  title: titleOf,
  needsTitle({ rules }) {
    const { variant, grids, houses, constraints, symbols } = rules.fields;
    return (variant ?? grids ?? houses ?? constraints ?? symbols) !== undefined;
  },
  drawing: drawSudoku,
  rules: ruleTexts,
  rulesObstacle,
};
