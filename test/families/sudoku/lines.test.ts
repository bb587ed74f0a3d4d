// Loops, pills and other rules whose meaning or conditions turn on the size of the grid or the line.
import { expect, test } from "vitest";
import { Random } from "../../../src/core/random.js";
import { range } from "../../../src/core/range.js";
import { check, count } from "../../../src/index.js";
import { sudokuRules } from "../../../src/families/sudoku/rules.js";

const row = (length) => range(length).map((i) => `r1c${i + 1}`);
const closed = (cells) => [...cells, cells[0]];
/** No two share a house. */
const APART = "r1c1 r2c4 r3c7 r4c2 r5c5 r6c8 r7c3 r8c6 r9c9".split(" ");

/** What a condition means, for the digit of each cell. */
function isMet(condition, digitAt) {
  const digits = condition.cells.map(digitAt);
  const bits = digits.map((digit) => 1 << (digit - 1));
  if (condition.form === "pair") return (condition.partners[digits[0] - 1] & bits[1]) !== 0;
  if (condition.form === "sets")
    return (
      new Set(bits).size === bits.length && condition.sets.includes(bits.reduce((a, b) => a | b))
    );
  if (condition.form === "cases")
    return condition.cases.filter((sets) => sets.every((set, i) => set & bits[i])).length === 1;
  const follow = (state, step, i) =>
    step.find(({ from, digit }) => from === state && digit === digits[i])?.to;
  return condition.steps.reduce(follow, 0) !== undefined;
}

/** By the plain test, and by the conditions. */
function verdicts({ constraints: [{ type, cells, clue }], conditions }, digitAt) {
  return [type.holds(cells.map(digitAt), clue), conditions.every((own) => isMet(own, digitAt))];
}

// A filling that ends in O is a loop.
test.each([
  ["arrow", { pill: 2 }, "21984", "12984"],
  ["double-arrow", {}, "4185", "4186"],
  ["slow-thermo", {}, "1339", "1329"],
  ["zipper", {}, "13746", "13846"],
  ["zipper", {}, "9786", "9785"],
  ["entropic", {}, "15934", "15943"],
  ["entropic", {}, "34", "46"],
  ["entropic", {}, "159267O", "1592O"],
  ["modular", {}, "12348", "12346"],
  ["modular", { modulus: 2 }, "1294O", "129O"],
  ["modular", { modulus: 4 }, "123O", "125O"],
  ["modular", { modulus: 6 }, "12345678", "12345687"],
  ["same-difference", {}, "14741", "14742"],
  ["same-difference", {}, "555", "556"],
  ["same-difference", {}, "1353O", "1357O"],
  ["nabner", {}, "1739", "1738"],
  ["nabner", {}, "13", "131"],
  ["lockout", {}, "71893", "71873"],
  ["lockout", {}, "15", "14"],
  ["lockout", { gap: 0 }, "5465", "5455"],
  ["sum-line", { sum: 10 }, "19235", "12935"],
  ["sum-line", { sum: 10 }, "35192O", "31592O"],
  ["sum-line", { sum: 10 }, "45551O", "5551O"],
  ["sum-line", { sum: 20 }, "992O", "991O"],
  ["index", { digit: 7 }, "3172", "3712"],
  ["index", { digit: 2, at: 2 }, "52", "23"],
  ["counting-circles", {}, "32323", "3232"],
])("%s %j holds for %s and not for %s", (type, fields, ...fillings) => {
  const judged = fillings.map((filling) => {
    const names = APART.slice(0, filling.replace("O", "").length);
    const constraints = [{ type, cells: filling.endsWith("O") ? closed(names) : names, ...fields }];
    const rules = sudokuRules({ size: 9, constraints });
    return verdicts(rules, (cell) => Number(filling[names.indexOf(rules.board.cellName(cell))]));
  });
  expect(judged).toEqual([
    [true, true],
    [false, false],
  ]);
});

test.each([
  ["double-arrow", 4, {}],
  ["slow-thermo", 3, {}],
  ["zipper", 4, {}],
  ["entropic", 4, {}],
  ["modular", 3, { modulus: 7 }],
  ["same-difference", 3, {}],
  ["nabner", 4, {}],
  ["lockout", 3, {}],
  ["sum-line", 3, { sum: 26 }],
  ["index", 12, { digit: 11, at: 2 }],
  ["counting-circles", 1, {}],
])("the conditions of %s agree with its plain test on large grids", (type, length, fields) => {
  const random = new Random(1);
  for (const size of [15, type === "entropic" ? 24 : 25]) {
    const cells = range(length).map((i) => `r${1 + (i >> 1)}c${1 + i}`);
    const rules = sudokuRules({
      size,
      variant: "latin",
      constraints: [{ type, cells, ...fields }],
    });
    const seen = range(300).map(() => {
      // Digits in one row differ, as conditions may assume.
      const shifts = range(size).map(() => [random.below(size), 1 + random.below(size - 1)]);
      const digitAt = (cell) => {
        const [first, step] = shifts[Math.floor(cell / size)];
        return 1 + ((first + ((cell % size) % 2) * step) % size);
      };
      return verdicts(rules, digitAt).join();
    });
    expect(new Set(seen)).toEqual(new Set(["true,true", "false,false"]));
  }
});

test("a pill may have three digits, and is read in the order of its cells", () => {
  const puzzle =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
  const shaft = range(27).map((i) => `r${7 + Math.floor(i / 9)}c${1 + (i % 9)}`);
  const verdictOf = (...pill) =>
    check({ puzzle, constraints: [{ type: "arrow", pill: 3, cells: [...pill, ...shaft] }] })
      .verdict;
  expect(verdictOf("r1c1", "r1c3", "r1c5")).toBe("unique");
  expect(verdictOf("r1c5", "r1c3", "r1c1")).toBe("none");
});

test("a pill of one digit is a plain arrow", () => {
  const conditionsOf = (fields) =>
    sudokuRules({ size: 9, constraints: [{ type: "arrow", cells: row(3), ...fields }] }).conditions;
  expect(conditionsOf({ pill: 1 })).toEqual(conditionsOf({}));
});

test.each([
  [{ type: "nabner", cells: row(3) }],
  [{ type: "lockout", cells: row(2) }],
  [{ type: "arrow", cells: row(4), pill: 3 }],
  [{ type: "modular", cells: closed(row(4)) }],
  [{ type: "sum-line", cells: closed(row(4)), sum: 1e9 }],
  [{ type: "counting-circles", cells: row(2) }],
])("no digits of a 4×4 can meet %j", (constraint) => {
  for (const engine of ["dlx", "masks"])
    expect(count({ puzzle: ".".repeat(16), constraints: [constraint] }, { engine }).count).toBe(0n);
});

test.each([
  [4, { type: "entropic", cells: row(3) }, "(entropic) needs digits that fall into equal thirds"],
  [16, { type: "arrow", cells: row(5), pill: 2 }, "(arrow) has a pill, but digits above 9"],
  [4, { type: "arrow", cells: row(3), pill: 3 }, '"pill" must be a whole number from 1 to 2'],
  [4, { type: "double-arrow", cells: row(2) }, "(double-arrow) needs at least 3 cells"],
  [4, { type: "modular", cells: row(2), modulus: 1 }, "must be a whole number from 2 to 4"],
  [4, { type: "modular", cells: closed(row(2)) }, "needs at least 3 cells for a loop"],
  [4, { type: "same-difference", cells: [...row(4), "r1c2"] }, "lists r1c2 twice, but may come"],
  [4, { type: "zipper", cells: closed(row(3)) }, "(zipper) lists r1c1 twice"],
  [4, { type: "sum-line", cells: row(2), sum: 0 }, '"sum" must be a whole number from 1'],
  [4, { type: "index", cells: row(3) }, '(index) has no "digit"'],
  [4, { type: "index", cells: row(3), digit: 5 }, '"digit" must be a whole number from 1 to 4'],
  [4, { type: "index", cells: row(3), digit: 1, at: 4 }, '"at" must be a whole number from 1 to 3'],
])("at size %i, %j is invalid", (size, constraint, reason) => {
  expect(check({ puzzle: ".".repeat(size ** 2), constraints: [constraint] })).toMatchObject({
    verdict: "invalid",
    reason: expect.stringContaining(reason),
  });
});
