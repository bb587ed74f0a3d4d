import { expect, test } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { GRADES } from "../../src/core/ratings.js";
import { generate, rate, solve, UsageError } from "../../src/index.js";
import { gradePuzzle } from "../../src/logic/measures.js";
import { shufflePuzzle } from "../../src/families/index.js";
import { sudokuOf } from "../support/puzzles.js";
import { EASTER_MONSTER, HARD_282, MANY, NONE, SINGLES_ONLY, STR8TS } from "./puzzles.js";

test("gives only the grade by default", () => {
  const puzzle = HARD_282;
  expect(rate(puzzle)).toEqual({ kind: "sudoku", puzzle, verdict: "unique", grade: "extreme" });
});

test("282 hard has its published ratings, however it is shuffled", () => {
  const shuffled = shufflePuzzle(sudokuOf(HARD_282), new Random(1)).fields().puzzle!;
  for (const puzzle of [HARD_282, shuffled]) {
    expect(rate(puzzle, { measure: ["te", "whips", "braids", "bxb"] })).toMatchObject({
      te: 1,
      whips: 6,
      braids: 6,
      unrated: { bxb: "inapplicable" },
      reason: "bxb does not apply: the depth is not 2",
    });
  }
});

test("Easter Monster has its published ratings", { tags: "slow" }, () => {
  expect(rate(EASTER_MONSTER, { measure: ["te", "braids", "bxb", "backdoor"] })).toMatchObject({
    te: 2,
    bxb: 6,
    backdoor: 3,
    unrated: { braids: "inapplicable" },
  });
});

test.each([HARD_282, EASTER_MONSTER, "...4f..##...#....##..3.#...#e..#2..."])(
  "singles solve %s with its backdoor's cells, and not without the last",
  (puzzle) => {
    const { backdoor, backdoorCells } = rate(puzzle, { measure: "backdoor" });
    expect(backdoorCells).toHaveLength(backdoor!);
    const depthWith = (values) => {
      const cells = Array.from(puzzle);
      for (const value of values)
        cells[(value[1] - 1) * Math.sqrt(cells.length) + (value[3] - 1)] = value[5];
      return rate(cells.join(""), { measure: "te" }).te;
    };
    expect(depthWith(backdoorCells)).toBe(0);
    expect(depthWith(backdoorCells!.slice(0, -1))).toBeGreaterThan(0);
  },
);

test("singles rate 0, and score 1 each", () => {
  const zeros = { te: 0, whips: 0, braids: 0, backdoor: 0 };
  const score = SINGLES_ONLY.split(".").length - 1;
  expect(rate(SINGLES_ONLY, { measure: "all" })).toMatchObject({
    grade: "gentle",
    score,
    ...zeros,
  });
});

test("a ceiling gives a harder puzzle the next grade up", () => {
  const solution = Array.from(solve(HARD_282).solutions[0], Number);
  const grades = (["gentle", "tough", "extreme"] as const).map((ceiling) =>
    gradePuzzle(sudokuOf(HARD_282), solution, new Budget(), ceiling),
  );
  expect(grades).toEqual(["moderate", "diabolical", "extreme"]);
});

test("the engine grades a classic Sudoku as the rules do, when its boxes are given as regions", () => {
  const regions = range(81).map((cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3));
  // The last few need a triple, a large fish or a quad.
  const grades = [...range(400), 924, 1478, 4124, 4992].map((seed) => {
    const puzzle = generate({ seed }).puzzle!;
    const { grade } = rate({ puzzle, regions: regions.join("") });
    expect(rate(puzzle).grade, puzzle).toBe(grade);
    return grade;
  });
  expect(new Set(grades)).toEqual(new Set(GRADES));
});

test.each([
  [MANY, "multiple"],
  [NONE, "none"],
  ["12345", "invalid"],
])("%s is %s, and has no rating", (puzzle, verdict) => {
  const result = rate(puzzle, { measure: "all" });
  expect(result.verdict).toBe(verdict);
  expect([result.grade, result.te, result.unrated]).toEqual([undefined, undefined, undefined]);
});

test("says which measures ran out of budget, and keeps the others", () => {
  expect(rate(EASTER_MONSTER, { measure: ["bxb", "te"], maxNodes: 200_000 })).toMatchObject({
    verdict: "unique",
    te: 2,
    unrated: { bxb: "undecided" },
    reason: "bxb is undecided: the budget of 200000 nodes ran out",
  });
  expect(rate(EASTER_MONSTER, { maxNodes: 1 }).verdict).toBe("undecided");
});

test("rates a Str8ts", () => {
  const result = rate(STR8TS, { measure: "all" });
  expect(result).toMatchObject({ kind: "str8ts", grade: "gentle", te: 0, backdoor: 0 });
});

test("the budget ends the search for the large backdoor of a sparse Str8ts", () => {
  const puzzle =
    "#..#..3#...i.......6.......2..#...6...#...f..5...4#.........9........#...#...b..a";
  expect(rate(puzzle, { measure: "backdoor", maxNodes: 200_000 })).toMatchObject({
    verdict: "unique",
    unrated: { backdoor: "undecided" },
  });
});

test("cages take part in the ratings", () => {
  const solution = solve(HARD_282).solutions![0] as string;
  const cages = Array.from(solution).flatMap((digit, cell) => {
    const [row, column] = [Math.floor(cell / 9) + 1, (cell % 9) + 1];
    if (column % 2 === 0) return [];
    const cells = [column, column + 1].filter((c) => c <= 9).map((c) => `r${row}c${c}`);
    return [{ cells, sum: Number(digit) + (column < 9 ? Number(solution[cell + 1]) : 0) }];
  });
  const { grade, te } = rate({ puzzle: HARD_282, cages }, { measure: ["grade", "te"] });
  expect([grade, te]).toEqual(["gentle", 0]);
});

test("exact cover has every measure but the grade and score, unless it has multiplicities", () => {
  // Each of the first three options leaves an item that nothing can cover.
  const options = { kind: "cover", measure: ["grade", "te", "braids", "backdoor"] } as const;
  expect(rate("a b c\na b\nb c\na c\na b c\n", options)).toMatchObject({
    te: 1,
    braids: 1,
    backdoor: 1,
    unrated: { grade: "inapplicable" },
  });
  expect(rate("2|a\na\na\n", { kind: "cover", measure: "te" }).reason).toMatch(/multiplicities/);
});

test.each([{ measure: "se" }, { measure: [] }, { hint: true }, { maxNodes: 0 }])(
  "refuses %j",
  (options: object) => expect(() => rate(HARD_282, options)).toThrow(UsageError),
);
