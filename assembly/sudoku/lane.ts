// Each lane's own bookkeeping: its puzzle, and a stack of the guesses that have alternatives left.
import { hasLane, LANES, none } from "./bits";
import { place } from "./grid";
import { candidatesOf, DIGIT } from "./planes";

/**
 * A guess, in 16 bytes. No candidates are saved: to go back, a lane empties the cells that were open
 * at the guess, and lets propagation work the rest out again.
 */
@unmanaged
export class Frame {
  /** Bit s of the first 81 is set if slot s was open. */
  private open0: u64;
  private open64: u16;
  private open80: u8;
  /** Where the alternatives go. */
  slot: u8;
  /** The alternatives, as a mask of digits. */
  untried: u16;
  /** The slot of the guess << 9 | the digits tried there. The highest is the one in hand. */
  tried: u16;

  /** All of the frame. Setting it is how the open cells get in. */
  get bits(): v128 {
    return v128.load(changetype<usize>(this));
  }

  set bits(bits: v128) {
    v128.store(changetype<usize>(this), bits);
  }

  /** A rough measure of the work below the guess. */
  get openCount(): u32 {
    return <u32>popcnt(this.open0) + popcnt<u32>(this.open64) + (this.open80 & 1);
  }

  wasOpen(slot: u32): bool {
    return hasLane(changetype<usize>(this), slot);
  }

  /** Guesses `digit` at `slot`. The alternatives are the `others` at `otherSlot`. */
  @inline
  guess(lane: u32, slot: u32, digit: u32, otherSlot: u32, others: u32): void {
    this.slot = <u8>otherSlot;
    this.untried = <u16>others;
    this.tried = <u16>((slot << 9) | (1 << digit));
    place(lane, slot, digit);
  }

  /** Guesses the lowest of a cell's digits. */
  @inline
  guessCell(lane: u32, slot: u32, digits: u32): void {
    this.guess(lane, slot, ctz(digits), slot, digits & (digits - 1));
  }
}

const FRAME: u32 = <u32>offsetof<Frame>();
/** Every guess fills a cell. */
const MAX_DEPTH = 81;


@unmanaged
export class Lane {
  puzzle: u32;
  /** Guesses since the last solution. */
  drought: u32;
  /** The stack is the frames [bottom, top). Those below it were handed to other lanes. */
  bottom: u32;
  top: u32;
}

const RECORDS = memory.data(LANES * <i32>offsetof<Lane>(), 16);
const STACKS = memory.data(LANES * MAX_DEPTH * <i32>FRAME, 16);

export function laneAt(lane: u32): Lane {
  return changetype<Lane>(RECORDS + lane * <u32>offsetof<Lane>());
}

export function frameAt(lane: u32, depth: u32): Frame {
  return changetype<Frame>(STACKS + (lane * MAX_DEPTH + depth) * FRAME);
}

export function topFrame(lane: u32): Frame {
  return frameAt(lane, laneAt(lane).top - 1);
}

export function pushFrame(lane: u32, bits: v128): Frame {
  const frame = frameAt(lane, laneAt(lane).top++);
  frame.bits = bits;
  return frame;
}

/** Places the next alternative of the top frame, and drops the frame if that was its last. */
@inline
export function tryAlternative(lane: u32): void {
  const frame = topFrame(lane);
  const untried: u32 = frame.untried;
  const rest = untried & (untried - 1);
  frame.untried = <u16>rest;
  frame.tried |= <u16>(untried ^ rest);
  laneAt(lane).top -= u32(rest == 0);
  place(lane, frame.slot, ctz(untried));
}

/** A cell's candidates in one lane, as a mask of digits. */
@inline
export function digitsAt(lane: u32, slot: u32): u32 {
  const at = candidatesOf(slot) + (lane >> 3);
  let bytes = none();
  bytes = v128.load8_lane(at, bytes, 0);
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
