// An exact-cover problem put another way, with as many covers.
import { type CoverProblem, optionCount } from "../../core/problem.js";
import type { Random } from "../../core/random.js";
import { range } from "../../core/range.js";
import type { Encoding } from "../puzzle.js";
import { reorderedProblem } from "../reorder.js";

/** The same problem with its items and options in a random order. */
export function shuffleProblem(problem: CoverProblem, random: Random): CoverProblem {
  const { primaryCount, itemCount, bounds } = problem;
  const items = range(itemCount);
  const sources = [items.slice(0, primaryCount), items.slice(primaryCount)].flatMap((kind) =>
    random.shuffled(kind),
  );
  sources.forEach((source, item) => (items[source] = item));

  const shuffled = reorderedProblem(problem, random.shuffled(range(optionCount(problem))));
  const moved = (bound: Int32Array): Int32Array => bound.map((_, item) => bound[sources[item]]);
  return {
    ...shuffled,
    entries: shuffled.entries.map((item) => items[item]),
    bounds: bounds && { least: moved(bounds.least), most: moved(bounds.most) },
  };
}

// The sweep cannot start below some choices, as a walk can, so givens become part of its problem.

const NO_OPTION = -1;

/** Leaves out the options that a taken one excludes, so that they do not widen the frontier. */
function liveOptions({ problem, taken, refused }: Encoding): number[] {
  const { primaryCount, itemCount, starts, entries, colors, bounds } = problem;
  const owners = new Int32Array(itemCount).fill(NO_OPTION);
  for (const option of taken) {
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const item = entries[entry];
      const isShared = item < primaryCount ? bounds && bounds.most[item] > 1 : colors?.[entry];
      if (!isShared) owners[item] = option;
    }
  }
  const isRefused = new Set(refused);
  return range(optionCount(problem)).filter((option) => {
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const owner = owners[entries[entry]];
      if (owner !== NO_OPTION && owner !== option) return false;
    }
    return !isRefused.has(option);
  });
}

/** A problem with as many covers as the encoding. Each taken option gets an item of its own. */
export function narrowed(encoding: Encoding): CoverProblem {
  const { problem, taken, refused } = encoding;
  if (taken.length + refused.length === 0) return problem;
  const ownItems = new Map([...new Set(taken)].map((option, item) => [option, item]));
  const added = ownItems.size;
  const [starts, entries, colors] = [[0], [] as number[], [] as number[]];
  for (const option of liveOptions(encoding)) {
    for (let entry = problem.starts[option]; entry < problem.starts[option + 1]; entry++) {
      entries.push(added + problem.entries[entry]);
      colors.push(problem.colors?.[entry] ?? 0);
    }
    if (ownItems.has(option)) {
      entries.push(ownItems.get(option)!);
      colors.push(0);
    }
    starts.push(entries.length);
  }
  const { bounds } = problem;
  const widened = (bound: Int32Array): Int32Array =>
    Int32Array.from([...range(added).fill(1), ...bound]);
  return {
    primaryCount: added + problem.primaryCount,
    itemCount: added + problem.itemCount,
    starts: Int32Array.from(starts),
    entries: Int32Array.from(entries),
    colors: Int32Array.from(colors),
    bounds: bounds && { least: widened(bounds.least), most: widened(bounds.most) },
  };
}

// Colours for the bitset engine, which only knows that taking an option removes whole columns.
//
// A coloured item becomes one pair of columns for each binary digit of its colours. An option joins
// the column of each digit's value, and taking it removes the other column of the pair, so just the
// options of the same colour stay. An option with no colour joins both columns of the first pair.

export interface PairedProblem extends CoverProblem {
  /** The items from this even number on are pairs. Absent if none are. */
  readonly firstPair?: number;
}

/** For each item that these options colour, its colours numbered from 0. */
export function palettesOf(
  { starts, entries, colors }: CoverProblem,
  options: readonly number[],
): Map<number, Map<number, number>> {
  const palettes = new Map<number, Map<number, number>>();
  if (!colors) return palettes;
  for (const option of options) {
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const [item, color] = [entries[entry], colors[entry]];
      if (color === 0) continue;
      const palette = palettes.get(item) ?? palettes.set(item, new Map()).get(item)!;
      if (!palette.has(color)) palette.set(color, palette.size);
    }
  }
  return palettes;
}

function digitsFor(palette: ReadonlyMap<number, number>): number {
  return Math.max(1, 32 - Math.clz32(palette.size - 1));
}

/** The same options under the same numbers, with pairs in place of colours. */
export function pairColors(problem: CoverProblem): PairedProblem {
  const { primaryCount, colors } = problem;
  if (!colors) return problem;
  const palettes = palettesOf(problem, range(optionCount(problem)));
  const firstPair = problem.itemCount + (problem.itemCount % 2);
  const firstColumns = new Map<number, number>();
  let itemCount = firstPair;
  for (const [item, palette] of palettes) {
    firstColumns.set(item, itemCount);
    itemCount += 2 * digitsFor(palette);
  }

  const starts = new Int32Array(problem.starts.length);
  const entries: number[] = [];
  for (let option = 0; option < optionCount(problem); option++) {
    for (let entry = problem.starts[option]; entry < problem.starts[option + 1]; entry++) {
      const item = problem.entries[entry];
      const palette = palettes.get(item);
      const first = firstColumns.get(item) ?? item;
      const shade = palette?.get(colors[entry]);
      if (!palette) entries.push(item);
      else if (shade === undefined) entries.push(first, first + 1);
      else {
        for (let digit = 0; digit < digitsFor(palette); digit++) {
          entries.push(first + 2 * digit + ((shade >> digit) & 1));
        }
      }
    }
    starts[option + 1] = entries.length;
  }
  return { primaryCount, itemCount, starts, entries: Int32Array.from(entries), firstPair };
}
