// Groups lines into stacks: grids with nothing between them that does not also lie inside one.
// A grid that lacks a row must never borrow one from the next, so a stack stands or falls whole.
import { expectsPlain } from "../puzzle/plain.js";
import { heightOf } from "../puzzle/rows.js";
import { invalid } from "../record.js";
import { lineFinder } from "../text.js";
import type { InputRecord, Layout, Line, Span, Text } from "../types.js";
import { GridTemplate } from "./grid-plain.js";
import { isMap, readGrid, type Row, wrongHeight } from "./grid-record.js";
import { type LinePart, type Role, rowReader } from "./grid-rows.js";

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
  /** Those between its rows. */
  readonly gaps: readonly string[];
  readonly after: Place;
}

/** A gap is written with a letter for each of its lines. */
const GAP_LETTERS: Partial<Record<Role, string>> = { frame: "f", blank: "b", empty: "e" };
const LONGEST_GAP = 5;
const INNER_GAP = /^(b|b?fb?)$/;

const placeAfter = ({ line, end }: Line): Place => ({ start: end, line: line + 1 });

export function blocksOf({ bytes, line }: Text, layout: Layout<"grid">): Block[] {
  const [lineAt, readRow] = [lineFinder(bytes), rowReader(layout)];
  const height = heightOf(layout.shape);
  const isPlain = expectsPlain(layout) && !layout.style.hasRowLabels && !layout.style.ruler;
  let last: { template: GridTemplate; grid: Grid; lines: number } | undefined;
  /** Frames come again and again, and most lines are asked for twice. */
  const parts = new Map<string, LinePart>();

  function partOf(text: string): LinePart {
    if (parts.size > 64) parts.clear();
    return parts.get(text) ?? parts.set(text, readRow(text)).get(text)!;
  }

  /** Its letters, where each of its lines begins, and where the line after them does. */
  function gapAt(place: Place): [string, Place[]] {
    const places = [place];
    let gap = "";
    while (gap.length < LONGEST_GAP && place.start < bytes.length) {
      const next = lineAt(place.start, place.line);
      const letter = /[1-9]/.test(next.text) ? undefined : GAP_LETTERS[partOf(next.text).role];
      if (!letter) break;
      gap += letter;
      places.push((place = placeAfter(next)));
    }
    return [gap, places];
  }

  function partAt({ start, line: number }: Place): LinePart & { after: Place } {
    const found = lineAt(start, number);
    return { ...partOf(found.text), after: placeAfter(found) };
  }

  /** A grid that touches the one before may be its rest, and so has only the gaps that were `known`. */
  function gridAt(first: Place, known: readonly string[] | undefined): Grid | undefined {
    const isAlike = last?.grid.gaps.every((gap) => known?.includes(gap) ?? true);
    const plain = isAlike && last!.template.read(bytes, first.start);
    if (plain) {
      const { template, grid, lines } = last!;
      const after = { start: first.start + template.bytes.length, line: first.line + lines };
      return { record: plain, rows: height, isMap: false, gaps: grid.gaps, after };
    }
    const isRow = ({ role }: LinePart): boolean => role === "row" || role === "word";
    let row = partAt(first);
    // A lone word of the wrong length is a title. Were it a row, its grid would lack one.
    if (!isRow(row) || (row.role === "word" && partAt(row.after).role !== "word")) return undefined;
    const [rows, gaps]: [Row[], string[]] = [[{ ...row, above: "" }], []];
    for (let run = 1; rows.length < height; run++) {
      const [gap, places] = gapAt(row.after);
      const isEmpty = /^e+$/.test(gap) && rows.length + gap.length < height;
      const isUsual = known?.includes(gap) ?? (gaps.includes(gap) || rows.length <= height / 2);
      const isInner = INNER_GAP.test(gap) && isUsual && run <= height / 2;
      const next = partAt(places.at(-1)!);
      if (!isRow(next) || !(gap === "" || isEmpty || isInner)) break;
      if (isInner) [gaps[gaps.length], run] = [gap, 0];
      for (const place of isEmpty ? places : places.slice(-1))
        rows.push({ ...partAt(place), above: isInner ? gap : "" });
      row = next;
    }
    const { after } = row;
    const record = readGrid(rows, after.line - 1, layout);
    const puzzle = record.type === "puzzle" ? record.puzzle : undefined;
    const hasMarks = puzzle?.kind === "sudoku" && puzzle.candidates;
    const grid = {
      record,
      rows: rows.length,
      isMap: !hasMarks && isMap(rows, layout.shape.size),
      gaps,
      after,
    };
    if (isPlain && puzzle && !hasMarks && !layout.style.sheet?.isUnsure) {
      const template = new GridTemplate(bytes.subarray(first.start, after.start));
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

  function blockAt(first: Place): [Block, Place] {
    const grids: Block["grids"][number][] = [];
    let [place, rows, lastRow, hasMap] = [first, 0, 0, false];
    let touched: Grid | undefined;
    for (let goesOn = true; goesOn;) {
      const [top, tops] = gapAt(place);
      const grid = /^(fb?)?$/.test(top) && gridAt(tops.at(-1)!, touched?.gaps);
      if (!grid) break;
      const [gap, places] = gapAt(grid.after);
      const next = places[/^f?b*/.exec(gap)![0].length];
      grids.push({ line: place.line, start: place.start, end: next.start, record: grid.record });
      goesOn = grid.rows === height && (gap === "" || grid.gaps.includes(gap));
      touched = gap === "" ? grid : undefined;
      [place, rows, lastRow] = [next, rows + grid.rows, grid.after.line - 1];
      hasMap ||= grid.isMap;
    }
    if (grids.length === 0) {
      const found = lineAt(first.start, first.line);
      const { start, end, text } = found;
      return [
        { line: first.line, start, end, grids, lone: { role: partOf(text).role, text } },
        placeAfter(found),
      ];
    }
    const fault = grids.length > 1 && faultOf(grids, rows, lastRow);
    const [start, end, isClosed] = [first.start, place.start, !touched && rows % height === 0];
    const all = fault ? [{ ...first, end, record: invalid(fault) }] : grids;
    return [{ line: first.line, start, end, grids: all, isMap: hasMap, isClosed }, place];
  }

  const blocks: Block[] = [];
  for (let place = { start: 0, line }; place.start < bytes.length;)
    [blocks[blocks.length], place] = blockAt(place);
  return blocks;
}
