// The largest exact-cover problem. At all three limits Dancing Links needs 1.5 GiB.
// Depth has no limit of its own: a solution may hold every option.
export const MAX_ITEMS = 2_000_000;
export const MAX_OPTIONS = 8_000_000;
/** The items of all the options, added up. */
export const MAX_ENTRIES = 32_000_000;

/**
 * An exact-cover problem, packed for the engines. Items are numbered from 0, primary ones first.
 * Every option holds at least one primary item, and no item twice.
 */
export interface CoverProblem {
  readonly primaryCount: number;
  readonly itemCount: number;
  /** Option `o` is `entries[starts[o]]` up to, but not including, `entries[starts[o + 1]]`. */
  readonly starts: Int32Array;
  readonly entries: Int32Array;
  /** For each entry, its colour from 1, or 0 for none. Absent when nothing is coloured. */
  readonly colors?: Int32Array;
  /** For each primary item, how often it must and may be covered. Absent when all are 1 and 1. */
  readonly bounds?: { readonly least: Int32Array; readonly most: Int32Array };
  /** For each option, a whole number from 0. Absent when all are 0. */
  readonly costs?: Float64Array;
}

export function optionCount(problem: CoverProblem): number {
  return problem.starts.length - 1;
}

export function itemsOf(problem: CoverProblem, option: number): Int32Array {
  return problem.entries.subarray(problem.starts[option], problem.starts[option + 1]);
}

export function costOf({ costs }: CoverProblem, options: readonly number[]): number {
  return costs ? options.reduce((total, option) => total + costs[option], 0) : 0;
}

/** For each item, the options that hold it, in rising order. */
export function holdersOf(problem: CoverProblem): number[][] {
  const { itemCount, starts, entries } = problem;
  const holders = Array.from({ length: itemCount }, (): number[] => []);
  for (let option = 0; option < optionCount(problem); option++) {
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      holders[entries[entry]].push(option);
    }
  }
  return holders;
}

/** For each item, how many options hold it with no colour. */
export function holderCounts({ itemCount, entries, colors }: CoverProblem): Int32Array {
  const counts = new Int32Array(itemCount);
  for (let entry = 0; entry < entries.length; entry++) {
    if (!colors?.[entry]) counts[entries[entry]]++;
  }
  return counts;
}

/** Packs options, each a list of item numbers. */
export function packProblem(
  primaryCount: number,
  itemCount: number,
  options: readonly (readonly number[])[],
): CoverProblem {
  const starts = new Int32Array(options.length + 1);
  options.forEach((items, option) => (starts[option + 1] = starts[option] + items.length));
  const entries = new Int32Array(starts[options.length]);
  options.forEach((items, option) => entries.set(items, starts[option]));
  return { primaryCount, itemCount, starts, entries };
}
