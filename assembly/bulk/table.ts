// The bulk path turns plain lines into givens, and answers into text, with no work per puzzle left
// to JavaScript. The host lays out these areas, and pads each for 16-byte loads and stores:
//
//   input       the shard's bytes
//   rows        one for each plain line, one for each run of other lines, and one that marks the end
//   givens      81 bytes for each plain line: 0 for a blank, or 1-9
//   counts      an f64 for each plain line
//   status      a byte for each plain line; 0 if its search finished
//   solutions   `keep` × 81 bytes for each plain line
//   templates   an offset for each kind of count and kind of note, and then the templates
//   output      the text

export const CELLS: usize = 81;
/** 81 cells are five vectors, and one more that overlaps the fifth. */
export const LAST_VECTOR: usize = CELLS - 16;
const ROW_BYTES: usize = 16;

export const enum NoteKind {
  None,
  Harmless,
  /** Has a character that JSON or CSV would have to escape. */
  Risky,
}
export const NOTE_KINDS: usize = 3;


@unmanaged
export class Row {
  /** From the start of the input. The next row's start is this one's end. */
  start!: u32;
  /** How many lines come before it. */
  line!: u32;
  /** Its number among the plain lines, or -1 for other lines. */
  puzzle!: i32;
  /** Where its note or label lies, from the row's start. */
  tailStart!: u8;
  tailLength!: u8;
  noteKind!: u8;
}

export let input: usize = 0;
export let rows: usize = 0;
export let givens: usize = 0;
export let counts: usize = 0;
export let status: usize = 0;
export let solutions: usize = 0;
export let templates: usize = 0;
export let output: usize = 0;

export function configure(
  inputAt: usize,
  rowsAt: usize,
  givensAt: usize,
  countsAt: usize,
  statusAt: usize,
  solutionsAt: usize,
  templatesAt: usize,
  outputAt: usize,
): void {
  input = inputAt;
  rows = rowsAt;
  givens = givensAt;
  counts = countsAt;
  status = statusAt;
  solutions = solutionsAt;
  templates = templatesAt;
  output = outputAt;
}

export function rowAt(index: i32): Row {
  return changetype<Row>(rows + usize(index) * ROW_BYTES);
}
