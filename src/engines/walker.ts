import { backtrack, type Branch } from "../core/branch.js";
import type { Solution } from "../families/puzzle.js";
import type { Advance, Search } from "./engine.js";

/** An engine that searches one subtree at a time, depth first. */
export interface SubtreeEngine extends Pick<
  Search,
  "advance" | "solution" | "seekCheaper" | "close"
> {
  /**
   * Set if `enter` takes up the whole branch, with the refusals of its TRIED choices, and
   * `position` starts from the root. That spares a deep branch one `enter` for each choice.
   */
  readonly followsBranches?: boolean;
  /** Forgets what earlier subtrees taught, such as item weights. */
  forget(): void;
  /** Moves to the subtree below all of these choices, reading TRIED as TAKEN. */
  enter(branch: Branch): void;
  /** What is left of that subtree, as choices that follow its own; undefined if nothing is. */
  position(): Branch | undefined;
}

/** Walks a subtree engine through a list of branches. */
export class Walker implements Search {
  /** The choices above the engine's subtree. */
  private current: Branch | undefined;
  /** Last first. */
  private waiting: Branch[] = [];

  constructor(private readonly engine: SubtreeEngine) {}

  load(branches: readonly Branch[]): void {
    this.engine.forget();
    this.waiting = branches.toReversed();
    this.current = undefined;
  }

  advance(nodes: number, solutions: number): Advance {
    const total = { nodes: 0, found: 0, done: false };
    while (total.nodes < nodes && total.found < solutions) {
      if (this.current === undefined) {
        const branch = this.waiting.pop();
        if (branch === undefined) break;
        this.engine.enter(branch);
        this.current = this.engine.followsBranches ? [] : branch;
      }
      const outcome = this.engine.advance(nodes - total.nodes, solutions - total.found);
      total.nodes += outcome.nodes;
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

  solution(): Solution {
    return this.engine.solution();
  }

  seekCheaper(cost: number): void {
    this.engine.seekCheaper?.(cost);
  }

  remaining(): Branch[] {
    const later = this.waiting.toReversed();
    if (this.current === undefined) return later;
    const below = this.engine.position();
    const first = below ? [...this.current, ...below] : backtrack(this.current);
    return first ? [first, ...later] : later;
  }

  close(): void {
    this.engine.close();
  }
}
