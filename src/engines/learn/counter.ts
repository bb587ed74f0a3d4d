// A multiplicity as clauses. A tree of unary counters adds up an item's options (a totalizer).
import { range } from "../../core/range.js";
import { type Formula, type Literal, not } from "./solver.js";

/** How high a counter must count to hold `size` options to these bounds. 0 if none is needed. */
export function counterHeight(size: number, least: number, most: number): number {
  if (least > size) return 0;
  return Math.max(least > 1 ? least : 0, most > 1 && most < size ? most + 1 : 0);
}

/** The literal at `i` is true exactly if more than `i` of these are. */
function counter(
  formula: Formula,
  literals: readonly Literal[],
  height: number,
): readonly Literal[] {
  if (literals.length === 1) return literals;
  const half = literals.length >> 1;
  const left = counter(formula, literals.slice(0, half), height);
  const right = counter(formula, literals.slice(half), height);
  const sum = range(Math.min(literals.length, height)).map(() => formula.newVariable());
  const atLeast = (digits: readonly Literal[], count: number): Literal[] =>
    count > 0 ? [not(digits[count - 1])] : [];
  for (let i = 0; i <= left.length; i++) {
    for (let j = 0; j <= right.length && i + j <= sum.length; j++) {
      if (i + j > 0)
        formula.atLeastOne([sum[i + j - 1], ...atLeast(left, i), ...atLeast(right, j)]);
      if (i + j < sum.length)
        formula.atLeastOne([not(sum[i + j]), ...left.slice(i, i + 1), ...right.slice(j, j + 1)]);
    }
  }
  return sum;
}

/** From `least` to `most` of the literals are true. None may be negated. */
export function addBounds(
  formula: Formula,
  literals: readonly Literal[],
  least: number,
  most: number,
): void {
  if (least > 0) formula.atLeastOne(least > literals.length ? [] : literals);
  if (most === 1) formula.atMostOne(literals);
  const height = counterHeight(literals.length, least, most);
  if (height === 0) return;
  const digits = counter(formula, literals, height);
  if (least > 1) formula.atLeastOne([digits[least - 1]]);
  if (most < height) formula.atLeastOne([not(digits[most])]);
}
