// The chain in hand. Term 0 holds the target as its right candidate, and terms 1 to n follow.
import { read, WORD } from "../common/arena";
import { has } from "../common/bits";
import { Frame } from "./frame";
import { linksOf, listEnd, listStart, memberLists, queue, TERM_BYTES, terms } from "./layout";

/** The right candidate of a chain's last term. */
export const MISSING = -1;


@unmanaged
class Term {
  variable: i32;
  left: i32;
  right: i32;
  /** The last attempt in which whip.ts tried to give this term another left candidate. */
  attempt: u32;
}

export function termAt(index: i32): Term {
  return changetype<Term>(terms + usize(index) * TERM_BYTES);
}

/** Looks for an empty variable among those queued from `first` on, to be term `index`. */
export function ends(frame: Frame, first: i32, index: i32): bool {
  for (let i = first; i < frame.queued; i++) {
    if (frame.count(read(queue, i)) != 0) continue;
    termAt(index).variable = read(queue, i);
    termAt(index).right = MISSING;
    return true;
  }
  return false;
}

/** An open candidate of a variable that is linked to another candidate, or MISSING. */
export function linkedMember(frame: Frame, variable: i32, other: i32): i32 {
  const end = listEnd(memberLists, variable);
  for (let at = listStart(memberLists, variable); at < end; at += WORD) {
    const member = load<i32>(at);
    if (has(frame.open, member) && has(linksOf(other), member)) return member;
  }
  return MISSING;
}
