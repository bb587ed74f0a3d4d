import type { PuzzleFields } from "../fields.js";
import {
  differingCells,
  type DigitGrid,
  type Footprint,
  placeName,
  squareFootprint,
} from "../grid.js";
import type { Solution } from "../puzzle.js";
import { solvesStr8ts, str8tsClash, str8tsFault } from "./checker.js";
import { encodeStr8ts, type Str8tsEncoding } from "./encoding.js";
import type { Str8tsModel } from "./model.js";

/** How a cell is written, by its digit. */
export const WHITE_SYMBOLS = ".123456789";
export const BLACK_SYMBOLS = "#abcdefghi";

export class Str8ts implements Str8tsModel, DigitGrid {
  readonly kind = "str8ts";
  declare readonly candidates?: undefined;

  constructor(
    readonly size: number,
    readonly givens: Uint8Array,
    readonly black: Uint8Array,
  ) {}

  get symbols(): readonly string[] {
    return Array.from(WHITE_SYMBOLS.slice(1, 1 + this.size));
  }

  get footprint(): Footprint {
    return squareFootprint(this.size);
  }

  get treatsDigitsAlike(): boolean {
    return false;
  }

  get walls(): DigitGrid["walls"] {
    return { rows: this.size, columns: this.size };
  }

  cellName(cell: number): string {
    return placeName(cell, this.size);
  }

  isBlack(cell: number): boolean {
    return this.black[cell] === 1;
  }

  withGivens(givens: Uint8Array): Str8ts {
    return new Str8ts(this.size, givens, this.black);
  }

  without(): undefined {
    return undefined;
  }

  fields(): PuzzleFields {
    return { kind: this.kind, puzzle: this.write(this.givens) };
  }

  encode(): Str8tsEncoding {
    return encodeStr8ts(this);
  }

  clash(): string | undefined {
    return str8tsClash(this);
  }

  accepts(solution: Solution): boolean {
    return solvesStr8ts(this, solution);
  }

  fault(solution: Solution): string | undefined {
    return str8tsFault(this, solution);
  }

  write(digits: ArrayLike<number>): string {
    const units: number[] = [];
    for (let cell = 0; cell < digits.length; cell++) {
      units.push((this.black[cell] ? BLACK_SYMBOLS : WHITE_SYMBOLS).charCodeAt(digits[cell]));
    }
    return String.fromCharCode(...units);
  }

  differences(first: Solution, second: Solution): string[] {
    return differingCells(first, second).map((cell) => this.cellName(cell));
  }
}
