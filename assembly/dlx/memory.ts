// Where everything lies. All is sized by the problem, so the search never allocates.
import { claim, read, step, WORD } from "../common/arena";
import { entries, planMailbox, planProblem, starts } from "../common/cover";
import { Fork, Item, Node, PADDING_ITEMS } from "./records";

// The host fills these, as in its CoverProblem.
export let colors: usize = 0;
export let least: usize = 0;
export let most: usize = 0;
/** In a search for the cheapest cover, a 64-bit float for each option. */
export let costs: usize = 0;

/** The head of the list of open items. The items themselves follow it. */
export let openItems: Item = changetype<Item>(0);
export let nodes: Node = changetype<Node>(0);
export let forks: Fork = changetype<Fork>(0);
/** The option of each node. Building the matrix writes it over the node's entry. */
export let owners: usize = 0;

// The trails, which record each change so that it can be undone.
export let unlinkedTrail: usize = 0;
export let usedTrail: usize = 0;
export let closedTrail: usize = 0;
export let takenTrail: usize = 0;
export let scarceTrail: usize = 0;
/** The cost of the options before each place in `takenTrail`. */
export let costTrail: usize = 0;

/** Makes room for a problem, and gives the bytes of memory that it needs. */
export function plan(primary: i32, items: i32, options: i32, size: i32): usize {
  planProblem(primary, items, options, size);
  owners = entries;
  colors = claim(size, WORD);
  least = claim(primary, WORD);
  most = claim(primary, WORD);
  openItems = changetype<Item>(claim(1 + items + PADDING_ITEMS, offsetof<Item>()));
  nodes = changetype<Node>(claim(size, offsetof<Node>()));
  unlinkedTrail = claim(size, WORD);
  usedTrail = claim(size + items, WORD);
  closedTrail = claim(primary, WORD);
  takenTrail = claim(options, WORD);
  scarceTrail = claim(size + items + 1, WORD);
  // Each fork hides at least one option. One more marks the root, and one the top of a sampled tree.
  forks = changetype<Fork>(claim(options + 2, offsetof<Fork>()));
  costs = claim(options, 2 * WORD);
  costTrail = claim(options + 1, 2 * WORD);
  return planMailbox();
}

export function itemAt(index: i32): Item {
  return step(openItems, index + 1);
}

export function firstNodeOf(option: i32): Node {
  return step(nodes, read(starts, option));
}

function entryOf(node: Node): i32 {
  return <i32>((changetype<usize>(node) - changetype<usize>(nodes)) / offsetof<Node>());
}

export function optionOf(node: Node): i32 {
  return read(owners, entryOf(node));
}

export function colorOf(node: Node): i32 {
  return read(colors, entryOf(node));
}
