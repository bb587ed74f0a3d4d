// Which variable to decide next: the one most *active* in recent conflicts (VSIDS).
import { claim, read, WORD, write } from "../common/arena";
import { stateOf, trail, trailLength, variableCount } from "./trail";

export const ALL_DECIDED = -1;
const ABSENT = 0;
const DECAY_PER_LITERAL: f32 = 0.0015;
const MAX_DECAY: f32 = 0.5;
const MAX_ACTIVITY: f32 = 1e30;

/** A 32-bit float for each variable. The host may start them off at random, well below 1. */
export let activities: usize = 0;
/** A binary heap from index 1, of all the variables that have no value and some that do. */
let heap: usize = 0;
let heapSize: i32 = 0;
/** Each variable's index in it. */
let places: usize = 0;
/** It grows with each conflict, so that older bumps count for less. */
let bumpSize: f32 = 1;

export function planOrder(): void {
  activities = claim(variableCount, WORD);
  heap = claim(variableCount + 1, WORD);
  places = claim(variableCount, WORD);
}


@inline
function activityOf(variable: i32): f32 {
  return load<f32>(activities + WORD * <usize>variable);
}


@inline
function setActivity(variable: i32, activity: f32): void {
  store<f32>(activities + WORD * <usize>variable, activity);
}


@inline
function put(variable: i32, place: i32): void {
  write(heap, place, variable);
  write(places, variable, place);
}

function raise(variable: i32, place: i32): void {
  const activity = activityOf(variable);
  for (; place > 1 && activityOf(read(heap, place >> 1)) < activity; place >>= 1) {
    put(read(heap, place >> 1), place);
  }
  put(variable, place);
}

function pop(): i32 {
  const top = read(heap, 1);
  const last = read(heap, heapSize--);
  let place = 1;
  for (let child = 2; child <= heapSize; child = 2 * place) {
    child += <i32>(activityOf(read(heap, child + 1)) > activityOf(read(heap, child)));
    if (activityOf(read(heap, child)) <= activityOf(last)) break;
    put(read(heap, child), place);
    place = child;
  }
  put(last, place);
  write(places, top, ABSENT);
  return top;
}

/** Before the search, the options of short items are the ones to try. */
export function favour(variable: i32, rivals: i32): void {
  setActivity(variable, activityOf(variable) + 0.01 / <f32>rivals);
}

export function startOrder(): void {
  heapSize = 0;
  bumpSize = 1;
  for (let variable = 0; variable < variableCount; variable++) raise(variable, ++heapSize);
}


@inline
export function bump(variable: i32): void {
  setActivity(variable, activityOf(variable) + bumpSize);
  const place = read(places, variable);
  if (place != ABSENT) raise(variable, place);
}

/** A long lemma shows a search that is learning little, and so should move on sooner. */
export function decay(lemmaSize: i32): void {
  bumpSize *= 1 + min<f32>(DECAY_PER_LITERAL * <f32>lemmaSize, MAX_DECAY);
  if (bumpSize < MAX_ACTIVITY) return;
  for (let v = 0; v < variableCount; v++) setActivity(v, activityOf(v) / MAX_ACTIVITY);
  bumpSize /= MAX_ACTIVITY;
}

/** Readies the variables from this place in the trail on for being decided again. */
export function requeueFrom(start: i32): void {
  for (let i = start; i < trailLength; i++) {
    const variable = read(trail, i) >> 1;
    if (read(places, variable) == ABSENT) raise(variable, ++heapSize);
  }
}

/** Always to make a variable true, since taking an option settles far more than refusing one. */
export function nextDecision(): i32 {
  if (trailLength == variableCount) return ALL_DECIDED;
  let variable = pop();
  while (stateOf(variable) != 0) variable = pop();
  return 2 * variable;
}
