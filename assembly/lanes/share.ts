// Idle lanes take over guesses that busy lanes have yet to go back on.
import { hasEnough } from "./batch";
import { LANES, listLanes } from "./bits";
import { assign, idle } from "./schedule";
import { frameAt, laneAt, pushFrame, tryNextDigit } from "./lane";
import { readGrid } from "./readout";

/** A move costs several steps' worth of one lane, so only guesses near the largest are moved. */
const MAX_SHORTFALL: u32 = 4;

const GIVERS = memory.data(LANES);
const TAKERS = memory.data(LANES);
const GRID = memory.data(81);

/** How many cells were open at a lane's oldest guess, or 0 if it has nothing to give. */
function offerOf(lane: u32): u32 {
  const record = laneAt(lane);
  return record.bottom < record.top ? frameAt(lane, record.bottom).openCount : 0;
}

/** Moves the giver's oldest frame to the taker, with the digits that were placed before it. */
function handOver(giver: u32, taker: u32): void {
  const record = laneAt(giver);
  const frame = frameAt(giver, record.bottom++);
  readGrid(giver, GRID);
  for (let cell: u32 = 0; cell < 81; cell++) {
    store<u8>(cell, select<u8>(0, load<u8>(cell, GRID), frame.wasOpen(cell)), GRID);
  }
  assign(taker, record.puzzle, GRID);
  laneAt(taker).fruitlessGuesses = record.fruitlessGuesses;
  tryNextDigit(taker, pushFrame(taker, frame.bits));
}

/** Finds the idle lanes work among these, which must have been busy in the latest propagation. */
export function share(givers: v128): void {
  const takersEnd = listLanes(idle(), TAKERS);
  if (takersEnd == TAKERS) return;
  const giversEnd = listLanes(givers, GIVERS);
  let best: u32 = 0;
  for (let at = GIVERS; at < giversEnd; at++) best = max(best, offerOf(load<u8>(at)));
  for (let at = GIVERS, taker = TAKERS; at < giversEnd && taker < takersEnd; at++) {
    const giver: u32 = load<u8>(at);
    const offer = offerOf(giver);
    if (offer == 0 || offer + MAX_SHORTFALL < best || hasEnough(laneAt(giver).puzzle)) continue;
    handOver(giver, load<u8>(taker++));
  }
}
