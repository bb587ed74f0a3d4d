// The searches that follow the puzzle: its verdict and count, and for a setter its candidates and advice.
import { dataOf } from "../../families/index.js";
import type { Ask, Runner } from "../jobs.js";
import { type Analysis, gridIn, type PageState, puzzleIn } from "./state.js";
import type { Store } from "./store.js";

const SETTERS_JOBS = ["candidates", "advise"] as const;
type SettersJob = (typeof SETTERS_JOBS)[number];
const STOPPED = "the search was stopped";

const failure = (error?: string): string | undefined => error && `the search failed (${error})`;

export class Searches {
  constructor(
    private readonly store: Store,
    private readonly runner: Runner,
    private readonly onAnalysis: () => void,
  ) {}

  /** Goes to a state that has another puzzle. */
  restart(next: PageState): void {
    for (const job of SETTERS_JOBS) this.runner.cancel(job);
    this.store.set({ ...next, candidates: undefined, advise: undefined, analysis: undefined });
    this.resume();
  }

  /** Begins again whatever was stopped. A count that was put off now runs for as long as it takes. */
  resume(): void {
    const { state } = this.store;
    const { analysis, present } = state;
    const puzzle = puzzleIn(state);
    const { estimate } = analysis ?? {};
    for (const job of SETTERS_JOBS) if (state[job]?.cutShort) this.store.set({ [job]: undefined });
    if (analysis?.isExact) return this.followMode();
    this.runner.cancel("analyse");
    this.setAnalysis(
      puzzle && { ...analysis, isRunning: true, cutShort: undefined, isPutOff: false },
    );
    if (!puzzle) return;
    const ask = { ...dataOf(puzzle), doubt: present.reading!.doubt, isPatient: !!estimate };
    this.runner.run("analyse", ask, {
      reply: (report) => this.setAnalysis({ ...this.store.state.analysis!, ...report }),
      end: (error) => this.endAnalysis(failure(error)),
    });
  }

  stop(): void {
    for (const job of SETTERS_JOBS) {
      this.runner.cancel(job);
      if (this.store.state[job]?.isRunning)
        this.report(job, { isRunning: false, cutShort: STOPPED });
    }
    this.runner.cancel("analyse");
    if (this.store.state.analysis?.isRunning) this.endAnalysis(STOPPED);
  }

  /** Starts the setter's searches once they are due, or ends them for a player. */
  followMode(): void {
    const { state } = this.store;
    const { present, analysis } = state;
    const grid = gridIn(state);
    if (present.mode === "play") {
      for (const job of SETTERS_JOBS.filter((name) => state[name]?.isRunning)) {
        this.runner.cancel(job);
        this.store.set({ [job]: undefined });
      }
      return;
    }
    // A rule that was not read would make them wrong.
    if (!grid || present.reading!.doubt) return;
    if (!state.candidates) this.start("candidates", dataOf(grid));
    if (!state.advise && analysis?.isExact)
      this.start("advise", { ...dataOf(grid), count: analysis.count! });
  }

  private start<J extends SettersJob>(job: J, ask: Ask<J>): void {
    this.report(job, { isRunning: true });
    this.runner.run(job, ask, {
      reply: (found) => this.report(job, { found }),
      end: (error) => this.report(job, { isRunning: false, cutShort: failure(error) }),
    });
  }

  private report(job: SettersJob, news: object): void {
    this.store.set({ [job]: { ...this.store.state[job], ...news } });
  }

  private setAnalysis(analysis: Analysis | undefined): void {
    this.store.set({ analysis });
    this.followMode();
    this.onAnalysis();
  }

  private endAnalysis(cutShort: string | undefined): void {
    this.setAnalysis({ ...this.store.state.analysis!, isRunning: false, cutShort });
  }
}
