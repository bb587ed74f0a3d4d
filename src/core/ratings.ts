/** From the easiest. */
export const GRADES = ["gentle", "moderate", "tough", "diabolical", "extreme"] as const;
export type Grade = (typeof GRADES)[number];

export function isHarder(grade: Grade, than: Grade): boolean {
  return GRADES.indexOf(grade) > GRADES.indexOf(than);
}

export function gradeNamed(text: string): Grade | undefined {
  const name = text.trim().toLowerCase();
  return GRADES.find((grade) => grade === name);
}

export const MEASURES = ["grade", "score", "te", "whips", "braids", "bxb", "backdoor"] as const;
export type Measure = (typeof MEASURES)[number];

/** How hard a puzzle with one solution is. Only the measures that were asked for appear. */
export interface Ratings {
  /** Set by the hardest step that is needed. */
  grade?: Grade;
  /** The weights of a solving path's steps, added up. */
  score?: number;
  /** The depth of trial and error. */
  te?: number;
  /** W: the least length of whips that solves it. */
  whips?: number;
  /** B: the same for braids. */
  braids?: number;
  /** At depth 2, the least length of braids with which trial and error solves it. */
  bxb?: number;
  /** The fewest right values to add so that singles solve it. */
  backdoor?: number;
  /** With `backdoor`, for a grid: one such set of values, as `r1c2=3`. */
  backdoorCells?: string[];
  /** The measures that have no value. The record's `reason` says more. */
  unrated?: Partial<Record<Measure, "inapplicable" | "undecided">>;
}
