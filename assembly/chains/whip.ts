// A whip is a braid in which each left candidate is linked to the right one just before it, and no
// left candidate is used twice. The search branches on right candidates alone. It keeps the terms
// matched to distinct left candidates, which also settles their variables. `owners` gives the term
// that has each left candidate, or 0.
import { read, WORD, write } from "../common/arena";
import { has } from "../common/bits";
import { ends, linkedMember, MISSING, termAt } from "./chain";
import { Frame } from "./frame";
import { fitsKind, isLimited } from "./kind";
import { linksOf, listEnd, listStart, memberLists, owners, queue, variableLists } from "./layout";

let attempt: u32 = 0;

/** Finds a term's left candidate in one variable, if need be by moving earlier terms to others. */
function matchIn(base: Frame, index: i32, variable: i32): bool {
  const linked = linksOf(termAt(index - 1).right);
  const end = listEnd(memberLists, variable);
  for (let at = listStart(memberLists, variable); at < end; at += WORD) {
    const left = load<i32>(at);
    if (!has(linked, left) || !has(base.open, left)) continue;
    if (!fitsKind(base, index, variable, left)) continue;
    const owner = read(owners, left);
    if (owner != 0 && (termAt(owner).attempt == attempt || !match(base, owner))) continue;
    write(owners, left, index);
    termAt(index).variable = variable;
    termAt(index).left = left;
    return true;
  }
  return false;
}

/** The same in any variable of which the term's right candidate was the last. */
function match(base: Frame, index: i32): bool {
  const term = termAt(index);
  term.attempt = attempt;
  const frame = base.above(index);
  const end = listEnd(variableLists, term.right);
  for (let at = listStart(variableLists, term.right); at < end; at += WORD) {
    if (frame.count(load<i32>(at)) == 1 && matchIn(base, index, load<i32>(at))) return true;
  }
  return false;
}

/** A candidate that is the last of several variables is tried for only the first of them. */
function firstVariableOf(frame: Frame, single: i32): i32 {
  let at = listStart(variableLists, single);
  while (frame.count(load<i32>(at)) != 1) at += WORD;
  return load<i32>(at);
}

/** Tries each single in `frame` as term `index`. */
function extend(base: Frame, frame: Frame, index: i32, length: i32): bool {
  const term = termAt(index);
  for (let i = base.queued; i < frame.queued; i++) {
    const variable = read(queue, i);
    if (frame.count(variable) != 1) continue;
    term.right = frame.lastCandidate(variable);
    if (variable != firstVariableOf(frame, term.right)) continue;
    attempt++;
    if (!match(base, index)) continue;
    const found = finish(base, frame, index + 1, length);
    write(owners, term.left, 0);
    if (found) return true;
  }
  return false;
}

/** Looks among the empty variables for a last term of the kind that is wanted. */
function endsInKind(base: Frame, frame: Frame, index: i32): bool {
  const term = termAt(index);
  term.right = MISSING;
  for (let i = base.queued; i < frame.queued; i++) {
    const variable = read(queue, i);
    if (frame.count(variable) != 0) continue;
    attempt++;
    if (!matchIn(base, index, variable)) continue;
    write(owners, term.left, 0);
    return true;
  }
  return false;
}

/**
 * Places the right candidate before term `index`, and looks for the rest of the whip. If that
 * empties a variable, it has just removed a candidate that no earlier term can have as its left.
 */
function finish(base: Frame, earlier: Frame, index: i32, length: i32): bool {
  const frame = earlier.assume(termAt(index - 1).right);
  if (isLimited) {
    if (endsInKind(base, frame, index)) return true;
  } else if (ends(frame, earlier.queued, index)) {
    termAt(index).left = linkedMember(earlier, termAt(index).variable, termAt(index - 1).right);
    return true;
  }
  return index < length && extend(base, frame, index, length);
}

/** Whether a whip of at most `length` removes the target. `base` must have no singles left. */
export function hasWhip(base: Frame, target: i32, length: i32): bool {
  termAt(0).right = target;
  return finish(base, base, 1, length);
}
