import {
  CELL,
  differenceMarks,
  givenDigits,
  solvedDigits,
  spotsOf,
  square,
} from "../../draw/cells.js";
import {
  box,
  type Drawing,
  type DrawPart,
  filled,
  type Look,
  type Overlay,
  stroked,
} from "../../draw/shapes.js";
import type { Str8ts } from "./str8ts.js";

function drawStr8ts(
  { size, givens, black, symbols, footprint }: Str8ts,
  overlay: Overlay,
  look: Look,
): Drawing {
  const { colors } = look;
  const spots = spotsOf(footprint.places, size);
  const squares = spots.map((spot) => square(spot));
  const blackSquares = squares.filter((_, cell) => black[cell]);
  const onWhite = givens.map((digit, cell) => (black[cell] ? 0 : digit));
  const onBlack = givens.map((digit, cell) => (black[cell] ? digit : 0));
  const shapes = [
    filled(blackSquares, colors.ink, { class: "black" }),
    differenceMarks(spots, overlay, look),
    stroked(squares, colors.rule, 1),
    stroked([box(0, 0, size * CELL)], colors.ink, look.wall),
    givenDigits(spots, onWhite, symbols, look),
    givenDigits(spots, onBlack, symbols, look, colors.paper),
    solvedDigits(spots, givens, symbols, overlay, look),
  ];
  return { width: size * CELL, height: size * CELL, shapes };
}

export const draw: DrawPart<Str8ts> = {
  title: ({ size }) => `${size}×${size} Str8ts`,
  drawing: drawStr8ts,
  rules({ size }) {
    const text = `Fill the white cells with 1 to ${size}. No digit repeats in a row or column, counting those in black cells. Each unbroken run of white cells, across or down, holds consecutive digits in any order, such as 4 2 3.`;
    return [{ name: "Str8ts", text }];
  },
};
