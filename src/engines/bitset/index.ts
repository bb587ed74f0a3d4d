// Algorithm X on bitsets, for small or dense problems. The search itself is in assembly/bitset.
import { UsageError } from "../../core/errors.js";
import { type CoverProblem, optionCount } from "../../core/problem.js";
import { pairColors, type PairedProblem } from "../../families/cover/restate.js";
import type { Encoding } from "../../families/puzzle.js";
import { seeded } from "../../families/reorder.js";
import { CoverEngine, optionsOf } from "../cover-engine.js";
import type { Search, WalkingEngine } from "../engine.js";
import code, { type Exports } from "../generated/bitset.js";
import { WasmModule } from "../wasm.js";

/** Items × options. One node may read a bit for each, and the engine holds up to four. */
const MAX_CELLS = 2 ** 27;
const OBSTACLE = `takes no multiplicities, and at most ${MAX_CELLS} items × options`;

// Where Dancing Links takes over, for the reasons in docs/internals/engines/bitset.md.
const FEW_ITEMS = 128;
const DENSE = 64;

const module = new WasmModule<Exports>(code);
const pairedProblems = new WeakMap<CoverProblem, PairedProblem>();

function isSmall(problem: CoverProblem): boolean {
  return problem.itemCount * optionCount(problem) <= MAX_CELLS;
}

function paired(problem: CoverProblem): PairedProblem {
  if (!problem.colors) return problem;
  let result = pairedProblems.get(problem);
  if (result === undefined) pairedProblems.set(problem, (result = pairColors(problem)));
  return result;
}

class Bitsets extends CoverEngine<Exports, PairedProblem> {
  protected build({ itemCount, firstPair = itemCount }: PairedProblem): void {
    this.wasm.build(firstPair);
  }

  /** This engine has no weights. */
  protected forget(): void {}
}

/** Whether the engine can run the problem at all. */
export function bitsetFits(problem: CoverProblem): boolean {
  return !problem.bounds && isSmall(problem) && isSmall(paired(problem));
}

/** Whether it should be faster than Dancing Links. */
export function bitsetWins(problem: CoverProblem): boolean {
  const { primaryCount, itemCount, entries } = problem;
  // For each option, a node here costs about primaryCount / 64, and there length³ / itemCount.
  const length = entries.length / optionCount(problem);
  const suits = primaryCount <= FEW_ITEMS || primaryCount * itemCount <= DENSE * length ** 3;
  return suits && bitsetFits(problem);
}

/** A search whose subjects are option numbers. */
export function openBitset(encoding: Encoding): Search {
  if (!bitsetFits(encoding.problem)) throw new UsageError(`the bitset engine ${OBSTACLE}`);
  return new Bitsets(module, encoding, paired(encoding.problem));
}

export const bitset: WalkingEngine = {
  kind: "walks",
  revision: 1,
  legNodes: 2 ** 20,
  obstacle: (puzzle) => (bitsetFits(puzzle.encode().problem) ? undefined : OBSTACLE),
  subjects: optionsOf,
  placesDigits: true,
  open: (puzzle, _shared, preference) => openBitset(seeded(puzzle.encode(), preference?.seed)),
};
