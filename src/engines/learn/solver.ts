// The host's half of assembly/learn. It solves clauses, and groups of which at most one member is true.
import { IntList } from "../../core/int-list.js";
import { Random } from "../../core/random.js";
import type { Advance } from "../engine.js";
import code, { type Exports } from "../generated/learn.js";
import { outOfMemory, reserve, WasmModule } from "../wasm.js";

/** `2v` says that variable `v` is true, and `2v + 1` that it is false. */
export type Literal = number;

export function literalOf(variable: number): Literal {
  return 2 * variable;
}

export function not(literal: Literal): Literal {
  return literal ^ 1;
}

function append(list: IntList, literals: readonly Literal[]): void {
  list.push(literals.length);
  for (let i = 0; i < literals.length; i++) list.push(literals[i]);
}

/** The first variables are options. A solution must leave the others no choice, or it counts twice. */
export class Formula {
  readonly groups = new IntList();
  readonly clauses = new IntList();
  variables: number;

  constructor(
    readonly options: number,
    taken: readonly number[],
    refused: readonly number[],
  ) {
    this.variables = options;
    // These come first, so that the engine need not store what they settle.
    for (const option of taken) this.atLeastOne([literalOf(option)]);
    for (const option of refused) this.atLeastOne([not(literalOf(option))]);
  }

  newVariable(): Literal {
    return literalOf(this.variables++);
  }

  /** No variable may come twice. */
  atLeastOne(literals: readonly Literal[]): void {
    append(this.clauses, literals);
  }

  /** None of the literals may be negated. */
  atMostOne(literals: readonly Literal[]): void {
    if (literals.length > 1) append(this.groups, literals);
  }

  exactlyOne(literals: readonly Literal[]): void {
    this.atLeastOne(literals);
    this.atMostOne(literals);
  }

  implies(cause: Literal, effect: Literal): void {
    this.clauses.push(2);
    this.clauses.push(not(cause));
    this.clauses.push(effect);
  }

  impliesOneOf(cause: Literal, effects: readonly Literal[]): void {
    this.atLeastOne([not(cause), ...effects]);
  }
}

interface SolverOptions {
  /** Varies the order of the first decisions. */
  readonly seed?: number;
  readonly costs?: Float64Array;
  /** Hears of each lemma that is learnt or deleted. The array is only lent. */
  readonly onStep?: (literals: Int32Array, isDeletion: boolean) => void;
}

// What `advance` can end in, as in assembly/learn/search.ts.
const SOLVED = 1;
const EXHAUSTED = 2;
/** A few milliseconds. V8 swaps in optimised code only between calls, so each must be short. */
const NODES_PER_CALL = 1024;
/** Ties are always broken at random, since a problem's own order leads queens and such astray. */
const TIE_NOISE = 1e-4;
/** A seed outweighs what the sizes of items say, but not one conflict. */
const SEED_NOISE = 0.1;

/** The solver whose call is in progress. */
let running: { readonly wasm: Exports; readonly options: SolverOptions } | undefined;

const module = new WasmModule<Exports>(code, {
  clauses: {
    throwOutOfMemory(bytes: number): never {
      throw outOfMemory(bytes >>> 0);
    },
  },
  proof: {
    writeStep(address: number, size: number, isDeletion: number): void {
      const literals = new Int32Array(running!.wasm.memory.buffer, address >>> 0, size);
      running!.options.onStep!(literals, isDeletion !== 0);
    },
  },
});

/** Holds one instance until it is closed. */
export class Solver {
  private readonly wasm = module.acquire();
  private readonly optionCount: number;

  constructor(
    formula: Formula,
    private readonly options: SolverOptions = {},
  ) {
    const { wasm } = this;
    const { variables, groups, clauses } = formula;
    const { seed, costs, onStep } = options;
    this.optionCount = formula.options;
    reserve(wasm.memory, wasm.plan(variables, groups.length, clauses.length));
    const { buffer } = wasm.memory;
    new Int32Array(buffer, wasm.groups.value).set(groups.toArray());
    new Int32Array(buffer, wasm.givenClauses.value).set(clauses.toArray());
    if (costs) new Float64Array(buffer, wasm.costs.value).set(costs);
    const activities = new Float32Array(buffer, wasm.activities.value);
    const random = new Random(seed ?? 0);
    const noise = seed === undefined ? TIE_NOISE : SEED_NOISE;
    for (let v = 0; v < variables; v++) activities[v] = (noise * random.next()) / 2 ** 32;
    wasm.build(onStep !== undefined);
  }

  /** After a solution, one of the `seek` methods must be called before it goes on. */
  advance(nodes: number): Advance {
    const { wasm, options } = this;
    running = { wasm, options };
    const outcome = wasm.advance(Math.min(nodes, NODES_PER_CALL));
    running = undefined;
    const found = Number(outcome === SOLVED);
    return { nodes: wasm.nodesSpent.value, found, done: outcome === EXHAUSTED };
  }

  /** The options of the solution at which `advance` has just stopped. */
  taken(): number[] {
    const truths = new Uint8Array(this.wasm.memory.buffer, this.wasm.truths.value);
    const options: number[] = [];
    for (let o = 0; o < this.optionCount; o++) if (truths[literalOf(o)]) options.push(o);
    return options;
  }

  seekAnother(): void {
    this.wasm.seekAnother();
  }

  seekCheaper(cost: number): void {
    this.wasm.seekCheaper(cost);
  }

  close(): void {
    module.releaseIfSmall(this.wasm);
  }
}
