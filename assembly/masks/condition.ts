import { CELL_BYTES } from "./cells";

// The forms of condition, as in src/engines/masks/program.ts.
export const PAIR = 0;
export const HOUSES = 1;
export const SETS = 2;
export const SUM = 3;
export const CASES = 4;
export const AUTOMATON = 5;


@unmanaged
export class Condition {
  form!: i32;
  /** The list of its cells. Its form's own data follow, up to `dataEnd`. */
  cells!: usize;
  cellsEnd!: usize;

  dataEnd!: usize;
  /** A number whose meaning is its form's own. */
  value!: i32;
}

/** The cell at one place of a list. */
@inline
export function cellAt(place: usize): usize {
  return load<u16>(place);
}


@inline
export function lengthOf(condition: Condition): i32 {
  return <i32>((condition.cellsEnd - condition.cells) / CELL_BYTES);
}
