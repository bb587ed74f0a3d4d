// Rules out most whips of up to four terms in a classic Sudoku, several times as fast as whip.ts.
// In a *row*, each open variable is a field with a bit for each candidate, under a guard bit.
// Adding `FIELDS` to a word of it sets the guard of each field that is not empty.
import { read, write } from "../common/arena";
import { add, has, remove } from "../common/bits";
import { Frame } from "./frame";
import { memberAt, variableAt } from "./layout";

/** A word holds six fields or more. */
const ROW_BYTES = (324 / 6) * 8;
const FIELDS = memory.data(ROW_BYTES, 16);
/** Each bit's candidate. */
const OWNERS = memory.data(ROW_BYTES * 8 * 4, 4);
/** The row of open candidates, and above it those that each term leaves. */
const OPEN = memory.data(5 * ROW_BYTES, 16);
/** A row for each variable, with its guard and every bit of its candidates. */
const COVERS = memory.data(324 * ROW_BYTES, 16);
/** A row for each candidate: those of its four variables together. */
const LINKED = memory.data(729 * ROW_BYTES, 16);
/** A candidate may be single in several fields. For each length, the last node that tried it. */
const TRIED = memory.data(729 * 16, 4);
let nodes = 0;
let bytes = 0;

function cover(candidate: i32, sort: i32): usize {
  return COVERS + variableAt(candidate, sort) * ROW_BYTES;
}

export function pack(frame: Frame): void {
  memory.fill(FIELDS, 0, ROW_BYTES);
  memory.fill(COVERS, 0, 324 * ROW_BYTES);
  memory.fill(TRIED, 0, 729 * 16);
  nodes = 0;
  let bit = 0;
  for (let variable = 0; variable < 324; variable++) {
    if (frame.count(variable) > 9) continue;
    if ((bit & 63) + frame.count(variable) > 63) bit = (bit | 63) + 1;
    for (let i = 0; i < 9; i++) {
      const member = memberAt(variable, i);
      if (!has(frame.open, member)) continue;
      for (let sort = 0; sort < 4; sort++) add(cover(member, sort), bit);
      add(FIELDS, bit);
      write(OWNERS, bit++, member);
    }
    add(COVERS + variable * ROW_BYTES, bit++);
  }
  bytes = (bit + 7) >> 3;
  memory.copy(OPEN, FIELDS, ROW_BYTES);
  for (let option = 0; option < 729; option++) {
    for (let at = 0; has(frame.open, option) && at < bytes; at += 16) {
      let row = i64x2.splat(0);
      for (let sort = 0; sort < 4; sort++) row = v128.or(row, v128.load(cover(option, sort) + at));
      v128.store(LINKED + option * ROW_BYTES + at, row);
    }
  }
}

/** Takes in what the frame has lost since it was packed. */
export function refresh(frame: Frame): void {
  for (let bit = 0; bit < bytes * 8; bit++) {
    if (!has(frame.open, read(OWNERS, bit))) remove(OPEN, bit);
  }
}

/** Whether there is a whip from this candidate, if a left candidate may be used twice. */
export function mayHaveWhip(right: i32, length: i32, before: usize = OPEN): bool {
  const linked = LINKED + right * ROW_BYTES;
  const after = before + ROW_BYTES;
  const end = bytes;
  let emptied = i64x2.splat(0);
  for (let at = 0; at < end; at += 16) {
    const fields = v128.load(FIELDS + at);
    const open = v128.load(before + at);
    const lost = v128.load(linked + at);
    const kept = v128.andnot(open, lost);
    v128.store(after + at, kept);
    const changed = v128.xor(i64x2.add(open, fields), i64x2.add(kept, fields));
    emptied = v128.or(emptied, v128.andnot(changed, v128.or(fields, lost)));
  }
  if (v128.any_true(emptied)) return true;
  const node = ++nodes;
  for (let at = 0; length > 1 && at < end; at += 8) {
    const fields = load<u64>(FIELDS + at);
    const kept = load<u64>(after + at);
    const butLowest = kept & ((kept | ~fields) - ((~fields << 1) | 1));
    const lefts = load<u64>(OPEN + at) & load<u64>(linked + at);
    let singles = (lefts + fields) & (kept + fields) & ~(butLowest + fields) & ~fields;
    for (; singles != 0; singles &= singles - 1) {
      const bit = 63 - i32(clz(kept & (singles ^ (singles - 1))));
      const single = read(OWNERS, at * 8 + bit);
      if (read(TRIED, single * 4 + length - 1) == node) continue;
      write(TRIED, single * 4 + length - 1, node);
      if (mayHaveWhip(single, length - 1, after)) return true;
    }
  }
  return false;
}
