// All that the picture shows of a cell, in words.
import type { Overlay } from "../../draw/shapes.js";
import type { GridPuzzle } from "../../families/index.js";
import type { Constraint } from "../../families/sudoku/constraints/read.js";
import type { Sudoku } from "../../families/sudoku/sudoku.js";

interface Marks {
  readonly played: number | undefined;
  readonly isWrong: boolean;
  readonly clashes: boolean;
}

function describeConstraint({ name, cells, type, clue }: Constraint, cell: number): string {
  const values = Object.entries(clue).filter(
    ([key]) => key in (type.fields ?? {}) && key !== "tuples",
  );
  const place =
    name.startsWith("cage") || cells.length === 1
      ? ""
      : `cell ${cells.indexOf(cell) + 1} of ${cells.length} in `;
  return place + [name, ...values.map(([key, value]) => `${key} ${String(value)}`)].join(" with ");
}

function sudokuDetails({ rules, givens, candidates }: Sudoku, cell: number): string[] {
  const marks = rules.symbols.filter((_, d) => candidates && candidates[cell] & (1 << d));
  const unusual = rules.houses.filter(({ name }) => !/^(row|column|box) /.test(name));
  return [
    ...(marks.length > 0 && givens[cell] === 0 ? [`pencil marks ${marks.join(" ")}`] : []),
    ...unusual.filter(({ cells }) => cells.includes(cell)).map(({ name }) => name),
    ...rules.constraints
      .filter(({ cells, type, clue }) => cells.includes(cell) && type.marks(clue).length > 0)
      .map((constraint) => describeConstraint(constraint, cell)),
  ];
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
    ...(puzzle.kind === "sudoku" ? sudokuDetails(puzzle, cell) : [puzzle.black[cell] && "black"]),
  ];
  const place = `Row ${Math.floor(places[cell] / width) + 1}, column ${(places[cell] % width) + 1}`;
  return `${place}: ${parts.filter(Boolean).join(", ")}`;
}
