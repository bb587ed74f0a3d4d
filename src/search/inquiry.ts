// Answers a question about one puzzle, in as many passes as its plan takes.
import type { Slice } from "../core/budget.js";
import { strayWork } from "../engines/engine.js";
import { ENGINES, isWalker } from "../engines/index.js";
import type { Puzzle } from "../families/index.js";
import { cheapestFinding } from "./cheapest.js";
import { runCount } from "./count.js";
import { crossChecked } from "./cross-check.js";
import { roughLogTotal } from "./estimate.js";
import { runLearner } from "./learn.js";
import {
  attemptAfter,
  attemptAfterFailure,
  checkerOf,
  firstAttempt,
  isRecountQuicker,
  learningAfter,
  shuffledRerun,
} from "./plan.js";
import {
  type Attempt,
  beginPass,
  FEW_SOLUTIONS,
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
import { singleFinding, withShownPair } from "./single.js";
import { type Listed, runWalk } from "./walk.js";

/** An answer, or the search for one that is still to be finished. */
export type Inquiry =
  | { readonly finding: Finding; readonly lastPass?: Progress; readonly progress?: undefined }
  | { readonly finding?: undefined; readonly lastPass?: undefined; readonly progress: Progress };

/** A walk that has run for this long gets an estimate of its total, to show its share. */
const ESTIMATE_AFTER_MS = 1500;

function passOf(attempt: Attempt, question: Question, mayShare: boolean): Progress {
  const engine = ENGINES[attempt.engine];
  const shared =
    mayShare && (engine.kind === "walks" || (engine.kind === "counts" && engine.isDivisible));
  const keep = question.listing ? FEW_SOLUTIONS : keptSolutions(question);
  return beginPass(attempt, { shared, limit: question.limit, keep });
}

export function firstPass(puzzle: Puzzle, question: Question): Progress {
  return passOf(firstAttempt(puzzle, question), question, canShare(question));
}

function checkingPass(attempt: Attempt, question: Question, checked: Progress): Progress {
  // The parts of a shared walk would each keep their own cheapest solution.
  const mayShare = !needsFixedCourse(question) && !question.preference?.cheapest;
  return { ...passOf(attempt, question, mayShare), keep: 1, checked };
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

/** The next attempt's pass: more of the walk, or another engine's while the walk waits. */
function passAfter(walk: Progress, attempt: Attempt, question: Question): Progress {
  if (attempt.engine === walk.engine) {
    const cutShort = question.estimate ? TOO_LONG : undefined;
    return { ...walk, allowance: attempt.allowance, cutShort };
  }
  const { spentMs, solutions, isAmbiguous } = walk;
  const floor = String(lowerBound(walk));
  const pass = passOf(attempt, question, canShare(question));
  return { ...pass, spentMs, solutions, floor, isAmbiguous, walk };
}

/** What follows a walk that has used its allowance. */
function handOver(puzzle: Puzzle, question: Question, walk: Progress): Progress {
  const { checked, spentMs } = walk;
  if (checked) return { ...checkingPass(shuffledRerun(checked), question, checked), spentMs };
  return passAfter(walk, attemptAfter(puzzle, question, walk), question);
}

/** The walk, with what a learning engine found before it gave up. */
function enriched(walk: Progress, learnt: Progress, question: Question): Progress {
  const solutions = question.preference?.cheapest ? learnt.solutions : walk.solutions;
  return { ...walk, solutions, floor: String(lowerBound(learnt)) };
}

/** What follows a pass that has ended while a walk waits: another attempt, or it as the answer. */
function handBack(puzzle: Puzzle, question: Question, { walk, ...count }: Progress): Progress {
  const { cutShort, isStuck, spentMs } = count;
  const hasLearnt = ENGINES[count.engine].kind === "learns";
  const resumed = { ...walk!, spentMs, allowance: undefined };
  if (isStuck || cutShort === TOO_LONG) {
    const waiting = hasLearnt ? enriched(resumed, count, question) : resumed;
    return passAfter(waiting, attemptAfterFailure(puzzle, question, waiting, count), question);
  }
  // After a shared walk, which engine comes to the solutions first is a matter of chance.
  if (hasLearnt) return { ...count, shared: resumed.shared };
  // A walk may finish within a budget of nodes that a count could not, if the solutions are few.
  const { maxNodes = Infinity } = question;
  const floor = lowerBound(count);
  if (isCountOnly(question) && cutShort && count.nodes >= maxNodes && floor <= maxNodes) {
    return { ...resumed, floor: String(floor) };
  }
  if (isCountOnly(question)) return count;
  if (cutShort !== undefined && !isAtLimit(count)) return { ...resumed, cutShort };
  const isAnswer = count.count === resumed.count || isRecountQuicker(question, count);
  if (isAnswer && !isAtLimit(count)) return count;
  // There are more solutions, which must still be found.
  return passAfter(
    resumed,
    learningAfter(puzzle, question, resumed) ?? { engine: resumed.engine },
    question,
  );
}

function nextPass(puzzle: Puzzle, question: Question, last: Progress): Progress | undefined {
  const isCheckTooLong = last.checked && last.cutShort === TOO_LONG;
  if (!hasEnded(last) || isCheckTooLong) return handOver(puzzle, question, last);
  if (last.walk) return handBack(puzzle, question, last);
  if (last.checked || (last.cutShort !== undefined && !isAtLimit(last))) return undefined;
  if (last.shared && question.shown > 0 && BigInt(last.count) > 1n) {
    const again = { spentMs: last.spentMs, isAmbiguous: true };
    return { ...firstPass(puzzle, question), ...again };
  }
  return question.crossCheck
    ? checkingPass(checkerOf(puzzle, question, last), question, last)
    : undefined;
}

function conclude(puzzle: Puzzle, question: Question, ended: Progress): Finding {
  if (question.preference?.cheapest) return cheapestFinding(puzzle, ended);
  if (ended.checked) return crossChecked(puzzle, ended.checked, ended);
  const finding = findingOf(ended);
  return ended.isAmbiguous ? { ...finding, count: 2n, exact: false } : finding;
}

/** Goes on from `progress` until there is an answer or the slice is over. Yields any listing. */
export function* inquire(
  puzzle: Puzzle,
  question: Question,
  slice: Slice,
  from?: Progress,
): Generator<Listed, Inquiry> {
  // Work from a state file or a queue may name any engine.
  if (from && ENGINES[from.engine].obstacle(puzzle) !== undefined) throw strayWork(from.engine);
  const single = !from && singleFinding(puzzle, question);
  if (single) return { finding: single };
  let progress = from ?? firstPass(puzzle, question);
  for (;;) {
    if (isRunning(progress)) {
      const listing = progress.checked || progress.shared ? undefined : question.listing;
      const engine = ENGINES[progress.engine];
      if (engine.kind === "counts") progress = runCount(puzzle, progress, question, slice);
      else if (engine.kind === "learns")
        progress = yield* runLearner(puzzle, progress, question, slice, listing);
      else progress = yield* runWalk(engine, puzzle, progress, question, slice, listing);
      if (isRunning(progress)) return { progress: whilePaused(puzzle, question, progress) };
    }
    if (progress.isPart) return { progress };
    const next = nextPass(puzzle, question, progress);
    if (next === undefined) {
      const finding = withShownPair(puzzle, question, conclude(puzzle, question, progress));
      return { finding, lastPass: progress };
    }
    progress = next;
  }
}
