// A walk on each cell's candidates, for Sudoku with cages or constraints. docs/internals/engines/masks.md has the method.
import type { Puzzle } from "../../families/index.js";
import { type Branch, markOf, REFUSED, subjectOf } from "../../core/branch.js";
import { numbersOf } from "../../core/range.js";
import type { Solution } from "../../families/puzzle.js";
import { saysDifferent } from "../../families/sudoku/conditions.js";
import { allowedDigits, type Rules } from "../../families/sudoku/rules.js";
import type { Sudoku } from "../../families/sudoku/sudoku.js";
import { type Advance, subjectsBelow, type WalkingEngine } from "../engine.js";
import code, { type Exports } from "../generated/masks.js";
import { StoredTree } from "../tree.js";
import { Walker } from "../walker.js";
import { reserve, WasmModule } from "../wasm.js";
import { MAX_CELLS, type Program, programOf } from "./program.js";

const MAX_DIGITS = 16;
const MAX_CONDITIONS = 4096;
const MAX_TRANSITIONS = 2 ** 16 - 1;
const LEG_NODES = 2 ** 15;
/** V8 swaps in optimised code only between calls, so each call is kept short. */
const NODES_PER_CALL = 256;
/** Most killers end within so few guesses that their implied sums would take longer to find. */
const NODES_BEFORE_SUMS = 128;

/**
 * The score of a cell that is in no condition. A tree settles the others first, since its nodes are
 * much alike once only houses are left.
 */
const WALK_SCORE = 1;
const TREE_SCORE = 0.1;

const module = new WasmModule<Exports>(code);
/** What each instance has in its memory, and where that ends. */
const loaded = new WeakMap<Exports, { program: Program; end: number }>();

function copyIn(wasm: Exports, { size, board }: Rules, program: Program): void {
  const { peers, tables, rows } = program;
  const end = wasm.plan(size, board.cellCount, rows.length, 2 * tables.length);
  reserve(wasm.memory, end);
  wasm.clear();
  const lanes = new Uint16Array(wasm.memory.buffer);
  lanes.set(peers, wasm.peers.value / 2);
  lanes.set(tables, wasm.tables.value / 2);
  for (const { form, cells, data, end: dataEnd, value } of rows)
    wasm.addCondition(form, cells, data, dataEnd, value);
  loaded.set(wasm, { program, end });
}

function openOn(wasm: Exports, puzzle: Sudoku, program: Program, leastScore: number): void {
  if (loaded.get(wasm)?.program !== program) copyIn(wasm, puzzle.rules, program);
  const { buffer } = wasm.memory;
  const cells = new Uint16Array(buffer, wasm.CELLS.value, puzzle.givens.length);
  const scores = new Float32Array(buffer, wasm.SCORES.value, cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] = program.possible[cell] & allowedDigits(puzzle, cell);
    scores[cell] = leastScore + program.scores[cell];
  }
  wasm.resetStep();
  wasm.open();
}

class MaskEngine extends Walker {
  private readonly wasm = module.acquire();
  /** The nodes left before it takes up the implied sums. */
  private plainNodes = Infinity;
  private hasFound = false;
  private nodesSinceLoad = 0;

  constructor(
    private readonly puzzle: Sudoku,
    private readonly isShared: boolean,
    wanted: Uint32Array | undefined,
  ) {
    super();
    const { memory, WANTED } = this.wasm;
    const lanes = new Uint16Array(memory.buffer, WANTED.value, puzzle.givens.length);
    if (wanted) lanes.set(wanted);
    else lanes.fill(0);
  }

  /** Work that has been split or stored has had its first guesses. */
  override load(branches: readonly Branch[]): void {
    const isWhole = branches.length === 1 && branches[0].length === 0;
    const isPlain = isWhole && this.puzzle.rules.conditions.some(({ sum }) => sum);
    this.plainNodes = isPlain ? NODES_BEFORE_SUMS : Infinity;
    this.hasFound = false;
    this.nodesSinceLoad = 0;
    super.load(branches);
  }

  override advance(nodes: number, solutions: number): Advance {
    if (this.plainNodes === 0) {
      this.plainNodes = Infinity;
      // The first guesses were blind, so they are kept only if that avoids a repeat.
      super.load(this.hasFound ? this.remaining() : [[]]);
    }
    // Among many solutions, scores that have grown for long mislead. Legs do this for an unshared search.
    if (this.isShared && this.hasFound && this.nodesSinceLoad >= LEG_NODES)
      this.load(this.remaining());
    const first = super.advance(Math.min(nodes, this.plainNodes), solutions);
    this.nodesSinceLoad += first.nodes;
    this.plainNodes -= first.nodes;
    this.hasFound ||= first.found > 0;
    if (first.done || first.nodes >= nodes || first.found >= solutions) return first;
    const rest = this.advance(nodes - first.nodes, solutions - first.found);
    return { nodes: first.nodes + rest.nodes, found: first.found + rest.found, done: rest.done };
  }

  protected forget(): void {
    const { wasm, puzzle, plainNodes } = this;
    openOn(wasm, puzzle, programOf(puzzle.rules, plainNodes === Infinity), WALK_SCORE);
  }

  protected enter(branch: Branch): void {
    this.wasm.enter();
    for (const choice of branch) this.wasm.decide(subjectOf(choice), markOf(choice) !== REFUSED);
  }

  protected search(nodes: number, solutions: number): Advance {
    const { wasm } = this;
    const limit = Math.min(Math.ceil(nodes), NODES_PER_CALL);
    wasm.advance(limit, Math.min(solutions, 2 ** 30));
    const outcome = new Int32Array(wasm.memory.buffer, wasm.OUTCOME.value, 3);
    return { nodes: outcome[0], found: outcome[1], done: outcome[2] !== 0 };
  }

  solution(): Solution {
    const { memory, SOLUTION } = this.wasm;
    const cells = new Uint16Array(memory.buffer, SOLUTION.value, this.puzzle.givens.length);
    return numbersOf(cells).map((digit) => 32 - Math.clz32(digit));
  }

  protected position(): Branch | undefined {
    const { wasm } = this;
    const length = wasm.pathLength();
    if (length < 0) return undefined;
    return numbersOf(new Int32Array(wasm.memory.buffer, wasm.path.value, length));
  }

  protected release(): void {
    module.release(this.wasm);
  }
}

function isTooLarge({ conditions }: Rules): boolean {
  return (
    conditions.length > MAX_CONDITIONS ||
    conditions.some((own) => own.form === "automaton" && !own.sum && own.reached > MAX_TRANSITIONS)
  );
}

function nodeCost(puzzle: Puzzle): number {
  const { givens, rules } = puzzle as Sudoku;
  const cells = rules.conditions.reduce((sum, own) => sum + (own.sum ? own.cells.length : 0), 0);
  return 16 + givens.length / 8 + rules.conditions.length / 8 + cells;
}

/**
 * Dancing Links is the quicker on houses alone, and on pairs all over the grid, such as non-consecutive:
 * it looks at a pair only when a digit is placed.
 */
export function beatsDlx(puzzle: Puzzle): boolean {
  if (puzzle.kind !== "sudoku") return false;
  const { conditions } = puzzle.rules;
  if (conditions.some(({ form }) => form !== "pair")) return true;
  const related = conditions.filter((pair) => !saysDifferent(pair));
  return conditions.length > 0 && related.length <= puzzle.givens.length;
}

export const masks: WalkingEngine = {
  kind: "walks",
  isSpecialised: true,
  nodesBeforeLearning: 2 ** 15,
  revision: 1,
  legNodes: LEG_NODES,
  nodeCost,
  obstacle(puzzle) {
    if (puzzle.kind !== "sudoku") return "takes only Sudoku";
    if (puzzle.size > MAX_DIGITS || puzzle.givens.length > MAX_CELLS)
      return `takes at most ${MAX_DIGITS} digits and ${MAX_CELLS} cells`;
    return isTooLarge(puzzle.rules) ? "does not take so many rules, or such long ones" : undefined;
  },
  subjects: (puzzle) => subjectsBelow((puzzle as Sudoku).givens.length * (puzzle as Sudoku).size),
  placesDigits: true,
  open: (puzzle, isShared, preference) =>
    new MaskEngine(puzzle as Sudoku, isShared, preference?.wanted),
  tree(puzzle) {
    const wasm = module.acquire();
    const program = programOf((puzzle as Sudoku).rules, true);
    openOn(wasm, puzzle as Sudoku, program, TREE_SCORE);
    return new StoredTree(module, wasm, loaded.get(wasm)!.end, nodeCost(puzzle));
  },
};
