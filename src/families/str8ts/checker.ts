// The rules, stated plainly. No encoder or engine is involved.
import { findRepeat, findWrongCell, placeName } from "../grid.js";
import { compartmentsOf, linesOf, type Str8tsModel } from "./model.js";

export function str8tsClash(str8ts: Str8tsModel, digits: ArrayLike<number>): string | undefined {
  const both = (first: number, second: number): string =>
    `${placeName(first, str8ts.size)} and ${placeName(second, str8ts.size)}`;
  const repeat = findRepeat(linesOf(str8ts.size), digits);
  if (repeat) {
    const { group, first, second } = repeat;
    return `${both(first, second)} both hold ${digits[first]} in ${group.name}`;
  }
  for (const { cells } of compartmentsOf(str8ts)) {
    const filled = cells.filter((cell) => digits[cell] !== 0);
    filled.sort((a, b) => digits[a] - digits[b]);
    const [low, high] = [filled[0], filled[filled.length - 1]];
    if (filled.length > 1 && digits[high] - digits[low] >= cells.length) {
      return `${both(low, high)} hold ${digits[low]} and ${digits[high]}, too far apart for a compartment of ${cells.length}`;
    }
  }
  return undefined;
}

/** Says where a grid that does not solve the puzzle goes wrong. */
export function str8tsFault(str8ts: Str8tsModel, digits: ArrayLike<number>): string | undefined {
  const { size, givens, black } = str8ts;
  const isDigit = (cell: number): boolean =>
    black[cell] ? digits[cell] === givens[cell] : digits[cell] >= 1 && digits[cell] <= size;
  const nameOf = (cell: number): string => placeName(cell, size);
  return (
    findWrongCell(linesOf(size), givens, digits, isDigit, nameOf) ?? str8tsClash(str8ts, digits)
  );
}

export function solvesStr8ts(str8ts: Str8tsModel, digits: ArrayLike<number>): boolean {
  const { size, givens, black } = str8ts;
  const fits = (given: number, cell: number): boolean =>
    given !== 0 || black[cell]
      ? digits[cell] === given
      : Number.isInteger(digits[cell]) && digits[cell] >= 1 && digits[cell] <= size;
  return digits.length === givens.length && givens.every(fits) && !str8tsClash(str8ts, digits);
}
