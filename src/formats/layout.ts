// What detection settles for each form. All of it is JSON data, since it travels with each shard.
import type { Context } from "./cells/read.js";
import type { Shape } from "./cells/shape.js";
import type { Layout } from "./types.js";

interface Settled extends Layout, Context {
  /** A warning, for the record on that line, that the input could be read another way. */
  readonly doubt?: { readonly line: number; readonly text: string };
}

export interface TextContext extends Context {
  readonly shape: Shape;
  /** Most puzzles come with a solution, so a full grid among notes has lost its puzzle. */
  readonly isLabelled?: boolean;
}

/** A record on each line. */
export interface LinesLayout extends Settled, TextContext {
  readonly form: "lines" | "results";
  readonly shape: Shape;
}

export interface GridLayout extends Settled, TextContext {
  readonly form: "grid";
  readonly shape: Shape;
  /** Which of `-` and `*` are blanks here, so that a line of them can be a row. */
  readonly frameBlanks?: string;
  /** Set when the grids are a spreadsheet's, with a field for each cell. */
  readonly sheet?: Sheet;
}

export interface Sheet {
  readonly separator: string;
  readonly firstColumn: number;
  /** Whether a row of empty fields may open or close a grid, or only lies between two. */
  readonly hasBareEdges: boolean;
  /** The line that numbers the columns. */
  readonly rulerLine?: number;
}

/** Columns count from 0. */
export interface TableLayout extends Settled {
  readonly form: "table";
  readonly separator: string;
  /** Lines before the header are titles. 0 when there is none. */
  readonly headerLine: number;
  readonly puzzle: Columns;
  readonly solution?: Columns;
  /** The header's name for the puzzle column, which marks a header that comes again. */
  readonly puzzleName?: string;
  /** The columns that hold fields of a JSON record, such as `variant`. */
  readonly fields: Readonly<Record<string, number>>;
  /** How many fields a row has, where each cell has a column. */
  readonly width?: number;
  /** These are our own results, in which only `note` is the note and nothing is a label. */
  readonly isResults?: boolean;
}

export interface Columns {
  readonly first: number;
  readonly count: number;
}

/** JSON values, however they lie on the lines. */
export interface JsonLayout extends Settled {
  readonly form: "json";
  /** Where the `[` of a list of puzzles is. The shards have a space in its place. */
  readonly listStart?: number;
}

export interface KnuthLayout extends Settled {
  readonly form: "knuth";
}

export type AnyLayout = LinesLayout | GridLayout | TableLayout | JsonLayout | KnuthLayout;
