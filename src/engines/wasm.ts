import { EngineError, InputError, messageOf } from "../core/errors.js";

const PAGE_BYTES = 65536;
const UNDER_LIMIT = "Under ulimit -v, raise the limit or use fewer threads";
const NO_ADDRESS_SPACE =
  `out of memory: WebAssembly cannot reserve its addresses. ${UNDER_LIMIT}, ` +
  "or start Node with --disable-wasm-trap-handler";

/** Memory never shrinks, so an instance that has grown past this is not kept for reuse. */
const MAX_IDLE_BYTES = 2 ** 28;

/** A number that a module exports. */
export interface Global<Value = number> {
  readonly value: Value;
}

/**
 * `atob` alone would do, but its text must be copied byte by byte before V8 has optimised anything.
 * That adds about 5 ms to every start of the command, where `Buffer` takes 0.2 ms.
 */
function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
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

  /** The same, for a module whose memory grows with the problem. */
  releaseIfSmall(instance: Exports & { readonly memory: WebAssembly.Memory }): void {
    if (instance.memory.buffer.byteLength <= MAX_IDLE_BYTES) this.release(instance);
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
      if (error instanceof RangeError) throw new InputError(NO_ADDRESS_SPACE);
      throw new EngineError(`cannot start WebAssembly with SIMD: ${messageOf(error)}`);
    }
  }
}

export function outOfMemory(bytes: number): InputError {
  return new InputError(
    `out of memory: this problem needs ${Math.ceil(bytes / 2 ** 20)} MiB. ${UNDER_LIMIT}`,
  );
}

/** Grows a memory to at least `bytes`, which detaches every view of it. */
export function reserve(memory: WebAssembly.Memory, bytes: number): void {
  const missing = bytes - memory.buffer.byteLength;
  if (missing <= 0) return;
  try {
    memory.grow(Math.ceil(missing / PAGE_BYTES));
  } catch {
    throw outOfMemory(bytes);
  }
}
