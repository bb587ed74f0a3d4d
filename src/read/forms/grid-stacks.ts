// Groups lines into stacks: grids with nothing between them that does not also lie inside one.
// A grid that lacks a row must never borrow one from the next, so a stack stands or falls whole.
import { PuzzleError } from "../../core/errors.js";
import { LF, lineFinder, NINE, ONE } from "../bytes.js";
import { BLANKS } from "../puzzle/cells.js";
import { expectsPlain, GridTemplate } from "../puzzle/plain.js";
import { readCells, READERS, shapeName, SIGNS } from "../puzzle/shape.js";
import { heightOf, joinRows, plainToken } from "../puzzle/tokens.js";
import { invalid, tryRead, withDoubt } from "../record.js";
import type { InputRecord, Layout, Line, Span, Text } from "../types.js";
import { type Drawn, type LinePart, type Role, rowReader } from "./grid-rows.js";

export const EMPTY_EDGE = {
  cause:
    'an empty row or column may be the grid\'s edge or a margin; a "." in it would settle that',
};

/** `above` stands for the frames and blank lines between it and the row before. */
type Row = Drawn & { readonly above: string };

/** In a map of regions or cages many neighbours are alike, and a map of filled cells is 0 and 1. */
function isMap(rows: readonly Row[], size: number): boolean {
  const grid = rows.map((row) => row.cells.map(plainToken));
  const cells = grid.flat();
  if (cells.length < (size * size) / 2 || cells.some((cell) => cell.length > 2)) return false;
  // Regions may count from 0. A symbol that comes more often than a region's cells do is a blank.
  const isRare = (symbol: string): boolean =>
    cells.filter((cell) => cell === symbol).length <= size;
  const own = SIGNS.map((signs) => signs.blanks(isRare)).join("");
  const blanks = (isRare("0") ? BLANKS.replace("0", "") : BLANKS) + own;
  const isGiven = (cell: string): boolean => !blanks.includes(cell);
  const alike = (up: number, left: number): number =>
    grid.flatMap((own, row) =>
      own.filter((cell, at) => isGiven(cell) && cell === grid[row - up]?.[at - left]),
    ).length;
  const [across, down, givens] = [alike(0, 1), alike(1, 0), cells.filter(isGiven)];
  const isOneMark = givens.length > size && new Set(givens).size === 1;
  return isOneMark || (across >= size && across + down > 0.4 * cells.length);
}

function wrongHeight(count: number, last: number, { shape, style }: Layout<"grid">): string {
  const height = heightOf(shape);
  const rows = count === 1 ? "1 row" : `${count} rows up to line ${last}`;
  const cause = `${rows}, but ${shapeName(shape)} has ${height}`;
  if (count > 1.5 * height) return `${cause}; blank lines between grids would show which is amiss`;
  const mayLackEdge = style.sheet && count < height;
  return mayLackEdge ? `${cause}; if its first or last row is empty, put a "." in it` : cause;
}

/** The rows, which end on the line `last`, may be too few, or those of a square of another size. */
function readGrid(rows: readonly Row[], last: number, layout: Layout<"grid">): InputRecord {
  const cells = rows.map((row) => row.cells);
  const echo = cells.map((row) => row.map((cell) => cell || ".").join("")).join("/");
  return tryRead(echo, () => {
    const isSquare = rows.length > 3 && cells.every((row) => row.length === rows.length);
    if (rows.length !== heightOf(layout.shape) && !isSquare)
      throw new PuzzleError(wrongHeight(rows.length, last, layout));
    const record = readCells(joinRows(cells, layout.options), undefined, layout);
    const [above, bars] = [rows.map((row) => row.above), rows.map((row) => row.bars)];
    READERS[record.puzzle.kind].grid!.checkFrame?.(record.puzzle, above, bars);
    const hasEmptyEdge = !cells[0].some(Boolean) || !cells.at(-1)!.some(Boolean);
    return withDoubt(record, (hasEmptyEdge || layout.style.sheet?.isUnsure) && EMPTY_EDGE);
  });
}

type Place = Pick<Span, "start" | "line">;

/** A stack, or with no grids, one line that belongs to none. */
export interface Block extends Span {
  readonly grids: readonly (Span & { readonly record: InputRecord })[];
  readonly lone?: { readonly role: Role; readonly text: string };
  readonly isMap?: boolean;
  /** Whether it has all its rows, and a frame or a blank line after them. */
  readonly isClosed?: boolean;
}

/** One grid, or as much of it as there is. */
interface Grid {
  readonly record: InputRecord;
  readonly rows: number;
  readonly isMap: boolean;
  /** The one above each row, and how many rows follow the last. */
  readonly gaps: readonly string[];
  readonly run: number;
  readonly after: Place;
}

/** A letter for each of its lines, where each begins, and where the line after them does. */
interface Gap {
  readonly gap: string;
  readonly places: readonly Place[];
}

const GAP_LETTERS: Partial<Record<Role, string>> = { frame: "f", blank: "b", empty: "e" };
const LONGEST_GAP = 5;
const INNER_GAP = /^(b|b?fb?)$/;

const placeAfter = ({ line, end }: Line): Place => ({ start: end, line: line + 1 });

/** Gives the text's next blocks, up to a number, each time that it is called. */
export function blockReader(
  { bytes, line }: Text,
  layout: Layout<"grid">,
): (most: number) => Block[] {
  const [lineAt, readRow] = [lineFinder(bytes), rowReader(layout)];
  const height = heightOf(layout.shape);
  const { hasRowLabels, ruler, spaces, sheet } = layout.style;
  const isPlain = expectsPlain(layout) && !hasRowLabels && !ruler && !spaces && !sheet?.isUnsure;
  let last: { template: GridTemplate; grid: Grid; lines: number } | undefined;
  let place: Place = { start: 0, line };
  let ahead: Gap = { gap: "", places: [] };
  /** Frames come again and again. */
  const letters = new Map([["", "b"]]);
  /** A line is often asked for twice. */
  let latest: (Line & { part?: LinePart }) | undefined;

  function lineOf({ start, line: number }: Place): Line & { part?: LinePart } {
    return latest?.start === start ? latest : (latest = lineAt(start, number));
  }

  function partAt(at: Place): LinePart {
    const found = lineOf(at);
    return (found.part ??= readRow(found.text));
  }

  function gapAt(at: Place): Gap {
    const places = [at];
    let gap = "";
    while (gap.length < LONGEST_GAP && at.start < bytes.length) {
      let end = at.start;
      // A line with a digit is no gap, and most lines soon have one.
      for (let byte; end < bytes.length && (byte = bytes[end++]) !== LF;)
        if (byte >= ONE && byte <= NINE) return { gap, places };
      const text = bytes[at.start] === LF ? "" : lineOf(at).text;
      const letter =
        letters.get(text) ?? letters.set(text, GAP_LETTERS[partAt(at).role] ?? "").get(text);
      if (!letter) break;
      gap += letter;
      places.push((at = { start: end, line: at.line + 1 }));
    }
    return { gap, places };
  }

  /** A grid that touches the one before may be its rest, and so has only that one's gaps. */
  function gridAt(first: Place, touched: Grid | undefined): Grid | undefined {
    const plain = last && !(touched && last.grid.run < height) && last.template.read(first.start);
    if (plain) {
      const { template, grid, lines } = last!;
      const after = { start: first.start + template.length, line: first.line + lines };
      return { record: plain, rows: height, isMap: false, gaps: grid.gaps, run: grid.run, after };
    }
    const isRow = (at: Place): boolean => /^(row|word)$/.test(partAt(at).role);
    if (!isRow(first)) return undefined;
    const [rows, gaps]: [Row[], string[]] = [[], []];
    const take = (at: Place, above: string): Place => {
      const { cells, bars } = partAt(at);
      rows.push({ cells, bars, above });
      gaps.push(above);
      return placeAfter(lineOf(at));
    };
    const isWord = partAt(first).role === "word";
    let after = take(first, "");
    // A lone word of the wrong length is a title. Were it a row, its grid would lack one.
    if (isWord && partAt(after).role !== "word") return undefined;
    let run = 1;
    for (; rows.length < height; run++) {
      const { gap, places } = gapAt(after);
      const isEmpty = /^e+$/.test(gap) && rows.length + gap.length < height;
      const isUsual = touched
        ? touched.gaps[rows.length] === gap && (gap !== "b" || touched.run <= height / 2)
        : gaps.includes(gap) || rows.length <= height / 2;
      const isInner = INNER_GAP.test(gap) && isUsual && run <= height / 2;
      if (!(gap === "" || isEmpty || isInner) || !isRow(places.at(-1)!)) break;
      if (isInner) run = 0;
      for (const at of isEmpty ? places : places.slice(-1)) after = take(at, isInner ? gap : "");
    }
    const record = readGrid(rows, after.line - 1, layout);
    const puzzle = record.type === "puzzle" ? record.puzzle : undefined;
    const hasMarks = puzzle && "candidates" in puzzle && puzzle.candidates;
    const mayBeMap = !hasMarks && (!puzzle || puzzle.clash() !== undefined);
    const isAMap = mayBeMap && isMap(rows, layout.shape.size);
    const grid = { record, rows: rows.length, isMap: isAMap, gaps, run, after };
    if (isPlain && puzzle && rows.every(({ cells }) => /^([\d.],){9}$/.test(`${cells.join()},`))) {
      const template = new GridTemplate(bytes, first.start, after.start - first.start);
      last = { template, grid, lines: after.line - first.line };
    }
    return grid;
  }

  /** Rows that are lost and added can add up by chance, but the grids between them then clash. */
  function faultOf(grids: Block["grids"], rows: number, lastRow: number): string | undefined {
    if (rows % height !== 0) return wrongHeight(rows, lastRow, layout);
    const odd = grids.find(({ record }) => record.type === "puzzle" && record.puzzle.clash());
    const cause = `the rows up to line ${lastRow} may be out of step; put blank lines between grids`;
    return odd && `the givens of the grid on line ${odd.line} clash, so ${cause}`;
  }

  function nextBlock(): Block {
    const first = place;
    const grids: Block["grids"][number][] = [];
    let rows = 0;
    let lastRow = 0;
    let hasMap = false;
    let touched: Grid | undefined;
    for (let goesOn = true; goesOn;) {
      // The gap after one grid mostly runs up to the next.
      const skip = ahead.gap.length < LONGEST_GAP ? ahead.places.indexOf(place) : -1;
      if (skip < 0) ahead = gapAt(place);
      const top = ahead.gap.slice(Math.max(0, skip));
      const grid =
        (top === "" || top === "f" || top === "fb") &&
        gridAt(ahead.places[ahead.gap.length], touched);
      if (!grid) break;
      const { gap, places } = (ahead = gapAt(grid.after));
      const next = places[gap === "" || gap === "b" ? gap.length : /^f?b*/.exec(gap)![0].length];
      grids.push({ line: place.line, start: place.start, end: next.start, record: grid.record });
      goesOn = grid.rows === height && grid.gaps.includes(gap);
      touched = gap === "" ? grid : undefined;
      place = next;
      rows += grid.rows;
      lastRow = grid.after.line - 1;
      hasMap ||= grid.isMap;
    }
    if (grids.length === 0) {
      const found = lineOf(first);
      const { start, end, text } = found;
      const lone = { role: partAt(first).role, text };
      place = placeAfter(found);
      return { line: first.line, start, end, grids, lone, isMap: false, isClosed: false };
    }
    const fault = grids.length > 1 && faultOf(grids, rows, lastRow);
    const [{ line: top, start }, end] = [first, place.start];
    const all = fault ? [{ ...first, end, record: invalid(fault) }] : grids;
    const isClosed = !touched && rows % height === 0;
    return { line: top, start, end, grids: all, lone: undefined, isMap: hasMap, isClosed };
  }

  return (most) => {
    const blocks: Block[] = [];
    while (blocks.length < most && place.start < bytes.length) blocks.push(nextBlock());
    return blocks;
  };
}
