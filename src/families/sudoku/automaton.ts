// A rule as a deterministic automaton that reads its cells in order, and that automaton unrolled.

export interface Automaton<State extends number | readonly number[]> {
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

const NOWHERE = -1;

/**
 * For each cell, the transitions that lie on a path to acceptance. States with the same future are
 * merged. `reached` counts the dropped ones too. Undefined if that would pass `limit`.
 */
export function unroll<State extends number | readonly number[]>(
  automaton: Automaton<State>,
  length: number,
  size: number,
  limit: number,
): { steps: Transition[][]; reached: number } | undefined {
  /** For each step and state, the state that each digit leads to. */
  const targets: number[][][] = [];
  let states = [automaton.start];
  let reached = 0;
  for (let index = 0; index < length; index++) {
    const numbers = new Map<string | number, number>();
    const following: State[] = [];
    targets.push([]);
    for (const state of states) {
      const row = Array<number>(size).fill(NOWHERE);
      for (let digit = 1; digit <= size; digit++) {
        const next = automaton.next(state, digit, index);
        if (next === undefined) continue;
        if (++reached > limit) return undefined;
        const key = typeof next === "number" ? next : String(next);
        if (!numbers.has(key)) numbers.set(key, following.push(next) - 1);
        row[digit - 1] = numbers.get(key)!;
      }
      targets[index].push(row);
    }
    states = following;
  }
  const ends = states.map((state) => (automaton.accepts(state) ? 0 : NOWHERE));
  return { steps: merged(targets, ends), reached };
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
