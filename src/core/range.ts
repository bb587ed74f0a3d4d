/** 0, 1, …, length - 1. */
export function range(length: number): number[] {
  const values: number[] = [];
  for (let value = 0; value < length; value++) values.push(value);
  return values;
}

/** `Array.from` for a typed array, which that takes through an iterator at ten times the cost. */
export function numbersOf(
  values: ArrayLike<number>,
  start: number = 0,
  end: number = values.length,
): number[] {
  const list = Array<number>(end - start);
  for (let at = start; at < end; at++) list[at - start] = values[at];
  return list;
}
