// The part of a line's geometry that follows from its white positions alone. Working it out branches at
// every cell, so it is done once for each of the 512 patterns, when that is first met.
import { Geometry, LANES, Shape, SIDE } from "./line";

const SHAPE_BYTES = 128;
const SHAPES = memory.data(SHAPE_BYTES << SIDE, 64);


@inline
function setLane(shape: Shape, field: usize, lane: i32, value: i32): void {
  store<u16>(changetype<usize>(shape) + field + 2 * lane, value);
}

function findShape(shape: Shape, whites: i32): void {
  for (let lane = 0, left = whites; left && lane < LANES; lane++, left &= left - 1) {
    setLane(shape, offsetof<Shape>("positions"), lane, left & -left);
  }
  shape.rotate1 = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let head = 0; whites;) {
    whites >>= ctz(whites);
    const length = ctz(~whites);
    whites >>= length;
    if (length > LANES) break;
    shape.heads |= 1 << head;
    const end = head + length;
    for (let lane = head; lane < end; lane++) {
      const next = lane + 1 < end ? lane + 1 : head;
      setLane(shape, offsetof<Shape>("lengths"), lane, length);
      // The bytes 2 * next and 2 * next + 1.
      setLane(shape, offsetof<Shape>("rotate1"), lane, 0x0202 * next + 0x0100);
    }
    head = end;
  }
  shape.rotate2 = v128.swizzle(shape.rotate1, shape.rotate1);
  shape.rotate4 = v128.swizzle(shape.rotate2, shape.rotate2);
  shape.isKnown = true;
}

export function setShape(geometry: Geometry, whites: i32): void {
  const shape = changetype<Shape>(SHAPES + whites * SHAPE_BYTES);
  if (!shape.isKnown) findShape(shape, whites);
  geometry.rotate1 = shape.rotate1;
  geometry.rotate2 = shape.rotate2;
  geometry.rotate4 = shape.rotate4;
  geometry.lengths = shape.lengths;
  geometry.positions = shape.positions;
  geometry.heads = shape.heads;
}
