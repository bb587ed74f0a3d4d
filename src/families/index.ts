// The table of families. What a family adds to reading, proofs and so on is found by file name.
import type { Random } from "../core/random.js";
import { cover } from "./cover/cover.js";
import type { PuzzleFields } from "./fields.js";
import { packing } from "./packing/packing.js";
import type { Family } from "./puzzle.js";
import { str8ts } from "./str8ts/str8ts.js";
import { sudoku } from "./sudoku/sudoku.js";

const FAMILIES = { sudoku, str8ts, cover, packing };

type Row = (typeof FAMILIES)[Kind];
const keysOf = <K extends string>(table: Record<K, unknown>): K[] => Object.keys(table) as K[];

/** Its type is left to inference, so that the library's declarations hold the names and no more. */
export const KINDS = keysOf(FAMILIES);
export type Kind = (typeof KINDS)[number];
export type Puzzle = ReturnType<Row["fromData"]>;
/** A puzzle that can cross between threads, which keeps no classes or functions. */
export type PuzzleData = ReturnType<Row["toData"]>;

/** A puzzle whose solution is a digit in each cell. */
export type GridPuzzle = Extract<Puzzle, { givens: unknown }>;

type Cell = number | string | null;

/** A puzzle with its rules, as a program writes it. */
export interface PuzzleObject extends Omit<PuzzleFields<Kind>, "puzzle"> {
  /** Its text, its cells or its rows. */
  puzzle?: string | readonly Cell[] | readonly (readonly Cell[])[];
  solution?: string;
}

export function isKind(name: unknown): name is Kind {
  return KINDS.includes(name as Kind);
}

export function isGrid(puzzle: Puzzle): puzzle is GridPuzzle {
  return "givens" in puzzle;
}

export function familyOf(kind: Kind): Family<Puzzle, PuzzleData> {
  return FAMILIES[kind];
}

export function dataOf(puzzle: Puzzle): PuzzleData {
  return familyOf(puzzle.kind).toData(puzzle);
}

export function puzzleFrom(data: PuzzleData): Puzzle {
  return familyOf(data.kind).fromData(data);
}

export function shufflePuzzle(puzzle: Puzzle, random: Random): Puzzle {
  return familyOf(puzzle.kind).shuffle?.(puzzle, random) ?? puzzle;
}
