// Allowances follow the work that nodes take, and a walk for one solution restarts.
import { describe, expect, test } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { range } from "../../src/core/range.js";
import { ENGINES } from "../../src/engines/index.js";
import { check, solve } from "../../src/index.js";
import { readPuzzle } from "../../src/read/read.js";
import { coverWalker } from "../../src/search/cover-walk.js";
import { inquire } from "../../src/search/inquiry.js";
import { drain } from "../../src/search/walk.js";
import { rotaText } from "../support/costs.js";
import { partitions, pigeonText, queens } from "../support/covers.js";
import { queensText } from "../support/samples.js";

const COVER = { kind: "cover" } as const;

describe.each(["dlx", "bitset"])("the work of %s", (engine) => {
  const workOf = (cover, nodes, pace) => {
    const search = ENGINES[engine].open(cover, false);
    search.load([[]]);
    const advances = range(nodes / pace).map(() => search.advance(pace, Infinity));
    search.close();
    return advances.reduce((sum, { work }) => sum + work, 0);
  };

  test("is the same at any pace", () => {
    for (const cover of [queens(20), partitions(10)]) {
      const works = [1, 7, 700].map((pace) => workOf(cover, 700, pace));
      expect(works).toEqual(Array(3).fill(works[0]));
    }
  });

  test("grows with the options that a node meets", () => {
    expect(workOf(partitions(15), 16, 16)).toBeGreaterThan(20 * workOf(partitions(6), 16, 16));
  });
});

test("many options of few items go to bitsets", () => {
  expect(coverWalker(partitions(17), {})).toBe("bitset");
});

describe("a walk for one solution", () => {
  const MONTH = rotaText(28, 17, 18);

  test.each([
    ["dlx", MONTH],
    ["dlx", queensText(80)],
    ["bitset", queensText(80)],
  ])("restarts in %s, where one for two stays lost (%#)", (engine, text) => {
    const options = { ...COVER, engine, maxNodes: 600_000 };
    const [solution] = solve(text, options).solutions;
    const { puzzle } = readPuzzle(text, COVER);
    expect(puzzle.accepts(solution.map((option) => option - 1))).toBe(true);
    expect(check(text, options)).toMatchObject({ verdict: "undecided", count: 0n });
  });

  test("ends at the same node however it is paused", { tags: "slow" }, () => {
    const { puzzle } = readPuzzle(pigeonText(10), COVER);
    const question = { shown: 1, limit: 1, engine: "dlx" };
    const budget = () => new Budget({}, { deadline: 0, patienceMs: Infinity });
    let paused = {};
    let turns = 0;
    for (; !paused.finding; turns++)
      paused = drain(inquire(puzzle, question, budget(), paused.search));
    expect(turns).toBeGreaterThan(4);
    expect(paused.finding).toEqual(drain(inquire(puzzle, question, new Budget())).finding);
    expect(paused.finding).toMatchObject({ count: 0n, exact: true });
  });
});
