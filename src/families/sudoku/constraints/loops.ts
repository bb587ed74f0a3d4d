// Lines that may close. A loop lists its first cell again at the end, and has no first cell of its own.
import type { Clue } from "./constraint.js";

export function isClosed(cells: readonly number[]): boolean {
  return cells[0] === cells.at(-1);
}

/** A line's cells, or their digits, without the one that closes a loop. */
export function onceRound({ cells }: Clue, list: readonly number[] = cells): readonly number[] {
  return isClosed(cells) ? list.slice(0, -1) : list;
}

/** Setters differ on what a fork or a crossing means for a rule that looks past the next cell. */
export function loopFault(clue: Clue): string | undefined {
  const cells = onceRound(clue);
  const again = cells.find((cell, i) => cells.indexOf(cell) < i);
  if (again !== undefined)
    return `lists ${clue.board.cellName(again)} twice, but may come back only to its first cell, at the end`;
  return isClosed(clue.cells) && cells.length < 3 ? "needs at least 3 cells for a loop" : undefined;
}
