// Which requests are the same, and which grades may be asked for.
import { describe, expect, test } from "vitest";
import { GRADES } from "../../../src/core/ratings.js";
import { generate, rate, solve } from "../../../src/index.js";
import { VARIANTS } from "../../../src/families/sudoku/variants.js";
import { possibleGrades } from "../../../src/families/sudoku/setting/grades.js";
import { gradesFor, GRIDS } from "../../../src/web/model/parts.js";
import { oracleSolutions } from "../../support/oracle.js";
import { expectRefused, puzzleOf } from "../support.js";

const made = (options) => generate({ seed: 1, ...options });
const DIAGONALS = [
  ["r1c1", "r2c2", "r3c3", "r4c4"],
  ["r1c4", "r2c3", "r3c2", "r4c1"],
];

describe("one seed gives unrelated solutions", () => {
  const common = [
    {},
    ...GRADES.map((grade) => ({ grade })),
    { grade: ["gentle", "moderate"] },
    { clues: 30 },
    { clues: 31 },
    { clues: [30, 31] },
    { symmetry: "mirror" },
    { symmetry: "flip" },
  ];
  const patterns = ["#", "."].map((last) => ({
    pattern: "#.#.#.#.#".repeat(4) + "##.#.#.##".repeat(5).slice(0, -1) + last,
  }));
  test.each([
    [
      "sudoku",
      [
        { variant: "killer" },
        { variant: "killer", symmetry: "flip" },
        { symbols: "ABCDEFGHI" },
        ...patterns,
      ],
    ],
    ["str8ts", [{ black: 22 }, { black: [22, 23] }, { loneCells: false }]],
  ])("to different requests for a %s", (kind, own) => {
    const solutions = [...common, ...own].map((options) => {
      const [solution] = solve(made({ kind, ...options })).solutions;
      return kind === "sudoku"
        ? solution.replace(/[A-I]/g, (own) => `${own.charCodeAt(0) - 64}`)
        : solution;
    });
    const shared = (a, b) => [...a].filter((symbol, cell) => symbol === b[cell]).length;
    const overlaps = solutions.flatMap((a, i) => solutions.slice(0, i).map((b) => shared(a, b)));
    expect(Math.max(...overlaps)).toBeLessThan(30);
  });
});

test.each([
  [
    {},
    { kind: "sudoku", size: 9, symmetry: "none", box: "3x3", symbols: "123456789", clues: [0, 81] },
  ],
  [{}, { maxNodes: 1e6, timeoutMs: 60_000 }],
  [{}, { grade: GRADES }],
  [{ clues: 30 }, { clues: [30, 30] }],
  [{ grade: ["tough", "gentle"] }, { grade: ["gentle", "tough", "gentle"] }],
  [{ size: 6 }, { box: "2x3" }],
  [{ variant: "killer,x" }, { variant: "X + Killer" }],
  [{ regions: "1111213222433254433544555" }, { regions: "eeeedecdddbccdabbccabbaaa" }],
  [
    { size: 4, houses: DIAGONALS },
    { size: 4, houses: DIAGONALS.map((own) => own.toReversed()).toReversed() },
  ],
  [{ kind: "str8ts" }, { size: 9, symmetry: "rotate180", black: [15, 25], loneCells: true }],
  [
    { kind: "str8ts", pattern: "#..../..#../...../..#../....#" },
    { kind: "str8ts", pattern: "a.1....#.........#......#" },
  ],
])("%j means the same as %j", (first, second) => {
  expect(made(second).puzzle).toBe(made(first).puzzle);
});

describe("the grades of a 4×4", { tags: "slow" }, () => {
  /** Of every minimal puzzle whose solution begins 1234. Further givens make none harder. */
  function allGrades(rules) {
    const grids = oracleSolutions(puzzleOf({ puzzle: ".".repeat(16), ...rules }));
    const grades = new Set();
    for (const grid of grids.filter((own) => own.join("").startsWith("1234"))) {
      const differences = grids
        .filter((other) => other !== grid)
        .map((other) => other.reduce((set, digit, i) => set | (Number(digit !== grid[i]) << i), 0));
      // A set of givens is ambiguous if it lies within the cells that another grid shares.
      const isAmbiguous = new Uint8Array(1 << 16);
      for (const cells of differences) isAmbiguous[cells ^ 0xffff] = 1;
      for (let set = 0xffff; set >= 0; set--) {
        for (let left = isAmbiguous[set] && set; left; left &= left - 1)
          isAmbiguous[set ^ (left & -left)] = 1;
      }
      for (let set = 0; set < 1 << 16; set++) {
        if (isAmbiguous[set] || grid.some((_, i) => set & (1 << i) && !isAmbiguous[set ^ (1 << i)]))
          continue;
        const puzzle = grid.map((digit, i) => (set & (1 << i) ? digit : ".")).join("");
        grades.add(rate({ puzzle, ...rules }).grade);
      }
    }
    return GRADES.filter((grade) => grades.has(grade));
  }

  test.each([undefined, "x", "latin", "disjoint", "windoku", "x,latin"])(
    "with the variant %s are just those of all its puzzles",
    (variant) => expect(possibleGrades({ size: 4, variant })).toEqual(allGrades({ variant })),
  );
});

test.each([
  { size: 4, variant: "jigsaw" },
  { size: 4, variant: "killer" },
  { size: 5, variant: "latin,x" },
  { size: 6 },
  { kind: "str8ts", size: 4 },
  { kind: "str8ts", size: 6 },
  ...GRIDS.map(([, grid]) => ({ ...grid, symmetry: "rotate180" })),
])("every grade that is offered for %j is made", { tags: "slow" }, (options) => {
  for (const grade of gradesFor({ kind: "sudoku", ...options })) {
    expect(rate(made({ ...options, grade })).grade).toBe(grade);
  }
});

test.each(VARIANTS)("the variant %s is offered grades just if it can be graded", (variant) => {
  const ask = () => made({ variant, grade: "gentle", maxNodes: 1 });
  const refusal = (() => {
    try {
      return ask().reason;
    } catch (error) {
      return error.message;
    }
  })();
  expect(possibleGrades({ variant }).length === 0).toBe(refusal.includes("grade does not apply"));
});

test.each([
  [
    { size: 4, grade: "moderate" },
    /moderate is out of reach for a 4×4 Sudoku; its hardest is gentle/,
  ],
  [{ variant: "roxdoku", grade: "extreme" }, /roxdoku; its hardest is diabolical/],
  [{ variant: "roxdoku", symmetry: "flip", grade: "diabolical" }, /a symmetric .* is tough/],
  [{ symbols: "WORD", grade: ["tough", "extreme"] }, /tough or extreme is out of reach/],
  [
    { size: 4, variant: "x,jigsaw", grade: "tough" },
    /with the variant jigsaw,x; its hardest is moderate/,
  ],
])("%j is refused before any search", (options, message) =>
  expectRefused(() => made({ ...options, maxNodes: 1 }), message),
);

test("a list of grades needs only one that is possible", () => {
  expect(made({ size: 4, grade: ["gentle", "extreme"] }).grade).toBe("gentle");
});

test("a diabolical Roxdoku is made, but not offered, since none is symmetric", () => {
  expect(possibleGrades({ variant: "roxdoku" })).toEqual(GRADES.slice(0, 3));
  expect(rate(made({ variant: "roxdoku", grade: "diabolical" })).grade).toBe("diabolical");
});

test("an extreme 6×6 is too rare to offer, but exists and is not refused", () => {
  expect(possibleGrades({ size: 6 })).toEqual(GRADES.slice(0, 4));
  expect(rate("....4....6....5.3...3..6.1.2..2....1").grade).toBe("extreme");
  expect(made({ size: 6, grade: "extreme", maxNodes: 1 }).verdict).toBe("undecided");
});
