// One puzzle of Interactive-Sudoku-Solver's on several lines. ISS joins all lines, but people also
// list a puzzle on each, so lines that cannot all be parts of one are left to the form `lines`.
import { placeName } from "../../families/grid.js";
import { linesOf } from "../bytes.js";
import { MAX_RECORD_BYTES, overLimit } from "../limits.js";
import { ISS_START, readIss } from "../notations/iss.js";
import { BLANK, entryAt, invalid, tryRead, withDoubt, withWarning } from "../record.js";
import type { Context, Form, InputRecord, Line } from "../types.js";

const JOINED = "the lines were joined into one puzzle, as ISS does";
const APART = { option: "from", value: "lines", effect: "reads a puzzle from each" };
const START = RegExp(`^(${ISS_START}|\\.(Or|And|End)\\b)`);
const BARE = /^([\w.~%=!*'()-]| +(?=[.~]))+$/;
/** What is left of an item when a line is wrapped. */
const REST = /^(?!\.)[^.]*~|^(R?\w?C\w|\w)?(_\d*)*(\.[A-Z~]|$)/;
/** Just one item, as ISS writes a line. */
const ONE_ITEM = /^\.[^.]+$|^\.(Or|And|Replicate)\b.*\.End$/;
/** A line that is no puzzle by itself: it only gives the grid of the others, or closes what they began. */
const ONLY_A_PART = /^\.(Shape~[^.]*|End)$/;
/** Rows of a 9×9 grid, or all its cells. */
const CELLS = /^[\d.\s|+-]{9,}$/;
/** A line with any of these is no title, but another record or a puzzle with its note. */
const DATA = /~|:\/\/|[\d.]{9}|[[{]/;

interface Parts {
  /** Whole items, so a wrapped line is joined to the one before. */
  readonly parts: string[];
  readonly isWrapped: boolean;
  /** Whether only titles and comments stand beside them, and the titles come first. */
  readonly areAlone: boolean;
}

/** Plain cells, before the rest and a blank line, are its givens. */
function givensIn(lines: readonly Line[], next: Line): string | undefined {
  const rows = lines.filter(({ text }) => CELLS.test(text));
  const cells = rows.flatMap(({ text }) => text.match(/[\d.]/g) ?? []);
  if (cells.length !== 81 || rows.at(-1)!.line + 1 === next.line) return undefined;
  const givens = cells.map((cell, at) => (Number(cell) ? `~${placeName(at, 9)}_${cell}` : ""));
  return `.${givens.join("")}`;
}

/** Nothing, if any line is another record. */
function partsOf(all: readonly Line[]): Parts | undefined {
  const lines = all.filter(({ text }) => !/^\s*(#|$)/.test(text));
  const first = lines.findIndex(({ text }) => START.test(text.trim()));
  if (first < 0) return undefined;
  const givens = givensIn(lines.slice(0, first), lines[first]);
  const parts = givens ? [givens] : [];
  let [isWrapped, areAlone] = [false, !givens];
  for (const [at, line] of lines.entries()) {
    const text = line.text.trim();
    const isBare = at >= first && BARE.test(text);
    const isOpen =
      at > first && /[._]$/.test(parts.at(-1)!) && lines[at - 1].line + 1 === line.line;
    if (isBare && (START.test(text) || /^\.[A-Za-z]*$/.test(text))) parts.push(text);
    else if (isBare && (REST.test(text) || text.includes("~") || isOpen)) {
      parts.push(parts.pop() + text);
      isWrapped = true;
    } else if (DATA.test(text) && !(givens && at < first && CELLS.test(text))) return undefined;
    else areAlone &&= at < first || !/\w/.test(text);
  }
  return { parts, isWrapped, areAlone };
}

/** What an item settles, which no other line of the same puzzle is likely to. */
function claimsOf(item: string, isOwnLayout: boolean): string[] {
  const [type, ...args] = item.trim().toUpperCase().split("~");
  if (type === "") return args.flatMap((arg) => /^.{4}(?=_\d+$)/.exec(arg) ?? []);
  if (type === "SHAPE") return [type];
  if (isOwnLayout) return [];
  return type === "CAGE" ? args.slice(1).map((cell) => `cage ${cell}`) : [item];
}

/** Whether two lines give the shape or a cell's digit, or else the same item or a cell's cage. */
function areRivals(parts: readonly string[], isOwnLayout: boolean): boolean {
  const owners = new Map<string, number>();
  let depth = 0;
  return parts.some((part, at) =>
    part.split(".").some((item) => {
      depth += /^(Or|And|Replicate)\b/.test(item) ? 1 : item === "End" ? -1 : 0;
      const claims = depth > 0 || item === "End" ? [] : claimsOf(item, isOwnLayout);
      return claims.some((claim) => (owners.get(claim) ?? owners.set(claim, at).get(claim)) !== at);
    }),
  );
}

const isOwnLayout = (parts: readonly string[]): boolean => parts.every((p) => ONE_ITEM.test(p));

function readParts({ parts, isWrapped, areAlone }: Parts, context: Context): InputRecord {
  const [whole, isOwn] = [parts.join(""), isOwnLayout(parts)];
  if (areRivals(parts, isOwn))
    return invalid("the lines are parts of several ISS strings; put each on one line", whole);
  const record = tryRead(whole, () => readIss(whole, "", undefined, context));
  // Otherwise each line could be a whole puzzle, even if it has just one rule.
  const isOne = isOwn && parts.some((part) => ONLY_A_PART.test(part));
  if (areAlone && (isOne || (isWrapped && parts.length === 1)))
    return withWarning(record, JOINED, APART);
  const cause = `${JOINED}, but may be several; if they are one, put them on one line`;
  return withDoubt(record, { cause, cure: APART });
}

export const iss: Form<"iss"> = {
  recognize({ lines, options }) {
    const hasItem = lines.slice(0, 40).some(({ text }) => START.test(text.trim()));
    const found = options.from === undefined && hasItem && partsOf(lines);
    if (!found) return undefined;
    const { parts, isWrapped } = found;
    // A line of givens is a whole classic puzzle, but a list of single cages is no list of puzzles.
    const isOwn = isOwnLayout(parts) && !parts.every((part) => part.startsWith(".~"));
    return isWrapped || (parts.length > 1 && (isOwn || !areRivals(parts, false))) ? {} : undefined;
  },

  reader: (layout) =>
    function* (text) {
      const lines = Array.from(linesOf(text));
      const span = { line: text.line, start: 0, end: text.bytes.length };
      const found = partsOf(lines);
      if (found) yield entryAt(span, readParts(found, layout));
      else if (lines.every((line) => line.text.trim() === "")) yield entryAt(span, BLANK);
      else yield entryAt(span, invalid("an ISS string on several lines must be alone", "", APART));
    },

  endOfRecords: () => 0,
  limit: { bytes: MAX_RECORD_BYTES, cause: `the ISS string is ${overLimit(MAX_RECORD_BYTES)}` },
};
