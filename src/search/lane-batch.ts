// The first pass for many puzzles at once: classic Sudoku, one in each lane.
import { ENGINES } from "../engines/index.js";
import {
  FINISHED,
  HAS_MORE,
  type LaneAnswers,
  type LaneBatch,
  searchBatch,
} from "../engines/lanes/batch.js";
import { solutionsIn } from "../engines/single.js";
import type { Sudoku } from "../families/sudoku/sudoku.js";
import { nodesBeforeBands } from "./attempts.js";
import { beginPass, type Search, type Walk } from "./pass.js";
import { shownPair } from "./plan.js";
import { canShare, keptSolutions, type Question } from "./question.js";

const CELLS = 81;
const ALL_DIGITS = 0x1ff;
/** A further status: the puzzle has used its allowance, and the plan moves on. */
const HANDED_OVER = 255;

/** `keep` may ask for more solutions than the question does. */
export function searchInLanes(
  batch: LaneBatch,
  question: Question,
  deadline: number,
  keep: 0 | 1 | 2,
): LaneAnswers {
  const { limit = Infinity, maxNodes = Infinity } = question;
  const allowance = nodesBeforeBands(question) ?? Infinity;
  if (!canShare(question)) {
    // Only a search that ends inside its first leg is sure to match the puzzle's own pass.
    const firstLeg = Math.min(ENGINES.lanes.legNodes, allowance, maxNodes);
    return searchBatch(batch, { limit, keep, shared: false, maxNodes: firstLeg - 1 }, deadline);
  }
  // Lanes that share cannot stop at a node, but with many solutions each takes about one.
  const most = Math.min(limit, batch.candidates ? Infinity : allowance);
  const answers = searchBatch(batch, { limit: most, keep, shared: true, maxNodes }, deadline);
  for (let i = 0; most < limit && i < answers.begun; i++) {
    if (answers.counts[i] >= most) answers.status[i] = HANDED_OVER;
  }
  return answers;
}

/** Gives a batch's ambiguous puzzles the solutions that they show. */
export function showPairs(givens: Uint8Array, answers: LaneAnswers, question: Question): void {
  for (let i = 0; i < answers.begun; i++) {
    if (answers.counts[i] < 2) continue;
    const pair = shownPair(givens.subarray(i * CELLS, (i + 1) * CELLS), question);
    if (pair) answers.solutions.set(pair, 2 * i * CELLS);
  }
}

export function packBatch(puzzles: readonly Sudoku[]): LaneBatch {
  const givens = new Uint8Array(puzzles.length * CELLS);
  puzzles.forEach((puzzle, i) => givens.set(puzzle.givens, i * CELLS));
  if (!puzzles.some((puzzle) => puzzle.candidates)) return { givens };
  const candidates = new Uint16Array(givens.length).fill(ALL_DIGITS);
  puzzles.forEach((puzzle, i) => candidates.set(puzzle.candidates ?? [], i * CELLS));
  return { givens, candidates };
}

/** Where the search for one puzzle of a batch stands, or undefined if it must begin again. */
export function searchOf(
  answers: LaneAnswers,
  index: number,
  question: Question,
): Search | undefined {
  const [count, status, keep] = [
    answers.counts[index],
    answers.status[index],
    keptSolutions(question),
  ];
  const { limit, stats } = question;
  const walk = beginPass(
    "walks",
    { engine: "lanes" },
    { isShared: canShare(question), limit, keep },
  );
  // A batch keeps no branches, so this is a walk that has not begun and has no allowance left.
  if (status === HANDED_OVER)
    return {
      stage: "main",
      pass: { ...walk, allowance: 0, stop: "allowance" },
      floor: String(count),
    };
  if (status !== FINISHED && status !== HAS_MORE) return undefined;
  const solutions = solutionsIn(
    answers.solutions.subarray(index * keep * CELLS),
    Math.min(keep, count),
  );
  const stop = count < (limit ?? Infinity) ? "done" : "limit";
  const nodes = stats ? answers.nodesOf(index) : 0;
  const pass: Walk = { ...walk, count: String(count), nodes, solutions, open: [], stop };
  return { stage: "main", pass, floor: "0" };
}
