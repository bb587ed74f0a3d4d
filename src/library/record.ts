import type { Result } from "../core/result.js";

function toJSON(this: Result): object {
  return this.count === undefined ? { ...this } : { ...this, count: String(this.count) };
}

/** Lets `JSON.stringify` write a record, with its count as a decimal string. */
export function published<R extends Result<unknown>>(record: R): R {
  return Object.defineProperty(record, "toJSON", { value: toJSON });
}
