/** 0, 1, …, length - 1. */
export function range(length: number): number[] {
  const values: number[] = [];
  for (let value = 0; value < length; value++) values.push(value);
  return values;
}
