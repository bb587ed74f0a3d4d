import { expect, test } from "vitest";
import { Random } from "../../../src/core/random.js";
import { SeenPuzzles } from "../../../src/node/audit/seen-puzzles.js";
import { Mark, MarkWriter } from "../../../src/run/marks.js";

test("the table of seen puzzles matches just what a Map does", () => {
  const random = new Random(1);
  const [table, seen, marks] = [new SeenPuzzles(), new Map(), new MarkWriter()];
  let mismatches = 0;
  for (let line = 2 ** 39; line < 2 ** 39 + 100_000; line++) {
    const cells = new Uint8Array([16, 81, 82][random.below(3)]);
    for (let i = [0, 1, 2, 3, 200][random.below(5)]; i > 0; i--) {
      cells[random.below(cells.length)] = [1, 9, 10, 19][random.below(4)];
    }
    marks.add({ line, start: 0, end: 0 }, 0, 0, {}, { cells });
    const mark = new Mark(marks.finish());
    mark.next();
    const entry = table.find(mark.bytes, mark.keyStart, mark.keyEnd, mark.line);
    const key = Buffer.from(cells).toString("latin1");
    if ((entry ? table.lineOf(entry) : undefined) !== seen.get(key)) mismatches++;
    if (!seen.has(key)) seen.set(key, line);
  }
  expect([mismatches, table.size]).toEqual([0, seen.size]);
  expect(table.end).toBeGreaterThan(2 ** 20);
});

test("a full table refuses a new key, and still knows the old ones", () => {
  const table = new SeenPuzzles(100);
  const find = (key) => table.find(Uint8Array.of(key, 0, 0, 0), 0, 4, key);
  for (let key = 1; key <= 9; key++) find(key);
  expect(() => find(10)).toThrow("9 different puzzles are as many as can be compared");
  expect(table.lineOf(find(7))).toBe(7);
});
