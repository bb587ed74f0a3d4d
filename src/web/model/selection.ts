// The selected cells keep the order in which they were chosen, which is that of a line.

/** With a cell that a drag or Shift and an arrow has come to. Going back a step undoes that step. */
export function extended(selection: readonly number[], cell: number): readonly number[] {
  if (cell === selection.at(-2)) return selection.slice(0, -1);
  const closesLoop = selection.length > 2 && selection.lastIndexOf(cell) === 0;
  if (selection.includes(cell) && !closesLoop) return selection;
  const isClosed = selection.length > 1 && selection[0] === selection.at(-1);
  return [...(isClosed ? selection.slice(0, -1) : selection), cell];
}

export function toggled(selection: readonly number[], cell: number): readonly number[] {
  return selection.includes(cell)
    ? selection.filter((other) => other !== cell)
    : [...new Set(selection), cell];
}
