// The puzzles in hand and their answers. The host lays these arrays out above the static data.

const FINISHED: u8 = 0;
const OUT_OF_NODES: u8 = 1;
const PROGRESS_BYTES = 16;

/** What the search has done on one puzzle. */
@unmanaged
class PuzzleProgress {
  nodes: f64;
  /** How many lanes are working on it. */
  lanes: u32;
}

export let size: u32 = 0;
let givens: usize = 0;
/** 0 if the batch has no pencil marks. */
export let marks: usize = 0;
let progress: usize = 0;
let counts: usize = 0;
let statuses: usize = 0;
let solutions: usize = 0;

let limit: f64 = 0;
let keep: u32 = 0;
let maxNodes: f64 = 0;

export function setPuzzles(count: u32, givensAt: usize, marksAt: usize): void {
  size = count;
  givens = givensAt;
  marks = marksAt;
}

export function setAnswers(
  progressAt: usize,
  countsAt: usize,
  statusesAt: usize,
  solutionsAt: usize,
): void {
  progress = progressAt;
  counts = countsAt;
  statuses = statusesAt;
  solutions = solutionsAt;
}

export function setGoal(solutionLimit: f64, solutionsToKeep: u32, nodeLimit: f64): void {
  limit = solutionLimit;
  keep = solutionsToKeep;
  maxNodes = nodeLimit;
}

/** Leaves all but the first `count` puzzles unbegun. */
export function truncate(count: u32): void {
  size = count;
}

export function givensOf(puzzle: u32): usize {
  return givens + puzzle * 81;
}

export function marksOf(puzzle: u32): usize {
  return marks + puzzle * 81 * 2;
}

export function progressOf(puzzle: u32): PuzzleProgress {
  return changetype<PuzzleProgress>(progress + puzzle * PROGRESS_BYTES);
}

/** Whether the goal is a count of many solutions, with none to keep. */
export function isCounting(): bool {
  return keep == 0 && limit > 2;
}

export function hasEnough(puzzle: u32): bool {
  return load<f64>(counts + puzzle * 8) >= limit;
}

export function isOutOfNodes(puzzle: u32): bool {
  return progressOf(puzzle).nodes >= maxNodes;
}

/** Counts `more` solutions, and returns where to keep the first: 0 for nowhere. */
export function countSolutions(puzzle: u32, more: u32): usize {
  const count = load<f64>(counts + puzzle * 8);
  store<f64>(counts + puzzle * 8, min(count + more, limit));
  return count < keep ? solutions + (puzzle * keep + <u32>count) * 81 : 0;
}

export function finish(puzzle: u32): void {
  store<u8>(statuses + puzzle, FINISHED);
}

export function giveUp(puzzle: u32): void {
  store<u8>(statuses + puzzle, OUT_OF_NODES);
}
