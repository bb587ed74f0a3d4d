// Each lane's own bookkeeping: its puzzle, and a stack of the guesses that have digits left to try.
import { none } from "../common/bitwise";
import { hasLane, LANES } from "./bits";
import { place } from "./grid";
import { candidatesOf, DIGIT } from "./planes";

/**
 * A guess, in 16 bytes. No candidates are saved: to go back, a lane empties the cells that were open
 * at the guess, and lets propagation work the rest out again.
 */
@unmanaged
class Frame {
  // The first 81 bits say which cells were open.
  private open0: u64;
  private open64: u16;
  private open80: u8;
  cell: u8;
  /** The cell's candidates, as a mask. They are tried from the lowest up. */
  digits: u16;
  untried: u16;

  get bits(): v128 {
    return v128.load(changetype<usize>(this));
  }

  set bits(bits: v128) {
    v128.store(changetype<usize>(this), bits);
  }

  get openCount(): u32 {
    return <u32>popcnt(this.open0) + popcnt<u32>(this.open64) + (this.open80 & 1);
  }

  wasOpen(cell: u32): bool {
    return hasLane(changetype<usize>(this), cell);
  }
}


@unmanaged
export class Lane {
  puzzle: u32;
  /** Guesses since it last found a solution or passed an inspection. */
  fruitlessGuesses: u16;
  /** How many of its latest guesses in a row, with no going back, were mirrored: see mirror.ts. */
  mirrors: u16;
  /** The stack is the frames [bottom, top). Those below it were handed to other lanes. */
  bottom: u32;
  top: u32;
}

const FRAME = <u32>offsetof<Frame>();
const LANE = <u32>offsetof<Lane>();
/** Every guess fills a cell. */
const MAX_DEPTH = 81;

const RECORDS = memory.data(LANES * LANE, LANE);
/** [depth][lane], so that shallow stacks share lines of the cache. */
const STACKS = memory.data(LANES * MAX_DEPTH * FRAME, FRAME);

export function laneAt(lane: u32): Lane {
  return changetype<Lane>(RECORDS + lane * LANE);
}

export function frameAt(lane: u32, depth: u32): Frame {
  return changetype<Frame>(STACKS + (depth * LANES + lane) * FRAME);
}

export function topFrame(lane: u32): Frame {
  return frameAt(lane, laneAt(lane).top - 1);
}

export function pushFrame(lane: u32, bits: v128): Frame {
  const frame = frameAt(lane, laneAt(lane).top++);
  frame.bits = bits;
  return frame;
}

/** Places the next digit of the lane's top frame, and drops the frame if that was its last. */
@inline
export function tryNextDigit(lane: u32, frame: Frame): void {
  const untried: u32 = frame.untried;
  const rest = untried & (untried - 1);
  frame.untried = <u16>rest;
  laneAt(lane).top -= u32(rest == 0);
  place(lane, frame.cell, ctz(untried));
}

/** A cell's candidates in one lane, as a mask of digits. */
@inline
export function digitsAt(lane: u32, cell: u32): u32 {
  const at = candidatesOf(cell) + (lane >> 3);
  let bytes = v128.load8_lane(at, none(), 0);
  bytes = v128.load8_lane(at, bytes, 1, DIGIT);
  bytes = v128.load8_lane(at, bytes, 2, 2 * DIGIT);
  bytes = v128.load8_lane(at, bytes, 3, 3 * DIGIT);
  bytes = v128.load8_lane(at, bytes, 4, 4 * DIGIT);
  bytes = v128.load8_lane(at, bytes, 5, 5 * DIGIT);
  bytes = v128.load8_lane(at, bytes, 6, 6 * DIGIT);
  bytes = v128.load8_lane(at, bytes, 7, 7 * DIGIT);
  bytes = v128.load8_lane(at, bytes, 8, 8 * DIGIT);
  return i8x16.bitmask(i16x8.shl(bytes, 7 - (lane & 7)));
}
