// Draws every consequence of the trail, up to the first conflict.
import { step, WORD } from "../common/arena";
import { Clause, endOfLiterals, literalsOf, watch, watchesOf } from "./clauses";
import { NO_RIVAL, strikeRivals } from "./groups";
import { assign, impliedBy, isFalse, isTrue, nextUnsettled, settled, trailLength } from "./trail";

/** Stands for a conflict between two literals, which no stored clause does. */
const pair = changetype<Clause>(memory.data(<i32>offsetof<Clause>() + 8, 4));

/** How many literals have had their consequences drawn. It measures the work, and may wrap. */
export let propagations: u32 = 0;

function conflictOf(first: i32, second: i32): Clause {
  pair.size = 2;
  store<i32>(literalsOf(pair), first);
  store<i32>(literalsOf(pair), second, 4);
  return pair;
}

/** Each clause that watched a literal which is now false watches another, or forces its last. */
@inline
function visitWatches(falsified: i32): Clause | null {
  const watches = watchesOf(falsified);
  const end = watches.end;
  let from = watches.start;
  let to = from;
  let conflict: Clause | null = null;
  while (from != end) {
    const blocker = from.blocker;
    const clause = from.clause;
    to.blocker = blocker;
    to.clause = clause;
    from = step(from, 1);
    to = step(to, 1);
    if (isTrue(blocker)) continue;
    if (!clause) {
      if (isFalse(blocker)) {
        conflict = conflictOf(blocker, falsified);
        break;
      }
      assign(blocker, impliedBy(falsified ^ 1));
      continue;
    }
    const literals = literalsOf(clause);
    const other = load<i32>(literals) ^ load<i32>(literals, 4) ^ falsified;
    if (isTrue(other)) {
      step(to, -1).blocker = other;
      continue;
    }
    const last = endOfLiterals(clause);
    let at = literals + 2 * WORD;
    while (at != last && isFalse(load<i32>(at))) at += WORD;
    if (at != last) {
      const replacement = load<i32>(at);
      if (isTrue(replacement)) {
        step(to, -1).blocker = replacement;
        continue;
      }
      store<i32>(literals, other);
      store<i32>(literals, replacement, 4);
      store<i32>(at, falsified);
      watch(replacement, other, clause);
      to = step(to, -1);
    } else if (isFalse(other)) {
      conflict = clause;
      break;
    } else {
      assign(other, changetype<i32>(clause));
    }
  }
  for (; from != end; from = step(from, 1), to = step(to, 1)) {
    to.blocker = from.blocker;
    to.clause = from.clause;
  }
  watches.end = to;
  return conflict;
}

/** Gives a clause whose literals are all false, if it meets one. */
export function propagate(): Clause | null {
  while (settled < trailLength) {
    const literal = nextUnsettled();
    propagations++;
    if (!(literal & 1)) {
      const rival = strikeRivals(literal);
      if (rival != NO_RIVAL) return conflictOf(literal ^ 1, rival ^ 1);
    }
    const conflict = visitWatches(literal ^ 1);
    if (conflict) return conflict;
  }
  return null;
}
