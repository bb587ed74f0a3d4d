import { PuzzleError } from "../../core/errors.js";
import { endOfLines } from "../bytes.js";
import { joinRows } from "../cells/cells.js";
import { readCells } from "../cells/read.js";
import { shapeName } from "../cells/shape.js";
import type { GridLayout } from "../layout.js";
import { linesOf, Lookahead } from "../lines.js";
import { attempt, BLANK, entryAt, HEADER, type Reading, SKIPPED } from "../record.js";
import { LineReader } from "../text/line.js";
import type { InputRecord, Shard, ShardReader, Span } from "../types.js";
import { Blocks } from "./blocks.js";
import { type GridLine, heightOf, JANKO_HEADER, RowReader } from "./rows.js";

interface Placed extends Span {
  readonly first: GridLine;
  readonly rows: readonly GridLine[];
  /** False if lines after the shard's end could make it another block. */
  readonly isFinal: boolean;
}

function* blocksOf(shard: Pick<Shard, "bytes" | "line">, layout: GridLayout): Generator<Placed> {
  const rowReader = new RowReader(layout);
  function* classified(): Generator<GridLine> {
    for (const line of linesOf(shard)) {
      const { role, cells } = rowReader.classify(line);
      yield { line: line.line, start: line.start, end: line.end, text: line.text, role, cells };
    }
  }
  const lines = new Lookahead(classified());
  const blocks = new Blocks(lines, heightOf(layout.shape));
  for (let at = 0, first; (first = lines.at(at));) {
    const { rows, end } = blocks.at(at);
    const { line, start } = first;
    yield { line, start, end: lines.at(end - 1)!.end, first, rows, isFinal: !lines.hasSeenEnd };
    at = end;
  }
}

function wrongHeight(rows: readonly GridLine[], { shape, sheet }: GridLayout): PuzzleError {
  const count = rows.length === 1 ? "1 row" : `${rows.length} rows up to line ${rows.at(-1)!.line}`;
  const isSeveral = rows.length > 1.5 * heightOf(shape);
  let cure = isSeveral ? "; blank lines between the grids would show which is amiss" : "";
  if (sheet && rows.length === heightOf(shape) - 1)
    cure = '; if its first or last row is empty, put a "." in it';
  return new PuzzleError(`${count}, but ${shapeName(shape)} has ${heightOf(shape)}${cure}`);
}

function readGrid(rows: readonly GridLine[], layout: GridLayout): InputRecord {
  const height = heightOf(layout.shape);
  const grid = rows.map(({ cells }) => cells);
  const record = attempt(undefined, () => {
    const isSquare = rows.length > 3 && grid.every((row) => row.length === rows.length);
    if (rows.length !== height && !isSquare) throw wrongHeight(rows, layout);
    return readCells(joinRows(grid), undefined, layout);
  });
  if (record.type === "puzzle") return record;
  const texts = grid.slice(0, 2 * height).map((row) => row.map((cell) => cell || ".").join(""));
  return { ...record, text: texts.join("/") };
}

export function gridReader(layout: GridLayout): ShardReader {
  const lineReader = new LineReader(layout);
  const readOther = ({ text, role, line }: GridLine): Reading => {
    if (role === "bare") return BLANK;
    if (JANKO_HEADER.test(text) || line === layout.sheet?.rulerLine) return HEADER;
    return role === "frame" || role === "misfit" ? SKIPPED : lineReader.read(text);
  };
  return function* (shard) {
    for (const block of blocksOf(shard, layout)) {
      const { rows, first } = block;
      yield entryAt(block, rows.length > 0 ? readGrid(rows, layout) : readOther(first));
    }
  };
}

/** Where the last final block ends. At a pause, a grid that has all its rows is taken as final. */
export function endOfGrids(
  all: Uint8Array,
  line: number,
  layout: GridLayout,
  isPaused: boolean,
): number {
  const bytes = all.subarray(0, endOfLines(all));
  for (const { start, first, rows, isFinal } of blocksOf({ bytes, line }, layout)) {
    const isWhole = rows.length === heightOf(layout.shape) || ["other", "gap"].includes(first.role);
    if (!isFinal && !(isPaused && isWhole)) return start;
  }
  return bytes.length;
}
