// Making guesses, and going back on them.
import { none } from "../common/bitwise";
import { giveUp, hasEnough, isOutOfNodes } from "./batch";
import { addLane, hasLane, LANES, listLanes, PLANE } from "./bits";
import { chooseCells, chosenCell } from "./choose";
import { busy, countGuess, release } from "./schedule";
import { place, reopen } from "./grid";
import { narrowestCell, passesInspection } from "./inspect";
import { digitsAt, laneAt, pushFrame, topFrame, tryNextDigit } from "./lane";
import { cellAt } from "./planes";
import { paired } from "./status";
import { SQUARE, transpose } from "./transpose";

/** After this many guesses with no solution, a lane is inspected at each guess until it passes. */
const MAX_FRUITLESS_GUESSES: u32 = 256;

/**
 * Planes 0 to 80 say which cells are open, and those from CHOICE on which to guess at. Transposed,
 * this has a row for each lane, which begins as a frame does.
 */
const ROWS = memory.data(SQUARE, PLANE);
const CHOICE: u32 = 96;

const LIST = memory.data(LANES);
const MIRRORED = memory.data(PLANE, PLANE);
const REFUTED = memory.data(PLANE, PLANE);

/** Returns false, with no guess made, if the lane fails an inspection. */
@inline
function guessIn(lane: u32): bool {
  const record = laneAt(lane);
  const row = ROWS + lane * PLANE;
  let cell = chosenCell(load<u32>(row, CHOICE / 8));
  if (++record.fruitlessGuesses > MAX_FRUITLESS_GUESSES || cell < 0) {
    if (!passesInspection(lane)) return false;
    record.fruitlessGuesses = 0;
    if (cell < 0) cell = narrowestCell();
  }
  record.mirrors = select<u16>(record.mirrors + 1, 0, hasLane(MIRRORED, lane));
  // This is `tryNextDigit`, without the wait to read back what has just been stored.
  const digits = digitsAt(lane, cell);
  const frame = pushFrame(lane, v128.load(row));
  frame.cell = <u8>cell;
  frame.digits = <u16>digits;
  frame.untried = <u16>(digits & (digits - 1));
  place(lane, cell, ctz(digits));
  return true;
}

/**
 * Guesses in each of these lanes whose puzzle may go on, and returns those found to be dead ends.
 * In the `mirrored` ones, both digits of a cell are known to lead to equally many solutions.
 */
export function guess(lanes: v128, mirrored: v128): v128 {
  v128.store(MIRRORED, mirrored);
  for (let cell: u32 = 0; cell < 81; cell++) v128.store(cell * PLANE, cellAt(cell).open, ROWS);
  chooseCells(paired, ROWS + CHOICE * PLANE);
  transpose(ROWS, ROWS);
  v128.store(REFUTED, none());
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
      if (!guessIn(lane)) addLane(REFUTED, lane);
    }
  }
  return v128.load(REFUTED);
}

/**
 * Takes each of these lanes to the next digit of its latest guess, or releases it if it has none.
 * Also empties the grids of all lanes that are not busy.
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
      record.mirrors = 0;
    }
  }
  if (resumed > LIST) transpose(ROWS, ROWS);
  reopen(v128.not(busy()), lanes, ROWS);
  for (let at = LIST; at < resumed; at++) {
    const lane: u32 = load<u8>(at);
    tryNextDigit(lane, topFrame(lane));
  }
}
