// Guesses what kind and size of puzzle some cells spell.
import { unlessMalformed } from "../../core/errors.js";
import type { Cure } from "../../core/fault.js";
import { range } from "../../core/range.js";
import { MAX_SIZE as MAX_STR8TS_SIZE } from "../../families/str8ts/model.js";
import { boardOf, boardTitle, hasFixedSize } from "../../families/sudoku/board.js";
import { MAX_SIZE, MIN_SIZE, parseBox } from "../../families/sudoku/rules.js";
import { boardNameOf } from "../../families/sudoku/variants.js";
import type { PuzzleShape, ReadOptions } from "../types.js";
import { type Cells, textOf } from "./cells.js";

export const CLASSIC: PuzzleShape = { kind: "sudoku", size: 9 };
export const SAMURAI: PuzzleShape = { kind: "sudoku", size: 9, board: "samurai" };
export const SAMURAI_SIDE = 21;
/** The cells in its first row, without the gap. */
export const SAMURAI_TOP = 18;
export const SAMURAI_CELLS = 369;
export const PENCIL_MARKS = 729;
const COMMON_SIZES = [9, 16, 25, 6, 4];

/** As str8ts.com writes a puzzle: values, perhaps a solution, and colours. */
export const PACKED_STR8TS = /^(\d{81}){1,2}[01]{81}$/;

export function cellCount({ size, board }: PuzzleShape): number {
  return board ? boardOf(size, board).cellCount : size * size;
}

/** Such as "a 9×9 Sudoku". */
export function shapeName({ kind, size, board }: PuzzleShape): string {
  if (board) {
    const title = boardTitle(board);
    if (!title) return `a board of those ${size}×${size} grids`;
    return size === 9 ? `a ${title}` : `a ${title} of ${size} digits`;
  }
  const article = /^(8|11|18)/.test(String(size)) ? "an" : "a";
  return `${article} ${size}×${size} ${kind === "sudoku" ? "Sudoku" : "Str8ts"}`;
}

export function kindCure(value: "sudoku" | "str8ts" | "cover"): Cure {
  const name = { sudoku: "a Sudoku", str8ts: "a Str8ts", cover: "exact cover" }[value];
  return { option: "kind", value, effect: `reads it as ${name}` };
}

export function fitsLength({ length }: Cells, shape: PuzzleShape): boolean {
  if (length === cellCount(shape)) return true;
  if (shape.board) {
    const { width, height } = boardOf(shape.size, shape.board);
    return length === width * height;
  }
  if (shape.size !== 9) return false;
  return shape.kind === "sudoku" ? length === PENCIL_MARKS : length === 162 || length === 243;
}

/** The kind that the options ask for, or imply by giving Sudoku rules. */
export function kindOf(options: ReadOptions): PuzzleShape["kind"] | undefined {
  const { kind, variant, box, symbols } = options;
  if (kind === "sudoku" || kind === "str8ts") return kind;
  return (variant ?? box ?? symbols) === undefined ? undefined : "sudoku";
}

/** The shape that the options leave no doubt about. */
export function fixedShape(options: ReadOptions): PuzzleShape | undefined {
  const { box, symbols } = options;
  const board = boardNameOf(options);
  const sized = (size: number): PuzzleShape => ({ kind: "sudoku", size, ...(board && { board }) });
  if (hasFixedSize(board)) return sized(9);
  if (symbols !== undefined) return sized(Array.from(symbols).length);
  if (box === undefined) return undefined;
  const { rows, columns } = parseBox(box);
  return sized(rows * columns);
}

/** The shape to expect when only the options speak. */
export function usualShape(options: ReadOptions): PuzzleShape {
  const [kind = "sudoku", board] = [kindOf(options), boardNameOf(options)];
  return fixedShape(options) ?? { kind, size: 9, ...(board && { board }) };
}

/** The board that the options name, in each size that it can have, the usual one first. */
export function boardShapes(options: ReadOptions): PuzzleShape[] {
  const usual = usualShape(options);
  if (!usual.board) return [];
  const sizes = fixedShape(options) ? [] : range(MAX_SIZE + 1).slice(MIN_SIZE);
  const shapes = [usual, ...sizes.map((size) => ({ ...usual, size }))].filter(exists);
  // Reading it then says why there is no such board.
  return shapes.length > 0 ? shapes : [usual];
}

function exists({ size, board }: PuzzleShape): boolean {
  return unlessMalformed(() => boardOf(size, board)) !== undefined;
}

/** Results leave out a board's gaps, so that reading comes first. */
function likelyBoard(cells: Cells, options: ReadOptions): PuzzleShape {
  const usual = usualShape(options);
  if (exists(usual) && cellCount(usual) === cells.length) return usual;
  const shapes = boardShapes(options).filter(exists);
  const distance = (shape: PuzzleShape): number => Math.abs(cellCount(shape) - cells.length);
  const [nearest = usual] = shapes.toSorted((a, b) => distance(a) - distance(b));
  if (shapes.length === 0 || distance(nearest) === 0) return nearest;
  return shapes.find((shape) => fitsLength(cells, shape)) ?? nearest;
}

/** Janko writes an empty white cell as `-` and an empty black one as `x`. */
export function isJanko(text: string): boolean {
  return text.includes("-") && /^[-x1-9a-i]+$/.test(text) && /[xa-i]/.test(text);
}

/** Stradoku writes them as `0` and `s`. */
export function isStradoku(text: string): boolean {
  return text.includes("s") && /^[\dsa-i]{81}$/.test(text) && /s.*[sa-i]|[a-i].*s/.test(text);
}

export function hasBlackCells(text: string): boolean {
  if (text.length > (MAX_STR8TS_SIZE + 0.5) ** 2) {
    return PACKED_STR8TS.test(text) && /1/.test(text.slice(-81));
  }
  // One "#" before cells that are no square is a comment mark.
  const body = Number.isInteger(Math.sqrt(text.length)) ? text : text.replace(/^#/, "");
  if (body.includes("#") || isJanko(body) || isStradoku(body)) return true;
  return /[a-i]/i.test(body) && !/[j-wyz]/i.test(body);
}

/** The size whose square is nearest, of those with room for the digits. */
function nearestSize(length: number, text: string): number {
  const hasRoom = (size: number): boolean => size >= 9 || !RegExp(`[${size + 1}-9]`).test(text);
  const root = Math.sqrt(length);
  const isSize = Number.isInteger(root) && root >= MIN_SIZE && root <= MAX_SIZE;
  if (isSize && (root <= 6 || hasRoom(root))) return root;
  const distance = (size: number): number => Math.abs(Math.log(size / root));
  return COMMON_SIZES.filter(hasRoom).reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

/** The shape that the cells have, or if they are damaged, most likely had. */
export function likelyShape(cells: Cells, options: ReadOptions): PuzzleShape {
  const { length } = cells;
  if (boardNameOf(options)) return likelyBoard(cells, options);
  const fixed = fixedShape(options);
  if (fixed) return fixed.size === 9 && length === SAMURAI_CELLS ? SAMURAI : fixed;

  const text = textOf(cells);
  const kind = kindOf(options) ?? (hasBlackCells(text) ? "str8ts" : "sudoku");
  if (kind === "str8ts") return { kind, size: length > 81 ? 9 : nearestSize(length, text) };
  if (length === SAMURAI_CELLS) return SAMURAI;
  if (length === PENCIL_MARKS) return CLASSIC;
  const hasOnlyDigits = text.length === length && /[1-9]/.test(text) && !/[a-w]/i.test(text);
  const isNear = (count: number): boolean => Math.abs(length - count) < 5;
  if (hasOnlyDigits && (isNear(SAMURAI_CELLS) || isNear(SAMURAI_SIDE ** 2))) return SAMURAI;
  // With no symbol past 9, these are likelier damaged or joined 9×9 lines than an unusual size.
  const isLargeSquare = [12, 16, 25].includes(Math.sqrt(length));
  if (hasOnlyDigits && length > 81 && !isLargeSquare) return CLASSIC;
  return { kind, size: nearestSize(length, text) };
}

/** Whether the cells are as many as some puzzle has. */
export function isWhole(cells: Cells, options: ReadOptions): boolean {
  return fitsLength(cells, likelyShape(cells, options));
}

/** Whether the cells have no blank, as a solution has none. */
export function isFull(
  cells: Cells,
  { kind, size }: PuzzleShape,
  { symbols }: ReadOptions,
): boolean {
  const text = textOf(cells);
  if (kind === "str8ts") return cells.length <= 81 && !/[._·-]/.test(text) && !isStradoku(text);
  if (symbols) return !(symbols.includes("0") ? /\./ : /[.0_*-]/).test(text);
  if (size <= 9) return text.length === cells.length && !/[.0_*xX?·-]/.test(text);
  return !/[._*?·-]/.test(text) && Array.from(cells).filter((cell) => cell === "0").length <= size;
}

/** Counts the characters of a text that can be part of a cell. */
export function cellCounter(
  { kind, size }: PuzzleShape,
  { symbols = "" }: ReadOptions,
): (text: string) => number {
  const letters = kind === "str8ts" ? "#a-is" : size > 9 ? "a-y" : "";
  const own = symbols.replace(/[\\\]^[-]/g, "\\$&");
  const others = RegExp(`[^-0-9._*x?·…．０-９${letters}${own}]`, "gi");
  return (text) => text.replace(others, "").length;
}
