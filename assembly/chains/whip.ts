// A whip is a braid in which each left candidate is linked to the right one just before it, and no
// left candidate is used twice. The search branches on variables alone. It keeps the terms matched
// to distinct left candidates, and `owners` gives the term that has each, or 0.
import { MISSING, termAt } from "./chain";
import { Frame } from "./frame";
import {
  has,
  linksOf,
  listEnd,
  listStart,
  memberLists,
  owners,
  queue,
  setWordAt,
  WORD,
  wordAt,
} from "./layout";

let attempt: u32 = 0;

/** Finds a left candidate for a term, if need be by moving earlier terms to other ones. */
function matchLeft(base: Frame, index: i32): bool {
  const term = termAt(index);
  term.attempt = attempt;
  const linked = linksOf(termAt(index - 1).right);
  const end = listEnd(memberLists, term.variable);
  for (let at = listStart(memberLists, term.variable); at < end; at += WORD) {
    const left = load<i32>(at);
    if (!has(linked, left) || !has(base.open, left)) continue;
    const owner = wordAt(owners, left);
    if (owner != 0 && (termAt(owner).attempt == attempt || !matchLeft(base, owner))) continue;
    setWordAt(owners, left, index);
    term.left = left;
    return true;
  }
  return false;
}

/** Tries as term `index` each variable that has at most one candidate in `frame`. */
function extend(base: Frame, frame: Frame, index: i32, length: i32): bool {
  const term = termAt(index);
  const mostCandidates = i32(index < length);
  for (let i = base.queued; i < frame.queued; i++) {
    term.variable = wordAt(queue, i);
    const count = frame.count(term.variable);
    if (count > mostCandidates) continue;
    attempt++;
    if (!matchLeft(base, index)) continue;
    term.right = count == 0 ? MISSING : frame.lastCandidate(term.variable);
    const found = count == 0 || extend(base, frame.assume(term.right), index + 1, length);
    setWordAt(owners, term.left, 0);
    if (found) return true;
  }
  return false;
}

/** Whether a whip of at most `length` removes the target. `base` must have no singles left. */
export function hasWhip(base: Frame, target: i32, length: i32): bool {
  termAt(0).right = target;
  return extend(base, base.assume(target), 1, length);
}
