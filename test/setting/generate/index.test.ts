import { describe, expect, test } from "vitest";
import { GRADES } from "../../../src/core/ratings.js";
import { batch, check, generate, rate } from "../../../src/index.js";
import { compartmentsOf } from "../../../src/families/str8ts/model.js";
import { EASTER_MONSTER } from "../../support/samples.js";
import {
  cellsOf,
  expectMinimal,
  expectRefused,
  hasSymmetry,
  IMAGES,
  oracleCount,
  puzzleOf,
} from "../support.js";

const made = (options, seed = 1) => puzzleOf(generate({ ...options, seed }));
const blackCount = ({ black }) => black.filter(Boolean).length;

describe("a generated puzzle is unique and minimal by the oracle", () => {
  test.each([
    [{}, 2],
    [{ size: 4 }, 20],
    [{ size: 6 }, 5],
    [{ box: "3x2", variant: "x" }, 3],
    [{ size: 5, variant: "latin" }, 3],
    [{ symbols: "WORD" }, 2],
    [{ regions: "1111213222433254433544555" }, 3],
    [{ size: 4, houses: [["r1c1", "r1c4", "r4c1", "r4c4"]] }, 3],
    [{ kind: "str8ts", size: 4 }, 20],
    [{ kind: "str8ts", size: 5 }, 10],
    [{ kind: "str8ts", size: 6 }, 5],
  ])("%j", (options, count) => {
    for (let seed = 0; seed < count; seed++) expectMinimal(made(options, seed));
  });
});

test.each([
  [{}, 200],
  [{ variant: "windoku,x" }, 2],
  [{ variant: "disjoint" }, 2],
  [{ kind: "str8ts" }, 5],
])("both engines find %j unique, and no given is spare", (options, count) => {
  for (let seed = 0; seed < count; seed++) {
    const result = check(generate({ ...options, seed }), { crossCheck: true, minimal: true });
    expect(result).toMatchObject({ verdict: "unique", minimal: true });
  }
});

test.each([{ size: 12 }, { size: 16 }, { variant: "samurai", symmetry: "rotate90" }])(
  "the large %j is unique",
  (options) => expect(check(generate({ ...options, seed: 1 })).verdict).toBe("unique"),
);

test("a seed settles the puzzle, and without one it varies", () => {
  expect(generate({ seed: 5 })).toEqual(generate({ seed: 5 }));
  const puzzles = [{ seed: 5 }, { seed: 6 }, { seed: 5 + 2 ** 32 }, {}, {}].map(generate);
  expect(new Set(puzzles.map(({ puzzle }) => puzzle)).size).toBe(5);
});

test.each(Object.keys(IMAGES))("the symmetry %s holds", (symmetry) => {
  const sudoku = made({ symmetry });
  expect(hasSymmetry(sudoku.givens, symmetry)).toBe(true);
  expect(oracleCount(sudoku)).toBe(1);
  expect(hasSymmetry(made({ kind: "str8ts", symmetry }).black, symmetry)).toBe(true);
});

test.each(GRADES)("rate agrees with the grade %s", (grade) => {
  for (const kind of ["sudoku", "str8ts"]) {
    const result = generate({ kind, grade, seed: 2 });
    expect(result).toMatchObject({ grade, note: grade });
    expect(rate(result)).toMatchObject({ verdict: "unique", grade });
  }
});

test.each([
  [{ clues: 21 }, 21, 21],
  [{ clues: 81 }, 81, 81],
  [{ clues: [30, 34], symmetry: "full" }, 30, 34],
  [{ clues: [26, 28], grade: ["gentle", "moderate"] }, 26, 28],
  [{ kind: "str8ts", clues: 20 }, 20, 20],
])("%j has the clues asked for", (options, least, most) => {
  const puzzle = made(options);
  expect(cellsOf(puzzle).length).toBeGreaterThanOrEqual(least);
  expect(cellsOf(puzzle).length).toBeLessThanOrEqual(most);
  expect(check(puzzle.fields(), { engine: "dlx" }).verdict).toBe("unique");
});

describe("a Str8ts layout", () => {
  test("has 15 to 25 point-symmetric black cells by default", () => {
    const puzzles = Array.from({ length: 20 }, (_, seed) => made({ kind: "str8ts" }, seed));
    expect(puzzles.every(({ black }) => hasSymmetry(black, "rotate180"))).toBe(true);
    expect(Math.min(...puzzles.map(blackCount))).toBeGreaterThanOrEqual(15);
    expect(Math.max(...puzzles.map(blackCount))).toBeLessThanOrEqual(25);
  });

  test("has the number asked for, even where the default symmetry cannot", () => {
    expect(blackCount(made({ black: 18 }))).toBe(18);
    expect(blackCount(made({ size: 6, black: 7 }))).toBe(7);
  });

  test("follows a pattern", () => {
    const { puzzle } = generate({
      kind: "str8ts",
      pattern: "#..../..#../...../..#../....#",
      seed: 1,
    });
    expect(puzzle.replace(/\d/g, ".").replace(/[a-i]/g, "#")).toBe("#......#.........#......#");
  });

  test("can do without compartments of one cell", () => {
    const lengths = compartmentsOf(made({ loneCells: false })).map(({ cells }) => cells.length);
    expect(Math.min(...lengths)).toBeGreaterThan(1);
  });
});

test.each([
  [{ clues: 16 }, /at least 17/],
  [{ clues: 82 }, /only 81 cells/],
  [{ clues: [30, 20] }, /least and then the most/],
  [{ clues: 30, symmetry: "rotate90" }, /symmetry does not allow/],
  [{ size: 7 }, /no boxes/],
  [{ size: 26 }, /4 to 25/],
  [{ size: 4, regions: "1" }, /region/],
  [{ size: 4, houses: [["r1c1", "r1c2", "r1c3", "r2c4"]] }, /no grid obeys/],
  [{ kind: "str8ts", size: 10 }, /4 to 9/],
  [{ kind: "str8ts", variant: "x" }, /variant does not go with/],
  [
    { kind: "str8ts", size: 4, clues: 0, black: 1 },
    /after 20000 tries.* with 0 clues .*; allow other numbers of/,
  ],
  [{ black: 0 }, /both colours/],
  [{ size: 6, black: 7, symmetry: "rotate180" }, /no 6×6 layout/],
  [{ kind: "str8ts", pattern: "#...." }, /must be a square/],
  [{ pattern: "#..............." }, /give the kind/],
  [{ pattern: "#...............", black: 3 }, /leave out/],
  [{ grade: "hard" }, /one of gentle/],
  [{ grade: [] }, /at least one/],
  [{ cluse: 30 }, /cluse is not an option/],
  [null, /must be an object/],
])("%j is refused", (options, message) => expectRefused(() => generate(options), message));

test("a budget that runs out gives no puzzle", () => {
  const result = generate({ seed: 1, maxNodes: 2 });
  expect(result).toEqual({ kind: "sudoku", verdict: "undecided", reason: expect.any(String) });
});

test("it is no batch command", () => expect(batch("generate", "")).rejects.toThrow(/no input/));

test("a pattern's puzzle has the grade that it is given", { tags: "slow" }, () => {
  for (let seed = 0; seed < 40; seed++) {
    const made = generate({ kind: "sudoku", pattern: EASTER_MONSTER, grade: "extreme", seed });
    expect(rate(made.puzzle).grade).toBe("extreme");
  }
});
