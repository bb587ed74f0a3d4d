// The canonical form of a classic Sudoku. The search itself is in assembly/minlex.
import code from "./generated/minlex.js";
import { type Global, WasmModule } from "./wasm.js";

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly GRID: Global;
  readonly LEAST: Global;
  minlex(): void;
}

const machines = new WasmModule<Exports>(code);

/** The least arrangement of 81 digits, with 0 for a blank. They need not obey the rules. */
export function minlex(givens: Uint8Array): Uint8Array {
  return machines.use((wasm) => {
    const { buffer } = wasm.memory;
    new Uint8Array(buffer, wasm.GRID.value).set(givens);
    wasm.minlex();
    return new Uint8Array(buffer, wasm.LEAST.value, givens.length).slice();
  });
}
