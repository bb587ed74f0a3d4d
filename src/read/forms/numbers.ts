// The input of a command that reads none: the numbers from 1. Each takes one byte, so that a range
// of them is cut, shared and resumed as any shard is.
import type { Form, Shard } from "../types.js";

const SHARD_NUMBERS = 2 ** 14;

export function* cutNumbers(count: number): Generator<Shard> {
  for (let offset = 0; offset < count; offset += SHARD_NUMBERS) {
    const bytes = new Uint8Array(Math.min(SHARD_NUMBERS, count - offset));
    yield { layout: { form: "numbers", options: {} }, bytes, line: offset + 1, offset };
  }
}

export const numbers: Form<"numbers"> = {
  recognize: () => undefined,
  reader: () =>
    function* ({ bytes, line }) {
      for (let start = 0; start < bytes.length; start++)
        yield { type: "number", line: line + start, start, end: start + 1 };
    },
};
