// Where the rules treat digits alike, those that are given nowhere can trade places in any solution. So a
// count walks only the solutions that have them in rising order along one house, and multiplies.
import { type Branch, choiceOf, TAKEN } from "../../core/branch.js";
import { leastBy } from "../../core/collections.js";
import { binomial } from "../../core/range.js";
import type { Shortcut } from "../puzzle.js";
import { digitsUpTo } from "./digit-sets.js";
import type { Rules } from "./rules.js";

/** Any of those digits can trade places among themselves, so some are left out to keep within these. */
const MOST_BRANCHES = 4096;
const MOST_DIGITS = 18;

/** Each way to put the digits in the cells, in their order. */
function placings(cells: readonly number[], digits: readonly number[], size: number): Branch[] {
  if (digits.length === 0) return [[]];
  return cells.slice(0, cells.length - digits.length + 1).flatMap((cell, i) => {
    const choice = choiceOf(cell * size + digits[0] - 1, TAKEN);
    return placings(cells.slice(i + 1), digits.slice(1), size).map((rest) => [choice, ...rest]);
  });
}

/** Nothing, unless two or more can trade places. */
export function oneOrder(rules: Rules, givens: Uint8Array): Shortcut | undefined {
  const { size } = rules;
  const digits = digitsUpTo(size)
    .filter((digit) => !givens.includes(digit))
    .slice(0, MOST_DIGITS);
  if (digits.length < 2) return undefined;
  const blanks = rules.houses.map((house) => house.cells.filter((cell) => givens[cell] === 0));
  const cells = leastBy(blanks, ({ length }) => length);
  // Givens that clash may leave a house no room.
  if (cells.length < digits.length) return undefined;
  while (binomial(cells.length, digits.length) > MOST_BRANCHES) digits.pop();
  const times = digits.reduce((product, _, i) => product * (i + 1), 1);
  return { open: placings(cells, digits, size), times };
}
