import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../../src/core/range.js";
import { writeKnuth } from "../../../src/proof/export.js";
import {
  batch,
  check,
  count,
  explain,
  generate,
  minimize,
  rate,
  solutions,
} from "../../../src/index.js";
import { CONSTRAINT_TYPES } from "../../../src/families/sudoku/constraints/index.js";
import { coverdance, recordsOf, scratch } from "../../support/command.js";
import { constrainedSudoku } from "../../support/constraints.js";
import { oracleSolutions } from "../../support/oracle.js";
import { sudokuOf } from "../../support/puzzles.js";

const EMPTY = ".".repeat(16);
const row = (length, number = 1) => range(length).map((i) => `r${number}c${i + 1}`);
const THERMO = { type: "thermo", cells: row(3) };
const { write } = scratch();

const sorted = (grids) => Array.from(grids, String).sort();

/** The oracle knows only the plain tests. */
function expectOracle(sudoku) {
  const expected = sorted(oracleSolutions(sudoku).map((solution) => sudoku.write(solution)));
  for (const engine of ["dlx", "learn", "masks"]) {
    expect(sorted(solutions(sudoku.fields(), { engine })), engine).toEqual(expected);
  }
  // A sweep of a larger grid may pass its limit on memory, and give up.
  for (const engine of ["auto", "bitset", ...(sudoku.rules.size === 4 ? ["sweep"] : [])]) {
    expect(count(sudoku.fields(), { engine }).count, engine).toBe(BigInt(expected.length));
  }
  expect(count(writeKnuth(sudoku), { kind: "cover" }).count).toBe(BigInt(expected.length));
  return expected.length;
}

describe("the engines find just the oracle's solutions", () => {
  test.each([...CONSTRAINT_TYPES.keys()])("under %s", (type) => {
    const counts = [];
    const property = fc.property(
      constrainedSudoku({ types: [type] }),
      (sudoku) => void counts.push(expectOracle(sudoku)),
    );
    fc.assert(property, { numRuns: 25 });
    expect(counts.filter(Boolean).length).toBeGreaterThan(5);
  });

  test("under a mixture", () => {
    fc.assert(
      fc.property(constrainedSudoku(), (sudoku) => void expectOracle(sudoku)),
      { numRuns: 50 },
    );
  });

  test.each([
    ["anti-knight", EMPTY, true],
    ["anti-king", EMPTY, false],
    ["non-consecutive", EMPTY, false],
    ["latin,non-consecutive", "1....3".padEnd(25, "."), true],
    ["latin,anti-king", "123".padEnd(25, "."), true],
  ])("under the variant %s", (variant, line, isPossible) => {
    expect(expectOracle(sudokuOf(line, { variant })) > 0).toBe(isPossible);
  });

  test("under sums whose houses allow too many sets of digits to list", () => {
    const digitAt = (cell) => (4 * (cell >> 4) + (cell >> 6) + cell) % 16;
    const line = range(256)
      .map((cell) => (cell < 32 ? "." : "123456789ABCDEFG"[digitAt(cell)]))
      .join("");
    const cells = [...row(6), "r2c9", "r2c10", "r2c11", "r2c12", "r3c1"];
    const countWith = (sum) =>
      expectOracle(sudokuOf(line, { constraints: [{ type: "sum", cells, sum }] }));
    expect([88, 89, 92].map(countWith).filter(Boolean).length).toBeGreaterThan(0);
  });

  test("under long sums that are tight together", () => {
    const diagonals = [
      range(4).map((i) => `r${i + 1}c${i + 1}`),
      range(4).map((i) => `r${i + 1}c${4 - i}`),
    ];
    const totals = [6, 7, 13, 14].map((sum) =>
      expectOracle(
        sudokuOf(EMPTY, { constraints: diagonals.map((cells) => ({ type: "sum", cells, sum })) }),
      ),
    );
    expect(totals.some(Boolean)).toBe(true);
  });
});

test.each([
  ["thermo", {}, "139", "133"],
  ["arrow", {}, "7133", "713"],
  ["sum", { sum: 12 }, "552", "553"],
  ["whisper", {}, "1618", "1626"],
  ["whisper", { gap: 2 }, "135", "134"],
  ["renban", {}, "5346", "5347"],
  ["renban", {}, "21", "1224"],
  ["palindrome", {}, "12921", "1212"],
  ["between", {}, "8472", "8482"],
  ["region-sum", {}, "123411", "123412"],
  ["white-dot", {}, "454", "44"],
  ["black-dot", {}, "2484", "39"],
  ["quad", { digits: [1, 1, 3] }, "3121", "3132"],
  ["sandwich", { sum: 7 }, "593418267", "593148267"],
  ["sandwich", { sum: 0 }, "519", "559"],
  ["x-sum", { sum: 12 }, "3451", "4351"],
  ["x-sum", { sum: 9 }, "27", "36"],
  ["skyscraper", { seen: 3 }, "21557", "21554"],
  ["equal", {}, "444", "445"],
  ["digits", { digits: [2, 4] }, "242", "243"],
  [
    "table",
    {
      tuples: [
        [1, 2],
        [3, 1],
      ],
    },
    "31",
    "21",
  ],
  ["cage", {}, "123", "121"],
  ["cage", { sum: 6 }, "123", "124"],
])("%s %j holds for %s and not for %s", (type, fields, ...fillings) => {
  const holds = (digits) => {
    const constraints = [{ type, cells: row(digits.length), ...fields }];
    const [{ type: own, clue }] = sudokuOf(".".repeat(81), { constraints }).rules.constraints;
    return own.holds([...digits].map(Number), clue);
  };
  expect(fillings.map(holds)).toEqual([true, false]);
});

test.each([
  [{ cells: row(2) }, 'constraint 2 has no "type"; use thermo, arrow'],
  [{ type: "zigzag", cells: row(2) }, 'constraint 2: "zigzag" is not a type'],
  [{ type: "constructor", cells: row(2) }, '"constructor" is not a type'],
  [{ type: "arrow" }, 'constraint 2 (arrow) has no "cells"'],
  [{ type: "arrow", cells: "r1c1" }, '"cells" must be a list'],
  [{ type: "arrow", cells: row(1) }, "constraint 2 (arrow) needs at least 2 cells"],
  [
    { type: "arrow", cells: row(5) },
    'constraint 2 (arrow): "r1c5" is not a cell from r1c1 to r4c4',
  ],
  [{ type: "arrow", cells: [...row(2), "r1c1"] }, "lists r1c1 twice"],
  [{ type: "whisper", cells: ["r1c1", "r1c1"] }, "lists r1c1 twice"],
  [{ type: "sum", cells: row(2) }, 'constraint 2 (sum) has no "sum"'],
  [{ type: "sum", cells: row(2), sum: "five" }, '"sum" must be a whole number from 0'],
  [{ type: "sum", cells: row(2), sum: 5n }, '"sum" must be a whole number from 0'],
  [{ type: "whisper", cells: row(2), gpa: 2 }, 'has the field "gpa", which is not read'],
  [{ type: "digits", cells: row(2), digits: [5] }, "a list of numbers from 1 to 4"],
  [{ type: "quad", cells: row(1), digits: [1, 2] }, "more digits than it has cells"],
  [{ type: "table", cells: row(2), tuples: [[1, 2], [1]] }, "but tuple 2 is not"],
])("%o is invalid", (constraint, reason) => {
  expect(check({ puzzle: EMPTY, constraints: [THERMO, constraint] })).toMatchObject({
    verdict: "invalid",
    reason: expect.stringContaining(reason),
  });
});

test("a rule with too many states is invalid", () => {
  const cells = range(8).flatMap((i) => row(25, i + 1));
  const record = {
    puzzle: ".".repeat(625),
    constraints: [THERMO, { type: "sum", cells, sum: 2600 }],
  };
  expect(check(record, { box: "5x5" }).reason).toMatch(
    /^constraint 2 \(sum\) has too many states.*500,000/,
  );
});

test("states that are dropped count toward the limit, and so do constraints", () => {
  const cells = range(12).map((i) => `r${1 + (i % 9)}c${1 + (i >> 1)}`);
  const many = (times, constraint) =>
    check({ puzzle: ".".repeat(81), constraints: Array(times).fill(constraint) }).reason;
  expect(many(500, { type: "sandwich", cells, sum: 500 })).toContain("too many states");
  expect(many(5001, THERMO)).toContain("over 5,000 constraints");
});

test.each([
  [
    { rules: "Non-consecutive, with renban.", constraints: [{ type: "renban", cells: row(2) }] },
    '"rules" is not read',
  ],
  [{ cages: [{ cells: row(2), label: "7" }] }, 'a number as its "label", but no "sum"'],
  [{ constraints: [THERMO, null] }, "constraint 2 in"],
])("%j gets no verdict", (rules, reason) => {
  expect(check({ puzzle: EMPTY, ...rules }).reason).toContain(reason);
});

test("rules in words can be ignored, once they are all given", () => {
  const rules = "Non-consecutive. Thermometers rise. A knight's move apart, digits differ.";
  expect(
    check(
      { puzzle: EMPTY, rules, variant: "anti-knight,non-consecutive", constraints: [THERMO] },
      { ignore: "rules" },
    ).verdict,
  ).toBe("none");
});

test("a type may be in any case, and a number in quotes", () => {
  const constraints = [{ type: " X_Sum", cells: row(4), sum: "6" }];
  expect(check({ puzzle: EMPTY, constraints }).constraints).toEqual([
    { type: "x-sum", cells: row(4), sum: 6 },
  ]);
});

test("a line may close, and a remark is no fault", () => {
  const constraints = [
    { type: "white-dot", cells: ["r1c2", "r1c3", "r2c3", "r2c2", "r1c2"], color: "red" },
  ];
  expect(expectOracle(sudokuOf(EMPTY, { constraints }))).toBeGreaterThan(0);
});

test("givens and labels that break a rule are named", () => {
  const constraints = [THERMO];
  expect(check({ puzzle: `132${".".repeat(13)}`, constraints }).reason).toBe(
    "r1c1 to r1c3 break constraint 1 (thermo)",
  );
  expect(check(".1.....1........", { variant: "anti-knight" }).reason).toBe(
    "r1c2 and r2c4 break the anti-knight rule",
  );
  expect(check({ puzzle: EMPTY, constraints, solution: "1324241331424231" })).toMatchObject({
    label: "wrong",
    labelReason: expect.stringContaining("constraint 1 (thermo)"),
  });
});

test.each([
  ["constraints", [{ type: "digits", cells: ["r4c4"], digits: [3] }], (all) => all[0].digits, 72n],
  ["cages", [{ sum: 3, cells: ["r4c4"] }], (all) => all[0].cells, 72n],
  ["houses", [["r3c1", "r3c2", "r3c3", "r3c4"]], (all) => all[0], 288n],
  ["grids", ["r2c3"], (all) => all, 288n],
])("editing the %s of an input or a result changes no later one", (name, rule, listIn, total) => {
  const make = () => ({ puzzle: EMPTY, [name]: structuredClone(rule) });
  const input = make();
  const result = count(input);
  for (const edited of [input, result]) {
    listIn(edited[name]).push(1);
    expect(count(make(), { crossCheck: true })).toMatchObject({ ...make(), count: total });
  }
});

test("the puzzle column of a result carries its constraints alone", async () => {
  const cell = JSON.stringify({ puzzle: EMPTY, constraints: [THERMO] }).replaceAll('"', '""');
  expect(await batch("count", `puzzle\n"${cell}"\n`)).toMatchObject([
    { constraints: [THERMO], count: 48n },
  ]);
});

test("harmless fields of those names stay notes", async () => {
  const note = '{"grids":5,"constraints":[]}';
  expect(check({ puzzle: EMPTY, ...JSON.parse(note) })).toMatchObject({
    verdict: "multiple",
    note,
  });
  expect(await batch("check", `puzzle,grids\n${EMPTY},5\n`)).toMatchObject([
    { verdict: "multiple", note: "5" },
  ]);
});

describe("a puzzle with rules", () => {
  const rules = {
    variant: "anti-king",
    cages: [{ cells: ["r6c1", "r5c4"] }],
    constraints: [THERMO, { type: "arrow", cells: ["r3c3", "r4c4", "r5c5"] }],
  };
  const made = generate({ size: 6, seed: 1, ...rules });

  test("is generated with one solution and no spare given", () => {
    expect(made).toMatchObject(rules);
    expect(check(made, { minimal: true, crossCheck: true })).toMatchObject({
      verdict: "unique",
      minimal: true,
    });
  });

  test("is generated by the command from a file, or from JSON", async () => {
    const json = JSON.stringify({ puzzle: ".".repeat(36), ...rules });
    for (const source of [json, write("rules.json", json)]) {
      const { stdout } = await coverdance(["generate", "--seed", "1", "--rules", source]);
      expect(recordsOf(stdout)).toEqual([{ ...rules, puzzle: made.puzzle }]);
    }
    expect(await coverdance(["generate", "--rules", json, "--size", "9"])).toMatchObject({
      status: 2,
      stdout: "",
    });
  });

  test("is minimized and repaired under them", () => {
    const least = minimize({ ...rules, puzzle: check(made).solutions[0] });
    expect(check(least, { minimal: true })).toMatchObject({ ...rules, minimal: true });
    const { repaired } = check({ ...rules, puzzle: ".".repeat(36) }, { repair: true });
    expect(check({ ...rules, puzzle: repaired }).verdict).toBe("unique");
  });

  test("is counted by cell without taking its digits to be alike", () => {
    const { byCell } = count(
      { puzzle: EMPTY, constraints: [THERMO] },
      { byCell: true, engine: "sweep" },
    );
    expect(byCell.r1c1).toEqual({ 1: 36n, 2: 12n });
  });

  test("is rated by the general chains, and has no steps", () => {
    const { te, unrated } = rate(made, { measure: ["te", "grade"] });
    expect([typeof te, unrated]).toEqual(["number", { grade: "inapplicable" }]);
    expect(explain(made).reason).toMatch(/^explain does not apply: .*cage 1/);
    expect(() => generate({ size: 6, grade: "gentle", ...rules })).toThrow(/grade does not apply/);
  });

  test.each(["text", "jsonl", "csv"])("reads back from results in %s", async (format) => {
    const records = [
      made,
      { puzzle: ".".repeat(28), grids: ["r1c1", "r3c3"], constraints: [THERMO] },
    ];
    const input = records.map((record) => JSON.stringify(record)).join("\n");
    const { stdout } = await coverdance(["check", "--format", format], input);
    const results = await batch("check", stdout);
    expect(results).toMatchObject(records);
    expect(results.map(({ verdict }) => verdict)).toEqual(["unique", "multiple"]);
  });
});
