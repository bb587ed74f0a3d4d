// What a spreadsheet does to a puzzle with 0 for blanks, when it takes that for a number.
import type { Cells } from "./cells.js";

const CURE = 'import the column as text, or use "." for blanks';
const KEPT_DIGITS = 15;

/** Such as `4.09E+77`. No puzzle has an exponent under 10. */
export const SCIENTIFIC = /(?<![\w.])[1-9](?:[.,]\d{1,20})?E\+?[1-9]\d\d?(?![\w.])/i;
export const TURNED_INTO_NUMBER = `a spreadsheet turned the puzzle into a number; ${CURE}`;

export function labelWarning(label: Cells | undefined): string | undefined {
  const isNumber = typeof label === "string" && label.length < 32 && /\dE\+?\d\d$/i.test(label);
  return isNumber
    ? "a spreadsheet turned the solution into a number; import it as text"
    : undefined;
}

export function droppedZerosHint(cells: Cells, wanted: number): string | undefined {
  if (cells.length >= wanted || typeof cells !== "string") return undefined;
  if (!/^[1-9]\d*$/.test(cells) || !cells.includes("0")) return undefined;
  return `a spreadsheet may have dropped leading zeros, so ${CURE}`;
}

/** Such a puzzle still parses, but has lost most of its givens. */
export function roundingWarning(cells: Cells): string | undefined {
  if (typeof cells !== "string" || !cells.endsWith("0000") || !/^\d+$/.test(cells))
    return undefined;
  const first = cells.search(/[1-9]/);
  const tail = cells.slice(first + KEPT_DIGITS);
  if (first < 0 || tail.length < cells.length / 2 || /[1-9]/.test(tail)) return undefined;
  return `only zeros follow the first ${KEPT_DIGITS} digits, as when a spreadsheet rounds; ${CURE}`;
}
