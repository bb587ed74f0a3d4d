import { expect, test } from "vitest";
import { GRADES } from "../../../../src/core/ratings.js";
import { check, generate, rate } from "../../../../src/index.js";
import { bundled } from "../../../support/command.js";
import { expectRefused, oracleCount, puzzleOf } from "../../../setting/support.js";

const EASTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const shapeOf = (puzzle) => puzzle.replace(/[^.]/g, "#");
const made = (options) => generate({ kind: "sudoku", seed: 1, ...options });

test.each([EASTER, ...bundled("sudoku").slice(0, 5)])("the givens stand as in %s", (line) => {
  const pattern = line.slice(0, 81);
  const result = made({ pattern });
  expect(shapeOf(result.puzzle)).toBe(shapeOf(pattern));
  expect(result.puzzle).not.toBe(pattern);
  expect(oracleCount(puzzleOf(result))).toBe(1);
});

test.each([{ size: 4 }, { size: 6 }, { size: 6, variant: "x" }, { size: 5, variant: "latin" }])(
  "the pattern of a minimal %j is filled again, with its size implied",
  ({ size, variant }) => {
    for (let seed = 0; seed < 10; seed++) {
      const pattern = generate({ size, variant, seed }).puzzle;
      const result = made({ pattern, variant });
      expect(shapeOf(result.puzzle)).toBe(shapeOf(pattern));
      expect(oracleCount(puzzleOf(result))).toBe(1);
    }
  },
);

test.each(["x", "jigsaw", "killer"])("a pattern goes with the variant %s", (variant) => {
  const result = generate({ pattern: EASTER, variant, seed: 1 });
  expect(shapeOf(result.puzzle)).toBe(shapeOf(EASTER));
  expect(check(result, { crossCheck: true })).toMatchObject({ kind: "sudoku", verdict: "unique" });
});

test("a pattern may have the letters of a large grid", () => {
  const pattern = generate({ size: 12, seed: 1 }).puzzle;
  const result = made({ pattern });
  expect(shapeOf(result.puzzle)).toBe(shapeOf(pattern));
  expect(check(result).verdict).toBe("unique");
});

test.each(GRADES)("a pattern goes with the grade %s", (grade) => {
  const pattern = generate({ seed: 1, clues: 24 }).puzzle;
  const result = made({ pattern, grade });
  expect(shapeOf(result.puzzle)).toBe(shapeOf(pattern));
  expect(rate(result)).toMatchObject({ verdict: "unique", grade });
});

test("a pattern means the same however it is written", () => {
  const pattern = shapeOf(EASTER);
  const spellings = [EASTER, EASTER.replaceAll(".", "0"), pattern.replace(/.{9}/g, "$&\r\n")];
  const expected = made({ pattern });
  for (const other of spellings) expect(made({ pattern: other })).toEqual(expected);
  expect(made({ pattern, clues: 21, size: 9 })).toEqual(expected);
});

const without = (isBlank) =>
  Array.from({ length: 81 }, (_, i) => (isBlank(Math.floor(i / 9), i % 9) ? "." : "#")).join("");

test("empty lines are allowed where they cannot trade places", () => {
  const patterns = [
    { pattern: without((r) => r === 2 || r === 3) },
    { pattern: without((r) => r === 0 || r === 1), variant: "x" },
  ];
  for (const options of patterns) expect(oracleCount(puzzleOf(made(options)))).toBe(1);
});

test.each([
  [{ pattern: "#....".repeat(16) + "." }, /has 16 givens, but it takes at least 17/],
  [{ pattern: without((r) => r === 3 || r === 5) }, /no given in rows 4 and 6/],
  [{ pattern: without((_, c) => c > 6) }, /no given in columns 8 and 9/],
  [{ pattern: without((r) => r % 8 === 0), variant: "latin" }, /rows 1 and 9/],
  [{ pattern: EASTER.slice(1) }, /has 80 cells, but the grid has 81/],
  [{ pattern: EASTER, size: 6 }, /has 81 cells, but the grid has 36/],
  [{ pattern: EASTER.replace("9", "x") }, /"x" in r2c2/],
  [{ pattern: 5 }, /must be text/],
  [{ pattern: EASTER, clues: 22 }, /the pattern has 21/],
  [{ pattern: EASTER, symmetry: "rotate180" }, /lacks the symmetry rotate180, at r1c7, r9c3/],
  [{ pattern: EASTER, black: 20 }, /black does not go with/],
  [{ pattern: "#....#....#....." }, /gave up .* no digits for this pattern/],
])("%j is refused", (options, message) => expectRefused(() => made(options), message));
