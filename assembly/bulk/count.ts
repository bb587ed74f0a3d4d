/** How often a byte occurs from `start` up to `end`. The two are a multiple of 16 apart. */
export function countByte(start: usize, end: usize, byte: u8): i32 {
  const wanted = i8x16.splat(byte);
  let count = 0;
  for (let at = start; at < end; at += 16)
    count += popcnt(i8x16.bitmask(i8x16.eq(v128.load(at), wanted)));
  return count;
}
