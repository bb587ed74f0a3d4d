import { misuse } from "../core/errors.js";
import type { Preference } from "../engines/engine.js";
import type { SearchOptions, SolveOptions } from "./options.js";

/** How a search lists its solutions. */
export interface Listing {
  /** The size of what is printed beside each. */
  readonly padding: number;
  /** Set if they are wanted only for a tally. It says how many counts would give the same. */
  readonly recounts?: () => number;
}

/** What a command wants to know about a puzzle. */
export interface Question extends Pick<
  SearchOptions,
  "engine" | "crossCheck" | "stats" | "maxNodes"
> {
  /** It stops at this many solutions. */
  readonly limit?: number;
  /** Set if it is to give up soon, since the count can be estimated, maybe with so many probes. */
  readonly estimate?: boolean;
  readonly probes?: number;
  /** How many solutions the answer shows. Those must not depend on lanes or threads. */
  readonly shown: 0 | 1 | 2;
  /** Whether each solution is wanted as it is found. */
  readonly listing?: Listing;
  readonly preference?: Preference;
  /** Set by work that asks about one puzzle after another, and waits for each answer. */
  readonly isLone?: boolean;
}

export function questionOf(
  options: SearchOptions,
  limit: number | undefined,
  shown: Question["shown"],
  listing?: Listing,
  preference?: Preference,
): Question {
  const { engine, crossCheck, stats, maxNodes } = options;
  return { engine, crossCheck, stats, maxNodes, limit, shown, listing, preference };
}

export function wantsList({ all, limit = 1 }: SolveOptions): boolean {
  return all === true || limit !== 1;
}

function preferenceOf({ seed, cheapest }: SolveOptions): Preference | undefined {
  return seed !== undefined || cheapest ? { seed, cheapest } : undefined;
}

/** The question that shows one solution, and seeks `limit`. */
export function solvingOf(options: SolveOptions, limit: 1 | 2): Question {
  return questionOf(
    options,
    options.cheapest ? undefined : limit,
    1,
    undefined,
    preferenceOf(options),
  );
}

export function listingOf(options: SolveOptions): Question {
  if (options.cheapest)
    throw misuse((option) => `${option("cheapest")} finds one solution, and makes no list`);
  return questionOf(options, options.limit, 0, { padding: 0 }, preferenceOf(options));
}

export function keptSolutions({ shown, crossCheck }: Question): 0 | 1 | 2 {
  return shown === 0 && crossCheck ? 1 : shown;
}

/** Whether the answer depends on the course that the search takes, and not only on its outcome. */
export function needsFixedCourse({ maxNodes, stats, estimate }: Question): boolean {
  return maxNodes !== undefined || Boolean(stats || estimate);
}

/** Whether a number alone answers it. */
export function isCountOnly({ shown, listing }: Question): boolean {
  return shown === 0 && !listing;
}

/** Whether a long search may be shared for its verdict, and seek the solutions to show afterwards. */
export function canShareForVerdict(question: Question, isAmbiguous?: boolean): boolean {
  return (
    question.limit === 2 && question.shown === 2 && !isAmbiguous && !needsFixedCourse(question)
  );
}

export function canShare(question: Question): boolean {
  return isCountOnly(question) && !needsFixedCourse(question);
}
