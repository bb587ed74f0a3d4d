// Groups of variables of which at most one is true, such as the options of an item. They are never
// written as clauses: a true member makes the others false, with itself as their reason.
import { claim, read, WORD, write } from "../common/arena";
import {
  impliedBy,
  isFalse,
  isTrue,
  noteOrigin,
  setTrailLength,
  stateOf,
  trail,
  trailLength,
  truths,
  variableCount,
} from "./trail";

export const NO_RIVAL = -1;

/** The host fills this: for each group, its size and then its members as true literals. */
export let groups: usize = 0;
let groupsEnd: usize = 0;
/** The addresses of the groups of variable `v` are `memberships[firsts[v]]` up to `firsts[v + 1]`. */
let firsts: usize = 0;
let memberships: usize = 0;

export function planGroups(words: i32): void {
  groups = claim(words, WORD);
  groupsEnd = groups + <usize>words * WORD;
  firsts = claim(variableCount + 1, WORD);
  memberships = claim(words, WORD);
}


@inline
function endOf(group: usize): usize {
  return group + WORD * <usize>(1 + load<i32>(group));
}

/** Packs the groups without the members that are false. Only at level 0. */
function dropFalseMembers(): void {
  let to = groups;
  for (let from = groups; from != groupsEnd;) {
    const end = endOf(from);
    let size = 0;
    for (from += WORD; from != end; from += WORD) {
      const member = load<i32>(from);
      if (!isFalse(member)) write(to, ++size, member);
    }
    store<i32>(to, size);
    if (size > 1) to = endOf(to);
  }
  groupsEnd = to;
}

export function indexGroups(): void {
  dropFalseMembers();
  memory.fill(firsts, 0, WORD * <usize>(variableCount + 1));
  for (let group = groups; group != groupsEnd; group = endOf(group)) {
    for (let i = load<i32>(group); i > 0; i--) {
      const variable = read(group, i) >> 1;
      write(firsts, variable, read(firsts, variable) + 1);
    }
  }
  for (let v = 1; v <= variableCount; v++) write(firsts, v, read(firsts, v) + read(firsts, v - 1));
  for (let group = groups; group != groupsEnd; group = endOf(group)) {
    for (let i = load<i32>(group); i > 0; i--) {
      const variable = read(group, i) >> 1;
      const place = read(firsts, variable) - 1;
      write(firsts, variable, place);
      write(memberships, place, <i32>group);
    }
  }
}

function trueRival(group: usize, literal: i32): i32 {
  let i = 1;
  while (read(group, i) == literal || !isTrue(read(group, i))) i++;
  return read(group, i);
}

/** Makes false all that shares a group with a true variable. Gives a rival that is true, if any. */
@inline
export function strikeRivals(literal: i32): i32 {
  const start = trailLength;
  const variable = literal >> 1;
  let length = start;
  let rival = NO_RIVAL;
  for (let i = read(firsts, variable), last = read(firsts, variable + 1); i < last; i++) {
    const group = <usize>read(memberships, i);
    let trueCount = 0;
    for (let at = group + WORD, end = endOf(group); at != end; at += WORD) {
      // Always written and only sometimes kept, which spares a branch that cannot be predicted.
      const member = load<i32>(at);
      const state = stateOf(member >> 1);
      write(trail, length, member ^ 1);
      length += <i32>(state == 0);
      store<u16>(truths + <usize>member, state | ((~state & 1) << 8));
      trueCount += state & 1;
    }
    if (trueCount == 1) continue;
    rival = trueRival(group, literal);
    break;
  }
  for (let i = start; i < length; i++) noteOrigin(read(trail, i) >> 1, impliedBy(literal));
  setTrailLength(length);
  return rival;
}
