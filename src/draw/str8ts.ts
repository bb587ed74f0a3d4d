import { range } from "../core/range.js";
import type { Str8tsModel } from "../families/str8ts/model.js";
import { CELL, differenceMarks, givenDigits, solvedDigits, spotsOf, square } from "./cells.js";
import type { Look } from "./look.js";
import { box, type Drawing, filled, type Overlay, stroked } from "./shapes.js";

export function drawStr8ts(
  { size, givens, black }: Str8tsModel,
  overlay: Overlay,
  look: Look,
): Drawing {
  const { colors } = look;
  const spots = spotsOf(range(size * size), size);
  const symbols = range(size).map((d) => String(d + 1));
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
