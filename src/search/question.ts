import type { Preference } from "../engine/engine.js";
import type { CountOptions } from "./options.js";
import type { Progress } from "./progress.js";

/** How a search lists its solutions. */
export interface Listing {
  /** The size of what is printed beside each. */
  readonly padding: number;
  /** Set if they are wanted only for a tally. It says how many counts would give the same. */
  readonly recounts?: () => number;
}

/** What a job wants to know about a puzzle. */
export interface Question extends CountOptions {
  /** How many solutions the answer shows. Those must not depend on lanes or threads. */
  readonly shown: 0 | 1 | 2;
  /** Whether each solution is wanted as it is found. */
  readonly listing?: Listing;
  readonly preference?: Preference;
  /** Set by work that asks about one puzzle after another, and waits for each answer. */
  readonly isLone?: boolean;
}

export function keptSolutions({ shown, crossCheck }: Question): 0 | 1 | 2 {
  return shown === 0 && crossCheck ? 1 : shown;
}

/** A cross-check needs the same least cost, but not the same solution. */
export function preferenceIn(pass: Progress, { preference }: Question): Preference | undefined {
  if (!pass.checked) return preference;
  const seed = pass.isShuffled ? (preference?.seed ?? 0) + 1 : undefined;
  return { seed, cheapest: preference?.cheapest };
}

/** Whether the answer depends on the course that the search takes, and not only on its outcome. */
export function needsFixedCourse({ maxNodes, stats, estimate }: Question): boolean {
  return maxNodes !== undefined || Boolean(stats || estimate);
}

/** Whether a number alone answers it. */
export function isCountOnly({ shown, listing }: Question): boolean {
  return shown === 0 && !listing;
}

export function canShare(question: Question): boolean {
  return isCountOnly(question) && !needsFixedCourse(question);
}
