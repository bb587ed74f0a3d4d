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

/** How many ways there are to choose `k` things of `n`. */
export function binomial(n: number, k: number): number {
  let ways = 1;
  for (let i = 0; i < Math.min(k, n - k); i++) ways = Math.round((ways * (n - i)) / (i + 1));
  return k > n ? 0 : ways;
}
