// Picks out the lines that are beyond doubt. Every other line goes to the full reader.
import { CELLS, givens, input, LAST_VECTOR, NoteKind, Row, rowAt } from "./table";
import { LF, ZERO } from "./text";

const TAB: u8 = 9;
const CR: u8 = 13;
const SPACE: u8 = 32;
const QUOTE: u8 = 34;
const PLUS: u8 = 43;
const COMMA: u8 = 44;
const MINUS: u8 = 45;
const DOT: u8 = 46;
const COLON: u8 = 58;
const SEMICOLON: u8 = 59;
const EQUALS: u8 = 61;
const AT: u8 = 64;
const BACKSLASH: u8 = 92;
const LETTER_C: u8 = 99;
const OPEN_BRACE: u8 = 123;
const TILDE: u8 = 126;
/** A longer tail could hold half a puzzle. */
const MAX_NOTE: usize = 40;

let plainLines: i32 = 0;
/** Where the last note with new words ends. The host looks for rules' names up to there. */
let newWordsEnd: u32 = 0;
/** Hashes of the notes so far, with all digits taken alike. */
const SEEN_SLOTS = 64;
const seenWords = memory.data(SEEN_SLOTS * 8, 8);

export function plainCount(): i32 {
  return plainLines;
}

export function wordsEnd(): u32 {
  return newWordsEnd;
}

class Cells {
  /** Stores 16 cells as digits, and returns the lanes that held a cell's symbol. */
  @inline
  static read(from: usize, to: usize): v128 {
    const text = v128.load(from);
    const digits = i8x16.sub(text, i8x16.splat(ZERO));
    const isDigit = i8x16.lt_u(digits, i8x16.splat(10));
    v128.store(to, v128.and(digits, isDigit));
    return v128.or(isDigit, i8x16.eq(text, i8x16.splat(DOT)));
  }
}

/** A spreadsheet keeps 15 digits, so a line with no later given is left to the reader. */
function readCells(from: usize, to: usize): bool {
  let valid = v128.and(Cells.read(from, to), Cells.read(from + LAST_VECTOR, to + LAST_VECTOR));
  for (let i: usize = 16; i < LAST_VECTOR; i += 16)
    valid = v128.and(valid, Cells.read(from + i, to + i));
  if (!i8x16.all_true(valid)) return false;
  return v128.any_true(v128.or(v128.load(to + LAST_VECTOR), v128.load(to + LAST_VECTOR - 16)));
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

function startsFormula(byte: u8): bool {
  return byte == EQUALS || byte == PLUS || byte == MINUS || byte == AT;
}

/** JSON, or the middle of a cell's name such as r1c2. */
function mayBeRule(at: usize): bool {
  const byte = load<u8>(at);
  return (
    byte == OPEN_BRACE ||
    ((byte | SPACE) == LETTER_C &&
      u8(load<u8>(at + 1) - ZERO) < 10 &&
      u8(load<u8>(at - 1) - ZERO) < 10)
  );
}

/** Accepts nothing, or separators and a short note in printable ASCII. */
function readNote(row: Row, line: usize, end: usize): bool {
  let start = line + CELLS;
  if (end - start > MAX_NOTE || (start < end && !isSeparator(load<u8>(start)))) return false;
  while (start < end && isSeparator(load<u8>(start))) start++;
  while (start < end && isSeparator(load<u8>(end - 1))) end--;
  let isRisky = startsFormula(load<u8>(start));
  let hasWords = false;
  let hash: u64 = 0;
  for (let at = start; at < end; at++) {
    const byte = load<u8>(at);
    if (byte < SPACE || byte > TILDE || mayBeRule(at)) return false;
    if (byte > AT) hasWords = true;
    hash = (hash ^ (u8(byte - ZERO) < 10 ? ZERO : byte)) * 0x9e3779b97f4a7c15;
    if (byte == QUOTE || byte == BACKSLASH || byte == COMMA || byte == SEMICOLON) isRisky = true;
  }
  const slot = seenWords + usize(hash >> 58) * 8;
  if (hasWords && load<u64>(slot) != hash) {
    store<u64>(slot, hash);
    newWordsEnd = u32(end - input);
  }
  row.note = u32(start - input);
  row.noteLength = u32(end - start);
  row.noteKind = start == end ? NoteKind.None : isRisky ? NoteKind.Risky : NoteKind.Harmless;
  row.label = 0;
  return true;
}

/** The label's own bytes are judged when it is compared with the solution. */
function readLabel(row: Row, line: usize, end: usize, separator: u8): bool {
  row.label = u32(line - input + CELLS + 1);
  row.noteKind = NoteKind.None;
  return end - line == 2 * CELLS + 1 && load<u8>(line + CELLS) == separator;
}

/** Fills the rows and givens, and returns the number of rows. `labelSeparator` is 0 for notes. */
export function scan(length: usize, labelSeparator: u8): i32 {
  let rowCount = 0;
  let lineCount: u32 = 0;
  let puzzles = 0;
  let wasPlain = true;
  newWordsEnd = 0;
  memory.fill(seenWords, 0, SEEN_SLOTS * 8);
  for (let line = input; line < input + length; lineCount++) {
    const row = rowAt(rowCount);
    const hasCells = readCells(line, givens + usize(puzzles) * CELLS);
    const feed = findLineFeed(hasCells ? line + CELLS : line);
    const end = feed - usize(load<u8>(feed - 1) == CR);
    const isPlain =
      hasCells &&
      (labelSeparator ? readLabel(row, line, end, labelSeparator) : readNote(row, line, end));
    if (isPlain || wasPlain) {
      row.start = u32(line - input);
      row.line = lineCount;
      row.puzzle = isPlain ? puzzles++ : -1;
      rowCount++;
    }
    wasPlain = isPlain;
    line = feed + 1;
    rowAt(rowCount - 1).end = u32(min(line - input, length));
  }
  plainLines = puzzles;
  return rowCount;
}

/** How often a byte occurs from `start` up to `end`. The two are a multiple of 16 apart. */
export function countByte(start: usize, end: usize, byte: u8): i32 {
  const wanted = i8x16.splat(byte);
  let count = 0;
  for (let at = start; at < end; at += 16)
    count += popcnt(i8x16.bitmask(i8x16.eq(v128.load(at), wanted)));
  return count;
}
