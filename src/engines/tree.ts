// The search tree of an engine whose state is small enough to copy. See assembly/common/tree.ts.
import type { Tree, TreeNode } from "./engine.js";
import { reserve, type WasmModule } from "./wasm.js";

interface TreeExports {
  readonly memory: WebAssembly.Memory;
  stateSize(): number;
  keepRoot(node: number): number;
  keepChild(parent: number, way: number, node: number): number;
}

interface StoredNode extends TreeNode {
  readonly address: number;
}

const HEADER_BYTES = 16;
/** Room is made for this many nodes at once. */
const BATCH = 1024;

export class StoredTree<Exports extends TreeExports> implements Tree<StoredNode> {
  work = 0;
  private readonly free: number[] = [];
  private words = new Int32Array();
  private floats = new Float32Array();

  constructor(
    private readonly module: WasmModule<Exports>,
    private readonly wasm: Exports,
    /** The nodes may have all memory from here on. */
    private end: number,
    private readonly workEach: number,
  ) {}

  root(): StoredNode | undefined {
    return this.wasm.keepRoot(this.nextFree()) ? this.kept() : undefined;
  }

  child({ address }: StoredNode, way: number): StoredNode | undefined {
    return this.wasm.keepChild(address, way, this.nextFree()) ? this.kept() : undefined;
  }

  drop({ address }: StoredNode): void {
    this.free.push(address);
  }

  close(): void {
    this.module.releaseIfSmall(this.wasm);
  }

  /** Each visit calls this once. */
  private nextFree(): number {
    const { free, wasm } = this;
    this.work += this.workEach;
    if (free.length > 0) return free[free.length - 1];
    const bytes = HEADER_BYTES + wasm.stateSize();
    for (let i = 0; i < BATCH; i++, this.end += bytes) free.push(this.end);
    reserve(wasm.memory, this.end);
    this.words = new Int32Array(wasm.memory.buffer);
    this.floats = new Float32Array(wasm.memory.buffer);
    return free[BATCH - 1];
  }

  private kept(): StoredNode {
    const address = this.free.pop()!;
    const at = address / 4;
    const { words, floats } = this;
    return { address, ways: words[at], spare: words[at + 1], logProduct: floats[at + 2] };
  }
}
