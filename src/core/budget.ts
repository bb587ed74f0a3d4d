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

export function outOfNodes(maxNodes: number): string {
  return `the budget of ${maxNodes} ${maxNodes === 1 ? "node" : "nodes"} ran out`;
}

export function outOfTime(timeoutMs: number): string {
  return `the budget of ${timeoutMs / 1000} s ran out`;
}

/** Meters one puzzle's work. Long computations call `spend` every few milliseconds at most. */
export class Budget {
  private nodes = 0;
  private readonly began = performance.now();

  constructor(
    private readonly limits: BudgetOptions = {},
    /** How long the work may hold this thread. */
    private readonly patienceMs: number = Infinity,
  ) {}

  get spent(): number {
    return this.nodes;
  }

  get nodesLeft(): number {
    return (this.limits.maxNodes ?? Infinity) - this.nodes;
  }

  /** @throws OutOfBudget, which the job catches, and SliceOver, which it must let through. */
  spend(nodes: number): void {
    const { maxNodes = Infinity, timeoutMs = Infinity } = this.limits;
    this.nodes += nodes;
    if (this.nodes > maxNodes) throw new OutOfBudget(outOfNodes(maxNodes));
    if (timeoutMs === Infinity && this.patienceMs === Infinity) return;
    const elapsed = performance.now() - this.began;
    if (elapsed > timeoutMs) throw new OutOfBudget(outOfTime(timeoutMs));
    if (elapsed > this.patienceMs) throw new SliceOver();
  }
}
