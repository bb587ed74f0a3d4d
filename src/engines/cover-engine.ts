// The host's half of an engine that searches any exact-cover problem. See assembly/common/cover.ts.
import { backtrack, type Branch, choiceOf, REFUSED, TAKEN } from "../core/branch.js";
import { type CoverProblem, optionCount } from "../core/problem.js";
import type { Puzzle } from "../families/index.js";
import type { Encoding, Solution } from "../families/puzzle.js";
import { type Advance, type Subjects, subjectsBelow } from "./engine.js";
import { Walker } from "./walker.js";
import { type Global, reserve, type WasmModule } from "./wasm.js";

export interface CoverExports {
  readonly memory: WebAssembly.Memory;
  readonly starts: Global;
  readonly entries: Global;
  readonly mailbox: Global;
  readonly mailCount: Global;
  readonly nodesSpent: Global;
  readonly solutionsFound: Global;
  plan(primary: number, items: number, options: number, entries: number): number;
  enter(choices: number): void;
  advance(nodes: number, solutions: number): number;
  touches(): number;
  isAlive(): number;
  postCover(): void;
  postPath(): void;
}

/** V8 swaps in optimised code only between calls, so each must be short. */
const NODES_PER_CALL = 4096;

/** A node takes as long as a few touches, besides those that it makes. */
const NODE_TOUCHES = 3;
const TOUCHES_PER_WORK = 8;

const loadedProblems = new WeakMap<CoverExports, CoverProblem>();

export function optionsOf(puzzle: Puzzle): Subjects {
  return subjectsBelow(optionCount(puzzle.encode().problem));
}

/** Holds one instance until it is closed. Subjects are option numbers. */
export abstract class CoverEngine<
  Exports extends CoverExports,
  Problem extends CoverProblem = CoverProblem,
> extends Walker {
  protected readonly wasm: Exports;

  constructor(
    private readonly module: WasmModule<Exports>,
    protected readonly encoding: Encoding,
    /** The encoding's problem, in the form that this engine wants. */
    problem: Problem,
  ) {
    super();
    this.wasm = module.acquire();
    if (loadedProblems.get(this.wasm) !== problem) this.copyIn(problem);
  }

  /** Builds the engine's own structures, once the options are in memory. */
  protected abstract build(problem: Problem): void;

  protected enter(branch: Branch): void {
    const { taken, refused } = this.encoding;
    const length = refused.length + taken.length + branch.length;
    if (length === 0) return this.wasm.enter(0);
    const mail = this.blankMail(length);
    let next = 0;
    for (const option of refused) mail[next++] = choiceOf(option, REFUSED);
    for (const option of taken) mail[next++] = choiceOf(option, TAKEN);
    mail.set(branch, next);
    this.wasm.enter(mail.length);
  }

  protected search(nodes: number, solutions: number): Advance {
    const { wasm } = this;
    const limit = Math.min(Math.ceil(nodes), NODES_PER_CALL);
    const before = wasm.touches();
    const done = wasm.advance(limit, Math.min(Math.ceil(solutions), limit + 1)) !== 0;
    const spent = wasm.nodesSpent.value;
    const work = (wasm.touches() - before + NODE_TOUCHES * spent) / TOUCHES_PER_WORK;
    return { nodes: spent, found: wasm.solutionsFound.value, done, work };
  }

  solution(): Solution {
    this.wasm.postCover();
    return this.encoding.decode(this.mail());
  }

  protected position(): Branch | undefined {
    this.wasm.postPath();
    const path = Array.from(this.mail());
    return this.wasm.isAlive() ? path : backtrack(path);
  }

  protected release(): void {
    this.module.releaseIfSmall(this.wasm);
  }

  protected wordsAt(address: Global, length: number): Int32Array {
    return new Int32Array(this.wasm.memory.buffer, address.value, length);
  }

  protected blankMail(length: number): Int32Array {
    const { memory, mailbox } = this.wasm;
    reserve(memory, mailbox.value + length * Int32Array.BYTES_PER_ELEMENT);
    return this.wordsAt(mailbox, length);
  }

  private mail(): Int32Array {
    return this.wordsAt(this.wasm.mailbox, this.wasm.mailCount.value);
  }

  private copyIn(problem: Problem): void {
    const { wasm } = this;
    const { primaryCount, itemCount, starts, entries } = problem;
    reserve(wasm.memory, wasm.plan(primaryCount, itemCount, optionCount(problem), entries.length));
    const words = new Int32Array(wasm.memory.buffer);
    words.set(starts, wasm.starts.value / words.BYTES_PER_ELEMENT);
    words.set(entries, wasm.entries.value / words.BYTES_PER_ELEMENT);
    this.build(problem);
    loadedProblems.set(wasm, problem);
  }
}
