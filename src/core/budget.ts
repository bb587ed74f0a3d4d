/** A limit on the work for one puzzle. */
export interface BudgetOptions {
  /** Search nodes. The same limit gives the same result on every run. */
  readonly maxNodes?: number;
  readonly timeoutMs?: number;
}

export function hasBudget({ maxNodes, timeoutMs }: BudgetOptions): boolean {
  return (maxNodes ?? timeoutMs) !== undefined;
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

/** Meters one puzzle's work. A search asks `overAt`, and other work calls `spend` every few milliseconds. */
export class Budget {
  readonly maxNodes: number;
  readonly timeoutMs: number;
  /** The nodes that `spend` has been told of. */
  spent = 0;

  constructor(
    { maxNodes = Infinity, timeoutMs = Infinity }: BudgetOptions = {},
    public slice: Slice = ENDLESS_SLICE,
    /** The time that the puzzle has had already. */
    private earlierMs: number = 0,
    private began: number = performance.now(),
  ) {
    this.maxNodes = maxNodes;
    this.timeoutMs = timeoutMs;
  }

  get spentMs(): number {
    return this.earlierMs + performance.now() - this.began;
  }

  get nodesLeft(): number {
    return this.maxNodes - this.spent;
  }

  /** Why a search that has come to this node may not go on, if it may not. */
  overAt(nodes: number): string | undefined {
    const { maxNodes, timeoutMs } = this;
    if (nodes >= maxNodes)
      return `the budget of ${maxNodes} ${maxNodes === 1 ? "node" : "nodes"} ran out`;
    const isLate = timeoutMs < Infinity && this.spentMs >= timeoutMs;
    return isLate ? `the budget of ${timeoutMs / 1000} s ran out` : undefined;
  }

  /** @throws OutOfBudget, which leaves a record undecided, and SliceOver, which only the runner catches. */
  spend(nodes: number): void {
    this.spent += nodes;
    // The last node may still be spent.
    const reason = this.overAt(this.spent - 1);
    if (reason) throw new OutOfBudget(reason);
    const { patienceMs } = this.slice;
    if (patienceMs < Infinity && performance.now() - this.began > patienceMs) throw new SliceOver();
  }

  /** For a search inside work that cannot pause. It pauses only when the thread is wanted back. */
  forSearch(maxNodes: number): Budget {
    const { patienceMs } = this.slice;
    const slice = { deadline: this.began + patienceMs, patienceMs };
    return new Budget({ maxNodes, timeoutMs: this.timeoutMs }, slice, this.earlierMs, this.began);
  }

  /** For work that gets the whole budget again. */
  anew(): Budget {
    return new Budget(this, this.slice);
  }

  restart(spentMs: number = 0): void {
    this.earlierMs = spentMs;
    this.began = performance.now();
  }
}
