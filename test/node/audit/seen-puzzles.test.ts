import { expect, test } from "vitest";
import { Random } from "../../../src/core/random.js";
import { SeenPuzzles } from "../../../src/node/audit/seen-puzzles.js";
import { KEY_WORDS, Mark, MarkWriter } from "../../../src/run/marks.js";

test("the table of seen puzzles matches just what a Map does", () => {
  const random = new Random(1);
  const [table, seen, marks] = [new SeenPuzzles(), new Map(), new MarkWriter()];
  const words = new Int32Array(KEY_WORDS);
  let mismatches = 0;
  for (let line = 2 ** 40 - 30_000; line < 2 ** 40 + 30_000; line++) {
    const bytes = new Uint8Array(81);
    for (let i = [0, 1, 2, 3, 200][random.below(5)]; i > 0; i--)
      bytes[random.below(81)] = [1, 2, 9][random.below(3)];
    marks.add({ line, start: 0, end: 0 }, 0, 0, {}, { type: "digits", bytes });
    const mark = new Mark(marks.finish());
    mark.next();
    mark.copyKey(words);
    const entry = table.find(words, mark.line);
    const key = bytes.join("");
    if ((entry ? table.lineOf(entry) : undefined) !== seen.get(key)) mismatches++;
    if (!seen.has(key)) seen.set(key, line);
  }
  expect([mismatches, table.size]).toEqual([0, seen.size]);
});

test("keys with the same hash are told apart", () => {
  const table = new SeenPuzzles();
  const mixed = 0x9e3779b1 ^ (0x9e3779b1 >>> 15);
  const keys = [[], [1, mixed]].map((start) => Object.assign(new Int32Array(KEY_WORDS), start));
  expect([...keys, ...keys].map((key) => table.find(key, 1))).toEqual([0, 0, 1, 2]);
});

test("a full table refuses a new key, and still knows the old ones", () => {
  const table = new SeenPuzzles(9);
  const find = (key) => table.find(new Int32Array(KEY_WORDS).fill(key), key);
  for (let key = 1; key <= 9; key++) find(key);
  expect(() => find(10)).toThrow("9 different puzzles are as many as can be compared");
  expect(table.lineOf(find(7))).toBe(7);
});
