// take, forbid, items, cheapest and seed.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { writeKnuth } from "../../src/proof/export.js";
import { check, count, exactCover, solutions, solve, UsageError } from "../../src/index.js";
import { bundled, column, coverdance, recordsOf, scratch } from "../support/command.js";
import { priced, pricedCases } from "../support/costs.js";
import { dominoes, queens } from "../support/covers.js";
import { runAll, textSource, unrulyExecutor } from "../support/runs.js";
import { EMPTY, queensText } from "../support/samples.js";

const { path, write } = scratch();
const COVER = { kind: "cover" } as const;
const SMALL = "a b | x\na x:red |3\nb x:red |4\nx\na b |9\nb x:blue\n";
const KINDS = [
  [{}, ["auto", "dlx", "bitset", "learn"]],
  [{ colors: true }, ["auto", "dlx", "bitset", "learn"]],
  [{ colors: true, bounds: true }, ["auto", "dlx", "learn"]],
] as const;

const numbered = (solution) => solution.map((option) => option + 1);
describe.each(KINDS)("against the oracle, %j", (kind, engines) => {
  test("take and forbid leave the right solutions, in any seed's order", () => {
    const property = fc.property(pricedCases(kind), ({ text, seed, options, expected }) => {
      expect(count(text, { ...options, engine: "sweep" }).count).toBe(BigInt(expected.length));
      for (const engine of engines) {
        const listed = [...solutions(text, { ...options, engine, seed })];
        expect(listed.map(String).sort()).toEqual(expected.map(numbered).map(String).sort());
      }
    });
    fc.assert(property, { numRuns: 200 });
  });

  test("cheapest finds the least cost", { tags: "slow" }, () => {
    const property = fc.property(pricedCases(kind), ({ text, options, expected, costOf }) => {
      const least = Math.min(...expected.map(costOf));
      const best = expected.filter((solution) => costOf(solution) === least).map(numbered);
      for (const engine of engines) {
        const result = solve(text, { ...options, engine, cheapest: true, crossCheck: true });
        const isSolvable = best.length > 0;
        expect(result.verdict === "none").toBe(!isSolvable);
        expect(result.cost).toBe(isSolvable ? least : undefined);
        expect(isSolvable ? best : [undefined]).toContainEqual(result.solutions?.[0]);
        expect(result.reason ?? "").not.toMatch(/cross-check/);
      }
    });
    fc.assert(property, { numRuns: 400 });
  });
});

describe("cheapest", () => {
  const costly = (cover, top, seed) => {
    const random = new Random(seed);
    return writeKnuth(priced(cover, () => random.below(top)));
  };

  test.each([5, 1000])("agrees with a full walk on larger problems, for costs below %i", (top) => {
    for (const [seed, cover] of [queens(9), queens(10), dominoes(6, 6)].entries()) {
      const costs = ["bitset", "dlx", "learn"].map(
        (engine) => solve(costly(cover, top, seed), { ...COVER, engine, cheapest: true }).cost,
      );
      expect(costs).toEqual([expect.any(Number), costs[0], costs[0]]);
    }
  });

  test("gives the same solution however it is paused", { tags: "slow" }, async () => {
    const spec = {
      command: "solve",
      options: { cheapest: true, stats: true },
      output: { format: "text" },
    };
    const source = () => textSource(costly(queens(19), 1000, 1), { read: COVER });
    const executor = unrulyExecutor(2, 0);
    expect(await runAll(spec, source(), executor)).toEqual(await runAll(spec, source()));
    expect(executor.tasks.length).toBeGreaterThan(1);
  });

  test(
    "is cross-checked by a second walk where learning takes too long",
    { tags: "slow" },
    async () => {
      const spec = (crossCheck) => ({
        command: "solve",
        options: { cheapest: true, crossCheck },
        output: { format: "text" },
      });
      const source = () => textSource(costly(queens(17), 1000, 1), { read: COVER });
      const checked = await runAll(spec(true), source(), unrulyExecutor(2, 0));
      expect(checked).toEqual(await runAll(spec(false), source()));
    },
  );

  test("that is cut short gives the best so far, and says so", () => {
    const result = solve(costly(queens(30), 1000, 1), {
      ...COVER,
      cheapest: true,
      maxNodes: 100_000,
    });
    expect(result).toMatchObject({ verdict: "undecided", cost: expect.any(Number) });
    expect(result.reason).toMatch(/ran out/);
  });
});

test("a built problem is reused, and its options count from 0", () => {
  const problem = exactCover({
    primary: ["a", "b"],
    options: [
      { items: ["a"], data: "A", cost: 3 },
      { items: ["b"], data: "B" },
      { items: ["a", "b"], data: "AB", cost: 2 },
    ],
  });
  expect(solve(problem, { cheapest: true })).toMatchObject({ solutions: [["AB"]], cost: 2 });
  expect(solve(problem, { cheapest: true, forbid: [2] })).toMatchObject({ cost: 3 });
  expect(check(problem, { take: [0] })).toMatchObject({
    verdict: "unique",
    solutions: [["A", "B"]],
  });
  expect(check(problem, { take: [0], forbid: [0] }).reason).toMatch(/both taken and forbidden/);
  expect(solve(problem, { all: true, take: [1], items: true }).items).toEqual([[["a"], ["b"]]]);
  expect(count(problem).count).toBe(2n);
});

test("empty lists of options suit a grid too", () => {
  expect(check(EMPTY, { take: [], forbid: [] }).verdict).toBe("multiple");
});

test.each([-1, 1.5, "3", NaN, 5n])("the cost %s is refused", (cost) => {
  const options = [{ items: ["a"], data: 0, cost }];
  expect(() => exactCover({ primary: ["a"], options })).toThrow(/options\[0\]: a cost must be/);
});

test.each([
  ["a |x", /line 2: "\|x" is not a cost/],
  ["a |-1", /"\|-1" is not a cost/],
  ["a |1.5", /"\|1.5" is not a cost/],
  ["a | 7", /a cost is one word at the end/],
  ["a|7", /a cost is one word at the end/],
  ["a |9007199254740992", /add up to over 2\^53 - 1/],
])("the option %s is refused", (line, reason) => {
  expect(check(`a\n${line}`, COVER)).toMatchObject({
    verdict: "invalid",
    reason: expect.stringMatching(reason),
  });
});

test.each([
  [SMALL, { take: [5] }, /no 6th option: the problem has 5/],
  [SMALL, { forbid: 1 }, /forbid must be a list/],
  [SMALL, { take: [-1] }, /take\[0\] must be/],
  [SMALL, { cheapest: true, all: true }, /makes no list/],
  [SMALL, { cheapest: true, engine: "sweep" }, /without finding any/],
  [EMPTY, { take: [0] }, /^take is for exact cover/],
  [EMPTY, { cheapest: true }, /^cheapest is for exact cover/],
  [EMPTY, { seed: 1, engine: "lanes" }, /takes no seed/],
])("%#: a misuse is refused", (text, options, message) => {
  const run = () => solve(text, { ...(text === SMALL && COVER), ...options });
  expect(run).toThrow(UsageError);
  expect(run).toThrow(message);
});

test.each([
  [EMPTY, {}],
  [EMPTY, { engine: "learn" }],
  [bundled("str8ts")[0].replace(/[1-9a-i]/g, (c) => (c > "9" ? "#" : ".")), {}],
  [queensText(12), COVER],
  [queensText(12), { ...COVER, engine: "learn" }],
])("%#: the solution varies with the seed, and with nothing else", (text, options) => {
  const seeded = () =>
    range(6).map((seed) => String(solve(text, { ...options, seed }).solutions[0]));
  const found = seeded();
  expect(new Set(found).size).toBeGreaterThan(3);
  expect(seeded()).toEqual(found);
});

describe("the command counts options from 1", () => {
  const run = (words: string) => coverdance([...words.split(" "), "--kind", "cover"], SMALL);

  test.each([
    ["count --take 1", "1"],
    ["count --forbid 1,4", "0"],
    ["count --forbid 3", "2"],
    ["check --take 1 --take 5", "none"],
    ["check --take 3", "none"],
    ["solve --forbid 1", "4"],
  ])("%s", async (words, answer) => {
    expect(column((await run(words)).stdout)).toEqual([answer]);
  });

  test("and names them so when it refuses to resume", async () => {
    const words = ["count", write("small.dlx", SMALL), "-o", path("counts"), "--resume"];
    await coverdance([...words, "--forbid", "2,5"]);
    expect((await coverdance(words)).stderr).toMatch(/begun with --forbid 2,5\b/);
  });

  test("and prints costs and items", async () => {
    const text = await run("solve --cheapest --items");
    expect([text.status, text.stdout]).toEqual([0, "1 2\t1\t-\t-\tcost 7\n  a x:red\n  b x:red\n"]);
    const [record] = recordsOf((await run("solve --cheapest --items --format jsonl")).stdout);
    expect(record).toMatchObject({
      cost: 7,
      items: [
        [
          ["a", "x:red"],
          ["b", "x:red"],
        ],
      ],
    });
    expect((await run("solve --cheapest --format csv")).stdout).toMatch(/solutions,cost,.*\n.*,7,/);
  });
});
