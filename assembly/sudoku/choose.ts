// Picks a cell to guess at, in all lanes at once: of the cells with two candidates, or failing that
// three, the one with the most open peers. Numbers are bit-sliced, with a plane for each binary digit.
import { and, carryBit, none, or, PLANE, sumBit, without, xor } from "./bits";
import { belowBox, besideBox, cellAt } from "./planes";


@unmanaged
class Tally {
  ones: v128;
  twos: v128;
  fours: v128;
  eights: v128;


  @inline
  count(a: v128, b: v128, c: v128): void {
    this.ones = sumBit(a, b, c);
    this.twos = carryBit(a, b, c);
  }


  @inline
  add(a: Tally, b: Tally): void {
    const a1 = a.ones,
      b1 = b.ones,
      a2 = a.twos,
      b2 = b.twos,
      a4 = a.fours,
      b4 = b.fours;
    const carry2 = and(a1, b1);
    const carry4 = carryBit(a2, b2, carry2);
    this.eights = or(or(a.eights, b.eights), carryBit(a4, b4, carry4));
    this.ones = xor(a1, b1);
    this.twos = sumBit(a2, b2, carry2);
    this.fours = sumBit(a4, b4, carry4);
  }
}

const TALLY: u32 = <u32>offsetof<Tally>();
const TRIADS = memory.data(54 * <i32>TALLY, 16);
const LINES = memory.data(7 * <i32>TALLY, 16);
const BETTER = memory.data(81 * <i32>PLANE, 16);

function triad(box: u32, line: u32): Tally {
  return changetype<Tally>(TRIADS + (box * 6 + line) * TALLY);
}

function lineTally(line: u32): Tally {
  return changetype<Tally>(LINES + line * TALLY);
}

function exceeds(a: v128, b: v128, below: v128): v128 {
  return or(without(a, b), without(below, without(b, a)));
}

/** Marks each lane's choice in one of nine planes for the box and one of nine for the spot. */
export function chooseCells(boxes: usize, spots: usize): void {
  for (let box: u32 = 0; box < 9; box++) {
    for (let i: u32 = 0; i < 3; i++) {
      const row = box * 9 + 3 * i,
        column = box * 9 + i;
      triad(box, i).count(cellAt(row).open, cellAt(row + 1).open, cellAt(row + 2).open);
      triad(box, 3 + i).count(
        cellAt(column).open,
        cellAt(column + 3).open,
        cellAt(column + 6).open,
      );
    }
  }
  let best1 = none(),
    best2 = none(),
    best4 = none(),
    best8 = none(),
    best16 = none(),
    bestPair = none();
  for (let box: u32 = 0; box < 9; box++) {
    const inBox = lineTally(6);
    inBox.add(triad(box, 0), triad(box, 1));
    inBox.add(inBox, triad(box, 2));
    for (let i: u32 = 0; i < 3; i++) {
      lineTally(i).add(triad(besideBox(box, 1), i), triad(besideBox(box, 2), i));
      lineTally(i).add(lineTally(i), inBox);
      lineTally(3 + i).add(triad(belowBox(box, 1), 3 + i), triad(belowBox(box, 2), 3 + i));
    }
    for (let r: u32 = 0; r < 3; r++)
      for (let c: u32 = 0; c < 3; c++) {
        const slot = box * 9 + r * 3 + c;
        const a = lineTally(r),
          b = lineTally(3 + c),
          cell = cellAt(slot);
        const a1 = a.ones,
          b1 = b.ones,
          a2 = a.twos,
          b2 = b.twos,
          a4 = a.fours,
          b4 = b.fours,
          a8 = a.eights;
        const carry2 = and(a1, b1),
          carry4 = carryBit(a2, b2, carry2),
          carry8 = carryBit(a4, b4, carry4);
        const s1 = xor(a1, b1),
          s2 = sumBit(a2, b2, carry2),
          s4 = sumBit(a4, b4, carry4),
          s8 = xor(a8, carry8),
          s16 = and(a8, carry8);
        const pair = cell.pair;
        const better = and(
          cell.few,
          exceeds(
            pair,
            bestPair,
            exceeds(
              s16,
              best16,
              exceeds(s8, best8, exceeds(s4, best4, exceeds(s2, best2, without(s1, best1)))),
            ),
          ),
        );
        best1 = v128.bitselect(s1, best1, better);
        best2 = v128.bitselect(s2, best2, better);
        best4 = v128.bitselect(s4, best4, better);
        best8 = v128.bitselect(s8, best8, better);
        best16 = v128.bitselect(s16, best16, better);
        bestPair = or(bestPair, pair);
        v128.store(slot * PLANE, better, BETTER);
      }
  }
  let seen = none();
  for (let spot: u32 = 0; spot < 9; spot++) v128.store(spots + spot * PLANE, none());
  for (let box = 8; box >= 0; box--) {
    const before = seen;
    for (let spot = 8; spot >= 0; spot--) {
      const better = v128.load(BETTER + (box * 9 + spot) * PLANE);
      v128.store(spots + spot * PLANE, or(v128.load(spots + spot * PLANE), without(better, seen)));
      seen = or(seen, better);
    }
    v128.store(boxes + box * PLANE, without(seen, before));
  }
}
