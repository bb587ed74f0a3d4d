// Where a Sudoku's cells lie: one grid, several in a plane, or a cube.
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { placeName } from "../grid.js";
import { NAMED_GRIDS } from "./variants.js";

export const MAX_CELLS = 10_000;
const MAX_GRIDS = 200;
const MAX_SIDE = 500;
const CACHED_BOARDS = 64;

/** Both count from 0. */
export type Coordinates = readonly [row: number, column: number];

/** From one cell to another. */
export type Move = readonly [down: number, across: number];

/** The moves between cells that share an edge. Each stands for its opposite too. */
export const EDGE_MOVES: readonly Move[] = [
  [0, 1],
  [1, 0],
];

export function coordinatesNamed(name: string): Coordinates | undefined {
  const match = /^r(\d+)c(\d+)$/i.exec(name);
  return match ? [Number(match[1]) - 1, Number(match[2]) - 1] : undefined;
}

/** A cube's layers, and then its slices through one row, and one column, of every layer. */
function slicesOf(edge: number): number[][] {
  const strides = [
    [edge * edge, edge, 1],
    [edge, edge * edge, 1],
    [1, edge * edge, edge],
  ];
  return strides.flatMap(([apart, down, across]) =>
    range(edge).map((slice) =>
      range(edge * edge).map(
        (i) => slice * apart + Math.floor(i / edge) * down + (i % edge) * across,
      ),
    ),
  );
}

/** Cells are numbered row by row, leaving out any gaps. A cube's layers stand one below another. */
export class Board {
  readonly width: number;
  readonly height: number;
  /** For each cell, `row * width + column`. */
  readonly places: readonly number[];
  /** The cells of each square, row by row: the grids, or all the slices of a cube. */
  readonly squares: readonly (readonly number[])[];
  /** How many cells each row has, if it has any. */
  readonly rowLengths: readonly number[];
  private readonly cellByPlace: ReadonlyMap<number, number>;
  /** By the usual spelling, which is many times quicker than parsing it. */
  #cellByName: ReadonlyMap<string, number> | undefined;

  constructor(
    /** The top left corner of each grid or layer. */
    readonly corners: readonly Coordinates[],
    /** The width and height of each. */
    readonly edge: number,
    readonly isCube: boolean,
  ) {
    this.height = edge + Math.max(...corners.map(([top]) => top));
    this.width = edge + Math.max(...corners.map(([, left]) => left));
    if (Math.max(this.width, this.height) > MAX_SIDE) {
      throw new PuzzleError(`the board has over ${MAX_SIDE} rows or columns, the limit`);
    }
    const grids = corners.map(([top, left]) =>
      range(edge * edge).map((i) => (top + Math.floor(i / edge)) * this.width + left + (i % edge)),
    );
    this.places = [...new Set(grids.flat())].sort((a, b) => a - b);
    if (this.cellCount > MAX_CELLS) {
      throw new PuzzleError(
        `the board has over ${MAX_CELLS.toLocaleString("en")} cells, the limit`,
      );
    }
    this.cellByPlace = new Map(this.places.map((place, cell) => [place, cell]));
    this.squares = isCube
      ? slicesOf(edge)
      : grids.map((places) => places.map((place) => this.cellByPlace.get(place)!));
    const lengths = range(this.height).fill(0);
    for (const place of this.places) lengths[Math.floor(place / this.width)]++;
    this.rowLengths = lengths.filter(Boolean);
  }

  get cellCount(): number {
    return this.places.length;
  }

  cellAt(row: number, column: number): number | undefined {
    const isInside = column >= 0 && column < this.width;
    return isInside ? this.cellByPlace.get(row * this.width + column) : undefined;
  }

  coordinatesOf(cell: number): Coordinates {
    return [Math.floor(this.places[cell] / this.width), this.places[cell] % this.width];
  }

  cellName(cell: number): string {
    return placeName(this.places[cell], this.width);
  }

  cellNamed(name: string): number | undefined {
    this.#cellByName ??= new Map(this.places.map((_, cell) => [this.cellName(cell), cell]));
    const cell = this.#cellByName.get(name);
    if (cell !== undefined) return cell;
    const coordinates = coordinatesNamed(name);
    return coordinates && this.cellAt(...coordinates);
  }

  /** Every two cells that are one of these moves apart. In a cube, a move keeps to any one slice. */
  pairsApart(moves: readonly Move[]): [number, number][] {
    const { edge, cellCount } = this;
    const pairs = new Map<number, [number, number]>();
    const add = (a: number, b: number | undefined): void => {
      if (b !== undefined) pairs.set(Math.min(a, b) * cellCount + Math.max(a, b), [a, b]);
    };
    for (const [down, across] of moves) {
      if (this.isCube) {
        for (const slice of this.squares) {
          slice.forEach((cell, i) => {
            const column = (i % edge) + across;
            if (column >= 0 && column < edge) add(cell, slice[i + down * edge + across]);
          });
        }
      } else {
        for (const cell of this.places.keys()) {
          const [row, column] = this.coordinatesOf(cell);
          add(cell, this.cellAt(row + down, column + across));
        }
      }
    }
    return [...pairs.values()];
  }
}

export function hasFixedSize(name: string | undefined): name is keyof typeof NAMED_GRIDS {
  return Object.hasOwn(NAMED_GRIDS, name ?? "");
}

export function boardTitle(name: string): string | undefined {
  return name.includes(" ") || coordinatesNamed(name)
    ? undefined
    : name[0].toUpperCase() + name.slice(1);
}

function buildBoard(size: number, name: string): Board {
  if (name === "cube" || name === "roxdoku") {
    const edge = name === "cube" ? size : Math.sqrt(size);
    if (!Number.isInteger(edge)) throw new PuzzleError("a Roxdoku has 4, 9, 16 or 25 digits");
    const layers = range(edge).map((layer): Coordinates => [layer * edge, 0]);
    return new Board(layers, edge, true);
  }
  if (hasFixedSize(name) && size !== 9) {
    throw new PuzzleError(`a ${boardTitle(name)} is made of 9×9 grids`);
  }
  const names = (hasFixedSize(name) ? NAMED_GRIDS[name] : name).toLowerCase().split(" ");
  if (names.length > MAX_GRIDS)
    throw new PuzzleError(`there are over ${MAX_GRIDS} grids, the limit`);
  const repeated = names.find((corner, i) => names.indexOf(corner) < i);
  if (repeated) throw new PuzzleError(`"grids" lists ${repeated} twice`);
  const corners = names.map((corner) => coordinatesNamed(corner)!);
  return new Board(corners, size, false);
}

/** Refusals are kept too: a record of unknown size tries every size, and the largest cost the most. */
const boards = new Map<string, Board | PuzzleError>();

/** `name` comes from `boardNameOf`. @throws PuzzleError if there is no such board of that size. */
export function boardOf(size: number, name: string = "r1c1"): Board {
  const key = `${size} ${name}`;
  if (!boards.has(key)) {
    if (boards.size >= CACHED_BOARDS) boards.clear();
    try {
      boards.set(key, buildBoard(size, name));
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      boards.set(key, error);
    }
  }
  const board = boards.get(key)!;
  if (board instanceof PuzzleError) throw board;
  return board;
}

/**
 * The cells that the house or constraint called `name` lists. A line that may loop can come back
 * to a cell, but not at once.
 * @throws PuzzleError
 */
export function namedCells(
  board: Board,
  name: string,
  cellNames: readonly string[],
  mayLoop: boolean = false,
): number[] {
  const seen = new Set<number>();
  return cellNames.map((cellName) => {
    const cell = board.cellNamed(cellName);
    if (cell === undefined) {
      const hasGaps = board.cellCount < board.width * board.height;
      const where = hasGaps
        ? "of the board"
        : `from r1c1 to ${board.cellName(board.cellCount - 1)}`;
      throw new PuzzleError(`${name}: "${cellName}" is not a cell ${where}`);
    }
    if (seen.has(cell)) throw new PuzzleError(`${name} lists ${cellName} twice`);
    if (mayLoop) seen.clear();
    seen.add(cell);
    return cell;
  });
}
