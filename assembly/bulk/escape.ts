// Writes a note as src/write/escape.ts would. The scan lets no control code through but a tab.
import { COMMA, MINUS, putBytes, SEMICOLON, TAB } from "./text";

export const enum Escape {
  None,
  Text,
  Json,
  Csv,
}

const QUOTE: u8 = 34;
const APOSTROPHE: u8 = 39;
const PLUS: u8 = 43;
const EQUALS: u8 = 61;
const AT: u8 = 64;
const BACKSLASH: u8 = 92;
const LETTER_T: u8 = 116;

/** Whether the text has either byte. */
function has(text: usize, length: usize, one: u8, other: u8): bool {
  for (let i: usize = 0; i < length; i += 16) {
    const part = v128.load(text + i);
    const found = i8x16.bitmask(
      v128.or(i8x16.eq(part, i8x16.splat(one)), i8x16.eq(part, i8x16.splat(other))),
    );
    if (found != 0) return i + usize(ctz(found)) < length;
  }
  return false;
}

/** A tab becomes `\t`. Any `mark` goes before each quote, and before itself. */
function putEscaped(at: usize, text: usize, length: usize, mark: u8): usize {
  if (!has(text, length, TAB, mark) && !(mark && has(text, length, QUOTE, QUOTE)))
    return putBytes(at, text, length);
  for (const end = text + length; text < end; text++) {
    const byte = load<u8>(text);
    if (byte == TAB) store<u8>(at++, BACKSLASH);
    else if (mark && (byte == QUOTE || byte == mark)) store<u8>(at++, mark);
    store<u8>(at++, byte == TAB ? LETTER_T : byte);
  }
  return at;
}

function startsFormula(byte: u8): bool {
  return byte == EQUALS || byte == PLUS || byte == MINUS || byte == AT;
}

function putCsvCell(at: usize, text: usize, length: usize): usize {
  const isQuoted = has(text, length, COMMA, SEMICOLON) || has(text, length, QUOTE, QUOTE);
  if (isQuoted) store<u8>(at++, QUOTE);
  if (startsFormula(load<u8>(text))) store<u8>(at++, APOSTROPHE);
  at = putEscaped(at, text, length, QUOTE);
  if (isQuoted) store<u8>(at++, QUOTE);
  return at;
}

export function putNote(at: usize, text: usize, length: usize, escape: Escape): usize {
  if (escape == Escape.None) return putBytes(at, text, length);
  if (escape == Escape.Csv) return putCsvCell(at, text, length);
  return putEscaped(at, text, length, escape == Escape.Json ? BACKSLASH : 0);
}
