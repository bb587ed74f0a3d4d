// The four forms in which a constraint is put to the engines. Sets of digits are as in digit-sets.ts.
import { countDigitSets, digitSets, digitsUpTo, setWhere } from "./digit-sets.js";

/** The most that one puzzle's conditions may weigh together. */
export const MAX_WEIGHT = 500_000;
/** Past this many sets or cases, an automaton is the smaller. */
export const FEW_CHOICES = 1000;
const NOWHERE = -1;

/** The digits of some cells, less those of others, come to `sum`. */
export interface Sum {
  readonly added: readonly number[];
  readonly subtracted: readonly number[];
  readonly sum: number;
}

type ConditionForm =
  /** For each digit of the first of two cells, those that the second may then hold. */
  | { readonly form: "pair"; readonly partners: readonly number[] }
  /** The cells hold the digits of one of the sets, each once. */
  | { readonly form: "sets"; readonly sets: readonly number[] }
  /** A case gives the digits that each cell may hold. No solution fits two cases. */
  | { readonly form: "cases"; readonly cases: readonly (readonly number[])[] }
  | {
      readonly form: "automaton";
      readonly steps: readonly (readonly Transition[])[];
      readonly reached: number;
    };

export type Condition = ConditionForm & {
  readonly cells: readonly number[];
  /** Set if the condition says just this, beside any digits that it keeps apart. */
  readonly sum?: Sum;
  /** Set if it says that its first so many digits, read as a number, are the sum of the rest. */
  readonly pill?: number;
};

/** What a constraint needs to know of the puzzle that it is in. */
export interface ClueContext {
  /** How many digits there are. */
  readonly size: number;
  /** Whether houses already keep the digits of all these cells apart. */
  areApart(cells: readonly number[]): boolean;
}

type PlacedClue = ClueContext & { readonly cells: readonly number[] };

export class TooManyStates extends Error {}

/** About the work of making the condition, and the most items or options that it adds to the encoding. */
export function weightOf(condition: Condition): number {
  if (condition.form === "pair") return condition.partners.length;
  if (condition.form === "sets") return condition.sets.length;
  if (condition.form === "cases") return condition.cases.length * condition.cells.length;
  return condition.reached;
}

export function pair(
  { size }: ClueContext,
  cells: readonly [number, number],
  allows: (first: number, second: number) => boolean,
): Condition {
  const partners = digitsUpTo(size).map((x) => setWhere(size, (y) => allows(x, y)));
  return { form: "pair", cells, partners };
}

/** A pair for each cell and the next. */
export function neighbours(
  context: PlacedClue,
  allows: (first: number, second: number) => boolean,
): Condition[] {
  const { cells } = context;
  return cells.slice(1).map((cell, i) => pair(context, [cells[i], cell], allows));
}

/** A pair for each two cells that no house keeps apart. */
export function allDifferent(context: PlacedClue): Condition[] {
  return context.cells
    .flatMap((second, i, cells) => cells.slice(0, i).map((first) => [first, second] as const))
    .filter((two) => !context.areApart(two))
    .map((two) => pair(context, two, (x, y) => x !== y));
}

/** A rule as a deterministic automaton that reads its cells in order. */
interface Automaton<State extends number | readonly number[]> {
  readonly start: State;
  /** Undefined if the digit breaks the rule. `index` is the place of its cell, from 0. */
  next(state: State, digit: number, index: number): State | undefined;
  accepts(state: State): boolean;
}

/** States are numbered from 0 within each step. The first step has one before it, and the last one after. */
export interface Transition {
  readonly from: number;
  readonly digit: number;
  readonly to: number;
}

/**
 * For each cell, the transitions that lie on a path to acceptance. States with the same future are
 * merged. `reached` counts the dropped ones too.
 * @throws TooManyStates
 */
export function automaton<State extends number | readonly number[]>(
  { size, cells }: PlacedClue,
  rule: Automaton<State>,
): Condition {
  /** For each step and state, the state that each digit leads to. */
  const targets: number[][][] = [];
  let states = [rule.start];
  let reached = 0;
  for (let index = 0; index < cells.length; index++) {
    const numbers = new Map<string | number, number>();
    const following: State[] = [];
    targets.push([]);
    for (const state of states) {
      const row = Array<number>(size).fill(NOWHERE);
      for (let digit = 1; digit <= size; digit++) {
        const next = rule.next(state, digit, index);
        if (next === undefined) continue;
        if (++reached > MAX_WEIGHT) throw new TooManyStates();
        const key = typeof next === "number" ? next : String(next);
        if (!numbers.has(key)) numbers.set(key, following.push(next) - 1);
        row[digit - 1] = numbers.get(key)!;
      }
      targets[index].push(row);
    }
    states = following;
  }
  const ends = states.map((state) => (rule.accepts(state) ? 0 : NOWHERE));
  return { form: "automaton", cells, steps: merged(targets, ends), reached };
}

/** Works back from the last step. `renamed` holds the new number of each state after the step in hand. */
function merged(targets: number[][][], renamed: readonly number[]): Transition[][] {
  const steps: Transition[][] = [];
  for (const rows of targets.toReversed()) {
    const step: Transition[] = [];
    const numbers = new Map<string, number>();
    const later = renamed;
    renamed = rows.map((row) => {
      const future = row.map((to) => (to === NOWHERE ? to : later[to]));
      if (future.every((to) => to === NOWHERE)) return NOWHERE;
      const key = future.join();
      if (numbers.has(key)) return numbers.get(key)!;
      const from = numbers.size;
      numbers.set(key, from);
      future.forEach((to, d) => to !== NOWHERE && step.push({ from, digit: d + 1, to }));
      return from;
    });
    steps.push(step);
  }
  return steps.reverse();
}

/** Different digits with a sum. */
export function setsAddingUp(
  { size }: ClueContext,
  cells: readonly number[],
  sum: number,
): Condition {
  const sets = digitSets(cells.length, sum, size);
  return { form: "sets", cells, sets, sum: { added: cells, subtracted: [], sum } };
}

/** @throws TooManyStates */
export function addingUp(context: ClueContext, sum: Sum): Condition {
  const { size } = context;
  const { added, subtracted } = sum;
  const isCage = subtracted.length === 0 && context.areApart(added);
  if (isCage && countDigitSets(added.length, sum.sum, size) <= FEW_CHOICES) {
    return setsAddingUp(context, added, sum.sum);
  }
  const cells = [...subtracted, ...added];
  // The state is what the cells still to come must give.
  const rule: Automaton<number> = {
    start: sum.sum,
    next(owed, digit, index) {
      const rest = index < subtracted.length ? owed + digit : owed - digit;
      const minus = Math.max(0, subtracted.length - index - 1);
      const plus = cells.length - index - 1 - minus;
      return rest >= plus - minus * size && rest <= plus * size - minus ? rest : undefined;
    },
    accepts: (owed) => owed === 0,
  };
  return { ...automaton({ ...context, cells }, rule), sum };
}

/** For each of a condition's cells, the digits that it could ever hold. Sets are taken to allow any. */
export function possibleDigits(condition: Condition, size: number): number[] {
  const union = (sets: readonly number[]): number => sets.reduce((all, set) => all | set, 0);
  switch (condition.form) {
    case "pair":
      return [setWhere(size, (x) => condition.partners[x - 1] !== 0), union(condition.partners)];
    case "sets":
      return condition.cells.map(() => (1 << size) - 1);
    case "cases":
      return condition.cells.map((_, i) => union(condition.cases.map((digits) => digits[i])));
    case "automaton":
      return condition.steps.map((step) => union(step.map(({ digit }) => 1 << (digit - 1))));
  }
}

/** Whether the condition only says that two digits differ. */
export function saysDifferent(condition: Condition): boolean {
  if (condition.form !== "pair") return false;
  const all = (1 << condition.partners.length) - 1;
  return condition.partners.every((set, d) => set === (all ^ (1 << d)));
}

/** Whether digits can be renamed freely under the condition. */
export function treatsDigitsAlike(condition: Condition): boolean {
  const saysEqual =
    condition.form === "pair" && condition.partners.every((set, d) => set === 1 << d);
  return saysEqual || saysDifferent(condition);
}
