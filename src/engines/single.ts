// One classic Sudoku at a time. The search itself is in assembly/single.
import type { Budget } from "../core/budget.js";
import { numbersOf, range } from "../core/range.js";
import type { Solution } from "../families/puzzle.js";
import { isPlainClassic, type Sudoku } from "../families/sudoku/sudoku.js";
import type { TryingEngine } from "./engine.js";
import code from "./generated/single.js";
import { type Global, WasmModule } from "./wasm.js";

const CELLS = 81;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly GIVENS: Global;
  readonly DIGITS: Global;
  readonly SOLUTIONS: Global;
  readonly GROUPS: Global;
  readonly FOUND: Global;
  readonly guesses: Global;
  count(limit: number, maxGuesses: number): number;
  dig(most: number): number;
  vary(count: number, least: number): number;
  complete(): void;
}

interface Instance {
  readonly wasm: Exports;
  readonly givens: Uint8Array;
  readonly digits: Uint8Array;
  readonly solutions: Uint8Array;
  readonly groups: Uint8Array;
}

/** A search keeps nothing for the next, so one instance serves all. */
let instance: Instance | undefined;

/** The budget of the `vary` in progress. What it throws unwinds the module's own stack. */
let meter: Budget;

function start(): Instance {
  const wasm = new WasmModule<Exports>(code, {
    meter: { spend: (nodes: number) => meter.spend(nodes) },
  }).acquire();
  const view = ({ value }: Global, grids: number = 1): Uint8Array =>
    new Uint8Array(wasm.memory.buffer, value, grids * CELLS);
  return {
    wasm,
    givens: view(wasm.GIVENS),
    digits: view(wasm.DIGITS),
    solutions: view(wasm.SOLUTIONS, 2),
    groups: new Uint8Array(wasm.memory.buffer, wasm.GROUPS.value, 2 * CELLS + 1),
  };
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
  instance ??= start();
  instance.givens.set(givens);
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
    return count < 0
      ? undefined
      : { count, nodes, solutions: solutionsIn(digits, Math.min(keep, count)) };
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
  instance ??= start();
  instance.givens.set(givens);
  instance.digits.set(solution);
  let at = 0;
  for (const cells of groups) {
    instance.groups[at++] = cells.length;
    for (const cell of cells) instance.groups[at++] = cell;
  }
  instance.groups[at] = 0;
  budget.spend(instance.wasm.dig(most));
  givens.set(instance.givens);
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
  instance ??= start();
  const { wasm } = instance;
  instance.givens.set(givens);
  instance.digits.set(barred);
  meter = budget;
  const found = new Uint16Array(wasm.memory.buffer, wasm.FOUND.value, wasm.vary(count, least));
  return range(found.length / count).map((i) =>
    Array.from(found.subarray(i * count, (i + 1) * count)),
  );
}

/** A solution, which must exist, that follows these wishes, a digit for each cell, where the rules let it. */
export function classicGridNear(givens: Uint8Array, wishes: Uint8Array): Uint8Array {
  instance ??= start();
  instance.givens.set(givens);
  instance.digits.set(wishes);
  instance.wasm.complete();
  return instance.digits.slice();
}
