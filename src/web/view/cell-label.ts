// All that the picture shows of a cell, in words.
import type { Overlay } from "../../draw/shapes.js";
import type { GridPuzzle } from "../../families/index.js";
import { partOf } from "../model/read-as.js";

interface Marks {
  readonly played: number | undefined;
  readonly isWrong: boolean;
  readonly clashes: boolean;
}

export function describeCell(
  puzzle: GridPuzzle,
  cell: number,
  overlay: Overlay,
  marks: Marks,
): string {
  const { width, places } = puzzle.footprint;
  const symbol = (digit: number = 0): string | undefined => puzzle.symbols[digit - 1];
  const solved = symbol(overlay.solution?.[cell]);
  const played = symbol(marks.played);
  const [first, second] = overlay.pair?.map((solution) => symbol(solution[cell])) ?? [];
  const parts = [
    symbol(puzzle.givens[cell]) ??
      (solved ? `solved as ${solved}` : played ? `played ${played}` : "empty"),
    marks.isWrong && "wrong",
    marks.clashes && "clashes",
    first !== second && `ambiguous: ${first} or ${second}`,
    puzzle.isBlack(cell) && "black",
    ...(partOf(puzzle).details?.(puzzle, cell) ?? []),
  ];
  const place = `Row ${Math.floor(places[cell] / width) + 1}, column ${(places[cell] % width) + 1}`;
  return `${place}: ${parts.filter(Boolean).join(", ")}`;
}
