// The strategy. `auto` walks for a while, lets an engine that counts or learns relieve the walk, and
// walks on if that gives up. `nextSearch` is all of it; attempts.ts picks the engines and their work.
import type { WalkingEngine } from "../engines/engine.js";
import { ENGINES } from "../engines/index.js";
import { countClassic } from "../engines/single.js";
import type { Puzzle } from "../families/index.js";
import { isPlainClassic } from "../families/sudoku/sudoku.js";
import {
  afterOneLane,
  counting,
  favoursLearning,
  firstAttempt,
  isAuto,
  isRecountQuicker,
  learning,
  ONE_LANE_NODES,
  quickAttempt,
  quickWalk,
  relaxing,
  type Stalled,
  taxing,
  turnOf,
  walkingAfter,
  wantsTotal,
} from "./attempts.js";
import { mustRise, underNextCeiling } from "./ceiling.js";
import { checking, rechecking } from "./checking.js";
import {
  type Attempt,
  beginPass,
  FEW_SOLUTIONS,
  isSettled,
  isSpent,
  lowerBound,
  type Pass,
  type Search,
  type Walk,
} from "./pass.js";
import {
  canShare,
  canShareForVerdict,
  isCountOnly,
  keptSolutions,
  needsFixedCourse,
  type Question,
} from "./question.js";

/** What follows a pass that has stopped. Nothing does once the search has its answer, or can get no better. */
export function nextSearch(puzzle: Puzzle, question: Question, search: Search): Search | undefined {
  const { stage, pass, floor, isAmbiguous } = search;
  if (stage === "quick") {
    // Where one of several solutions is shown, it is the first that the lanes come to.
    const isAnswer = isSettled(pass) && !(question.shown === 1 && Number(pass.count) > 1);
    return isAnswer ? undefined : mainSearch(puzzle, question);
  }
  if (stage === "check")
    return pass.stop === "allowance"
      ? crossCheck(puzzle, question, rechecking(puzzle, search.checked), search.checked)
      : undefined;

  const next = (stalled: Stalled, attempt: Attempt): Search =>
    handOver(stalled, attempt, isAmbiguous);
  if (stage !== "relief") {
    if (pass.kind === "walks" && mustRise(puzzle, pass))
      return { ...search, stage: "main", pass: underNextCeiling(puzzle, pass) };
    if (pass.kind !== "walks" || pass.stop !== "allowance") return finish(puzzle, question, pass);
    const known = lowerBound(pass, floor);
    if (pass.engine === "lanes" && pass.allowance === ONE_LANE_NODES && isAuto(question)) {
      const walk = outOfOneLane(puzzle, question, pass, isAmbiguous);
      return { stage: "main", pass: walk, floor: String(known), isAmbiguous };
    }
    const stalled = { puzzle, question, walk: pass, known };
    return next(stalled, reliefFor(stalled));
  }

  const { walk } = search;
  const known = lowerBound(pass, floor);
  const hasGivenUp = pass.stop === "allowance" || pass.stop === "stuck";
  if (pass.kind === "learns") {
    if (!hasGivenUp) return finish(puzzle, question, pass, walk.isShared);
    if (pass.taxes) {
      const { taxes, solutions, nodes } = pass;
      const other = underNextCeiling(puzzle, { ...walk, taxes, solutions, work: 0 });
      const first = { ...walk, taxes: [], solutions, nodes, other };
      return next({ puzzle, question, walk: first, known }, { engine: walk.engine });
    }
    const cheapest = question.preference?.cheapest;
    const isLinear = pass.engine === "linear";
    const solutions = cheapest ? pass.solutions : walk.solutions;
    const taxes = isLinear && pass.stop === "stuck" ? [] : walk.taxes;
    const stalled = { puzzle, question, walk: { ...walk, solutions, taxes }, known };
    if (pass.stop === "stuck" && favoursLearning(stalled)) return next(stalled, reliefFor(stalled));
    // The linear programme comes first where costs matter, and last where they do not.
    const another = cheapest ? isLinear && learning(stalled) : !isLinear && relaxing(stalled);
    return next(stalled, another || walkingAfter(stalled, pass));
  }

  const stalled = { puzzle, question, walk, known: BigInt(floor) };
  if (hasGivenUp)
    return next(stalled, seeking(stalled) ?? relaxing(stalled) ?? walkingAfter(stalled, pass));
  if (isCountOnly(question)) {
    // A walk may finish within a budget of nodes that a count could not, if the solutions are few.
    const { maxNodes = Infinity } = question;
    const mayWalk = pass.stop === "budget" && pass.nodes >= maxNodes && known <= maxNodes;
    if (!mayWalk) return finish(puzzle, question, pass);
    return { stage: "main", pass: walkOn(walk), floor: String(known), isAmbiguous };
  }
  if (!isSettled(pass))
    return {
      stage: "main",
      pass: { ...walk, stop: pass.stop, reason: pass.reason },
      floor,
      isAmbiguous,
    };
  if (pass.stop === "done" && (pass.count === walk.count || isRecountQuicker(question, pass)))
    return finish(puzzle, question, pass);
  // There are more solutions, which must still be found.
  return next(stalled, seeking(stalled) ?? { engine: walk.engine });
}

/** The walk goes on in all the lanes if its order does not matter. Otherwise another begins. */
function outOfOneLane(puzzle: Puzzle, question: Question, walk: Walk, isAmbiguous?: boolean): Pass {
  const isShared = canShareForVerdict(question, isAmbiguous);
  const attempt = afterOneLane(puzzle, isShared);
  if (isShared) return walkOn({ ...walk, isShared }, attempt);
  return { ...passFor(attempt, question, false), nodes: walk.nodes };
}

/** An engine that helps to find solutions. */
function seeking(stalled: Stalled): Attempt | undefined {
  return (stalled.question.preference?.cheapest && taxing(stalled)) || learning(stalled);
}

/** For a walk that has used its allowance: another engine, or more of that walk. */
function reliefFor(stalled: Stalled): Attempt {
  const { question, walk, known } = stalled;
  const walking = { engine: walk.engine };
  if (!isAuto(question) || question.probes !== undefined || walk.taxes?.length) return walking;
  // Where solutions are wanted, a count can only say that there are no more.
  const wantsSolutions = !isCountOnly(question) && !question.listing?.recounts;
  if (wantsSolutions && known > (question.preference?.cheapest ? 0 : 1))
    return seeking(stalled) ?? walking;
  return (favoursLearning(stalled) && learning(stalled)) || counting(stalled);
}

/** After the pass that answers. `isByChance` is set if its solutions came in no fixed order. */
function finish(
  puzzle: Puzzle,
  question: Question,
  pass: Pass,
  isByChance: boolean = pass.isShared,
): Search | undefined {
  if (!isSettled(pass)) return undefined;
  if (isByChance && question.shown > 0 && BigInt(pass.count) > 1n)
    return { ...mainSearch(puzzle, question), isAmbiguous: true };
  return question.crossCheck
    ? crossCheck(puzzle, question, checking(puzzle, question, pass), pass)
    : undefined;
}

function passFor(attempt: Attempt, question: Question, mayShare: boolean): Pass {
  const engine = ENGINES[attempt.engine];
  const isShared =
    mayShare && (engine.kind === "walks" || (engine.kind === "counts" && engine.isDivisible));
  const keep = question.listing ? FEW_SOLUTIONS : keptSolutions(question);
  return beginPass(engine.kind, attempt, { isShared, limit: question.limit, keep });
}

/** The same, for the whole of a puzzle's search. */
function firstPass(puzzle: Puzzle, attempt: Attempt, question: Question, mayShare: boolean): Pass {
  const pass = passFor(attempt, question, mayShare);
  const { placesDigits } = ENGINES[attempt.engine] as WalkingEngine;
  const mayReduce = placesDigits && !question.listing && wantsTotal(question);
  const reduced = mayReduce && "shortcut" in puzzle && puzzle.shortcut();
  return reduced ? ({ ...pass, ...reduced } as Walk) : pass;
}

function walkOn(walk: Walk, attempt: Attempt = { engine: walk.engine }): Walk {
  const stop = isSpent(attempt, walk.nodes, walk.work) ? "allowance" : undefined;
  return { ...walk, allowance: attempt.allowance, maxWork: attempt.maxWork, stop };
}

function handOver(
  { puzzle, question, walk, known }: Stalled,
  attempt: Attempt,
  isAmbiguous?: boolean,
): Search {
  const floor = String(known);
  if (attempt.engine !== walk.engine) {
    const pass = { ...passFor(attempt, question, canShare(question)), solutions: walk.solutions };
    return { stage: "relief", pass, walk, floor, isAmbiguous } as Search;
  }
  if (walk.other) {
    const { solutions, nodes } = walk;
    const next = { ...walk.other, solutions, nodes, other: { ...walk, other: undefined } };
    return { stage: "main", pass: walkOn(next, turnOf(puzzle, next, walk)), floor };
  }
  let pass = walkOn(walk, question.estimate ? quickWalk(walk.engine, puzzle) : attempt);
  // An estimate will do in place of a long walk.
  if (question.estimate && pass.stop) pass = { ...walk, stop: "stuck" };
  return { stage: "main", pass, floor, isAmbiguous };
}

function crossCheck(puzzle: Puzzle, question: Question, attempt: Attempt, checked: Pass): Search {
  // The parts of a shared walk would each keep their own cheapest solution.
  const mayShare = !needsFixedCourse(question) && !question.preference?.cheapest;
  // Under a ceiling it has only to show that nothing is cheaper.
  const solutions = attempt.ceiling === undefined ? [] : checked.solutions;
  return {
    stage: "check",
    pass: { ...firstPass(puzzle, attempt, question, mayShare), keep: 1, solutions },
    checked,
    floor: "0",
  };
}

/** @throws UsageError if the user's engine does not fit the puzzle. */
export function mainSearch(puzzle: Puzzle, question: Question): Search {
  return {
    stage: "main",
    pass: firstPass(puzzle, firstAttempt(puzzle, question), question, canShare(question)),
    floor: "0",
  };
}

export function firstSearch(puzzle: Puzzle, question: Question): Search {
  const { limit, shown: keep, crossCheck } = question;
  const quick =
    !crossCheck && !needsFixedCourse(question) && isPlainClassic(puzzle) && quickAttempt(question);
  if (!quick) return mainSearch(puzzle, question);
  return {
    stage: "quick",
    pass: beginPass("tries", quick, { isShared: false, limit, keep }),
    floor: "0",
  };
}

/**
 * The digits of the two solutions that an ambiguous classic Sudoku shows, unless they take a quick search
 * too long. A batch must show the same as a lone puzzle, whichever engine gave its verdict.
 */
export function shownPair(givens: Uint8Array, question: Question): Uint8Array | undefined {
  const quick = question.shown === 2 && quickAttempt(question);
  if (!quick) return undefined;
  const { count, digits } = countClassic(givens, 2, quick.allowance!);
  return count === 2 ? digits : undefined;
}
