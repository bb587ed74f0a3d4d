// W. A removal can take away a candidate that a later whip needed as a link, so the order of
// removals matters a little. B does not depend on it, and is the least that W can be.
import type { Budget } from "../core/budget.js";
import { optionCount } from "../core/problem.js";
import { Random } from "../core/random.js";
import { range } from "../core/range.js";
import { findRefutation, type Position, solvingLevel } from "../engine/chains.js";

const FURTHER_ORDERS = 6;

/** Whether whips up to a length solve the position, shortest first, with ties in this order. */
function solvesInOrder(start: Position, most: number, order: number[], budget: Budget): boolean {
  const refused = [...start.refused];
  const position = { ...start, refused };
  for (let length = 1; length <= most; length++) {
    const whip = findRefutation(position, "whip", length, order, budget);
    if (whip === undefined) continue;
    refused.push(whip.target);
    length = 0;
  }
  return solvingLevel(position, "whip", budget, 0) === 0;
}

/** For a position that braids solve. Undefined if whips do not. */
export function whipLength(position: Position, budget: Budget): number | undefined {
  let length = solvingLevel(position, "whip", budget);
  if (length === undefined) return undefined;
  const options = range(optionCount(position.problem));
  const solvesInSomeOrder = (most: number): boolean =>
    solvingLevel(position, "braid", budget, most) !== undefined &&
    range(FURTHER_ORDERS).some((seed) =>
      solvesInOrder(position, most, new Random(seed).shuffled(options), budget),
    );
  while (length > 1 && solvesInSomeOrder(length - 1)) length--;
  return length;
}
