// Which item to branch on.
import { primaryCount } from "../common/cover";
import { costOf, isAffordable, isBounded, updateReach } from "./bound";
import { openCount, optionalItem, scarceItem, taken } from "./links";
import { itemAt, openItems } from "./memory";
import { Item } from "./records";
import { scanWeights } from "./scan";

/** Looking at every open item would make a deep search of a huge problem quadratic. */
const MAX_LOOKS = 4096;

/** Stands for a branch that would cost too much, as an item that has run out of options. */
const tooDear = changetype<Item>(memory.data(<i32>offsetof<Item>(), 4));
tooDear.slack = -1;

export let isWeighted: bool = false;
/** The items and options that the latest choice looked at. */
export let looked: i32 = 0;

export function resetWeights(weighted: bool): void {
  isWeighted = weighted;
  for (let i = 0; i < primaryCount; i++) itemAt(i).weight = 1;
}

function fewestOptions(): Item {
  let best = openItems.next;
  let slack = best.slack;
  let looks = MAX_LOOKS;
  // No item is scarce, so a slack of 1 cannot be beaten.
  for (let item = best.next; item != openItems && slack > 1; item = item.next) {
    if (item.slack < slack) {
      best = item;
      slack = item.slack;
    }
    if (--looks == 0) break;
  }
  looked = MAX_LOOKS - looks;
  return best;
}

function mostWeightPerOption(): Item {
  looked = openCount();
  // A scan reads the closed items too, but about three in the time that the list takes for one.
  if (looked <= MAX_LOOKS && primaryCount <= 3 * looked) {
    const heaviest = scanWeights();
    // Among items with many ways, the list's rounding breaks ties, and seeded puzzles depend on how.
    if (heaviest.slack <= 2) return heaviest;
  }
  let best = openItems.next;
  let score: f32 = 0;
  let looks = MAX_LOOKS;
  for (let item = best; item != openItems; item = item.next) {
    const ways = <f32>(item.slack + 1);
    if (item.weight > score * ways) {
      best = item;
      score = item.weight / ways;
    }
    if (--looks == 0) break;
  }
  looked = MAX_LOOKS - looks;
  return best;
}

/** Costs are never negative, so a cover is as cheap as it can be once no item is open. */
function fewestAffordable(): Item | null {
  const funds = updateReach(taken);
  if (funds <= 0) return tooDear;
  const scarce = scarceItem();
  if (scarce) return scarce;
  let best: Item | null = null;
  let fewest = i32.MAX_VALUE;
  let bestCost: f64 = 0;
  for (let item = openItems.next, looks = MAX_LOOKS; item != openItems; item = item.next) {
    let ways = 0;
    for (let node = item.down; isAffordable(node) && ways <= fewest; node = node.down) ways++;
    looked += ways;
    if (ways == 0) return tooDear;
    const cost = costOf(item.down);
    if (ways < fewest || (ways == fewest && cost > bestCost)) {
      best = item;
      fewest = ways;
      bestCost = cost;
    }
    if (--looks == 0) break;
  }
  return best;
}

/** The choice when no item is scarce. */
function bestItem(): Item | null {
  if (openCount() == 0) return optionalItem();
  return isWeighted ? mostWeightPerOption() : fewestOptions();
}

/** The item to settle next, or null at a solution. */
@inline
export function chooseItem(): Item | null {
  looked = 0;
  if (isBounded) return fewestAffordable();
  const scarce = scarceItem();
  return scarce ? scarce : bestItem();
}
