// One classic Sudoku at a time. The search itself is in assembly/single.
import type { Budget } from "../core/budget.js";
import { numbersOf } from "../core/range.js";
import type { Solution } from "../families/puzzle.js";
import { isPlainClassic, type Sudoku } from "../families/sudoku/sudoku.js";
import type { TryingEngine } from "./engine.js";
import code, { type Exports } from "./generated/single.js";
import { type Global, WasmModule } from "./wasm.js";

const CELLS = 81;

/** The budget of the `vary` in progress. What it throws unwinds the module's own stack. */
let meter: Budget;

class Instance {
  readonly wasm = new WasmModule<Exports>(code, {
    meter: { spend: (nodes: number) => meter.spend(nodes) },
  }).acquire();
  readonly givens = this.view(this.wasm.GIVENS, CELLS);
  readonly digits = this.view(this.wasm.DIGITS, CELLS);
  readonly solutions = this.view(this.wasm.SOLUTIONS, 2 * CELLS);
  readonly groups = this.view(this.wasm.GROUPS, 2 * CELLS + 1);
  readonly copies = this.view(this.wasm.COPIES, CELLS * CELLS);

  private view({ value }: Global, length: number): Uint8Array {
    return new Uint8Array(this.wasm.memory.buffer, value, length);
  }
}

/** A search keeps nothing for the next, so one instance serves all. */
let only: Instance | undefined;

function load(givens: Uint8Array, digits?: Uint8Array): Instance {
  only ??= new Instance();
  only.givens.set(givens);
  if (digits) only.digits.set(digits);
  return only;
}

/**
 * Counts solutions up to `limit`, or gives -1 if that takes more than `maxNodes`. The digits of the
 * first two last until the next search.
 */
export function countClassic(
  givens: Uint8Array,
  limit: number,
  maxNodes: number,
): { count: number; nodes: number; digits: Uint8Array } {
  const instance = load(givens);
  // Each solution after the first takes a node.
  const count = instance.wasm.count(Math.min(limit, maxNodes + 2), maxNodes);
  return { count, nodes: instance.wasm.guesses.value, digits: instance.solutions };
}

export function solutionsIn(digits: Uint8Array, count: number): Solution[] {
  const solutions: Solution[] = [];
  for (let k = 0; k < count; k++) solutions.push(numbersOf(digits, k * CELLS, (k + 1) * CELLS));
  return solutions;
}

export const single: TryingEngine = {
  kind: "tries",
  revision: 1,
  obstacle: (puzzle) =>
    isPlainClassic(puzzle) ? undefined : "takes only classic 9×9 Sudoku without pencil marks",
  search(puzzle, limit, maxNodes, keep) {
    const { count, nodes, digits } = countClassic((puzzle as Sudoku).givens, limit, maxNodes);
    if (count < 0) return undefined;
    return { count, nodes, solutions: solutionsIn(digits, Math.min(keep, count)) };
  },
};

/**
 * Tries each group of given cells in turn, and clears it if `solution` stays the only one. It clears
 * no more than `most` cells.
 */
export function digClassic(
  givens: Uint8Array,
  solution: Uint8Array,
  groups: readonly (readonly number[])[],
  most: number,
  budget: Budget,
): void {
  const instance = load(givens, solution);
  let at = 0;
  for (const cells of groups) {
    instance.groups[at++] = cells.length;
    for (const cell of cells) instance.groups[at++] = cell;
  }
  instance.groups[at] = 0;
  budget.spend(instance.wasm.dig(most));
  givens.set(instance.givens);
}

/** The given cells that could each be cleared alone. The puzzle must be unique. */
export function spareInClassic(givens: Uint8Array, budget: Budget): number[] {
  // Any wishes lead to the one solution.
  const { wasm, groups } = load(givens, givens);
  wasm.complete();
  budget.spend(wasm.findSpare());
  return numbersOf(groups, 1, 1 + groups[0]);
}

/**
 * A copy of a unique puzzle for each given that may be spare, with that given cleared. The others are
 * plainly needed. The copies last until the next call.
 */
export function nearCopies(givens: Uint8Array, solution: Uint8Array): Uint8Array {
  const { wasm, copies } = load(givens, solution);
  return copies.subarray(0, wasm.copyWithoutEach());
}

/**
 * The ways to add one or two givens so that one solution is left. An addition is numbered
 * `(digit - 1) * 81 + cell`. They rise from `least`, and none is a digit that `barred` has in its cell.
 */
export function classicAdditions(
  givens: Uint8Array,
  barred: Uint8Array,
  count: 1 | 2,
  least: number,
  budget: Budget,
): number[][] {
  const { wasm } = load(givens, barred);
  meter = budget;
  const ways = new Uint32Array(wasm.memory.buffer, wasm.FOUND.value, wasm.vary(count, least));
  return Array.from(ways.sort(), (way) => (count === 1 ? [way] : [way >>> 16, way & 0xffff]));
}

/** A solution, which must exist, that follows these wishes, a digit for each cell, where the rules let it. */
export function classicGridNear(givens: Uint8Array, wishes: Uint8Array): Uint8Array {
  const { wasm, digits } = load(givens, wishes);
  wasm.complete();
  return digits.slice();
}
