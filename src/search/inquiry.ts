// Answers a question about one puzzle, in as many passes as its plan takes.
import type { Turn } from "../core/budget.js";
import { strayWork } from "../engine/engine.js";
import { ENGINES, isWalker } from "../engine/index.js";
import type { Puzzle } from "../puzzles/index.js";
import { runCount } from "./count.js";
import { crossChecked } from "./cross-check.js";
import { roughLogTotal } from "./estimate.js";
import {
  attemptAfter,
  checkerOf,
  firstAttempt,
  isRecountQuicker,
  shuffledCount,
  walkAfter,
} from "./plan.js";
import {
  type Attempt,
  beginPass,
  type Finding,
  findingOf,
  hasEnded,
  isAtLimit,
  isRunning,
  lowerBound,
  type Progress,
  TOO_LONG,
} from "./progress.js";
import {
  canShare,
  isCountOnly,
  keptSolutions,
  needsFixedCourse,
  type Question,
} from "./question.js";
import { type Listed, runWalk } from "./walk.js";

/** An answer, or the search for one that is still to be finished. */
export type Inquiry =
  | { readonly finding: Finding; readonly progress?: undefined }
  | { readonly finding?: undefined; readonly progress: Progress };

/** A walk that has run for this long gets an estimate of its total, to show its share. */
const ESTIMATE_AFTER_MS = 1500;

function passOf(attempt: Attempt, question: Question, mayShare: boolean): Progress {
  const engine = ENGINES[attempt.engine];
  const shared = mayShare && (engine.kind === "walks" || engine.isDivisible);
  return beginPass(attempt, { shared, limit: question.limit, keep: keptSolutions(question) });
}

export function firstPass(puzzle: Puzzle, question: Question): Progress {
  return passOf(firstAttempt(puzzle, question), question, canShare(question));
}

function checkingPass(attempt: Attempt, question: Question, checked: Progress): Progress {
  return { ...passOf(attempt, question, !needsFixedCourse(question)), keep: 1, checked };
}

/** A long check is shared to get its verdict, even if solutions are to be shown. */
function whilePaused(puzzle: Puzzle, question: Question, progress: Progress): Progress {
  if (!isWalker(progress.engine)) return progress;
  if (!progress.shared) {
    const isFirstTry = progress.limit === 2 && question.shown === 2 && !progress.isAmbiguous;
    return isFirstTry && !needsFixedCourse(question) ? { ...progress, shared: true } : progress;
  }
  const isLongCount = question.limit !== 2 && progress.spentMs >= ESTIMATE_AFTER_MS;
  if (!isLongCount || progress.logTotal !== undefined) return progress;
  return { ...progress, logTotal: roughLogTotal(puzzle) };
}

/** What follows a walk that has used its allowance. */
function handOver(puzzle: Puzzle, question: Question, walk: Progress): Progress {
  const { checked, spentMs, solutions } = walk;
  if (checked) return { ...checkingPass(shuffledCount(checked), question, checked), spentMs };
  const attempt = attemptAfter(puzzle, question, walk);
  if (attempt.engine === walk.engine) {
    return {
      ...walk,
      allowance: attempt.allowance,
      cutShort: question.estimate ? TOO_LONG : undefined,
    };
  }
  const floor = String(lowerBound(walk));
  return { ...passOf(attempt, question, canShare(question)), spentMs, solutions, floor, walk };
}

/** What follows a count that has ended while a walk waits: that walk, or the count as the answer. */
function handBack(puzzle: Puzzle, question: Question, { walk, ...count }: Progress): Progress {
  const { cutShort, isStuck, spentMs } = count;
  const resumed = { ...walk!, spentMs, allowance: undefined };
  if (isStuck || cutShort === TOO_LONG) {
    if (question.estimate) return { ...resumed, cutShort: TOO_LONG };
    return isStuck
      ? resumed
      : { ...resumed, allowance: walkAfter(puzzle, question, resumed, count) };
  }
  // A walk may finish within a budget of nodes that a count could not, if the solutions are few.
  const { maxNodes = Infinity } = question;
  const floor = lowerBound(count);
  if (isCountOnly(question) && cutShort && count.nodes >= maxNodes && floor <= maxNodes) {
    return { ...resumed, floor: String(floor) };
  }
  if (isCountOnly(question)) return count;
  if (isAtLimit(count)) return resumed;
  if (cutShort !== undefined) return { ...resumed, cutShort };
  return count.count === resumed.count || isRecountQuicker(question, count) ? count : resumed;
}

function nextPass(puzzle: Puzzle, question: Question, last: Progress): Progress | undefined {
  if (!hasEnded(last)) return handOver(puzzle, question, last);
  if (last.walk) return handBack(puzzle, question, last);
  if (last.checked || (last.cutShort !== undefined && !isAtLimit(last))) return undefined;
  if (last.shared && question.shown > 0 && BigInt(last.count) > 1n) {
    const again = { spentMs: last.spentMs, allowance: undefined, isAmbiguous: true };
    return { ...firstPass(puzzle, question), ...again };
  }
  return question.crossCheck ? checkingPass(checkerOf(puzzle, last), question, last) : undefined;
}

function conclude(puzzle: Puzzle, ended: Progress): Finding {
  if (ended.checked) return crossChecked(puzzle, ended.checked, ended);
  const finding = findingOf(ended);
  return ended.isAmbiguous ? { ...finding, count: 2n, exact: false } : finding;
}

/** Goes on from `progress` until there is an answer or the turn is over. Yields any listing. */
export function* inquire(
  puzzle: Puzzle,
  question: Question,
  turn: Turn,
  from?: Progress,
): Generator<Listed, Inquiry> {
  // Work from a state file or a queue may name any engine.
  if (from && ENGINES[from.engine].obstacle(puzzle) !== undefined) throw strayWork(from.engine);
  let progress = from ?? firstPass(puzzle, question);
  for (;;) {
    if (isRunning(progress)) {
      const listing = progress.checked || progress.shared ? undefined : question.listing;
      progress = isWalker(progress.engine)
        ? yield* runWalk(puzzle, progress, question, turn, listing)
        : runCount(puzzle, progress, question, turn);
      if (isRunning(progress)) return { progress: whilePaused(puzzle, question, progress) };
    }
    if (progress.isPart) return { progress };
    const next = nextPass(puzzle, question, progress);
    if (next === undefined) return { finding: conclude(puzzle, progress) };
    progress = next;
  }
}

/** Runs an inquiry, and collects its listing. */
export function drain(inquiry: Generator<Listed, Inquiry>): Inquiry & { listed: Listed[] } {
  const listed: Listed[] = [];
  for (;;) {
    const step = inquiry.next();
    if (step.done) return Object.assign(step.value, { listed });
    listed.push(step.value);
  }
}
