import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WHOLE_SEARCH } from "../../src/core/branch.js";
import { range } from "../../src/core/range.js";
import { str8ts as engine } from "../../src/engines/str8ts/index.js";
import { STR8TS_FORMS, str8tsForm } from "../../src/families/str8ts/str8ts.js";
import { oracleSolutions } from "../support/oracle.js";
import { str8tsOf } from "../support/puzzles.js";
import { countInPieces } from "../support/searches.js";
import { anyStr8ts } from "../support/str8ts.js";
import { countOf, solutionsOf, sorted, trace } from "./walks.js";

const open = (puzzle) => engine.open(puzzle, false);
const count = (puzzle, limit = Infinity) => countOf(open, puzzle, limit).found;

const small = anyStr8ts({ maxBlanks: 20 }).filter((puzzle) => count(puzzle, 100) < 100);
const loose = anyStr8ts({ maxBlanks: 36 }).filter((puzzle) => count(puzzle, 3000) < 3000);
const EMPTY = str8tsOf(".".repeat(81));

function begin(puzzle, branches = WHOLE_SEARCH) {
  const search = open(puzzle);
  search.load(branches);
  return search;
}

describe("counts", () => {
  test.each([
    ["no black cell: the Latin squares of order 4", ".".repeat(16), 576],
    ["no black cell: the Latin squares of order 5", ".".repeat(25), 161_280],
    ["no white cell", "#".repeat(16), 1],
    ["no white cell, with clues", "ab##ba##########", 1],
    ["no white cell, with clashing clues", "a##a############", 0],
    ["black clues that clash in a row", "a##a#..##..#####", 0],
    ["black clues that clash in a column", "a####..##..#a###", 0],
    ["the same grid with no clash", "a##b#..##..#####", 14],
    ["a black clue against a white given", "####a.1##..#####", 0],
    ["white givens that clash", "1..1............", 0],
    ["givens too far apart", "14##############", 0],
    ["five lone cells in a line", ".#.#.#.#.".padEnd(81, "#"), 9 * 8 * 7 * 6 * 5],
    ["three pairs in a line", "..#..#..#".padEnd(81, "#"), 120 * 2 ** 3],
    ["a line of nine", "12.....3.".padEnd(81, "#"), 720],
  ])("%s", (_, line, expected) => {
    expect(count(str8tsOf(line))).toBe(expected);
  });

  test("are the same under all symmetries", () => {
    fc.assert(
      fc.property(loose, (puzzle) => {
        const counts = range(STR8TS_FORMS).map((form) => count(str8tsForm(puzzle, form)));
        expect(new Set(counts).size).toBe(1);
      }),
    );
  });
});

describe("solutions", () => {
  test("are exactly the oracle's", () => {
    fc.assert(
      fc.property(small, (puzzle) => {
        // The oracle would fill every blank before it noticed a clash.
        const expected = puzzle.clash() ? [] : oracleSolutions(puzzle, 100);
        expect(sorted(solutionsOf(open, puzzle))).toEqual(sorted(expected));
      }),
      { numRuns: 500 },
    );
  });

  test("obey the rules and differ, however few the givens", () => {
    fc.assert(
      fc.property(anyStr8ts({ maxBlanks: 81 }), (puzzle) => {
        const solutions = solutionsOf(open, puzzle, 20);
        expect(solutions.filter((solution) => !puzzle.accepts(solution))).toEqual([]);
        expect(new Set(sorted(solutions)).size).toBe(solutions.length);
      }),
      { examples: [[EMPTY]] },
    );
  });
});

describe("a search", () => {
  test("stops at exactly the nodes or the solutions asked for", () => {
    const search = begin(EMPTY);
    expect(search.advance(1300, Infinity)).toMatchObject({ nodes: 1300, done: false });
    expect(search.advance(Infinity, 1300)).toMatchObject({ found: 1300, done: false });
    expect(EMPTY.accepts(search.solution())).toBe(true);
  });

  test("is not changed by its pace, or by searches before and beside it", () => {
    fc.assert(
      fc.property(loose, loose, fc.integer({ min: 1, max: 5 }), (puzzle, other, pace) => {
        const alone = trace(open, puzzle, Infinity, 30);
        const between = () => void solutionsOf(open, other, 2);
        between();
        expect(trace(open, puzzle, pace, 30, between)).toEqual(alone);
      }),
    );
  });

  test("loses and repeats nothing when suspended, halved and reloaded", () => {
    fc.assert(
      fc.property(loose, fc.integer({ min: 1, max: 40 }), (puzzle, pace) => {
        const found = countInPieces((branches) => begin(puzzle, branches), pace);
        expect(found).toBe(count(puzzle));
      }),
    );
  });

  test("that is closed twice does not make two others share an instance", () => {
    const closed = begin(EMPTY);
    closed.close();
    closed.close();
    const searches = [".".repeat(16), "#".repeat(16)].map((line) => begin(str8tsOf(line)));
    expect(searches.map((search) => search.advance(Infinity, Infinity).found)).toEqual([576, 1]);
  });
});
