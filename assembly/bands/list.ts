// Each band and each stack has a list of the ways to split its three boxes along its own lines.
import { read, write } from "../common/arena";
import { SPLITS } from "./splits";

/** The ways to deal the digits to the lines of an empty band: 1,680 for one box, times 56. */
const MAX_DEALS = 94_080;
export const MAX_ENTRIES = SPLITS * 56;
const ENTRY = 16;
/** An entry's fields are the splits of its boxes 0, 1 and 2, and then this. */
export const WEIGHT = 3;


@unmanaged
export class Entry {
  first!: i32;
  second!: i32;
  third!: i32;
  /** How many deals have these splits. */
  weight!: i32;


  @inline
  field(index: i32): i32 {
    return read(changetype<usize>(this), index);
  }


  @inline
  setField(index: i32, value: i32): void {
    write(changetype<usize>(this), index, value);
  }

  /** A merged list is in this order. */
  @inline
  get key(): i32 {
    return (this.first * SPLITS + this.second) * SPLITS + this.third;
  }


  @inline
  copy(other: Entry): void {
    v128.store(changetype<usize>(this), v128.load(changetype<usize>(other)));
  }
}

/** Its entries follow it in memory, after a gap that aligns them. */
@unmanaged
export class List {
  length!: i32;


  @inline
  at(index: i32): Entry {
    return changetype<Entry>(changetype<usize>(this) + <usize>(index + 1) * ENTRY);
  }


  @inline
  push(): Entry {
    return this.at(this.length++);
  }
}

const LIST_BYTES = (MAX_ENTRIES + 1) * ENTRY;
const LISTS = memory.data(6 * LIST_BYTES, 16);
const DEALS = memory.data((MAX_DEALS + 2) * ENTRY, 16);
const SORTED = memory.data((MAX_DEALS + 1) * ENTRY, 16);
const BUCKETS = memory.data(SPLITS * 4, 4);

/** A strip is a band, numbered 0 to 2, or a stack, numbered 3 to 5. */
export function listOf(strip: i32): List {
  return changetype<List>(LISTS + strip * LIST_BYTES);
}

/** Room for the deals of one strip, before they are merged. */
export function emptyDeals(): List {
  const deals = changetype<List>(DEALS);
  deals.length = 0;
  return deals;
}

/** A stable sort by one field. Only a weight can reach 280, and those need just to lie together. */
export function sortBy(list: List, field: i32): void {
  const sorted = changetype<List>(SORTED);
  const length = list.length;
  memory.fill(BUCKETS, 0, SPLITS * 4);
  for (let i = 0; i < length; i++) {
    const bucket = <u32>list.at(i).field(field) % SPLITS;
    write(BUCKETS, bucket, read(BUCKETS, bucket) + 1);
  }
  for (let bucket = 0, start = 0; bucket < SPLITS; bucket++) {
    const size = read(BUCKETS, bucket);
    write(BUCKETS, bucket, start);
    start += size;
  }
  for (let i = 0; i < length; i++) {
    const bucket = <u32>list.at(i).field(field) % SPLITS;
    const place = read(BUCKETS, bucket);
    write(BUCKETS, bucket, place + 1);
    sorted.at(place).copy(list.at(i));
  }
  memory.copy(changetype<usize>(list.at(0)), changetype<usize>(sorted.at(0)), length * ENTRY);
}

/** Makes one entry of all the deals that have the same three splits. */
export function merge(deals: List, list: List): void {
  for (let box = 2; box >= 0; box--) sortBy(deals, box);
  list.length = 0;
  for (let i = 0; i < deals.length; i++) {
    const deal = deals.at(i);
    if (i > 0 && deal.key == deals.at(i - 1).key) list.at(list.length - 1).weight++;
    else list.push().copy(deal);
  }
}

/** The entry of a merged list that has this key. There must be one. */
export function find(list: List, key: i32): Entry {
  let low = 0;
  for (let high = list.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (list.at(middle).key < key) low = middle + 1;
    else high = middle;
  }
  return list.at(low);
}
