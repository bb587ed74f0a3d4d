import { expect, test } from "vitest";
import { Pace } from "../../src/node/local.js";

/** One slice at a shard of `bytes`, of which the last `left` come back unanswered. */
function slice(pace, { bytes, left = 0, ms }) {
  const pieces = left ? [{ type: "work", span: { line: 1, start: bytes - left, end: bytes } }] : [];
  pace.record({ shard: { bytes: new Uint8Array(bytes) } }, pieces, ms);
  return pace.isLong;
}

test.each([
  ["a quick run", 0, { bytes: 1000, ms: 99 }, false],
  ["a file that is half done", 1000, { bytes: 1000, left: 500, ms: 100 }, false],
  ["a file that is a tenth done", 1000, { bytes: 1000, left: 900, ms: 100 }, true],
  ["one long search", 82, { bytes: 82, left: 82, ms: 100 }, true],
  ["a pipe", 0, { bytes: 1000, ms: 100 }, true],
  ["input that unpacks past its size", 300, { bytes: 1000, ms: 100 }, true],
])("workers for %s", (_, inputBytes, work, isLong) => {
  expect(slice(new Pace(inputBytes), work)).toBe(isLong);
});

test("a large input gets workers at once", () => {
  expect(new Pace(2 ** 30).isLong).toBe(true);
});

test("a long search at the end of a file gets workers, and keeps them", () => {
  const pace = new Pace(1000);
  expect(slice(pace, { bytes: 1000, left: 10, ms: 100 })).toBe(false);
  expect(slice(pace, { bytes: 10, left: 10, ms: 297 })).toBe(true);
  expect(slice(pace, { bytes: 10, ms: 1 })).toBe(true);
});
