// Takes the steps in turn. Each old state goes on by taking no option of the step, or any one that
// fits, and states that come to have the same key merge by adding their counts.
import { keyBytes, VECTOR } from "./keys";
import {
  ADD,
  BIAS,
  BLOCKING,
  CLASH,
  LEAVING,
  makeMasks,
  MASKS,
  moves,
  movesEnd,
  NEED_BIAS,
  NEEDED,
  SET,
} from "./masks";
import { sizeOf, stepCount } from "./steps";
import {
  beginTable,
  Draft,
  DRAFTS_END,
  endTable,
  FIRST_DRAFT,
  grow,
  hasOverflowed,
  LIMB,
  mergeDrafts,
  oldCount,
  oldLimbs,
  oldStates,
  room,
} from "./tables";

/** Why `advance` has stopped. */
const enum Stop {
  WithinStep,
  BetweenSteps,
  Done,
  OutOfMemory,
}

/** Work is measured in tests of one vector. A state that is met or made costs this many. */
const NODE = 16;
/** With more states than this, a merge waits for memory, and takes about three times as long. */
const CACHED_STATES = 1 << 15;
const NOT_BEGUN = -1;
/** States come and go gradually, so this many further steps are taken to cost what the latest has. */
const FORESIGHT = 32;
/** A step that multiplies many states by more than this is taken to be followed by a like one. */
const EXPLOSION = 4;

export let step = 0;
/** The next old state. */
let cursor = NOT_BEGUN;
/** Since the latest stop between steps. */
let work: i64 = 0;
/** Of the step under way, or between steps, of the last. */
let stepWork: i64 = 0;
/** Between steps, how much the last one has multiplied the states, if they are exploding. Otherwise 1. */
let growth: f64 = 1;
/** What the latest `advance` spent. */
export let nodesSpent: f64 = 0;

export function goTo(next: i32): void {
  step = next;
  cursor = NOT_BEGUN;
  work = stepWork = 0;
  growth = 1;
}

export function nodesAhead(): f64 {
  return growth * <f64>((stepWork * min(stepCount - 1 - step, FORESIGHT)) / NODE);
}


@inline
function fits(state: usize, move: usize, bytes: i32): bool {
  for (let at = 0; at < bytes; at += VECTOR) {
    const biased = i64x2.add(v128.load(state + at), v128.load(move + BIAS * bytes + at));
    if (v128.any_true(v128.and(biased, v128.load(move + CLASH * bytes + at)))) return false;
  }
  return true;
}


@inline
function isBlocked(state: usize, bytes: i32): bool {
  for (let at = 0; at < bytes; at += VECTOR) {
    if (v128.any_true(v128.and(v128.load(state + at), v128.load(BLOCKING + at)))) return true;
  }
  return false;
}

/** Writes the key that a move leads to. False if some item can then no longer get its due. */
@inline
function writeKey(draft: Draft, state: usize, move: usize, bytes: i32): bool {
  for (let at = 0; at < bytes; at += VECTOR) {
    const covered = v128.or(v128.load(state + at), v128.load(move + SET * bytes + at));
    const key = i64x2.add(covered, v128.load(move + ADD * bytes + at));
    const met = i64x2.add(key, v128.load(NEED_BIAS + at));
    if (v128.any_true(v128.andnot(v128.load(NEEDED + at), met))) return false;
    v128.store(draft.key + at, v128.andnot(key, v128.load(LEAVING + at)));
  }
  return true;
}

function flush(end: Draft): void {
  if (keyBytes == VECTOR) mergeDrafts(end, VECTOR);
  else mergeDrafts(end, keyBytes);
}

/** Moves old states on, up to `end` or until the work reaches `until`. There must be room. */
@inline
function carry(end: i32, until: i64, bytes: i32): void {
  const stateBytes = bytes + oldLimbs * LIMB;
  const moveBytes = MASKS * bytes;
  const mergeWork = (oldCount > CACHED_STATES ? 3 * NODE : NODE) + stateBytes / VECTOR;
  const first = moves;
  let draft = changetype<Draft>(FIRST_DRAFT);
  let done = work;
  let next = cursor;
  for (let state = oldStates + next * stateBytes; next < end && done < until; state += stateBytes) {
    const last = isBlocked(state, bytes) ? first + moveBytes : movesEnd;
    for (let move = first; move < last; move += moveBytes) {
      if (!fits(state, move, bytes) || !writeKey(draft, state, move, bytes)) continue;
      draft.count = state + bytes;
      draft = draft.next(bytes);
      done += mergeWork;
      if (changetype<usize>(draft) < DRAFTS_END) continue;
      flush(draft);
      draft = changetype<Draft>(FIRST_DRAFT);
    }
    done += NODE / 2 + <i32>((last - first) / (MASKS * VECTOR));
    next++;
  }
  flush(draft);
  stepWork += done - work;
  work = done;
  cursor = next;
}

/** Nearly every key is one vector, and those get a loop of their own. */
function carryNarrow(end: i32, until: i64): void {
  carry(end, until, VECTOR);
}

function carryWide(end: i32, until: i64): void {
  carry(end, until, keyBytes);
}

/** Goes on with the present step. A count that overflows is rare, so the step is just done again. */
function runStep(until: i64): Stop {
  const ways = sizeOf(step) + 1;
  if (cursor == NOT_BEGUN) {
    makeMasks(step);
    beginTable(oldLimbs);
    work += stepWork = NODE * ways;
    cursor = 0;
    growth = 1;
  }
  while (cursor < oldCount || hasOverflowed) {
    if (cursor == oldCount) {
      beginTable(oldLimbs + 1);
      cursor = 0;
    }
    if (work >= until) return Stop.WithinStep;
    if (room() < ways && !grow(ways)) return Stop.OutOfMemory;
    const end = min(oldCount, cursor + room() / ways);
    if (keyBytes == VECTOR) carryNarrow(end, until);
    else carryWide(end, until);
  }
  endTable();
  if (oldCount > max(CACHED_STATES, EXPLOSION * cursor)) growth = <f64>oldCount / cursor;
  step++;
  cursor = NOT_BEGUN;
  return Stop.BetweenSteps;
}

/**
 * Spends about this many nodes. It stops sooner at the end of a step, where the host can save the
 * states, once `rest` nodes have passed since it last did. So those stops never depend on the pace.
 */
export function advance(nodes: i32, rest: i32): Stop {
  const before = work / NODE;
  const until = (before + nodes) * NODE;
  let stop = Stop.BetweenSteps;
  while (stop == Stop.BetweenSteps) {
    if (step == stepCount || oldCount == 0) stop = Stop.Done;
    else if (cursor == NOT_BEGUN && work >= <i64>rest * NODE) break;
    else stop = runStep(until);
  }
  nodesSpent = <f64>(work / NODE - before);
  if (stop == Stop.BetweenSteps) work = 0;
  return stop;
}
