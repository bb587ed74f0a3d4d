// Str8ts by line propagation. docs/internals/engines/str8ts.md describes the method.
import { type Branch, markOf, REFUSED, subjectOf } from "../../core/branch.js";
import { numbersOf, range } from "../../core/range.js";
import type { Solution } from "../../families/puzzle.js";
import type { Str8ts } from "../../families/str8ts/str8ts.js";
import type { Advance, WalkingEngine } from "../engine.js";
import code, { type Exports } from "../generated/str8ts.js";
import { StoredTree } from "../tree.js";
import { Walker } from "../walker.js";
import { WasmModule } from "../wasm.js";

/** V8 swaps in optimised code only between calls, so each call is kept short. */
const NODES_PER_CALL = 512;
/** Columns are numbered from here, at every size. */
const SIDE = 9;
const VISIT_WORK = 48;
const MAX_I32 = 2 ** 31 - 1;

/** An instance's mailboxes. Finding them anew would cost as much as an easy puzzle does. */
class Views {
  readonly givens: Uint8Array;
  readonly black: Uint8Array;
  readonly solution: Uint8Array;
  readonly outcome: Int32Array;
  readonly path: Int32Array;

  constructor(wasm: Exports) {
    const { buffer } = wasm.memory;
    knownViews.set(wasm, this);
    this.givens = new Uint8Array(buffer, wasm.GIVENS.value);
    this.black = new Uint8Array(buffer, wasm.BLACK.value);
    this.solution = new Uint8Array(buffer, wasm.SOLUTION.value);
    this.outcome = new Int32Array(buffer, wasm.OUTCOME.value);
    this.path = new Int32Array(buffer, wasm.PATH.value);
  }
}

const module = new WasmModule<Exports>(code);
const knownViews = new WeakMap<Exports, Views>();

/** A tree grows the memory, which empties the views. */
function viewsOf(wasm: Exports): Views {
  const views = knownViews.get(wasm);
  return views?.outcome.length ? views : new Views(wasm);
}

function openOn(wasm: Exports, { givens, black, size }: Str8ts): Views {
  const views = viewsOf(wasm);
  views.givens.set(givens);
  views.black.set(black);
  wasm.open(size);
  return views;
}

class LineEngine extends Walker {
  private readonly wasm = module.acquire();
  private readonly views: Views;

  constructor(private readonly puzzle: Str8ts) {
    super();
    this.views = openOn(this.wasm, puzzle);
  }

  protected forget(): void {
    this.wasm.resetWeights();
  }

  protected enter(branch: Branch): void {
    this.wasm.enter();
    for (const choice of branch) this.wasm.decide(subjectOf(choice), markOf(choice) !== REFUSED);
  }

  protected search(nodes: number, solutions: number): Advance {
    this.wasm.advance(Math.min(nodes, NODES_PER_CALL), Math.min(solutions, MAX_I32));
    const { outcome } = this.views;
    return { nodes: outcome[0], found: outcome[1], done: outcome[2] !== 0 };
  }

  solution(): Solution {
    return numbersOf(this.views.solution, 0, this.puzzle.givens.length);
  }

  protected position(): Branch | undefined {
    const length = this.wasm.pathLength();
    return length < 0 ? undefined : numbersOf(this.views.path, 0, length);
  }

  protected release(): void {
    module.release(this.wasm);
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
  open: (puzzle) => new LineEngine(puzzle as Str8ts),
  tree(puzzle) {
    const wasm = module.acquire();
    openOn(wasm, puzzle as Str8ts);
    wasm.resetWeights();
    return new StoredTree(module, wasm, wasm.SAVED.value, VISIT_WORK);
  },
};
