// Str8ts by line propagation. docs/engines/str8ts.md describes the method.
import { type Branch, markOf, REFUSED, subjectOf } from "../../core/branch.js";
import { range } from "../../core/range.js";
import type { Solution } from "../../families/puzzle.js";
import type { Str8ts } from "../../families/str8ts/str8ts.js";
import type { Advance, Search, WalkingEngine } from "../engine.js";
import code from "../generated/str8ts.js";
import { type SubtreeEngine, Walker } from "../walker.js";
import { type Global, WasmModule } from "../wasm.js";

/** V8 swaps in optimised code only between calls, so each call is kept short. */
const NODES_PER_CALL = 512;
/** Columns are numbered from here, at every size. */
const SIDE = 9;
const MAX_I32 = 2 ** 31 - 1;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly GIVENS: Global;
  readonly BLACK: Global;
  readonly SOLUTION: Global;
  readonly OUTCOME: Global;
  readonly PATH: Global;
  open(size: number): void;
  resetWeights(): void;
  enter(): void;
  decide(subject: number, yes: boolean): void;
  advance(nodes: number, solutions: number): void;
  pathLength(): number;
}

/** An instance's mailboxes. Finding them anew would cost as much as an easy puzzle does. */
class Views {
  readonly givens: Uint8Array;
  readonly black: Uint8Array;
  readonly solution: Uint8Array;
  readonly outcome: Int32Array;
  readonly path: Int32Array;

  constructor({ memory: { buffer }, GIVENS, BLACK, SOLUTION, OUTCOME, PATH }: Exports) {
    this.givens = new Uint8Array(buffer, GIVENS.value);
    this.black = new Uint8Array(buffer, BLACK.value);
    this.solution = new Uint8Array(buffer, SOLUTION.value);
    this.outcome = new Int32Array(buffer, OUTCOME.value);
    this.path = new Int32Array(buffer, PATH.value);
  }
}

const module = new WasmModule<Exports>(code);
const knownViews = new WeakMap<Exports, Views>();

function viewsOf(wasm: Exports): Views {
  let views = knownViews.get(wasm);
  if (views === undefined) knownViews.set(wasm, (views = new Views(wasm)));
  return views;
}

class LineEngine implements SubtreeEngine {
  private readonly wasm = module.acquire();
  private readonly views = viewsOf(this.wasm);
  private isClosed = false;

  constructor(private readonly puzzle: Str8ts) {
    this.views.givens.set(puzzle.givens);
    this.views.black.set(puzzle.black);
    this.wasm.open(puzzle.size);
  }

  forget(): void {
    this.wasm.resetWeights();
  }

  enter(branch: Branch): void {
    this.wasm.enter();
    for (const choice of branch) this.wasm.decide(subjectOf(choice), markOf(choice) !== REFUSED);
  }

  advance(nodes: number, solutions: number): Advance {
    // The walker asks again for as long as it wants more.
    this.wasm.advance(Math.min(nodes, NODES_PER_CALL), Math.min(solutions, MAX_I32));
    const { outcome } = this.views;
    return { nodes: outcome[0], found: outcome[1], done: outcome[2] !== 0 };
  }

  solution(): Solution {
    // Array.from takes several times as long.
    const solution: number[] = [];
    const digits = this.views.solution;
    for (let cell = 0; cell < this.puzzle.givens.length; cell++) solution.push(digits[cell]);
    return solution;
  }

  position(): Branch | undefined {
    const length = this.wasm.pathLength();
    return length < 0 ? undefined : Array.from(this.views.path.subarray(0, length));
  }

  close(): void {
    if (!this.isClosed) module.release(this.wasm);
    this.isClosed = true;
  }
}

/** Whether a number names white cells and a digit, packed as in assembly/str8ts/decisions.ts. */
function isSubject({ size, black }: Str8ts, subject: number): boolean {
  const line = subject >> 12;
  const [head, length, start] = [8, 4, 0].map((shift) => (subject >> shift) & 15);
  const isRow = line < SIDE;
  const index = isRow ? line : line - SIDE;
  const whites = range(size).filter((i) => !black[isRow ? index * size + i : i * size + index]);
  return index < size && length > 0 && head + length <= whites.length && start + length <= size;
}

export function openStr8ts(puzzle: Str8ts): Search {
  return new Walker(new LineEngine(puzzle));
}

export const str8ts: WalkingEngine = {
  kind: "walks",
  isSpecialised: true,
  nodesBeforeLearning: 2 ** 12,
  revision: 1,
  legNodes: 2 ** 14,
  nodeCost: () => 32,
  obstacle: ({ kind }) => (kind === "str8ts" ? undefined : "takes only Str8ts"),
  subjects: (puzzle) => ({
    // Every choice rules out a candidate.
    maxDepth: SIDE ** 3,
    has: (subject) => isSubject(puzzle as Str8ts, subject),
  }),
  open: (puzzle) => openStr8ts(puzzle as Str8ts),
};
