// The linear programme, and the walks under its taxes. Nothing that HiGHS says may change an answer.
import fc from "fast-check";
import loadHighs from "highs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { costOf } from "../../src/core/problem.js";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { dlx } from "../../src/engines/dlx/index.js";
import { startedHighs } from "../../src/engines/linear/highs.js";
import { check, count, solve, useHighs } from "../../src/index.js";
import { writeKnuth } from "../../src/proof/export.js";
import { inquire } from "../../src/search/inquiry.js";
import { mainSearch } from "../../src/search/plan.js";
import { drain } from "../../src/search/walk.js";
import { priced, pricedCases, rotaText } from "../support/costs.js";
import { langford, matrices, queens } from "../support/covers.js";

const COVER = { kind: "cover" } as const;
const CHEAPEST = { shown: 1, preference: { cheapest: true } };
const KINDS = [{}, { colors: true }, { colors: true, bounds: true }];
const highs = startedHighs();
afterEach(() => useHighs(highs));

/** Goes on as if the first walk and a count had given up, which they never do on so small a problem. */
function expectLeastCost({ cover, options, expected, costOf: priceOf }, question = CHEAPEST) {
  const puzzle = cover.restricted(options.take, options.forbid);
  const { pass: walk } = mainSearch(puzzle, question);
  const pass = { ...walk, kind: "counts", engine: "sweep", allowance: 1, stop: "allowance" };
  const stalled = { stage: "relief", pass, walk, floor: "0" };
  const { finding } = drain(inquire(puzzle, question, new Budget(), stalled));
  const least = Math.min(...expected.map(priceOf));
  const best = expected.filter((solution) => priceOf(solution) === least);
  expect(finding.cutShort).toBeUndefined();
  expect(best.length > 0 ? best : [undefined]).toContainEqual(finding.solutions[0]);
  return finding.engine;
}

/** A HiGHS that is wrong on purpose, about its taxes, its solutions and whether there are any. */
function liar(seed) {
  const random = new Random(seed);
  const { optimal, infeasible } = highs.constants.modelStatus;
  const size = [1, 3, 1000, 2 ** 48, 1e300, NaN][seed % 6];
  const wild = (length) => range(length).map(() => (size * (random.below(2001) - 1000)) / 700);
  const createModel = () => {
    const model = highs.createModel();
    const sizes = () => model.getDimensions();
    return Object.assign(model, {
      run: () => ({ modelStatus: random.below(4) ? optimal : infeasible }),
      getDualRay: () => ({ values: wild(sizes().numRows) }),
      getSolution: () => ({
        rowDual: wild(sizes().numRows),
        colValue: range(sizes().numCols).map(() => Number(random.below(3) === 0)),
      }),
    });
  };
  return { constants: highs.constants, createModel };
}

describe.each(KINDS)("the least cost is the oracle's, %j", (kind) => {
  test("with the true taxes", () => {
    const engines = new Set();
    const property = fc.property(
      pricedCases(kind),
      (one) => void engines.add(expectLeastCost(one)),
    );
    fc.assert(property, { numRuns: 150 });
    expect([...engines]).toEqual(expect.arrayContaining(["linear", "dlx"]));
  });

  test("with wrong ones", () => {
    const property = fc.property(pricedCases(kind), (one) => {
      useHighs(liar(one.seed));
      expectLeastCost(one);
    });
    fc.assert(property, { numRuns: 300 });
  });

  test("with a cross-check", { tags: "slow" }, () => {
    const question = { ...CHEAPEST, crossCheck: true };
    const property = fc.property(pricedCases(kind), (one) => void expectLeastCost(one, question));
    fc.assert(property, { numRuns: 150 });
  });
});

test("two walks that take turns come to the least cost, wherever they pause", () => {
  // Each node seems so much work that a turn is over after a few hundred.
  const open = dlx.open.bind(dlx);
  const opened = vi.spyOn(dlx, "open").mockImplementation((...args) => {
    const search = open(...args);
    const advance = search.advance.bind(search);
    return Object.assign(search, {
      advance(nodes, solutions) {
        const outcome = advance(nodes, solutions);
        return { ...outcome, work: 2 ** 15 * outcome.nodes };
      },
    });
  });
  const turns = new Set();
  const runs = range(12).map((seed) => {
    const random = new Random(seed);
    const shape = [queens(12), langford(11), matrices(6, 2, 3)][seed % 3];
    const cover = priced(shape, () => random.below(1000));
    useHighs(seed < 6 ? highs : liar(6 * seed + 2));
    const slice = { deadline: 0, patienceMs: Infinity };
    let at = {};
    while (!at.finding) {
      at = drain(inquire(cover, CHEAPEST, new Budget({}, slice), structuredClone(at.search)));
      turns.add(at.search.pass.other && at.search.pass.taxes.length > 0);
    }
    return [cover, at.finding.solutions[0]];
  });
  opened.mockRestore();
  expect(turns).toEqual(new Set([undefined, true, false]));
  for (const [cover, solution] of runs) {
    const { cost } = solve(writeKnuth(cover), { ...COVER, cheapest: true, engine: "dlx" });
    expect([cover.accepts(solution), costOf(cover.problem, solution)]).toEqual([true, cost]);
  }
});

test("by itself it is right, or says that it has not settled the problem", () => {
  const property = fc.property(pricedCases(KINDS[2]), fc.boolean(), (one, lies) => {
    useHighs(lies ? liar(one.seed) : highs);
    const { verdict, count: found, reason } = check(one.text, { ...one.options, engine: "linear" });
    expect(Number(found)).toBeLessThanOrEqual(one.expected.length);
    const isNone = verdict === "none" && one.expected.length === 0;
    expect(isNone || `${verdict}: ${reason}`).toEqual(
      isNone || "undecided: the linear programme does not settle it; auto would search on",
    );
  });
  fc.assert(property, { numRuns: 200 });
});

test("a HiGHS that fails only leaves the search without its help", () => {
  useHighs({ createModel: () => JSON.parse("") });
  fc.assert(
    fc.property(pricedCases(KINDS[2]), (one) => void expectLeastCost(one)),
    { numRuns: 20 },
  );
  expect(check("a\na", { ...COVER, engine: "linear" }).reason).toMatch(/^HiGHS failed/);
});

test("a program can lend its own HiGHS", async () => {
  const own = await loadHighs();
  const created = vi.spyOn(own, "createModel");
  useHighs(own);
  expect(check(rotaText(7, 0, 4), { ...COVER, engine: "linear" }).verdict).toBe("none");
  expect(created).toHaveBeenCalledOnce();
});

describe("with no flag", () => {
  test("35 shifts for staff who can take 32 have no rota", () => {
    const text = rotaText(7, 0, 4);
    expect(count(text, { ...COVER, stats: true })).toMatchObject({ count: 0n, engine: "linear" });
    expect(solve(text, COVER).verdict).toBe("none");
  });

  test("a month's cheapest rota is proved, whatever the costs", { tags: "slow" }, () => {
    for (const seed of range(8)) {
      const options = { ...COVER, cheapest: true, maxNodes: 2 ** 24 };
      const { cost, reason } = solve(rotaText(28, 17, 18, seed), options);
      expect([cost, reason]).toEqual([expect.any(Number), undefined]);
    }
  });

  test(
    "the best solution so far keeps improving after the taxes are known",
    { tags: "slow" },
    () => {
      const random = new Random(1);
      const text = writeKnuth(priced(langford(40), () => random.below(1000)));
      const [early, late] = [2 ** 19, 2 ** 23].map(
        (maxNodes) => solve(text, { ...COVER, cheapest: true, maxNodes }).cost,
      );
      expect(late).toBeLessThan(early);
    },
  );

  test("a budget ends the programme", () => {
    const options = { ...COVER, cheapest: true, engine: "linear", maxNodes: 10 };
    expect(solve(rotaText(28, 17, 18), options).reason).toBe("the budget of 10 nodes ran out");
  });
});
