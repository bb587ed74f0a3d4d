import { range } from "../../core/range.js";
import { placeName } from "../grid.js";

/** Where a Sudoku's cells lie. Cells are numbered row by row, leaving out a Samurai's gaps. */
export class Board {
  /** The width and height of the whole board. */
  readonly side: number;
  /** The top left corner of each size × size grid, as row and column. */
  readonly corners: readonly (readonly [number, number])[];
  /** For each cell, `row * side + column`. */
  readonly places: readonly number[];
  private readonly cellByPlace: ReadonlyMap<number, number>;

  constructor(size: number, samurai: boolean) {
    this.side = samurai ? 21 : size;
    this.corners = samurai
      ? [
          [0, 0],
          [0, 12],
          [6, 6],
          [12, 0],
          [12, 12],
        ]
      : [[0, 0]];
    this.places = range(this.side ** 2).filter((place) => {
      const [row, column] = [Math.floor(place / this.side), place % this.side];
      return this.corners.some(
        ([top, left]) => row >= top && row < top + size && column >= left && column < left + size,
      );
    });
    this.cellByPlace = new Map(this.places.map((place, cell) => [place, cell]));
  }

  get cellCount(): number {
    return this.places.length;
  }

  /** Rows and columns count from 0. */
  cellAt(row: number, column: number): number | undefined {
    const isInside = column >= 0 && column < this.side;
    return isInside ? this.cellByPlace.get(row * this.side + column) : undefined;
  }

  cellName(cell: number): string {
    return placeName(this.places[cell], this.side);
  }

  cellNamed(name: string): number | undefined {
    const match = /^r(\d+)c(\d+)$/i.exec(name);
    return match ? this.cellAt(Number(match[1]) - 1, Number(match[2]) - 1) : undefined;
  }
}
