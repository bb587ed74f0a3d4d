// What a family's `read` part gives. A part may import the cells and records of `read`, but nothing
// that asks the parts in turn.
import type { Cure, Fault } from "../core/errors.js";
import type { Cells, Label } from "./puzzle/cells.js";
import type { Fields, Form, FormName, PuzzleRecord, PuzzleShape, RuleOptions } from "./types.js";

export interface FamilyReader<P> {
  /** For puzzles with a digit in each cell, which may come in any form of lines, grids or tables. */
  readonly grid?: GridReader<P>;
  /** For puzzles that each fill an input. They are tried in this order, before the shared forms. */
  readonly forms?: Partial<Record<FormName, Form>>;
  /** For puzzles that are a JSON object with fields of their own. It gets no remark or ignored field. @throws PuzzleError */
  readObject?(fields: Fields): PuzzleRecord;
  /** The field by which such an object is known, if it does not name its kind. */
  readonly key?: string;
  /** With no `grid`: what follows "is read from". */
  readonly source?: string;
}

/** The cure, if another family has such symbols in such a text. */
export type KindFinder = (symbols: readonly string[], text: string) => Cure | undefined;

export interface GridReader<P> {
  readonly maxSize: number;
  /** Other counts than 81 in which a 9×9 grid is written. */
  readonly lengths: readonly number[];
  /** What tells its puzzles from those of the usual family, which has none. */
  readonly signs?: Signs;
  /** Its symbols beside digits and blanks, for a pattern's brackets. */
  letters(size: number): string;
  likelyShape(length: number, text: string): PuzzleShape;
  /** Whether the cells have no blank, as a solution has none. */
  isFull(cells: Cells, size: number, symbols?: string): boolean;
  /** The cells must fit the shape's length. @throws PuzzleError */
  read(
    cells: Cells,
    label: Label,
    shape: PuzzleShape,
    options: RuleOptions,
    otherKind: KindFinder,
  ): PuzzleRecord;
  /** @throws PuzzleError if what was taken for a solution is part of the puzzle. */
  readLabel(cells: Cells, puzzle: P): number[];
  /** Each row has the lines above it, and a bar before each cell. @throws PuzzleError */
  checkFrame?(puzzle: P, above: string[], bars: (readonly string[])[]): void;
}

export interface Signs {
  /** As results write them, for a pattern's brackets. */
  readonly symbols: string;
  /** By its digit, the symbol of a cell that has a dark fill in a sheet. */
  readonly filled: string;
  /** What stands for a cell with no digit in any spelling. A rare symbol may name a region instead. */
  blanks(isRare: (symbol: string) => boolean): string;
  readonly areIn: (text: string) => boolean;
  /** Whether a word is a whole puzzle, even among others or where a comment could begin. */
  areSure(word: string): boolean;
  /** Set if they could also be something else. */
  doubt(text: string): Fault | undefined;
  /** Whether they account for the symbols at which another family's reader failed. */
  explain(symbols: readonly string[], text: string): boolean;
  /** A cell that other programs write in several characters, in one. */
  plainToken(token: string): string;
  /** Respells any cells that the others give another meaning. */
  plainTokens(tokens: readonly string[]): readonly string[];
  /** @throws PuzzleError if a link's `type` adds rules. */
  checkLink(url: string): void;
  /** A link's board, if it is this family's. A player's digits have the codes from `played`. */
  unpack(
    type: string,
    codes: number[],
    page: string,
  ): { cells: string; played: number } | undefined;
}
