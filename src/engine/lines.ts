// Str8ts by line propagation. docs/engines/lines.md describes the method.
import { type Branch, markOf, REFUSED, subjectOf } from "../core/branch.js";
import type { Solution } from "../puzzles/puzzle.js";
import type { Str8ts } from "../puzzles/str8ts/str8ts.js";
import base64 from "./generated/str8ts.js";
import type { Search, Stride } from "./search.js";
import { type SubtreeEngine, Walker } from "./walker.js";
import { WasmModule } from "./wasm.js";

/** V8 swaps in optimised code only between calls, so each call is kept short. */
const NODES_PER_CALL = 512;
const MAX_I32 = 2 ** 31 - 1;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly GIVENS: WebAssembly.Global;
  readonly BLACK: WebAssembly.Global;
  readonly SOLUTION: WebAssembly.Global;
  readonly PATH: WebAssembly.Global;
  readonly depth: WebAssembly.Global;
  readonly done: WebAssembly.Global;
  readonly found: WebAssembly.Global;
  open(size: number): void;
  forget(): void;
  enter(): void;
  decide(subject: number, yes: boolean): void;
  advance(nodes: number, solutions: number): number;
}

const wasm = new WasmModule<Exports>(base64);

class LineEngine implements SubtreeEngine {
  private readonly instance = wasm.acquire();
  private readonly cellCount: number;
  private isClosed = false;

  constructor({ size, givens, black }: Str8ts) {
    const { instance } = this;
    const bytes = new Uint8Array(instance.memory.buffer);
    bytes.set(givens, instance.GIVENS.value);
    bytes.set(black, instance.BLACK.value);
    instance.open(size);
    this.cellCount = size * size;
  }

  forget(): void {
    this.instance.forget();
  }

  enter(branch: Branch): void {
    this.instance.enter();
    for (const choice of branch)
      this.instance.decide(subjectOf(choice), markOf(choice) !== REFUSED);
  }

  advance(nodes: number, solutions: number): Stride {
    const { instance } = this;
    // The walker asks again for as long as it wants more.
    const spent = instance.advance(Math.min(nodes, NODES_PER_CALL), Math.min(solutions, MAX_I32));
    return { nodes: spent, found: instance.found.value, done: instance.done.value !== 0 };
  }

  solution(): Solution {
    const { memory, SOLUTION } = this.instance;
    const digits = new Uint8Array(memory.buffer, SOLUTION.value, this.cellCount);
    // Array.from takes several times as long.
    const solution: number[] = [];
    for (let cell = 0; cell < digits.length; cell++) solution.push(digits[cell]);
    return solution;
  }

  position(): Branch | undefined {
    const { memory, PATH, depth, done } = this.instance;
    return done.value ? undefined : [...new Int32Array(memory.buffer, PATH.value, depth.value)];
  }

  close(): void {
    if (!this.isClosed) wasm.release(this.instance);
    this.isClosed = true;
  }
}

export function openLines(str8ts: Str8ts): Search {
  return new Walker(new LineEngine(str8ts));
}
