// Which lanes are at work, and on what.
import { all, none, without } from "../common/bitwise";
import { finish, givensOf, marks, marksOf, progressOf, size } from "./batch";
import { addLane, hasLane, LANES, listLanes, PLANE, removeLane } from "./bits";
import { placeGrid } from "./grid";
import { laneAt } from "./lane";
import { placeMarks } from "./marks";

/** After this many guesses, a puzzle has first call on idle lanes, ahead of puzzles not begun. */
const LARGE_SEARCH: f64 = 2048;

const BUSY = memory.data(PLANE, PLANE);
const LARGE = memory.data(PLANE, PLANE);
const LIST = memory.data(LANES);

let usable = none();
/** How many puzzles have had a lane. */
export let begun: u32 = 0;
/** Guesses made, in all lanes. */
export let nodes: u32 = 0;

export function releaseAll(oneLane: bool): void {
  usable = oneLane ? i64x2(1, 0) : all();
  begun = 0;
  v128.store(BUSY, none());
  v128.store(LARGE, none());
}

export function busy(): v128 {
  return v128.load(BUSY);
}

export function isBusy(lane: u32): bool {
  return hasLane(BUSY, lane);
}

export function idle(): v128 {
  return without(usable, busy());
}

/** The lanes that work on a large search. */
export function inLargeSearch(): v128 {
  return v128.load(LARGE);
}

export function resetNodes(): void {
  nodes = 0;
}

export function countGuess(lane: u32): void {
  nodes++;
  if (++progressOf(laneAt(lane).puzzle).nodes > LARGE_SEARCH) addLane(LARGE, lane);
}

/** Sets an idle lane to work on `digits`: a puzzle's givens, perhaps with more filled in. */
export function assign(lane: u32, puzzle: u32, digits: usize): void {
  const record = laneAt(lane);
  record.puzzle = puzzle;
  record.fruitlessGuesses = record.mirrors = 0;
  record.bottom = record.top = 0;
  progressOf(puzzle).lanes++;
  addLane(BUSY, lane);
  placeGrid(lane, digits);
  if (marks) placeMarks(lane, marksOf(puzzle));
}

export function release(lane: u32): void {
  const puzzle = laneAt(lane).puzzle;
  removeLane(BUSY, lane);
  removeLane(LARGE, lane);
  if (--progressOf(puzzle).lanes == 0) finish(puzzle);
}

/** Gives the next puzzles to the idle lanes. */
export function refill(): void {
  const end = listLanes(idle(), LIST);
  for (let at = LIST; at < end && begun < size; at++, begun++) {
    assign(load<u8>(at), begun, givensOf(begun));
  }
}
