// One classic Sudoku at a time. The search itself is in assembly/single.
import type { Budget } from "../core/budget.js";
import code from "./generated/single.js";
import { type Global, WasmModule } from "./wasm.js";

const CELLS = 81;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly GIVENS: Global;
  readonly DIGITS: Global;
  readonly SOLUTIONS: Global;
  readonly guesses: Global;
  count(limit: number, maxGuesses: number): number;
  hasRival(cell: number): number;
  complete(): void;
}

interface Machine {
  readonly wasm: Exports;
  readonly givens: Uint8Array;
  readonly digits: Uint8Array;
  readonly solutions: Uint8Array;
}

/** A search keeps nothing for the next, so one instance serves all. */
let machine: Machine | undefined;

function start(): Machine {
  const wasm = new WasmModule<Exports>(code).acquire();
  const view = ({ value }: Global, grids: number = 1): Uint8Array =>
    new Uint8Array(wasm.memory.buffer, value, grids * CELLS);
  return {
    wasm,
    givens: view(wasm.GIVENS),
    digits: view(wasm.DIGITS),
    solutions: view(wasm.SOLUTIONS, 2),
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
  machine ??= start();
  machine.givens.set(givens);
  // Each solution after the first takes a node.
  const count = machine.wasm.count(Math.min(limit, maxNodes + 2), maxNodes);
  return { count, nodes: machine.wasm.guesses.value, digits: machine.solutions };
}

/** Whether the givens have a solution that differs from the full grid `known` in this cell. */
export function hasClassicRival(
  givens: Uint8Array,
  known: Uint8Array,
  cell: number,
  budget: Budget,
): boolean {
  machine ??= start();
  machine.givens.set(givens);
  machine.digits.set(known);
  const isFound = machine.wasm.hasRival(cell) !== 0;
  const guesses = machine.wasm.guesses.value;
  if (guesses > 0) budget.spend(guesses);
  return isFound;
}

/** A full grid that follows these wishes, a digit for each cell, where the rules let it. */
export function classicGridNear(wishes: Uint8Array): Uint8Array {
  machine ??= start();
  machine.givens.fill(0);
  machine.digits.set(wishes);
  machine.wasm.complete();
  return machine.digits.slice();
}
