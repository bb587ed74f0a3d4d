// A plane is a v128 with one bit for each lane: lane k is bit k % 8 of byte k / 8.
import { and, or, xor } from "../common/bitwise";

export const LANES = 128;
/** Bytes in a plane. */
export const PLANE: u32 = 16;

/** The low bit of a + b + c. */
export function sumBit(a: v128, b: v128, c: v128): v128 {
  return xor(xor(a, b), c);
}

/** The high bit of a + b + c: `atLeastTwo`, in a form that shares work with `sumBit`. */
export function carryBit(a: v128, b: v128, c: v128): v128 {
  return or(and(a, b), and(xor(a, b), c));
}

export function hasLane(plane: usize, lane: u32): bool {
  return (((<u32>load<u8>(plane + (lane >> 3))) >> (lane & 7)) & 1) != 0;
}

export function addLane(plane: usize, lane: u32): void {
  const byte = plane + (lane >> 3);
  store<u8>(byte, (<u32>load<u8>(byte)) | (1 << (lane & 7)));
}

export function removeLane(plane: usize, lane: u32): void {
  const byte = plane + (lane >> 3);
  store<u8>(byte, (<u32>load<u8>(byte)) & ~(1 << (lane & 7)));
}

/** Writes the numbers of a plane's lanes as bytes from `list` on, and returns where they end. */
export function listLanes(lanes: v128, list: usize): usize {
  for (let low = i64x2.extract_lane(lanes, 0); low; low &= low - 1) {
    store<u8>(list++, ctz(low));
  }
  for (let high = i64x2.extract_lane(lanes, 1); high; high &= high - 1) {
    store<u8>(list++, 64 + ctz(high));
  }
  return list;
}

export function countLanes(lanes: v128): i32 {
  return <i32>(popcnt(i64x2.extract_lane(lanes, 0)) + popcnt(i64x2.extract_lane(lanes, 1)));
}
