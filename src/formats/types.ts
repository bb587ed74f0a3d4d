import type { Grade } from "../core/ratings.js";
import type { Kind } from "../core/result.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Solution } from "../puzzles/puzzle.js";

/** Settles what detection cannot. */
export interface ReadOptions {
  readonly kind?: "auto" | Kind;
  readonly from?: "lines" | "grid" | "csv" | "json" | "xlsx";
  /** A column's name, or its number from 1. */
  readonly column?: string | number;
  readonly solutionColumn?: string | number;
  /** A sheet's name, or its number from 1. */
  readonly sheet?: string | number;
  /** Names such as `x`, `samurai` and `anti-knight`, joined by commas. */
  readonly variant?: string;
  /** Rows by columns, such as `3x2`. */
  readonly box?: string;
  /** The alphabet, in the order of the digits. */
  readonly symbols?: string;
}

/** The kind and size of a grid puzzle, which say how many cells to expect. */
export interface PuzzleShape {
  readonly kind: "sudoku" | "str8ts";
  readonly size: number;
  /** Unless it is one square grid: its name, from `boardNameOf`. */
  readonly board?: string;
}

/** All that the sniffer settled about an input. It is JSON data, and travels with each shard. */
export interface Layout {
  /** Its name in the table of forms. */
  readonly form: string;
  readonly options: ReadOptions;
  /** What most of the puzzles are. Without it, each record is judged alone. */
  readonly shape?: PuzzleShape;
  /** Several of the first records are sound puzzles of other sizes. */
  readonly hasMixedSizes?: boolean;
  /** Most puzzles come with a solution, so a full grid among notes has lost its puzzle. */
  readonly isLabelled?: boolean;
  /** The last line of the titles and the header. */
  readonly headerLine?: number;
  /** Where the `[` of a JSON list of puzzles is. The shards have a space in its place. */
  readonly listStart?: number;
  readonly grid?: GridStyle;
  readonly table?: Table;
  /**
   * Set when each line is a record of its own, classic 9×9 in the digits 1-9, and begins with the
   * puzzle: followed by any note, or by one separator and a solution. The bulk path reads those.
   */
  readonly plain?: { readonly labelSeparator?: string };
  /** A warning, for the record on that line, that the input could be read another way. */
  readonly doubt?: { readonly line: number; readonly text: string };
  /** Set when a pipe paused after this line, so that the sniffer saw no more. */
  readonly pausedAt?: number;
  /** For a program's list, the puzzles by line. They are not JSON, and never leave the process. */
  readonly values?: ReadonlyMap<number, unknown>;
}

/** How the rows of a grid are drawn. Columns count from 0. */
export interface GridStyle {
  /** Which of `-` and `*` are blanks, so that a line of them is a row and not a frame. */
  readonly frameBlanks?: string;
  /** The line that labels the columns. */
  readonly ruler?: string;
  readonly hasRowLabels?: boolean;
  /** Where the cells and the bars stand in a line, if a space is a blank. */
  readonly fixed?: { readonly cells: readonly number[]; readonly bars: readonly number[] };
  /** Set for a spreadsheet's grid, which has a field for each cell. */
  readonly separator?: string;
  readonly firstColumn?: number;
  /** Whether a row of empty fields may open or close a grid, or only lies between two. */
  readonly hasEmptyEdges?: boolean;
}

/** What the columns of CSV hold. They count from 0. */
export interface Table {
  readonly separator: string;
  /** The header's fields, in lower case. */
  readonly names: readonly string[];
  readonly width: number;
  readonly puzzle: number;
  readonly solution?: number;
  /** How many columns a grid takes: one, or one for each cell. */
  readonly cellColumns: number;
}

/**
 * Whole records, with lines that end in LF or CRLF. A line that is not valid UTF-8 is Windows-1252.
 * It can be read on any thread. Its bytes may be part of a larger buffer.
 */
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

export interface PuzzleRecord {
  readonly type: "puzzle";
  readonly puzzle: Puzzle;
  readonly note?: string;
  /** The grade that one of our own results gave. */
  readonly grade?: Grade;
  /** The solution that the input gave, with NaN for a cell that cannot be read. */
  readonly label?: Solution;
  /** Each names its line. */
  readonly warnings?: readonly string[];
}

export interface InvalidRecord {
  readonly type: "invalid";
  /** The place, the cause and the cure. It begins with the line, where there is one. */
  readonly reason: string;
  /** What stood where the puzzle should. */
  readonly text?: string;
  readonly note?: string;
}

/** Lines that hold no record. */
export interface Filler {
  /** `header` is what `--format input` must keep. `blank` is not counted as skipped. */
  readonly type: "header" | "blank" | "skipped" | "commented-out";
}

export type LineCounter = (bytes: Uint8Array) => number;
export type InputRecord = PuzzleRecord | InvalidRecord;
export type Entry = Span & (InputRecord | Filler);
export type Text = Pick<Shard, "bytes" | "line">;
export type ShardReader = (text: Text) => Iterable<Entry>;

/** The start of an input. */
export interface Sample extends Pick<Context, "options" | "readText"> {
  readonly bytes: Uint8Array;
  /** Those that are not blank. */
  readonly lines: readonly Line[];
  /** The file's name, or "". */
  readonly name: string;
}

/** What a puzzle's cells are read under. */
export type CellContext = Pick<Layout, "options" | "shape" | "hasMixedSizes">;

/** What a puzzle's text is read under. */
export interface Context extends CellContext {
  /** Reads one puzzle in any form, for a link that holds a whole text, or an item of a list. */
  readonly readText: (text: unknown, options: ReadOptions) => InputRecord;
}

/** What a form says of a sample. The sniffer adds the rest of the layout. */
export type Guess = Omit<Layout, "form" | "options">;

/** One form of input. */
export interface Form {
  /** The layout, or a few to choose from, if the sample bears marks that only this form has. */
  recognize?(sample: Sample): Guess | Guess[] | undefined;
  /** The layouts that a sample with no such marks might have, the likeliest first. */
  guess?(sample: Sample): Guess[];
  reader(layout: Layout & Context): ShardReader;
  /** Where the last whole record ends. By default, each line is one. */
  endOfRecords?(text: Text, layout: Layout, isPaused: boolean): number;
  /** Set when the whole input is one exact-cover problem. */
  readonly isProblem?: boolean;
}
