import { range } from "../../core/range.js";
import type { Str8tsModel } from "../../puzzles/str8ts/model.js";
import {
  CELL,
  differenceMarks,
  givenDigits,
  solvedDigits,
  spotsOf,
  square,
  WALL,
} from "./cells.js";
import { box, COLORS, type Drawing, filled, type Overlay, stroked } from "./shapes.js";

export function drawStr8ts({ size, givens, black }: Str8tsModel, overlay: Overlay): Drawing {
  const spots = spotsOf(range(size * size), size);
  const symbols = range(size).map((d) => String(d + 1));
  const squares = spots.map((spot) => square(spot));
  const blackSquares = squares.filter((_, cell) => black[cell]);
  const onWhite = givens.map((digit, cell) => (black[cell] ? 0 : digit));
  const onBlack = givens.map((digit, cell) => (black[cell] ? digit : 0));
  const shapes = [
    filled(blackSquares, COLORS.ink, { class: "black" }),
    differenceMarks(spots, overlay),
    stroked(squares, COLORS.rule, 1),
    stroked([box(0, 0, size * CELL)], COLORS.ink, WALL),
    givenDigits(spots, onWhite, symbols),
    givenDigits(spots, onBlack, symbols, COLORS.paper),
    solvedDigits(spots, givens, symbols, overlay),
  ];
  return { width: size * CELL, height: size * CELL, shapes };
}
