// Making guesses, and going back on them.
import { giveUp, hasEnough, isOutOfNodes } from "./batch";
import { LANES, listLanes, PLANE } from "./bits";
import { chooseCells } from "./choose";
import { busy, countGuess, release } from "./crew";
import { reopen } from "./grid";
import { digitsAt, laneAt, pushFrame, topFrame, tryAlternative } from "./lane";
import { cellAt } from "./planes";
import { ponder } from "./ponder";
import { paired } from "./survey";
import { SQUARE, transpose } from "./transpose";

/** After this many guesses with no solution, a lane ponders each guess. */
const LONG_DROUGHT: u32 = 512;

/**
 * A plane for each open cell, then those of the chosen box and spot. Transposed, it has a row for
 * each lane, which begins as a frame does.
 */
const ROWS = memory.data(SQUARE, PLANE);
const CHOSEN_BOX: u32 = 96;
const CHOSEN_SPOT: u32 = 112;

const LIST = memory.data(LANES);

function guessIn(lane: u32): void {
  const row = ROWS + lane * PLANE;
  const frame = pushFrame(lane, v128.load(row));
  // With no box chosen, the count of zeros runs past the nine planes.
  const box = ctz<u32>(load<u16>(row, CHOSEN_BOX / 8));
  if (++laneAt(lane).drought > LONG_DROUGHT || box > 8) {
    ponder(lane, frame);
  } else {
    const slot = box * 9 + ctz<u32>(load<u16>(row, CHOSEN_SPOT / 8));
    frame.guessCell(lane, slot, digitsAt(lane, slot));
  }
}

/** Makes a guess in each of these lanes whose puzzle may go on. Returns how many it made. */
export function guess(lanes: v128): u32 {
  for (let slot: u32 = 0; slot < 81; slot++) v128.store(slot * PLANE, cellAt(slot).open, ROWS);
  chooseCells(paired, ROWS + CHOSEN_BOX * PLANE, ROWS + CHOSEN_SPOT * PLANE);
  transpose(ROWS, ROWS);
  let guesses: u32 = 0;
  for (let at = LIST, end = listLanes(lanes, LIST); at < end; at++) {
    const lane: u32 = load<u8>(at);
    const puzzle = laneAt(lane).puzzle;
    if (hasEnough(puzzle)) {
      release(lane);
    } else if (isOutOfNodes(puzzle)) {
      release(lane);
      giveUp(puzzle);
    } else {
      countGuess(lane);
      guessIn(lane);
      guesses++;
    }
  }
  return guesses;
}

/**
 * Takes each of these lanes to the next alternative of its latest guess, or releases it if it has
 * none. Also empties the grids of all lanes that are not busy.
 */
export function backtrack(lanes: v128): void {
  let resumed = LIST;
  for (let at = LIST, end = listLanes(lanes, LIST); at < end; at++) {
    const lane: u32 = load<u8>(at);
    const record = laneAt(lane);
    if (record.top == record.bottom || hasEnough(record.puzzle)) {
      release(lane);
    } else {
      v128.store(lane * PLANE, topFrame(lane).bits, ROWS);
      store<u8>(resumed++, lane);
    }
  }
  if (resumed > LIST) transpose(ROWS, ROWS);
  reopen(v128.not(busy()), lanes, ROWS);
  for (let at = LIST; at < resumed; at++) tryAlternative(load<u8>(at));
}
