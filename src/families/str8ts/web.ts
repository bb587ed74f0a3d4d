import { clashesIn, type WebPart } from "../../web/part.js";
import { compartmentsOf, linesOf } from "./model.js";
import { Str8ts } from "./str8ts.js";

export const web: WebPart<Str8ts> = {
  readAs: { str8ts: ["Str8ts", { kind: "str8ts" }] },
  grids: {
    "Str8ts 9×9": { kind: "str8ts", size: 9 },
    "Str8ts 6×6": { kind: "str8ts", size: 6 },
    "Str8ts 4×4": { kind: "str8ts", size: 4 },
  },
  // No text reads as a Str8ts without a black cell, so it starts with two black corners.
  emptyGrid({ size }) {
    const blank = new Uint8Array(size ** 2);
    return new Str8ts(size, blank, blank.with(0, 1).with(-1, 1));
  },
  withColorsSwapped({ size, givens, black }, cells) {
    const color = Number(cells.some((cell) => !black[cell]));
    const swapped = black.map((own, cell) => (cells.includes(cell) ? color : own));
    if (!swapped.includes(1)) return "A Str8ts needs at least one black cell.";
    return new Str8ts(size, givens, swapped);
  },
  clashingCells: (puzzle) => [
    ...clashesIn(linesOf(puzzle.size), puzzle.givens),
    ...clashesIn(
      compartmentsOf(puzzle),
      puzzle.givens,
      (a, b, length) => Math.abs(a - b) >= length,
    ),
  ],
};
