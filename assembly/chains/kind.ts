// Limits the search to one kind of whip. Beside its left and right candidates, a term may have
// z-candidates, which are linked to the target, and t-candidates, which are not.
import { read, WORD } from "../common/arena";
import { has } from "../common/bits";
import { MISSING, termAt } from "./chain";
import { Frame } from "./frame";
import { linksOf, listEnd, listStart, memberLists, sorts } from "./layout";

const ANY_SORT = -1;

/** If not, any whip will do. If so, the last term too needs a right candidate: one linked to the target. */
export let isLimited = false;
let sort = ANY_SORT;
let allowsT = true;
let allowsZ = true;

export function limitKind(ownSort: i32, t: bool, z: bool): void {
  isLimited = true;
  sort = ownSort;
  allowsT = t;
  allowsZ = z;
}

export function allowAnyKind(): void {
  isLimited = false;
}

/** Whether term `index`, whose right candidate is set, may have this variable and left candidate. */
export function fitsKind(base: Frame, index: i32, variable: i32, left: i32): bool {
  if (!isLimited) return true;
  if (sort != ANY_SORT && read(sorts, variable) != sort) return false;
  const right = termAt(index).right;
  const nearTarget = linksOf(termAt(0).right);
  let zCount = right == MISSING ? -1 : 0;
  const end = listEnd(memberLists, variable);
  for (let at = listStart(memberLists, variable); at < end; at += WORD) {
    const member = load<i32>(at);
    if (member == left || member == right || !has(base.open, member)) continue;
    if (has(nearTarget, member)) zCount++;
    else if (!allowsT) return false;
  }
  return zCount == 0 || (zCount > 0 && allowsZ);
}
