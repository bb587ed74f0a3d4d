// Eight 16-bit lanes, each a set of digits: bit 0 stands for the digit 1.

@inline
export function swapHalves(x: v128): v128 {
  return v128.shuffle<u32>(x, x, 2, 3, 0, 1);
}


@inline
export function swapPairs(x: v128): v128 {
  return v128.shuffle<u32>(x, x, 1, 0, 3, 2);
}


@inline
function swapNeighbours(x: v128): v128 {
  return v128.shuffle<u16>(x, x, 1, 0, 3, 2, 5, 4, 7, 6);
}

/** The union of all lanes, in every lane. */
@inline
export function unionOfLanes(x: v128): v128 {
  x = v128.or(x, swapHalves(x));
  x = v128.or(x, swapPairs(x));
  return v128.or(x, swapNeighbours(x));
}

/** The greatest of all lanes, as signed numbers, in every lane. */
@inline
export function greatestOfLanes(x: v128): v128 {
  x = i16x8.max_s(x, swapHalves(x));
  x = i16x8.max_s(x, swapPairs(x));
  return i16x8.max_s(x, swapNeighbours(x));
}

/** The digits that two or more lanes hold, in every lane. */
@inline
export function repeatedInLanes(x: v128): v128 {
  let twice = v128.and(x, swapHalves(x));
  x = v128.or(x, swapHalves(x));
  twice = v128.or(v128.or(twice, swapPairs(twice)), v128.and(x, swapPairs(x)));
  x = v128.or(x, swapPairs(x));
  return v128.or(v128.or(twice, swapNeighbours(twice)), v128.and(x, swapNeighbours(x)));
}


@inline
export function isEmpty(x: v128): v128 {
  return i16x8.eq(x, i16x8.splat(0));
}


@inline
export function withoutLowest(x: v128): v128 {
  return v128.andnot(x, i16x8.neg(x));
}

/** Empties each lane that holds more than one digit. */
@inline
export function singlesOf(x: v128): v128 {
  return v128.and(x, isEmpty(withoutLowest(x)));
}
