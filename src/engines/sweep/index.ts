// Counts exact covers by merging partial ones. The sweep itself is in assembly/sweep.
import { type CoverProblem, optionCount } from "../../core/problem.js";
import { Random } from "../../core/random.js";
import { narrowed, shuffleProblem } from "../../families/cover/restate.js";
import type { Puzzle } from "../../families/index.js";
import {
  type Count,
  type CountAdvance,
  type CountingEngine,
  type Remainder,
  strayWork,
} from "../engine.js";
import code, { type Exports } from "../generated/sweep.js";
import { type Global, reserve, WasmModule } from "../wasm.js";

type Arrays = Record<"starts" | "entries" | "colors" | "least" | "most", Global>;

/** Why `advance` has stopped, as in assembly/sweep/sweep.ts. */
const [BETWEEN_STEPS, DONE, OUT_OF_MEMORY] = [1, 2, 3];
const TOO_WIDE =
  "the sweep stopped: its frontier needs over 2048 bits in every order that it tried";
const TOO_MANY = "the sweep stopped: its states need over 256 MiB";
const REFUSED_MEMORY = "the sweep stopped: out of memory";

const LIMB_BYTES = 8;
/** Saved states follow a word that says how many limbs each count has. */
const HEADER_BYTES = 4;
/** The sweep offers to pause at the first end of a step after this many nodes. */
const REST_NODES = 2 ** 14;
/** Saving and loading the states takes about as long as one step, so it must stay rare. */
const NODES_PER_SAVED_STATE = 16;
/** Memory never shrinks, so an instance that has grown past this is kept only for a paused count. */
const MAX_IDLE_BYTES = 2 ** 25;

const MAX_TRIALS = 8;
const ORDERING_NODES = 2 ** 23;

const module = new WasmModule<Exports>(code);
/** The count that each instance last paused in. Its steps are still there. */
const paused = new WeakMap<Exports, { puzzle: Puzzle; isShuffled: boolean }>();

/** How many item orders to try, and the nodes that takes. A trial meets each pair in each option. */
function orderingOf({ starts, entries }: CoverProblem): { trials: number; nodes: number } {
  let pairs = 0;
  for (let option = 1; option < starts.length; option++) {
    pairs += (starts[option] - starts[option - 1]) ** 2;
  }
  const each = Math.ceil(pairs / 16 + entries.length / 4);
  const trials = Math.min(MAX_TRIALS, Math.floor(ORDERING_NODES / each));
  return { trials, nodes: entries.length + trials * each };
}

function copyIn(wasm: Exports, problem: CoverProblem): void {
  const { primaryCount, itemCount, starts, entries, colors, bounds } = problem;
  reserve(wasm.memory, wasm.plan(primaryCount, itemCount, optionCount(problem), entries.length));
  const fill = (name: keyof Arrays, length: number, values: Int32Array | number): void => {
    const words = new Int32Array(wasm.memory.buffer, wasm[name].value, length);
    if (typeof values === "number") words.fill(values);
    else words.set(values);
  };
  fill("starts", starts.length, starts);
  fill("entries", entries.length, entries);
  fill("colors", entries.length, colors ?? 0);
  fill("least", primaryCount, bounds?.least ?? 1);
  fill("most", primaryCount, bounds?.most ?? 1);
}

class Sweep implements Count {
  private readonly wasm = module.acquire();
  private madeProblem: CoverProblem | undefined;
  private hasBegun = false;
  private stop = 0;
  private nodes = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly work: Remainder,
    private readonly isShuffled: boolean,
  ) {}

  get ahead(): number {
    if (this.hasBegun) return this.wasm.nodesAhead();
    return this.work.states ? 0 : orderingOf(this.problem).nodes;
  }

  advance(nodes: number): CountAdvance {
    if (!this.hasBegun) return this.begin();
    const { wasm } = this;
    this.stop = wasm.advance(nodes, REST_NODES);
    const spent = wasm.nodesSpent.value;
    this.nodes += spent;
    const done = this.stop === DONE;
    const obstacle = this.stop === OUT_OF_MEMORY ? this.whyNoRoom() : undefined;
    return { nodes: spent, found: done ? this.total() : 0n, done, obstacle };
  }

  remaining(): Remainder | undefined {
    const { wasm, puzzle, isShuffled } = this;
    const isWorthSaving = this.nodes >= NODES_PER_SAVED_STATE * wasm.oldCount.value;
    if (this.stop !== BETWEEN_STEPS || !isWorthSaving) return undefined;
    const table = this.table();
    const states = new Uint8Array(HEADER_BYTES + table.length);
    new DataView(states.buffer).setUint32(0, wasm.oldLimbs.value, true);
    states.set(table, HEADER_BYTES);
    paused.set(wasm, { puzzle, isShuffled });
    const parts = wasm.stepCount.value;
    return { open: [[wasm.step.value, parts]], parts, states };
  }

  close(): void {
    const { wasm } = this;
    if (paused.has(wasm) || wasm.memory.buffer.byteLength <= MAX_IDLE_BYTES) module.release(wasm);
  }

  private get problem(): CoverProblem {
    if (this.madeProblem) return this.madeProblem;
    const problem = narrowed(this.puzzle.encode());
    return (this.madeProblem = this.isShuffled ? shuffleProblem(problem, new Random(1)) : problem);
  }

  private begin(): CountAdvance {
    const { wasm, work } = this;
    const outcome = { nodes: this.ahead, found: 0n, done: false };
    const last = paused.get(wasm);
    paused.delete(wasm);
    this.hasBegun = true;
    if (!work.states || last?.puzzle !== this.puzzle || last.isShuffled !== this.isShuffled) {
      copyIn(wasm, this.problem);
      if (!wasm.describeItems()) return { ...outcome, done: true };
      if (!wasm.chooseOrder(orderingOf(this.problem).trials) || !wasm.makeSteps()) {
        return { ...outcome, obstacle: TOO_WIDE };
      }
      wasm.planTables();
    }
    const fits = work.states ? this.loadStates(work.states) : this.loadEmptyCover();
    return fits ? outcome : { ...outcome, obstacle: this.whyNoRoom() };
  }

  private whyNoRoom(): string {
    return this.wasm.isPastLimit.value ? TOO_MANY : REFUSED_MEMORY;
  }

  /** At first there is one partial cover, which has no option. */
  private loadEmptyCover(): boolean {
    if (this.work.open.some((range) => range.length > 0)) throw strayWork("sweep");
    if (!this.wasm.begin(0, 1, 1)) return false;
    this.table().fill(0)[this.wasm.keyBytes.value] = 1;
    return true;
  }

  private loadStates(states: Uint8Array): boolean {
    const { wasm } = this;
    const [[step, steps]] = this.work.open;
    const table = states.subarray(HEADER_BYTES);
    const limbs =
      table.length > 0 ? new DataView(states.buffer, states.byteOffset).getUint32(0, true) : 0;
    const count = table.length / (wasm.keyBytes.value + limbs * LIMB_BYTES);
    const isOwn = steps === wasm.stepCount.value && step >= 0 && step <= steps;
    if (!isOwn || limbs === 0 || !Number.isInteger(count)) throw strayWork("sweep");
    if (!wasm.begin(step, count, limbs)) return false;
    this.table().set(table);
    return true;
  }

  private table(): Uint8Array {
    const { memory, oldStates, oldCount, oldLimbs, keyBytes } = this.wasm;
    const bytes = oldCount.value * (keyBytes.value + oldLimbs.value * LIMB_BYTES);
    return new Uint8Array(memory.buffer, oldStates.value, bytes);
  }

  /** At the end the frontier is empty, so there is one state or none. */
  private total(): bigint {
    const count = this.table().subarray(this.wasm.keyBytes.value);
    const digits = Array.from(count, (byte) => byte.toString(16).padStart(2, "0"));
    return BigInt(`0x0${digits.reverse().join("")}`);
  }
}

export const sweep: CountingEngine = {
  kind: "counts",
  revision: 1,
  isDivisible: false,
  obstacle: () => undefined,
  open: (puzzle, work, isShuffled) => new Sweep(puzzle, work, isShuffled),
};
