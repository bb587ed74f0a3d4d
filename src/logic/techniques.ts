// The techniques that hold in any grid.
import type { Budget } from "../core/budget.js";
import type { Group } from "../families/grid.js";
import type { Candidate, Grid } from "./grid.js";
import { type Finder, type Inference, settle, stepOf, type StepRule } from "./rule.js";
import { bitCount, bitsOf, isSingle, lowestBit, pick, without } from "./sets.js";
import type { Telling, Words } from "./words.js";

/** A given, white or black, leaves its row and column. */
export function* lineChecks(grid: Grid): Generator<Inference> {
  const { peers, cellNames } = grid.layout;
  for (let cell = 0; cell < peers.length; cell++) {
    const digit = grid.digits[cell];
    const eliminations = digit === 0 ? [] : grid.candidates(peers[cell], 1 << digit);
    if (eliminations.length === 0) continue;
    yield { cells: [cell], why: `${cellNames[cell]} holds ${grid.symbol(digit)}`, eliminations };
  }
}

export function* nakedSingles(grid: Grid): Generator<Inference> {
  for (let cell = 0; cell < grid.marks.length; cell++) {
    if (!isSingle(grid.marks[cell])) continue;
    yield {
      cells: [cell],
      scope: [cell],
      why: `${grid.layout.cellNames[cell]} has one digit left`,
      placement: { cell, digit: lowestBit(grid.marks[cell]) },
    };
  }
}

export function* hiddenSingles(grid: Grid): Generator<Inference> {
  for (const group of grid.layout.groups) {
    let once = 0;
    let twice = 0;
    for (const cell of group.cells) {
      twice |= once & grid.marks[cell];
      once |= grid.marks[cell];
    }
    if (once === twice) continue;
    for (const digit of bitsOf(once & ~twice & grid.wantedIn(group))) {
      const [placement] = grid.candidates(group.cells, 1 << digit);
      // In a grid with no solution, the digit before may have taken this one's only place.
      if (placement === undefined) continue;
      const why = `${group.name} has one place for ${grid.symbol(digit)}`;
      yield { cells: [placement.cell], why, placement, group, scope: group.cells };
    }
  }
}

function locked(
  grid: Grid,
  digit: number,
  source: Group,
  other: Group,
  cells: readonly number[],
): Inference {
  const eliminations = grid.candidates(without(other.cells, cells), 1 << digit);
  const why = `${source.name} must have its ${grid.symbol(digit)} in ${other.name}`;
  const tell = (words: Words): Telling =>
    words.withSure(
      [source],
      1 << digit,
      `${words.group(source)} has its ${grid.symbol(digit)} in ${words.cells(cells, "or")}, within ${words.group(other)}, so ${words.outcome}`,
    );
  return { cells, why, eliminations, tell, scope: source.cells };
}

function holdsAll({ cells: own }: Group, cells: readonly number[]): boolean {
  for (const cell of cells) if (!own.includes(cell)) return false;
  return true;
}

/** A digit that one group must put where it overlaps another leaves the rest of that other group. */
function* lockedCandidates(grid: Grid, sources: readonly Group[]): Generator<Inference> {
  const { groups, groupsAt } = grid.layout;
  for (const source of sources) {
    for (const digit of bitsOf(grid.wantedIn(source))) {
      const cells = pick(source.cells, grid.placesOf(digit, source.cells));
      if (cells.length < 2) continue;
      for (const index of groupsAt[cells[0]]) {
        const other = groups[index];
        if (other === source || !holdsAll(other, cells)) continue;
        if (bitCount(grid.placesOf(digit, other.cells)) > cells.length)
          yield locked(grid, digit, source, other, cells);
      }
    }
  }
}

/** From a box, or any other group that is not a line. */
export function pointing(grid: Grid): Generator<Inference> {
  const lines = grid.layout.lattices.flat(2);
  return lockedCandidates(grid, without(grid.layout.groups, lines));
}

/** From a row or column. */
export function claiming(grid: Grid): Generator<Inference> {
  return lockedCandidates(grid, grid.layout.lattices.flat(2));
}

/** Some of a list's sets, by index, that together have only as many members as there are sets. */
interface LockedSet {
  readonly chosen: number;
  readonly union: number;
}

/** The pattern behind naked sets, hidden sets and fish. Empty sets are passed over. */
function lockedSets(sets: readonly number[], size: number): LockedSet[] {
  const found: LockedSet[] = [];
  const grow = (first: number, missing: number, chosen: number, union: number): void => {
    for (let index = first; index <= sets.length - missing; index++) {
      const wider = union | sets[index];
      if (sets[index] === 0 || bitCount(wider) > size) continue;
      if (missing > 1) grow(index + 1, missing - 1, chosen | (1 << index), wider);
      else if (bitCount(wider) === size)
        found.push({ chosen: chosen | (1 << index), union: wider });
    }
  };
  grow(0, size, 0, 0);
  return found;
}

/** Cells of a group with as many digits as cells keep those digits from the rest of it. */
export function nakedSets(size: number): Finder {
  return function* (grid) {
    for (const group of grid.layout.groups) {
      const open = group.cells.filter((cell) => grid.marks[cell] !== 0);
      if (open.length <= size) continue;
      const marks = open.map((cell) => grid.marks[cell]);
      for (const { chosen, union } of lockedSets(marks, size)) {
        const cells = pick(open, chosen);
        const eliminations = grid.candidates(without(open, cells), union);
        if (eliminations.length === 0) continue;
        const why = `in ${group.name}, ${grid.nameCells(cells)} hold only ${grid.nameDigits(union)}`;
        const tell = (words: Words): string =>
          `In ${words.group(group)}, ${words.cells(cells)} can hold only ${words.digits(union, "and")} between them, so ${words.outcome}.`;
        yield { cells, why, eliminations, tell, scope: group.cells };
      }
    }
  };
}

/** Sure digits of a group with as many places as digits keep other digits from those places. */
export function hiddenSets(size: number): Finder {
  return function* (grid) {
    for (const group of grid.layout.groups) {
      const wanted = bitsOf(grid.wantedIn(group));
      const places = wanted.map((digit) => grid.placesOf(digit, group.cells));
      for (const { chosen, union } of lockedSets(places, size)) {
        const cells = pick(group.cells, union);
        const digits = pick(wanted, chosen).reduce((set, digit) => set | (1 << digit), 0);
        const eliminations = grid.candidates(cells, ~digits);
        if (eliminations.length === 0) continue;
        const why = `in ${group.name}, ${grid.nameDigits(digits)} fit only ${grid.nameCells(cells)}`;
        const tell = (words: Words): Telling =>
          words.withSure(
            [group],
            digits,
            `in ${words.group(group)}, the digits ${words.digits(digits, "and")} fit only in ${words.cells(cells)}, so ${words.outcome}`,
          );
        yield { cells, why, eliminations, tell, scope: group.cells };
      }
    }
  };
}

const NAMES = ["an X-wing", "a swordfish", "a jellyfish", "a starfish"];

function names(lines: readonly Group[]): string {
  return lines.map((line) => line.name).join(", ");
}

function* fishAlong(
  grid: Grid,
  size: number,
  lines: readonly Group[],
  crossing: readonly Group[],
): Generator<Inference> {
  const wanted = lines.map((line) => grid.wantedIn(line));
  for (let digit = 1; digit <= grid.layout.size; digit++) {
    const bit = 1 << digit;
    const places = lines.map((line, i) => (wanted[i] & bit ? grid.placesOf(digit, line.cells) : 0));
    for (const { chosen, union } of lockedSets(places, size)) {
      const [base, cover] = [pick(lines, chosen), pick(crossing, union)];
      const cells = base.flatMap((line) => pick(line.cells, grid.placesOf(digit, line.cells)));
      const eliminations = cover.flatMap((line) =>
        grid.candidates(without(line.cells, cells), bit),
      );
      const sure = cover
        .filter((line) => !(grid.sureDigits(line) & bit))
        .map((line) => ({ line, digit }));
      if (eliminations.length === 0 && sure.length === 0) continue;
      const why = `${names(base)} must have their ${grid.symbol(digit)} in ${names(cover)}`;
      const tell = (words: Words): Telling =>
        words.withSure(
          base,
          bit,
          `${words.groups(base)} each need ${words.some(bit)}, and can have it only in ${words.groups(cover)} (${NAMES[size - 2]}), so ${words.outcome}`,
        );
      yield { cells, why, eliminations, sure, tell };
    }
  }
}

/**
 * If n lines must each hold a digit, and can only put it in n crossing lines, then each crossing
 * line has the digit there and nowhere else.
 */
export function fish(size: number): Finder {
  return function* (grid) {
    for (const [rows, columns] of grid.layout.lattices) {
      yield* fishAlong(grid, size, rows, columns);
      yield* fishAlong(grid, size, columns, rows);
    }
  };
}

/** Assumes a candidate, takes further steps, and removes it if they end in a contradiction. */
export function refute<G extends Grid>(
  grid: G,
  target: Candidate,
  rules: readonly StepRule<G>[],
  budget: Budget,
): Inference | undefined {
  const assumed = (): G => {
    const copy = grid.clone();
    copy.place(target);
    return copy;
  };
  // Most assumptions lead nowhere, so only the end of the run is checked before it is replayed.
  let copy = assumed();
  const taken = [...settle(copy, rules, budget)];
  if (copy.contradiction() === undefined) return undefined;

  copy = assumed();
  const refutation = [];
  for (const [rule, inference] of taken) {
    if (copy.contradiction() !== undefined) break;
    copy.apply(inference);
    refutation.push(stepOf(copy, rule, { ...inference, refutation: undefined }));
  }
  const count = `${refutation.length} ${refutation.length === 1 ? "step" : "steps"}`;
  const why = `if ${grid.nameCandidate(target)}, then after ${count} ${copy.contradiction()}`;
  return { cells: [target.cell], why, eliminations: [target], refutation };
}
