// Dancing Links, which solves every puzzle. The search itself is in assembly/dlx.
import { backtrack, type Branch, choiceOf, REFUSED, TAKEN } from "../core/branch.js";
import { InputError } from "../core/errors.js";
import { MAX_ENTRIES, MAX_ITEMS, MAX_OPTIONS } from "../core/limits.js";
import { type CoverProblem, optionCount } from "../core/problem.js";
import { Random } from "../core/random.js";
import type { Encoding, Solution } from "../puzzles/puzzle.js";
import code from "./generated/dlx.js";
import type { Search, Stride } from "./search.js";
import { type SubtreeEngine, Walker } from "./walker.js";
import { reserve, WasmModule } from "./wasm.js";

interface Global {
  readonly value: number;
}

interface DlxExports {
  readonly memory: WebAssembly.Memory;
  readonly starts: Global;
  readonly entries: Global;
  readonly colors: Global;
  readonly least: Global;
  readonly most: Global;
  readonly mailbox: Global;
  readonly isAlive: Global;
  readonly nodesSpent: Global;
  readonly solutionsFound: Global;
  plan(primary: number, items: number, options: number, entries: number, mail: number): number;
  build(hasColors: boolean): void;
  resetWeights(weighted: boolean): void;
  enter(choices: number): void;
  advance(nodes: number, solutions: number): number;
  postCover(): number;
  postPath(): number;
  probe(high: number, low: number): number;
}

/** V8 swaps in optimised code only between calls, so each must be short. */
const NODES_PER_CALL = 4096;

const dlx = new WasmModule<DlxExports>(code);
const loadedProblems = new WeakMap<DlxExports, CoverProblem>();

function wordsAt(wasm: DlxExports, address: Global, length: number): Int32Array {
  return new Int32Array(wasm.memory.buffer, address.value, length);
}

function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit)
    throw new InputError(`the problem has ${count} ${what}; the limit is ${limit}`);
}

function loadProblem(wasm: DlxExports, problem: CoverProblem): void {
  const { primaryCount, itemCount, starts, entries, colors, bounds } = problem;
  const options = optionCount(problem);
  checkLimit(itemCount, MAX_ITEMS, "items");
  checkLimit(options, MAX_OPTIONS, "options");
  checkLimit(entries.length, MAX_ENTRIES, "entries in its options");
  reserve(wasm.memory, wasm.plan(primaryCount, itemCount, options, entries.length, options));
  wordsAt(wasm, wasm.starts, starts.length).set(starts);
  wordsAt(wasm, wasm.entries, entries.length).set(entries);
  if (colors) wordsAt(wasm, wasm.colors, colors.length).set(colors);
  for (const bound of ["least", "most"] as const) {
    const words = wordsAt(wasm, wasm[bound], primaryCount);
    if (bounds) words.set(bounds[bound]);
    else words.fill(1);
  }
  wasm.build(colors !== undefined);
  loadedProblems.set(wasm, problem);
}

class DancingLinks implements SubtreeEngine {
  private readonly wasm = dlx.acquire();
  private isClosed = false;

  constructor(private readonly encoding: Encoding) {
    const { problem } = encoding;
    if (loadedProblems.get(this.wasm) !== problem) loadProblem(this.wasm, problem);
  }

  forget(): void {
    this.wasm.resetWeights(this.encoding.weighted);
  }

  enter(branch: Branch): void {
    const { wasm } = this;
    const { taken, refused } = this.encoding;
    const count = taken.length + refused.length + branch.length;
    // The mailbox comes last in memory, so it can grow.
    reserve(wasm.memory, wasm.mailbox.value + count * Int32Array.BYTES_PER_ELEMENT);
    const mail = wordsAt(wasm, wasm.mailbox, count);
    let next = 0;
    for (const option of taken) mail[next++] = choiceOf(option, TAKEN);
    for (const option of refused) mail[next++] = choiceOf(option, REFUSED);
    mail.set(branch, next);
    wasm.enter(count);
  }

  advance(nodes: number, solutions: number): Stride {
    const { wasm } = this;
    const limit = Math.min(nodes, NODES_PER_CALL);
    const done = wasm.advance(limit, Math.min(solutions, limit + 1)) !== 0;
    return { nodes: wasm.nodesSpent.value, found: wasm.solutionsFound.value, done };
  }

  solution(): Solution {
    return this.encoding.decode(this.mail(this.wasm.postCover()));
  }

  position(): Branch | undefined {
    const path = Array.from(this.mail(this.wasm.postPath()));
    return this.wasm.isAlive.value ? path : backtrack(path);
  }

  probe(random: Random): number {
    return this.wasm.probe(random.next(), random.next());
  }

  close(): void {
    if (!this.isClosed) dlx.release(this.wasm);
    this.isClosed = true;
  }

  private mail(length: number): Int32Array {
    return wordsAt(this.wasm, this.wasm.mailbox, length);
  }
}

/** A search whose subjects are option numbers. */
export function openDlx(encoding: Encoding): Search {
  return new Walker(new DancingLinks(encoding));
}

/**
 * Knuth's random probes `first` to `first + count - 1`, each seeded by `seed` and its own number.
 * Gives each one's estimate of the number of solutions as a natural logarithm (-Infinity for 0),
 * since the counts of large grids pass 1e308.
 */
export function probeDlx(
  encoding: Encoding,
  seed: number,
  first: number,
  count: number,
): Float64Array {
  // Weights would make each probe depend on those before it.
  const links = new DancingLinks({ ...encoding, weighted: false });
  links.forget();
  links.enter([]);
  const estimates = new Float64Array(count);
  for (let i = 0; i < count; i++) estimates[i] = links.probe(new Random(seed, first + i));
  links.close();
  return estimates;
}
