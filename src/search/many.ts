// The first pass for many classic Sudoku at once, one in each lane.
import { FINISHED, type LaneAnswers, type LaneBatch, searchBatch } from "../engine/lanes/batch.js";
import type { Sudoku } from "../puzzles/sudoku/sudoku.js";
import { ENGINES } from "./engines.js";
import { canShare, keptSolutions, type Question } from "./inquiry.js";
import { beginPass, type Progress } from "./progress.js";

const CELLS = 81;
const ALL_DIGITS = 0x1ff;

export function suitsLanes({ engine, listing }: Question): boolean {
  return engine !== "dlx" && !listing;
}

/** `keep` may ask for more solutions than the question does. */
export function searchLanes(
  batch: LaneBatch,
  question: Question,
  deadline: number,
  keep: 0 | 1 | 2 = keptSolutions(question),
): LaneAnswers {
  const shared = canShare(question);
  // Only a search that ends inside its first leg is sure to match the puzzle's own pass.
  const firstLeg = Math.min(ENGINES.lanes.legNodes, question.maxNodes ?? Infinity);
  const maxNodes = shared ? Infinity : firstLeg - 1;
  return searchBatch(
    batch,
    { limit: question.limit ?? Infinity, keep, shared, maxNodes },
    deadline,
  );
}

export function packBatch(puzzles: readonly Sudoku[]): LaneBatch {
  const givens = new Uint8Array(puzzles.length * CELLS);
  puzzles.forEach((puzzle, i) => givens.set(puzzle.givens, i * CELLS));
  if (!puzzles.some((puzzle) => puzzle.candidates)) return { givens };
  const candidates = new Uint16Array(givens.length).fill(ALL_DIGITS);
  puzzles.forEach((puzzle, i) => candidates.set(puzzle.candidates ?? [], i * CELLS));
  return { givens, candidates };
}

/** The ended first pass of one puzzle of a batch, or undefined if the lanes gave it up. */
export function passOf(
  answers: LaneAnswers,
  index: number,
  question: Question,
): Progress | undefined {
  if (answers.status[index] !== FINISHED) return undefined;
  const keep = keptSolutions(question);
  const count = answers.counts[index];
  const solutions: number[][] = [];
  for (let k = 0; k < Math.min(keep, count); k++) {
    const start = (index * keep + k) * CELLS;
    const digits: number[] = [];
    for (let cell = 0; cell < CELLS; cell++) digits.push(answers.solutions[start + cell]);
    solutions.push(digits);
  }
  const pass = beginPass({
    engine: "lanes",
    shared: canShare(question),
    limit: question.limit,
    keep,
  });
  return Object.assign(pass, { count: String(count), solutions, open: [] });
}
