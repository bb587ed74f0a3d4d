import { backtrack, type Branch } from "../core/branch.js";
import type { Solution } from "../families/puzzle.js";
import type { Advance, Search } from "./engine.js";

/** An engine that searches one subtree at a time, depth first, and so walks a list of branches. */
export abstract class Walker implements Search {
  /**
   * Set if `enter` takes up the whole branch, with the refusals of its TRIED choices, and
   * `position` starts from the root. That spares a deep branch one `enter` for each choice.
   */
  protected readonly followsBranches: boolean = false;
  /** The choices above the engine's subtree. */
  private current: Branch | undefined;
  /** Last first. */
  private waiting: Branch[] = [];
  private isClosed = false;

  abstract solution(): Solution;
  /** Forgets what earlier subtrees taught, such as item weights. */
  protected abstract forget(): void;
  /** Moves to the subtree below all of these choices, reading TRIED as TAKEN. */
  protected abstract enter(branch: Branch): void;
  /** Advances in that subtree. It may stop early, and is then asked again. */
  protected abstract search(nodes: number, solutions: number): Advance;
  /** What is left of that subtree, as choices that follow its own; undefined if nothing is. */
  protected abstract position(): Branch | undefined;
  protected abstract release(): void;

  load(branches: readonly Branch[]): void {
    this.forget();
    this.waiting = branches.toReversed();
    this.current = undefined;
  }

  advance(nodes: number, solutions: number): Advance {
    const total = { nodes: 0, found: 0, done: false, work: 0 };
    while (total.nodes < nodes && total.found < solutions) {
      if (this.current === undefined) {
        const branch = this.waiting.pop();
        if (branch === undefined) break;
        this.enter(branch);
        this.current = this.followsBranches ? [] : branch;
      }
      const outcome = this.search(nodes - total.nodes, solutions - total.found);
      total.nodes += outcome.nodes;
      total.work += outcome.work ?? 0;
      total.found += outcome.found;
      if (outcome.done) {
        const next = backtrack(this.current);
        if (next) this.waiting.push(next);
        this.current = undefined;
      }
    }
    total.done = this.current === undefined && this.waiting.length === 0;
    return total;
  }

  remaining(): Branch[] {
    const later = this.waiting.toReversed();
    if (this.current === undefined) return later;
    const below = this.position();
    const first = below ? [...this.current, ...below] : backtrack(this.current);
    return first ? [first, ...later] : later;
  }

  close(): void {
    if (!this.isClosed) this.release();
    this.isClosed = true;
  }
}
