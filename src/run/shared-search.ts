// A shared pass is dealt out to threads in parts, and what they find is added up again.
import { type Branch, halve } from "../core/branch.js";
import {
  beginPass,
  type Count,
  isSpent,
  type Search,
  type Stop,
  type Walk,
} from "../search/pass.js";
import type { Progress, SearchProgress } from "../search/progress.js";

const LONG_SEARCH_MS = 1000;

/** Some of a walk's open branches, or some of a count's ranges. */
type Part = readonly Branch[];

function halveRanges(ranges: Part): [Part, Part] | undefined {
  if (ranges.length > 1) return halve(ranges);
  const [[from = 0, to = 0]] = ranges;
  const middle = Math.floor((from + to) / 2);
  return middle > from ? [[[from, middle]], [[middle, to]]] : undefined;
}

/** Deals some work into up to `wanted` parts, halving the larger ones first. */
function deal({ kind }: Walk | Count, open: Part, wanted: number): Part[] {
  const parts = [open];
  const indivisible: Part[] = [];
  while (parts.length > 0 && parts.length + indivisible.length < wanted) {
    const part = parts.shift()!;
    const halves = kind === "walks" ? halve(part) : halveRanges(part);
    if (halves) parts.push(...halves);
    else indivisible.push(part);
  }
  return [...parts, ...indivisible];
}

/** A share of `whole` that starts from nothing found. */
function partOf(whole: Walk | Count, open: Part): Walk | Count {
  const limit = whole.limit && whole.limit - Number(whole.count);
  // A count is known to fit its allowance before it is shared.
  if (whole.kind === "counts")
    return {
      ...beginPass("counts", { ...whole, allowance: undefined }, { ...whole, limit }),
      open,
    };
  const allowance = whole.allowance && whole.allowance - whole.nodes;
  const maxWork = whole.maxWork && whole.maxWork - (whole.work ?? 0);
  return {
    ...beginPass("walks", { ...whole, allowance, maxWork }, { ...whole, limit }),
    open,
    times: whole.times,
    logTotal: whole.logTotal,
  };
}

/** Adds what a part found to the whole. `hasWork` says whether any part is left. */
function absorb(whole: Walk | Count, part: Walk | Count, hasWork: boolean): Walk | Count {
  const [count, nodes] = [BigInt(whole.count) + BigInt(part.count), whole.nodes + part.nodes];
  const work = whole.kind === "walks" ? (whole.work ?? 0) + ((part as Walk).work ?? 0) : 0;
  let stop: Stop | undefined;
  if (count >= (whole.limit ?? Infinity)) stop = "limit";
  else if (part.stop === "budget" || part.stop === "stuck") stop = part.stop;
  else if (!hasWork) stop = "done";
  else if (whole.kind === "walks" && isSpent(whole, nodes, work)) stop = "allowance";
  const solutions = [...whole.solutions, ...part.solutions].slice(0, whole.keep);
  const sum = { count: String(count), nodes, solutions, stop, reason: part.reason };
  if (whole.kind === "counts")
    return { ...whole, ...sum, parts: whole.parts ?? (part as Count).parts };
  return {
    ...whole,
    ...sum,
    work,
    logTotal: whole.logTotal === undefined ? (part as Walk).logTotal : whole.logTotal,
  };
}

/** Each branch is always in exactly one part, waiting or out. */
export class SharedSearch {
  private waiting: Part[];
  private readonly out = new Set<Part>();
  private clockedAt = 0;

  /** Nothing, unless this is a search that is under way and can be shared. */
  static of(progress: Progress | undefined): SharedSearch | undefined {
    if (!progress?.search?.pass.isShared || progress.search.pass.stop) return undefined;
    return new SharedSearch(progress, progress.search.pass as Walk | Count, progress.spentMs);
  }

  private constructor(
    private readonly start: SearchProgress,
    private pass: Walk | Count,
    private spentMs: number,
  ) {
    this.waiting = [pass.open];
  }

  /** The search as if the parts that are out had never left. */
  get progress(): Progress {
    const { start, spentMs } = this;
    const { stop = "allowance" } = this.pass;
    const parts = stop === "allowance" ? [...this.out, ...this.waiting] : [];
    const pass = {
      ...this.pass,
      // Every delivery asks for this, and few read the branches, of which a cluster has many.
      get open() {
        return parts.flat();
      },
    };
    return { ...start, search: { ...start.search, pass } as Search, spentMs };
  }

  get isRunning(): boolean {
    return !this.pass.stop;
  }

  get hasWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** Parts learn nothing from each other, so a search stays whole at first if there is other work. */
  get isLong(): boolean {
    return this.spentMs >= LONG_SEARCH_MS;
  }

  /** Parts are uneven, so spares are kept ready for whichever thread runs dry. */
  take(threads: number): Progress {
    this.clock();
    const wanted = threads > 1 ? 2 * threads : 1;
    if (this.waiting.length < wanted) {
      const each = Math.ceil(wanted / this.waiting.length);
      this.waiting = this.waiting.flatMap((part) => deal(this.pass, part, each));
    }
    const part = this.waiting.shift()!;
    this.out.add(part);
    const search = { stage: "part", floor: "0", pass: partOf(this.pass, part) } as const;
    return { search, round: this.start.round, spentMs: this.spentMs };
  }

  /** Takes back what became of a part. */
  give(taken: Progress, result: Progress): void {
    const [before, after] = [taken, result].map(({ search }) => search!.pass as Walk | Count);
    this.clock();
    this.out.delete(before.open);
    if (after.open.length > 0) this.waiting.push(after.open);
    this.pass = absorb(this.pass, after, this.out.size + this.waiting.length > 0);
    // Parts run side by side, so their times overlap.
    this.spentMs = Math.max(this.spentMs, result.spentMs);
  }

  /** Parts that wait for each other cannot count that time themselves. */
  private clock(): void {
    const now = performance.now();
    if (this.out.size > 1) this.spentMs += now - this.clockedAt;
    this.clockedAt = now;
  }
}
