// The engine against the definitions, written out with no regard for speed.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget, OutOfBudget, SliceOver } from "../../src/core/budget.js";
import { itemsOf, optionCount, packProblem } from "../../src/core/problem.js";
import { range } from "../../src/core/range.js";
import { findRefutation, leastBackdoor, solvingLevel } from "../../src/engines/chains.js";
import { langford, queens } from "../support/covers.js";
import { sudokuOf } from "../support/puzzles.js";
import { EASTER_MONSTER, HARD_282 } from "../logic/puzzles.js";

/** States are lists of the options that are left. A placed option stays, alone in its variables. */
function definitions(problem) {
  const options = range(optionCount(problem));
  const items = options.map((option) => Array.from(itemsOf(problem, option)));
  const color = (o, item) => problem.colors?.[problem.starts[o] + items[o].indexOf(item)] ?? 0;
  const clashAt = (a, b, item) =>
    items[b].includes(item) && (color(a, item) === 0 || color(a, item) !== color(b, item));
  const links = options.map((a) =>
    options.map((b) => a !== b && items[a].some((item) => clashAt(a, b, item))),
  );
  const variables = range(problem.primaryCount);
  const members = (state, variable) => state.filter((o) => items[o].includes(variable));
  const place = (state, placed) => state.filter((o) => !links[placed][o]);
  const isBroken = (state) => variables.some((v) => members(state, v).length === 0);

  const singles = (state) => {
    const next = variables.reduce((left, v) => {
      const own = members(left, v);
      return own.length === 1 ? place(left, own[0]) : left;
    }, state);
    return next.length === state.length ? state : singles(next);
  };
  const reduce = (start, refutes) => {
    const state = singles(start);
    const target = isBroken(state) ? undefined : state.find((o) => refutes(state, o));
    return target === undefined
      ? state
      : reduce(state.toSpliced(state.indexOf(target), 1), refutes);
  };
  const trial = (depth) => (state, target) =>
    depth > 0 && isBroken(reduce(place(state, target), trial(depth - 1)));

  const grows = (rule, state, rights, lefts, length) =>
    length > 0 &&
    variables.some((v) => {
      const own = members(state, v);
      const free = rights.reduce(place, own);
      if (free.length > 1 || rights.includes(free[0])) return false;
      const fits = (left) =>
        rule === "braid"
          ? !free.includes(left)
          : links[rights.at(-1)][left] && !lefts.includes(left);
      const goesOn = (left) =>
        free.length === 0 || grows(rule, state, [...rights, ...free], [...lefts, left], length - 1);
      return own.filter(fits).some(goesOn);
    });
  const chain = (rule, length) => (state, target) => grows(rule, state, [target], [], length);
  return { options, links, members, place, isBroken, singles, reduce, trial, chain };
}

/** Variables with two or three options each, which clash at random through secondary items. */
const tangles = fc
  .tuple(
    fc.array(fc.integer({ min: 2, max: 3 }), { minLength: 4, maxLength: 7 }),
    fc.array(fc.tuple(fc.nat(20), fc.nat(20)), { minLength: 12, maxLength: 34, size: "max" }),
    fc.array(fc.nat(3), { minLength: 120, maxLength: 120 }),
  )
  .map(([sizes, clashes, paints]) => {
    const options = sizes.flatMap((size, variable) => range(size).map(() => [variable]));
    clashes.forEach((pair, i) => {
      for (const option of new Set(pair.map((n) => n % options.length))) {
        options[option].push(sizes.length + i);
      }
    });
    const problem = packProblem(sizes.length, sizes.length + clashes.length, options);
    const colors = problem.entries.map((item, entry) => (item < sizes.length ? 0 : paints[entry]));
    return { ...problem, colors };
  });

/** Option 0 forces three options, of which none leads to another, and they empty variable 4. */
const FAN = packProblem(5, 11, [
  [0, 5, 6, 7],
  [0],
  ...[0, 1, 2].flatMap((spoke) => [
    [1 + spoke, 5 + spoke],
    [1 + spoke, 8 + spoke],
    [4, 8 + spoke],
  ]),
]);

test("whips, braids and trials remove just what their definitions do", () => {
  const kinds = new Set();
  const problems = fc.oneof(
    { arbitrary: tangles, weight: 30 },
    { arbitrary: fc.constantFrom(queens(5).problem, langford(4).problem), weight: 1 },
  );
  fc.assert(
    fc.property(problems, (problem) => {
      const { options, singles, isBroken, chain, trial } = definitions(problem);
      const state = singles(options);
      if (isBroken(state)) return;
      const position = { problem, taken: [], refused: [] };
      const removed = (rule, level) => {
        const refutes = rule === "trial" ? trial(level) : chain(rule, level);
        const expected = state.filter((target) => refutes(state, target));
        const found = state.filter((z) => findRefutation(position, rule, level, [z], new Budget()));
        expect(found, `${rule}[${level}]`).toEqual(expected);
        return found.length;
      };
      const whips = [1, 2, 3, 4].map((length) => removed("whip", length));
      const braids = [1, 2, 3, 4].map((length) => removed("braid", length));
      if (whips[3] > whips[2]) kinds.add("a whip[4]");
      if (braids[3] > whips[3]) kinds.add("a braid that no whip matches");
      if (removed("trial", 2) > removed("trial", 1)) kinds.add("a trial[2]");
    }),
    { numRuns: 200, examples: [[FAN]] },
  );
  expect(kinds).toEqual(new Set(["a whip[4]", "a braid that no whip matches", "a trial[2]"]));
});

const [monster, hard] = [EASTER_MONSTER, HARD_282].map((line) => sudokuOf(line).encode());

test.each(["whip", "braid"] as const)("each %s that is reported obeys its definition", (rule) => {
  const { options, links, members, place, singles } = definitions(hard.problem);
  const state = singles(hard.taken.reduce(place, options));
  const found = state.flatMap((z) => findRefutation(hard, rule, 7, [z], new Budget()) ?? []);
  expect(found.length).toBeGreaterThan(10);
  for (const { target, terms } of found) {
    const rights = [target];
    for (const { variable, left, right } of terms) {
      const own = members(state, variable);
      const anchors = rule === "whip" ? rights.slice(-1) : rights;
      expect(own).toContain(left);
      expect(anchors.some((anchor) => links[anchor][left])).toBe(true);
      expect(rights.reduce(place, own)).toEqual(right === undefined ? [] : [right]);
      rights.push(right!);
    }
    const lefts = terms.map((term) => term.left);
    const distinct = rule === "whip" ? [...rights, ...lefts] : rights;
    expect(new Set(distinct).size).toBe(distinct.length);
    expect(terms.length).toBeLessThanOrEqual(7);
  }
});

test("work that a budget or the runner ends leaves nothing behind", () => {
  const nodesOf = (work) => {
    const budget = new Budget({ maxNodes: 1e9 });
    return [work(budget), budget.nodesLeft];
  };
  const whips = (budget) => solvingLevel(hard, "whip", budget);
  const before = nodesOf(whips);
  expect(() => whips(new Budget({ maxNodes: 20_000 }))).toThrow(OutOfBudget);
  expect(() =>
    solvingLevel(monster, "braid-trial", new Budget({}, { deadline: 0, patienceMs: 5 })),
  ).toThrow(SliceOver);
  expect(nodesOf(whips)).toEqual(before);
});

test("a backdoor is made of truths only", () => {
  const problem = packProblem(2, 2, [[0], [0], [1], [1]]);
  const backdoorWith = (truths) =>
    leastBackdoor({ problem, taken: [], refused: [], truths }, new Budget());
  expect(backdoorWith([0, 2])).toEqual([0, 2]);
  expect(backdoorWith([0])).toBeUndefined();
});
