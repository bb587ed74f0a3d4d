import type { Branch } from "../core/branch.js";
import type { Solution } from "../puzzles/puzzle.js";

/** What one call of `advance` did. */
export interface Stride {
  readonly nodes: number;
  readonly found: number;
  /** Whether all the loaded branches are now exhausted. */
  readonly done: boolean;
}

/**
 * One puzzle in one engine. What it finds, in which order, and at which node depend only on the
 * puzzle and the loaded branches: not on earlier searches, nor on how `advance` was paced.
 */
export interface Search {
  /** Replaces the work in hand. It must be called before `advance`. */
  load(branches: readonly Branch[]): void;
  /**
   * Goes on until `nodes` more nodes are spent or `solutions` more are found. It stops at exactly
   * those, except that a search shared among lanes may pass either.
   */
  advance(nodes: number, solutions: number): Stride;
  /** The solution at which `advance` has just stopped. */
  solution(): Solution;
  /** The work left. Loading it finds exactly the solutions that are not yet reported. */
  remaining(): Branch[];
  /** Hands the engine back for reuse. A search that is just dropped is garbage collected. */
  close(): void;
}
