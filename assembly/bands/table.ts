// A band's table says in how many ways the band can be filled when its boxes have the column splits
// x, y and z: the total weight of its entries whose row splits cross those three.
//
//   a slab for each x     made when the outer stack first asks for it
//     a row for each y    only for the splits that the middle stack uses, numbered from 0
//       16 bits for each z   likewise for the inner stack, padded to whole vectors
import { claim, read, WORD, write } from "../common/arena";
import { List } from "./list";
import { bandList, INNER, MIDDLE, OUTER, stackList } from "./roles";
import { crosser, CROSSERS, crosses, SPLITS } from "./splits";

export const VECTOR = 16;
/** When all three splits are the same. */
export const MAX_WAYS = 1728;
const UNUSED = -1;
const CROSSING_BYTES = (1 + CROSSERS) * 2;

const ROW = memory.data(SPLITS * 2, 16);


@unmanaged
export class Table {
  band!: List;
  /** For each split, its row and its place in a row, or UNUSED. */
  rowNumbers!: usize;
  places!: usize;
  rowBytes!: i32;
  slabBytes!: i32;
  /** For each split, a row that has all bits set at the z that cross it. */
  masks!: usize;
  /** For each split, how many y cross it, and then their rows. */
  crossingRows!: usize;
  /** For each x, its slab or 0. */
  slabs!: usize;
  nextSlab!: usize;
}

const TABLES = memory.data(3 * offsetof<Table>(), 4);
const NUMBERS = memory.data(3 * 3 * SPLITS * 4, 4);

export function tableOf(role: i32): Table {
  return changetype<Table>(TABLES + role * offsetof<Table>());
}

function numbersOf(band: i32, stack: i32): usize {
  return NUMBERS + (band * 3 + stack) * SPLITS * 4;
}

/** Numbers the splits that a stack uses in a band, and says how many there are. */
function numberUsed(band: i32, stack: i32): i32 {
  const list = stackList(stack);
  const numbers = numbersOf(band, stack);
  memory.fill(numbers, <u8>UNUSED, SPLITS * 4);
  let count = 0;
  for (let i = 0; i < list.length; i++) {
    const split = list.at(i).field(band);
    if (read(numbers, split) == UNUSED) write(numbers, split, count++);
  }
  return count;
}

/** Claims a table's memory, and touches none of it. */
export function planTable(role: i32): void {
  const table = tableOf(role);
  table.band = bandList(role);
  table.rowNumbers = numbersOf(role, MIDDLE);
  table.places = numbersOf(role, INNER);
  table.rowBytes = (numberUsed(role, INNER) * 2 + VECTOR - 1) & ~(VECTOR - 1);
  table.slabBytes = numberUsed(role, MIDDLE) * table.rowBytes;
  table.masks = claim(SPLITS, table.rowBytes);
  table.crossingRows = claim(SPLITS, CROSSING_BYTES);
  table.slabs = claim(SPLITS, WORD);
  table.nextSlab = claim(numberUsed(role, OUTER), table.slabBytes);
}

function listCrossingRows(table: Table): void {
  const lists = table.crossingRows;
  for (let split = 0; split < SPLITS; split++) store<u16>(lists + split * CROSSING_BYTES, 0);
  for (let y = 0; y < SPLITS; y++) {
    const row = read(table.rowNumbers, y);
    if (row == UNUSED) continue;
    for (let i = 0; i < CROSSERS; i++) {
      const list = lists + crosser(y, i) * CROSSING_BYTES;
      const count = <i32>load<u16>(list) + 1;
      store<u16>(list, count);
      store<u16>(list + count * 2, row);
    }
  }
}

export function clearTable(table: Table): void {
  listCrossingRows(table);
  memory.fill(table.slabs, 0, SPLITS * 4);
  memory.fill(table.masks, 0, SPLITS * table.rowBytes);
  for (let z = 0; z < SPLITS; z++) {
    const place = read(table.places, z);
    if (place == UNUSED) continue;
    for (let i = 0; i < CROSSERS; i++) {
      store<i16>(table.masks + crosser(z, i) * table.rowBytes + place * 2, -1);
    }
  }
}

function addToRow(mask: usize, weight: i32, bytes: i32): void {
  const weights = i16x8.splat(<i16>weight);
  for (let at = 0; at < bytes; at += VECTOR) {
    v128.store(ROW + at, i16x8.add(v128.load(ROW + at), v128.and(v128.load(mask + at), weights)));
  }
}

/** Adds ROW to the row of each y that crosses a split, and empties it. */
function spreadRow(table: Table, slab: usize, split: i32): void {
  const bytes = table.rowBytes;
  const list = table.crossingRows + split * CROSSING_BYTES;
  const count = <i32>load<u16>(list);
  for (let at = 0; at < bytes; at += VECTOR) {
    const ways = v128.load(ROW + at);
    v128.store(ROW + at, i16x8.splat(0));
    for (let i = 1; i <= count; i++) {
      const place = slab + <i32>load<u16>(list + i * 2) * bytes + at;
      v128.store(place, i16x8.add(v128.load(place), ways));
    }
  }
}

/** The band's list is sorted by its second split, so entries that share one are spread at once. */
function makeSlab(table: Table, x: i32): void {
  const slab = table.nextSlab;
  table.nextSlab += table.slabBytes;
  write(table.slabs, x, <i32>slab);
  memory.fill(slab, 0, table.slabBytes);
  const band = table.band;
  let pending = UNUSED;
  for (let i = 0, length = band.length; i < length; i++) {
    const entry = band.at(i);
    if (!crosses(x, entry.first)) continue;
    if (pending != UNUSED && pending != entry.second) spreadRow(table, slab, pending);
    pending = entry.second;
    addToRow(table.masks + entry.third * table.rowBytes, entry.weight, table.rowBytes);
  }
  if (pending != UNUSED) spreadRow(table, slab, pending);
}

export function rowOf(table: Table, x: i32, y: i32): usize {
  if (read(table.slabs, x) == 0) makeSlab(table, x);
  return <usize>read(table.slabs, x) + read(table.rowNumbers, y) * table.rowBytes;
}
