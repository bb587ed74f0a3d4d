import { absorb, deal, type Part, partOf } from "../search/parts.js";
import { hasEnded, isRunning, type Progress } from "../search/progress.js";

const LONG_SEARCH_MS = 1000;

/** One search spread over threads. Each branch is always in exactly one part, waiting or out. */
export class SharedSearch {
  private waiting: Part[];
  private readonly out = new Set<Part>();
  private clockedAt = 0;

  /** Nothing, unless the search is under way and can be shared. */
  static of(progress: Progress | undefined): SharedSearch | undefined {
    return progress?.shared && isRunning(progress) ? new SharedSearch(progress) : undefined;
  }

  private constructor(private whole: Progress) {
    this.waiting = [whole.open];
  }

  /** The search as if the parts that are out had never left. */
  get progress(): Progress {
    const parts = [...this.out, ...this.waiting];
    const isEnded = hasEnded({ ...this.whole, open: parts[0] ?? [] });
    return {
      ...this.whole,
      // Every delivery asks for this, and few read the branches, of which a cluster has many.
      get open() {
        return isEnded ? [] : parts.flat();
      },
    };
  }

  get isRunning(): boolean {
    const [part = []] = [...this.out, ...this.waiting];
    return isRunning({ ...this.whole, open: part });
  }

  get hasWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** Parts learn nothing from each other, so a search stays whole at first if there is other work. */
  get isLong(): boolean {
    return this.whole.spentMs >= LONG_SEARCH_MS;
  }

  /** Parts are uneven, so spares are kept ready for whichever thread runs dry. */
  take(threads: number): Progress {
    this.clock();
    const wanted = threads > 1 ? 2 * threads : 1;
    if (this.waiting.length < wanted) {
      const each = Math.ceil(wanted / this.waiting.length);
      this.waiting = this.waiting.flatMap((part) => deal(this.whole, part, each));
    }
    const part = this.waiting.shift()!;
    this.out.add(part);
    return partOf(this.whole, part);
  }

  /** Takes back what became of a part. */
  give(taken: Progress, result: Progress): void {
    this.clock();
    this.out.delete(taken.open);
    this.whole = absorb(this.whole, result);
    if (result.open.length > 0) this.waiting.push(result.open);
  }

  /** Parts that wait for each other cannot count that time themselves. */
  private clock(): void {
    const now = performance.now();
    const spentMs = this.whole.spentMs + now - this.clockedAt;
    if (this.out.size > 1) this.whole = { ...this.whole, spentMs };
    this.clockedAt = now;
  }
}
