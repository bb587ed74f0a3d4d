// The exact count of a classic Sudoku, as a sum of products. The sum itself is in assembly/bands.
import type { Branch } from "../../core/branch.js";
import { Random } from "../../core/random.js";
import { isPlainClassic, shuffleSudoku, type Sudoku } from "../../families/sudoku/sudoku.js";
import {
  type Count,
  type CountAdvance,
  type CountingEngine,
  type Remainder,
  strayWork,
} from "../engine.js";
import code, { type Exports } from "../generated/bands.js";
import { reserve, WasmModule } from "../wasm.js";

const module = new WasmModule<Exports>(code);
const planned = new WeakSet<Exports>();

/** A long count comes back slice after slice, and then finds its lists and tables in place. */
function planFor(wasm: Exports, givens: Uint8Array): void {
  const held = new Uint8Array(wasm.memory.buffer, wasm.GIVENS.value, givens.length);
  if (planned.has(wasm) && givens.every((digit, cell) => digit === held[cell])) return;
  held.set(givens);
  reserve(wasm.memory, wasm.plan());
  planned.add(wasm);
}

class BandCount implements Count {
  private readonly wasm = module.acquire();
  private readonly parts: number;
  /** Last first. */
  private readonly ranges: Branch[];

  constructor(givens: Uint8Array, { open }: Remainder) {
    planFor(this.wasm, givens);
    const parts = (this.parts = this.wasm.partCount.value);
    this.ranges = open.map((range) => (range.length === 0 ? [0, parts] : range)).reverse();
    if (!this.ranges.every(([from, to]) => from >= 0 && from <= to && to <= parts)) {
      throw strayWork("bands");
    }
  }

  get ahead(): number {
    return this.ranges.reduce((sum, [from, to]) => sum + this.nodesOf(from, to), 0);
  }

  advance(nodes: number): CountAdvance {
    const { wasm, ranges } = this;
    const [from, to] = ranges.pop()!;
    const next = wasm.advance(from, to, nodes);
    if (next < to) ranges.push([next, to]);
    return {
      nodes: this.nodesOf(from, next),
      found: (wasm.foundHigh.value << 32n) + wasm.foundLow.value,
      done: ranges.length === 0,
    };
  }

  remaining(): Remainder {
    return { open: this.ranges.toReversed(), parts: this.parts };
  }

  close(): void {
    module.release(this.wasm);
  }

  private nodesOf(from: number, to: number): number {
    return this.wasm.nodesBefore(to) - this.wasm.nodesBefore(from);
  }
}

export const bands: CountingEngine = {
  kind: "counts",
  revision: 1,
  isDivisible: true,
  obstacle: (puzzle) =>
    isPlainClassic(puzzle) ? undefined : "takes only classic 9×9 Sudoku without pencil marks",
  open(puzzle, work, isShuffled) {
    const sudoku = puzzle as Sudoku;
    return new BandCount((isShuffled ? shuffleSudoku(sudoku, new Random(1)) : sudoku).givens, work);
  },
};
