// Checks on JSON that has come over the network.
import { InputError } from "../core/errors.js";

/** Throws unless the value is as expected. `place` names it in the error. */
export type Shape = (value: unknown, place: string) => void;

export function shape(expected: string, holds: (value: unknown) => boolean): Shape {
  return (value, place) => {
    if (!holds(value)) throw new InputError(`${place} must be ${expected}`);
  };
}

export const flag = shape("true or false", (value) => typeof value === "boolean");

export const anyObject = shape(
  "an object",
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);

export function whole(least: number = 0, most: number = Number.MAX_SAFE_INTEGER): Shape {
  const inRange = (value: number): boolean => value >= least && value <= most;
  return shape(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && inRange(value as number),
  );
}

export function text(maxLength: number): Shape {
  return shape(
    `text of at most ${maxLength} characters`,
    (value) => typeof value === "string" && value.length <= maxLength,
  );
}

export function matching(pattern: RegExp, expected: string): Shape {
  return shape(expected, (value) => typeof value === "string" && pattern.test(value));
}

export function oneOf(choices: readonly string[]): Shape {
  return shape(`one of ${choices.join(", ")}`, (value) => choices.includes(value as string));
}

export function optional(inner: Shape): Shape {
  return (value, place) => (value === undefined ? undefined : inner(value, place));
}

export function listOf(item: Shape, maxLength: number): Shape {
  const list = shape(
    `a list of at most ${maxLength}`,
    (value) => Array.isArray(value) && value.length <= maxLength,
  );
  return (value, place) => {
    list(value, place);
    const itemPlace = `${place}[]`;
    for (const each of value as unknown[]) item(each, itemPlace);
  };
}

/** Has no other fields. A field that is added to `T` will not compile until it has a check. */
export function fields<T>(shapes: { readonly [K in keyof T]-?: Shape }): Shape {
  return (value, place) => {
    anyObject(value, place);
    const record = value as Record<string, unknown>;
    const stray = Object.keys(record).find((key) => !Object.hasOwn(shapes, key));
    if (stray !== undefined) throw new InputError(`${place} has no field ${stray.slice(0, 40)}`);
    for (const [key, check] of Object.entries<Shape>(shapes)) check(record[key], `${place}.${key}`);
  };
}

/** One of several kinds of object, as its field `tag` says. */
export function variants(tag: string, shapes: Readonly<Record<string, Shape>>): Shape {
  const name = oneOf(Object.keys(shapes));
  return (value, place) => {
    anyObject(value, place);
    const kind = (value as Record<string, string>)[tag];
    name(kind, `${place}.${tag}`);
    shapes[kind](value, place);
  };
}
