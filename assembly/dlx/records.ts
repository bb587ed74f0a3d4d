// The matrix. Each item heads a ring of the options that hold it, and each option is a ring of
// nodes, one for each of its items:
//
//   openItems <-> Item A <-> Item B <-> Item C      Item x (secondary, so never open)
//                   |          |          |           |
//   option 0       Node ----> Node -------+--------> Node
//                   |          |          |           |
//   option 1        |         Node ----> Node         |
//
// Only the vertical links and the list of open items ever change. Links have initial values because
// one that is declared with `!` would be checked for null at each use.

/** Secondary items that follow the real ones, so that a scan can read four at a time. */
export const PADDING_ITEMS: i32 = 3;

/** Added to the slack of an item that needs no more options, so that it never looks scarce. */
export const SATISFIED: i32 = 1 << 30;


@unmanaged
class Link {
  up: Node = changetype<Node>(0);
  down: Node = changetype<Node>(0);
}


@unmanaged
export class Node extends Link {
  item: Item = changetype<Item>(0);
  /** The next node of the same option. */
  right: Node = changetype<Node>(0);
}


@unmanaged
export class Item extends Link {
  /** Its live options less `need`, plus SATISFIED once `need` is met. Below 0 is a dead end. */
  slack!: i32;
  /** One more than the dead ends that it has had a part in. A scan loads it together with `slack`. */
  weight!: f32;
  /** How many more options it must take. It is *open* while this is above 0. */
  need!: i32;
  /** How many more options it may take. Options that agree on a colour take it below 0. */
  room!: i32;
  previous: Item = changetype<Item>(0);
  next: Item = changetype<Item>(0);
}

/** A choice on the search's path. */
@unmanaged
export class Fork {
  /** The item whose options are tried in turn, or null where one option is taken or refused. */
  covered!: Item | null;
  /** The option in hand, or the covered item's own head for the way that takes none. */
  node: Node = changetype<Node>(0);
  /** TRIED while another way is left. */
  mark!: i32;
  // Where the trails stood, to rewind them for the next way.
  unlinked!: usize;
  used!: usize;
  closed!: usize;
  taken!: usize;
  scarce!: usize;
  scarceEnd!: usize;
  optional: Item = changetype<Item>(0);
}

/** Where an item's ring of options starts and ends. */
export function headOf(item: Item): Node {
  return changetype<Node>(item);
}

export function liveOptions(item: Item): i32 {
  return item.slack + item.need - (item.need > 0 ? 0 : SATISFIED);
}
