// janko.at's blocks: the size twice, the rows of the grid, and for a jigsaw or a killer as many rows
// of region or cage numbers. Plain blocks of one size are left to the form `grid`.
import { PuzzleError } from "../../core/errors.js";
import { placeName } from "../../families/grid.js";
import { MAX_SIZE, MIN_SIZE } from "../../families/sudoku/rules.js";
import { linesOf } from "../bytes.js";
import { MAX_RECORD_BYTES, overLimit } from "../limits.js";
import { cagesOf, connectedAreas } from "../notations/areas.js";
import { readWith, symbolsField, writeDigits } from "../notations/notation.js";
import { namesVariant, unreadDoubt } from "../puzzle/rules.js";
import { kindOf } from "../puzzle/shape.js";
import { entryAt, invalid, tryRead } from "../record.js";
import type { Context, Form, InputRecord, Line } from "../types.js";
import { LineReader } from "./lines.js";

const HEADER = /^\s*(\d\d?)\s+\1\s*$/;
/** It is loose, so that a damaged row stays in its block. */
const ROW = /^\s*(\S{1,3}(\s+\S{1,3}){2,}|[\w.-]{4,25})\s*$/;

/** `lines` runs from the header to the last row before the next header. */
interface Block {
  readonly size: number;
  readonly lines: readonly Line[];
  readonly rows: readonly string[][];
}

function isRow({ text }: Line): boolean {
  if (text.length > 500 || /^\s*(#|\/\/)/.test(text) || !ROW.test(text)) return false;
  // A word is a title, unless it could be a row of a map.
  return /\S\s+\S/.test(text) || /^\s*([\d.-]+|[A-Z]*([A-Z])\2[A-Z]*)\s*$/.test(text);
}

/** Each block, and each line that is in none. */
function* blocksIn(lines: readonly Line[]): Generator<Block | Line> {
  for (let at = 0; at < lines.length; at++) {
    const size = Number(HEADER.exec(lines[at].text)?.[1]);
    if (!size) {
      yield lines[at];
      continue;
    }
    const first = at;
    for (let next = at + 1; next < lines.length && !HEADER.test(lines[next].text); next++)
      if (isRow(lines[next])) at = next;
    const own = lines.slice(first, at + 1);
    const texts = own.slice(1).map(({ text }) => text.trim());
    const rows = texts.filter((text) => !/^(#|\/\/|$)/.test(text)).map((text) => text.split(/\s+/));
    yield { size, lines: own, rows };
  }
}

/** In a grid, whether a puzzle or a solution, no digit stands beside itself. In a map, most do. */
function hasMap({ size, rows }: Block): boolean {
  const map = rows.slice(size);
  const isBeside = (label: string, row: number, column: number): boolean =>
    /^[1-9]/.test(label) && (label === map[row][column - 1] || label === map[row - 1]?.[column]);
  const alike = map.flatMap((own, row) => own.filter((label, at) => isBeside(label, row, at)));
  const areNumbers = map.flat().every((label) => /^\d+$/.test(label));
  return map.length === size && areNumbers && alike.length >= size;
}

/** A cage's sum is more than any digit if it has as many cells as a region. */
function isJigsaw({ size, rows }: Block): boolean {
  const areDigits = rows.slice(0, size).every((row) => row.every((cell) => !(Number(cell) > size)));
  return areDigits && new Set(rows.slice(size).flat()).size <= size + 1;
}

/** @throws PuzzleError */
function readWithMap(block: Block, context: Context): InputRecord {
  const { size, rows } = block;
  const odd = rows.findIndex(({ length }) => length !== size);
  if (odd >= 0)
    throw new PuzzleError(`row ${odd + 1} of the block has ${rows[odd].length} cells, not ${size}`);
  if (!hasMap(block))
    throw new PuzzleError(`the block's last ${size} rows are no map of region or cage numbers`);
  const [cells, labels] = [rows.slice(0, size).flat(), rows.slice(size).flat().map(Number)];
  const stray = cells.findIndex((cell) => !/^([-.]|\d+)$/.test(cell));
  if (stray >= 0)
    throw new PuzzleError(`${placeName(stray, size)} holds "${cells[stray]}", not a number or "-"`);
  const numbers = cells.map((cell) => Number(cell) || 0);
  const symbols = symbolsField(size);
  if (isJigsaw(block))
    return readWith({ symbols, regions: labels }, writeDigits(numbers, size), undefined, context);
  // A map of something else, such as borders, does not give each cell a cage with one sum.
  const areas = connectedAreas(size, (a, b) => labels[a] === labels[b]);
  const cages = cagesOf(areas, numbers, size);
  if (cages.length !== new Set(labels).size)
    throw new PuzzleError("two cages have the same number, or one is in two pieces");
  return readWith({ symbols, cages }, ".".repeat(size * size), undefined, context);
}

function readBlock(block: Block, context: Context): InputRecord {
  const { size, rows, lines } = block;
  if (rows.length === size)
    return context.readText(lines.map(({ text }) => text).join("\n"), context.options);
  if (size < MIN_SIZE || size > MAX_SIZE)
    return invalid(`a Sudoku has ${MIN_SIZE} to ${MAX_SIZE} digits, not ${size}`);
  if (rows.length === 2 * size) return tryRead(undefined, () => readWithMap(block, context));
  return invalid(
    `the block has ${rows.length} rows, but must have ${size}, or ${2 * size} with a map`,
  );
}

export const janko: Form<"janko"> = {
  recognize({ lines, options }) {
    if ((options.from ?? "grid") !== "grid" || (kindOf(options) ?? "sudoku") !== "sudoku")
      return undefined;
    const first = lines.slice(0, 20).findIndex(({ text }) => HEADER.test(text));
    const titles = lines.slice(0, first);
    if (first < 0 || titles.filter(isRow).length > 2) return undefined;
    const blocks = Array.from(blocksIn(lines)).filter((block) => "rows" in block);
    const mapped = blocks.filter(hasMap);
    const isPlain = ({ size, rows }: Block): boolean =>
      rows.length === size && rows.flat().every((cell) => /^(-|\d+)$/.test(cell));
    const sizes = new Set(blocks.filter(isPlain).map(({ size }) => size));
    if (mapped.length === 0 && sizes.size < 2) return undefined;
    // A title may name the rule that the maps give, or one more.
    const given = { ...options, ...(mapped.some(isJigsaw) ? { regions: "1" } : { cages: [] }) };
    const known = mapped.length > 0 ? given : options;
    const names = titles.map(({ text }) => text.replace(/^[#\s]*/, ""));
    const title = names.find((name) => namesVariant(name, known));
    return title ? { doubt: unreadDoubt([["title", title]], known) } : {};
  },

  reader(layout) {
    const others = new LineReader(layout);
    return function* (text) {
      for (const part of blocksIn(Array.from(linesOf(text)))) {
        if ("text" in part) yield entryAt(part, others.read(part.text, part.line));
        else
          yield entryAt({ ...part.lines[0], end: part.lines.at(-1)!.end }, readBlock(part, layout));
      }
    };
  },

  /** At a pause, a block with its map is whole. */
  endOfRecords(text, _, isPaused) {
    const lines = Array.from(linesOf(text));
    const header = lines.findLastIndex((line) => HEADER.test(line.text));
    if (header < 0) return text.bytes.length;
    const [last] = blocksIn(lines.slice(header));
    return isPaused && hasMap(last as Block) ? text.bytes.length : lines[header].start;
  },
  limit: { bytes: MAX_RECORD_BYTES, cause: `the block is ${overLimit(MAX_RECORD_BYTES)}` },
};
