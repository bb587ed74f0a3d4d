// Long sums that are each easy to meet may be hard to meet together, as when several diagonals all
// want the high digits of the same boxes. Adding them up shows it.
import type { Group } from "../grid.js";
import type { Sum } from "./conditions.js";
import { sumRange } from "./digit-sets.js";
import { familiesOf } from "./implied-sums.js";
import type { Rules } from "./rules.js";

/** The search for the best combination takes the square of this. */
const MAX_SUMS = 48;

/** The groups' digits add up to `sum`. Each group lies in one house, and a cell may be in several. */
export interface CombinedSum {
  readonly groups: readonly (readonly number[])[];
  readonly sum: number;
  /** How far that is from the most, or the least, that the groups can hold. */
  readonly slack: number;
}

/** `houseOf` gives each cell its house in one family. */
function combine(
  sums: readonly Sum[],
  houseOf: ReadonlyMap<number, Group>,
  size: number,
  end: 0 | 1,
): CombinedSum {
  const groupsIn = new Map<Group | number, number[][]>();
  for (const cell of sums.flatMap(({ added }) => added)) {
    const house = houseOf.get(cell) ?? cell;
    const groups = groupsIn.get(house) ?? groupsIn.set(house, []).get(house)!;
    const group = groups.find((cells) => !cells.includes(cell));
    if (group) group.push(cell);
    else groups.push([cell]);
  }
  const groups = [...groupsIn.values()].flat();
  const sum = sums.reduce((all, each) => all + each.sum, 0);
  const bound = groups.reduce((all, { length }) => all + sumRange(length, size)[end], 0);
  return { groups, sum, slack: end ? bound - sum : sum - bound };
}

/** Takes in one sum after another, always the one that leaves the least slack. */
function* greedyCombinations(
  sums: readonly Sum[],
  combined: (sums: Sum[]) => CombinedSum,
): Generator<CombinedSum> {
  const [taken, left]: Sum[][] = [[], [...sums]];
  while (left.length > 0) {
    const tries = left.map((sum) => combined([...taken, sum]));
    const best = tries.indexOf(tightest(tries));
    if (taken.push(...left.splice(best, 1)) > 1) yield tries[best];
  }
}

function tightest(sums: readonly CombinedSum[]): CombinedSum {
  return sums.reduce((a, b) => (b.slack < a.slack ? b : a));
}

/** The combinations that come nearest to the least and to the most that their cells can hold, if they are near. */
export function combinedSums({ size, houses }: Rules, longSums: readonly Sum[]): CombinedSum[] {
  const sums = longSums.filter(({ subtracted }) => subtracted.length === 0).slice(0, MAX_SUMS);
  if (sums.length < 2) return [];
  const families = familiesOf(houses)
    .map(
      (family) =>
        new Map(family.flatMap((house) => house.cells.map((cell) => [cell, house] as const))),
    )
    .filter((houseOf) => sums.some(({ added }) => houseOf.has(added[0])));
  return ([0, 1] as const)
    .map((end) =>
      tightest(
        families.flatMap((houseOf) => [
          ...greedyCombinations(sums, (some) => combine(some, houseOf, size, end)),
        ]),
      ),
    )
    .filter(({ slack }) => slack <= size);
}
