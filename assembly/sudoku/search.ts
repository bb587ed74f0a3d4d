// The search goes in steps. Each step propagates in all lanes, then serves those that need it.
import {
  countSolution,
  finish,
  giveUp,
  givensOf,
  hasEnough,
  marks,
  marksOf,
  maxNodes,
  progressOf,
  size,
} from "./batch";
import {
  addLane,
  all,
  and,
  any,
  LANES,
  listLanes,
  none,
  or,
  PLANE,
  removeLane,
  without,
} from "./bits";
import { chooseCells } from "./choose";
import {
  applyMarks,
  clearMarks,
  packGrids,
  place,
  placeGrid,
  placeMarks,
  readGrid,
  refresh,
  reopen,
} from "./grid";
import { advanceFrame, digitsAt, frameAt, laneAt } from "./lane";
import { cellAt, slotOf } from "./planes";
import { ponder } from "./ponder";
import { dead, moving, propagate } from "./round";
import { late, survey, unsolved, validAmong } from "./survey";
import { SQUARE, transpose } from "./transpose";

const ROUNDS_PER_STEP = 2;
/** After this many guesses with no solution, a lane ponders each guess. */
const LONG_DROUGHT: u32 = 512;
/** After this many guesses, a puzzle gets idle lanes before new puzzles do. */
const LARGE_SEARCH: f64 = 2048;

/** Planes 0 to 80 are the open cells, and the chosen cell follows. Transposed, a row starts a frame. */
const ROWS = memory.data(<i32>SQUARE, 16);
const CHOSEN_BOX: u32 = 96;
const CHOSEN_SPOT: u32 = 112;

const BUSY = memory.data(<i32>PLANE, 16);
const LARGE = memory.data(<i32>PLANE, 16);
const LIST = memory.data(LANES);
const DONORS = memory.data(LANES);
const PENDING = memory.data(LANES * 4, 4);
const GRID = memory.data(81);
export const SOLUTION = memory.data(81);

let usable = none();
let sharing = false;
let solved = none();
let stalled = none();
let failed = none();
let served = false;
let packed = false;

export let begun: u32 = 0;
export let nodes: u32 = 0;
export let found: u32 = 0;

export function start(laneCount: u32, shared: bool): void {
  usable = laneCount == 1 ? i64x2(1, 0) : all();
  sharing = shared;
  solved = stalled = failed = none();
  served = false;
  begun = 0;
  v128.store(BUSY, none());
  v128.store(LARGE, none());
}

function busy(): v128 {
  return v128.load(BUSY);
}

export function isDone(): bool {
  return begun == size && !any(busy());
}

function gridOf(lane: u32, digits: usize): void {
  if (!packed) packGrids();
  packed = true;
  readGrid(lane, digits);
}

function assign(lane: u32, puzzle: u32, digits: usize): void {
  const record = laneAt(lane);
  record.puzzle = puzzle;
  record.drought = record.bottom = record.top = 0;
  progressOf(puzzle).lanes++;
  addLane(BUSY, lane);
  placeGrid(lane, digits);
  if (marks) placeMarks(lane, marksOf(puzzle));
}

function release(lane: u32): void {
  const puzzle = laneAt(lane).puzzle;
  removeLane(BUSY, lane);
  removeLane(LARGE, lane);
  if (--progressOf(puzzle).lanes == 0) finish(puzzle);
}

function harvest(wanted: u32): void {
  const end = listLanes(solved, LIST);
  v128.store(ROWS, none());
  for (let at = LIST; at < end && found < wanted; at++) {
    const lane = <u32>load<u8>(at);
    const record = laneAt(lane);
    addLane(ROWS, lane);
    record.drought = 0;
    if (hasEnough(record.puzzle)) continue;
    const kept = countSolution(record.puzzle);
    if (kept) gridOf(lane, kept);
    if (++found == 1 || found == wanted) gridOf(lane, SOLUTION);
  }
  failed = or(failed, v128.load(ROWS));
}

function guess(): void {
  if (!any(stalled)) return;
  for (let slot: u32 = 0; slot < 81; slot++) v128.store(slot * PLANE, cellAt(slot).open, ROWS);
  chooseCells(ROWS + CHOSEN_BOX * PLANE, ROWS + CHOSEN_SPOT * PLANE);
  transpose(ROWS, ROWS);
  const end = listLanes(stalled, LIST);
  for (let at = LIST; at < end; at++) {
    const lane = <u32>load<u8>(at);
    const record = laneAt(lane);
    const progress = progressOf(record.puzzle);
    if (hasEnough(record.puzzle)) {
      release(lane);
      continue;
    }
    if (progress.nodes >= maxNodes) {
      release(lane);
      giveUp(record.puzzle);
      continue;
    }
    nodes++;
    if (++progress.nodes > LARGE_SEARCH) addLane(LARGE, lane);
    const row = ROWS + lane * PLANE;
    const frame = frameAt(lane, record.top++);
    frame.bits = v128.load(row);
    const box = (<u32>load<u16>(row, CHOSEN_BOX / 8)) & 0x1ff;
    if (++record.drought > LONG_DROUGHT || !box) {
      ponder(lane, frame);
    } else {
      const slot = ctz(box) * 9 + ctz(<u32>load<u16>(row, CHOSEN_SPOT / 8));
      frame.beginCell(lane, slot, digitsAt(lane, slot));
    }
  }
}

function backtrack(): void {
  const end = listLanes(failed, LIST);
  let pending = PENDING;
  for (let at = LIST; at < end; at++) {
    const lane = <u32>load<u8>(at);
    const record = laneAt(lane);
    if (record.top == record.bottom || hasEnough(record.puzzle)) {
      release(lane);
      continue;
    }
    const frame = frameAt(lane, record.top - 1);
    v128.store(lane * PLANE, frame.bits, ROWS);
    store<u8>(pending, lane);
    store<u8>(pending, frame.slot, 1);
    store<u8>(pending, advanceFrame(lane), 2);
    pending += 4;
  }
  if (pending > PENDING) transpose(ROWS, ROWS);
  reopen(v128.not(busy()), failed, ROWS);
  for (let at = PENDING; at < pending; at += 4)
    place(load<u8>(at), load<u8>(at, 1), load<u8>(at, 2));
}

function takeOver(lane: u32, donor: u32): void {
  const giver = laneAt(donor);
  const frame = frameAt(lane, 0);
  frame.bits = frameAt(donor, giver.bottom++).bits;
  gridOf(donor, GRID);
  for (let cell: u32 = 0; cell < 81; cell++) {
    store<u8>(cell, load<u8>(cell, GRID) & (u32(frame.wasOpen(slotOf(cell))) - 1), GRID);
  }
  assign(lane, giver.puzzle, GRID);
  laneAt(lane).drought = giver.drought;
  laneAt(lane).top = 1;
  place(lane, frame.slot, advanceFrame(lane));
}

function share(donors: v128): void {
  const idleEnd = listLanes(without(usable, busy()), LIST);
  const end = listLanes(donors, DONORS);
  for (let at = DONORS, idle = LIST; at < end && idle < idleEnd; at++) {
    const donor = <u32>load<u8>(at);
    const record = laneAt(donor);
    if (record.bottom < record.top && !hasEnough(record.puzzle)) takeOver(load<u8>(idle++), donor);
  }
}

function refill(): void {
  const end = listLanes(without(usable, busy()), LIST);
  for (let at = LIST; at < end && begun < size; at++, begun++)
    assign(load<u8>(at), begun, givensOf(begun));
}

function serve(wanted: u32): void {
  packed = false;
  harvest(wanted);
  guess();
  backtrack();
  const working = busy();
  const idle = without(usable, working);
  if (any(idle)) {
    if (marks) clearMarks(idle);
    if (sharing && any(v128.load(LARGE))) share(v128.load(LARGE));
    refill();
    if (sharing && begun == size) share(working);
  }
  refresh(or(failed, idle));
  if (marks) applyMarks();
}

function think(): void {
  propagate(ROUNDS_PER_STEP);
  survey();
  const alive = without(busy(), dead);
  solved = validAmong(without(alive, unsolved));
  stalled = without(and(alive, unsolved), or(moving, late));
  failed = without(busy(), or(solved, and(alive, unsolved)));
}

/**
 * Takes up to `steps` steps, and returns whether it stopped sooner: because all is done, `wanted`
 * solutions are found, or `allowance` nodes are spent and another is needed.
 */
export function run(steps: u32, allowance: u32, wanted: u32): bool {
  nodes = found = 0;
  for (; steps > 0; steps--) {
    if (isDone() || found >= wanted) return true;
    if (served) think();
    served = false;
    if (nodes >= allowance && any(stalled)) return true;
    serve(wanted);
    served = true;
  }
  return false;
}

/** Lists the busy lanes for the host; see `describe`. */
export function isBusy(lane: u32): bool {
  return (load<u8>(BUSY + (lane >> 3)) >> (<u8>(lane & 7))) & 1 ? true : false;
}
