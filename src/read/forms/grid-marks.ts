// The marks of grids in a sample: rows of one width, and how they are drawn.
import { range } from "../../core/range.js";
import { MAX_SIZE, MIN_SIZE } from "../../families/sudoku/rules.js";
import { linesOf } from "../bytes.js";
import { CLASSIC, SAMURAI, textOf } from "../puzzle/cells.js";
import {
  boardShapes,
  FILLED,
  filledWith,
  fixedShape,
  kindOf,
  kindWith,
  SIGNS,
} from "../puzzle/shape.js";
import { areEven, cellsOfTokens, isShort, plainToken, rowWidths } from "../puzzle/tokens.js";
import type { GridStyle, Marks, PuzzleShape, ReadOptions, Sample } from "../types.js";
import { commonest, isMost } from "../votes.js";
import {
  BOXES,
  countsUp,
  type Drawn,
  drawnIn,
  fieldsOf,
  HEADER,
  isFrame,
  isGiven,
  isProse,
  MAX_ROW_LENGTH,
  unquoted,
} from "./grid-rows.js";

const LINES_EXAMINED = 300;
const WORD = /^(?!x+$)([A-Z]?[a-z]+|[A-Za-z]\w)$/;
const NINE = RegExp(`^(9\\.0|[9${filledWith(9)}])$`);
const REPEAT = RegExp(`([1-9${FILLED}]).*\\1`);

type Row = readonly string[];

const isLabel = (cell: string): boolean => /\w/.test(cell);

function isWords(row: Drawn): boolean {
  const { words = [] } = row;
  return (
    isProse(row) || (!(words.length > 2 && areEven(words)) && words.some((word) => WORD.test(word)))
  );
}

/** Boxes between bars, with no mark for a blank. The marks that they have show the cells' places. */
function spacesStyle(lines: readonly string[]): GridStyle["spaces"] {
  const rows = lines.map((text) => text.match(BOXES) ?? []).filter(({ length }) => length > 1);
  if (rows.length < MIN_SIZE || isMost(rows, (row) => /[.0_*x?·-]/.test(row.join(""))))
    return undefined;
  const boxes = rows.flat();
  const width = commonest(boxes.map(({ length }) => length))!;
  if (rows[0].length >= MIN_SIZE && boxes.every((box) => !/\S\s+\S|\S{3}/.test(box)))
    return { width, places: [] };
  const places = range(width).filter((at) =>
    boxes.some((box) => box.length === width && box[at] !== " "),
  );
  return places.length > 1 && places.length <= 5 ? { width, places } : undefined;
}

/** A field for each cell. The grid may stand anywhere in a sheet, so its givens show its columns. */
function sheetStyle(lines: readonly string[], separator: string): GridStyle["sheet"] {
  const all = lines.map((text) => (/[[\]{}]/.test(text) ? [] : fieldsOf(text, separator)));
  const rows = all.filter((row) => row.length >= MIN_SIZE && isMost(row.filter(Boolean), isGiven));
  if (rows.length < 2) return undefined;
  const width = commonest(rows.map(({ length }) => length))!;
  const given = range(width).filter((column) => rows.some((row) => isGiven(row[column] ?? "")));
  // A lone number far to the right is a note.
  const used = given.filter(
    (column, i) => i < 4 || i < given.length - 1 || column - given[i - 1] < 4,
  );
  const span = used.at(-1)! + 1 - used[0];
  const blocks = all.map(({ length }) => (length > 1 ? "r" : " ")).join("");
  const height = commonest(blocks.match(/r+/g)!)!.length;
  const hasNine = rows.flat().some((field) => NINE.test(field));
  const size = width <= 9 && height === width ? width : Math.max(span, hasNine ? 9 : 0);
  const start = used[0] + span <= size ? 0 : Math.min(used[0], width - size);
  const isUnsure = width > 8 && width !== size && span < 9;
  return { separator, width, start, end: start + size, hasEmptyEdges: height === size, isUnsure };
}

/** Whether the rows begin with labels that count up, one fewer than the columns, or under such labels. */
function hasLabels(rows: readonly Row[]): boolean {
  const [[corner, ...header], [first] = []] = rows;
  if (!isLabel(corner) && countsUp(header) && /^[01a]$/i.test(first)) return true;
  const labels = rows.map(([label]) => label).filter(Boolean);
  const isLast = (labels[header.length] ?? labels[0]) === labels[0];
  return labels.length >= header.length && countsUp(labels.slice(0, header.length)) && isLast;
}

/** Lines of 16 or 25 cells may each be a small puzzle. Rows use later symbols, or never repeat one. */
function arePuzzles(rows: readonly Row[], width: number): boolean {
  const texts = rows.slice(0, width).map((row) => row.map(plainToken).join(""));
  const signs = SIGNS.find(({ filled }) => texts.join().includes(filled[0]));
  const letters = signs?.filled[6] ?? "a";
  const later = RegExp(`[${Math.sqrt(width) + 1}-9${letters}-wyz]`, "i");
  const given = texts.filter((text) => /[1-9a-wyz]/i.test(text));
  if (isMost(given, (text) => later.test(text))) return false;
  const columns = range(width).map((at) => texts.map((text) => text[at]).join(""));
  return texts.length < width - 1 || [...texts, ...columns].some((text) => REPEAT.test(text));
}

function shapeOf(rows: readonly Row[], size: number, options: ReadOptions): PuzzleShape {
  const [boards, fixed] = [boardShapes(options), fixedShape(options)];
  const fits = (shape: PuzzleShape): boolean => rowWidths(shape).includes(size);
  if (boards.length > 0) return boards.find(fits) ?? boards[0];
  const isInDigits = size > 16 && !isMost(rows, (row) => /\b([a-w]|\d\d)\b/i.test(row.join()));
  if (isInDigits && fits(SAMURAI) && (fixed?.size ?? 9) === 9) return SAMURAI;
  const grids = range(Math.ceil(rows.length / size)).map((i) =>
    rows.slice(i * size, (i + 1) * size),
  );
  const texts = grids.map((grid) => textOf(cellsOfTokens(grid.flat().filter(isShort))));
  const shown = kindWith((signs, { maxSize }) => size <= maxSize && isMost(texts, signs.areIn));
  return fixed ?? { kind: kindOf(options) ?? shown ?? CLASSIC.kind, size };
}

/** A line that numbers the columns is told from a row by how it is drawn, or by being one too many. */
function rulerOf(
  all: readonly (Drawn & { line: string })[],
  size: number,
  isLabelled: boolean,
  hasSpaces: boolean,
): string | undefined {
  const isRuler = ({ cells }: Drawn): boolean =>
    cells.filter(isLabel).length >= size && countsUp(cells.filter(isLabel));
  // Markdown needs a header, which may be empty.
  const at = all
    .slice(0, size + 3)
    .findIndex((row, i) => isRuler(row) || (hasSpaces && i === 0 && !/\w/.test(row.line)));
  if (at < 0) return undefined;
  const { line, cells, bars } = all[at];
  const height = [...all.slice(at + 1), undefined].findIndex(
    (row, i) => row?.cells.length !== size || isRuler(row) || (i === size && row.line === line),
  );
  const lacksBars = !bars.some(Boolean) && isMost(all, (row) => row.bars.some(Boolean));
  const isUnlike =
    isLabelled || lacksBars || (size <= 9 && /[a-z]/i.test(line)) || cells[0] === "0";
  return isUnlike || height === size ? line.trim() : undefined;
}

export function gridMarks({ bytes, options }: Sample): Marks<"grid"> {
  const { from } = options;
  const lines: string[] = [];
  for (const { text } of from === "lines" || from === "json" ? [] : linesOf({ bytes, line: 1 })) {
    // No row has so many cells in one word.
    const isNoRow = /[\d.]{46}/.test(text) || HEADER.test(text);
    const line = isNoRow ? "prose" : unquoted(text.slice(0, MAX_ROW_LENGTH));
    if (!isFrame(line) && lines.push(line) === LINES_EXAMINED) break;
  }
  if (from !== "grid" && lines.every((line) => line === "prose")) return undefined;
  const sheet = [",", ";", "\t"].map((separator) => sheetStyle(lines, separator)).find(Boolean);
  const drawing = { sheet, spaces: sheet ? undefined : spacesStyle(lines) };
  const all = lines
    .map((line) => ({ line, ...drawnIn(line, drawing) }))
    .filter(({ cells }) => cells.some(Boolean) || (sheet?.hasEmptyEdges && cells.length > 1))
    .map((row) => (isWords(row) ? { ...row, cells: [] } : row));
  const widths = all.map(({ cells }) => cells.length);
  const width =
    commonest(widths.filter((count) => count >= MIN_SIZE && count <= MAX_SIZE + 1)) ?? 0;
  // Most of a grid's rows must come together, or they are titles and numbers.
  const span = Math.min(width, 9);
  const isDense = (_: number, at: number): boolean =>
    widths.slice(at, at + span).filter((count) => count === width).length >= (2 / 3) * span;
  if (width === 0 || !(from === "grid" || widths.some(isDense))) {
    // A board's rows may be too short or too long to be known for rows.
    const hasRows = boardShapes(options).length > 0 && widths.filter(Boolean).length > 3;
    return from === "grid" || hasRows ? { shape: shapeOf([], 9, options), style: {} } : undefined;
  }
  const rows = all.map(({ cells }) => cells).filter(({ length }) => length === width);
  const isSmall = !from && [16, 25].includes(width) && fixedShape(options)?.size !== width;
  if (isSmall && arePuzzles(rows, width)) return undefined;

  const hasRowLabels = hasLabels(rows);
  const size = Math.min(width - Number(hasRowLabels), MAX_SIZE);
  const ruler = rulerOf(all, size, hasRowLabels, !!drawing.spaces);
  const cells = rows
    .filter((row) => !ruler || !countsUp(row.filter(isLabel)))
    .map((row) => row.slice(width - size));
  const given = cells
    .map((row) => row.map(plainToken).join(""))
    .filter((row) => /[1-9a-z]/i.test(row));
  const isBlank = (mark: string): boolean =>
    3 * given.filter((row) => row.includes(mark)).length > given.length;
  const frameBlanks = ["-", "*"].filter(isBlank).join("");
  const style = { ...drawing, ruler, hasRowLabels, frameBlanks };
  return { shape: shapeOf(cells, size, options), style };
}
