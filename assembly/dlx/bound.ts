// Branch and bound. The options are in rising order of cost, and so are the nodes of every item.
// Those that a branch can still afford thus come first, and the rest need not even be hidden.
import { WORD } from "../common/arena";
import { optionCount } from "../common/cover";
import { costs, costTrail, firstNodeOf, nodes, optionOf, takenTrail } from "./memory";
import { Node } from "./records";

export let isBounded: bool = false;
/** Only a cover that costs less is wanted. Costs are whole, so sums are exact. */
let ceiling: f64 = Infinity;
/** The bytes that the affordable nodes take up. */
let reach: usize = 0;

function costOfOption(option: i32): f64 {
  return load<f64>(costs + 2 * WORD * <usize>option);
}

export function costOf(node: Node): f64 {
  return costOfOption(optionOf(node));
}

function costEntry(taken: usize): usize {
  return costTrail + ((taken - takenTrail) << 1);
}

function reachUpTo(option: i32): void {
  reach = changetype<usize>(firstNodeOf(option)) - changetype<usize>(nodes);
}

export function resetBound(bounded: bool): void {
  isBounded = bounded;
  ceiling = Infinity;
  store<f64>(costTrail, 0);
  reachUpTo(optionCount);
}

export function setCeiling(cost: f64): void {
  ceiling = cost;
}

/** False for an item's head too, which lies before the nodes. So this ends a walk down an item. */
@inline
export function isAffordable(node: Node): bool {
  return changetype<usize>(node) - changetype<usize>(nodes) < reach;
}

/** Gives what further options must cost less than in all, after those up to this place in the trail. */
export function updateReach(taken: usize): f64 {
  const funds = ceiling - load<f64>(costEntry(taken));
  let low = 0;
  for (let high = optionCount; low < high;) {
    const middle = (low + high) >> 1;
    if (costOfOption(middle) < funds) low = middle + 1;
    else high = middle;
  }
  reachUpTo(low);
  return funds;
}

/** Pays for the option that is to go at this place in the trail. False if it costs too much. */
export function pay(node: Node, taken: usize): bool {
  const spent = load<f64>(costEntry(taken)) + costOf(node);
  if (spent >= ceiling) return false;
  store<f64>(costEntry(taken + WORD), spent);
  updateReach(taken + WORD);
  return true;
}
