// The chain in hand. Term 0 holds the target as its right candidate, and terms 1 to n follow.
import { TERM_BYTES, terms } from "./layout";

/** The right candidate of a chain's last term. */
export const MISSING = -1;


@unmanaged
export class Term {
  variable: i32;
  left: i32;
  right: i32;
  /** The last attempt in which whip.ts tried to give this term another left candidate. */
  attempt: u32;
}

export function termAt(index: i32): Term {
  return changetype<Term>(terms + usize(index) * TERM_BYTES);
}
