// Writes what is left of a lane's search as a branch, in the form of src/core/branch.ts.
import { choiceOf, REFUSED, TAKEN, TRIED } from "../common/branch";
import { givensOf } from "./batch";
import { isBusy } from "./schedule";
import { readGrid } from "./readout";
import { frameAt, laneAt } from "./lane";

/** Each choice is about a different candidate. */
export const BRANCH = memory.data(729 * 2, 2);
/** The lane's digits that are not in the branch yet. */
const UNLISTED = memory.data(81);
let length: u32 = 0;

function list(cell: u32, digit: u32, mark: u32): void {
  store<u16>(2 * length++, choiceOf(cell * 9 + digit, mark), BRANCH);
}

function listPlaced(cell: u32, mark: u32): void {
  const digit = <u32>load<u8>(cell, UNLISTED);
  if (digit) list(cell, digit - 1, mark);
  store<u8>(cell, 0, UNLISTED);
}

/** The puzzle that a lane is working on, or -1. */
export function puzzleOf(lane: u32): i32 {
  return isBusy(lane) ? laneAt(lane).puzzle : -1;
}

/**
 * Writes the choices that lead on from the lane's puzzle to BRANCH, and returns their number. Spent
 * guesses leave no frame, so every placed digit is listed.
 */
export function writeBranch(lane: u32): u32 {
  const record = laneAt(lane);
  length = 0;
  readGrid(lane, UNLISTED);
  for (let cell: u32 = 0; cell < 81; cell++) {
    if (load<u8>(givensOf(record.puzzle) + cell)) store<u8>(cell, 0, UNLISTED);
  }
  for (let depth = record.bottom; depth < record.top; depth++) {
    const frame = frameAt(lane, depth);
    for (let cell: u32 = 0; cell < 81; cell++) {
      if (!frame.wasOpen(cell)) listPlaced(cell, TAKEN);
    }
    // The highest digit tried is the one in hand.
    for (let tried: u32 = frame.digits ^ frame.untried; tried & (tried - 1); tried &= tried - 1) {
      list(frame.cell, ctz(tried), REFUSED);
    }
    listPlaced(frame.cell, TRIED);
  }
  for (let cell: u32 = 0; cell < 81; cell++) listPlaced(cell, TAKEN);
  return length;
}
