// Short names for logic on all 128 bits of a vector.

export function none(): v128 {
  return i64x2(0, 0);
}

export function all(): v128 {
  return i64x2(-1, -1);
}

export function any(a: v128): bool {
  return v128.any_true(a);
}

export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

export function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

export function xor(a: v128, b: v128): v128 {
  return v128.xor(a, b);
}

export function without(a: v128, b: v128): v128 {
  return v128.andnot(a, b);
}

export function and3(a: v128, b: v128, c: v128): v128 {
  return and(and(a, b), c);
}

export function or3(a: v128, b: v128, c: v128): v128 {
  return or(or(a, b), c);
}

export function atLeastTwo(a: v128, b: v128, c: v128): v128 {
  return or(and(a, b), and(or(a, b), c));
}

/** Two boxes can take one each of two lines, which leaves the third line to the third box. */
export function canShare(a1: v128, a2: v128, b1: v128, b2: v128): v128 {
  return or(and(a1, b2), and(a2, b1));
}
