// Knuth's estimate of the number of solutions: one random path, weighed by how unlikely it was.
import { step } from "../common/arena";
import { chooseItem } from "./choose";
import { refuse, remember, rewind, take } from "./links";
import { forks } from "./memory";
import { Item, liveOptions } from "./records";
import { isAlive } from "./search";

let state: u64 = 0;
/** The logarithm of 1 / the chance of the path so far. */
let logOdds: f64 = 0;

/** A number from 0 up to 1, by SplitMix64. */
function random(): f64 {
  let bits = (state += 0x9e3779b97f4a7c15);
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return <f64>((bits ^ (bits >> 31)) >> 11) / <f64>((<u64>1) << 53);
}

/** Settles an item that takes exactly one more option. */
function takeAny(item: Item): bool {
  const ways = liveOptions(item);
  let node = item.down;
  if (ways == 1) return take(node);
  for (let skips = <i32>(random() * ways); skips > 0; skips--) node = node.down;
  logOdds += Math.log(ways);
  return take(node);
}

/** Takes or refuses an item's first option, at about the rate that its bounds suggest. */
function takeOrRefuse(item: Item): bool {
  const options = <f64>liveOptions(item);
  const chance = item.need > 0 ? item.need / options : min(0.5, item.room / (options + 1));
  const isTaken = random() < chance;
  logOdds -= Math.log(isTaken ? chance : 1 - chance);
  return isTaken ? take(item.down) : refuse(item.down);
}

function walk(): f64 {
  logOdds = 0;
  for (let item = chooseItem(); item; item = chooseItem()) {
    if (item.slack < 0) return -Infinity;
    const isExact = item.need == 1 && item.room == 1;
    if (!(isExact ? takeAny(item) : takeOrRefuse(item))) return -Infinity;
  }
  return logOdds;
}

/** The logarithm of one estimate, from where the search entered. The seed has two halves. */
export function probe(high: u32, low: u32): f64 {
  if (!isAlive()) return -Infinity;
  state = ((<u64>high) << 32) | low;
  const start = step(forks, 1);
  remember(start);
  const estimate = walk();
  rewind(start);
  return estimate;
}
