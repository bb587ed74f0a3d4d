// Times solvers in turn, so that a machine whose speed drifts treats them all alike.
import type { Run } from "./process.js";
import type { SolverRow } from "./rows.js";
import type { Settings } from "./settings.js";
import type { Solver } from "./solvers.js";
import { median, spreadOf, sum } from "./statistics.js";

/** In a shorter run the fixed costs would show, whatever `--time` says. */
const SHORTEST_MS = 30;
/** A whole process should run for this many times its start-up. */
const START_UPS = 10;
/** Repeating a list must not be what makes a run time out. */
const SHARE_OF_TIMEOUT = 1 / 4;
/** Each step aims past the mark, so as not to creep up to it. */
const OVERSHOOT = 1.25;
const MOST_GROWTH = 16;
/** By then V8 has compiled its fast code. */
const WARM_MS = 500;

export interface Contender {
  readonly solve: Solver;
  readonly wholeProcess: boolean;
  /** The list's length, and how often it can be repeated. */
  readonly length: number;
  readonly mostCopies: number;
  readonly isThreaded?: boolean;
  /** The time of a run that it has had already. */
  readonly firstMs?: number;
  /** The limit on a whole run. */
  readonly timeoutMs?: number;
  faultIn(output: Buffer, copies: number): string | undefined;
}

type Rules = Pick<Settings, "repeat" | "runs" | "timeMs">;
type Result = Omit<SolverRow, "file" | "solver" | "wholeProcess" | "puzzles">;

/** One solver's runs. The first that goes wrong is its last. */
class Entrant {
  private copies: number;
  private startMs: number | undefined;
  /** How long it has run with enough copies. A cold run may only seem to have enough. */
  private settledMs = 0;
  private readonly runs: Pick<Run, "ms" | "cpuMs">[] = [];
  private failure: Pick<Result, "wrong" | "timedOut"> | undefined;

  constructor(
    private readonly contender: Contender,
    private readonly rules: Rules,
  ) {
    this.copies = rules.repeat ?? 1;
    if (contender.firstMs) this.adjust(contender.firstMs);
  }

  get isReady(): boolean {
    if (this.failure) return true;
    const { repeat, timeMs } = this.rules;
    if (!this.contender.wholeProcess)
      return this.settledMs >= Math.min(WARM_MS, 2 * timeMs + (repeat ? 0 : 3 * SHORTEST_MS));
    return this.startMs !== undefined && (this.settledMs > 0 || this.copies >= this.mostCopies);
  }

  get isDone(): boolean {
    const { runs, rules } = this;
    const hasEnough = runs.length >= rules.runs && sum(runs.map(({ ms }) => ms)) >= rules.timeMs;
    return this.failure !== undefined || hasEnough;
  }

  /** One step towards a number of copies that can be timed. */
  async prepare(): Promise<void> {
    const { wholeProcess, solve } = this.contender;
    if (wholeProcess && this.startMs === undefined) {
      // Whatever it makes of an empty input, it has started up.
      const { ms, isTimedOut } = await solve(0);
      this.startMs = ms;
      if (isTimedOut) this.failure = { timedOut: true };
    } else this.adjust((await this.run()).ms);
  }

  async time(): Promise<void> {
    const { ms, cpuMs } = await this.run();
    this.runs.push({ ms, cpuMs });
  }

  /** Its times are for the list as the user gave it, so that they do not depend on our repeats. */
  result(): Result {
    if (this.failure) return this.failure;
    const { runs, copies, startMs } = this;
    const times = runs.map(({ ms }) => ms);
    const cpuTimes = runs.flatMap(({ cpuMs }) => cpuMs ?? []);
    const runMs = median(times);
    const share = (this.rules.repeat ?? 1) / copies;
    return {
      runs: runs.length,
      ms: share * runMs,
      cpuMs: cpuTimes.length > 0 ? share * median(cpuTimes) : undefined,
      puzzlesPerSecond: (1000 * copies * this.contender.length) / runMs,
      spread: spreadOf(times),
      repeat: copies,
      runMs,
      startMs,
    };
  }

  private get mostCopies(): number {
    return this.rules.repeat ?? this.contender.mostCopies;
  }

  private get wantedMs(): number {
    const { runs, timeMs } = this.rules;
    const { isThreaded, timeoutMs = Infinity } = this.contender;
    // Threads share work in slices, so a short run is over before they have all had some.
    const ownShare = isThreaded ? timeMs : timeMs / runs;
    const leastMs = Math.max(SHORTEST_MS, START_UPS * (this.startMs ?? 0));
    return Math.min(Math.max(ownShare, leastMs), SHARE_OF_TIMEOUT * timeoutMs);
  }

  private adjust(ms: number): void {
    const { copies, mostCopies, wantedMs, startMs = 0 } = this;
    const growth = Math.min(MOST_GROWTH, (OVERSHOOT * wantedMs - startMs) / (ms - startMs));
    const isEnough = ms >= wantedMs || copies >= mostCopies;
    this.settledMs = isEnough ? this.settledMs + ms : 0;
    if (!isEnough) this.copies = Math.min(mostCopies, Math.ceil(copies * growth));
  }

  private async run(): Promise<Run> {
    const run = await this.contender.solve(this.copies);
    // Start-up is part of every run, so a longer one was held up.
    this.startMs &&= Math.min(this.startMs, run.ms);
    if (run.isTimedOut) this.failure = { timedOut: true };
    else {
      const fault = run.hasFailed ? "it failed" : this.contender.faultIn(run.output, this.copies);
      if (fault) this.failure = { wrong: run.ending ? `${fault} (${run.ending})` : fault };
    }
    return run;
  }
}

/** Each solver gets as many copies of the list as make its run long enough to time. */
export async function race(
  contenders: readonly Contender[],
  rules: Rules,
  beforeRound: (round: number) => Promise<void>,
): Promise<Result[]> {
  const entrants = contenders.map((contender) => new Entrant(contender, rules));
  while (!entrants.every(({ isReady }) => isReady)) {
    for (const entrant of entrants) if (!entrant.isReady) await entrant.prepare();
  }
  for (let round = 1; !entrants.every(({ isDone }) => isDone); round++) {
    await beforeRound(round);
    for (const entrant of entrants) if (!entrant.isDone) await entrant.time();
  }
  return entrants.map((entrant) => entrant.result());
}
