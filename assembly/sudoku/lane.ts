// Each lane's own bookkeeping: its puzzle, and a stack of the guesses that have alternatives left.
import { laneBit, LANES } from "./bits";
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

  wasOpen(slot: u32): bool {
    return laneBit(changetype<usize>(this), slot) != 0;
  }

  /** Guesses `digit` at `slot`. The alternatives are the `others` at `otherSlot`. */
  @inline
  begin(lane: u32, slot: u32, digit: u32, otherSlot: u32, others: u32): void {
    this.slot = <u8>otherSlot;
    this.untried = <u16>others;
    this.tried = <u16>((slot << 9) | (1 << digit));
    place(lane, slot, digit);
  }

  /** Guesses the lowest of a cell's digits. */
  @inline
  beginCell(lane: u32, slot: u32, digits: u32): void {
    this.begin(lane, slot, ctz(digits), slot, digits & (digits - 1));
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

/** A cell's candidates in one lane, as a mask of digits. */
export function digitsAt(lane: u32, slot: u32): u32 {
  const word = candidatesOf(slot) + (lane >> 5) * 4;
  return (
    (((load<u32>(word) >> lane) & 1) << 0) |
    (((load<u32>(word, 1 * DIGIT) >> lane) & 1) << 1) |
    (((load<u32>(word, 2 * DIGIT) >> lane) & 1) << 2) |
    (((load<u32>(word, 3 * DIGIT) >> lane) & 1) << 3) |
    (((load<u32>(word, 4 * DIGIT) >> lane) & 1) << 4) |
    (((load<u32>(word, 5 * DIGIT) >> lane) & 1) << 5) |
    (((load<u32>(word, 6 * DIGIT) >> lane) & 1) << 6) |
    (((load<u32>(word, 7 * DIGIT) >> lane) & 1) << 7) |
    (((load<u32>(word, 8 * DIGIT) >> lane) & 1) << 8)
  );
}

/** Moves the top frame on to its next alternative, and drops it if that is its last. */
export function advanceFrame(lane: u32): u32 {
  const record = laneAt(lane);
  const frame = frameAt(lane, record.top - 1);
  const untried = <u32>frame.untried;
  const rest = untried & (untried - 1);
  frame.untried = <u16>rest;
  frame.tried |= <u16>(untried ^ rest);
  record.top -= u32(rest == 0);
  return ctz(untried);
}
