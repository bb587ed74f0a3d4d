// The search tree, for an estimate. The matrix stands at one node, and the host moves it to another by
// going up to where their paths part, and down again. Each level has a fork, to rewind to.
import { step } from "../common/arena";
import { choiceOf, markOf, REFUSED, subjectOf, TAKEN } from "../common/branch";
import { chooseItem } from "./choose";
import { remember, rewind, scarceItem, touch } from "./links";
import { firstNodeOf, forks, openItems, optionOf } from "./memory";
import { refuse, take } from "./moves";
import { Item, liveOptions } from "./records";

/**
 * What `describe` found: the node's ways, its spare options, and their product as a factor and a power
 * of two. The host takes the logarithm, whose code would swell this module.
 */
export const SHAPE = memory.data(4 * 8, 8);
const SHIFT = 30;
const SCALE = <f64>(1 << SHIFT);

/** Makes all forced moves, and remembers the node that they lead to. False at a dead end. */
export function settle(depth: i32): bool {
  for (let item = scarceItem(); item; item = scarceItem()) {
    if (item.slack < 0 || !take(item.down)) return false;
  }
  remember(step(forks, depth + 1));
  return true;
}

/** Goes to a child, at this depth, of a node on the path. False at a dead end. */
export function descend(depth: i32, choice: i32): bool {
  rewind(step(forks, depth));
  const node = firstNodeOf(subjectOf(choice));
  touch(4);
  return (markOf(choice) == REFUSED ? refuse(node) : take(node)) && settle(depth);
}

/** An item that takes just one more option has a way for each. Any other takes its first, or refuses it. */
function isExact(own: Item): bool {
  return own.need == 1 && own.room == 1;
}

/** The choice that leads to a child of the node on the path at this depth. */
export function choiceAt(depth: i32, address: usize, way: i32): i32 {
  const branching = changetype<Item>(address);
  rewind(step(forks, depth + 1));
  let node = branching.down;
  if (!isExact(branching)) return choiceOf(optionOf(node), way == 0 ? TAKEN : REFUSED);
  touch(way);
  for (; way > 0; way--) node = node.down;
  return choiceOf(optionOf(node), TAKEN);
}

/** Fills SHAPE for the node just reached, and gives the item that it branches on. */
export function describe(): usize {
  let spare: f64 = 0;
  let exponent: f64 = 0;
  let product: f64 = 1;
  for (let open = openItems.next; open != openItems; open = open.next) {
    touch(1);
    spare += open.slack;
    product *= open.slack + 1;
    if (product < 1e200) continue;
    product /= SCALE;
    exponent += SHIFT;
  }
  const own = chooseItem();
  store<f64>(SHAPE, !own ? 0 : isExact(own) ? liveOptions(own) : 2);
  store<f64>(SHAPE, spare, 8);
  store<f64>(SHAPE, product, 16);
  store<f64>(SHAPE, exponent, 24);
  return changetype<usize>(own);
}
