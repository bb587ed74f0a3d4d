// A table numbers some of the options from 0, and holds for each item the set of those that cover it.
// As the search thins the options out, it stacks up narrower tables of the ones that are left:
//
//   | Table | columns: one set for each item | options: the problem's number for each | Table | ...
import { read, WORD, write } from "../common/arena";
import { add, baseOf, bytesFor, lowest, WORD_BYTES } from "../common/bits";
import { entries, itemCount, optionCount, starts } from "../common/cover";

/** Items from here on are pairs that stand for colours: see src/families/cover/restate.ts. */
let firstPair: i32 = 0;


@unmanaged
export class Table {
  /** The size of a set of its options. */
  bytes!: usize;
  options!: usize;


  @inline
  column(item: i32): usize {
    return changetype<usize>(this) + offsetof<Table>() + <usize>item * this.bytes;
  }

  /** The options that go when one that holds this item is taken. */
  @inline
  rivals(item: i32): usize {
    return this.column(item ^ i32(item >= firstPair));
  }


  @inline
  option(index: i32): i32 {
    return read(this.options, index);
  }
}

/** The room that a table takes, whose sets have this size. */
export function tableBytes(bytes: usize): usize {
  return offsetof<Table>() + <usize>itemCount * bytes + <usize>baseOf(bytes) * WORD;
}

function emptyTable(address: usize, count: i32): Table {
  const table = changetype<Table>(address);
  table.bytes = bytesFor(max(count, 1));
  table.options = table.column(itemCount);
  memory.fill(table.column(0), 0, table.options - table.column(0));
  return table;
}

function addOption(table: Table, index: i32, option: i32): void {
  write(table.options, index, option);
  const columns = table.column(0);
  const bytes = table.bytes;
  for (let entry = read(starts, option), end = read(starts, option + 1); entry < end; entry++) {
    add(columns + <usize>read(entries, entry) * bytes, index);
  }
}

/** Builds the table of all the options. */
export function buildTable(address: usize, pairsFrom: i32): void {
  firstPair = pairsFrom;
  const table = emptyTable(address, optionCount);
  for (let option = 0; option < optionCount; option++) addOption(table, option, option);
}

/** Stacks up a table of the `count` options in `live`. */
export function narrow(wide: Table, live: usize, count: i32): Table {
  const table = emptyTable(changetype<usize>(wide) + tableBytes(wide.bytes), count);
  let index = 0;
  for (let at: usize = 0; at < wide.bytes; at += WORD_BYTES) {
    for (let word = load<u64>(live + at); word != 0; word &= word - 1) {
      addOption(table, index++, wide.option(baseOf(at) + lowest(word)));
    }
  }
  return table;
}
