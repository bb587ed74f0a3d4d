import { PuzzleError } from "../../../core/errors.js";
import { range } from "../../../core/range.js";
import type { FamilyReader } from "../../../read/family.js";
import {
  type Cells,
  CLASSIC,
  isRounded,
  labelWarning,
  nearestSize,
  ROUNDED,
  SAMURAI,
  SAMURAI_CELLS,
  SAMURAI_SIDE,
  textOf,
} from "../../../read/puzzle/cells.js";
import { withDoubt, withWarning } from "../../../read/record.js";
import type { PuzzleShape } from "../../../read/types.js";
import { MAX_SIZE } from "../rules.js";
import type { Sudoku } from "../sudoku.js";
import { PENCIL_MARKS, readSudoku, readSudokuLabel } from "./cells.js";

function likelyShape(length: number, text: string): PuzzleShape {
  if (length === SAMURAI_CELLS) return SAMURAI;
  if (length === PENCIL_MARKS) return CLASSIC;
  const hasOnlyDigits = text.length === length && /[1-9]/.test(text) && !/[a-w]/i.test(text);
  const isNear = (count: number): boolean => Math.abs(length - count) < 5;
  if (hasOnlyDigits && (isNear(SAMURAI_CELLS) || isNear(SAMURAI_SIDE ** 2))) return SAMURAI;
  // With no symbol past 9, these are likelier damaged or joined 9×9 lines than an unusual size.
  const isLargeSquare = [12, 16, 25].includes(Math.sqrt(length));
  if (hasOnlyDigits && length > 81 && !isLargeSquare) return CLASSIC;
  return { kind: "sudoku", size: nearestSize(length, text) };
}

function isFull(cells: Cells, size: number, symbols?: string): boolean {
  const text = textOf(cells);
  if (symbols) return !(symbols.includes("0") ? /\./ : /[.0_*-]/).test(text);
  if (size <= 9) return text.length === cells.length && !/[.0_*xX?·-]/.test(text);
  return !/[._*?·-]/.test(text) && Array.from(cells).filter((cell) => cell === "0").length <= size;
}

/** @throws PuzzleError unless all that is drawn inside the boxes is alike. */
function checkFrame({ rules }: Sudoku, above: string[], bars: (readonly string[])[]): void {
  const size = above.length;
  if (!rules.box || size !== rules.size) return;
  if (above.every((lines, row) => lines === "" && bars[row].length === 0)) return;
  // Markdown has a rule under its first row.
  if (above.join("") === above[1]) above[1] = "";
  const areAlike = (lists: (readonly string[])[], step: number): boolean =>
    new Set(lists.flatMap((marks) => marks.filter((_, i) => i % step !== 0))).size < 2;
  const shows = (height: number): boolean =>
    areAlike(bars, size / height) && areAlike([above], height);
  const { rows: usual, columns } = rules.box;
  if (shows(usual)) return;
  const cause = `the frame does not show ${usual}x${columns} boxes`;
  const height = range(size).find((count) => count > 1 && size % count === 0 && shows(count));
  if (!height) throw new PuzzleError(`${cause}; give other regions as JSON, in "regions"`);
  const value = `${height}x${size / height}`;
  throw new PuzzleError(cause, { option: "box", value, effect: "gives those that it shows" });
}

export const read: FamilyReader<Sudoku> = {
  grid: {
    maxSize: MAX_SIZE,
    lengths: [PENCIL_MARKS],
    letters: (size) => (size > 9 ? "a-y" : ""),
    likelyShape,
    isFull,
    read(cells, label, shape, options, otherKind) {
      const record = withWarning(
        readSudoku(cells, label, shape, options, otherKind),
        labelWarning(label),
      );
      if (!isRounded(cells)) return record;
      // A grid that is filled from its first cell on is a draft.
      if (!/0[1-9]/.test(cells as string)) return withWarning(record, ROUNDED);
      return withDoubt(record, { cause: ROUNDED });
    },
    readLabel: (cells, { rules }) => readSudokuLabel(cells, rules),
    checkFrame,
  },
};
