// The fast path turns lines that fit a skeleton into givens, and answers into text, with no work per
// puzzle left to JavaScript. For other forms the host fills in the rows and givens, and only the text
// is made here. The host lays out these areas, and pads each for 16-byte loads and stores:
//
//   input       the shard's bytes, and then any skeleton, the notes and fields, and any labels that the host has read
//   rows        one for each puzzle, and one for each run of other lines
//   givens      81 bytes for each puzzle: 0 for a blank, or 1-9
//   counts      an f64 for each puzzle
//   status      a byte for each puzzle; 0 if its search finished
//   solutions   `keep` × 81 bytes for each puzzle, or the new puzzle that was made of it
//   templates   an offset for each kind of result, without a note and with one, and then the templates
//   output      the text

export const CELLS: usize = 81;
/** 81 cells are five vectors, and one more that overlaps the fifth. */
export const LAST_VECTOR: usize = CELLS - 16;
const ROW_BYTES: usize = 40;

/** A part of a template: literal text, which lies just after it, and then a field. */
@unmanaged
export class Segment {
  field!: i32;
  length!: u32;


  @inline
  get text(): usize {
    return changetype<usize>(this) + offsetof<Segment>();
  }


  @inline
  get next(): Segment {
    return changetype<Segment>(this.text + this.length);
  }
}


@unmanaged
export class Row {
  /** Like `note`, `labelEnd` and `fields`, these count from the start of the input. */
  start!: u32;
  end!: u32;
  /** How many lines come before it. */
  line!: u32;
  /** Its number among the puzzles, or -1 for other lines. */
  puzzle!: i32;
  note!: u32;
  noteLength!: u32;
  /** 0 if it has none. */
  labelEnd!: u32;
  /** Where its result ends in the output, once it is printed. */
  printedEnd!: u32;
  /** The note's values again, by name, as JSON. */
  fields!: u32;
  fieldsLength!: u32;
}

export let input: usize = 0;
let rows: usize = 0;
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

/** It is the table itself if there is no such template. */
export function templateAt(table: usize, index: usize): Segment {
  return changetype<Segment>(table + load<u32>(table + index * 4));
}

export function rowAt(index: i32): Row {
  return changetype<Row>(rows + usize(index) * ROW_BYTES);
}
