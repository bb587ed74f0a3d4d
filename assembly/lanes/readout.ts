// Reads the lanes' placed digits out as bytes.
import { and, or, or3 } from "../common/bitwise";
import { PLANE } from "./bits";
import { NINE, PLACED } from "./planes";
import { SQUARE, transpose } from "./transpose";

/** Three squares. In a lane's row of square s, byte i has cells 16s + i and 48 + 16s + i as nibbles. */
const PACKED = memory.data(3 * <i32>SQUARE, 16);

let isPacked = false;

/** Must be called between a change to the placed digits and a `readGrid` that is to see it. */
export function forgetGrids(): void {
  isPacked = false;
}

/** Packs all lanes at once, which costs about as much as gathering the bits of three. */
function packGrids(): void {
  isPacked = true;
  for (let cell: u32 = 0; cell < 81; cell++) {
    const placed = PLACED + cell * NINE;
    const is1 = v128.load(placed);
    const is2 = v128.load(placed, 1 * PLANE);
    const is3 = v128.load(placed, 2 * PLANE);
    const is4 = v128.load(placed, 3 * PLANE);
    const is5 = v128.load(placed, 4 * PLANE);
    const is6 = v128.load(placed, 5 * PLANE);
    const is7 = v128.load(placed, 6 * PLANE);
    const is8 = v128.load(placed, 7 * PLANE);
    const is9 = v128.load(placed, 8 * PLANE);
    const bits = PACKED + (cell < 48 ? 8 * cell : 8 * (cell - 48) + 4) * PLANE;
    v128.store(bits, or3(or(is3, is7), or(is1, is5), is9));
    v128.store(bits, or3(or(is3, is7), is2, is6), PLANE);
    v128.store(bits, or(or(is4, is5), or(is6, is7)), 2 * PLANE);
    v128.store(bits, or(is8, is9), 3 * PLANE);
  }
  for (let at = PACKED; at < PACKED + 3 * SQUARE; at += SQUARE) transpose(at, at);
}

/** Writes a lane's digits in the form that `placeGrid` takes. */
export function readGrid(lane: u32, digits: usize): void {
  if (!isPacked) packGrids();
  const row = PACKED + lane * PLANE;
  const a = v128.load(row),
    b = v128.load(row, SQUARE),
    c = v128.load(row, 2 * SQUARE);
  const nibble = i8x16.splat(0x0f);
  v128.store(digits, and(a, nibble));
  v128.store(digits, and(b, nibble), 16);
  v128.store(digits, and(c, nibble), 32);
  v128.store(digits, and(i16x8.shr_u(a, 4), nibble), 48);
  v128.store(digits, and(i16x8.shr_u(b, 4), nibble), 64);
  store<u8>(digits, i8x16.extract_lane_u(c, 0) >> 4, 80);
}
