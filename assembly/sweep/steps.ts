// A step is a set of options that exclude each other, so a cover takes one of them or none. Each
// option goes to its first item in the order. That item's options are one step, or if it may be
// covered more than once, a step each.
import { claim, read, WORD, write } from "../common/arena";
import { entries, itemCount, optionCount, primaryCount, starts } from "../common/cover";
import { claimField, freeField, resetKeys } from "./keys";
import { bestOrder } from "./order";
import { holder, itemAt } from "./problem";

const NO_FIELD = -1;

export let stepCount = 0;
/** The most options in one step. */
export let largestStep = 0;
/** The options, step by step, and where each step starts among them. */
let options: usize = 0;
let stepStarts: usize = 0;
/** For each entry, how many later steps hold its item. */
let laterSteps: usize = 0;
let isPlaced: usize = 0;
/** For each item, while counting those: the steps so far, and the latest. */
let stepsMet: usize = 0;
let latestStep: usize = 0;

export function claimSteps(entryCount: i32): void {
  options = claim(optionCount, WORD);
  stepStarts = claim(optionCount + 1, WORD);
  laterSteps = claim(entryCount, WORD);
  isPlaced = claim(optionCount, 1);
  stepsMet = claim(itemCount, WORD);
  latestStep = claim(itemCount, WORD);
}

export function sizeOf(step: i32): i32 {
  return read(stepStarts, step + 1) - read(stepStarts, step);
}

export function optionOf(step: i32, index: i32): i32 {
  return read(options, read(stepStarts, step) + index);
}

export function stepsAfter(entry: i32): i32 {
  return read(laterSteps, entry);
}

function endStep(placed: i32): void {
  if (placed == read(stepStarts, stepCount)) return;
  write(stepStarts, ++stepCount, placed);
  largestStep = max(largestStep, sizeOf(stepCount - 1));
}

function dealOptions(): void {
  memory.fill(isPlaced, 0, optionCount);
  write(stepStarts, 0, 0);
  stepCount = largestStep = 0;
  for (let turn = 0, placed = 0; turn < primaryCount; turn++) {
    const item = itemAt(read(bestOrder, turn));
    for (let i = 0; i < item.holderCount; i++) {
      const option = holder(item, i);
      if (load<bool>(isPlaced + option)) continue;
      store<bool>(isPlaced + option, true);
      write(options, placed++, option);
      if (item.most > 1) endStep(placed);
    }
    endStep(placed);
  }
}

function countLaterSteps(): void {
  memory.fill(stepsMet, 0, <usize>itemCount * WORD);
  memory.fill(latestStep, 0xff, <usize>itemCount * WORD);
  for (let step = stepCount - 1; step >= 0; step--) {
    for (let i = 0; i < sizeOf(step); i++) {
      const option = optionOf(step, i);
      for (let entry = read(starts, option); entry < read(starts, option + 1); entry++) {
        const item = read(entries, entry);
        if (read(latestStep, item) != step) write(stepsMet, item, read(stepsMet, item) + 1);
        write(latestStep, item, step);
        write(laterSteps, entry, read(stepsMet, item) - 1);
      }
    }
  }
}

/** Gives fields to the items that a step brings in. False if there is no room. */
function claimFields(step: i32): bool {
  for (let i = 0; i < sizeOf(step); i++) {
    const option = optionOf(step, i);
    for (let entry = read(starts, option); entry < read(starts, option + 1); entry++) {
      const item = itemAt(read(entries, entry));
      if (item.position == NO_FIELD) item.position = claimField(item.width);
      if (item.position == NO_FIELD) return false;
    }
  }
  return true;
}

function freeFields(step: i32): void {
  for (let i = 0; i < sizeOf(step); i++) {
    const option = optionOf(step, i);
    for (let entry = read(starts, option); entry < read(starts, option + 1); entry++) {
      const item = itemAt(read(entries, entry));
      if (stepsAfter(entry) == 0) freeField(item.position, item.width);
    }
  }
}

/** Makes the steps of the best order, and lays out the keys. False if they would be too wide. */
export function makeSteps(): bool {
  dealOptions();
  countLaterSteps();
  resetKeys();
  for (let item = 0; item < itemCount; item++) itemAt(item).position = NO_FIELD;
  for (let step = 0; step < stepCount; step++) {
    if (!claimFields(step)) return false;
    freeFields(step);
  }
  return true;
}
