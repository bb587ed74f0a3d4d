// What Dancing Links and the bitset engine must both do.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WHOLE_SEARCH } from "../../src/core/branch.js";
import { packProblem } from "../../src/core/problem.js";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { openBitset } from "../../src/engines/bitset/index.js";
import { openDlx } from "../../src/engines/dlx/index.js";
import { shufflePuzzle } from "../../src/families/index.js";
import { Str8ts } from "../../src/families/str8ts/str8ts.js";
import { sudokuRules } from "../../src/families/sudoku/rules.js";
import { Sudoku } from "../../src/families/sudoku/sudoku.js";
import {
  coverOf,
  digitSquares,
  langford,
  partitions,
  queens,
  smallCovers,
} from "../support/covers.js";
import { coverSolutions, oracleSolutions } from "../support/oracle.js";
import { str8tsOf, sudokuOf } from "../support/puzzles.js";
import { countOf, solutionsInPieces, solutionsOf, sorted, trace } from "./walks.js";

const paces = fc.integer({ min: 1, max: 9 });
const cages = [
  { sum: 7, cells: ["r1c1", "r1c2", "r2c1"] },
  { sum: 5, cells: ["r3c2", "r3c3"] },
];

/** A full grid with at most `blanks` cells emptied, and perhaps a wrong digit or pencil marks. */
function damagedSudoku(spec, blanks) {
  const rules = sudokuRules(spec);
  const { cellCount } = rules.board;
  const [grid] = solutionsOf(openDlx, new Sudoku(rules, new Uint8Array(cellCount)).encode(), 1);
  return fc.tuple(fc.nat(), fc.boolean(), fc.boolean()).map(([seed, isWrong, isMarked]) => {
    const random = new Random(seed);
    const givens = Uint8Array.from(grid);
    for (const cell of random.shuffled(range(cellCount)).slice(0, blanks)) givens[cell] = 0;
    if (isWrong) givens[random.below(cellCount)] = 1 + random.below(rules.size);
    const all = 2 ** rules.size - 1;
    const marks = () => (random.below(16) ? all : all ^ (1 << random.below(rules.size)));
    return new Sudoku(rules, givens, isMarked ? Uint32Array.from(grid, marks) : undefined);
  });
}

const smallStr8ts = fc.tuple(fc.constantFrom(4, 5), fc.nat()).map(([size, seed]) => {
  const random = new Random(seed);
  const cells = range(size * size);
  const givens = Uint8Array.from(cells, () => (random.below(6) ? 0 : 1 + random.below(size)));
  const black = Uint8Array.from(cells, () => Number(random.below(3) === 0));
  return new Str8ts(size, givens, black);
});

const LIMIT = 200;

function expectOracleAgrees(open, puzzle) {
  const solutions = solutionsOf(open, puzzle.encode(), LIMIT);
  const expected = oracleSolutions(puzzle, LIMIT);
  expect(solutions.filter((solution) => !puzzle.accepts(solution))).toEqual([]);
  expect(new Set(sorted(solutions)).size).toBe(expected.length);
  expect(solutions).toHaveLength(expected.length);
  const twin = shufflePuzzle(puzzle, new Random(solutions.length));
  expect(countOf(open, twin.encode(), LIMIT).found).toBe(expected.length);
}

describe.each([
  ["Dancing Links", openDlx],
  ["bitsets", openBitset],
])("%s", (_, open) => {
  test.each([
    ["9 queens", queens(9), 352],
    ["Langford pairs of 8", langford(8), 300],
    ["Langford pairs of 6", langford(6), 0],
    ["partitions of 9", partitions(9), 21147],
    ["Latin squares of 4, by colours", digitSquares(4, 4, (w) => new Set(w).size === 4), 576],
    [
      "3×3 squares whose lines add up to 5",
      digitSquares(3, 6, (w) => w[0] + w[1] + w[2] === 5),
      231,
    ],
    ["the empty 4×4 Sudoku", sudokuOf(".".repeat(16)), 288],
    ["a Str8ts with clashing black clues", str8tsOf("a##a#..##..#####"), 0],
    ["no items", coverOf(packProblem(0, 0, [])), 1],
    ["no options", coverOf(packProblem(1, 1, [])), 0],
  ])("counts %s", (_name, puzzle, count) => {
    expect(countOf(open, puzzle.encode())).toMatchObject({ found: count, done: true });
  });

  test.each([{}, { colors: true }])(
    "agrees with the oracle, whole or in pieces: %j",
    (features) => {
      fc.assert(
        fc.property(smallCovers(features), paces, (cover, pace) => {
          const expected = sorted(coverSolutions(cover.problem));
          expect(sorted(solutionsOf(open, cover.encode()))).toEqual(expected);
          expect(sorted(solutionsInPieces(open, cover.encode(), pace))).toEqual(expected);
        }),
      );
    },
  );

  test("obeys taken and refused options, which may repeat or clash", () => {
    const picks = fc.array(fc.nat(), { maxLength: 2 });
    fc.assert(
      fc.property(smallCovers(), picks, picks, (cover, ...lists) => {
        const count = cover.names.optionNumbers.length;
        fc.pre(count > 0);
        const [taken, refused] = lists.map((list) => list.map((pick) => pick % count));
        const expected = coverSolutions(cover.problem).filter(
          (s) => taken.every((o) => s.includes(o)) && !refused.some((o) => s.includes(o)),
        );
        const solutions = solutionsOf(open, { ...cover.encode(), taken, refused });
        expect(sorted(solutions)).toEqual(sorted(expected));
      }),
      { numRuns: 300 },
    );
  });

  test.each([
    [{ size: 4 }, 13],
    [{ size: 4, cages }, 15],
    [{ size: 5, regions: "1111213222433254433544555" }, 19],
    [{ size: 6, variant: "x" }, 27],
    [{ size: 6, variant: "latin" }, 22],
    [{ size: 9 }, 46],
    [{ size: 9, variant: "windoku" }, 50],
    [{ size: 12 }, 55],
  ])("agrees with the oracle on damaged Sudoku %j", (spec, blanks) => {
    fc.assert(
      fc.property(damagedSudoku(spec, blanks), (sudoku) => expectOracleAgrees(open, sudoku)),
      { numRuns: 15 },
    );
  });

  test("agrees with the oracle on small Str8ts", () => {
    fc.assert(fc.property(smallStr8ts, (str8ts) => expectOracleAgrees(open, str8ts)));
  });

  describe.each([
    ["10 queens", queens(10)],
    ["partitions of 8", partitions(8)],
    [
      "a loose Sudoku",
      sudokuOf("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9......."),
    ],
  ])("on %s", (_name, puzzle) => {
    const encoding = puzzle.encode();

    test("finds each solution at the same node at any pace", () => {
      const whole = trace(open, encoding);
      for (const pace of [1, 7, 5000]) expect(trace(open, encoding, pace)).toEqual(whole);
      expect(countOf(open, encoding).nodes).toBe(whole.nodes);
    });

    test("finds each solution once when suspended, halved and reloaded", () => {
      const whole = sorted(solutionsOf(open, encoding));
      for (const pace of [3, 100]) {
        expect(sorted(solutionsInPieces(open, encoding, pace))).toEqual(whole);
      }
    });

    test("stops exactly at either limit", () => {
      expect(countOf(open, encoding, 50)).toMatchObject({ found: 50, done: false });
      expect(countOf(open, encoding, Infinity, 4321)).toMatchObject({ nodes: 4321, done: false });
    });
  });

  test("keeps open searches apart, even after one is closed twice", () => {
    const closed = open(queens(4).encode());
    closed.close();
    closed.close();
    const searches = [queens(8), queens(7), langford(7)].map((cover) => open(cover.encode()));
    const counts = [0, 0, 0];
    for (const search of searches) search.load(WHOLE_SEARCH);
    for (let round = 0; round < 200; round++) {
      searches.forEach((search, i) => (counts[i] += search.advance(20, Infinity).found));
    }
    expect(counts).toEqual([92, 40, 52]);
  });
});
