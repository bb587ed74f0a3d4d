// A step of the lanes costs the same for one puzzle as for 128, so a lone one first has a single search.
import { EngineError } from "../core/errors.js";
import { numbersOf } from "../core/range.js";
import { countClassic } from "../engines/single.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { isClassic, type Sudoku } from "../families/sudoku/sudoku.js";
import { singleAllowance } from "./plan.js";
import type { Finding } from "./progress.js";
import { needsFixedCourse, type Question } from "./question.js";

const CELLS = 81;

function fits(puzzle: Puzzle): puzzle is Sudoku {
  return isClassic(puzzle) && !puzzle.candidates;
}

function solutionsIn(digits: Uint8Array, count: number): Solution[] {
  const solutions: Solution[] = [];
  for (let k = 0; k < count; k++) solutions.push(numbersOf(digits, k * CELLS, (k + 1) * CELLS));
  return solutions;
}

/** What a batch would find for the puzzle, if a single search can tell. */
export function singleFinding(puzzle: Puzzle, question: Question): Finding | undefined {
  const { limit = Infinity, shown, crossCheck } = question;
  const allowance = singleAllowance(question);
  if (allowance === 0 || !fits(puzzle) || crossCheck || needsFixedCourse(question))
    return undefined;
  const { count, nodes, digits } = countClassic(puzzle.givens, shown > 0 ? 2 : limit, allowance);
  // Where one of several solutions is shown, it is the first that the lanes come to.
  if (count < 0 || (shown === 1 && count > 1)) return undefined;
  const solutions = solutionsIn(digits, Math.min(shown, count));
  return { count: BigInt(count), exact: count < limit, solutions, nodes };
}

/**
 * The two solutions that an ambiguous puzzle shows, unless they take a single search too long. A
 * batch must show the same as a lone puzzle, whichever engine gave its verdict.
 */
export function shownPair(givens: Uint8Array, question: Question): Uint8Array | undefined {
  const allowance = singleAllowance(question);
  if (allowance === 0) return undefined;
  const { count, digits } = countClassic(givens, 2, allowance);
  return count === 2 ? digits : undefined;
}

/** @throws EngineError if a cross-check finds fault with the pair. */
export function withShownPair(puzzle: Puzzle, question: Question, finding: Finding): Finding {
  const isPair = question.shown === 2 && finding.solutions.length === 2 && fits(puzzle);
  const pair = isPair && shownPair(puzzle.givens, question);
  if (!pair) return finding;
  const solutions = solutionsIn(pair, 2);
  if (question.crossCheck && !solutions.every((solution) => puzzle.accepts(solution))) {
    throw new EngineError("a solution of the single search breaks the rules");
  }
  return { ...finding, solutions };
}
