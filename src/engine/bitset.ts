// Algorithm X on bitsets, for small dense problems. The search itself is in assembly/bitset.
import { UsageError } from "../core/errors.js";
import { type CoverProblem, optionCount } from "../core/problem.js";
import type { Encoding } from "../puzzles/puzzle.js";
import { CoverEngine, type CoverExports } from "./cover-engine.js";
import code from "./generated/bitset.js";
import type { Search } from "./search.js";
import { Walker } from "./walker.js";
import { WasmModule } from "./wasm.js";

interface BitsetExports extends CoverExports {
  build(): void;
}

const MAX_CELLS = 2 ** 26;

const bitset = new WasmModule<BitsetExports>(code);

class Bitsets extends CoverEngine<BitsetExports> {
  protected build(): void {
    this.wasm.build();
  }

  forget(): void {}
}

export function bitsetFits(problem: CoverProblem): boolean {
  return (
    !problem.colors && !problem.bounds && problem.itemCount * optionCount(problem) <= MAX_CELLS
  );
}

export function bitsetWins(problem: CoverProblem): boolean {
  return bitsetFits(problem) && problem.primaryCount <= 128;
}

export function openBitset(encoding: Encoding): Search {
  if (!bitsetFits(encoding.problem))
    throw new UsageError("the bitset engine does not fit this problem");
  return new Walker(new Bitsets(bitset, encoding));
}
