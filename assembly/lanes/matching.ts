// Whether nine sets can each be given a member of their own, by augmenting paths.

const SETS = memory.data(9 * 4, 4);
/** [member]: the set that holds it for now. */
const HOLDERS = memory.data(9);
const ALL_MEMBERS = 0x1ff;

let unheld: u32 = 0;
let unasked: u32 = 0;

/** Finds a set a member, moving earlier sets on to others if need be. */
function match(set: u32): bool {
  const members = load<u32>(set * 4, SETS);
  if (members & unheld) {
    const member = ctz(members & unheld);
    unheld ^= 1 << member;
    store<u8>(member, set, HOLDERS);
    return true;
  }
  while (members & unasked) {
    const member = ctz(members & unasked);
    unasked ^= 1 << member;
    if (match(load<u8>(member, HOLDERS))) {
      store<u8>(member, set, HOLDERS);
      return true;
    }
  }
  return false;
}

/** Adds a set, as a mask, and says if all can still be matched. Set 0 begins a new matching. */
export function canMatch(set: u32, members: u32): bool {
  if (set == 0) unheld = ALL_MEMBERS;
  unasked = ALL_MEMBERS;
  store<u32>(set * 4, members, SETS);
  return match(set);
}
