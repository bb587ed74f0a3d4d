// Dancing Links, which solves every puzzle. The search itself is in assembly/dlx.
import type { Branch } from "../../core/branch.js";
import { InputError } from "../../core/errors.js";
import {
  type CoverProblem,
  MAX_ENTRIES,
  MAX_ITEMS,
  MAX_OPTIONS,
  optionCount,
} from "../../core/problem.js";
import { Random } from "../../core/random.js";
import { range } from "../../core/range.js";
import type { Encoding } from "../../families/puzzle.js";
import { reordered, seeded } from "../../families/reorder.js";
import { CoverEngine, optionsOf, workPerNode } from "../cover-engine.js";
import type { Search, WalkingEngine } from "../engine.js";
import code, { type Exports } from "../generated/dlx.js";
import { type NetCosts, netCosts } from "../net-costs.js";
import { WasmModule } from "../wasm.js";

const module = new WasmModule<Exports>(code);

function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit)
    throw new InputError(`the problem has ${count} ${what}; the limit is ${limit}`);
}

/** For branch and bound, the options have their net costs, and the cheapest are first. */
type NetProblem = CoverProblem & Partial<NetCosts>;

function cheapestFirst(encoding: Encoding): Encoding {
  const problem = { ...encoding.problem, ...netCosts(encoding.problem) };
  const { costs } = problem;
  return reordered(
    { ...encoding, problem },
    range(costs.length).sort((a, b) => costs[a] - costs[b]),
  );
}

class DancingLinks extends CoverEngine<Exports, NetProblem> {
  protected override readonly followsBranches = true;

  constructor(encoding: Encoding) {
    const { problem } = encoding;
    checkLimit(problem.itemCount, MAX_ITEMS, "items");
    checkLimit(optionCount(problem), MAX_OPTIONS, "options");
    checkLimit(problem.entries.length, MAX_ENTRIES, "entries in its options");
    super(module, encoding, problem);
  }

  protected build({ primaryCount, colors, bounds, costs, ceilingOf }: NetProblem): void {
    const isBounded = ceilingOf !== undefined;
    if (isBounded) new Float64Array(this.wasm.memory.buffer, this.wasm.costs.value).set(costs!);
    if (colors) this.wordsAt(this.wasm.colors, colors.length).set(colors);
    for (const bound of ["least", "most"] as const) {
      const words = this.wordsAt(this.wasm[bound], primaryCount);
      if (bounds) words.set(bounds[bound]);
      else words.fill(1);
    }
    this.wasm.build(colors !== undefined, isBounded);
  }

  forget(): void {
    this.wasm.resetWeights(this.encoding.weighted);
  }

  override enter(branch: Branch): void {
    super.enter([]);
    if (branch.length === 0) return;
    this.blankMail(branch.length).set(branch);
    this.wasm.follow(branch.length);
  }

  seekCheaper(cost: number): void {
    this.wasm.setCeiling((this.encoding.problem as NetProblem).ceilingOf!(cost));
  }

  probe(random: Random): number {
    return this.wasm.probe(random.next(), random.next());
  }
}

/** A search whose subjects are option numbers. */
export function openDlx(encoding: Encoding): Search {
  return new DancingLinks(encoding);
}

/**
 * Knuth's random probes `first` to `first + count - 1`, each seeded by `seed` and its own number.
 * Gives each one's estimate of the number of solutions as a natural logarithm (-Infinity for 0),
 * since the counts of large grids pass 1e308.
 */
export function probeDlx(
  encoding: Encoding,
  seed: number,
  first: number,
  count: number,
): Float64Array {
  // Weights would make each probe depend on those before it.
  const links = new DancingLinks({ ...encoding, weighted: false });
  links.forget();
  links.enter([]);
  const estimates = new Float64Array(count);
  for (let i = 0; i < count; i++) estimates[i] = links.probe(new Random(seed, first + i));
  links.close();
  return estimates;
}

export const dlx: WalkingEngine = {
  kind: "walks",
  nodesBeforeLearning: 2 ** 13,
  // A change to the order of an encoding's options raises this, and that of the bitset engine.
  revision: 1,
  legNodes: 2 ** 18,
  nodeCost: (puzzle) => workPerNode(puzzle) / 1.5,
  obstacle: () => undefined,
  subjects: optionsOf,
  open(puzzle, _shared, preference) {
    const encoding = seeded(puzzle.encode(), preference?.seed);
    return openDlx(preference?.cheapest ? cheapestFirst(encoding) : encoding);
  },
};
