// Dancing Links, which solves every puzzle. The search itself is in assembly/dlx.
import type { Branch } from "../../core/branch.js";
import { InputError } from "../../core/errors.js";
import {
  type CoverProblem,
  MAX_ENTRIES,
  MAX_ITEMS,
  MAX_OPTIONS,
  optionCount,
} from "../../core/problem.js";
import { range } from "../../core/range.js";
import type { Encoding } from "../../families/puzzle.js";
import { reordered, seeded } from "../../families/reorder.js";
import { CoverEngine, optionsOf } from "../cover-engine.js";
import {
  type Search,
  subjectsBelow,
  type Tree,
  type TreeNode,
  type WalkingEngine,
} from "../engine.js";
import code, { type Exports } from "../generated/dlx.js";
import { type NetCosts, netCosts } from "../net-costs.js";
import { WasmModule } from "../wasm.js";

const module = new WasmModule<Exports>(code);

function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit)
    throw new InputError(`the problem has ${count} ${what}; the limit is ${limit}`);
}

/** For branch and bound, the options have their net costs, and the cheapest are first. */
type NetProblem = CoverProblem & Partial<NetCosts>;

function cheapestFirst(encoding: Encoding): Encoding {
  const problem = { ...encoding.problem, ...netCosts(encoding.problem) };
  const { costs } = problem;
  return reordered(
    { ...encoding, problem },
    range(costs.length).sort((a, b) => costs[a] - costs[b]),
  );
}

class DancingLinks extends CoverEngine<Exports, NetProblem> {
  protected override readonly followsBranches = true;

  constructor(encoding: Encoding) {
    const { problem } = encoding;
    checkLimit(problem.itemCount, MAX_ITEMS, "items");
    checkLimit(optionCount(problem), MAX_OPTIONS, "options");
    checkLimit(problem.entries.length, MAX_ENTRIES, "entries in its options");
    super(module, encoding, problem);
  }

  protected build({ primaryCount, colors, bounds, costs, ceilingOf }: NetProblem): void {
    const isBounded = ceilingOf !== undefined;
    if (isBounded) new Float64Array(this.wasm.memory.buffer, this.wasm.costs.value).set(costs!);
    if (colors) this.wordsAt(this.wasm.colors, colors.length).set(colors);
    for (const bound of ["least", "most"] as const) {
      const words = this.wordsAt(this.wasm[bound], primaryCount);
      if (bounds) words.set(bounds[bound]);
      else words.fill(1);
    }
    this.wasm.build(colors !== undefined, bounds !== undefined, isBounded);
  }

  forget(): void {
    this.wasm.resetWeights(this.encoding.weighted);
  }

  override enter(branch: Branch): void {
    super.enter([]);
    if (branch.length === 0) return;
    this.blankMail(branch.length).set(branch);
    this.wasm.follow(branch.length);
  }

  seekCheaper(cost: number): void {
    this.wasm.setCeiling((this.encoding.problem as NetProblem).ceilingOf!(cost));
  }
}

/** A search whose subjects are option numbers. */
export function openDlx(encoding: Encoding): Search {
  return new DancingLinks(encoding);
}

const VISIT_WORK = 16;
/** Fewer than in a walk, whose touches lie close together. */
const TOUCHES_PER_WORK = 4;

interface PathNode extends TreeNode {
  readonly parent?: PathNode;
  readonly depth: number;
  /** The choice that leads here, and the item that it branches on. */
  readonly choice: number;
  readonly item: number;
}

/** A matrix is too large to copy, so a node is only its path, and the matrix is moved along that. */
class LinksTree extends DancingLinks implements Tree<PathNode> {
  /** The nodes that the matrix can rewind to, by depth. */
  private readonly path: PathNode[] = [];
  private shape: Float64Array | undefined;
  private readonly touchesBefore = this.wasm.touches();
  private visits = 0;

  get work(): number {
    return VISIT_WORK * this.visits + (this.wasm.touches() - this.touchesBefore) / TOUCHES_PER_WORK;
  }

  root(): PathNode | undefined {
    this.visits++;
    this.enter([]);
    return this.wasm.isAlive() && this.wasm.settle(0) ? this.reached(undefined, 0) : undefined;
  }

  child(node: PathNode, way: number): PathNode | undefined {
    const { wasm, path } = this;
    this.visits++;
    const missing: PathNode[] = [];
    let above = node;
    for (; path[above.depth] !== above; above = above.parent!) missing.push(above);
    path.length = above.depth + 1;
    for (const step of missing.reverse()) {
      wasm.descend(step.depth, step.choice);
      path.push(step);
    }
    const choice = wasm.choiceAt(node.depth, node.item, way);
    return wasm.descend(node.depth + 1, choice) ? this.reached(node, choice) : undefined;
  }

  drop(): void {}

  private reached(parent: PathNode | undefined, choice: number): PathNode {
    const item = this.wasm.describe();
    const [ways, spare, factor, exponent] = (this.shape ??= new Float64Array(
      this.wasm.memory.buffer,
      this.wasm.SHAPE.value,
      4,
    ));
    const logProduct = Math.log(factor) + exponent * Math.LN2;
    const depth = parent ? parent.depth + 1 : 0;
    const node = { ways, spare, logProduct, parent, depth, choice, item };
    this.path.length = depth;
    this.path.push(node);
    return node;
  }
}

export const dlx: WalkingEngine = {
  kind: "walks",
  nodesBeforeLearning: 2 ** 13,
  // A change to the order of an encoding's options raises this, and that of the bitset engine.
  revision: 1,
  legNodes: 2 ** 18,
  obstacle: () => undefined,
  subjects: (puzzle, { taxed } = {}) =>
    taxed ? subjectsBelow(optionCount(taxed.problem)) : optionsOf(puzzle),
  placesDigits: true,
  open(puzzle, _shared, { seed, isWeighted, cheapest, taxed } = {}) {
    if (taxed) return openDlx(taxed);
    const encoding = seeded(puzzle.encode(), seed);
    if (cheapest) return openDlx(cheapestFirst(encoding));
    return openDlx(isWeighted ? { ...encoding, weighted: true } : encoding);
  },
  tree(puzzle) {
    const tree = new LinksTree(puzzle.encode());
    tree.forget();
    return tree;
  },
};
