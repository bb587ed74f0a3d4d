// What the lines of a shard have in common: literal text, with slots for what differs. A form learns
// it from one line, and the fast path reads all that fit it, with no record for each.

/** 81 digits and dots. */
export const PUZZLE = 1;
/** 81 digits from 1 to 9. */
export const LABEL = 2;
/** The short rest of a line after a puzzle with blanks. Without the separators around it, it is the note. */
export const TAIL = 3;
/** A table's field, up to the first byte of the next literal. The note has nothing for an empty one. */
export const CELL = 4;
/** The inside of a JSON string. */
export const STRING = 5;
/** A short JSON number, or `null`. */
export const NUMBER = 6;

/** Literal text, or a slot. */
export type Part = string | 1 | 2 | 3 | 4 | 5 | 6;

export interface Skeleton {
  readonly line: readonly Part[];
  /** The line's cells, strings and numbers again, in their order, with what the note has around them. */
  readonly note: readonly Part[];
  /** And once more, as the record's `fields`. */
  readonly fields: readonly Part[];
  /**
   * Whether the reader would put this text of the note's slot `index` in the note as it is, and do no
   * more about it. The answer must hold for any other digits. The scan does not ask about
   * numbers and hexadecimal IDs, or what looks like a map of regions.
   */
  isRemark(text: string, index: number): boolean;
}

export const BARE: Skeleton = { line: [PUZZLE], note: [], fields: ["{}"], isRemark: () => false };
