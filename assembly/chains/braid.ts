// A braid of length n is n - 1 singles that follow from the target and leave a variable empty.
// Their order does not matter, so the search visits each set of singles once.
import { read, write } from "../common/arena";
import { ends, linkedMember, MISSING, termAt } from "./chain";
import { Frame } from "./frame";
import { bans, queue } from "./layout";

/**
 * Tries each single queued from `first` on as term `index`. Once all braids with a candidate have
 * failed, it is banned, under this index, from the braids of the later singles.
 */
function extend(frame: Frame, first: i32, index: i32, length: i32): bool {
  let found = false;
  let end = first;
  while (!found && end < frame.queued) {
    const variable = read(queue, end++);
    if (frame.count(variable) != 1) continue;
    const right = frame.lastCandidate(variable);
    if (read(bans, right) != 0) continue;
    write(bans, right, index);
    termAt(index).variable = variable;
    termAt(index).right = right;
    const child = frame.assume(right);
    found =
      ends(child, frame.queued, index + 1) ||
      (index + 1 < length && extend(child, end, index + 1, length));
  }
  for (let i = first; i < end; i++) {
    const variable = read(queue, i);
    if (frame.count(variable) != 1) continue;
    const right = frame.lastCandidate(variable);
    if (read(bans, right) == index) write(bans, right, 0);
  }
  return found;
}

/** Whether a braid of at most `length` removes the target. `base` must have no singles left. */
export function hasBraid(base: Frame, target: i32, length: i32): bool {
  termAt(0).right = target;
  const frame = base.assume(target);
  return ends(frame, base.queued, 1) || (length > 1 && extend(frame, base.queued, 1, length));
}

/** The search has no use for left candidates, but the written braid takes the nearest links. */
export function nameLefts(base: Frame): void {
  for (let index = 1; termAt(index - 1).right != MISSING; index++) {
    const term = termAt(index);
    term.left = MISSING;
    for (let earlier = index - 1; term.left == MISSING; earlier--) {
      term.left = linkedMember(base, term.variable, termAt(earlier).right);
    }
  }
}
