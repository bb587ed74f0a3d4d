// A vector of nine fields, one for each box. Three of its 32-bit lanes each hold a band:
//
//   bit  29 28.......20 19 18.......10  9  8.......0
//         g   right box  g  middle box  g   left box
//
// A field is a set of digits, or a small number. The guard bits g are clear, and catch its carry.
export const VECTOR: usize = 16;
export const FIELD_BITS = 10;
export const ALL_DIGITS = 0x1ff;

export function inEachField(value: i32): v128 {
  const band = value * (1 | (1 << FIELD_BITS) | (1 << (2 * FIELD_BITS)));
  return i32x4(band, band, band, 0);
}

// V8 would build a constant anew at each use, which takes longer than to load it.
const CONSTANTS = memory.data(3 * <i32>VECTOR, 16);
v128.store(CONSTANTS, inEachField(1));
v128.store(CONSTANTS, inEachField(ALL_DIGITS), VECTOR);
v128.store(CONSTANTS, inEachField(ALL_DIGITS + 1), 2 * VECTOR);

function ones(): v128 {
  return v128.load(CONSTANTS);
}

export function allDigits(): v128 {
  return v128.load(CONSTANTS, VECTOR);
}

export function guards(): v128 {
  return v128.load(CONSTANTS, 2 * VECTOR);
}

export function add3(a: v128, b: v128, c: v128): v128 {
  return i32x4.add(i32x4.add(a, b), c);
}

/** An empty field borrows, which sets its guard. */
export function lessOne(x: v128): v128 {
  return i32x4.sub(x, ones());
}

/** The guard of each field that is not empty. */
export function guardsOf(x: v128): v128 {
  return v128.and(i32x4.add(x, allDigits()), guards());
}

/** All digits in each field that is not empty. */
@inline
export function filled(x: v128): v128 {
  const set = guardsOf(x);
  return i32x4.sub(set, i32x4.shr_u(set, 9));
}

/** All digits in each field that has several. None may be empty. */
@inline
export function whereOpen(x: v128): v128 {
  return filled(v128.and(x, lessOne(x)));
}

/** Each box gets the field of the next in its band, wrapping round. Bits above the fields are left unclean. */
export function beside(x: v128): v128 {
  return v128.or(i32x4.shr_u(x, FIELD_BITS), i32x4.shl(x, 2 * FIELD_BITS));
}

/** Each box gets the field of the next in its stack, wrapping round. */
export function below(x: v128): v128 {
  return v128.shuffle<i32>(x, x, 1, 2, 0, 3);
}
