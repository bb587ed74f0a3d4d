// The canonical form of a classic Sudoku. The search itself is in assembly/minlex.
import code, { type Exports } from "./generated/minlex.js";
import { WasmModule } from "./wasm.js";

const CELLS = 81;

const module = new WasmModule<Exports>(code);

/**
 * The least arrangement of each grid of 81 digits, with 0 for a blank. They need not obey the rules.
 * Given a solution for each, it is the least of those that make the solution least; a grid whose
 * solution is blank is skipped.
 *
 * Past `deadline` it stops early, with at least one form.
 */
export function minlex(
  grids: Uint8Array,
  solutions?: Uint8Array,
  deadline: number = Infinity,
): Uint8Array {
  return formsOf(grids, solutions, deadline, false);
}

/** Forms that just the equivalent grids share. Most are not the least, and so are found much sooner. */
export function quickForms(grids: Uint8Array): Uint8Array {
  return formsOf(grids, undefined, Infinity, true);
}

function formsOf(
  grids: Uint8Array,
  solutions: Uint8Array | undefined,
  deadline: number,
  maySort: boolean,
): Uint8Array {
  return module.use((wasm) => {
    const forms = new Uint8Array(grids.length);
    const most = wasm.CAPACITY.value * CELLS;
    for (let at = 0; at < grids.length;) {
      if (at > 0 && performance.now() >= deadline) return forms.subarray(0, at);
      const end = Math.min(at + most, grids.length);
      const heap = new Uint8Array(wasm.memory.buffer);
      heap.set(grids.subarray(at, end), wasm.GRIDS.value);
      if (solutions) heap.set(solutions.subarray(at, end), wasm.SOLUTIONS.value);
      const length = CELLS * wasm.minlex((end - at) / CELLS, solutions !== undefined, maySort);
      // The search may have grown the memory.
      forms.set(new Uint8Array(wasm.memory.buffer, wasm.FORMS.value, length), at);
      at += length;
    }
    return forms;
  });
}
