import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  type Branch,
  choiceOf,
  halve,
  REFUSED,
  TAKEN,
  WHOLE_SEARCH,
} from "../../src/core/branch.js";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import {
  FINISHED,
  type LaneGoal,
  OUT_OF_NODES,
  searchBatch,
  UNFINISHED,
} from "../../src/engines/lanes/batch.js";
import { lanes } from "../../src/engines/lanes/index.js";
import { Sudoku } from "../../src/families/sudoku/sudoku.js";
import { shuffleSudoku } from "../../src/families/sudoku/sudoku.js";
import { oracleSolutions } from "../support/oracle.js";
import { sudokuOf } from "../support/puzzles.js";

// Easter Monster, Golden Nugget, Platinum Blonde and Inkala's puzzle of 2012.
const HARD = [
  "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
  ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
  ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...",
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
].map((line) => sudokuOf(line));
const NORVIG_IMPOSSIBLE = sudokuOf(
  ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
);
const HILLSIDE = sudokuOf(
  "5.6.2.9.3..8...5...........6..285..9...9.3...8..761..4...........4...3..2.1.5.6.7",
);
const EMPTY = sudokuOf(".".repeat(81));
const FULL_LINE =
  "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
const FULL = sudokuOf(FULL_LINE);

const withGivens = (givens, candidates?) =>
  new Sudoku(FULL.rules, Uint8Array.from(givens), candidates && Uint32Array.from(candidates));
const shuffles = (sudoku, count) => range(count).map((i) => shuffleSudoku(sudoku, new Random(i)));
const sorted = (solutions) => solutions.map((digits) => digits.join("")).sort();

/** Part of a full grid, sometimes with wrong givens or pencil marks. */
function damaged(seed, fewestGivens = 32) {
  const random = new Random(seed);
  const full = shuffleSudoku(FULL, random).givens;
  const kept = new Set(random.shuffled(range(81)).slice(0, fewestGivens + random.below(10)));
  const givens = full.map((digit, cell) => (kept.has(cell) ? digit : 0));
  if (random.below(4) === 0) givens[random.below(81)] = 1 + random.below(9);
  if (random.below(3) > 0) return withGivens(givens);
  const marksOf = (cell) =>
    ((random.next() | random.next()) & 0x1ff) | (random.below(50) ? 1 << (full[cell] - 1) : 0);
  return withGivens(givens, range(81).map(marksOf));
}

function answer(puzzles, goal: Partial<LaneGoal> = {}, deadline = Infinity) {
  const givens = new Uint8Array(puzzles.length * 81);
  const hasMarks = puzzles.some((p) => p.candidates);
  const candidates = hasMarks ? new Uint16Array(givens.length).fill(0x1ff) : undefined;
  puzzles.forEach((puzzle, i) => {
    givens.set(puzzle.givens, i * 81);
    candidates?.set(puzzle.candidates ?? [], i * 81);
  });
  const whole = { limit: Infinity, keep: 2, shared: false, maxNodes: Infinity, ...goal } as const;
  const { begun, status, counts, solutions, nodes } = searchBatch(
    { givens, candidates },
    whole,
    deadline,
  );
  const kept = (i) =>
    range(Math.min(counts[i], whole.keep)).map((k) => [
      ...solutions.subarray((i * whole.keep + k) * 81).subarray(0, 81),
    ]);
  const each = range(begun).map((i) => ({
    status: status[i],
    count: counts[i],
    solutions: kept(i),
  }));
  return { each, counts: each.map(({ count }) => count), nodes };
}

function list(sudoku, shared, pace = Infinity, branches = WHOLE_SEARCH) {
  const search = lanes.open(sudoku, shared);
  search.load(branches);
  const solutions: number[][] = [];
  let nodes = 0;
  for (let done = false; !done;) {
    const outcome = search.advance(pace, 1);
    if (outcome.found > 0) solutions.push(Array.from(search.solution()));
    nodes += outcome.nodes;
    done = outcome.done;
  }
  search.close();
  return { solutions, nodes };
}

const DAMAGED = range(300).map((seed) => damaged(seed));
const DAMAGED_SOLUTIONS = DAMAGED.map((puzzle) => sorted(oracleSolutions(puzzle)));

describe.each([false, true])("with shared %s", (shared) => {
  test("a batch agrees with the oracle", () => {
    const { each, counts } = answer(DAMAGED, { shared });
    DAMAGED_SOLUTIONS.forEach((expected, i) => {
      expect(each[i]).toMatchObject({ status: FINISHED, count: expected.length });
      expect(expected).toEqual(expect.arrayContaining(sorted(each[i].solutions)));
      expect(new Set(sorted(each[i].solutions)).size).toBe(Math.min(expected.length, 2));
    });
    expect(new Set(counts.map((count) => Math.min(count, 2))).size).toBe(3);
    expect(answer(DAMAGED, { shared, limit: 3 }).counts).toEqual(
      counts.map((count) => Math.min(count, 3)),
    );
  });

  test("a search lists the oracle's solutions", () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const puzzle = damaged(seed);
        expect(sorted(list(puzzle, shared).solutions)).toEqual(sorted(oracleSolutions(puzzle)));
      }),
    );
  });

  test("symmetries keep the count", () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        expect(new Set(answer(shuffles(damaged(seed, 26), 6), { shared }).counts).size).toBe(1);
      }),
      { numRuns: 25 },
    );
  });

  test("hard puzzles have one solution, which the rules accept", () => {
    const puzzles = HARD.flatMap((puzzle) => shuffles(puzzle, 75));
    const { each } = answer(puzzles, { shared });
    expect(
      each.filter(({ count, solutions }, i) => count !== 1 || !puzzles[i].accepts(solutions[0])),
    ).toEqual([]);
  });

  test("Norvig's impossible grid takes few guesses, however it is shuffled", () => {
    const { counts, nodes } = answer(shuffles(NORVIG_IMPOSSIBLE, 200), { shared });
    expect(counts).toEqual(Array(200).fill(0));
    expect(nodes).toBeLessThan(200 * 100);
  });

  test("so does one with narrow cells that draw the search away from the fault", () => {
    const decoy = sudokuOf(
      ".....5.8....6.1.43..........4.5........1.6....2......557.....61..................",
    );
    const marks = range(81).map((cell) => (cell === 18 ? 0b1100_0000 : 0x1ff));
    const { counts, nodes } = answer(shuffles(withGivens(decoy.givens, marks), 10), {
      shared,
      limit: 1,
    });
    expect(counts).toEqual(Array(10).fill(0));
    expect(nodes).toBeGreaterThan(10 * 100);
    expect(nodes).toBeLessThan(10 * 100_000);
  });

  test("a digit with three rows in two columns is refuted at once", () => {
    const isBanned = (cell) => cell % 27 < 9 && cell % 9 !== 0 && cell % 9 !== 3;
    const fish = withGivens(
      EMPTY.givens,
      range(81).map((cell) => (isBanned(cell) ? 0x1fe : 0x1ff)),
    );
    expect(answer([fish], { shared, limit: 1 }, 0)).toMatchObject({
      each: [{ status: FINISHED, count: 0 }],
      nodes: 1,
    });
  });

  test("two clashing givens are refuted without a guess", () => {
    const clashes = range(81).flatMap((a) =>
      range(a)
        .map((b) => withGivens(range(81).map((cell) => (cell === a || cell === b ? 5 : 0))))
        .filter((puzzle) => puzzle.clash()),
    );
    expect(answer(clashes, { shared, limit: 1 })).toMatchObject({
      counts: Array(810).fill(0),
      nodes: 0,
    });
  });

  test("empty, full and impossible grids", () => {
    const marks = (first) => range(81).map((cell) => (cell === 0 ? first : 0x1ff));
    const puzzles = [
      EMPTY,
      FULL,
      sudokuOf(`18${FULL_LINE.slice(2)}`),
      withGivens(EMPTY.givens, marks(0)),
      withGivens(FULL.givens, marks(1 << 7)),
      withGivens(FULL.givens, marks(0x1ff ^ (1 << 7))),
    ];
    expect(answer(puzzles, { shared, limit: 5000 }).counts).toEqual([5000, 1, 0, 0, 1, 0]);
  });

  test("suspending, halving and reloading find each solution once", () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 40 }), (seed, pace) => {
        const puzzle = damaged(seed, 27);
        const search = lanes.open(puzzle, shared);
        const solutions: number[][] = [];
        const work: (readonly Branch[])[] = [WHOLE_SEARCH];
        for (let branches = work.pop(); branches; branches = work.pop()) {
          search.load(branches);
          for (let turn = 0; turn < 3; turn++) {
            if (search.advance(pace, 1).found > 0) solutions.push(Array.from(search.solution()));
          }
          const left = search.remaining();
          if (left.length > 0) work.push(...(halve(left) ?? [left]));
        }
        search.close();
        expect(sorted(solutions)).toEqual(sorted(list(puzzle, false).solutions));
      }),
      { numRuns: 40 },
    );
  });

  test("a branch may take or refuse any candidate, even a given", () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(728), (seed, subject) => {
        const puzzle = damaged(seed);
        const holds = (digits) => digits[Math.floor(subject / 9)] === (subject % 9) + 1;
        const all = list(puzzle, shared).solutions;
        const below = (mark) =>
          sorted(list(puzzle, shared, Infinity, [[choiceOf(subject, mark)]]).solutions);
        expect(below(TAKEN)).toEqual(sorted(all.filter(holds)));
        expect(below(REFUSED)).toEqual(sorted(all.filter((digits) => !holds(digits))));
      }),
    );
  });

  test("a missed deadline begins one puzzle, and gives up an endless one", () => {
    expect(answer(HARD, { shared }, 0).each).toMatchObject([{ status: FINISHED, count: 1 }]);
    expect(answer([EMPTY, FULL], { shared }, 0).each).toMatchObject([{ status: UNFINISHED }]);
  });
});

describe("a puzzle that keeps to one lane", () => {
  const puzzles = [...HARD, ...range(200).map((seed) => damaged(seed, 29))];

  test("takes the same course alone, in any company and at any pace", () => {
    const together = answer(puzzles);
    expect(answer(puzzles.toReversed()).each.toReversed()).toEqual(together.each);
    let total = 0;
    puzzles.forEach((puzzle, i) => {
      const { solutions, nodes } = list(puzzle, false, 1 + (i % 7));
      expect(solutions.slice(0, 2)).toEqual(together.each[i].solutions);
      expect(nodes).toBe(answer([puzzle]).nodes);
      total += nodes;
    });
    expect(total).toBe(together.nodes);
  });

  test.each([1, 2, Infinity])(
    "finishes on exactly the nodes that it needs, to limit %d",
    (limit) => {
      for (const puzzle of puzzles.slice(0, 60)) {
        const needed = answer([puzzle], { limit }).nodes;
        for (const maxNodes of needed > 0 ? [needed - 1, needed] : [0]) {
          const search = lanes.open(puzzle, false);
          search.load(WHOLE_SEARCH);
          const { nodes, found, done } = search.advance(maxNodes, limit);
          search.close();
          expect([nodes, done || found === limit]).toEqual([maxNodes, maxNodes === needed]);
          const status = maxNodes === needed ? FINISHED : OUT_OF_NODES;
          expect(answer([puzzle], { limit, maxNodes }).each).toMatchObject([
            { status, count: found },
          ]);
        }
      }
    },
  );
});

test("a shared search fills the lanes, beside another that is open", () => {
  const [large, small] = [lanes.open(EMPTY, true), lanes.open(HARD[0], true)];
  large.load(WHOLE_SEARCH);
  small.load(WHOLE_SEARCH);
  large.advance(5000, Infinity);
  expect(small.advance(Infinity, Infinity)).toMatchObject({ found: 1, done: true });
  expect(large.remaining()).toHaveLength(128);
});

test("a count that is reloaded again and again keeps few branches open", () => {
  const search = lanes.open(EMPTY, true);
  let open = WHOLE_SEARCH;
  for (let slice = 0; slice < 30; slice++) {
    search.load(open);
    search.advance(20_000, Infinity);
    const left = search.remaining();
    // At most one more for each of the 128 lanes.
    expect(left.length).toBeLessThanOrEqual(open.length + 128);
    open = left;
  }
  search.close();
});

test.each([true, false])("thousands of branches are each searched once (shared: %s)", (shared) => {
  const search = lanes.open(HILLSIDE, shared);
  search.load(range(3).flatMap(() => [...Array(1100).fill([choiceOf(4, REFUSED)]), []]));
  expect(search.advance(Infinity, Infinity)).toMatchObject({ found: 3 * 1905, done: true });
  search.close();
});

test("branches that are not begun come back as they were loaded", () => {
  const search = lanes.open(EMPTY, true);
  search.load(WHOLE_SEARCH);
  search.advance(5000, Infinity);
  const branches = search.remaining();
  search.load(branches);
  expect(search.remaining()).toEqual(branches);
});

test("a shared count that doubles mirrored guesses is exact, even when suspended", () => {
  const puzzles = range(150).map((seed) => damaged(seed, 26));
  const plain = answer(puzzles);
  const doubled = answer(puzzles, { shared: true, keep: 0 });
  expect(doubled.counts).toEqual(plain.counts);
  expect(doubled.nodes).toBeLessThan(plain.nodes);
  expect(answer(puzzles, { shared: true, keep: 0, limit: 7 }).counts).toEqual(
    plain.counts.map((count) => Math.min(count, 7)),
  );
  puzzles.forEach((puzzle, i) => {
    const search = lanes.open(puzzle, true);
    let count = 0;
    for (let left = WHOLE_SEARCH; left.length > 0; left = search.remaining()) {
      search.load(left);
      count += search.advance(500, Infinity).found;
    }
    search.close();
    expect(count).toBe(plain.counts[i]);
  });
});
