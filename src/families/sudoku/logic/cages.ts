// The techniques that follow from the sums of cages.
import { remembered } from "../../../core/collections.js";
import type { Candidate, Grid } from "../../../logic/grid.js";
import { causeOf, narrow } from "../../../logic/narrow.js";
import type { Inference } from "../../../logic/rule.js";
import { bitsOf, firstDigits } from "../../../logic/sets.js";
import {
  clausesOf,
  MOST_SETS_TOLD,
  sentence,
  type Telling,
  type Words,
} from "../../../logic/words.js";
import type { Group } from "../../grid.js";
import { areasOf } from "../implied-sums.js";
import type { Cage, Rules } from "../rules.js";
import type { SudokuGrid } from "./grid.js";

const MOST_SETS_NAMED = 8;

function tellCage(grid: SudokuGrid, cage: Cage, words: Words): Telling {
  const dropped = words.part.droppedSets?.map(({ digits }) => digits) ?? [];
  const passes = (set: number): boolean => !(set & words.lost) && !dropped.includes(set);
  const all = grid.sets.get(cage)!.map(({ digits }) => digits);
  const narrowing = narrow(words, cage.cells, all, passes);
  const { sets, reads } = narrowing;
  const leaves = sets.reduce((union, set) => union | set, 0) & ~grid.placedIn(cage.cells);
  const name = words.group(cage);
  const cause = causeOf(narrowing, name);
  if (sets.length === 0 || sets.length > MOST_SETS_TOLD) {
    const size = `${name} has ${words.cellCount(cage.cells)}`;
    return { ...words.limit(cause ?? size, leaves), reads };
  }
  const ways = words.sets(sets.map((digits) => ({ digits })));
  return {
    text: sentence(
      cause
        ? `${cause}, so ${narrowing.limits.length > 0 ? "the cage" : "it"} is ${ways}`
        : `${name} is ${ways}`,
    ),
    leaves,
    reads,
  };
}

/** A cage keeps the sets of digits that its cells can meet, and its cells the digits of those. */
export function* cageSums(grid: SudokuGrid): Generator<Inference> {
  for (const cage of grid.layout.rules.cages) {
    const { name, cells, sum } = cage;
    const allowed = grid.allowedIn(cells);
    const fits = ({ digits }: { digits: number }): boolean =>
      (digits & ~allowed) === 0 && cells.every((cell) => grid.allowed(cell) & digits);
    const sets = grid.sets.get(cage)!;
    const kept = sets.filter(fits);
    const eliminations = grid.candidates(cells, ~kept.reduce((all, set) => all | set.digits, 0));
    if (eliminations.length === 0 && kept.length === sets.length) continue;
    const ways =
      kept.length === 0 || kept.length > MOST_SETS_NAMED
        ? `in ${kept.length} ways`
        : `as ${kept.map((set) => grid.nameDigits(set.digits, "+")).join(" or ")}`;
    const why = `${name} can make ${sum} ${ways}`;
    const droppedSets = sets.filter((set) => !fits(set));
    yield {
      cells,
      why,
      eliminations,
      droppedSets,
      scope: cells,
      tell: (words) => tellCage(grid, cage, words),
    };
  }
}

/** A player does not weigh up the ways to fill more cells than this. */
const MOST_CELLS = 4;

interface Area {
  readonly houses: readonly Group[];
  readonly cells: ReadonlySet<number>;
  readonly total: number;
  /** Cages that reach into it, of which no two overlap. */
  readonly cages: readonly Cage[];
}

/** Empty cells and their sum. */
interface Rest {
  readonly cells: readonly number[];
  readonly sum: number;
}

/** What is left of an area's total when some cages are set against it. */
interface Leftover extends Rest {
  readonly cages: readonly Cage[];
  readonly areOuties: boolean;
}

const areaLists = new WeakMap<Rules, Area[]>();

/** The smallest first. */
function listAreas({ houses: all, cages: every, size }: Rules): Area[] {
  const apart: Cage[] = [];
  for (const cage of every) {
    const overlaps = (other: Cage): boolean =>
      other.cells.some((cell) => cage.cells.includes(cell));
    if (!apart.some(overlaps)) apart.push(cage);
  }
  return areasOf(all)
    .map((houses) => {
      const cells = new Set(houses.flatMap((house) => house.cells));
      const cages = apart.filter((cage) => cage.cells.some((cell) => cells.has(cell)));
      return { houses, cells, cages, total: (houses.length * size * (size + 1)) / 2 };
    })
    .filter(({ cages }) => cages.length > 0)
    .sort((a, b) => a.houses.length - b.houses.length);
}

function restOf({ digits }: Grid, cells: Iterable<number>, sum: number): Rest {
  const empty: number[] = [];
  for (const cell of cells) {
    sum -= digits[cell];
    if (digits[cell] === 0) empty.push(cell);
  }
  return { cells: empty, sum };
}

/** The candidates that are in no way of making the sum. */
function unusable(grid: Grid, { cells, sum }: Rest): Candidate[] {
  if (cells.length === 0 || cells.length > MOST_CELLS) return [];
  const usable = cells.map(() => 0);
  const fill = (digits: readonly number[], left: number): void => {
    const cell = cells[digits.length];
    if (cell === undefined) {
      if (left === 0) digits.forEach((digit, i) => (usable[i] |= 1 << digit));
      return;
    }
    const isLast = digits.length === cells.length - 1;
    const repeats = (digit: number): boolean =>
      digits.some((other, i) => other === digit && grid.layout.peers[cell].includes(cells[i]));
    for (const digit of bitsOf(grid.marks[cell])) {
      if ((isLast ? digit === left : digit < left) && !repeats(digit))
        fill([...digits, digit], left - digit);
    }
  };
  fill([], sum);
  return cells.flatMap((cell, i) => grid.candidates([cell], ~usable[i]));
}

/** The cages that were added up. They are named if a player would take others for them. */
function tellCages(words: Words, area: Area, { cages, areOuties }: Leftover): string {
  const { digits, layout } = words.grid as SudokuGrid;
  const isInside = (cell: number): boolean => area.cells.has(cell);
  const taken = layout.rules.cages.filter(
    ({ cells }) =>
      cells.some((cell) => digits[cell] === 0) &&
      (areOuties ? cells.some(isInside) : cells.every(isInside)),
  );
  if (taken.length !== cages.length || taken.some((cage) => !cages.includes(cage)))
    return words.groups(cages);
  return `the cages ${areOuties ? "that reach into" : "inside"} ${area.houses.length > 1 ? "them" : "it"}`;
}

function tellRest(words: Words, area: Area, leftover: Leftover): Telling {
  const { cells, sum, cages, areOuties } = leftover;
  const { digits, marks, layout } = words.grid;
  const [its, adds] = area.houses.length > 1 ? ["their", "add"] : ["its", "adds"];
  const hasDigits = (some: Iterable<number>): boolean =>
    [...some].some((cell) => digits[cell] !== 0);
  const part = cages.some((cage) => hasDigits(cage.cells)) ? "the empty cells of " : "";
  const known = [
    hasDigits(area.cells) && `${its} digits`,
    cages.length > 0 && part + tellCages(words, area, leftover),
  ].filter(Boolean);
  const made = area.total + (areOuties ? sum : -sum);
  // Within a trial, one cell's sum may be no digit.
  const isDigit = cells.length === 1 && sum >= 1 && sum <= layout.size;
  const rest = isDigit
    ? words.are(cells, 1 << sum)
    : `${words.cells(cells)} must ${cells.length > 1 ? "add up to" : "be"} ${sum}`;
  const others = known.length > 0 ? `, and ${known.join(" and ")} to ${made}` : "";
  const clause = `by the rule of 45, ${words.groups(area.houses)} ${adds} up to ${area.total}${others}, so ${rest}`;
  const added = { cells: [...area.cells, ...cages.flatMap((cage) => cage.cells)], digits: 0 };
  if (isDigit) return { text: sentence(clause), leaves: 1 << sum, reads: [added] };
  const limits = cells
    .filter((cell) => marks[cell] !== firstDigits(layout.size))
    .map((cell) => words.are([cell], marks[cell]));
  const cause = limits.length > 0 ? `As ${clausesOf(limits)},` : "That means that";
  return {
    text: `${sentence(clause)} ${cause} ${words.outcome}.`,
    reads: [added, { cells, digits: ~0 }],
  };
}

function* inferencesIn(grid: Grid, area: Area): Generator<Inference> {
  const whole = restOf(grid, area.cells, area.total);
  const isInside = (cell: number): boolean => area.cells.has(cell);
  const touching = area.cages
    .map((cage) => ({ ...restOf(grid, cage.cells, cage.sum), cage }))
    .filter(({ cells }) => cells.some(isInside));
  const inside = touching.filter(({ cells }) => cells.every(isInside));
  const [within, covered] = [inside, touching].map((rests) => ({
    cells: new Set(rests.flatMap(({ cells }) => cells)),
    sum: rests.reduce((total, { sum }) => total + sum, 0),
    cages: rests.map(({ cage }) => cage),
  }));
  const innies = {
    cells: whole.cells.filter((cell) => !within.cells.has(cell)),
    sum: whole.sum - within.sum,
    cages: within.cages,
    areOuties: false,
  };
  const outies = {
    cells: [...covered.cells].filter((cell) => !isInside(cell)),
    sum: covered.sum - whole.sum,
    cages: covered.cages,
    areOuties: true,
  };
  const isCovered = whole.cells.every((cell) => covered.cells.has(cell));
  for (const rest of isCovered ? [innies, outies] : [innies]) {
    const eliminations = unusable(grid, rest);
    if (eliminations.length === 0) continue;
    const houses = area.houses.map(({ name }) => name).join(", ");
    const why = `the total of ${houses} leaves ${rest.sum} for ${grid.nameCells(rest.cells)}`;
    yield {
      cells: rest.cells,
      why,
      eliminations,
      tell: (words) => tellRest(words, area, rest),
      findAgain: (other) => inferencesIn(other, area),
    };
  }
}

/**
 * Houses that do not overlap have a known total: 45 each, in a 9×9 grid. Set it against the cages,
 * and a few cells are left whose sum is known: *innies* within the houses, or *outies* beyond them.
 */
export function* ruleOf45(grid: SudokuGrid): Generator<Inference> {
  const { rules } = grid.layout;
  if (rules.cages.length === 0) return;
  for (const area of remembered(areaLists, rules, listAreas)) yield* inferencesIn(grid, area);
}
