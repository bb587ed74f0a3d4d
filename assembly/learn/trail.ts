// What is true so far, and why.
//
// Variable `v` has the literals `2v`, that it is true, and `2v + 1`, that it is false. The *trail*
// lists the true literals in the order in which they became so. Each decision begins a new *level*,
// and level 0 holds what is true in every solution.
import { claim, read, WORD, write } from "../common/arena";

/** A reason is this, an odd number made by `impliedBy`, or the address of a clause. */
export const DECISION = 0;

export let variableCount: i32 = 0;
/** A byte for each literal, which is 1 while it is true. */
export let truths: usize = 0;
export let trail: usize = 0;
export let trailLength: i32 = 0;
/** The literals before this place in the trail have had their consequences drawn. */
export let settled: i32 = 0;
export let level: i32 = 0;
/** For each level, the length of the trail before the next decision. */
let levelEnds: usize = 0;
/** For each variable that has a value, its level and its reason. */
let origins: usize = 0;

export function planTrail(variables: i32): void {
  variableCount = variables;
  truths = claim(variables, 2);
  // Striking out a group writes one place past the end.
  trail = claim(variables + 1, WORD);
  levelEnds = claim(variables + 1, WORD);
  origins = claim(variables, 2 * WORD);
  trailLength = settled = level = 0;
}


@inline
export function isTrue(literal: i32): bool {
  return load<bool>(truths + <usize>literal);
}


@inline
export function isFalse(literal: i32): bool {
  return isTrue(literal ^ 1);
}

/** 0 for no value, 1 for true and 256 for false. */
@inline
export function stateOf(variable: i32): i32 {
  return load<u16>(truths + 2 * <usize>variable);
}


@inline
export function levelOf(variable: i32): i32 {
  return load<i32>(origins + 2 * WORD * <usize>variable);
}


@inline
export function reasonOf(variable: i32): i32 {
  return load<i32>(origins + 2 * WORD * <usize>variable, 4);
}

/** A reason that needs no clause: this one true literal. */
@inline
export function impliedBy(literal: i32): i32 {
  return (literal << 1) | 1;
}


@inline
export function noteOrigin(variable: i32, reason: i32): void {
  const origin = origins + 2 * WORD * <usize>variable;
  store<i32>(origin, level);
  store<i32>(origin, reason, 4);
}


@inline
export function assign(literal: i32, reason: i32): void {
  store<bool>(truths + <usize>literal, true);
  noteOrigin(literal >> 1, reason);
  write(trail, trailLength++, literal);
}


@inline
export function setTrailLength(length: i32): void {
  trailLength = length;
}


@inline
export function nextUnsettled(): i32 {
  return read(trail, settled++);
}

export function decide(literal: i32): void {
  write(levelEnds, level++, trailLength);
  assign(literal, DECISION);
}

/** Where the trail ends if all is undone above this earlier level. */
export function endOf(earlier: i32): i32 {
  return read(levelEnds, earlier);
}

export function undoAbove(earlier: i32): void {
  const end = endOf(earlier);
  for (let i = end; i < trailLength; i++) store<bool>(truths + <usize>read(trail, i), false);
  trailLength = settled = end;
  level = earlier;
}
