// The paused work on one record, as plain data. The runner stores it, shares it and reports on it.
import { isSettled, lowerBound, type Pass, type Search } from "./pass.js";

export interface SearchProgress {
  readonly search: Search;
  /** Set if the search is one of several, and `found` solutions are known already. */
  readonly round?: { readonly index: number; readonly of: number; readonly found: string };
  /** The command's own lists of whole numbers, with large ones as decimal strings. */
  readonly kept?: Readonly<Record<string, readonly (number | string)[]>>;
  readonly range?: undefined;
}

/** Some of a command's own numbered parts, whose outputs follow each other. */
export interface Range {
  readonly from: number;
  readonly to: number;
  /** How many parts the whole has. */
  readonly parts: number;
  readonly nodes: number;
  /** Whether it may be cut anywhere, and its pieces worked on at once. */
  readonly isDivisible: boolean;
  readonly isInterrupted?: boolean;
}

export type Pause = SearchProgress | { readonly range: Range; readonly search?: undefined };

export type Progress = Pause & { readonly spentMs: number };

const MAX_RANGES = 128;

/** Cuts a range into pieces of about a slice, judging by what the last task got done. */
export function cutRange(progress: Progress, taken: Progress | undefined): Progress[] {
  const { range, spentMs } = progress;
  if (!range?.isDivisible) return [progress];
  const pace = Math.max(1, range.from - (taken?.range?.from ?? 0));
  const length = Math.min(MAX_RANGES, Math.ceil((range.to - range.from) / pace));
  return Array.from({ length }, (_, i) => {
    const from = range.from + i * pace;
    const to = i === length - 1 ? range.to : from + pace;
    return { range: { ...range, from, to }, spentMs: (from * spentMs) / Math.max(1, range.from) };
  });
}

/** A range, with all that follows it. A search is whole already. */
export function withRest(progress: Progress): Progress {
  const { range, spentMs } = progress;
  return range ? { range: { ...range, to: range.parts }, spentMs } : progress;
}

/** The same work, marked so that its next turn gives what it has so far. */
export function interrupted(progress: Progress): Progress {
  if (progress.range) return { ...progress, range: { ...progress.range, isInterrupted: true } };
  const { search } = progress;
  if (isSettled(search.pass)) return progress;
  const pass = { ...search.pass, stop: "interrupted", states: undefined };
  return { ...progress, search: { ...search, pass } as Search };
}

/** The most solutions that the puzzle is known to have. */
export function foundSoFar(progress: Pause): bigint {
  if (progress.range) return 0n;
  const { search, round } = progress;
  return round ? BigInt(round.found) : lowerBound(search.pass, search.floor);
}

/** Of its parts for a count, and of the estimated solutions for a walk. */
function shareOfPass(pass: Pass): number | undefined {
  const { count, limit = Infinity } = pass;
  if (pass.kind === "counts" && pass.parts) {
    const { open, parts } = pass;
    const left = open.reduce((sum, [from = 0, to = parts]) => sum + to - from, 0);
    return Math.max(1 - left / parts, Number(count) / limit || 0);
  }
  if (pass.kind !== "walks" || typeof pass.logTotal !== "number" || count === "0") return undefined;
  return Math.exp(Math.log(Number(count)) - Math.min(pass.logTotal, Math.log(limit)));
}

/** The share of the work that is done, if that can be told. It never claims to be done. */
export function shareOf(progress: Pause): number | undefined {
  let share: number | undefined;
  if (progress.range) share = progress.range.from / progress.range.parts;
  else {
    const { search, round } = progress;
    const own = shareOfPass(search.pass);
    share = round ? (round.index + (own ?? 0)) / round.of : own;
  }
  return share ? Math.min(0.99, share) : undefined;
}
