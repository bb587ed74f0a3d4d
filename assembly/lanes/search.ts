// The search goes in steps. Each step propagates in all lanes, and then serves those that need it.
// Unless lanes share, each step has the same rounds, so no lane's course depends on the others.
import { and, any, none, or, without } from "../common/bitwise";
import { countSolutions, hasEnough, isCounting, marks, size } from "./batch";
import { addLane, countLanes, LANES, listLanes, PLANE } from "./bits";
import {
  begun,
  busy,
  releaseAll,
  idle,
  nodes,
  inLargeSearch,
  refill,
  resetNodes,
} from "./schedule";
import { refresh } from "./grid";
import { backtrack, guess } from "./guess";
import { Lane, laneAt } from "./lane";
import { applyMarks, clearMarks } from "./marks";
import { mirroredAmong } from "./mirror";
import { forgetGrids, readGrid } from "./readout";
import { round } from "./round";
import { share } from "./share";
import { moving, movingFast, countCandidates, unsolved, validAmong, wide } from "./status";

const LIST = memory.data(LANES);
const COLLECTED = memory.data(PLANE, PLANE);
/** The solution at which the latest `run` stopped, or else the first that it found. */
export const SOLUTION = memory.data(81);

let sharing = false;
/** A `run` can pause in mid-step, with lanes waiting to be served. */
let waiting = false;
let solved = none();
let stalled = none();
let failed = none();

/** The solutions found by the latest `run`. */
export let found: u32 = 0;

export function start(oneLane: bool, shared: bool): void {
  releaseAll(oneLane);
  sharing = shared;
  solved = stalled = failed = none();
  waiting = true;
}

export function isDone(): bool {
  return begun == size && !any(busy());
}

function propagate(): void {
  let alive = round(round(busy()));
  // When most lanes were still moving at the last step, serving them this soon seldom pays.
  if (sharing && countLanes(and(moving, busy())) > LANES / 2) alive = round(alive);
  countCandidates();
  forgetGrids();
  const full = without(alive, unsolved);
  const unfinished = and(alive, unsolved);
  solved = any(full) ? validAmong(full) : full;
  // One late cell seldom leads far enough to be worth a step's wait. Nor do more, while few guesses fail.
  const isEager = sharing && 4 * countLanes(failed) < countLanes(stalled);
  stalled = isEager ? unfinished : without(unfinished, movingFast);
  failed = without(busy(), or(solved, unfinished));
}

/**
 * How many solutions the one in hand stands for: each mirrored guess that led straight to it doubles
 * them, and needs no second try. Near the number that is wanted, they are found one by one.
 */
function takeMirrorImages(record: Lane, wanted: u32): u32 {
  const mirrors = min<u32>(record.mirrors, record.top - record.bottom);
  const images: u32 = 1 << mirrors;
  if (images >= wanted) return 1;
  record.top -= mirrors;
  return images;
}

function mirroredLanes(): v128 {
  const narrow = without(stalled, wide);
  return sharing && isCounting() && any(narrow) ? mirroredAmong(narrow) : none();
}

/** Counts solutions, and returns their lanes. Those past the `wanted` stay for the next step. */
function collectSolutions(wanted: u32): v128 {
  v128.store(COLLECTED, none());
  for (let at = LIST, end = listLanes(solved, LIST); at < end && found < wanted; at++) {
    const lane: u32 = load<u8>(at);
    const record = laneAt(lane);
    addLane(COLLECTED, lane);
    record.fruitlessGuesses = 0;
    if (hasEnough(record.puzzle)) continue;
    const more = takeMirrorImages(record, wanted - found);
    const kept = countSolutions(record.puzzle, more);
    if (kept) readGrid(lane, kept);
    if (found == 0 || found + more == wanted) readGrid(lane, SOLUTION);
    found += more;
  }
  return v128.load(COLLECTED);
}

function assignIdleLanes(): void {
  const working = busy();
  if (marks) clearMarks(idle());
  if (sharing && any(inLargeSearch())) share(inLargeSearch());
  refill();
  if (sharing && begun == size) share(working);
}

function serve(wanted: u32): void {
  let ended = or(failed, collectSolutions(wanted));
  if (any(stalled)) ended = or(ended, guess(stalled, mirroredLanes()));
  backtrack(ended);
  const reset = or(ended, idle());
  if (any(idle())) assignIdleLanes();
  refresh(reset);
  if (marks) applyMarks();
  forgetGrids();
}

/**
 * Takes up to `steps` steps, and returns whether it stopped sooner: because all is done, `wanted`
 * solutions are found, or `allowance` guesses are made and another is needed.
 */
export function run(steps: u32, allowance: u32, wanted: u32): bool {
  found = 0;
  resetNodes();
  for (; steps > 0; steps--) {
    if (isDone() || found >= wanted) return true;
    if (!waiting) propagate();
    waiting = nodes >= allowance && any(stalled);
    if (waiting) return true;
    serve(wanted);
  }
  return false;
}
