// Guesses what kind and size of puzzle some cells spell, by asking each family's part.
import { unlessMalformed } from "../../core/errors.js";
import { range } from "../../core/range.js";
import parts from "../../families/generated/read.js";
import { familyOf, isKind, type Kind, KINDS, type Puzzle } from "../../families/index.js";
import { boardOf, boardTitle, hasFixedSize } from "../../families/sudoku/board.js";
import { MAX_SIZE, MIN_SIZE, parseBox } from "../../families/sudoku/rules.js";
import { boardNameOf } from "../../families/sudoku/variants.js";
import type { FamilyReader, GridReader, Signs } from "../family.js";
import type { PuzzleShape, ReadOptions } from "../types.js";
import { type Cells, CLASSIC, SAMURAI, SAMURAI_CELLS, textOf } from "./cells.js";

type GridKind = PuzzleShape["kind"];

export const READERS: Readonly<Record<Kind, FamilyReader<Puzzle>>> = parts;
export const GRID_KINDS = KINDS.filter((kind) => READERS[kind].grid) as GridKind[];
export const SIGNS = GRID_KINDS.flatMap((kind) => gridOf({ kind }).signs ?? []);
/** What results write in a cell of a small grid, for a pattern's brackets. */
export const SYMBOLS = `\\d.${SIGNS.map(({ symbols }) => symbols).join("")}`;

export function gridOf({ kind }: Pick<PuzzleShape, "kind">): GridReader<Puzzle> {
  return READERS[kind].grid!;
}

/** The first family whose signs pass the test. */
export function kindWith(
  test: (signs: Signs, grid: GridReader<Puzzle>) => unknown,
): GridKind | undefined {
  return GRID_KINDS.find((kind) => {
    const grid = gridOf({ kind });
    return grid.signs && test(grid.signs, grid);
  });
}

/** Whether `#` is a cell, and so need not begin a comment or a note. */
export function hasHashCells(shape: PuzzleShape): boolean {
  return gridOf(shape).letters(shape.size).includes("#");
}

/** The part of the family that an option or a field names, if it names one. */
export function readerFor(kind: unknown): FamilyReader<Puzzle> | undefined {
  return isKind(kind) ? READERS[kind] : undefined;
}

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
  return familyOf(kind).title.replace(/^an?/, `${article} ${size}×${size}`);
}

export function fitsLength({ length }: Cells, shape: PuzzleShape): boolean {
  if (length === cellCount(shape)) return true;
  if (shape.board) {
    const { width, height } = boardOf(shape.size, shape.board);
    return length === width * height;
  }
  return shape.size === 9 && gridOf(shape).lengths.includes(length);
}

/** The kind that the options ask for, or imply by giving Sudoku rules. */
export function kindOf(options: ReadOptions): GridKind | undefined {
  const { kind, variant, box, symbols } = options;
  if (GRID_KINDS.includes(kind as GridKind)) return kind as GridKind;
  return (variant ?? box ?? symbols) === undefined ? undefined : CLASSIC.kind;
}

/** The shape that the options leave no doubt about. */
export function fixedShape(options: ReadOptions): PuzzleShape | undefined {
  const { box, symbols } = options;
  const board = boardNameOf(options);
  const sized = (size: number): PuzzleShape => ({ ...CLASSIC, size, ...(board && { board }) });
  if (hasFixedSize(board)) return sized(9);
  if (symbols !== undefined) return sized(Array.from(symbols).length);
  if (box === undefined) return undefined;
  const { rows, columns } = parseBox(box);
  return sized(rows * columns);
}

/** The shape to expect when only the options speak. */
export function usualShape(options: ReadOptions): PuzzleShape {
  const [kind = CLASSIC.kind, board] = [kindOf(options), boardNameOf(options)];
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

/** The shape that the cells have, or if they are damaged, most likely had. */
export function likelyShape(cells: Cells, options: ReadOptions): PuzzleShape {
  const { length } = cells;
  if (boardNameOf(options)) return likelyBoard(cells, options);
  const fixed = fixedShape(options);
  if (fixed) return fixed.size === 9 && length === SAMURAI_CELLS ? SAMURAI : fixed;
  const text = textOf(cells);
  const kind = kindOf(options) ?? kindWith((signs) => signs.areIn(text)) ?? CLASSIC.kind;
  return gridOf({ kind }).likelyShape(length, text);
}

/** Whether the cells are as many as some puzzle has. */
export function isWhole(cells: Cells, options: ReadOptions): boolean {
  return fitsLength(cells, likelyShape(cells, options));
}

/** Whether the cells have no blank, as a solution has none. */
export function isFull(cells: Cells, shape: PuzzleShape, { symbols }: ReadOptions): boolean {
  return gridOf(shape).isFull(cells, shape.size, symbols);
}

/** Counts the characters of a text that can be part of a cell. */
export function cellCounter(
  shape: PuzzleShape,
  { symbols = "" }: ReadOptions,
): (text: string) => number {
  const letters = gridOf(shape).letters(shape.size);
  const own = symbols.replace(/[\\\]^[-]/g, "\\$&");
  const others = RegExp(`[^-0-9._*x?·…．０-９${letters}${own}]`, "gi");
  return (text) => text.replace(others, "").length;
}
