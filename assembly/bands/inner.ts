// The innermost loop, where nearly all the time goes. It runs over the inner stack's list for up to
// 32 pairs of an outer and a middle entry at once. Each pair fixes a row in the left table and one in
// the right. Those are first transposed, so that one z of all the pairs lies together:
//
//   z = 0    pair 0, pair 1, … pair 31      four vectors, of eight pairs each
//   z = 1    pair 0, pair 1, … pair 31
import { read, step, write } from "../common/arena";
import { MAX_ENTRIES } from "./list";
import { INNER, KEY, LEFT, RIGHT, stackList } from "./roles";
import { SPLITS } from "./splits";
import { MAX_WAYS, tableOf, VECTOR } from "./table";

export const MAX_PAIRS = 32;
const LINE = MAX_PAIRS * 2;
/** Of an entry that stands for no images. */
const MAX_WEIGHT = 12;
/** Each term adds 8 products to a 32-bit lane, so this many cannot overflow it. */
const MAX_RUN = <i32>(u32.MAX_VALUE / (8 * MAX_WEIGHT * MAX_WAYS * MAX_WAYS));

/** An inner entry, as the addresses of its two lines. */
@unmanaged
class Term {
  left!: usize;
  right!: usize;
}

/** Terms with the same weight and the same split in the key band. */
@unmanaged
class Run {
  start!: Term;
  end!: Term;
  /** Where that split lies in a row of the key table. */
  offset!: usize;
  weight!: i32;
}

const TERMS = memory.data(MAX_ENTRIES * offsetof<Term>(), 16);
const RUNS = memory.data(MAX_ENTRIES * offsetof<Run>(), 16);
/** The runs that the key band allows, each with its ways multiplied into its weight. */
const LIVE_RUNS = memory.data(MAX_ENTRIES * offsetof<Run>(), 16);
let runsEnd = changetype<Run>(RUNS);
let liveEnd = changetype<Run>(LIVE_RUNS);

const LEFT_LINES = memory.data(SPLITS * LINE, 64);
const RIGHT_LINES = memory.data(SPLITS * LINE, 64);
const LEFT_ROWS = memory.data(MAX_PAIRS * 4, 4);
const RIGHT_ROWS = memory.data(MAX_PAIRS * 4, 4);
const WEIGHTS = memory.data(MAX_PAIRS * 2, 16);

export function listRuns(): void {
  const list = stackList(INNER);
  let run = step(changetype<Run>(RUNS), -1);
  for (let i = 0, length = 0; i < list.length; i++, length++) {
    const entry = list.at(i);
    const term = step(changetype<Term>(TERMS), i);
    term.left = LEFT_LINES + read(tableOf(LEFT).places, entry.field(LEFT)) * LINE;
    term.right = RIGHT_LINES + read(tableOf(RIGHT).places, entry.field(RIGHT)) * LINE;
    const offset = <usize>read(tableOf(KEY).places, entry.field(KEY)) * 2;
    if (i == 0 || length == MAX_RUN || offset != run.offset || entry.weight != run.weight) {
      run = step(run, 1);
      run.start = term;
      run.offset = offset;
      run.weight = entry.weight;
      length = 0;
    }
    run.end = step(term, 1);
  }
  runsEnd = step(run, 1);
}

/** Takes the row of the key table that the coming pairs share. False if it allows nothing. */
export function setKeyRow(row: usize): bool {
  let live = changetype<Run>(LIVE_RUNS);
  for (let run = changetype<Run>(RUNS), end = runsEnd; run != end; run = step(run, 1)) {
    const ways = <i32>load<u16>(row + run.offset);
    live.start = run.start;
    live.end = run.end;
    live.weight = run.weight * ways;
    live = step(live, i32(ways != 0));
  }
  liveEnd = live;
  return live != changetype<Run>(LIVE_RUNS);
}

export function setPair(index: i32, leftRow: usize, rightRow: usize, weight: i32): void {
  write(LEFT_ROWS, index, <i32>leftRow);
  write(RIGHT_ROWS, index, <i32>rightRow);
  store<u16>(WEIGHTS + index * 2, weight);
}


@inline
function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}


@inline
function highHalves(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Interleaves four vectors twice over, and stores them as four lines. */
@inline
function storeFour(line: usize, a: v128, b: v128, c: v128, d: v128, weights: v128): void {
  const ac = lowHalves(a, c);
  const bd = lowHalves(b, d);
  v128.store(line, i16x8.mul(lowHalves(ac, bd), weights));
  v128.store(line, i16x8.mul(highHalves(ac, bd), weights), LINE);
  const ca = highHalves(a, c);
  const db = highHalves(b, d);
  v128.store(line, i16x8.mul(lowHalves(ca, db), weights), 2 * LINE);
  v128.store(line, i16x8.mul(highHalves(ca, db), weights), 3 * LINE);
}

/** Turns eight rows into one vector of each line, and multiplies each row by its weight. */
function transpose(rows: usize, rowBytes: i32, line: usize, weights: v128): void {
  for (let at = 0; at < rowBytes; at += VECTOR, line += 8 * LINE) {
    const a = v128.load(read(rows, 0) + at);
    const b = v128.load(read(rows, 1) + at);
    const c = v128.load(read(rows, 2) + at);
    const d = v128.load(read(rows, 3) + at);
    const e = v128.load(read(rows, 4) + at);
    const f = v128.load(read(rows, 5) + at);
    const g = v128.load(read(rows, 6) + at);
    const h = v128.load(read(rows, 7) + at);
    storeFour(line, lowHalves(a, e), lowHalves(b, f), lowHalves(c, g), lowHalves(d, h), weights);
    const ae = highHalves(a, e);
    const bf = highHalves(b, f);
    storeFour(line + 4 * LINE, ae, bf, highHalves(c, g), highHalves(d, h), weights);
  }
}


@inline
function plusDot(sum: v128, left: v128, right: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(left, right));
}

/** `vectors` is a constant at each call, so that each width gets a loop of its own. */
@inline
function sumRuns(vectors: i32): u64 {
  let total = i64x2.splat(0);
  for (let run = changetype<Run>(LIVE_RUNS), last = liveEnd; run != last; run = step(run, 1)) {
    let sum = i32x4.splat(0);
    let term = run.start;
    const end = run.end;
    do {
      const left = term.left;
      const right = term.right;
      sum = plusDot(sum, v128.load(left), v128.load(right));
      if (vectors > 1) sum = plusDot(sum, v128.load(left, 16), v128.load(right, 16));
      if (vectors > 2) sum = plusDot(sum, v128.load(left, 32), v128.load(right, 32));
      if (vectors > 3) sum = plusDot(sum, v128.load(left, 48), v128.load(right, 48));
    } while ((term = step(term, 1)) != end);
    const weight = i32x4.splat(run.weight);
    total = i64x2.add(total, i64x2.extmul_low_i32x4_u(sum, weight));
    total = i64x2.add(total, i64x2.extmul_high_i32x4_u(sum, weight));
  }
  return <u64>(i64x2.extract_lane(total, 0) + i64x2.extract_lane(total, 1));
}

/** The solutions of the first `count` pairs, but for the outer entries' weight. */
export function sumPairs(count: i32): u64 {
  const vectors = (count + 7) >> 3;
  for (let i = count; i < vectors * 8; i++) setPair(i, read(LEFT_ROWS, 0), read(RIGHT_ROWS, 0), 0);
  for (let i = 0; i < vectors; i++) {
    const rows = i * 8 * 4;
    const at = i * VECTOR;
    transpose(LEFT_ROWS + rows, tableOf(LEFT).rowBytes, LEFT_LINES + at, v128.load(WEIGHTS + at));
    transpose(RIGHT_ROWS + rows, tableOf(RIGHT).rowBytes, RIGHT_LINES + at, i16x8.splat(1));
  }
  if (vectors == 4) return sumRuns(4);
  if (vectors == 3) return sumRuns(3);
  return vectors == 2 ? sumRuns(2) : sumRuns(1);
}
