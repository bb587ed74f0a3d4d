// Picks a cell to guess at, in all lanes at once. Of the cells with two candidates, or failing that
// three, it takes the one whose open peers weigh most. A peer that shares both box and line counts
// against a cell, as it leaves the cell's digits less to do elsewhere. The weights around a cell X
// are the sum of a part for its row triad and a part for its column triad (and a constant):
//
//    X -1 -1 | 1 1 1 ...         -1 -1 -1 | 1 1 1 ...         -3 . .
//   -1  2  2 |                    2  2  2 |                   -3 . .
//   -1  2  2 |              =     2  2  2 |              +    -3 . .
//   ---------+                   ---------+                   ------
//    1                                                         1
//    :                                                         :
import { and, carryBit, none, or, PLANE, sumBit, without, xor } from "./bits";
import { below, beside, cellAt } from "./planes";

/** A number in each lane, with a plane for each binary digit. */
@unmanaged
class Tally {
  ones: v128;
  twos: v128;
  fours: v128;
  eights: v128;
  sixteens: v128;
}

const TALLY = <u32>offsetof<Tally>();
/** [box][line]: the open cells of each triad. Lines 0 to 2 are rows, and 3 to 5 columns. */
const OPEN_COUNTS = memory.data(9 * 6 * TALLY, PLANE);
/** [line]: the scores of the triads of the box in hand. */
const SCORES = memory.data(6 * TALLY, PLANE);
/** [slot]: the cell is as good as any before it. */
const LEADS = memory.data(81 * PLANE, PLANE);

function openCount(box: u32, line: u32): Tally {
  return changetype<Tally>(OPEN_COUNTS + (box * 6 + line) * TALLY);
}

function scoreOf(line: u32): Tally {
  return changetype<Tally>(SCORES + line * TALLY);
}


@inline
function countOpen(count: Tally, slot: u32, step: u32): void {
  const a = cellAt(slot).open,
    b = cellAt(slot + step).open,
    c = cellAt(slot + 2 * step).open;
  count.ones = sumBit(a, b, c);
  count.twos = carryBit(a, b, c);
}

/** score = a + b + 2 * (c + d) + (3 - own), summed column by column. */
@inline
function scoreRow(score: Tally, a: Tally, b: Tally, c: Tally, d: Tally, own: Tally): void {
  const a1 = a.ones,
    b1 = b.ones,
    c1 = v128.not(own.ones);
  score.ones = sumBit(a1, b1, c1);
  const a2 = a.twos,
    b2 = b.twos,
    c2 = v128.not(own.twos);
  const d2 = c.ones,
    e2 = d.ones,
    f2 = carryBit(a1, b1, c1);
  score.twos = xor(sumBit(a2, b2, c2), sumBit(d2, e2, f2));
  const a4 = carryBit(a2, b2, c2),
    b4 = carryBit(d2, e2, f2);
  const c4 = and(sumBit(a2, b2, c2), sumBit(d2, e2, f2)),
    d4 = c.twos,
    e4 = d.twos;
  score.fours = sumBit(sumBit(a4, b4, c4), d4, e4);
  const a8 = carryBit(a4, b4, c4),
    b8 = carryBit(sumBit(a4, b4, c4), d4, e4);
  score.eights = xor(a8, b8);
  score.sixteens = and(a8, b8);
}

/** score = a + b + 3 * (3 - own), summed column by column. */
@inline
function scoreColumn(score: Tally, a: Tally, b: Tally, own: Tally): void {
  const a1 = a.ones,
    b1 = b.ones,
    c1 = v128.not(own.ones);
  score.ones = sumBit(a1, b1, c1);
  const a2 = a.twos,
    b2 = b.twos,
    c2 = v128.not(own.twos),
    d2 = carryBit(a1, b1, c1);
  score.twos = sumBit(sumBit(a2, b2, c2), d2, c1);
  const a4 = carryBit(a2, b2, c2),
    b4 = carryBit(sumBit(a2, b2, c2), d2, c1);
  score.fours = sumBit(a4, b4, c2);
  score.eights = carryBit(a4, b4, c2);
}

function countTriads(): void {
  for (let box: u32 = 0; box < 9; box++) {
    let i: u32 = 0;
    do {
      countOpen(openCount(box, i), box * 9 + 3 * i, 1);
      countOpen(openCount(box, 3 + i), box * 9 + i, 3);
    } while (++i < 3);
  }
}

function scoreTriads(box: u32): void {
  const band1 = beside(box),
    band2 = beside(band1),
    stack1 = below(box),
    stack2 = below(stack1);
  let row: u32 = 0;
  do {
    const column = 3 + row;
    scoreRow(
      scoreOf(row),
      openCount(band1, row),
      openCount(band2, row),
      openCount(box, beside(row)),
      openCount(box, beside(beside(row))),
      openCount(box, row),
    );
    scoreColumn(
      scoreOf(column),
      openCount(stack1, column),
      openCount(stack2, column),
      openCount(box, column),
    );
  } while (++row < 3);
}

/** One bit's part in comparing two numbers, lowest bit first: `a` decides where it differs from `b`. */
function ahead(a: v128, b: v128, soFar: v128): v128 {
  return xor(soFar, and(xor(a, b), xor(a, soFar)));
}

function replaced(old: v128, fresh: v128, lanes: v128): v128 {
  return xor(old, and(xor(fresh, old), lanes));
}

function markLeaders(paired: v128): void {
  let best1 = none(),
    best2 = none(),
    best4 = none(),
    best8 = none(),
    best16 = none();
  for (let box: u32 = 0; box < 9; box++) {
    scoreTriads(box);
    let spot: u32 = 0;
    do {
      const row = scoreOf(spot / 3),
        column = scoreOf(3 + (spot % 3));
      const a1 = row.ones,
        b1 = column.ones,
        a2 = row.twos,
        b2 = column.twos;
      const a4 = row.fours,
        b4 = column.fours,
        a8 = row.eights,
        b8 = column.eights;
      const c2 = and(a1, b1),
        c4 = carryBit(a2, b2, c2),
        c8 = carryBit(a4, b4, c4);
      const sum1 = xor(a1, b1),
        sum2 = sumBit(a2, b2, c2),
        sum4 = sumBit(a4, b4, c4);
      const sum8 = sumBit(a8, b8, c8),
        sum16 = or(row.sixteens, carryBit(a8, b8, c8));
      let leads = v128.not(without(best1, sum1));
      leads = ahead(sum2, best2, leads);
      leads = ahead(sum4, best4, leads);
      leads = ahead(sum8, best8, leads);
      leads = ahead(sum16, best16, leads);
      const slot = box * 9 + spot;
      leads = and(leads, or(cellAt(slot).pair, without(cellAt(slot).few, paired)));
      v128.store(slot * PLANE, leads, LEADS);
      best1 = replaced(best1, sum1, leads);
      best2 = replaced(best2, sum2, leads);
      best4 = replaced(best4, sum4, leads);
      best8 = replaced(best8, sum8, leads);
      best16 = replaced(best16, sum16, leads);
    } while (++spot < 9);
  }
}

/**
 * Marks each lane's choice in one of nine planes at `boxes` and one of nine at `spots`, or in none
 * if no cell has few enough candidates. `paired` are the lanes that have a cell with just two.
 */
export function chooseCells(paired: v128, boxes: usize, spots: usize): void {
  countTriads();
  markLeaders(paired);
  for (let spot: u32 = 0; spot < 9; spot++) v128.store(spots + spot * PLANE, none());
  // The last cell to lead is the best.
  let chosen = none();
  for (let box: u32 = 9; box--;) {
    const before = chosen;
    let spot: u32 = 8;
    do {
      const leads = v128.load((box * 9 + spot) * PLANE, LEADS);
      const plane = spots + spot * PLANE;
      v128.store(plane, or(v128.load(plane), without(leads, chosen)));
      chosen = or(chosen, leads);
    } while (spot--);
    v128.store(boxes + box * PLANE, without(chosen, before));
  }
}
