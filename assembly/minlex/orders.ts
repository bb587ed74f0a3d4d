// The orders of the columns that are worth trying for a row.
//
// Columns that have been blank in every row so far are _open_: they cannot be told apart, so their
// order is not yet settled. Blanks come first, so the open columns are always the first of their
// stack, and the wholly open stacks are the first stacks. A new row must again put its blanks
// first, and only its digits leave a choice.
import { inOrder, patternOf } from "./lines";

/** The six orders of three things, a hex digit for each place, with the first on the right. */
const TRIPLES = memory.data<u16>([0x210, 0x120, 0x201, 0x021, 0x102, 0x012]);
/** For each set of open columns and each set of them that holds a digit: its Orders, once made. */
const TABLE = memory.data(4 << 18, 4);
/** Each order is a vector for `swizzle`. They follow a header of the same size. */
export const ORDER_BYTES: usize = 16;


@unmanaged
export class Orders {
  /** The address after the last. */
  end!: usize;
  /** Where any of them puts the digits. A lower number has the blanks earlier. */
  rank!: i32;
}

/** Which of three things stands at a place. */
function thingAt(triple: i32, place: i32): i32 {
  return ((<i32>load<u16>(TRIPLES + <usize>triple * 2)) >> (4 * place)) & 3;
}

/**
 * A bit for each order that sorts the first `movable` of three things by how many digits they hold,
 * and leaves the rest. A thing is `width` bits of the pattern. Blank things keep their order.
 */
function sortings(movable: i32, pattern: i32, width: i32): i32 {
  let found = 0;
  for (let triple = 0; triple < 6; triple++) {
    let isSorted = true;
    for (let place = 0, last = -3; place < 3; place++) {
      const thing = thingAt(triple, place);
      const digits = popcnt((pattern >> (width * thing)) & ((1 << width) - 1));
      const weight = digits > 0 ? digits : thing - 3;
      if (place < movable ? weight < last : thing != place) isSorted = false;
      last = weight;
    }
    if (isSorted) found |= 1 << triple;
  }
  return found;
}

function columnSortings(open: i32, pattern: i32, stack: i32): i32 {
  return sortings(popcnt((open >> (3 * stack)) & 7), pattern >> (3 * stack), 1);
}

function putStack(order: usize, place: i32, stack: i32, triple: i32): void {
  for (let i = 0; i < 3; i++)
    store<u8>(order + <usize>(3 * place + i), 3 * stack + thingAt(triple, i));
}

function makeOrders(open: i32, pattern: i32): Orders {
  const stackOrders = sortings(ctz(~open) / 3, pattern, 3);
  let count = popcnt(stackOrders);
  for (let stack = 0; stack < 3; stack++) count *= popcnt(columnSortings(open, pattern, stack));
  const start = heap.alloc(<usize>(1 + count) * ORDER_BYTES);
  let at = start + ORDER_BYTES;
  for (let stacks = stackOrders; stacks != 0; stacks &= stacks - 1) {
    const left = thingAt(ctz(stacks), 0);
    const middle = thingAt(ctz(stacks), 1);
    const right = thingAt(ctz(stacks), 2);
    const middles = columnSortings(open, pattern, middle);
    const rights = columnSortings(open, pattern, right);
    for (let a = columnSortings(open, pattern, left); a != 0; a &= a - 1) {
      for (let b = middles; b != 0; b &= b - 1) {
        for (let c = rights; c != 0; c &= c - 1, at += ORDER_BYTES) {
          v128.store(at, inOrder());
          putStack(at, 0, left, ctz(a));
          putStack(at, 1, middle, ctz(b));
          putStack(at, 2, right, ctz(c));
        }
      }
    }
  }
  const orders = changetype<Orders>(start);
  orders.end = at;
  orders.rank = 0;
  for (let place: usize = 0; place < 9; place++)
    orders.rank = 2 * orders.rank + ((pattern >> load<u8>(start + ORDER_BYTES + place)) & 1);
  return orders;
}


@inline
export function ordersFor(open: i32, cells: v128): Orders {
  const pattern = patternOf(cells) & open;
  const entry = TABLE + <usize>((open << 9) | pattern) * 4;
  if (load<usize>(entry) == 0) store<Orders>(entry, makeOrders(open, pattern));
  return load<Orders>(entry);
}
