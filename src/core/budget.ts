/** A limit on the work for one puzzle. */
export interface BudgetOptions {
  /** Search nodes. The same limit gives the same result on every run. */
  readonly maxNodes?: number;
  readonly timeoutMs?: number;
}

/** The puzzle's own budget ran out. Its message is the record's `reason`. */
export class OutOfBudget extends Error {}

/** The thread is wanted back. The runner will begin this work again where it cannot block. */
export class SliceOver extends Error {}

/** How long work may have the thread. */
export interface Slice {
  /** Past this `performance.now()`, work that can pause does. */
  readonly deadline: number;
  /** Work that cannot pause throws SliceOver once it has run for this long. */
  readonly patienceMs: number;
}

export const ENDLESS_SLICE: Slice = { deadline: Infinity, patienceMs: Infinity };

function outOfNodes(maxNodes: number): string {
  return `the budget of ${maxNodes} ${maxNodes === 1 ? "node" : "nodes"} ran out`;
}

function outOfTime(timeoutMs: number): string {
  return `the budget of ${timeoutMs / 1000} s ran out`;
}

/** Why a search that has spent this much may not go on, if it may not. */
export function overBudget(limits: BudgetOptions, nodes: number, ms: number): string | undefined {
  const { maxNodes = Infinity, timeoutMs = Infinity } = limits;
  if (nodes >= maxNodes) return outOfNodes(maxNodes);
  return ms >= timeoutMs ? outOfTime(timeoutMs) : undefined;
}

/** Meters one puzzle's work. Long computations call `spend` every few milliseconds at most. */
export class Budget {
  private began = performance.now();

  constructor(
    private readonly limits: BudgetOptions = {},
    readonly slice: Slice = ENDLESS_SLICE,
    /** The time that the puzzle has had already. */
    private readonly earlierMs: number = 0,
    /** Likewise its nodes. */
    private nodes: number = 0,
  ) {}

  get spent(): number {
    return this.nodes;
  }

  get nodesLeft(): number {
    return (this.limits.maxNodes ?? Infinity) - this.nodes;
  }

  get msLeft(): number | undefined {
    const { timeoutMs } = this.limits;
    return timeoutMs && timeoutMs - this.earlierMs - (performance.now() - this.began);
  }

  /** For a search within this work. It pauses when the thread is wanted back. */
  get innerSlice(): Slice {
    const { patienceMs } = this.slice;
    return { deadline: this.began + patienceMs, patienceMs };
  }

  /** For work that gets the whole budget again. */
  anew(): Budget {
    return new Budget(this.limits, this.slice);
  }

  restart(): void {
    this.began = performance.now();
  }

  /** @throws OutOfBudget, which leaves a record undecided, and SliceOver, which only the runner catches. */
  spend(nodes: number): void {
    const { maxNodes = Infinity, timeoutMs = Infinity } = this.limits;
    this.nodes += nodes;
    if (this.nodes > maxNodes) throw new OutOfBudget(outOfNodes(maxNodes));
    if (timeoutMs === Infinity && this.slice.patienceMs === Infinity) return;
    const elapsed = performance.now() - this.began;
    if (this.earlierMs + elapsed >= timeoutMs) throw new OutOfBudget(outOfTime(timeoutMs));
    if (elapsed > this.slice.patienceMs) throw new SliceOver();
  }
}
