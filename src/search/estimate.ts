// An estimate of a count is the mean of many runs of sample.ts, and its interval comes from their spread.
import { type Budget, OutOfBudget } from "../core/budget.js";
import { Random } from "../core/random.js";
import type { EngineName } from "../core/result.js";
import type { Tree, WalkingEngine } from "../engines/engine.js";
import { ENGINES, fits } from "../engines/index.js";
import type { Puzzle } from "../families/index.js";
import type { EngineChoice } from "./options.js";
import { sampleRun } from "./sample.js";

/** An estimated count with its 95% confidence interval, as decimal strings. */
export interface Estimate {
  value: string;
  low: string;
  high: string;
  /** How many paths it followed: the widths of its runs, added up. */
  probes: number;
}

/** Runs come in rounds of this many. Fewer give too narrow an interval. */
const RUNS = 16;
/**
 * A 95% interval reaches this many standard errors to each side. Student's t for one round is 2.13, but
 * runs are skewed, and they stop once they look close.
 */
const T_95 = 2.35;
/** The first round only measures the work. Narrow runs may agree by chance, so a usual round must follow. */
const FIRST_WIDTH = 4;
const USUAL_WIDTH = 100;
const MOST_WIDTH = 2048;

// An error is how far the interval reaches to each side, as the logarithm of a ratio.
const TARGET_ERROR = 0.05;
/** Even runs that all agree may have missed something. */
const LEAST_ERROR = 0.01;
/** Past this, a few runs make most of the mean, and their spread cannot be trusted either. */
const MOST_ERROR = 0.3;
/** The share of a count that is done may be out by a few times. */
const ROUGH_ERROR = 1;

// Work is as in attempts.ts.
const MOST_WORK = 2 ** 27;
const ROUGH_WORK = 2 ** 23;
/** The budget hears of nodes in batches. */
const BATCH_NODES = 256;
const DIGITS = 4;

/** Those with the strongest propagation come first. */
const SAMPLERS = ["str8ts", "masks", "dlx"] as const;

function samplerFor(puzzle: Puzzle, choice?: EngineChoice): EngineName {
  return SAMPLERS.find((name) => name === choice) ?? SAMPLERS.find((name) => fits(name, puzzle))!;
}

/** Runs on one puzzle, within some work. Each counts as much as it is wide. */
class Runs {
  probes = 0;
  nodes = 0;
  private readonly all: { readonly width: number; readonly logCount: number }[] = [];
  private readonly tree: Tree;
  private unpaid = 0;

  constructor(
    puzzle: Puzzle,
    name: EngineName,
    private readonly mostWork: number,
    private readonly seed: number = 0,
    private readonly budget?: Budget,
  ) {
    this.tree = (ENGINES[name] as WalkingEngine).tree!(puzzle);
  }

  get length(): number {
    return this.all.length;
  }

  /** -Infinity if no run has met a solution. */
  get logMean(): number {
    const unit = this.all.reduce((most, { logCount }) => Math.max(most, logCount), -Infinity);
    if (unit === -Infinity) return unit;
    const sum = this.all.reduce((all, run) => all + run.width * Math.exp(run.logCount - unit), 0);
    return unit + Math.log(sum / this.probes);
  }

  get error(): number {
    const { all, logMean, probes } = this;
    if (all.length < RUNS || logMean === -Infinity) return Infinity;
    const squares = all.reduce(
      (sum, { width, logCount }) => sum + (width * Math.expm1(logCount - logMean)) ** 2,
      0,
    );
    return (T_95 * Math.sqrt((squares * RUNS) / (RUNS - 1))) / probes;
  }

  /** False if the work ran out first. @throws OutOfBudget, SliceOver */
  add(width: number): boolean {
    const random = new Random(this.seed, this.all.length);
    const logCount = sampleRun(this.tree, width, random, (nodes) => this.spend(nodes));
    if (logCount === undefined) return false;
    this.all.push({ width, logCount });
    this.probes += width;
    return true;
  }

  /** Spreads this many probes over as few runs as will do. */
  addProbes(probes: number): boolean {
    const end = this.probes + Math.max(probes, RUNS);
    for (let left = Math.max(RUNS, Math.ceil(probes / MOST_WIDTH)); left > 0; left--) {
      if (!this.add(Math.floor((end - this.probes) / left))) return false;
    }
    return true;
  }

  /** Adds wider and wider rounds, until they are close enough or the next would pass the work. */
  narrow(target: number): void {
    for (let probes = RUNS * FIRST_WIDTH; probes >= RUNS && this.addProbes(probes);) {
      const { error } = this;
      const isUsual = this.probes >= RUNS * USUAL_WIDTH;
      if (isUsual && error <= target) return;
      // A little more than the spread so far asks for, so that one more round is mostly enough.
      const growth = Math.min(Math.max(1.3 * (error / target) ** 2 - 1, 0.5), 8);
      const wanted = isUsual ? growth * this.probes : RUNS * USUAL_WIDTH;
      const nodesLeft = this.budget?.nodesLeft ?? Infinity;
      const timesMore = Math.min(this.mostWork / this.tree.work - 1, nodesLeft / this.nodes);
      const affordable = 0.9 * timesMore * this.probes;
      probes = affordable < this.probes / 4 ? 0 : Math.floor(Math.min(wanted, affordable));
    }
  }

  close(): void {
    this.tree.close();
  }

  private spend(nodes: number): boolean {
    this.nodes += nodes;
    if ((this.unpaid += nodes) >= BATCH_NODES) {
      this.budget?.spend(this.unpaid);
      this.unpaid = 0;
    }
    return this.tree.work <= this.mostWork;
  }
}

/** The whole number with this natural logarithm, to a few significant digits. */
function fromLog(log: number, round: (value: number) => number, least: bigint): string {
  const zeros = Math.max(0, Math.floor(log / Math.LN10) + 1 - DIGITS);
  const value = BigInt(round(Math.exp(log - zeros * Math.LN10))) * 10n ** BigInt(zeros);
  return String(value > least ? value : least);
}

/** The logarithm of the count, for progress. It is null where that could mislead. */
export function roughLogTotal(puzzle: Puzzle): number | null {
  const runs = new Runs(puzzle, samplerFor(puzzle), ROUGH_WORK);
  runs.narrow(ROUGH_ERROR);
  runs.close();
  return runs.error <= ROUGH_ERROR ? runs.logMean : null;
}

/** A guess at the count from at most this much work, or 0 if that is too little. */
export function probedTotal(puzzle: Puzzle, work: number): number {
  const runs = new Runs(puzzle, samplerFor(puzzle), work);
  while (runs.length < RUNS && runs.add(1 + runs.length));
  runs.close();
  return Math.exp(runs.logMean);
}

export interface Estimated {
  readonly engine: EngineName;
  readonly nodes: number;
  readonly estimate?: Estimate;
  /** Why there is none, or why it stopped early. */
  readonly cutShort?: string;
}

function obstacleOf({ length, logMean, probes }: Runs): string {
  if (length < RUNS) return "its runs are too long; --probes 16 or more gives them time";
  if (logMean === -Infinity) return `none of ${probes} probes met a solution`;
  return `its runs disagree widely, after ${probes} probes`;
}

/** `known` solutions have been found, so no figure is below that. @throws SliceOver */
export function estimateCount(
  puzzle: Puzzle,
  options: { readonly engine?: EngineChoice; readonly seed?: number; readonly probes?: number },
  known: bigint,
  budget: Budget,
): Estimated {
  const { seed, probes } = options;
  const engine = samplerFor(puzzle, options.engine);
  const runs = new Runs(puzzle, engine, probes === undefined ? MOST_WORK : Infinity, seed, budget);
  let cutShort: string | undefined;
  try {
    if (probes === undefined) runs.narrow(TARGET_ERROR);
    else runs.addProbes(probes);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    cutShort = error.message;
  } finally {
    runs.close();
  }
  const { logMean, nodes } = runs;
  const error = Math.max(runs.error, LEAST_ERROR);
  // Runs that come to less than has been found have missed something.
  if (error > MOST_ERROR || logMean + error < Math.log(Number(known)))
    return { engine, nodes, cutShort: cutShort ?? `no estimate: ${obstacleOf(runs)}` };
  const estimate = {
    value: fromLog(logMean, Math.round, known),
    low: fromLog(logMean - error, Math.floor, known),
    high: fromLog(logMean + error, Math.ceil, known),
    probes: runs.probes,
  };
  return { engine, nodes, estimate, cutShort };
}
