// Picks out the lines that fit a skeleton and are beyond doubt. Every other line goes to the full reader.
import { CELLS, givens, input, LAST_VECTOR, Row, rowAt, Segment, templateAt } from "./table";
import { COMMA, CR, DOT, LF, ONE, putBytes, SEMICOLON, SPACE, startsWith, TAB, ZERO } from "./text";
import { endOfNumber, endOfText, forgetValues, isRemark, withoutZeros } from "./values";

/** What follows a skeleton's segment of literal text. `src/read/skeleton.ts` describes each. */
const enum Slot {
  End,
  Puzzle,
  Label,
  Tail,
  Cell,
  String,
  Number,
}

const COLON: u8 = 58;
/** A longer tail could hold half a puzzle. `NOTED_LINE` in `src/read/forms/skeletons.ts` has the same limit. */
const MAX_TAIL: usize = 40;

/** A break in the lines that fit costs as much as it saves to scan this many. A few do not matter. */
const LINES_PER_BREAK = 16;
const FREE_BREAKS = 32;
const FREE_MISFITS = 256;

let plainLines: i32 = 0;
/** Where the next note goes. */
let notes: usize = 0;
/** The same for fields, or 0 if they are not wanted. `name` is what goes before their next value. */
let fields: usize = 0;
let name = changetype<Segment>(0);

export function plainCount(): i32 {
  return plainLines;
}

/** Stores 16 cells as digits, and returns the lanes that held a cell's symbol. */
@inline
function readVector(from: usize, to: usize): v128 {
  const text = v128.load(from);
  const digits = i8x16.sub(text, i8x16.splat(ZERO));
  const isDigit = i8x16.lt_u(digits, i8x16.splat(10));
  v128.store(to, v128.and(digits, isDigit));
  return v128.or(isDigit, i8x16.eq(text, i8x16.splat(DOT)));
}

/** A spreadsheet keeps 15 digits, so a line with no later given is left to the reader. */
function readCells(from: usize, to: usize): bool {
  let valid = v128.and(readVector(from, to), readVector(from + 16, to + 16));
  valid = v128.and(valid, v128.and(readVector(from + 32, to + 32), readVector(from + 48, to + 48)));
  valid = v128.and(valid, readVector(from + 64, to + 64));
  valid = v128.and(valid, readVector(from + LAST_VECTOR, to + LAST_VECTOR));
  if (!i8x16.all_true(valid)) return false;
  return v128.any_true(v128.or(v128.load(to + LAST_VECTOR), v128.load(to + 48)));
}


@inline
function areDigits(text: usize): bool {
  return i8x16.all_true(i8x16.lt_u(i8x16.sub(v128.load(text), i8x16.splat(ONE)), i8x16.splat(9)));
}

/** Whether the text has a digit from 1 to 9 for each cell. */
@inline
function isFull(text: usize): bool {
  let at: usize = 0;
  while (at < LAST_VECTOR && areDigits(text + at)) at += 16;
  return at > LAST_VECTOR && areDigits(text + LAST_VECTOR);
}

/** The host puts a line feed after the input, so there always is one. */
function findLineFeed(at: usize): usize {
  let found = i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(LF)));
  while (found == 0) {
    at += 16;
    found = i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(LF)));
  }
  return at + usize(ctz(found));
}

function isSeparator(byte: u8): bool {
  return byte == SPACE || byte == TAB || byte == SEMICOLON || byte == COMMA || byte == COLON;
}

// Each reader of a part of a line returns where that part ends, or 0 if it is in any doubt.

/** Beside a full grid, the tail may be the puzzle, or what a spreadsheet has left of it. */
@inline
function readTail(start: usize, slot: Segment): usize {
  if (isFull(start - CELLS)) return 0;
  if (load<u8>(start) == LF) return start;
  const feed = findLineFeed(start);
  const stop = feed - usize(load<u8>(feed - 1) == CR);
  if (stop - start > MAX_TAIL || (start < stop && !isSeparator(load<u8>(start)))) return 0;
  let end = stop;
  while (start < end && isSeparator(load<u8>(start))) start++;
  while (start < end && isSeparator(load<u8>(end - 1))) end--;
  if (!isRemark(start, end, slot, 0)) return 0;
  notes = putBytes(notes, start, end - start);
  return stop;
}

/** Adds a value to the note that began at `note`, after the text of `joint`. */
function readValue(start: usize, slot: Segment, index: i32, joint: Segment, note: usize): usize {
  const isNumber = slot.field == Slot.Number;
  const closer = slot.next.length > 0 ? load<u8>(slot.next.text) : LF;
  const end = isNumber ? endOfNumber(start) : endOfText(start, closer);
  if (end == 0 || !(isNumber || isRemark(start, end, slot, index))) return 0;
  if (slot.field != Slot.Cell || (end > start && notes > note))
    notes = putBytes(notes, joint.text, joint.length);
  const length = (isNumber ? withoutZeros(start, end) : end) - start;
  notes = putBytes(notes, start, length);
  if (fields != 0) {
    fields = putBytes(putBytes(fields, name.text, name.length), start, length);
    name = name.next;
  }
  return end;
}

/** Its end is the line feed. */
@inline
function readLine(at: usize, row: Row, cells: usize, slot: Segment, joint: Segment): usize {
  const note = notes;
  row.labelEnd = 0;
  for (let index = 0; ; slot = slot.next) {
    if (slot.length > 0 && !startsWith(at, slot.text, slot.length)) return 0;
    at += slot.length;
    const field = slot.field;
    if (field == Slot.End) break;
    if (field == Slot.Puzzle) at = readCells(at, cells) ? at + CELLS : 0;
    else if (field == Slot.Tail) at = readTail(at, slot);
    else if (field == Slot.Label) {
      row.labelEnd = u32(at + CELLS - input);
      at = isFull(at) ? at + CELLS : 0;
    } else {
      at = readValue(at, slot, index++, joint, note);
      joint = joint.next;
    }
    if (at == 0) return 0;
  }
  if (joint.length > 0) notes = putBytes(notes, joint.text, joint.length);
  row.note = u32(note - input);
  row.noteLength = u32(notes - note);
  if (load<u8>(at) == CR) at++;
  return load<u8>(at) == LF ? at : 0;
}

/**
 * Fills the rows and givens, writes the notes from `notesAt` on and any fields from `fieldsAt`, and
 * returns the number of rows, or 0 as soon as too few lines fit.
 * The skeleton is three templates: those of a line, of its note and of its fields.
 */
export function scan(length: usize, skeleton: usize, notesAt: usize, fieldsAt: usize): i32 {
  const slots = templateAt(skeleton, 0);
  const joints = templateAt(skeleton, 1);
  let rowCount = 0;
  let lineCount: u32 = 0;
  let puzzles = 0;
  let wasPlain = true;
  notes = notesAt;
  fields = fieldsAt;
  plainLines = 0;
  forgetValues();
  for (let line = input; line < input + length; lineCount++) {
    const row = rowAt(rowCount);
    const note = notes;
    const firstField = fields;
    name = templateAt(skeleton, 2);
    const feed = readLine(line, row, givens + usize(puzzles) * CELLS, slots, joints);
    const isPlain = feed != 0;
    if (!isPlain) {
      if (rowCount - puzzles > FREE_BREAKS + puzzles / LINES_PER_BREAK) return 0;
      if (i32(lineCount) - puzzles > FREE_MISFITS + puzzles) return 0;
      notes = note;
      fields = firstField;
    } else if (fields != 0) {
      fields = putBytes(fields, name.text, name.length);
      row.fields = u32(firstField - input);
      row.fieldsLength = u32(fields - firstField);
    }
    if (isPlain || wasPlain) {
      row.start = u32(line - input);
      row.line = lineCount;
      row.puzzle = isPlain ? puzzles++ : -1;
      rowCount++;
    }
    wasPlain = isPlain;
    line = (isPlain ? feed : findLineFeed(line)) + 1;
    rowAt(rowCount - 1).end = u32(min(line - input, length));
  }
  plainLines = puzzles;
  return rowCount;
}

/** The line feeds from `start` up to `end`. The two are a multiple of 16 apart. */
export function countLines(start: usize, end: usize): i32 {
  let count = 0;
  for (let at = start; at < end; at += 16)
    count += popcnt(i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(LF))));
  return count;
}
