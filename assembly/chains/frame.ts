// One state of the puzzle, and singles. An assumption works on a copy, so nothing is ever undone.
//
//   | header | open set | a summary for each variable | spared set |
//
// A summary holds the count of a variable's open candidates in its low half and their sum in its
// high half, so when one is left the summary names it. A variable joins the queue each time its count
// falls below 2. The spared set belongs to rules.ts, and is not copied.
import { read, WORD, write } from "../common/arena";
import { add, has, remove } from "../common/bits";
import { countNode } from "../common/meter";
import {
  blank,
  candidateCount,
  copyVectors,
  FRAME_HEADER,
  frameBytes,
  linksOf,
  listEnd,
  listStart,
  memberLists,
  queue,
  root,
  setBytes,
  trail,
  variableCount,
  variableLists,
} from "./layout";

/** The count of a variable that a placed candidate covers. Removals never bring it near 1. */
const COVERED = 0xffff;


@unmanaged
export class Frame {
  /** How much of the queue `propagate` has dealt with. */
  handled: i32;
  queued: i32;
  /** The length of the trail, which lists the placed candidates. */
  placed: i32;
  /** Whether a contradiction has been met. */
  broken: bool;

  get open(): usize {
    return changetype<usize>(this) + FRAME_HEADER;
  }

  get summaries(): usize {
    return this.open + setBytes;
  }

  get spared(): usize {
    return changetype<usize>(this) + frameBytes - setBytes;
  }

  /** The frame some levels up, as the last assumptions left it. */
  above(levels: i32): Frame {
    return changetype<Frame>(changetype<usize>(this) + usize(levels) * frameBytes);
  }

  count(variable: i32): i32 {
    return read(this.summaries, variable) & 0xffff;
  }

  /** For a variable whose count is 1. If it has more, this is their sum. */
  lastCandidate(variable: i32): i32 {
    return read(this.summaries, variable) >>> 16;
  }

  /** Whether any candidate is still to be decided. */
  isUnsettled(): bool {
    if (this.broken) return false;
    for (let at = this.open; at < this.summaries; at += 16) {
      if (v128.any_true(v128.load(at))) return true;
    }
    return false;
  }

  remove(candidate: i32): void {
    remove(this.open, candidate);
    this.queued = discount(this.summaries, candidate, this.queued);
  }

  /** Places an open candidate, and removes what is linked to it. This is one node. */
  place(candidate: i32): void {
    countNode();
    const open = this.open;
    const summaries = this.summaries;
    write(trail, this.placed++, candidate);
    remove(open, candidate);
    const end = listEnd(variableLists, candidate);
    for (let at = listStart(variableLists, candidate); at < end; at += WORD) {
      write(summaries, load<i32>(at), COVERED);
    }
    const linked = linksOf(candidate);
    let queued = this.queued;
    for (let at: usize = 0, bytes = setBytes; at < bytes; at += 8) {
      let lost = load<u64>(open + at) & load<u64>(linked + at);
      store<u64>(open + at, load<u64>(open + at) ^ lost);
      for (; lost != 0; lost &= lost - 1) {
        queued = discount(summaries, i32(at) * 8 + i32(ctz(lost)), queued);
      }
    }
    this.queued = queued;
  }

  /** Places singles until there are none, or a variable is empty. */
  propagate(): void {
    while (!this.broken && this.handled < this.queued) {
      const variable = read(queue, this.handled++);
      const count = this.count(variable);
      if (count == 0) this.broken = true;
      else if (count == 1) this.place(this.lastCandidate(variable));
    }
  }

  /** A copy with one more candidate placed, and no singles yet. */
  assume(candidate: i32): Frame {
    const child = this.above(1);
    copyVectors(changetype<usize>(child), changetype<usize>(this), frameBytes - setBytes);
    child.place(candidate);
    return child;
  }

  /** A copy with one more candidate placed, and the singles that follow. */
  follow(candidate: i32): Frame {
    const child = this.assume(candidate);
    child.propagate();
    return child;
  }
}

function share(candidate: i32): i32 {
  return (candidate << 16) | 1;
}

/** Takes a candidate out of its variables' summaries. Returns the queue's new length. */
@inline
function discount(summaries: usize, candidate: i32, queued: i32): i32 {
  const end = listEnd(variableLists, candidate);
  for (let at = listStart(variableLists, candidate); at < end; at += WORD) {
    const variable = load<i32>(at);
    const summary = read(summaries, variable) - share(candidate);
    write(summaries, variable, summary);
    // Always writing, and only sometimes keeping it, spares a branch that cannot be predicted.
    write(queue, queued, variable);
    queued += i32((summary & 0xffff) < 2);
  }
  return queued;
}

export function rootFrame(): Frame {
  return changetype<Frame>(root);
}

/** Fills the blank frame from the lists. */
export function prepare(): void {
  const frame = changetype<Frame>(blank);
  for (let candidate = 0; candidate < candidateCount; candidate++) add(frame.open, candidate);
  for (let variable = 0; variable < variableCount; variable++) {
    let summary = 0;
    const end = listEnd(memberLists, variable);
    for (let at = listStart(memberLists, variable); at < end; at += WORD) {
      summary += share(load<i32>(at));
    }
    write(frame.summaries, variable, summary);
    if (frame.count(variable) < 2) write(queue, frame.queued++, variable);
  }
}

export function reset(): void {
  copyVectors(root, blank, frameBytes);
}

export function refuse(candidate: i32): void {
  if (has(rootFrame().open, candidate)) rootFrame().remove(candidate);
}

export function take(candidate: i32): void {
  if (has(rootFrame().open, candidate)) rootFrame().place(candidate);
  else rootFrame().broken = true;
}

export function placeSingles(): void {
  rootFrame().propagate();
}

export function isSolved(): bool {
  return !rootFrame().broken && !rootFrame().isUnsettled();
}

export function isRuledOut(candidate: i32): bool {
  const frame = rootFrame();
  for (let i = 0; i < frame.placed; i++) if (read(trail, i) == candidate) return false;
  return !has(frame.open, candidate);
}
