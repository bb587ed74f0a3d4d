// The first pass for many puzzles at once: classic Sudoku, one in each lane.
import { numbersOf } from "../core/range.js";
import { ENGINES } from "../engines/index.js";
import { FINISHED, type LaneAnswers, type LaneBatch, searchBatch } from "../engines/lanes/batch.js";
import type { Sudoku } from "../families/sudoku/sudoku.js";
import { nodesBeforeBands } from "./plan.js";
import { beginPass, type Progress } from "./progress.js";
import { canShare, keptSolutions, type Question } from "./question.js";
import { shownPair } from "./single.js";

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
  for (let i = 0; question.shown === 2 && i < answers.begun; i++) {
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

function beginInLanes(question: Question, allowance?: number): Progress {
  const goal = { shared: canShare(question), limit: question.limit, keep: keptSolutions(question) };
  return beginPass({ engine: "lanes", allowance }, goal);
}

/** The first pass of a puzzle that a batch has finished. */
function finishedPass(question: Question, count: number, solutions: number[][]): Progress {
  return Object.assign(beginInLanes(question), { count: String(count), solutions, open: [] });
}

/** Where the first pass of one puzzle of a batch stands, or undefined if it must begin again. */
export function passOf(
  answers: LaneAnswers,
  index: number,
  question: Question,
): Progress | undefined {
  const count = answers.counts[index];
  if (answers.status[index] === HANDED_OVER) {
    // A batch keeps no branches, so this is a walk that has not begun and has no allowance.
    return { ...beginInLanes(question, 0), floor: String(count) };
  }
  if (answers.status[index] !== FINISHED) return undefined;
  const keep = keptSolutions(question);
  const solutions: number[][] = [];
  for (let k = 0; k < Math.min(keep, count); k++) {
    const start = (index * keep + k) * CELLS;
    solutions.push(numbersOf(answers.solutions, start, start + CELLS));
  }
  const pass = finishedPass(question, count, solutions);
  return question.stats ? { ...pass, nodes: answers.nodesOf(index) } : pass;
}
