// The table of notations: ways that other programs have of writing a whole puzzle as one word.
import type { Label } from "../puzzle/cells.js";
import { readPlain } from "../puzzle/plain.js";
import { readCells } from "../puzzle/shape.js";
import { cellsOfField } from "../puzzle/tokens.js";
import { invalid, tryRead } from "../record.js";
import type { Context, InputRecord } from "../types.js";
import { hodoku } from "./hodoku.js";
import { iss } from "./iss.js";
import { issLink, LINK, link, otherLink, packedBoard, unreadLink } from "./links.js";
import type { Notation } from "./notation.js";
import { solo } from "./solo.js";

const NOTATIONS: readonly Notation[] = [solo, issLink, link, otherLink, iss, hodoku, packedBoard];
/** Every notation has one of these, and most lines have none. */
const MARKS = /[:=+~]|9B|fpuz|www\.|\.(app\/|[A-Z][a-z]{2}|NoB)/;

export const CELLS_BESIDE = "cells beside an ISS string are not read; give them in it, as .~R1C1_8";

export interface FoundNotation {
  readonly start: number;
  readonly text: string;
  readonly mayBePart?: boolean;
  read(label: Label, context: Context): InputRecord;
}

/** The first puzzle in a text that is written in a notation. */
export function findNotation(text: string): FoundNotation | undefined {
  if (!MARKS.test(text)) return undefined;
  for (const { mark, pattern, mayBePart, read } of NOTATIONS) {
    const match = (mark?.test(text) ?? true) && pattern.exec(text);
    if (!match) continue;
    return {
      start: match.index,
      text: match[0],
      mayBePart,
      read: (label, context) => tryRead(match[0], () => read(match, label, context)),
    };
  }
  return undefined;
}

/** Reads a field that holds a puzzle and nothing else. */
export function readField(text: string, label: Label, context: Context): InputRecord {
  const plain = readPlain(text, context, label);
  if (plain) return plain;
  const noted = findNotation(text);
  if (noted?.mayBePart && /[\d.]{9}/.test(text.replace(noted.text, "")))
    return invalid(CELLS_BESIDE, text);
  if (noted) return noted.read(label, context);
  const unread = LINK.exec(text)?.[0];
  if (unread) return invalid(unreadLink(unread), text);
  return tryRead(text, () => readCells(cellsOfField(text), label, context));
}
