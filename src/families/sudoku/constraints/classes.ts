// Lines on which the digits fall into classes, and a class comes again only after all the others.
import { permutations } from "../../../core/collections.js";
import { range } from "../../../core/range.js";
import { type Condition, pair } from "../conditions.js";
import { setOf } from "../digit-sets.js";
import type { Clue } from "./constraint.js";
import { isClosed, onceRound } from "./loops.js";

/** More classes than these have too many orders to list. */
const FEW_CLASSES = 5;

/** For `holds`: each `length` digits in a row, round the end of a loop too. A shorter line is one window. */
export function windows(digits: readonly number[], clue: Clue, length: number): number[][] {
  const line = onceRound(clue, digits);
  if (line.length <= length) return [[...line]];
  const starts = range(isClosed(clue.cells) ? line.length : line.length - length + 1);
  return starts.map((start) => range(length).map((i) => line[(start + i) % line.length]));
}

/** The classes are sets of digits. The first cells put them in some order, which the rest repeat. */
export function takingTurns(clue: Clue, classes: readonly number[]): Condition[] {
  const [cells, period] = [onceRound(clue), classes.length];
  if (isClosed(clue.cells) && cells.length > period && cells.length % period !== 0)
    return [{ form: "cases", cells, cases: [] }];
  if (period <= FEW_CLASSES) {
    const orders = [...permutations(classes, Math.min(period, cells.length))];
    const cases = orders.map((order) => cells.map((_, i) => order[i % period]));
    return [{ form: "cases", cells, cases }];
  }
  const areAlike = (x: number, y: number): boolean =>
    classes.some((set) => (setOf([x, y]) & ~set) === 0);
  return cells.flatMap((cell, i) =>
    i < period
      ? cells.slice(0, i).map((other) => pair(clue, [other, cell], (x, y) => !areAlike(x, y)))
      : [pair(clue, [cells[i - period], cell], areAlike)],
  );
}
