// Turns a conflict into a clause that prevents it: the *lemma*. Its first literal is the only one
// from the conflict's level (the first UIP), and its second is from the latest of the other levels.
import { claim, read, WORD, write } from "../common/arena";
import { Clause, endOfLiterals, literalsOf } from "./clauses";
import { bump } from "./order";
import { DECISION, level, levelOf, reasonOf, trail, trailLength, variableCount } from "./trail";

// Marks on variables.
const UNSEEN = 0;
/** In the lemma, or implied by those that are. */
const SEEN = 1;
const NOT_IMPLIED = 2;
/** Not in the lemma, but the whole reason for one that is. */
const CAUSES_ONE = 3;
const CAUSES_MORE = 4;
const MAX_DEPTH = 100;

export let lemma: usize = 0;
export let lemmaSize: i32 = 0;

let marks: usize = 0;
/** The variables that have a mark, some of them more than once. */
let marked: usize = 0;
let markedCount: i32 = 0;
/** For each level, the number of the latest lemma that had a literal from it. */
let levelStamps: usize = 0;
let stamp: i32 = 0;

export function planAnalysis(): void {
  lemma = claim(variableCount + 1, WORD);
  marks = claim(variableCount, 1);
  marked = claim(3 * variableCount, WORD);
  levelStamps = claim(variableCount + 1, WORD);
  markedCount = stamp = 0;
}


@inline
function markOf(variable: i32): i32 {
  return load<u8>(marks + <usize>variable);
}


@inline
function mark(variable: i32, kind: i32): void {
  store<u8>(marks + <usize>variable, kind);
  write(marked, markedCount++, variable);
}

function clearMarks(): void {
  while (markedCount > 0) store<u8>(marks + <usize>read(marked, --markedCount), UNSEEN);
}

/** Takes a false literal into the lemma. 1 if it is of this level, and so must be resolved. */
@inline
function meet(literal: i32): i32 {
  const variable = literal >> 1;
  const from = levelOf(variable);
  if (markOf(variable) != UNSEEN || from == 0) return 0;
  mark(variable, SEEN);
  // Bumping what a long clause has refused at an earlier level only draws the search off.
  if (literal & 1 || from == level || reasonOf(variable) & 1) bump(variable);
  if (from == level) return 1;
  write(lemma, lemmaSize++, literal);
  write(levelStamps, from, stamp);
  return 0;
}

function meetAll(clause: Clause): i32 {
  let count = 0;
  for (let at = literalsOf(clause), end = endOfLiterals(clause); at != end; at += WORD) {
    count += meet(load<i32>(at));
  }
  return count;
}

/** Replaces this level's literals by their reasons, latest first, until one is left. */
function resolve(conflict: Clause): void {
  let unresolved = meetAll(conflict);
  for (let i = trailLength - 1; ; i--) {
    const variable = read(trail, i) >> 1;
    if (markOf(variable) == UNSEEN) continue;
    if (--unresolved == 0) return write(lemma, 0, read(trail, i) ^ 1);
    const reason = reasonOf(variable);
    unresolved += reason & 1 ? meet((reason >> 1) ^ 1) : meetAll(changetype<Clause>(reason));
  }
}


@inline
function isImplied(variable: i32, depth: i32): bool {
  const kind = markOf(variable);
  if (kind != UNSEEN) return kind == SEEN;
  const from = levelOf(variable);
  if (from == 0) return true;
  if (read(levelStamps, from) != stamp || depth == MAX_DEPTH) return false;
  const isSo = hasImpliedReason(variable, depth + 1);
  mark(variable, isSo ? SEEN : NOT_IMPLIED);
  return isSo;
}

/** Whether the lemma's other literals already account for this variable's value. */
function hasImpliedReason(variable: i32, depth: i32): bool {
  const reason = reasonOf(variable);
  if (reason == DECISION) return false;
  if (reason & 1) return isImplied(reason >> 2, depth);
  const clause = changetype<Clause>(reason);
  for (let at = literalsOf(clause), end = endOfLiterals(clause); at != end; at += WORD) {
    const other = load<i32>(at) >> 1;
    if (other != variable && !isImplied(other, depth)) return false;
  }
  return true;
}

function dropImplied(): void {
  for (let i = 1; i < lemmaSize; i++) mark(read(lemma, i) >> 1, SEEN);
  let size = 1;
  for (let i = 1; i < lemmaSize; i++) {
    if (!hasImpliedReason(read(lemma, i) >> 1, 0)) write(lemma, size++, read(lemma, i));
  }
  lemmaSize = size;
  clearMarks();
}

/** Where one taken option has refused several of the lemma's, it stands in for them. */
function mergeRefusals(): void {
  for (let i = 1; i < lemmaSize; i++) {
    const reason = reasonOf(read(lemma, i) >> 1);
    if (reason & 1) mark(reason >> 2, markOf(reason >> 2) == UNSEEN ? CAUSES_ONE : CAUSES_MORE);
  }
  let size = 1;
  for (let i = 1; i < lemmaSize; i++) {
    const reason = reasonOf(read(lemma, i) >> 1);
    const kind = reason & 1 ? markOf(reason >> 2) : CAUSES_ONE;
    if (kind == CAUSES_ONE) write(lemma, size++, read(lemma, i));
    if (kind != CAUSES_MORE) continue;
    write(lemma, size++, (reason >> 1) ^ 1);
    bump(reason >> 2);
    mark(reason >> 2, SEEN);
  }
  lemmaSize = size;
  clearMarks();
}

function bringLatestForward(): void {
  for (let i = 2; i < lemmaSize; i++) {
    const literal = read(lemma, i);
    if (levelOf(literal >> 1) <= levelOf(read(lemma, 1) >> 1)) continue;
    write(lemma, i, read(lemma, 1));
    write(lemma, 1, literal);
  }
}

/** The conflict must have a literal from the current level, which must not be 0. */
export function analyze(conflict: Clause): void {
  lemmaSize = 1;
  stamp++;
  resolve(conflict);
  // Each of these gives the other more to do.
  for (let round = 0; round < 2; round++) {
    dropImplied();
    mergeRefusals();
  }
  bringLatestForward();
}

/** Makes the lemma that denies the decisions, and with them the solution that they led to. */
export function denyDecisions(): void {
  lemmaSize = 0;
  for (let i = trailLength - 1; i >= 0 && levelOf(read(trail, i) >> 1) > 0; i--) {
    if (reasonOf(read(trail, i) >> 1) == DECISION) write(lemma, lemmaSize++, read(trail, i) ^ 1);
  }
}
