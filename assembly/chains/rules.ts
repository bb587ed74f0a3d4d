// The rules that remove a candidate, each with a level: a chain's length or a trial's depth.
import { read } from "../common/arena";
import { add, has } from "../common/bits";
import { hasBraid, nameLefts } from "./braid";
import { Frame, rootFrame } from "./frame";
import { isLimited } from "./kind";
import { candidateCount, copyVectors, setBytes, trail, truths } from "./layout";
import { mayHaveWhip, pack, refresh } from "./packed";
import { findPatterns, REFUTED } from "./patterns";
import { hasWhip } from "./whip";

/** Up to this length, the search for a whip costs less than the tests that might spare it. */
const SHORT_WHIP = 4;

const enum Rule {
  Trial,
  Whip,
  Braid,
  /** A trial in which braids up to the level's length may be used. */
  BraidTrial,
  /** A classic Sudoku's moderate steps at level 1, and its tough ones at level 2. */
  Pattern,
  /** The same as a whip, in a classic Sudoku and up to length 4. */
  ClassicWhip,
}

/** Whether a trial at this depth meets a contradiction. If not, it spares what the trial placed. */
function failsTrial(frame: Frame, target: i32, depth: i32): bool {
  const child = frame.follow(target);
  exhaust(child, Rule.Trial, depth - 1);
  if (child.broken) return true;
  // Assuming any of those would lead to a part of the same state, so to no contradiction either.
  for (let i = frame.placed; i < child.placed; i++) add(frame.spared, read(trail, i));
  return false;
}

/** Each costly test comes after the cheaper ones that it implies. */
function refutes(frame: Frame, target: i32, rule: i32, level: i32): bool {
  if (rule == Rule.Pattern) return has(REFUTED, target);
  if (rule == Rule.Trial) return failsTrial(frame, target, level);
  if (rule == Rule.BraidTrial) {
    if (!failsTrial(frame, target, 2)) return false;
    const child = frame.follow(target);
    exhaust(child, Rule.Braid, level);
    return child.broken;
  }
  if (rule == Rule.ClassicWhip) return mayHaveWhip(target, level) && hasWhip(frame, target, level);
  if (rule == Rule.Whip && level <= SHORT_WHIP) return hasWhip(frame, target, level);
  if (level > 2 && !failsTrial(frame, target, 1)) return false;
  // One kind of whip is often quicker to rule out than all braids.
  if (isLimited) return hasWhip(frame, target, level);
  return hasBraid(frame, target, level) && (rule == Rule.Braid || hasWhip(frame, target, level));
}

/** Tries each candidate once. Returns whether any was removed. */
function tryCandidates(frame: Frame, rule: i32, level: i32): bool {
  if (frame == rootFrame() && rule != Rule.Pattern) copyVectors(frame.spared, truths, setBytes);
  else memory.fill(frame.spared, 0, setBytes);
  if (rule == Rule.Pattern) findPatterns(frame, level == 2);
  let removed = false;
  for (let target = 0; target < candidateCount && !frame.broken; target++) {
    if (!has(frame.open, target) || has(frame.spared, target)) continue;
    if (!refutes(frame, target, rule, level)) continue;
    frame.remove(target);
    frame.propagate();
    if (rule == Rule.ClassicWhip) refresh(frame);
    removed = true;
  }
  return removed;
}

/** Applies a rule up to a level, lowest first, for as long as it helps. Returns the highest used. */
function exhaust(frame: Frame, rule: i32, most: i32): i32 {
  let highest = 0;
  let level = 1;
  while (level <= most && frame.isUnsettled()) {
    if (tryCandidates(frame, rule, level)) {
      highest = max(highest, level);
      if (rule != Rule.BraidTrial) level = 1;
    } else {
      level++;
    }
  }
  return highest;
}

export function applyRule(rule: i32, most: i32): i32 {
  if (rule == Rule.ClassicWhip) pack(rootFrame());
  return exhaust(rootFrame(), rule, most);
}

/** Whether a rule removes this candidate. For a whip or braid, `terms` then holds the chain. */
export function removes(target: i32, rule: i32, level: i32): bool {
  const frame = rootFrame();
  if (frame.broken || !has(frame.open, target) || !refutes(frame, target, rule, level)) {
    return false;
  }
  if (rule == Rule.Braid) nameLefts(frame);
  return true;
}
