// Where everything lies. All is sized by the problem, so the search never allocates.
import { Fork, Item, Node, step } from "./records";

export const WORD: usize = 4;

export let primaryCount: i32 = 0;
export let itemCount: i32 = 0;
export let optionCount: i32 = 0;
export let entryCount: i32 = 0;

// The host fills these, as in its CoverProblem.
export let starts: usize = 0;
export let entries: usize = 0;
export let colors: usize = 0;
export let least: usize = 0;
export let most: usize = 0;
/** Choices on their way in, and choices or options on their way out. */
export let mailbox: usize = 0;

/** The head of the list of open items. The items themselves follow it. */
export let openItems: Item = changetype<Item>(0);
export let nodes: Node = changetype<Node>(0);
export let forks: Fork = changetype<Fork>(0);
/** The option of each node. */
export let owners: usize = 0;

// The trails, which record each change so that it can be undone.
export let unlinkedTrail: usize = 0;
export let usedTrail: usize = 0;
export let takenTrail: usize = 0;
export let scarceTrail: usize = 0;

const CACHE_LINE: usize = 64;
let end: usize = 0;

function claim(count: i32, bytesEach: usize): usize {
  const start = (end + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  end = start + <usize>count * bytesEach;
  return start;
}

/** Makes room for a problem, and gives the bytes of memory that it needs. */
export function plan(primary: i32, items: i32, options: i32, size: i32, mailWords: i32): usize {
  primaryCount = primary;
  itemCount = items;
  optionCount = options;
  entryCount = size;
  end = __heap_base;
  openItems = changetype<Item>(claim(items + 1, offsetof<Item>()));
  nodes = changetype<Node>(claim(size, offsetof<Node>()));
  unlinkedTrail = claim(size, WORD);
  usedTrail = claim(size + items, WORD);
  takenTrail = claim(options, WORD);
  scarceTrail = claim(size + items + 1, WORD);
  // Each fork hides at least one option. One more marks the root, and one the start of a probe.
  forks = changetype<Fork>(claim(options + 2, offsetof<Fork>()));
  starts = claim(options + 1, WORD);
  // Building the matrix replaces each entry with its option.
  entries = owners = claim(size, WORD);
  colors = claim(size, WORD);
  least = claim(primary, WORD);
  most = claim(primary, WORD);
  mailbox = claim(mailWords, WORD);
  return end;
}

export function read(array: usize, index: i32): i32 {
  return load<i32>(array + <usize>index * WORD);
}

export function write(array: usize, index: i32, value: i32): void {
  store<i32>(array + <usize>index * WORD, value);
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
