// Bit-sliced arithmetic, in all lanes at once: a number has a plane for each of its binary digits.
import { and, none, or, xor } from "../common/bitwise";
import { carryBit, sumBit } from "./bits";

/** One step in comparing two numbers, lowest bit first: `a` decides wherever it differs from `b`. */
function ahead(a: v128, b: v128, soFar: v128): v128 {
  return xor(soFar, and(xor(a, b), xor(a, soFar)));
}

export function replaced(old: v128, fresh: v128, lanes: v128): v128 {
  return xor(old, and(xor(fresh, old), lanes));
}

/** A number from 0 to 31. */
@unmanaged
export class SlicedNumber {
  ones: v128;
  twos: v128;
  fours: v128;
  eights: v128;
  sixteens: v128;


  @inline
  clear(): void {
    this.ones = this.twos = this.fours = this.eights = this.sixteens = none();
  }

  /** Becomes a + b + c, for a number that never holds more. */
  @inline
  count(a: v128, b: v128, c: v128): void {
    this.ones = sumBit(a, b, c);
    this.twos = carryBit(a, b, c);
  }

  /** Becomes a + b, where b is below 16. */
  @inline
  sum(a: SlicedNumber, b: SlicedNumber): void {
    const a1 = a.ones,
      b1 = b.ones;
    this.ones = xor(a1, b1);
    const a2 = a.twos,
      b2 = b.twos,
      c2 = and(a1, b1);
    this.twos = sumBit(a2, b2, c2);
    const a4 = a.fours,
      b4 = b.fours,
      c4 = carryBit(a2, b2, c2);
    this.fours = sumBit(a4, b4, c4);
    const a8 = a.eights,
      b8 = b.eights,
      c8 = carryBit(a4, b4, c4);
    this.eights = sumBit(a8, b8, c8);
    this.sixteens = or(a.sixteens, carryBit(a8, b8, c8));
  }

  /** Becomes `c` in the lanes `useC`, else `b` in `useB`, else `a`. All three are below 16. */
  @inline
  pick(a: SlicedNumber, b: SlicedNumber, useB: v128, c: SlicedNumber, useC: v128): void {
    this.ones = replaced(replaced(a.ones, b.ones, useB), c.ones, useC);
    this.twos = replaced(replaced(a.twos, b.twos, useB), c.twos, useC);
    this.fours = replaced(replaced(a.fours, b.fours, useB), c.fours, useC);
    this.eights = replaced(replaced(a.eights, b.eights, useB), c.eights, useC);
  }


  @inline
  replace(other: SlicedNumber, lanes: v128): void {
    this.ones = replaced(this.ones, other.ones, lanes);
    this.twos = replaced(this.twos, other.twos, lanes);
    this.fours = replaced(this.fours, other.fours, lanes);
    this.eights = replaced(this.eights, other.eights, lanes);
    this.sixteens = replaced(this.sixteens, other.sixteens, lanes);
  }


  @inline
  atLeast(other: SlicedNumber): v128 {
    let lanes = or(this.ones, v128.not(other.ones));
    lanes = ahead(this.twos, other.twos, lanes);
    lanes = ahead(this.fours, other.fours, lanes);
    lanes = ahead(this.eights, other.eights, lanes);
    return ahead(this.sixteens, other.sixteens, lanes);
  }
}

export const NUMBER_BYTES = <u32>offsetof<SlicedNumber>();

export function numberAt(numbers: usize, index: u32): SlicedNumber {
  return changetype<SlicedNumber>(numbers + index * NUMBER_BYTES);
}
