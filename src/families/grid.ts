import { range } from "../core/range.js";

/** A named set of cells in which no digit may repeat. */
export interface Group {
  readonly name: string;
  readonly cells: readonly number[];
}

/** The first word of a group's name, such as `row` or `cage`, says what sort it is. */
export function sortOf({ name }: Group): string {
  return /^(disjoint group|\S+)/.exec(name)![0];
}

/** Where cells lie in a rectangle, which may have gaps. */
export interface Footprint {
  readonly width: number;
  readonly height: number;
  /** For each cell, `row * width + column`. */
  readonly places: readonly number[];
}

/** What a family provides whose solution is a digit in each cell. */
export abstract class DigitGrid {
  /** How many digits there are. */
  abstract readonly size: number;
  /** The symbol of each digit, from 1. */
  abstract readonly symbols: readonly string[];
  abstract readonly footprint: Footprint;
  /** Each cell's digit from 1, or 0 for none. */
  abstract readonly givens: Uint8Array;
  /** Pencil marks: bit `d - 1` is set where digit `d` may go. */
  declare readonly candidates?: Uint32Array | undefined;

  /** Any pencil marks stay, unless others are given. The arrays are shared, not copied. */
  abstract withGivens(givens: Uint8Array, candidates?: Uint32Array): DigitGrid;

  /** With a digit ruled out of a cell, if the family has pencil marks to say so. It writes them in `marks`. */
  without?(cell: number, digit: number, marks: Uint32Array): this;
  /** The rules that a puzzle may do without, such as `cage 2`. A rule's number is its place in this list. */
  ruleNames(): string[] {
    return [];
  }
  withoutRules?(gone: readonly number[]): this;
  /** Whether digits that are given nowhere can trade places in any solution. */
  treatsDigitsAlike?(): boolean;
  /** After how many rows and columns a wall stands in a grid drawn as text, if any does. */
  walls?(): { readonly rows: number; readonly columns: number } | undefined;

  /** A black cell is not to be filled, though it may hold a given. */
  isBlack(_cell: number): boolean {
    return false;
  }

  cellName(cell: number): string {
    return placeName(this.footprint.places[cell], this.footprint.width);
  }

  differences(first: ArrayLike<number>, second: ArrayLike<number>): string[] {
    return differingCells(first, second).map((cell) => this.cellName(cell));
  }
}

const squares: Footprint[] = [];

export function squareFootprint(side: number): Footprint {
  return (squares[side] ??= { width: side, height: side, places: range(side * side) });
}

/** The name of a place on a board that is `side` cells wide, such as `r1c6`. */
export function placeName(place: number, side: number): string {
  return `r${Math.floor(place / side) + 1}c${(place % side) + 1}`;
}

export function differingCells(first: ArrayLike<number>, second: ArrayLike<number>): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < first.length; cell++)
    if (first[cell] !== second[cell]) cells.push(cell);
  return cells;
}

/** The first two cells that hold the same digit in one group. 0 is no digit. */
export function findRepeat(
  groups: readonly Group[],
  digits: ArrayLike<number>,
): { group: Group; first: number; second: number } | undefined {
  for (const group of groups) {
    let seen = 0;
    for (const second of group.cells) {
      const digit = digits[second];
      if (digit === 0) continue;
      if (seen & (1 << digit)) {
        return { group, first: group.cells.find((cell) => digits[cell] === digit)!, second };
      }
      seen |= 1 << digit;
    }
  }
  return undefined;
}

/**
 * Names a cell of a filled grid that is no digit, is not its given, or repeats. One wrong digit
 * repeats in all of its groups, and each of its partners in only one.
 */
export function findWrongCell(
  groups: readonly Group[],
  givens: ArrayLike<number>,
  digits: ArrayLike<number>,
  isDigit: (cell: number) => boolean,
  nameOf: (cell: number) => string,
): string | undefined {
  if (digits.length !== givens.length) return `it has ${digits.length} cells, not ${givens.length}`;
  const cells = range(givens.length);
  const unread = cells.find((cell) => !isDigit(cell));
  if (unread !== undefined) return `${nameOf(unread)} holds no digit that it may`;
  const changed = cells.find((cell) => givens[cell] !== 0 && digits[cell] !== givens[cell]);
  if (changed !== undefined) return `${nameOf(changed)} differs from its given`;
  const repeats = cells.map((): string[] => []);
  for (const { name, cells: own } of groups) {
    const isTwice = (cell: number): boolean =>
      digits[cell] !== 0 && own.some((other) => other !== cell && digits[other] === digits[cell]);
    for (const cell of own) if (givens[cell] === 0 && isTwice(cell)) repeats[cell].push(name);
  }
  const worst = cells.reduce((a, b) => (repeats[b].length > repeats[a].length ? b : a));
  if (repeats[worst].length === 0) return undefined;
  return `${nameOf(worst)} repeats a digit in ${repeats[worst].slice(0, 2).join(" and ")}`;
}

/**
 * Where a move takes a place: bit 1 mirrors the columns, 2 flips the rows, and 4 then swaps the two.
 * -1 if it swaps them, and the rectangle is no square.
 */
export function imageOf(place: number, move: number, { width, height }: Footprint): number {
  let [row, column] = [Math.floor(place / width), place % width];
  if (move & 1) column = width - 1 - column;
  if (move & 2) row = height - 1 - row;
  if (!(move & 4)) return row * width + column;
  return width === height ? column * width + row : -1;
}

/** Where each cell comes from in one of the square's 8 symmetries; 0 is the identity. */
export function squareSymmetry(size: number, symmetry: number): number[] {
  const square = squareFootprint(size);
  return square.places.map((place) => imageOf(place, symmetry, square));
}

/** Whether some symbols are numbers of two figures, so that they cannot be written side by side. */
export function needGaps(symbols: readonly string[]): boolean {
  return /^\d\d/.test(symbols[symbols.length - 1]);
}
