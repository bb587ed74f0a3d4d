// The rules of a puzzle, as the host states them: a list of conditions, and tables for those to read.
import { arenaEnd, claim, resetArena, step } from "../common/arena";
import { add } from "../common/bits";
import { CELL_BYTES, planCells, stateBytes, VECTOR_BYTES } from "./cells";
import { cellAt, Condition } from "./condition";

export let conditions = changetype<Condition>(0);
export let conditionCount = 0;
/** A set of conditions has a bit for each, in this many bytes. */
export let setBytes: usize = 0;
/** For each cell, the set of the conditions that it is in. */
let watchers: usize = 0;
/** The set of the conditions that may have more to say. */
export let stale: usize = 0;
/** The host writes every list of cells here, and every condition's data. */
export let tables: usize = 0;
/** The choices of a search, and a state for the top and for each cell that it has guessed. */
export let path: usize = 0;
export let saved: usize = 0;

/** Makes room for some rules, and gives the bytes of memory that they need. */
export function plan(digits: i32, cells: i32, count: i32, tableBytes: i32): usize {
  resetArena();
  planCells(digits, cells);
  setBytes = <usize>((count + 127) >> 7) * VECTOR_BYTES;
  watchers = claim(cells, setBytes);
  stale = claim(1, setBytes);
  conditions = changetype<Condition>(claim(count, offsetof<Condition>()));
  tables = claim(tableBytes, 1);
  path = claim(cells * digits, 4);
  saved = claim(cells + 1, stateBytes);
  return arenaEnd;
}

/** Comes after `plan`, once the memory has grown. */
export function clear(): void {
  memory.fill(watchers, 0, stale - watchers);
  conditionCount = 0;
}


@inline
export function watchersOf(cell: usize): usize {
  return watchers + (cell >> 1) * setBytes;
}

/** Conditions are revised in the order in which they were added. The addresses are offsets in `tables`. */
export function addCondition(
  form: i32,
  cells: usize,
  data: usize,
  dataEnd: usize,
  value: i32,
): void {
  const condition = step(conditions, conditionCount);
  condition.form = form;
  condition.cells = tables + cells;
  condition.cellsEnd = tables + data;
  condition.dataEnd = tables + dataEnd;
  condition.value = value;
  for (let place = condition.cells; place < condition.cellsEnd; place += CELL_BYTES) {
    add(watchersOf(cellAt(place)), conditionCount);
  }
  conditionCount++;
}
