// The sets of cells that hold each digit once: the standard ones, and those that a puzzle brings.
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import type { Group } from "../grid.js";
import { type Board, namedCells } from "./board.js";
import type { Variant } from "./variants.js";

export interface Box {
  readonly rows: number;
  readonly columns: number;
}

/** A family of houses within one grid: the row and column of cell `i` of house `h`. */
interface Pattern {
  readonly name: string;
  readonly count: number;
  place(h: number, i: number): [number, number];
}

function patterns(size: number, box: Box | undefined, variants: readonly Variant[]): Pattern[] {
  const all: Pattern[] = [
    { name: "row", count: size, place: (h, i) => [h, i] },
    { name: "column", count: size, place: (h, i) => [i, h] },
  ];
  if (variants.includes("x")) {
    all.push({ name: "diagonal", count: 2, place: (h, i) => [i, h === 0 ? i : size - 1 - i] });
  }
  if (box === undefined) return all;
  const { rows, columns } = box;
  const inBox: Pattern["place"] = (h, i) => [
    Math.floor(h / rows) * rows + Math.floor(i / columns),
    (h % rows) * columns + (i % columns),
  ];
  if (!variants.includes("latin")) all.splice(2, 0, { name: "box", count: size, place: inBox });
  if (variants.includes("disjoint")) {
    all.push({ name: "disjoint group", count: size, place: (h, i) => inBox(i, h) });
  }
  if (variants.includes("windoku")) {
    // Windows are box-sized, with a gap of one cell around each.
    const across = rows - 1;
    const place: Pattern["place"] = (h, i) => [
      1 + Math.floor(h / across) * (rows + 1) + Math.floor(i / rows),
      1 + (h % across) * (rows + 1) + (i % rows),
    ];
    all.push({ name: "window", count: across ** 2, place });
  }
  return all;
}

/** Rows, columns, boxes and the houses that named variants add, each once. A Roxdoku has its slices. */
export function standardHouses(
  board: Board,
  size: number,
  box: Box | undefined,
  variants: readonly Variant[],
): Group[] {
  const { squares, edge } = board;
  if (edge !== size) return squares.map((cells, i) => ({ name: `slice ${i + 1}`, cells }));
  const houses = new Map<string, Group>();
  squares.forEach((square, grid) => {
    const suffix = squares.length > 1 ? ` of ${board.isCube ? "slice" : "grid"} ${grid + 1}` : "";
    for (const pattern of patterns(size, box, variants)) {
      for (const h of range(pattern.count)) {
        const places = range(size).map((i) => pattern.place(h, i));
        const cells = places.map(([row, column]) => square[row * size + column]);
        const key = cells.join();
        if (!houses.has(key)) houses.set(key, { name: `${pattern.name} ${h + 1}${suffix}`, cells });
      }
    }
  });
  return [...houses.values()];
}

function asHouse(group: Group, size: number): Group {
  if (group.cells.length === size) return group;
  throw new PuzzleError(`${group.name} has ${group.cells.length} cells, but must have ${size}`);
}

/** `regions` has one symbol for each cell. */
export function regionHouses(board: Board, size: number, regions: string): Group[] {
  const symbols = Array.from(regions);
  if (symbols.length !== board.cellCount) {
    throw new PuzzleError(
      `the regions mark ${symbols.length} cells, but the grid has ${board.cellCount}`,
    );
  }
  return [...new Set(symbols)].map((symbol) => {
    const cells = symbols.flatMap((other, cell) => (other === symbol ? [cell] : []));
    return asHouse({ name: `region ${symbol}`, cells }, size);
  });
}

export function furtherHouses(
  board: Board,
  size: number,
  houses: readonly (readonly string[])[],
): Group[] {
  return houses.map((cells, i) => {
    const name = `house ${i + 1}`;
    return asHouse({ name, cells: namedCells(board, name, cells) }, size);
  });
}
