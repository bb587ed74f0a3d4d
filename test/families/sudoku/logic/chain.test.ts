// Kinds of chain against their definitions, on a 9×9 grid that shares no code with the engine.
import { describe, expect, test } from "vitest";
import { Budget } from "../../../../src/core/budget.js";
import { CHAIN_KINDS } from "../../../../src/core/step.js";
import { explain, UsageError } from "../../../../src/index.js";
import { gridOf } from "../../../../src/logic/family.js";
import { settle } from "../../../../src/logic/rule.js";
import { chooseRules } from "../../../../src/logic/strategy.js";
import { sudokuOf } from "../../../support/puzzles.js";
import { HARD_282 } from "../../../logic/puzzles.js";

const KINDS = CHAIN_KINDS.slice(0, -2);

/** The candidates, each with its four variables, and the others that share one of those. */
function candidatesOf(grid) {
  const byName = new Map();
  const candidates = grid.targets().map(({ cell, digit }) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = `${Math.floor(row / 3)}${Math.floor(column / 3)}`;
    const names = [`x${cell}`, `r${row}${digit}`, `c${column}${digit}`, `b${box}${digit}`];
    for (const name of names) if (!byName.has(name)) byName.set(name, { sort: name[0], own: [] });
    const candidate = {
      name: `${cell}=${digit}`,
      variables: names.map((name) => byName.get(name)),
    };
    for (const { own } of candidate.variables) own.push(candidate);
    return candidate;
  });
  for (const candidate of candidates) {
    const mates = new Set(candidate.variables.flatMap(({ own }) => own));
    candidate.links = [...mates].filter((one) => one !== candidate);
  }
  return candidates;
}

const linked = (a, b) => b.links.includes(a);

/** The targets of chains up to a length that need no more than a kind allows. */
function targetsByDefinition(candidates, kind: string, length: number) {
  const [allowsT, mostZs] = [kind.includes("t"), kind.includes("z") ? Infinity : 0];
  const sorts = kind.startsWith("xy") ? ["x"] : kind.startsWith("hxy") ? ["r", "c", "b"] : ["xrcb"];
  const grows = (allowed, rights, lefts) =>
    rights.length <= length &&
    rights.at(-1).links.some(
      (left) =>
        !lefts.includes(left) &&
        left.variables.some(({ sort, own }) => {
          if (!allowed.includes(sort) || own.some((one) => rights.includes(one))) return false;
          const free = own.filter((one) => !rights.some((right) => linked(one, right)));
          if (free.length > 1) return false;
          const further = own.filter((one) => one !== left && !free.includes(one));
          const zs = further.filter((one) => linked(one, rights[0])).length;
          if (zs < further.length && !allowsT) return false;
          if (free.length === 0) return zs > 0 && zs - 1 <= mostZs;
          return zs <= mostZs && grows(allowed, [...rights, ...free], [...lefts, left]);
        }),
    );
  return candidates
    .filter((target) => sorts.some((allowed) => grows(allowed, [target], [])))
    .map(({ name }) => name);
}

const PATH = explain(HARD_282).steps!;

/** "282 hard", after some of the steps of its path. */
function positionAfter(count: number) {
  const grid = gridOf(sudokuOf(HARD_282));
  const gentle = () => [...settle(grid, chooseRules("sudoku", ["gentle"]), new Budget())];
  gentle();
  for (const { eliminations } of PATH.slice(0, count)) {
    for (const { cell, digit } of eliminations)
      grid.marks[grid.layout.cellNames.indexOf(cell)] &= ~(1 << digit);
  }
  gentle();
  return grid;
}

const positions = [12, 42, 58, 62].map(positionAfter);

test.each(KINDS)("%s removes just what its definition does", (kind) => {
  const rule = chooseRules("sudoku", ["whip"], "types").find(
    (r) => r.chainKind === kind && r.length === 4,
  )!;
  let count = 0;
  for (const grid of positions) {
    const found = [...rule.find(grid, { budget: new Budget() })];
    const names = found.flatMap(({ eliminations }) =>
      eliminations!.map(({ cell, digit }) => `${cell}=${digit}`),
    );
    expect(names.sort()).toEqual(targetsByDefinition(candidatesOf(grid), kind, 4).sort());
    const allows = (own) =>
      ["t", "z"].every((letter) => kind.includes(letter) || !own.includes(letter));
    expect(found.filter(({ chainKind }) => !allows(chainKind))).toEqual([]);
    count += found.length;
  }
  expect(count).toBeGreaterThan(0);
});

test("Berthier's chain for r8c5 is an nrc-chain of length 3", () => {
  expect(explain(HARD_282, { focus: "r8c5=3" }).steps!.at(-1)).toMatchObject({
    technique: "whip",
    chainKind: "nrc-chain",
    text: "whip[3]: nrc-chain n3r3{c5 c1} - n3{r1 r5}c2 - n3{r5 r8}c8 ==> r8c5 <> 3",
  });
});

describe("each chain of a path comes first in its strategy's order", () => {
  const extra = (kind, { t, z, d }) =>
    (kind.includes("t") ? t : 0) + (kind.includes("z") ? z : 0) + (kind.startsWith("nrc") ? d : 0);
  const place = (kind) => CHAIN_KINDS.indexOf(kind);
  test.each([
    [{}, (kind, length) => length * 100 + place(kind)],
    [{ strategy: "types" }, (kind, length) => place(kind) * 100 + length],
    [
      { penalty: "t=1,z=3,3d=2" },
      (kind, length) => (length + extra(kind, { t: 1, z: 3, d: 2 })) * 100 + place(kind),
    ],
  ])("%j", (options: object, rank) => {
    const grid = gridOf(sudokuOf(HARD_282));
    const { steps } = explain(HARD_282, {
      ...options,
      steps: ["locked-candidates", ...KINDS.map((kind) => `${kind}:3`)],
    });
    const seen = new Set();
    for (const { chainKind, length, placements, eliminations } of steps!) {
      const isEarlier = (kind, n) => chainKind && rank(kind, n) < rank(chainKind, length);
      const candidates = chainKind && candidatesOf(grid);
      const passedOver = KINDS.filter((kind) => {
        const longest = [3, 2].find((n) => isEarlier(kind, n));
        return longest && targetsByDefinition(candidates, kind, longest).length > 0;
      });
      expect(passedOver).toEqual([]);
      seen.add(chainKind);
      const at = ({ cell, digit }) => ({ cell: grid.layout.cellNames.indexOf(cell), digit });
      grid.apply({ placement: placements.map(at)[0], eliminations: eliminations.map(at) });
    }
    expect(seen.size).toBeGreaterThan(3);
  });
});

test("a chain's length is its own, where shorter ones are not allowed", () => {
  const chains = explain(HARD_282, { steps: ["braid:2"] }).steps!.filter(({ chain }) => chain);
  expect(chains.map(({ length }) => length)).toEqual(chains.map(({ chain }) => chain!.length));
  expect(chains[0].text).toMatch(/^braid\[1\]: /);
});

test("types takes a long chain of a simple kind where shortest takes a short one", () => {
  const fifth = (options) =>
    explain(HARD_282, { ...options, steps: ["locked-candidates", "whip:4"] }).steps!.filter(
      (step) => step.length! > 1,
    )[4];
  expect(fifth({})).toMatchObject({ chainKind: "nrc-chain", length: 3 });
  expect(fifth({ strategy: "types" })).toMatchObject({ chainKind: "hxyzt-chain", length: 4 });
  expect(fifth({ penalty: { "3d": 2 } })).toMatchObject({ chainKind: "hxyzt-chain", length: 4 });
});

test.each([
  [{ penalty: "t=1,q=2" }, /the penalty "q=2" is not t, z or 3d with a number from 0/],
  [{ penalty: { t: -1 } }, /the penalty "t=-1" is not/],
  [{ penalty: "t=1,T=2" }, /the penalty for t is given twice/],
  [{ penalty: "t=1", strategy: "types" }, /does not go with types/],
])("refuses %j", (options: object, message) => {
  expect(() => explain(HARD_282, options)).toThrow(UsageError);
  expect(() => explain(HARD_282, options)).toThrow(message);
});
