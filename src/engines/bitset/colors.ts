// Colours for the bitset engine, which only knows that taking an option removes whole columns.
//
// A coloured item becomes one pair of columns for each binary digit of its colours. An option joins
// the column of each digit's value, and taking it removes the other column of the pair, so just the
// options of the same colour stay. An option with no colour joins both columns of the first pair.
import { type CoverProblem, optionCount } from "../../core/problem.js";

export interface PairedProblem extends CoverProblem {
  /** The items from this even number on are pairs. Absent if none are. */
  readonly firstPair?: number;
}

/** For each coloured item, its colours numbered from 0. */
function palettesOf({ entries, colors }: CoverProblem): Map<number, Map<number, number>> {
  const palettes = new Map<number, Map<number, number>>();
  colors?.forEach((color, entry) => {
    if (color === 0) return;
    const palette = palettes.get(entries[entry]) ?? new Map<number, number>();
    if (!palette.has(color)) palette.set(color, palette.size);
    palettes.set(entries[entry], palette);
  });
  return palettes;
}

function digitsFor(palette: ReadonlyMap<number, number>): number {
  return Math.max(1, 32 - Math.clz32(palette.size - 1));
}

/** The same options under the same numbers, with pairs in place of colours. */
export function pairColors(problem: CoverProblem): PairedProblem {
  const { primaryCount, colors } = problem;
  if (!colors) return problem;
  const palettes = palettesOf(problem);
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
