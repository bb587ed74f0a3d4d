export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The standard deviation, as a share of the mean. */
export function spreadOf(values: readonly number[]): number {
  const middle = mean(values);
  const squares = sum(values.map((value) => (value - middle) ** 2));
  return Math.sqrt(squares / Math.max(1, values.length - 1)) / middle;
}

/** The least of the values that this percentage of them do not exceed. */
export function percentile(values: readonly number[], percentage: number): number {
  const rank = Math.ceil((percentage * values.length) / 100);
  return Float64Array.from(values).sort()[Math.max(0, rank - 1)];
}

/** A ratio as the greater over the lesser. */
export function apart(ratio: number): number {
  return Math.max(ratio, 1 / ratio);
}

interface Runs {
  readonly runs: number;
  readonly spread: number;
}

/** Student's t for 99%, two-sided, by degrees of freedom from 1. The last serves for any more. */
const STUDENT = [63.66, 9.925, 5.841, 4.604, 4.032, 3.707, 3.499, 3.355, 3.25, 3.169, 3.106, 3.055];
/** Two processes differ by about this much, however steady the runs within each. */
const LEAST_NOISE = 0.05;

/**
 * The factor, less 1, by which two times may differ by chance: Welch's interval at 99%, on their
 * logarithms. Runs that follow each other share the machine's state, so each side counts as one
 * draw, and its variance is not divided by its runs. Each side needs two.
 */
export function noiseBetween(...sides: [Runs, Runs]): number {
  const variances = sides.map(({ spread }) => Math.log1p(spread ** 2));
  const freedom =
    sum(variances) ** 2 / sum(variances.map((each, i) => each ** 2 / (sides[i].runs - 1)));
  const t = STUDENT[Math.floor(freedom + 1e-9) - 1] ?? STUDENT.at(-1)!;
  return Math.max(LEAST_NOISE, Math.expm1(t * Math.sqrt(sum(variances))));
}
