import { expect, test } from "vitest";
import { range } from "../../../src/core/range.js";
import { check, count } from "../../../src/index.js";
import { oracleSolutions } from "../../support/oracle.js";
import { sudokuOf } from "../../support/puzzles.js";

const cellsOf = (text) => text.split(" ");
const upper = (text) => cellsOf(text.toUpperCase());
const board = (rules, size = 4) => ({
  size,
  grid: range(size).map(() => range(size).map(() => ({}))),
  ...rules,
});
const one = (type, cells, fields = {}) => ({ type, cells: cellsOf(cells), ...fields });
const LINE = "r1c1 r1c2 r2c3";
const PAIR = "r1c1 r1c2";
const lines = [{ lines: [upper(LINE)] }];

test.each([
  [
    { thermometer: [{ lines: [upper(LINE), upper("r1c1 r2c1")] }] },
    [one("thermo", LINE), one("thermo", "r1c1 r2c1")],
  ],
  [{ palindrome: lines }, [one("palindrome", LINE)]],
  [{ betweenline: lines }, [one("between", LINE)]],
  [{ regionsumline: lines }, [one("region-sum", LINE)]],
  [{ renban: lines, line: [{ ...lines[0], outlineC: "#F067F0" }] }, [one("renban", LINE)]],
  [
    { whispers: [...lines, { ...lines[0], value: "3" }] },
    [one("whisper", LINE), one("whisper", LINE, { gap: 3 })],
  ],
  [{ arrow: [{ ...lines[0], cells: ["R1C1"] }] }, [one("arrow", LINE)]],
  [
    {
      littlekillersum: [{ cell: "R0C2", cells: upper("r1c3 r2c4"), value: "5" }],
      ruleset: "Arrows show diagonals.",
    },
    [one("sum", "r1c3 r2c4", { sum: 5 })],
  ],
  [
    { sandwichsum: [{ cell: "R0C2", value: "0" }, { cell: "R0C3" }] },
    [one("sandwich", "r1c2 r2c2 r3c2 r4c2", { sum: 0 })],
  ],
  [{ xsum: [{ cell: "R2C5", value: "6" }] }, [one("x-sum", "r2c4 r2c3 r2c2 r2c1", { sum: 6 })]],
  [
    { skyscraper: [{ cell: "R5C1", value: "2" }] },
    [one("skyscraper", "r4c1 r3c1 r2c1 r1c1", { seen: 2 })],
  ],
  [{ difference: [{ cells: upper(PAIR) }] }, [one("white-dot", PAIR)]],
  [
    { difference: [{ cells: upper(PAIR), value: "3" }] },
    [
      one("table", PAIR, {
        tuples: [
          [1, 4],
          [4, 1],
        ],
      }),
    ],
  ],
  [{ ratio: [{ cells: upper(PAIR) }] }, [one("black-dot", PAIR)]],
  [
    { ratio: [{ cells: upper(PAIR), value: "3" }] },
    [
      one("table", PAIR, {
        tuples: [
          [1, 3],
          [3, 1],
        ],
      }),
    ],
  ],
  [{ xv: [{ cells: upper(PAIR), value: "V" }] }, [one("sum", PAIR, { sum: 5 })]],
  [
    { odd: [{ cell: "R1C1" }], even: [{ cell: "R1C2" }] },
    [one("digits", "r1c1", { digits: [1, 3] }), one("digits", "r1c2", { digits: [2, 4] })],
  ],
  [{ minimum: [{ cell: "R1C1" }] }, [one("thermo", PAIR), one("thermo", "r1c1 r2c1")]],
  [
    { maximum: [{ cell: "R1C1" }, { cell: "R1C2" }] },
    ["r2c1 r1c1", "r1c3 r1c2", "r2c2 r1c2"].map((cells) => one("thermo", cells)),
  ],
  [
    { quadruple: [{ cells: upper(`${PAIR} r2c1 r2c2`), values: [1, 2] }] },
    [one("quad", `${PAIR} r2c1 r2c2`, { digits: [1, 2] })],
  ],
  [
    { clone: [{ cells: upper(PAIR), cloneCells: upper("r3c2 r3c3") }] },
    [one("equal", "r1c1 r3c2"), one("equal", "r1c2 r3c3")],
  ],
  [
    { arrow: [{ cells: upper(PAIR), lines: [upper("r1c1 r2c1 r3c1 r3c2")] }] },
    [one("arrow", `${PAIR} r2c1 r3c1 r3c2`, { pill: 2 })],
  ],
  [{ doublearrow: lines }, [one("double-arrow", LINE)]],
  [{ slowthermometer: lines }, [one("slow-thermo", LINE)]],
  [{ zipperline: lines }, [one("zipper", LINE)]],
  [{ modularline: lines }, [one("modular", LINE)]],
  [{ nabner: lines }, [one("nabner", LINE)]],
  [{ lockout: lines }, [one("lockout", LINE, { gap: 2 })]],
  [
    { rowindexer: [{ cells: ["R2C3"] }] },
    [one("index", "r1c3 r2c3 r3c3 r4c3", { digit: 2, at: 2 })],
  ],
  [
    { columnindexer: [{ cells: ["R2C3"] }] },
    [one("index", "r2c1 r2c2 r2c3 r2c4", { digit: 3, at: 3 })],
  ],
  [
    { boxindexer: [{ cells: ["R2C4"] }] },
    [one("index", "r1c3 r1c4 r2c3 r2c4", { digit: 4, at: 4 })],
  ],
])("%j becomes constraints", (rules, expected) => {
  expect(check(board(rules)).constraints).toEqual(expected);
});

test("an entropic line has equal thirds, or a middle group of another size", () => {
  expect(check(board({ entropicline: lines }, 6)).constraints).toEqual([one("entropic", LINE)]);
  const groups = oracleSolutions(sudokuOf(".".repeat(16))).map((grid) =>
    [0, 1, 6].map((cell) => "-lmmh"[grid[cell]]),
  );
  expect(count(board({ entropicline: lines })).count).toBe(
    BigInt(groups.filter((three) => new Set(three).size === 3).length),
  );
});

test("what an add-on draws for its own rule raises no doubt", () => {
  const drawn = {
    doublearrow: lines,
    line: [{ ...lines[0], fromConstraint: "Double Arrow" }],
    circle: [{ cells: ["R1C1"], fromConstraint: "Double Arrow" }],
  };
  expect(check(board(drawn)).verdict).toBe("multiple");
  expect(check(board({ circle: drawn.circle })).verdict).toBe("undecided");
});

test("flags become variants, and a cage needs no sum", () => {
  const rules = {
    antiknight: true,
    antiking: true,
    nonconsecutive: true,
    killercage: [{ cells: upper(LINE) }],
  };
  expect(check(board(rules))).toMatchObject({
    variant: "anti-knight,anti-king,non-consecutive",
    cages: [{ cells: cellsOf(LINE) }],
  });
});

test("a negative rule holds wherever there is no mark", () => {
  const edges = range(16).flatMap((cell) => [
    ...(cell % 4 < 3 ? [[cell, cell + 1]] : []),
    ...(cell < 12 ? [[cell, cell + 4]] : []),
  ]);
  const name = (cell) => `R${1 + (cell >> 2)}C${1 + (cell % 4)}`;
  const grids = oracleSolutions(sudokuOf(".".repeat(16)));
  const tests = {
    difference: (a, b) => Math.abs(a - b) === 1,
    ratio: (a, b) => Math.abs(a - b) > 1 && (a === 2 * b || b === 2 * a),
    xv: (a, b) => a + b === 5,
  };
  const marksOf = (grid, key) =>
    edges
      .filter(([a, b]) => tests[key](grid[a], grid[b]))
      .map((edge) => ({ cells: edge.map(name), value: key === "xv" ? "V" : undefined }));
  for (const [keys, flags] of [
    [["difference"], { nonconsecutive: true }],
    [["xv"], { negative: ["xv"] }],
    [["difference", "ratio"], { nonconsecutive: true, negative: ["ratio"] }],
  ] as const) {
    for (const grid of grids.filter((_, i) => i % 40 === 0)) {
      const marks = (each) => Object.fromEntries(keys.map((key) => [key, marksOf(each, key)]));
      const alike = grids.filter(
        (other) => JSON.stringify(marks(other)) === JSON.stringify(marks(grid)),
      );
      expect(count(board({ ...flags, ...marks(grid) })).count).toBe(BigInt(alike.length));
      const short = { ...marks(grid), [keys[0]]: marks(grid)[keys[0]].slice(1) };
      expect(check(board({ ...flags, ...short, solution: grid })).label).toBe(
        marks(grid)[keys[0]].length ? "wrong" : "right",
      );
    }
  }
});
