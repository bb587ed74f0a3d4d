import { describe, expect, test } from "vitest";
import { range } from "../../../src/core/range.js";
import { batch, check, count, explain, generate, minimize, solve } from "../../../src/index.js";
import { boardOf } from "../../../src/families/sudoku/board.js";
import { sudokuRules } from "../../../src/families/sudoku/rules.js";
import { Sudoku } from "../../../src/families/sudoku/sudoku.js";
import { BOARDS } from "../../../src/families/sudoku/variants.js";
import { puzzlesOf } from "../../read/read.js";
import { oracleSolutions } from "../../support/oracle.js";

const blank = (cells) => ".".repeat(cells);
const CHAIN = {
  grids: ["r1c1", "r1c6", "r1c11"],
  constraints: [
    { type: "equal", cells: ["r2c4", "r2c6"] },
    { type: "equal", cells: ["r3c9", "r3c11"] },
  ],
};

test.each([
  [{ variant: "roxdoku" }, 27, 14_515_200n],
  [{ variant: "roxdoku" }, 8, 24n],
  [{ grids: ["r1c1", "r3c3"] }, 28, (288n * 288n) / 24n],
  [{ grids: ["r2c2", "r9c1"] }, 32, 288n ** 2n],
  [CHAIN, 48, 288n ** 3n / 16n],
])("the empty %j of %i cells has its count", (rules, cells, total) => {
  expect(count({ puzzle: blank(cells), ...rules }).count).toBe(total);
});

test.each([
  { variant: "cube" },
  { variant: "cube,latin,anti-knight" },
  { variant: "x", grids: ["r1c1", "r1c3"] },
  { grids: ["r1c2", "r2c1"] },
])("%j has the oracle's count", (spec) => {
  const rules = sudokuRules({ size: 4, ...spec });
  const sudoku = new Sudoku(
    rules,
    new Uint8Array(rules.board.cellCount).map((_, cell) => (cell < 4 ? cell + 1 : 0)),
  );
  const expected = BigInt(oracleSolutions(sudoku).length);
  for (const engine of ["dlx", "learn"])
    expect(count(sudoku.fields(), { engine }).count).toBe(expected);
});

test("each of a cube's 27 slices is a Sudoku", () => {
  // A fifth of the cells of a cube that is linear in the ternary digits of its coordinates.
  const givens = range(729).map((cell) => {
    const [a, b, c, d, e, f] = Array.from(cell.toString(3).padStart(6, "0"), Number);
    return cell % 5 ? "." : 1 + 3 * ((b + c + e + f) % 3) + ((a + d + f) % 3);
  });
  const [cube] = solve(givens.join(""), { variant: "cube" }).solutions;
  const slices = [(s, a, b) => [s, a, b], (s, a, b) => [a, s, b], (s, a, b) => [a, b, s]].flatMap(
    (place) =>
      range(9).map((slice) =>
        range(81)
          .map((i) => place(slice, Math.floor(i / 9), i % 9))
          .map(([layer, row, column]) => cube[81 * layer + 9 * row + column])
          .join(""),
      ),
  );
  expect(slices.map((slice) => check(slice).verdict)).toEqual(Array(27).fill("unique"));
});

test("a move crosses from grid to grid, but not from the foot of one layer to the next", () => {
  const named = (board, moves) =>
    board.pairsApart(moves).map((two) => two.map((cell) => board.cellName(cell)).join());
  expect(named(boardOf(4, "r1c1 r1c6"), [[1, 2]])).toContain("r1c4,r2c6");
  const inCube = named(boardOf(4, "cube"), [
    [0, 1],
    [1, 0],
  ]);
  expect(inCube).toHaveLength(3 * 3 * 16);
  expect(inCube).toContain("r1c1,r5c1");
  expect(inCube).not.toContain("r4c1,r5c1");
});

describe.each(BOARDS)("a %s", (variant) => {
  const board = boardOf(9, variant);
  const puzzle = range(board.cellCount)
    .map((cell) => (cell % 4 ? "." : 1 + (cell % 9)))
    .join("");
  const rows = (gap) =>
    range(board.height).map((row) =>
      range(board.width).map((column) => puzzle[board.cellAt(row, column)] ?? gap),
    );

  test("is read from a line or from rows, with or without its gaps", async () => {
    const texts = ["", " ", "."].flatMap((gap) =>
      ["", " "].map((space) =>
        rows(gap)
          .map((row) => row.join(space))
          .join("\n"),
      ),
    );
    const lists = [rows(0), rows("").map((row) => row.join(""))].map((value) =>
      JSON.stringify({ puzzle: value }),
    );
    for (const text of [puzzle, rows(".").flat().join(""), ...texts, ...lists]) {
      expect(await puzzlesOf(`${text}\n\n${text}\n`, { variant }), text).toEqual([puzzle, puzzle]);
    }
  });

  test("that lacks a row gets no verdict", async () => {
    const text = rows(".")
      .slice(1)
      .map((row) => row.join(""))
      .join("\n");
    expect(new Set(await puzzlesOf(text, { variant }))).toEqual(new Set(["invalid"]));
  });
});

test("a cube is read layer by layer", async () => {
  const layers = range(9).map((layer) =>
    range(9).map((row) => blank(9).replace(".", 1 + ((layer + row) % 9))),
  );
  const inputs = [
    layers.map((rows) => rows.join("\n")).join("\n\n"),
    JSON.stringify({ puzzle: layers }),
    JSON.stringify({ puzzle: layers.map((rows) => rows.map((row) => row.split(""))) }),
  ];
  for (const input of inputs)
    expect(await puzzlesOf(input, { variant: "cube" })).toEqual([layers.flat().join("")]);
});

test.each([
  [{ grids: ["r1c1", "r0c1"] }, 'grid 2: "r0c1" is not a cell'],
  [{ grids: ["r1c1", "R1C1"] }, "lists r1c1 twice"],
  [{ grids: ["r1c1", "r7c7"] }, "81 cells, but a board of those 6×6 grids has 72"],
  [{ variant: "cube", puzzle: blank(25 ** 3) }, "a board may have up to 10,000"],
  [{ grids: "butterfly", puzzle: blank(144) }, '"butterfly" is not a cell'],
  [{ type: "Cube", puzzle: blank(729) }, '"type" is not read'],
  [{ grids: ["r1c1", "r999c1"] }, "over 500 rows or columns"],
  [
    {
      grids: range(150).map((i) => `r${1 + 9 * (i % 15)}c${1 + 9 * Math.floor(i / 15)}`),
      box: "3x3",
    },
    "over 10,000 cells",
  ],
  [{ grids: ["r1c1"], variant: "sumo" }, 'sumo and "grids" are two boards'],
  [{ variant: "butterfly" }, "81 cells, but a Butterfly has 144"],
  [{ variant: "roxdoku,x", puzzle: blank(27) }, "x does not apply"],
  [
    { ...CHAIN, puzzle: blank(48), cages: [{ cells: ["r1c5"] }] },
    '"r1c5" is not a cell of the board',
  ],
])("%j is invalid", (rules, reason) => {
  expect(check({ puzzle: blank(81), ...rules }).reason).toContain(reason);
});

test.each([
  [6, ["r1c1", "r1c10", "r3c13"]],
  [6, ["r1c1", "r3c1", "r5c4"]],
  [6, ["r1c1", "r3c9"]],
  [4, ["r1c1", "r1c10", "r3c13"]],
])("grids of %i digits at %j keep their size, as a line and as rows", (size, grids) => {
  const board = boardOf(size, grids.join(" "));
  const rows = range(board.height).map(() => blank(board.width));
  for (const puzzle of [blank(board.cellCount), rows]) {
    expect(new Set(solve({ puzzle, grids }).solutions[0]).size).toBe(size);
  }
});

test("grids may be a column of a table", async () => {
  const table = `puzzle,grids\n${blank(28)},r1c1 r3c3\n${blank(16)},\n`;
  expect((await batch("count", table)).map((result) => result.count)).toEqual([3456n, 288n]);
});

test.each([
  { variant: "roxdoku" },
  { variant: "cube", size: 4 },
  { variant: "butterfly" },
  { grids: ["r1c1", "r4c4"], size: 4 },
])("%j is generated, and solved by steps", (rules) => {
  const made = generate({ ...rules, seed: 1, symmetry: "rotate180" });
  const { end, steps } = explain(made);
  expect(end).toBe("solved");
  const placed = steps.flatMap((step) => step.placements);
  const board = sudokuRules({ size: 9, ...rules }).board;
  const [solution] = check(made).solutions;
  expect(
    placed.filter(({ cell, digit }) => solution[board.cellNamed(cell)] !== String(digit)),
  ).toEqual([]);
});

test("a symmetry that the board lacks is refused", () => {
  const rules = { grids: ["r1c1", "r1c3"] };
  expect(() => generate({ ...rules, size: 4, symmetry: "diagonal" })).toThrow(
    "the board lacks the symmetry diagonal",
  );
  expect(minimize(generate({ ...rules, size: 4 }), { symmetry: "rotate90" }).reason).toContain(
    "the board lacks",
  );
});
