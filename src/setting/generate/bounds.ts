// The options that take a number or a range, such as `clues`.
import { UsageError } from "../../core/errors.js";
import { checkWhole } from "../../core/options.js";

/** The least and the most. */
export type Bounds = readonly [number, number];

export function boundsOf(name: string, value: number | Bounds | undefined): Bounds | undefined {
  if (value === undefined) return undefined;
  const bounds = Array.isArray(value) ? value : [value, value];
  for (const bound of bounds) checkWhole(name, bound ?? null, 0);
  if (bounds.length === 2 && bounds[0] <= bounds[1]) return [bounds[0], bounds[1]];
  throw new UsageError(`${name} must be a number, or the least and then the most`);
}

export function isWithin(value: number, [least, most]: Bounds): boolean {
  return value >= least && value <= most;
}

export function describeBounds([least, most]: Bounds): string {
  return least === most ? `${least}` : `${least} to ${most}`;
}
