import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { choiceOf, halve, TRIED, WHOLE_SEARCH } from "../../src/core/branch.js";
import { InputError } from "../../src/core/errors.js";
import { MAX_ITEMS, packProblem } from "../../src/core/problem.js";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { openDlx } from "../../src/engines/dlx/index.js";
import { shufflePuzzle } from "../../src/families/index.js";
import { readPuzzle } from "../../src/read/read.js";
import { coverOf, dominoText, matrices, queens, smallCovers } from "../support/covers.js";
import { coverSolutions } from "../support/oracle.js";
import { sudokuOf } from "../support/puzzles.js";
import { countOf, solutionsInPieces, solutionsOf, sorted, trace } from "./walks.js";

const IMPOSSIBLE =
  ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/** Items that have nothing to do with each other, each with `ways` options. */
function independent(items, ways) {
  const options = range(items * ways).map((option) => [Math.floor(option / ways)]);
  return coverOf(packProblem(items, items, options));
}

describe("colours and multiplicities", () => {
  test.each([{ bounds: true }, { colors: true, bounds: true }])(
    "agree with the oracle, whole, paced or in pieces: %j",
    (features) => {
      const paces = fc.integer({ min: 1, max: 9 });
      fc.assert(
        fc.property(smallCovers(features), paces, fc.boolean(), (cover, pace, weighted) => {
          const encoding = { ...cover.encode(), weighted };
          const expected = sorted(coverSolutions(cover.problem));
          expect(sorted(solutionsOf(openDlx, encoding))).toEqual(expected);
          expect(sorted(solutionsInPieces(openDlx, encoding, pace))).toEqual(expected);
          expect(trace(openDlx, encoding, pace)).toEqual(trace(openDlx, encoding));
        }),
        { numRuns: 200 },
      );
    },
  );

  test.each([
    [5, 2, 2, 2040],
    [5, 0, 1, 1546],
    [3, 0, 2 ** 31 - 1, 512],
    [3, 2 ** 31 - 1, 2 ** 31 - 1, 0],
  ])("count the matrices of side %i with %i to %i ones a line", (side, least, most, count) => {
    expect(countOf(openDlx, matrices(side, least, most).encode()).found).toBe(count);
  });
});

describe("a plain problem", () => {
  /** The same with multiplicities of 1, which takes the general moves. */
  function withBounds(encoding) {
    const ones = new Int32Array(encoding.problem.primaryCount).fill(1);
    return { ...encoding, problem: { ...encoding.problem, bounds: { least: ones, most: ones } } };
  }

  test("agrees with the oracle, and node for node with the general moves", () => {
    const paces = fc.integer({ min: 1, max: 9 });
    fc.assert(
      fc.property(smallCovers(), paces, fc.boolean(), (cover, pace, weighted) => {
        const encoding = { ...cover.encode(), weighted };
        const expected = sorted(coverSolutions(cover.problem));
        expect(sorted(solutionsOf(openDlx, encoding))).toEqual(expected);
        expect(sorted(solutionsInPieces(openDlx, encoding, pace))).toEqual(expected);
        expect(trace(openDlx, encoding, pace)).toEqual(trace(openDlx, withBounds(encoding)));
      }),
      { numRuns: 300 },
    );
  });

  test("is refuted with the same nodes and work by either", () => {
    for (const seed of range(20)) {
      const encoding = shufflePuzzle(sudokuOf(IMPOSSIBLE), new Random(seed)).encode();
      expect(countOf(openDlx, encoding)).toEqual(countOf(openDlx, withBounds(encoding)));
    }
  });
});

describe("weights", () => {
  test.each([2, 3, 4, 5, 6, 7, 8, 9, 4096, 4097])(
    "choose the first of the best among %i items, wherever it lies",
    (items) => {
      for (const best of new Set([
        0,
        items >> 1,
        Math.max(items - 2, 0),
        Math.min(items, 4096) - 1,
      ])) {
        // From `best` on, items have two options. Those before it have three.
        const options = range(items).flatMap((item) =>
          range(item < best ? 3 : 2).map(() => [item]),
        );
        const encoding = coverOf(packProblem(items, items, options)).encode();
        const search = openDlx({ ...encoding, weighted: true });
        search.load(WHOLE_SEARCH);
        search.advance(1, 1);
        expect(search.remaining()).toEqual([[choiceOf(3 * best, TRIED)]]);
        search.close();
      }
    },
  );

  test("refute every shuffle of Norvig's impossible grid in few nodes", () => {
    for (const seed of range(200)) {
      const encoding = shufflePuzzle(sudokuOf(IMPOSSIBLE), new Random(seed)).encode();
      expect(countOf(openDlx, encoding, 1, 5000)).toMatchObject({ found: 0, done: true });
    }
  });

  test("fill the empty 25×25 grid", () => {
    const sudoku = sudokuOf(".".repeat(625));
    expect(sudoku.accepts(solutionsOf(openDlx, sudoku.encode(), 1)[0])).toBe(true);
  });
});

describe("large problems", () => {
  test.each([1, 2, 3])(
    "go 100,000 options deep, with %i for each item",
    { tags: "slow" },
    (ways) => {
      const cover = independent(100_000, ways);
      expect(cover.accepts(solutionsOf(openDlx, cover.encode(), 1)[0])).toBe(true);
    },
  );

  test("try a million options of one item", { tags: "slow" }, () => {
    expect(countOf(openDlx, independent(1, 1e6).encode()).found).toBe(1e6);
  });

  test("leave forced moves out of a branch, all but the latest", () => {
    const search = openDlx(independent(1000, 1).encode());
    search.load(WHOLE_SEARCH);
    search.advance(500, 1);
    expect(search.remaining().map((branch) => branch.length)).toEqual([1]);
  });

  test("take up a branch 100,000 choices deep in one pass", () => {
    const search = openDlx(independent(100_000, 1).encode());
    search.load([range(100_000).map((option) => choiceOf(option, TRIED))]);
    expect(search.advance(Infinity, Infinity)).toMatchObject({
      nodes: 100_000,
      found: 1,
      done: true,
    });
  });

  test("lose no forced moves at a pause", () => {
    const open = (branches) => {
      const search = openDlx(independent(50_000, 1).encode());
      search.load(branches);
      return search;
    };
    const paused = open([[]]);
    paused.advance(30_000, 1);
    expect(open(paused.remaining()).advance(Infinity, 1)).toMatchObject({
      nodes: 20_000,
      found: 1,
    });
  });

  test("are counted rightly in pieces, below a long run of forced moves", () => {
    const [items, ...options] = dominoText(4, 4).split("\n");
    const forced = range(5000).map((i) => `f${i}`);
    const text = [`1:2|m ${items} ${forced.join(" ")}`, "m", "m", "m", ...options, ...forced].join(
      "\n",
    );
    const encoding = readPuzzle(text, { kind: "cover" }).puzzle.encode();
    const search = openDlx(encoding);
    let found = 0;
    const work = [WHOLE_SEARCH];
    for (let pace = 5000; work.length > 0; pace = 1 + (pace % 7)) {
      search.load(work.pop());
      found += search.advance(pace, pace).found;
      const left = search.remaining();
      if (left.length > 0) work.push(...(halve(left) ?? [left]));
    }
    expect(found).toBe(6 * 36);
  });

  test("are refused past the limits", () => {
    const encoding = { ...queens(1).encode(), problem: packProblem(1, MAX_ITEMS + 1, [[0]]) };
    expect(() => openDlx(encoding)).toThrow(InputError);
  });
});
