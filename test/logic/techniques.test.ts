// Each technique on a grid made for it, in which it is the first of all the rules to apply.
import { describe, expect, test } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { gridOf, stepRulesOf } from "../../src/logic/family.js";
import { stepOf } from "../../src/logic/rule.js";
import { settle } from "../../src/logic/rule.js";
import { str8tsOf, sudokuOf } from "../support/puzzles.js";
import { EASTER_MONSTER } from "./puzzles.js";

const BLANK = ".".repeat(81);

/** `r12c3=45` leaves r1c3 and r2c3 only 4 and 5, and `r1c2-4` takes 4 from r1c2. */
function firstStep(puzzle, marks: string) {
  const grid = gridOf(puzzle);
  for (const [, rows, columns, sign, digits] of marks.matchAll(/r(\d+)c(\d+)([=-])(\d+)/g)) {
    const set = Array.from(digits).reduce((bits, digit) => bits | (1 << Number(digit)), 0);
    for (const name of Array.from(rows).flatMap((r) => Array.from(columns, (c) => `r${r}c${c}`))) {
      grid.marks[grid.layout.cellNames.indexOf(name)] &= sign === "=" ? set : ~set;
    }
  }
  const [[rule, inference]] = settle(grid, stepRulesOf(puzzle.kind), new Budget({ maxNodes: 3e5 }));
  return stepOf(grid, rule, inference);
}

/** What `r12c3-45` would take away. */
function candidatesOf(text: string) {
  return [...text.matchAll(/r(\d+)c(\d+)-(\d+)/g)].flatMap(([, rows, columns, digits]) =>
    Array.from(rows).flatMap((r) =>
      Array.from(columns).flatMap((c) => Array.from(digits, (digit) => `r${r}c${c}-${digit}`)),
    ),
  );
}

function expectStep(step, technique: string, removed: string) {
  expect(step.technique).toBe(technique);
  const eliminations = step.eliminations.map(({ cell, digit }) => `${cell}-${digit}`);
  expect(new Set(eliminations)).toEqual(new Set(candidatesOf(removed)));
}

const covered = new Set<string>();

describe("Sudoku", () => {
  const stepOn = (marks: string, rules = {}) => {
    const step = firstStep(sudokuOf(BLANK, rules), marks);
    covered.add(`sudoku ${step.technique}`);
    return step;
  };

  test.each([
    ["r2c3=7", "naked-single: r2c3 has one digit left ==> r2c3 = 7"],
    ["r2c12456789-7", "hidden-single: row 2 has one place for 7 ==> r2c3 = 7"],
  ])("%s gives %s", (marks, text) => {
    expect(stepOn(marks)).toMatchObject({ text, placements: [{ cell: "r2c3", digit: 7 }] });
  });

  test.each([
    ["pointing", "r23c123-1", "r1c456789-1"],
    ["claiming", "r1c456789-1", "r23c123-1"],
    ["naked-pair", "r1c14=12", "r1c2356789-12"],
    ["hidden-pair", "r1c2356789-12", "r1c14-3456789"],
    ["naked-triple", "r1c147=123", "r1c235689-123"],
    ["hidden-triple", "r1c235689-123", "r1c147-456789"],
    ["naked-quad", "r1c1247=1234", "r1c35689-1234"],
    ["hidden-quad", "r1c35689-1234", "r1c1247-56789"],
    ["x-wing", "r14c2356789-1", "r2356789c14-1"],
    ["swordfish", "r235689c147-1", "r147c235689-1"],
    ["jellyfish", "r1247c35689-1", "r35689c1247-1"],
  ])("%s", (technique, marks, removed) => {
    expectStep(stepOn(marks), technique, removed);
  });

  const FLOOR = "r12c1=12 r3456789c1-12 r123c23-12";

  test("unique-rectangle, with one corner that has other digits", () => {
    const marks = `${FLOOR} r1c4=12 r1c56789-12`;
    expectStep(stepOn(`${marks} r2c5-1`), "unique-rectangle", "r2c4-12");
  });

  test("unique-rectangle, with two corners that have the same third digit", () => {
    expectStep(stepOn(`${FLOOR} r12c4=123`), "unique-rectangle", "r3456789c4-3 r123c56-3");
  });

  test("no unique-rectangle where a swap would change a diagonal", () => {
    const marks = `${FLOOR} r12c4=123`;
    const step = stepOn(`${marks} r5c5=45 r5c7=56 r7c7=46`, { variant: "x" });
    expect(step.technique).not.toBe("unique-rectangle");
  });

  test.each([
    ["xy-wing", "r1c5=13 r1c1=12 r5c1=23", "r5c5-3"],
    ["xyz-wing", "r1c1=123 r1c5=13 r2c2=23", "r1c23-3"],
    ["w-wing", "r1c1=12 r5c5=12 r9c2346789-1", "r1c5-2 r5c1-2"],
    ["skyscraper", "r1c2346789-1 r4c2345789-1", "r56c5-1 r23c6-1"],
    ["two-string-kite", "r1c1346789-1 r1346789c1-1", "r5c5-1"],
  ])("%s", (technique, marks, removed) => {
    expectStep(stepOn(marks), technique, removed);
  });

  test("simple-colouring, where a cell sees both colours", () => {
    const path = "r1c2346789-1 r2346789c5-1 r5c1234679-1 r1234679c8-1 r8c1345679-1";
    expect(stepOn(path).text).toBe(
      "simple-colouring: 1 is in r1c1 r5c5 r8c8 or else in r1c5 r5c8 r8c2 ==> r7c1 <> 1, r9c1 <> 1, r2c2 <> 1, r3c2 <> 1",
    );
  });

  test("rule-of-45, for a cell within the houses and for one beyond them", () => {
    const cage = (sum, cells) => ({ sum, cells: cells.split(" ") });
    const first = cage(20, "r1c1 r1c2 r1c3 r1c4");
    const innie = stepOn("", { cages: [first, cage(18, "r1c5 r1c6 r1c7 r1c8")] });
    expect(innie.text).toBe(
      "rule-of-45: the total of row 1 leaves 7 for r1c9 ==> r1c9 <> 1 2 3 4 5 6 8 9",
    );
    const outie = stepOn("", { cages: [first, cage(30, "r1c5 r1c6 r1c7 r1c8 r1c9 r2c5")] });
    expectStep(outie, "rule-of-45", "r2c5-12346789");
  });

  test("xy-chain", () => {
    expect(stepOn("r1c5=14 r1c1=12 r5c1=23 r5c9=34")).toMatchObject({
      chainKind: "xy-chain",
      text: "xy-chain[4]: {n4 n1}r1c5 - {n1 n2}r1c1 - {n2 n3}r5c1 - {n3 n4}r5c9 ==> r1c9 <> 4, r5c5 <> 4",
    });
  });

  test("whip", () => {
    const step = stepOn("r1c2346789-1 r4c234789-1");
    expect(step).toMatchObject({ technique: "whip", chainKind: "hxyz-chain", length: 2 });
    expect(step.text).toBe("whip[2]: hxyz-chain n1r1{c5 c1} - n1r4{c1 c5} ==> r5c5 <> 1");
    expect(step.chain).toEqual([
      { variable: "row 1, digit 1", left: "r1c5=1", right: "r1c1=1" },
      { variable: "row 4, digit 1", left: "r4c1=1" },
    ]);
  });

  test("whip[1], where a variant locks candidates in a new shape", () => {
    const step = stepOn("r2c2-1 r3c3-1 r4c4-1 r6c6-1 r7c7-1 r8c8-1 r9c9-1", { variant: "x" });
    expect(step.text).toBe("whip[1]: n1{r1c1 .}(diagonal 1) ==> r1c5 <> 1");
  });

  test("braid, where no single leads to the next", () => {
    expect(stepOn("r1c4=12 r1c5=13 r2c2=14 r2c5=234").text).toBe(
      "braid[4]: {n1 n2}r1c4 - {n1 n3}r1c5 - {n1 n4}r2c2 - {n4 .}r2c5 ==> r1c1 <> 1",
    );
  });

  test("cage-sum", () => {
    const step = stepOn("r1c1-1", { cages: [{ sum: 5, cells: ["r1c1", "r1c2"] }] });
    expectStep(step, "cage-sum", "r1c12-56789");
    const later = stepOn("r1c12-1", { cages: [{ sum: 5, cells: ["r1c1", "r1c2"] }] });
    expectStep(later, "cage-sum", "r1c12-456789");
    expect(later.droppedSets).toEqual([{ cage: "cage 1", digits: [1, 4] }]);
  });

  test("trial", () => {
    const step = firstStep(sudokuOf(EASTER_MONSTER), "");
    covered.add(`sudoku ${step.technique}`);
    expect(step).toMatchObject({ technique: "trial", depth: 2, grade: "extreme" });
    expect(step.refutation!.some((within) => within.depth === 1)).toBe(true);
  });
});

describe("Str8ts", () => {
  /** The rows given, on a 9×9 grid that is otherwise white and blank. */
  const stepOn = (rows: string, marks: string) => {
    const step = firstStep(str8tsOf(rows.replaceAll(" ", "").padEnd(81, ".")), marks);
    covered.add(`str8ts ${step.technique}`);
    return step;
  };

  test.each([
    ["line-check", "e", "", "r1c23456789-5 r23456789c1-5"],
    ["compartment-check", "...#", "r1c1=12", "r1c23-56789"],
    ["compartment-check", "..#", "r1c1=24", "r1c2-6789"],
    ["compartment-check", "..#", "r1c1=24 r1c2=12345", "r1c2-24"],
    ["sure-digits", "......#", "", "r1c89-456"],
    ["naked-pair", "", "r1c14=12", "r1c2356789-12"],
    ["hidden-pair", "", "r1c2356789-12", "r1c14-3456789"],
    ["large-gap", "#", "r1c2=19", "r1c3456789-19"],
    ["naked-triple", "", "r1c147=123", "r1c235689-123"],
    ["hidden-triple", "", "r1c235689-123", "r1c147-456789"],
    ["naked-quad", "", "r1c1247=1234", "r1c35689-1234"],
    ["hidden-quad", "", "r1c35689-1234", "r1c1247-56789"],
    ["naked-quint", "#", "r1c23456=23456", "r1c789-23456"],
    ["hidden-quint", "#", "r1c789-23456", "r1c23456-1789"],
    ["x-wing", "", "r12c3456789-1", "r3456789c12-1"],
    ["swordfish", "", "r123c456789-1", "r456789c123-1"],
    ["jellyfish", "", "r1234c56789-1", "r56789c1234-1"],
    ["starfish", "#", "r56789c1234-1", "r1234c56789-1"],
    ["setti", "#", "r23456789c1-1", "r1c23456789-1"],
  ])("%s on %s %s", (technique, rows, marks, removed) => {
    expectStep(stepOn(rows, marks), technique, removed);
  });

  test("naked-single", () => {
    expect(stepOn("#", "r1c2=4").text).toBe("naked-single: r1c2 has one digit left ==> r1c2 = 4");
  });

  test("hidden-single, for a sure digit only", () => {
    expect(stepOn("#", "r1c3456789-14").text).toBe(
      "hidden-single: row 1 has one place for 4 ==> r1c2 = 4",
    );
  });

  test("a fish makes its digit sure in the crossing lines", () => {
    const step = stepOn("#", "r23c3456789-1");
    expectStep(step, "x-wing", "r456789c1-1 r1456789c2-1");
    expect(step.sure).toEqual([{ line: "column 1", digit: 1 }]);
  });

  test("setti makes a digit sure", () => {
    expect(stepOn("#", "r1c23456789-9").text).toBe(
      "setti: 1 must be in 9 of the rows, and can be in only 9 of the columns ==> column 1 has 1",
    );
  });

  test("hypothesis", () => {
    const step = stepOn("", "r1c5=13 r1c1=12 r5c1=23");
    expectStep(step, "hypothesis", "r5c5-3");
    expect(step.text).toMatch(
      /^hypothesis\[1\]: if r5c5=3, then after 2 steps r\dc\d has no digit/,
    );
  });
});

test("every technique has fired above", () => {
  const all = (["sudoku", "str8ts"] as const).flatMap((kind) =>
    stepRulesOf(kind).map(({ technique }) => `${kind} ${technique}`),
  );
  expect(covered).toEqual(new Set(all));
});
