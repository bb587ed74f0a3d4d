// Knuth's estimate: a probe takes one random path down the search tree, and if that ends in a
// solution, scores the product of the branching factors. The mean score is the count.
import { type Budget, OutOfBudget } from "../core/budget.js";
import { probeDlx } from "../engines/dlx/index.js";
import type { Puzzle } from "../families/index.js";

/** An estimated count with its 95% confidence interval, as decimal strings. */
export interface Estimate {
  value: string;
  low: string;
  high: string;
  probes: number;
}

/** A 95% interval reaches this many standard errors to each side. */
const Z_95 = 1.96;
const TARGET_ERROR = 0.02;
const ROUND_PROBES = 16_384;
const MOST_PROBES = 64 * ROUND_PROBES;
/** About how many matrix entries the probes of one call may pass over, which bounds its time. */
const ENTRIES_PER_CALL = 2 ** 20;
/** A probe passes over about this many entries in the time of one node of a counting engine. */
const ENTRIES_PER_WORK = 2;
const ROUGH_MS = 60;
const DIGITS = 4;

/** The mean and spread of scores, held in units of the largest, since they can pass 1e308. */
class Scores {
  probes = 0;
  hits = 0;
  private logUnit = -Infinity;
  private sum = 0;
  private sumOfSquares = 0;

  add(logScores: Float64Array): void {
    this.probes += logScores.length;
    for (const logScore of logScores) {
      if (logScore === -Infinity) continue;
      if (logScore > this.logUnit) {
        const shrink = Math.exp(this.logUnit - logScore);
        this.sum *= shrink;
        this.sumOfSquares *= shrink ** 2;
        this.logUnit = logScore;
      }
      const score = Math.exp(logScore - this.logUnit);
      this.sum += score;
      this.sumOfSquares += score ** 2;
      this.hits++;
    }
  }

  get logMean(): number {
    return this.logUnit + Math.log(this.sum / this.probes);
  }

  /** Half the width of the interval, as a share of the mean. */
  get error(): number {
    const variance = (this.probes * this.sumOfSquares) / this.sum ** 2 - 1;
    return Z_95 * Math.sqrt(Math.max(variance, 0) / Math.max(this.probes - 1, 1));
  }
}

/** The whole number with this natural logarithm, to a few significant digits. */
function fromLog(log: number, least: bigint): string {
  const zeros = Math.max(0, Math.floor(log / Math.LN10) + 1 - DIGITS);
  const value = BigInt(Math.round(Math.exp(log - zeros * Math.LN10))) * 10n ** BigInt(zeros);
  return String(value > least ? value : least);
}

/** Runs probes in number order, for as long as `wanted` asks for more. */
function probe(puzzle: Puzzle, seed: number, scores: Scores, wanted: () => number): void {
  const encoding = puzzle.encode();
  const perCall = Math.ceil(ENTRIES_PER_CALL / (encoding.problem.entries.length + 1));
  for (let count = wanted(); count > 0; count = wanted()) {
    scores.add(probeDlx(encoding, seed, scores.probes, Math.min(count, perCall)));
  }
}

/** A quick guess at the logarithm of the count, for progress only: it varies from run to run. */
export function roughLogTotal(puzzle: Puzzle): number | null {
  const scores = new Scores();
  const deadline = performance.now() + ROUGH_MS;
  probe(puzzle, 0, scores, () => (performance.now() < deadline ? ROUND_PROBES : 0));
  return scores.hits > 0 ? scores.logMean : null;
}

/** A guess at the count from about this much work, which is the same on every run. */
export function probedTotal(puzzle: Puzzle, work: number): number {
  const scores = new Scores();
  const probes = Math.ceil(
    (ENTRIES_PER_WORK * work) / (puzzle.encode().problem.entries.length + 1),
  );
  probe(puzzle, 0, scores, () => Math.min(probes, ROUND_PROBES) - scores.probes);
  return scores.hits > 0 ? Math.exp(scores.logMean) : 0;
}

/** Each probe spends one node. `known` solutions have been found, so no figure is below that. */
export function estimateCount(
  puzzle: Puzzle,
  { seed = 0, probes }: { readonly seed?: number; readonly probes?: number },
  known: bigint,
  budget: Budget,
): { estimate?: Estimate; cutShort?: string } {
  const scores = new Scores();
  let paid = 0;
  const wanted = (): number => {
    budget.spend(scores.probes - paid);
    paid = scores.probes;
    const intoRound = scores.probes % ROUND_PROBES;
    const isClose = intoRound === 0 && scores.hits > 0 && scores.error <= TARGET_ERROR;
    const left = (probes ?? (isClose ? 0 : MOST_PROBES)) - scores.probes;
    return Math.min(left, ROUND_PROBES - intoRound, budget.nodesLeft + 1);
  };
  let cutShort: string | undefined;
  try {
    probe(puzzle, seed, scores, wanted);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    cutShort = error.message;
  }
  if (scores.hits === 0) {
    return { cutShort: cutShort ?? `no estimate: none of ${scores.probes} probes met a solution` };
  }
  const { logMean, error } = scores;
  const estimate = {
    value: fromLog(logMean, known),
    low: fromLog(logMean + Math.log(Math.max(1 - error, 0)), known),
    high: fromLog(logMean + Math.log(1 + error), known),
    probes: scores.probes,
  };
  return { estimate, cutShort };
}
