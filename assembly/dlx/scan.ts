// Finds the item with the most weight for each way, four items at a time. A walk down the list of
// open items waits for each link, and mispredicts at each new best; this does neither.
import { primaryCount } from "../common/cover";
import { swapHalves, swapPairs } from "../common/vectors";
import { itemAt } from "./memory";
import { Item } from "./records";

const STRIDE = <i32>offsetof<Item>();

/** The slacks of two neighbouring items, and then their weights. */
@inline
function pairAt(item: usize): v128 {
  const first = v128.load64_zero(item, offsetof<Item>("slack"));
  const second = v128.load64_zero(item, offsetof<Item>("slack") + STRIDE);
  return v128.shuffle<u32>(first, second, 0, 4, 1, 5);
}

/** The greatest lane, in every lane. */
@inline
function greatest(x: v128): v128 {
  x = i32x4.max_s(x, swapHalves(x));
  return i32x4.max_s(x, swapPairs(x));
}

/** The first of the best. Some item must be open, and none scarce. */
export function scanWeights(): Item {
  const end = changetype<usize>(itemAt(primaryCount));
  // For each lane: its best score, and how far before `end` that item lies.
  let scores = i32x4.splat(0);
  let places = i32x4.splat(0);
  let here = i32x4.sub(
    i32x4.splat(primaryCount * STRIDE),
    i32x4(0, STRIDE, 2 * STRIDE, 3 * STRIDE),
  );
  for (let at = changetype<usize>(itemAt(0)); at < end; at += 4 * STRIDE) {
    const low = pairAt(at);
    const high = pairAt(at + 2 * STRIDE);
    // Any item but an open one has SATISFIED ways or more. Doubling makes that the sign of its score.
    const ways = i32x4.shl(i32x4.add(v128.shuffle<u64>(low, high, 0, 2), i32x4.splat(1)), 1);
    const score = f32x4.div(v128.shuffle<u64>(low, high, 1, 3), f32x4.convert_i32x4_s(ways));
    // Positive floats compare as their bits do.
    places = v128.bitselect(here, places, i32x4.gt_s(score, scores));
    scores = i32x4.max_s(scores, score);
    here = i32x4.sub(here, i32x4.splat(4 * STRIDE));
  }
  const first = greatest(v128.and(places, i32x4.eq(scores, greatest(scores))));
  return changetype<Item>(end - i32x4.extract_lane(first, 0));
}
