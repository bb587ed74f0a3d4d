// Colours as clauses. Each colour of each item is a variable, numbered after the options in the order
// in which they first give it.
import { type CoverProblem, holdersOf, optionCount, packProblem } from "../core/problem.js";
import { range } from "../core/range.js";
import { MAX_COLOR_CLAUSES, TooLarge } from "./limits.js";

export type Clause = readonly number[];

export interface Uncolored {
  /** It has an option for each variable. Two that share an item cannot both be true. */
  readonly problem: CoverProblem;
  /** What ties the colours to the options. */
  readonly clauses: readonly Clause[];
}

/** For each option, the variable of its colour of each item. */
type Colorings = readonly ReadonlyMap<number, number>[];

/** Each of these variables needs one of these options that gives it. */
function supports(
  item: number,
  variables: Iterable<number>,
  options: readonly number[],
  colorings: Colorings,
): Clause[] {
  const clauses = new Map(Array.from(variables, (variable) => [variable, [-variable]]));
  for (const option of options) clauses.get(colorings[option].get(item)!)?.push(option + 1);
  return [...clauses.values()];
}

/** @throws TooLarge */
export function uncolored(problem: CoverProblem): Uncolored {
  const { primaryCount, itemCount, starts, entries, colors } = problem;
  if (!colors) return { problem, clauses: [] };
  const options = range(optionCount(problem)).map((): number[] => []);
  const palettes = new Map<number, Map<number, number>>();
  const colorings = options.map(() => new Map<number, number>());
  const clauses: Clause[] = [];
  const add = (clause: Clause): void => {
    if (clauses.push(clause) <= MAX_COLOR_CLAUSES) return;
    throw new TooLarge(
      `the CNF would have over ${MAX_COLOR_CLAUSES.toLocaleString("en")} clauses for colours, the limit`,
    );
  };
  colorings.forEach((coloring, option) => {
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const [item, color] = [entries[entry], colors[entry]];
      if (color === 0) {
        options[option].push(item);
        continue;
      }
      const palette = palettes.get(item) ?? palettes.set(item, new Map()).get(item)!;
      if (!palette.has(color)) palette.set(color, options.push([item]));
      coloring.set(item, palette.get(color)!);
      add([-option - 1, palette.get(color)!]);
    }
  });

  const holders = holdersOf(problem);
  const unsupported = new Set(palettes.keys());
  const toldApart = new Set<number>();
  holders.slice(0, primaryCount).forEach((own, primary) => {
    const first = own.length > 0 ? [...colorings[own[0]].keys()] : [];
    const common = first.filter((item) => own.every((option) => colorings[option].has(item)));
    for (const item of common) {
      supports(item, palettes.get(item)!.values(), own, colorings).forEach(add);
      unsupported.delete(item);
    }
    const looks = new Set(
      own.map((option) => common.map((item) => colorings[option].get(item)).join()),
    );
    if (looks.size === own.length) toldApart.add(primary);
  });
  for (const item of unsupported)
    supports(item, palettes.get(item)!.values(), holders[item], colorings).forEach(add);
  // Options that differ in a colour already exclude each other, and the pairs would be many.
  const exclusive = options.map((items) => items.filter((item) => !toldApart.has(item)));
  return { problem: packProblem(primaryCount, itemCount, exclusive), clauses };
}
