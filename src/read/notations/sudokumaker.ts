// The JSON of SudokuMaker, put in our own fields. Its comment mostly holds the rules in prose, so
// that raises a doubt, as drawings and colours do.
import { PuzzleError } from "../../core/errors.js";
import { MAX_SIZE, MIN_SIZE } from "../../families/sudoku/rules.js";
import { isIgnored, isList, isObject } from "../puzzle/rules.js";
import type { Fields, ReadOptions } from "../types.js";
import { type Converted, HAS_PLAYED, writeDigits } from "./notation.js";
import { Sketch } from "./sketch.js";
import { Part, shownNumber } from "./sudokumaker-part.js";
import { addElements, isDrawn, ROWS_AND_COLUMNS } from "./sudokumaker-rules.js";

/** What is read here, and how the puzzle is shown or published. */
const KNOWN =
  /^(cells|constraints|type|size|width|height|minDigit|maxDigit|messages|export|id|creationTimestamp)$/;
/** A player's marks are no part of the puzzle. */
const CELL_KEYS = /^(value|given|candidates|cornerPencilMarks|colors)$/;

export function isSudokuMaker({ puzzle }: Fields): boolean {
  return isObject(puzzle) && isList(puzzle.cells) && isList(puzzle.constraints);
}

function objectsIn(puzzle: Fields, key: string): Fields[] {
  const list = puzzle[key] as unknown[];
  if (list.every(isObject)) return list;
  throw new PuzzleError(`SudokuMaker's "${key}" must be a list of objects`);
}

/** A `custom` puzzle has any shape and digits, and no rule for rows and columns unless it lists one. */
function sizeOf(puzzle: Fields, elements: readonly Fields[]): number {
  const { type = "sudoku", size = 9, minDigit = 1 } = puzzle;
  const { width = size, height = size, maxDigit = type === "sudoku" ? width : 9 } = puzzle;
  const isSquare = Number.isInteger(width) && height === width && maxDigit === width;
  if (!isSquare || minDigit !== 1 || Number(width) < MIN_SIZE || Number(width) > MAX_SIZE) {
    const [rows, columns, least, most] = [height, width, minDigit, maxDigit].map(shownNumber);
    throw new PuzzleError(
      `SudokuMaker's grid is ${rows}×${columns} with the digits ${least} to ${most}, but only a square of the digits from 1 is read, ${MIN_SIZE} to ${MAX_SIZE} wide`,
    );
  }
  if (type === "sudoku" || elements.some((element) => element.type === ROWS_AND_COLUMNS))
    return Number(width);
  throw new PuzzleError(`SudokuMaker's puzzle lacks "rows and columns", so it is no Sudoku`);
}

/** @throws PuzzleError */
export function fromSudokuMaker(file: Fields, options: ReadOptions): Converted {
  const { formatVersion = "1.5.0", puzzle, ...beside } = file as Fields & { puzzle: Fields };
  // Version 1.0 wrote an empty clue as 0.
  if (typeof formatVersion !== "string" || !/^1\.[1-9]/.test(formatVersion))
    throw new PuzzleError(`SudokuMaker's "formatVersion" is read only from 1.1, and before 2`);
  const elements = objectsIn(puzzle, "constraints").filter(({ disabled }) => disabled !== true);
  const sketch = new Sketch(sizeOf(puzzle, elements));
  const { size } = sketch;
  const cells = objectsIn(puzzle, "cells");
  if (cells.length !== size * size)
    throw new PuzzleError(`SudokuMaker's grid has ${cells.length} cells, not ${size * size}`);
  const digits = cells.map((cell, at) => {
    sketch.source = `SudokuMaker's ${sketch.board.cellName(at)}`;
    const stray = Object.keys(cell).find((key) => !CELL_KEYS.test(key));
    if (stray) sketch.fail(`has the field "${stray}", which is not read`);
    const part = new Part(sketch, cell);
    const digit = part.has("value") ? part.number("value") : undefined;
    if (part.flag("given") && digit !== undefined) sketch.allow(at, [digit]);
    return digit;
  });
  addElements(sketch, elements, options);
  const hasPlayed = cells.some(({ given }, at) => !given && digits[at] !== undefined);
  // A setter fills the grid to publish its solution.
  const isSolved = hasPlayed && digits.every((digit) => digit! >= 1 && digit! <= size);
  const { name, author, comment, ...rest } = puzzle;
  const own = {
    title: name || undefined,
    author: author || undefined,
    rules: comment || undefined,
    drawings: elements.some(isDrawn) || undefined,
    colours: cells.some(({ colors }) => colors) || undefined,
    solution: isSolved ? writeDigits(digits as number[], size) : undefined,
    ...sketch.fields(),
  };
  const unread = Object.entries({ ...beside, ...rest }).filter(([key]) => !KNOWN.test(key));
  const clash = unread.find(([key]) => key in own && !isIgnored(key, options));
  if (clash) throw new PuzzleError(`"${clash[0]}" is not read in SudokuMaker's JSON`);
  const fields = { ...Object.fromEntries(unread), ...own };
  return { fields, warning: hasPlayed && !isSolved && HAS_PLAYED };
}
