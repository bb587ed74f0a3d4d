import { EngineError, InputError, messageOf } from "../core/errors.js";

const PAGE_BYTES = 65536;

/** Memory never shrinks, so an instance that has grown past this is not kept for reuse. */
export const MAX_IDLE_BYTES = 2 ** 28;

/** A number that a module exports. */
export interface Global<Value = number> {
  readonly value: Value;
}

function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  // Node's own decoder is several milliseconds quicker at start-up.
  if (typeof Buffer === "function") return Buffer.from(base64, "base64");
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/**
 * A generated WASM module, compiled on first use. V8 shares compiled code between threads that
 * compile the same bytes, so a module warmed on one thread is fast on all.
 */
export class WasmModule<Exports> {
  private module: WebAssembly.Module | undefined;
  private readonly idle: Exports[] = [];

  constructor(
    private readonly base64: string,
    private readonly imports?: WebAssembly.Imports,
  ) {}

  /** An instance that no one else is using. */
  acquire(): Exports {
    return this.idle.pop() ?? this.instantiate();
  }

  /** Offers an instance for reuse. One that has trapped must never come back. */
  release(instance: Exports): void {
    this.idle.push(instance);
  }

  /** Lends an instance for one call, and drops it if the call throws. */
  use<T>(work: (instance: Exports) => T): T {
    const instance = this.acquire();
    const value = work(instance);
    this.release(instance);
    return value;
  }

  private instantiate(): Exports {
    try {
      this.module ??= new WebAssembly.Module(decodeBase64(this.base64));
      return new WebAssembly.Instance(this.module, this.imports).exports as Exports;
    } catch (error) {
      throw new EngineError(`cannot start WebAssembly with SIMD: ${messageOf(error)}`);
    }
  }
}

/** Grows a memory to at least `bytes`, which detaches every view of it. */
export function reserve(memory: WebAssembly.Memory, bytes: number): void {
  const missing = bytes - memory.buffer.byteLength;
  if (missing <= 0) return;
  try {
    memory.grow(Math.ceil(missing / PAGE_BYTES));
  } catch {
    throw new InputError(`out of memory: this problem needs ${Math.ceil(bytes / 2 ** 20)} MiB`);
  }
}
