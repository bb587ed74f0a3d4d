// Writes results by filling in the host's templates.
import { Escape, putNote } from "./escape";
import { putCells, LF, putBytes, putNumber, spells, ZERO } from "./text";
import {
  CELLS,
  counts,
  givens,
  input,
  output,
  Row,
  rowAt,
  Segment,
  solutions,
  status,
  templateAt,
  templates,
} from "./table";

/** What follows a template's segment of literal text. */
const enum Field {
  End,
  Line,
  Puzzle,
  Solution,
  Second,
  Count,
  Note,
  /** The input line itself. */
  Input,
  /** How many there are. */
  Givens,
  Fields,
}

const enum CountKind {
  One,
  Several,
  AtLimit,
}

const NINE: u8 = 57;
/** The line number in decimal, right-aligned in the first 16 bytes and counted up in place. */
const COUNTER: usize = memory.data(32, 16);
const COUNTER_END: usize = COUNTER + 16;
const COUNT_KINDS: usize = 3;
/** How many rows the last `print` passed of each CountKind: without a label, and then with one. */
const TALLY_BYTES: i32 = 24;
const TALLIES: usize = memory.data(TALLY_BYTES, 4);

let limit: f64 = 0;
let keep: usize = 0;
let escape = Escape.None;
let printed: usize = 0;

export function setGoal(solutionLimit: f64, kept: usize, noteEscape: Escape): void {
  limit = solutionLimit;
  keep = kept;
  escape = noteEscape;
}

export function printedBytes(): usize {
  return printed;
}

export function tally(kind: usize): u32 {
  return load<u32>(TALLIES + kind * 4);
}

/** Returns where the counter's digits start, as `countUp` does. */
function setCounter(value: u64): usize {
  v128.store(COUNTER, i8x16.splat(ZERO));
  let start = COUNTER_END;
  for (; value > 0; value /= 10) store<u8>(--start, ZERO + u8(value % 10));
  return start;
}

function countUp(start: usize): usize {
  let digit = COUNTER_END - 1;
  while (load<u8>(digit) == NINE) store<u8>(digit--, ZERO);
  store<u8>(digit, load<u8>(digit) + 1);
  return min(start, digit);
}

function putInputLine(at: usize, row: Row): usize {
  at = putBytes(at, input + row.start, row.end - row.start);
  store<u8>(at, LF);
  return at + usize(load<u8>(at - 1) != LF);
}

export function givenCount(puzzle: usize): i32 {
  const cells = givens + puzzle * CELLS;
  let count = i32(load<u8>(cells + CELLS - 1) != 0);
  for (let at = cells; at < cells + CELLS - 1; at += 16)
    count += popcnt(i8x16.bitmask(i8x16.neg(v128.load(at))));
  return count;
}

/** They are JSON already. */
function putFields(at: usize, row: Row): usize {
  const own = escape == Escape.Csv ? escape : Escape.None;
  return putNote(at, input + row.fields, row.fieldsLength, own);
}

function solutionOf(row: Row): usize {
  return solutions + usize(row.puzzle) * keep * CELLS;
}

function countOf(row: Row): f64 {
  return load<f64>(counts + usize(row.puzzle) * 8);
}


@inline
function fillIn(at: usize, segment: Segment, row: Row, counter: usize): usize {
  while (true) {
    const field = segment.field;
    at = putBytes(at, segment.text, segment.length);
    if (field == Field.End) return at;
    if (field == Field.Line) at = putBytes(at, counter, COUNTER_END - counter);
    else if (field == Field.Puzzle) at = putCells(at, givens + usize(row.puzzle) * CELLS);
    else if (field == Field.Solution) at = putCells(at, solutionOf(row));
    else if (field == Field.Second) at = putCells(at, solutionOf(row) + CELLS);
    else if (field == Field.Count) at = putNumber(at, u64(countOf(row)));
    else if (field == Field.Note) at = putNote(at, input + row.note, row.noteLength, escape);
    else if (field == Field.Input) at = putInputLine(at, row);
    else if (field == Field.Givens) at = putNumber(at, givenCount(row.puzzle));
    else at = putFields(at, row);
    segment = segment.next;
  }
}

/**
 * Prints from row `index`, and returns the first row that needs the host: one that is not plain,
 * not among the `begun` puzzles, not finished, in need of a reason, or without a template.
 */
export function print(index: i32, rowCount: i32, begun: i32, firstLine: f64): i32 {
  let at = output;
  let counter = setCounter(u64(firstLine));
  let counted: u32 = 0;
  memory.fill(TALLIES, 0, TALLY_BYTES);
  for (; index < rowCount; index++) {
    const row = rowAt(index);
    if (u32(row.puzzle) >= u32(begun) || load<u8>(status + row.puzzle) != 0) break;
    const count = countOf(row);
    if (count == 0) break;
    if (row.labelEnd != 0 && !spells(input + row.labelEnd - CELLS, solutionOf(row))) break;
    const countKind =
      count == 1 ? CountKind.One : count < limit ? CountKind.Several : CountKind.AtLimit;
    const kind = usize(countKind) + (row.labelEnd != 0 ? COUNT_KINDS : 0);
    const template = templateAt(templates, kind * 2 + usize(row.noteLength > 0));
    if (changetype<usize>(template) == templates) break;

    store<u32>(TALLIES + kind * 4, tally(kind) + 1);
    if (row.line != counted) counter = setCounter(u64(firstLine) + row.line);
    at = fillIn(at, template, row, counter);
    row.printedEnd = u32(at - output);
    counter = countUp(counter);
    counted = row.line + 1;
  }
  printed = at - output;
  return index;
}
