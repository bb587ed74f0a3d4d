// The rule of 45. Houses that do not overlap have a known total. Take away the sums that lie mostly
// inside them, and what is left is a sum of a few cells inside, less a few outside.
import { firstFit, groupBy, leastBy, remembered } from "../../core/collections.js";
import type { Group } from "../grid.js";
import type { Sum } from "./conditions.js";
import { sumRange } from "./digit-sets.js";
import type { Rules } from "./rules.js";

/** Every set of this many boxes or regions is tried. Of more, and of lines, only each run is. */
const FEW_HOUSES = 9;

/** Splits the houses wherever one overlaps those before it: into rows, columns, boxes and so on. */
function familiesOf(houses: readonly Group[]): Group[][] {
  const families: Group[][] = [[]];
  const covered = new Set<number>();
  for (const house of houses) {
    if (house.cells.some((cell) => covered.has(cell))) {
      families.push([]);
      covered.clear();
    }
    families.at(-1)!.push(house);
    for (const cell of house.cells) covered.add(cell);
  }
  return families;
}

/** The sets of a family's houses that are worth adding up. */
function* areasIn(family: readonly Group[]): Generator<Group[]> {
  if (family.length <= FEW_HOUSES && !/^(row|column)/.test(family[0].name)) {
    for (let set = 1; set < 1 << family.length; set++)
      yield family.filter((_, i) => set & (1 << i));
    return;
  }
  for (let first = 0; first < family.length; first++) {
    for (let last = first; last < family.length; last++) yield family.slice(first, last + 1);
  }
}

/** The same, of every family. */
export function areasOf(houses: readonly Group[]): Group[][] {
  return familiesOf(houses).flatMap((family) => [...areasIn(family)]);
}

/** `weights` is only room to work in. Undefined unless under a house's worth of cells is left. */
function leftover(
  size: number,
  cages: readonly Sum[],
  area: readonly Group[],
  weights: Int32Array,
): Sum | undefined {
  let sum = (area.length * size * (size + 1)) / 2;
  let left = area.length * size;
  weights.fill(0);
  for (let h = 0; h < area.length; h++) {
    const { cells } = area[h];
    for (let i = 0; i < size; i++) weights[cells[i]] = 1;
  }
  for (let c = 0; c < cages.length; c++) {
    const cells = cages[c].added;
    let inside = 0;
    for (let i = 0; i < cells.length; i++) if (weights[cells[i]] === 1) inside++;
    if (2 * inside <= cells.length) continue;
    sum -= cages[c].sum;
    left += cells.length - 2 * inside;
    for (let i = 0; i < cells.length; i++) weights[cells[i]]--;
  }
  if (left >= size) return undefined;
  const added: number[] = [];
  const subtracted: number[] = [];
  for (let cell = 0; cell < weights.length; cell++) {
    // Cages that overlap can take a cell away twice.
    if (weights[cell] < -1) return undefined;
    if (weights[cell] !== 0) (weights[cell] > 0 ? added : subtracted).push(cell);
  }
  // The other houses of the family may give the same sum with the opposite sign.
  const isReversed = subtracted[0] < (added[0] ?? Infinity);
  return isReversed
    ? { added: subtracted, subtracted: added, sum: -sum }
    : { added, subtracted, sum };
}

const knownAreas = new WeakMap<Rules["houses"], Group[][]>();

/** Sums that every solution obeys, each once. A sum of no cells that is not 0 leaves no solution. */
export function impliedSums(rules: Rules): Sum[] {
  const cages = rules.conditions.flatMap(({ sum }) => (sum?.subtracted.length === 0 ? [sum] : []));
  if (cages.length === 0) return [];
  const weights = new Int32Array(rules.board.cellCount);
  const sums = new Map<string, Sum>();
  for (const area of remembered(knownAreas, rules.houses, areasOf)) {
    const implied = leftover(rules.size, cages, area, weights);
    if (implied) sums.set([implied.added, implied.subtracted, implied.sum].join("|"), implied);
  }
  return [...sums.values()];
}

// Long sums that are each easy to meet may be hard to meet together, as when several diagonals all
// want the high digits of the same boxes. Adding them up shows it.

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
  const cells = sums.flatMap(({ added }) => added);
  const byHouse = groupBy(cells, (cell) => houseOf.get(cell) ?? cell);
  const groups = [...byHouse.values()].flatMap((own) =>
    firstFit(own, (cell, group) => !group.includes(cell)),
  );
  const sum = sums.reduce((all, each) => all + each.sum, 0);
  const bound = groups.reduce((all, { length }) => all + sumRange(length, size)[end], 0);
  return { groups, sum, slack: end ? bound - sum : sum - bound };
}

const slackOf = ({ slack }: CombinedSum): number => slack;

/** Takes in one sum after another, always the one that leaves the least slack. */
function* greedyCombinations(
  sums: readonly Sum[],
  combined: (sums: Sum[]) => CombinedSum,
): Generator<CombinedSum> {
  const [taken, left]: Sum[][] = [[], [...sums]];
  while (left.length > 0) {
    const tries = left.map((sum) => combined([...taken, sum]));
    const best = tries.indexOf(leastBy(tries, slackOf));
    if (taken.push(...left.splice(best, 1)) > 1) yield tries[best];
  }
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
      leastBy(
        families.flatMap((houseOf) => [
          ...greedyCombinations(sums, (some) => combine(some, houseOf, size, end)),
        ]),
        slackOf,
      ),
    )
    .filter(({ slack }) => slack <= size);
}
