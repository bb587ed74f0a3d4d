// The count is a sum over one entry from each stack's list, of their three weights times the three
// bands' ways. The outer and middle lists fall into groups by their split in the key band, and a
// part of the sum is one group of each. Parts are independent, so any thread can take any of them.
import { arenaEnd, read, resetArena, write } from "../common/arena";
import { listStrips } from "./deals";
import { listRuns, MAX_PAIRS, setKeyRow, setPair, sumPairs } from "./inner";
import { MAX_ENTRIES } from "./list";
import { assignRoles, INNER, KEY, LEFT, MIDDLE, OUTER, RIGHT, stackList } from "./roles";
import { clearTable, planTable, rowOf, tableOf } from "./table";

/** So that a node takes about as long as one of the other engines' quickest. */
const TERMS_PER_NODE = 256;
/** Transposing a pair's rows costs about as much as this many terms. */
const TERMS_PER_PAIR = 256;

/** Where each group starts in its list, and where the last one ends. */
const OUTER_STARTS = memory.data((MAX_ENTRIES + 1) * 4, 4);
const MIDDLE_STARTS = memory.data((MAX_ENTRIES + 1) * 4, 4);
let middleGroups = 0;
let areTablesClear = false;

export let partCount = 0;
/** What the latest `advance` found, as high × 2³² + low. */
export let foundHigh: u64 = 0;
export let foundLow: u64 = 0;

/** An outer weight may be too large for 16 bits, so each outer group has just one. */
function group(role: i32, starts: usize): i32 {
  const list = stackList(role);
  let count = 1;
  for (let i = 1; i < list.length; i++) {
    const entry = list.at(i);
    const before = list.at(i - 1);
    const isNewWeight = role == OUTER && entry.weight != before.weight;
    if (isNewWeight || entry.field(KEY) != before.field(KEY)) write(starts, count++, i);
  }
  write(starts, count, list.length);
  return count;
}

/** Plans the count of the givens, and gives the bytes of memory that it needs. */
export function plan(): usize {
  partCount = 0;
  if (!listStrips()) return 0;
  assignRoles();
  middleGroups = group(MIDDLE, MIDDLE_STARTS);
  partCount = group(OUTER, OUTER_STARTS) * middleGroups;
  resetArena();
  for (let role = KEY; role <= RIGHT; role++) planTable(role);
  areTablesClear = false;
  listRuns();
  return arenaEnd;
}

/** The nodes of all the parts before this one. */
export function nodesBefore(part: i32): f64 {
  if (part == 0) return 0;
  const outer = part / middleGroups;
  const start = <i64>read(OUTER_STARTS, outer);
  const size = <i64>read(OUTER_STARTS, outer + 1) - start;
  const pairs = start * stackList(MIDDLE).length + size * read(MIDDLE_STARTS, part % middleGroups);
  return <f64>((pairs * (stackList(INNER).length + TERMS_PER_PAIR)) / TERMS_PER_NODE);
}

/** 32 pairs have under 2⁵⁸ solutions, and an outer weight is under 2¹⁷. */
function addFound(count: u64, weight: u64): void {
  foundHigh += (count >> 32) * weight;
  foundLow += (count & u32.MAX_VALUE) * weight;
  foundHigh += foundLow >> 32;
  foundLow &= u32.MAX_VALUE;
}

function sumPart(outerGroup: i32, middleGroup: i32): void {
  const outers = stackList(OUTER);
  const middles = stackList(MIDDLE);
  const outerStart = read(OUTER_STARTS, outerGroup);
  const middleStart = read(MIDDLE_STARTS, middleGroup);
  const lead = outers.at(outerStart);
  if (!setKeyRow(rowOf(tableOf(KEY), lead.field(KEY), middles.at(middleStart).field(KEY)))) return;
  let pairs = 0;
  for (let i = outerStart; i < read(OUTER_STARTS, outerGroup + 1); i++) {
    for (let j = middleStart; j < read(MIDDLE_STARTS, middleGroup + 1); j++) {
      const outer = outers.at(i);
      const middle = middles.at(j);
      const left = rowOf(tableOf(LEFT), outer.field(LEFT), middle.field(LEFT));
      const right = rowOf(tableOf(RIGHT), outer.field(RIGHT), middle.field(RIGHT));
      setPair(pairs++, left, right, middle.weight);
      if (pairs < MAX_PAIRS) continue;
      addFound(sumPairs(pairs), lead.weight);
      pairs = 0;
    }
  }
  if (pairs > 0) addFound(sumPairs(pairs), lead.weight);
}

/** Sums parts from `from` until it reaches `to` or has spent these nodes. Gives the next part. */
export function advance(from: i32, to: i32, nodes: f64): i32 {
  if (!areTablesClear) for (let role = KEY; role <= RIGHT; role++) clearTable(tableOf(role));
  areTablesClear = true;
  foundHigh = foundLow = 0;
  const end = nodesBefore(from) + nodes;
  let part = from;
  for (; part < to && nodesBefore(part) < end; part++) {
    sumPart(part / middleGroups, part % middleGroups);
  }
  return part;
}
