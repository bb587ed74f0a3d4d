// What each type of constraint provides.
import type { Group } from "../../grid.js";
import type { Board } from "../board.js";
import type { ClueContext, Condition } from "../conditions.js";

/** One constraint where it stands, with the further fields of its type. */
export type Clue<Own = unknown> = Own &
  ClueContext & {
    readonly cells: readonly number[];
    readonly board: Board;
    /** The first box or region that holds a cell. */
    readonly boxOf: (cell: number) => Group | undefined;
  };

/** Gives what the value must be, unless it is that. */
export type Field = (value: unknown, clue: Clue) => string | undefined;

export type Figure = "circle" | "square" | "diamond";

/** What a picture shows. Lengths are in cells. */
export type ClueMark = { readonly cells: readonly number[] } &
  /** Its text stands on it, between each cell and the next. */
  (
    | { shape: "line"; color: string; width: number; hasHead?: boolean; text?: string }
    /** One white shape with a rim, round all its cells. */
    | { shape: "pill" }
    /** A double ring in each cell. Where a puzzle has several such sets, they are numbered. */
    | { shape: "rings"; color: string }
    /** In the middle of its cells. With no colour, it is white with a rim. */
    | { shape: Figure; radius: number; color?: string; text?: string }
    /** In the middle of its cells. */
    | { shape: "label"; text: string }
    /** Between two cells, with its point to the first. */
    | { shape: "less-than" }
    /** Outside the board, before the first cell. */
    | { shape: "outside"; text: string; frame?: Figure }
    /** Small, in a corner of its first cell. A cage is also outlined. */
    | { shape: "tag" | "cage"; text: string }
  );

export interface ConstraintType<Own = unknown> {
  /** Its name among the page's tools. */
  readonly title: string;
  /** For a caption, such as `thermometers`. */
  readonly plural: string;
  /** One sentence for a setter, which says what the order of the cells and each field mean. */
  readonly meaning: string;
  readonly fields?: Readonly<Record<keyof Own, Field>>;
  /** 2 by default. */
  readonly leastCells?: number;
  /** Whether its line may close, and unless `fault` objects, cross itself. */
  readonly mayLoop?: boolean;
  /** Why the clue makes no sense, to follow its name. */
  fault?(clue: Clue<Own>): string | undefined;
  /** The plain test of its cells' digits, in order. It shares no logic with `conditions`. */
  holds(digits: readonly number[], clue: Clue<Own>): boolean;
  /** Stored proofs and resume states number the options that these give, so they must not change. */
  conditions(clue: Clue<Own>): Condition[];
  marks(clue: Clue<Own>): ClueMark[];
}

export const GREY = "#d0d5db";

export function wholeFrom(least: number): Field {
  return (value) =>
    Number.isSafeInteger(value) && (value as number) >= least
      ? undefined
      : `a whole number from ${least}`;
}

export function wholeWithin(least: number, mostIn: (clue: Clue) => number): Field {
  return (value, clue) =>
    wholeFrom(least)(value, clue) || (value as number) > mostIn(clue)
      ? `a whole number from ${least} to ${mostIn(clue)}`
      : undefined;
}

export function optional(field: Field): Field {
  return (value, clue) => (value === undefined ? undefined : field(value, clue));
}

export function isDigitList(value: unknown, size: number): value is number[] {
  const isDigit = (digit: number): boolean =>
    Number.isInteger(digit) && digit >= 1 && digit <= size;
  return Array.isArray(value) && value.length > 0 && Array.from(value).every(isDigit);
}

export const digitList: Field = (value, { size }) =>
  isDigitList(value, size) ? undefined : `a list of numbers from 1 to ${size}`;

export function total(digits: readonly number[]): number {
  return digits.reduce((sum, digit) => sum + digit, 0);
}

/** Each cell with the next. */
export function links(cells: readonly number[]): [number, number][] {
  return cells.slice(1).map((cell, i) => [cells[i], cell]);
}

/** Whether there are just two cells, side by side. */
export function shareAnEdge({ cells, board }: Clue): boolean {
  if (cells.length !== 2) return false;
  const [[row, column], [otherRow, otherColumn]] = cells.map((cell) => board.coordinatesOf(cell));
  return Math.abs(row - otherRow) + Math.abs(column - otherColumn) === 1;
}
