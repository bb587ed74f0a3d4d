import fc from "fast-check";
import { expect, test } from "vitest";
import * as small from "../../src/cover.js";
import * as main from "../../src/index.js";
import { coverOf } from "../../src/families/cover/exact-cover.js";
import { coverSolutions } from "../support/oracle.js";

const option = fc.record({
  items: fc.uniqueArray(fc.constantFrom("a", "b", "c", "d", "x", { name: "y", color: 1 }), {
    minLength: 1,
    maxLength: 3,
  }),
  data: fc.string(),
  cost: fc.nat(9),
});
const problems = fc
  .tuple(
    fc.array(option, { minLength: 2, maxLength: 10, size: "max" }),
    fc.constantFrom("d", { name: "d", min: 0, max: Infinity }),
  )
  .map(([options, last]) =>
    small.exactCover({ primary: ["a", "b", "c", last], secondary: ["x", "y"], options }),
  );
const calls = fc.constantFrom(
  ["check", {}],
  ["check", { engine: "dlx", stats: true }],
  ["check", { maxNodes: 1 }],
  ["count", { limit: 2, take: [0] }],
  ["solve", { items: true, forbid: [1] }],
  ["solve", { all: true }],
  ["solve", { seed: 3 }],
  ["solve", { cheapest: true }],
);

test("it counts as the oracle does, and gives the main entry point's records", () => {
  fc.assert(
    fc.property(problems, calls, (problem, [name, options]) => {
      expect(small.count(problem).count).toBe(
        BigInt(coverSolutions(coverOf(problem).problem).length),
      );
      expect(JSON.stringify({ ...small }[name](problem, options))).toBe(
        JSON.stringify({ ...main }[name](problem, options)),
      );
      expect([...small.solutions(problem)]).toEqual([...main.solutions(problem)]);
    }),
    { numRuns: 300 },
  );
});

const problem = small.exactCover({ primary: [{ name: 1, min: 1, max: 2 }], options: [[1]] });

test.each([
  [() => small.check("a b\na b\n"), "needs the main entry point"],
  [() => small.check(problem, { crossCheck: true }), "crossCheck needs the main entry point"],
  [() => small.count(problem, { estimate: true }), "estimate needs the main entry point"],
  [() => small.count(problem, { engine: "sweep" }), "sweep needs the main entry point"],
  [() => small.count(problem, { engine: "bitset" }), "takes no multiplicities"],
  [() => small.solve(problem, { limt: 2 }), "limt is not an option"],
])("it refuses what it cannot do: %#", (call, message) => {
  expect(call).toThrow(small.UsageError);
  expect(call).toThrow(message);
});
