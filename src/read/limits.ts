// docs/reference/formats.md states these.
export const MIB = 1 << 20;

/** A line, a quoted CSV field or a JSON value. */
export const MAX_RECORD_BYTES = MIB;
export const MAX_JSON_DEPTH = 32;
export const TOO_DEEP = `nested over ${MAX_JSON_DEPTH} deep, the limit`;
/** Grids with nothing between them, which get no verdict until their rows add up. */
export const MAX_STACK_BYTES = 32 * MIB;
/** A link of f-puzzles or SudokuMaker, which can unpack to the square of its length. */
export const MAX_PACKED_LINK = 32_768;
/** For the tables in which a record restates other programs' rules: the tuples tried, and the digits kept. */
export const MAX_TABLE_TRIES = 2_400_000;
export const MAX_TABLE_DIGITS = 1_000_000;
export const MAX_PROBLEM_BYTES = 256 * MIB;
/** Zipped, unzipped, and as text. */
export const MAX_WORKBOOK_BYTES = 256 * MIB;
/** Rows times columns, over all sheets. */
export const MAX_WORKBOOK_CELLS = 32_000_000;
/** Parquet, or JSON with a wrapper, that cannot be read twice. */
export const MAX_HELD_BYTES = 256 * MIB;
/** A wrapper's members, but for long lists. */
export const MAX_OUTLINE_BYTES = 4 * MIB;
/** A page of Parquet, packed and unpacked. */
export const MAX_PAGE_BYTES = 256 * MIB;

export function overLimit(bytes: number): string {
  return `over ${bytes / MIB} MiB, the limit`;
}
