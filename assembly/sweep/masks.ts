// One step, written as masks over the key. keys.ts explains the fields.
import { claim, read } from "../common/arena";
import { entries, starts } from "../common/cover";
import { keyBytes, MAX_WIDTH, ones, setField, VECTOR } from "./keys";
import { colors, Item, itemAt } from "./problem";
import { largestStep, optionOf, sizeOf, stepsAfter } from "./steps";

// A move is an option's four masks, each as long as a key. The option clashes with a key if
// (key + BIAS) & CLASH is not 0, and otherwise turns it into (key | SET) + ADD.
export const CLASH = 0;
export const BIAS = 1;
export const SET = 2;
export const ADD = 3;
export const MASKS = 4;

/** The move that takes no option, and then one for each option of the step. */
export let moves: usize = 0;
export let movesEnd: usize = 0;
/** The bits that every option of the step clashes with. */
export const BLOCKING = memory.data(MAX_WIDTH / 8, 16);
/** After the step, a key can still be completed only if key + NEED_BIAS has all of NEEDED. */
export const NEEDED = memory.data(MAX_WIDTH / 8, 16);
export const NEED_BIAS = memory.data(MAX_WIDTH / 8, 16);
/** The fields of the items that no later step holds. */
export const LEAVING = memory.data(MAX_WIDTH / 8, 16);

export function claimMoves(): void {
  moves = claim(largestStep + 1, MASKS * keyBytes);
}

function guardOf(item: Item): u64 {
  return (<u64>1) << (item.width - 1);
}

function addToMove(move: usize, item: Item, color: i32): void {
  const position = item.position;
  if (item.most > 1) {
    setField(move + CLASH * keyBytes, position, guardOf(item));
    setField(move + BIAS * keyBytes, position, guardOf(item) - item.most);
    setField(move + ADD * keyBytes, position, 1);
    return;
  }
  const all = ones(item.width);
  const digits = <u64>(color - 1);
  const painted = digits | ((digits ^ ones(item.colorDigits)) << item.colorDigits);
  setField(move + CLASH * keyBytes, position, color == 0 ? all : all ^ painted);
  setField(move + SET * keyBytes, position, color == 0 ? all : painted);
}

/** Each later step can cover the item once at most. */
function addNeed(item: Item, laterSteps: i32): void {
  if (laterSteps == 0) setField(LEAVING, item.position, ones(item.width));
  const need = item.least - laterSteps;
  if (need <= 0) return;
  setField(NEEDED, item.position, guardOf(item));
  setField(NEED_BIAS, item.position, guardOf(item) - need);
}

export function makeMasks(step: i32): void {
  const moveBytes = MASKS * keyBytes;
  memory.fill(moves, 0, (sizeOf(step) + 1) * moveBytes);
  for (let at = 0; at < keyBytes; at += VECTOR) {
    v128.store(BLOCKING + at, i64x2.splat(-1));
    v128.store(NEEDED + at, i64x2.splat(0));
    v128.store(NEED_BIAS + at, i64x2.splat(0));
    v128.store(LEAVING + at, i64x2.splat(0));
  }
  movesEnd = moves + moveBytes;
  for (let i = 0; i < sizeOf(step); i++, movesEnd += moveBytes) {
    const option = optionOf(step, i);
    for (let entry = read(starts, option); entry < read(starts, option + 1); entry++) {
      const item = itemAt(read(entries, entry));
      addToMove(movesEnd, item, read(colors, entry));
      addNeed(item, stepsAfter(entry));
    }
    for (let at = 0; at < keyBytes; at += VECTOR) {
      const clash = v128.load(movesEnd + CLASH * keyBytes + at);
      v128.store(BLOCKING + at, v128.and(v128.load(BLOCKING + at), clash));
    }
  }
}
