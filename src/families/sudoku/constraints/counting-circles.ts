import { automaton, type Condition, FEW_CHOICES } from "../conditions.js";
import { countDigitSets, digitSets, digitsUpTo } from "../digit-sets.js";
import { type Clue, type ConstraintType, total } from "./constraint.js";
import { type Groups, groupsOf } from "./groups.js";

/** The digit comes as often as its value, or if it is `spare` not at all. */
function counting(clue: Clue, groups: Groups, counted: number, isSpare: boolean): Condition {
  const endsGroup = groups.flatMap((group) => group.map((_, i) => i === group.length - 1));
  // The state is twice the count so far, and 1 more if the group in hand has the digit.
  return automaton<number>(
    { ...clue, cells: groups.flat() },
    {
      start: 0,
      next(state, digit, index) {
        if (digit === counted && (state & 1 || state === 2 * counted)) return undefined;
        const next = digit === counted ? state + 3 : state;
        return endsGroup[index] ? next & ~1 : next;
      },
      accepts: (state) => state === 2 * counted || (state === 0 && isSpare),
    },
  );
}

export const countingCircles: ConstraintType = {
  title: "Counting circles",
  plural: "counting circles",
  meaning: "A digit that is in any of the cells is in as many of them as its value.",
  leastCells: 1,
  holds: (digits) => digits.every((digit) => digits.filter((d) => d === digit).length === digit),
  conditions(clue) {
    const { cells, size } = clue;
    const groups = groupsOf(clue);
    // The different digits add up to the number of cells, and none comes more often than there are groups.
    const digits = digitsUpTo(Math.min(size, groups.length));
    const top = digits.length;
    const isFew = total(digits.map((n) => countDigitSets(n, cells.length, top))) <= FEW_CHOICES;
    const sets = isFew ? digits.flatMap((n) => digitSets(n, cells.length, top)) : [(1 << top) - 1];
    const counts = digits.flatMap((digit) => {
      const having = sets.filter((set) => set & (1 << (digit - 1))).length;
      return having === 0 ? [] : [counting(clue, groups, digit, !isFew || having < sets.length)];
    });
    // Only a filling that breaks the counts can fit two of these cases.
    return [{ form: "cases", cells, cases: sets.map((set) => cells.map(() => set)) }, ...counts];
  },
  marks: ({ cells }) => [{ shape: "rings", cells, color: "#d98e2b" }],
};
