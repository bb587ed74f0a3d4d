// Picks a cell to guess at, in all lanes at once. Of the cells with two candidates, or failing that
// three, it takes the one whose open peers weigh most. Up to a constant, the weights around a cell X
// are the sum of a part for its row triad and a part for its column triad:
//
//      X -1 -1 | 1 1 1 ...       -1 -1 -1 | 1 1 1 ...       -3  .  . |
//     -1  2  2 |                  2  2  2 |                 -3  .  . |
//     -1  2  2 |             =    2  2  2 |             +   -3  .  . |
//     ---------+                 ---------+                 ---------+
//      1                                                     1
//      :                                                     :
import { and, or, or3, without, xor } from "../common/bitwise";
import { carryBit, PLANE, sumBit } from "./bits";
import { below, beside, cellAt, cornerOf } from "./planes";
import { replaced, SlicedNumber, NUMBER_BYTES, numberAt } from "./arithmetic";

/** [box][line]: how many cells of each triad are open. */
const OPEN_IN_ROW = memory.data(27 * NUMBER_BYTES, PLANE);
const OPEN_IN_COLUMN = memory.data(27 * NUMBER_BYTES, PLANE);
/** [line]: the two parts of the weights, for the box in hand. */
const ROW_PARTS = memory.data(3 * NUMBER_BYTES, PLANE);
const COLUMN_PARTS = memory.data(3 * NUMBER_BYTES, PLANE);
const PART = changetype<SlicedNumber>(memory.data(NUMBER_BYTES, PLANE));
const WEIGHT = changetype<SlicedNumber>(memory.data(NUMBER_BYTES, PLANE));
const BEST = changetype<SlicedNumber>(memory.data(NUMBER_BYTES, PLANE));

// The choice comes as 32 planes. Plane box * 3 + row is set if that row triad has a cell as good as
// any before it, so the last such plane wins. Two more say which of its cells that is.
const TRIADS: u32 = 27;
const SECOND_CELL: u32 = 30;
const THIRD_CELL: u32 = 31;

const FIRST_CELLS = memory.data(TRIADS);
for (let triad: u32 = 0; triad < TRIADS; triad++) {
  store<u8>(triad, cornerOf(triad / 3) + 9 * (triad % 3), FIRST_CELLS);
}

/** part = a + b + 2 * (c + d) + (3 - own), for counts up to 3. */
@inline
function weighRow(
  part: SlicedNumber,
  a: SlicedNumber,
  b: SlicedNumber,
  c: SlicedNumber,
  d: SlicedNumber,
  own: SlicedNumber,
): void {
  const a1 = a.ones,
    b1 = b.ones,
    c1 = v128.not(own.ones);
  part.ones = sumBit(a1, b1, c1);
  const a2 = a.twos,
    b2 = b.twos,
    c2 = v128.not(own.twos);
  const d2 = c.ones,
    e2 = d.ones,
    f2 = carryBit(a1, b1, c1);
  part.twos = xor(sumBit(a2, b2, c2), sumBit(d2, e2, f2));
  const a4 = carryBit(a2, b2, c2),
    b4 = carryBit(d2, e2, f2);
  const c4 = and(sumBit(a2, b2, c2), sumBit(d2, e2, f2)),
    d4 = c.twos,
    e4 = d.twos;
  part.fours = sumBit(sumBit(a4, b4, c4), d4, e4);
  const a8 = carryBit(a4, b4, c4),
    b8 = carryBit(sumBit(a4, b4, c4), d4, e4);
  part.eights = xor(a8, b8);
  part.sixteens = and(a8, b8);
}

/** part = a + b + 3 * (3 - own), for counts up to 3. */
@inline
function weighColumn(
  part: SlicedNumber,
  a: SlicedNumber,
  b: SlicedNumber,
  own: SlicedNumber,
): void {
  const a1 = a.ones,
    b1 = b.ones,
    c1 = v128.not(own.ones);
  part.ones = sumBit(a1, b1, c1);
  const a2 = a.twos,
    b2 = b.twos,
    c2 = v128.not(own.twos),
    d2 = carryBit(a1, b1, c1);
  part.twos = sumBit(sumBit(a2, b2, c2), d2, c1);
  const a4 = carryBit(a2, b2, c2),
    b4 = carryBit(sumBit(a2, b2, c2), d2, c1);
  part.fours = sumBit(a4, b4, c2);
  part.eights = carryBit(a4, b4, c2);
}

function openAt(cell: u32): v128 {
  return cellAt(cell).open;
}

function countOpen(box: u32): void {
  let line: u32 = 0;
  do {
    const left = cornerOf(box) + 9 * line,
      top = cornerOf(box) + line;
    numberAt(OPEN_IN_ROW, box * 3 + line).count(openAt(left), openAt(left + 1), openAt(left + 2));
    numberAt(OPEN_IN_COLUMN, box * 3 + line).count(openAt(top), openAt(top + 9), openAt(top + 18));
  } while (++line < 3);
}

function inRow(box: u32, line: u32): SlicedNumber {
  return numberAt(OPEN_IN_ROW, box * 3 + line);
}

function inColumn(box: u32, line: u32): SlicedNumber {
  return numberAt(OPEN_IN_COLUMN, box * 3 + line);
}

function weighTriads(box: u32): void {
  const band1 = beside(box),
    band2 = beside(band1),
    stack1 = below(box),
    stack2 = below(stack1);
  let line: u32 = 0;
  do {
    const next = inRow(box, beside(line)),
      last = inRow(box, beside(beside(line)));
    weighRow(
      numberAt(ROW_PARTS, line),
      inRow(band1, line),
      inRow(band2, line),
      next,
      last,
      inRow(box, line),
    );
    weighColumn(
      numberAt(COLUMN_PARTS, line),
      inColumn(stack1, line),
      inColumn(stack2, line),
      inColumn(box, line),
    );
  } while (++line < 3);
}

function eligible(cell: u32, paired: v128): v128 {
  return or(cellAt(cell).pair, without(cellAt(cell).few, paired));
}

function markChoice(plane: usize, value: v128, lanes: v128): void {
  v128.store(plane, replaced(v128.load(plane), value, lanes));
}

/** The cells of a row triad differ only in their column parts, so each triad puts its best forward. */
function keepBestCell(box: u32, paired: v128, choice: usize): void {
  const a = numberAt(COLUMN_PARTS, 0),
    b = numberAt(COLUMN_PARTS, 1),
    c = numberAt(COLUMN_PARTS, 2);
  const bOverA = b.atLeast(a),
    cOverA = c.atLeast(a),
    cOverB = c.atLeast(b);
  let row: u32 = 0;
  do {
    const cell = cornerOf(box) + 9 * row;
    const mayA = eligible(cell, paired),
      mayB = eligible(cell + 1, paired),
      mayC = eligible(cell + 2, paired);
    const useB = without(mayB, without(mayA, bOverA));
    const useC = without(mayC, or(without(mayA, cOverA), without(mayB, cOverB)));
    PART.pick(a, b, useB, c, useC);
    WEIGHT.sum(numberAt(ROW_PARTS, row), PART);
    const leads = and(or3(mayA, mayB, mayC), WEIGHT.atLeast(BEST));
    v128.store(choice + (box * 3 + row) * PLANE, leads);
    BEST.replace(WEIGHT, leads);
    markChoice(choice + SECOND_CELL * PLANE, without(useB, useC), leads);
    markChoice(choice + THIRD_CELL * PLANE, useC, leads);
  } while (++row < 3);
}

/** Writes 32 planes at `choice`. `paired` are the lanes that have a cell with two candidates. */
export function chooseCells(paired: v128, choice: usize): void {
  for (let box: u32 = 0; box < 9; box++) countOpen(box);
  BEST.clear();
  for (let box: u32 = 0; box < 9; box++) {
    weighTriads(box);
    keepBestCell(box, paired, choice);
  }
}

/** The cell that one lane's bits of those planes name, or -1 if none has few enough candidates. */
export function chosenCell(choice: u32): i32 {
  const leaders: u32 = choice & ((1 << TRIADS) - 1);
  if (!leaders) return -1;
  const triad: u32 = 31 - clz(leaders);
  return load<u8>(triad, FIRST_CELLS) + (choice >> SECOND_CELL);
}
