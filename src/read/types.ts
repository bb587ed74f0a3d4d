import type { Fault } from "../core/errors.js";
import type { Grade } from "../core/ratings.js";
import type { GridPuzzle, Kind, Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import type { RuleFields } from "../families/sudoku/rules.js";
import type { Variants } from "../families/sudoku/variants.js";
import type { Skeleton } from "./skeleton.js";

/** Settles what detection cannot. */
export interface ReadOptions {
  readonly kind?: "auto" | Kind;
  readonly from?: "lines" | "grid" | "csv" | "json" | "xlsx" | "parquet";
  /** A column's name, or its number from 1. */
  readonly column?: string | number;
  readonly solutionColumn?: string | number;
  /** A sheet's name, or its number from 1. */
  readonly sheet?: string | number;
  /** Names such as `x`, `samurai` and `anti-knight`, joined by commas. */
  readonly variant?: Variants;
  /** Rows by columns, such as `3x2`. */
  readonly box?: string;
  /** The alphabet, in the order of the digits. */
  readonly symbols?: string;
  /** Fields, columns or parts of a link that are no part of the puzzle: a list, or joined by commas. */
  readonly ignore?: string | readonly string[];
}

/** With the rules that a record brings. */
export type RuleOptions = ReadOptions & RuleFields;

export type Fields = Record<string, unknown>;

/** The kind and size of a grid puzzle, which say how many cells to expect. */
export interface PuzzleShape {
  readonly kind: GridPuzzle["kind"];
  readonly size: number;
  /** Unless it is one square grid: its name, from `boardNameOf`. */
  readonly board?: string;
}

/** What most of an input's puzzles are. Without a shape, each record is judged alone. */
export interface Expected {
  readonly shape?: PuzzleShape;
  /** Several of the first records are sound puzzles of other sizes. */
  readonly hasMixedSizes?: boolean;
}

/** What each form settles from a sample. */
export interface Settled {
  lines: Expected & {
    /** Most puzzles come with a solution, so a full grid among notes has lost its puzzle. */
    readonly isLabelled?: boolean;
    /** The last line of the titles. */
    readonly headerLine?: number;
  };
  csv: Expected & {
    readonly table: Table;
    readonly headerLine: number;
    /** The input before had the same columns, so a copy of both needs no second header. */
    readonly isContinuation?: boolean;
  };
  grid: { readonly shape: PuzzleShape; readonly style: GridStyle };
  /** `listStart` is where the `[` of a list of puzzles is. The shards have a space in its place. */
  json: { readonly listStart?: number };
  /** A program's puzzles, by line. They are not JSON, and never leave the process. */
  list: { readonly values: ReadonlyMap<number, unknown> };
  numbers: object;
  results: object;
  iss: object;
  janko: object;
  sadman: object;
  sets: object;
  matrix: object;
  xc: object;
  knuth: object;
}

export type FormName = keyof Settled;

/** What any layout may have. */
export interface Common {
  readonly options: ReadOptions;
  /** Set when most lines begin with a classic 9×9 puzzle, and have just a short note or a solution after it. */
  readonly plain?: boolean;
  /** Set when a pipe paused after this line, so that the sniffer saw no more. */
  readonly pausedAt?: number;
  /** The sheet's name, where several of a workbook are read. */
  readonly sheet?: string;
  /** Holds for every puzzle. */
  readonly doubt?: Fault;
  /** Is about the input, and not about any record. */
  readonly warning?: Fault;
}

/** All that the sniffer settled about an input. It is JSON data, and travels with each shard. */
export type Layout<F extends FormName = FormName> = {
  [Name in F]: { readonly form: Name } & Common & Settled[Name];
}[F];

/** How the rows of a grid are drawn. Columns count from 0. */
export interface GridStyle {
  /** Which of `-` and `*` are blanks, so that a line of them is a row and not a frame. */
  readonly frameBlanks?: string;
  /** The line that labels the columns. */
  readonly ruler?: string;
  readonly hasRowLabels?: boolean;
  /** Set if a space is a blank: a box's width, and its cells' places unless it has just one. */
  readonly spaces?: { readonly width: number; readonly places: readonly number[] };
  /** Set for a spreadsheet's grid, which has a field for each cell from `start` up to `end`. */
  readonly sheet?: {
    readonly separator: string;
    readonly width: number;
    readonly start: number;
    readonly end: number;
    /** Whether a row of empty fields may open or close a grid, or only lies between two. */
    readonly hasEmptyEdges: boolean;
    /** Whether the grid could also lie in other columns, or in more. */
    readonly isUnsure: boolean;
  };
}

/** What the columns of CSV hold. They count from 0. */
export interface Table {
  readonly separator: string;
  /** The header's fields, in lower case. */
  readonly names: readonly string[];
  /** The same as they are written. */
  readonly titles: readonly string[];
  readonly width: number;
  readonly puzzle: number;
  readonly solution?: number;
  /** How many columns a grid takes: one, or one for each cell. */
  readonly cellColumns: number;
}

/** Whole records, with lines that end in LF or CRLF. Its bytes may be part of a larger buffer. */
export interface Shard {
  readonly layout: Layout;
  readonly bytes: Uint8Array;
  /** The number of its first line, from 1. */
  readonly line: number;
  /** How many bytes the input's earlier shards hold. */
  readonly offset: number;
}

/**
 * A shard's entries tile its bytes. Cutting the shard at any entry's `start`, and giving the rest
 * that entry's `line`, leaves the entries on both sides as they were.
 */
export interface Span {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export interface Line extends Span {
  /** Without its line end. */
  readonly text: string;
}

/** What stands beside a puzzle, and is no part of it. */
export interface Remarks {
  readonly note?: string;
  /** The same by name, as a JSON object, if the input names them. */
  readonly fields?: () => string;
}

export interface PuzzleRecord extends Remarks {
  readonly type: "puzzle";
  readonly puzzle: Puzzle;
  /** The grade that one of our own results gave. */
  readonly grade?: Grade;
  /** The solution that the input gave, with NaN for a cell that cannot be read. */
  readonly label?: Solution;
  readonly warnings?: readonly Fault[];
  /** Why this may not be the puzzle that was meant, so that only `unique` is a safe verdict. */
  readonly doubt?: Fault;
}

export interface InvalidRecord extends Remarks {
  readonly type: "invalid";
  readonly fault: Fault;
  /** What stood where the puzzle should. */
  readonly text?: string;
}

/** Lines that hold no record. */
export interface Filler {
  /** `header` is what `--format input` must keep. `blank` is not counted as skipped. */
  readonly type: "header" | "blank" | "skipped" | "commented-out";
}

export type LineCounter = (bytes: Uint8Array) => number;
export type InputRecord = PuzzleRecord | InvalidRecord;
/** It stands for its own line number. */
export type NumberRecord = { readonly type: "number" };
export type Entry = Span & (InputRecord | NumberRecord | Filler);
export type Text = Pick<Shard, "bytes" | "line">;
export type ShardReader = (text: Text) => Iterable<Entry>;

/** The start of an input. */
export interface Sample extends Pick<Context, "options" | "readText"> {
  readonly bytes: Uint8Array;
  /** Those that are not blank. */
  readonly lines: readonly Line[];
  /** The file's name, or "". */
  readonly name: string;
  /** Whether a word may be the cells of a grid puzzle. */
  readonly mayBeGrid: (word: string) => boolean;
}

/** What a puzzle's cells are read under. */
export interface CellContext extends Expected {
  readonly options: ReadOptions;
}

/** What a puzzle's text is read under. */
export interface Context extends CellContext {
  /** Reads one puzzle in any form, for a link that holds a whole text, or an item of a list. */
  readonly readText: (text: unknown, options: ReadOptions) => InputRecord;
}

export type Marks<F extends FormName> = (Settled[F] & Pick<Common, "plain" | "doubt">) | undefined;

/** One form of input. */
export interface Form<F extends FormName = FormName> {
  /** What the layout says, if the sample bears this form's marks. No input is of a form without it. */
  recognize?(sample: Sample): Marks<F>;
  /** Whether a sample that ends in a pause may yet turn out to be of this form. */
  mayBegin?(sample: Sample): boolean;
  reader(layout: Layout<F> & Context): ShardReader;
  /** The skeleton of a line with a classic Sudoku, if any line that fits it is read as it says. Its `fields` are right only if asked for. */
  skeleton?(line: string, layout: Layout<F> & Context, withFields: boolean): Skeleton | undefined;
  /** Where the last whole record ends. By default, each line is one. */
  endOfRecords?(text: Text, layout: Layout<F>, isPaused: boolean): number;
  /** The most bytes that may come without such an end, and what to say past them. */
  readonly limit?: { readonly bytes: number; readonly cause: string };
  /** Set when the whole input is one exact-cover problem. */
  readonly isProblem?: boolean;
}
