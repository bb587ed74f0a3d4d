import {
  CELL,
  differenceMarks,
  givenDigits,
  solvedDigits,
  spotsOf,
  square,
} from "../../draw/cells.js";
import type { DrawPart, Look } from "../../draw/part.js";
import { box, type Drawing, filled, type Overlay, stroked } from "../../draw/shapes.js";
import type { Str8ts } from "./str8ts.js";

function drawStr8ts(puzzle: Str8ts, overlay: Overlay, look: Look): Drawing {
  const { colors } = look;
  const side = puzzle.size * CELL;
  const squares = spotsOf(puzzle.footprint).map((spot) => square(spot));
  const blackSquares = squares.filter((_, cell) => puzzle.black[cell]);
  const shapes = [
    filled(blackSquares, colors.ink, { class: "black" }),
    differenceMarks(puzzle, overlay, look),
    stroked(squares, colors.rule, 1),
    stroked([box(0, 0, side)], colors.ink, look.wall),
    givenDigits(puzzle, look),
    givenDigits(puzzle, look, true),
    solvedDigits(puzzle, overlay, look),
  ];
  return { width: side, height: side, shapes };
}

export const draw: DrawPart<Str8ts> = {
  title: ({ size }) => `${size}×${size} Str8ts`,
  drawing: drawStr8ts,
  rules({ size }) {
    const text = `Fill the white cells with 1 to ${size}. No digit repeats in a row or column, counting those in black cells. Each unbroken run of white cells, across or down, holds consecutive digits in any order, such as 4 2 3.`;
    return [{ name: "Str8ts", text }];
  },
};
