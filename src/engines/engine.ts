// What an engine tells the rest of the program about itself. There are four kinds: one walks from
// solution to solution, one counts them without meeting any, one learns from dead ends, and one tries
// a short search that cannot pause.
import type { Branch } from "../core/branch.js";
import { InputError } from "../core/errors.js";
import type { Puzzle } from "../families/index.js";
import type { Encoding, Solution } from "../families/puzzle.js";

interface Described {
  /** Raised whenever stored work would come to mean something else. */
  readonly revision: number;
  /** Why it cannot take this puzzle, if it cannot: words that follow its name. */
  obstacle(puzzle: Puzzle): string | undefined;
}

/** Which solutions a search is to come to. */
export interface Preference {
  /** They vary with this. */
  readonly seed?: number;
  /** Set if each is to cost less than the one before. */
  readonly cheapest?: boolean;
  /** With `cheapest`: the encoding with net costs, for `dlx` to search in place of the puzzle's own. */
  readonly taxed?: Encoding;
  /** Set to favour the items that have often run empty. An engine need not heed it. */
  readonly isWeighted?: boolean;
  /** For each cell of a grid, the digits to try first, as bits. An engine need not heed them. */
  readonly wanted?: Uint32Array;
}

export interface WalkingEngine extends Described {
  readonly kind: "walks";
  /** Nodes in one leg of an unshared search: some tens of milliseconds' worth. */
  readonly legNodes: number;
  /** Set if it searches one family's own model, and not the encoding. It then heeds no seed and no costs. */
  readonly isSpecialised?: boolean;
  /** Set if, on a grid, learning is nearly always the quicker once this many nodes have not been enough. */
  readonly nodesBeforeLearning?: number;
  /** About how many nodes of a counting engine take as long as one of its own. Without it, a search meters that. */
  nodeCost?(puzzle: Puzzle): number;
  /** What its choices can be about. */
  subjects(puzzle: Puzzle, preference?: Preference): Subjects;
  /** Set if, in a Sudoku, the subject `cell * size + digit - 1` is that digit in that cell. */
  readonly placesDigits?: boolean;
  open(puzzle: Puzzle, shared: boolean, preference?: Preference): Search;
  /** For an estimate. */
  tree?(puzzle: Puzzle): Tree;
}

export interface CountingEngine extends Described {
  readonly kind: "counts";
  /** Whether its parts can be counted in any order, so that threads can share them. */
  readonly isDivisible: boolean;
  /**
   * With `isShuffled`, it counts a rearranged copy, which is always the same one.
   * @throws InputError if `work` is not this puzzle's.
   */
  open(puzzle: Puzzle, work: Remainder, isShuffled: boolean): Count;
}

export interface LearningEngine extends Described {
  readonly kind: "learns";
  nodeCost(puzzle: Puzzle): number;
  /** With `isEncodingOnly`, it adds nothing that it knows of the puzzle's kind, such as implied sums. */
  open(puzzle: Puzzle, preference: Preference, isEncodingOnly: boolean): Learner;
}

export interface TryingEngine extends Described {
  readonly kind: "tries";
  /** Counts up to `limit`, and gives the first `keep` of two. Undefined if that takes over `maxNodes`. */
  search(
    puzzle: Puzzle,
    limit: number,
    maxNodes: number,
    keep: number,
  ): { count: number; nodes: number; solutions: Solution[] } | undefined;
}

export interface Subjects {
  /** The most choices that a branch can have. */
  readonly maxDepth: number;
  has(subject: number): boolean;
}

export function subjectsBelow(count: number): Subjects {
  return { maxDepth: count, has: (subject) => subject < count };
}

/** What one call of `advance` did. */
export interface Advance {
  readonly nodes: number;
  readonly found: number;
  /** Whether all the loaded branches are now exhausted. */
  readonly done: boolean;
  /** From an engine that has no `nodeCost`: what those nodes took, in the nodes of a counting engine. */
  readonly work?: number;
  /** Why a learning engine can go no further, as a result's `reason`. */
  readonly obstacle?: string;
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
  advance(nodes: number, solutions: number): Advance;
  /** The solution at which `advance` has just stopped. */
  solution(): Solution;
  /** Lets it pass over the solutions that cost this much or more. It need not. */
  seekCheaper?(cost: number): void;
  /** The work left. Loading it finds exactly the solutions that are not yet reported. */
  remaining(): Branch[];
  /** Hands the engine back for reuse. A search that is just dropped is garbage collected. */
  close(): void;
}

/**
 * One puzzle in a learning engine. What it has learnt cannot be stored, but it always takes the same
 * course, whatever the pace.
 */
export interface Learner extends Pick<Search, "solution" | "close"> {
  /** Goes on for about this many nodes, or to a solution that it has not given before. */
  advance(nodes: number): Advance;
  /** From now on it passes over the solutions that cost this much or more. */
  seekCheaper(cost: number): void;
  /** What it has learnt that a walk for the cheapest solution can use. */
  readonly taxes?: readonly number[];
}

/** A node of a search tree at which nothing more follows, and nothing has failed. */
export interface TreeNode {
  /** How many children it has, some of which may be dead ends. A solution has none. */
  readonly ways: number;
  /** The candidates that are left, less one for each cell or item. A child has no more than its parent. */
  readonly spare: number;
  /** The natural logarithm of the product of those cells' or items' numbers of candidates. */
  readonly logProduct: number;
}

/** One puzzle's search tree, whose nodes can be visited in any order. Each solution is at one leaf. */
export interface Tree<Node extends TreeNode = TreeNode> {
  /** What its visits have cost, in the nodes of a counting engine. It is the same on any machine. */
  readonly work: number;
  /** This and `child` give nothing at a dead end. */
  root(): Node | undefined;
  child(node: Node, way: number): Node | undefined;
  /** Frees what a node holds. */
  drop(node: Node): void;
  close(): void;
}

/** What is left of a count. */
export interface Remainder {
  /** Ranges of part numbers, each `[from, to]` without `to`. An empty one stands for them all. */
  readonly open: readonly Branch[];
  /** How many parts the whole has, once that is known. */
  readonly parts?: number;
  /** What the engine must remember of the parts before these. */
  readonly states?: Uint8Array;
}

export interface CountAdvance {
  readonly nodes: number;
  readonly found: bigint;
  readonly done: boolean;
  /** Why the engine can go no further, as a result's `reason`. */
  readonly obstacle?: string;
}

/** One puzzle in a counting engine. What it finds at which node does not depend on the pace. */
export interface Count {
  /** The nodes still to come. An engine that cannot know gives those that it can foresee. */
  readonly ahead: number;
  /** Goes on for about this many nodes. */
  advance(nodes: number): CountAdvance;
  /** The work left, or undefined if this is no place to pause. */
  remaining(): Remainder | undefined;
  close(): void;
}

/** For work that has come from a state file or a queue. */
export function strayWork(engine: string): InputError {
  return new InputError(`the open branches are not those of this puzzle in the ${engine} engine`);
}
