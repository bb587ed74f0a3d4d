// A grid on several lines: plain, spaced, framed, or a spreadsheet's. Puzzles on one line may
// stand between the grids.
import { PuzzleError } from "../../core/errors.js";
import { LF } from "../bytes.js";
import type { Cells } from "../puzzle/cells.js";
import { readCells } from "../puzzle/read.js";
import { heightOf, joinRows } from "../puzzle/rows.js";
import { shapeName } from "../puzzle/shape.js";
import { tryRead, BLANK, entryAt, HEADER, type Reading, SKIPPED } from "../record.js";
import { decode, Lines, linesOf } from "../text.js";
import type { Context, Entry, Form, InputRecord, Layout, Span, Text } from "../types.js";
import { Blocks, HORIZON_GRIDS } from "./grid-blocks.js";
import { type GridLine, RowReader } from "./grid-rows.js";
import { PlainGrids } from "./grid-plain.js";
import { gridGuesses } from "./grid-styles.js";
import { LineReader } from "./line-reader.js";

/** Room for several grids of any size. */
const TAIL_BYTES = 8192;
const STANDS_APART = ["other", "gap", "header"];
const FILLERS: Partial<Record<GridLine["role"], Reading>> = {
  empty: BLANK,
  header: HEADER,
  frame: SKIPPED,
};

interface PlacedBlock extends Span {
  readonly first: GridLine;
  readonly rows: readonly GridLine[];
  /** False if lines after the shard's end could make it another block. */
  readonly isFinal: boolean;
}

function* blocksOf(text: Text, layout: Layout): Generator<PlacedBlock> {
  const rowReader = new RowReader(layout);
  const lines = new Lines(text, (line) => rowReader.read(line));
  const blocks = new Blocks(lines, heightOf(layout.shape!));
  for (let at = 0, first; (first = lines.at(at)); lines.forget(at)) {
    const { rows, end } = blocks.at(at);
    const { line, start } = first;
    yield { line, start, end: lines.at(end - 1)!.end, first, rows, isFinal: !lines.hasSeenEnd };
    at = end;
  }
}

function cellsOfGrid(rows: readonly GridLine[], { shape, grid, options }: Layout): Cells {
  const height = heightOf(shape!);
  const cells = rows.map((row) => row.cells);
  const isSquare = rows.length > 3 && cells.every((row) => row.length === rows.length);
  if (rows.length === height || isSquare) return joinRows(cells, options);

  const count = rows.length === 1 ? "1 row" : `${rows.length} rows up to line ${rows.at(-1)!.line}`;
  let cure =
    rows.length > 1.5 * height ? "; blank lines between the grids would show which is amiss" : "";
  if (grid?.separator && rows.length === height - 1)
    cure = '; if its first or last row is empty, put a "." in it';
  throw new PuzzleError(`${count}, but ${shapeName(shape!)} has ${height}${cure}`);
}

function readGrid(rows: readonly GridLine[], layout: Layout): InputRecord {
  const record = tryRead(undefined, () => {
    const moved = layout.grid?.fixed && rows.find(({ role }) => role === "misfit");
    if (moved)
      throw new PuzzleError(`the marks on line ${moved.line} do not stand in the frame's columns`);
    return readCells(cellsOfGrid(rows, layout), undefined, layout);
  });
  if (record.type === "puzzle") return record;
  const shown = rows.slice(0, 2 * heightOf(layout.shape!));
  return {
    ...record,
    text: shown.map((row) => row.cells.map((cell) => cell || ".").join("")).join("/"),
  };
}

/**
 * The last place near the end that no grid can span, whatever came before: after a title, between
 * two frames, or after a gap that follows a grid's worth of rows. It spares reading all twice.
 */
function lastBreak({ bytes, line }: Text, layout: Layout): number | undefined {
  const from = bytes.indexOf(LF, bytes.length - TAIL_BYTES) + 1;
  if (bytes.length < 2 * TAIL_BYTES) return undefined;
  const rowReader = new RowReader({ ...layout, headerLine: undefined });
  let [found, rows, isFramed]: [number | undefined, number, boolean] = [undefined, 0, false];
  for (const each of linesOf({ bytes: bytes.subarray(from), line })) {
    const { role, start, end } = rowReader.read(each);
    if (
      role === "other" ||
      role === "header" ||
      (role === "gap" && rows >= heightOf(layout.shape!))
    )
      found = from + end;
    if (role === "frame" && isFramed) found = from + start;
    rows = role === "row" ? rows + 1 : 0;
    isFramed = role === "frame" || (isFramed && role === "gap");
  }
  return found;
}

function* readGrids({ bytes, line }: Text, layout: Layout & Context): Generator<Entry> {
  const [rowReader, lineReader] = [new RowReader(layout), new LineReader(layout)];
  const readOther = ({ role, text, line: number }: GridLine): Reading =>
    role === "misfit"
      ? (lineReader.readStrayRow(text) ?? SKIPPED)
      : (FILLERS[role] ?? lineReader.read(text, number));
  const plain = new PlainGrids(bytes, layout);
  let start = 0;
  // Plain grids are beyond doubt if the line after them can be no part of a grid.
  plainly: while (start < plain.text.length) {
    const { ends, linesEach, isClosed } = plain.find(start);
    const after = ends.at(-1) ?? start;
    const end = plain.text.indexOf("\n", after) + 1 || bytes.length;
    const raw = plain.text.slice(after, end);
    const text =
      raw === "\n"
        ? ""
        : (/[^\0-~]/.test(raw) ? decode(bytes.subarray(after, end)) : raw).trimEnd();
    const next = rowReader.read({ line: line + ends.length * linesEach, start: after, end, text });
    const isApart = STANDS_APART.includes(next.role);
    if (!isApart && !isClosed) break;
    for (const gridEnd of ends) {
      const record = plain.read(start, gridEnd);
      if (!record) break plainly;
      yield entryAt({ line, start, end: gridEnd }, record);
      line += linesEach;
      start = gridEnd;
    }
    if (!isApart || start === end) continue;
    yield entryAt(next, readOther(next));
    line++;
    start = end;
  }
  for (const block of blocksOf({ bytes: bytes.subarray(start), line }, layout)) {
    const span = { line: block.line, start: start + block.start, end: start + block.end };
    yield entryAt(
      span,
      block.rows.length > 0 ? readGrid(block.rows, layout) : readOther(block.first),
    );
  }
}

export const grid: Form = {
  guess: gridGuesses,
  reader: (layout) => (text) => readGrids(text, layout),

  /** At a pause, a grid that has all its rows is taken as final. */
  endOfRecords(text, layout, isPaused) {
    const end = isPaused
      ? undefined
      : (lastBreak(text, layout) ??
        new PlainGrids(text.bytes, layout).find(0).ends.at(-HORIZON_GRIDS - 1));
    if (end !== undefined) return end;
    for (const { start, first, rows, isFinal } of blocksOf(text, layout)) {
      const isWhole = rows.length === heightOf(layout.shape!) || STANDS_APART.includes(first.role);
      if (!isFinal && !(isPaused && isWhole)) return start;
    }
    return text.bytes.length;
  },
};
