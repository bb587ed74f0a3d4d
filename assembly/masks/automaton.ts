// The data are the edges of each step in turn. States are numbered through all the steps, from the
// start, 0, to the one accepting state, which is the condition's `value`.
import { step } from "../common/arena";
import { CELL_BYTES, digitsAt, narrow } from "./cells";
import { cellAt, Condition } from "./condition";

const MAX_STATES = 1 << 16;

/** All the transitions between two states. One with no digit stands between two steps, and at each end. */
@unmanaged
class Edge {
  from!: u16;
  to!: u16;
  digits!: u16;
}

/** For each state, all ones if the start reaches it, and if it then reaches the end. */
const REACHED = memory.data(MAX_STATES);
const LIVE = memory.data(MAX_STATES);

export function reviseAutomaton(automaton: Condition): void {
  const last = automaton.value;
  memory.fill(REACHED, 0, last + 1);
  memory.fill(LIVE, 0, last + 1);
  store<i8>(REACHED, -1);
  let edge = changetype<Edge>(automaton.cellsEnd);
  for (let place = automaton.cells; place < automaton.cellsEnd; place += CELL_BYTES) {
    const digits = digitsAt(cellAt(place));
    for (edge = step(edge, 1); edge.digits; edge = step(edge, 1)) {
      if (digits & edge.digits & load<i8>(edge.from, REACHED)) store<i8>(edge.to, -1, REACHED);
    }
  }
  store<i8>(last, -1, LIVE);
  for (let place = automaton.cellsEnd; place > automaton.cells;) {
    const cell = cellAt((place -= CELL_BYTES));
    const digits = digitsAt(cell);
    let kept = 0;
    for (edge = step(edge, -1); edge.digits; edge = step(edge, -1)) {
      const own = digits & edge.digits & load<i8>(edge.from, REACHED) & load<i8>(edge.to, LIVE);
      if (own) store<i8>(edge.from, -1, LIVE);
      kept |= own;
    }
    narrow(cell, kept);
  }
}
