// Engines try options in their order, so another order leads to another first solution.
import { type CoverProblem, optionCount } from "../core/problem.js";
import { Random } from "../core/random.js";
import { range } from "../core/range.js";
import type { Encoding } from "./puzzle.js";

/** The problem whose option `o` is this one's `order[o]`. */
export function reorderedProblem(problem: CoverProblem, order: readonly number[]): CoverProblem {
  const starts = new Int32Array(problem.starts.length);
  const entries = new Int32Array(problem.entries.length);
  const colors = problem.colors && new Int32Array(entries.length);
  let next = 0;
  order.forEach((source, option) => {
    for (let entry = problem.starts[source]; entry < problem.starts[source + 1]; entry++) {
      if (colors) colors[next] = problem.colors![entry];
      entries[next++] = problem.entries[entry];
    }
    starts[option + 1] = next;
  });
  const costs = problem.costs?.map((_, option, all) => all[order[option]]);
  return { ...problem, starts, entries, colors, costs };
}

/** The same puzzle, with its options in this order. */
export function reordered(encoding: Encoding, order: readonly number[]): Encoding {
  const places = new Int32Array(order.length);
  order.forEach((source, option) => (places[source] = option));
  return {
    problem: reorderedProblem(encoding.problem, order),
    taken: encoding.taken.map((option) => places[option]),
    refused: encoding.refused.map((option) => places[option]),
    weighted: encoding.weighted,
    decode: (chosen) => encoding.decode(Array.from(chosen, (option) => order[option])),
  };
}

/** With its options in the random order of a seed, if there is one. */
export function seeded(encoding: Encoding, seed: number | undefined): Encoding {
  if (seed === undefined) return encoding;
  return reordered(encoding, new Random(seed).shuffled(range(optionCount(encoding.problem))));
}
