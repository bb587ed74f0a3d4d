import { describe, expect, test } from "vitest";
import { packProblem } from "../../src/core/problem.js";
import { solvesCover } from "../../src/families/cover/checker.js";
import { Cover } from "../../src/families/cover/cover.js";
import { Sudoku } from "../../src/families/sudoku/sudoku.js";
import { str8tsOf, sudokuOf } from "../support/puzzles.js";

const digits = (line) => Array.from(line, Number);

describe("Sudoku", () => {
  const BLANK = ".".repeat(16);
  const SOLVED = digits("1234341221434321");
  const cage = (sum, ...cells) => ({ cages: [{ sum, cells }] });

  test.each([
    ["1..1............", {}, "r1c1 and r1c4 both hold 1 in row 1"],
    [".2...........2..", {}, "r1c2 and r4c2 both hold 2 in column 2"],
    ["..3....3........", {}, "r1c3 and r2c4 both hold 3 in box 2"],
    ["...4........4...", { variant: "x" }, "r1c4 and r4c1 both hold 4 in diagonal 2"],
    [".1....1.........", cage(6, "r1c2", "r1c3", "r2c3"), "r1c2 and r2c3 both hold 1 in cage 1"],
    ["X..X............", { symbols: ["W", "X", "Y", "Z"] }, "r1c1 and r1c4 both hold X in row 1"],
    ["..3....3........", { variant: "latin" }, undefined],
  ])("names the clash in %s under %j", (line, spec, message) => {
    expect(sudokuOf(line, spec).clash()).toBe(message);
  });

  test("accepts a solution", () => {
    expect(sudokuOf("1..............1", cage(3, "r1c1", "r1c2")).accepts(SOLVED)).toBe(true);
  });

  test.each([
    ["a changed given", sudokuOf("2..............."), SOLVED],
    ["a repeat in a box", sudokuOf(BLANK), digits("1234234134124123")],
    ["a blank", sudokuOf(BLANK), SOLVED.with(0, 0)],
    ["too large a digit", sudokuOf(BLANK), SOLVED.with(0, 33)],
    ["too few cells", sudokuOf(BLANK), SOLVED.slice(0, 15)],
    ["a wrong cage sum", sudokuOf(BLANK, cage(4, "r1c1", "r1c2")), SOLVED],
    ["a repeat in a cage", sudokuOf(BLANK, cage(6, "r1c3", "r2c1")), SOLVED],
  ])("rejects %s", (_, sudoku, solution) => {
    expect(sudoku.accepts(solution)).toBe(false);
  });

  test("holds a solution to the pencil marks", () => {
    const { rules, givens } = sudokuOf(BLANK);
    const marked = (marks) =>
      new Sudoku(rules, givens, new Uint32Array(16).fill(15).with(1, marks));
    expect(marked(0b0010).accepts(SOLVED)).toBe(true);
    expect(marked(0b1101).accepts(SOLVED)).toBe(false);
    expect(marked(0).clash()).toBe("r1c2 has no pencil mark");
  });
});

describe("Str8ts", () => {
  test.each([
    ["a##a#..##..#####", "r1c1 and r1c4 both hold 1 in row 1"],
    ["#b###..##2.#####", "r1c2 and r3c2 both hold 2 in column 2"],
    ["4.1#############", "r1c3 and r1c1 hold 1 and 4, too far apart for a compartment of 3"],
    ["4..1############", undefined],
    ["4#1#############", undefined],
    ["d1.#############", undefined],
  ])("names the clash in %s", (line, message) => {
    expect(str8tsOf(line).clash()).toBe(message);
  });

  test.each([
    ["a solution", "4000012002300000", true],
    ["a gap in a compartment", "4000013002400000", false],
    ["a repeat", "4000011002200000", false],
    ["a blank", "4000012002000000", false],
    ["a changed clue", "3000012002300000", false],
    ["a digit in an empty black cell", "4000012002300001", false],
    ["too few cells", "400001200230000", false],
  ])("judges %s", (_, solution, verdict) => {
    expect(str8tsOf("d####..##..#####").accepts(digits(solution))).toBe(verdict);
  });

  test("writes a solution, and names where two differ", () => {
    const str8ts = str8tsOf("d####..##..#####");
    const [first, second] = ["4000012002300000", "4000012002100000"].map(digits);
    expect(str8ts.write(first)).toBe("d####12##23#####");
    expect(str8ts.differences(first, second)).toEqual(["r3c3"]);
  });
});

describe("exact cover", () => {
  // Items 0 and 1 are primary, and item 2 is secondary.
  const problem = packProblem(2, 3, [[0, 2], [1, 2], [1], [0, 1]]);

  test.each([
    [[3], true],
    [[0, 2], true],
    [[0], false],
    [[2, 3], false],
    [[0, 1], false],
    [[3, 4], false],
  ])("judges the options %j", (options, verdict) => {
    expect(solvesCover(problem, options)).toBe(verdict);
  });

  test("lets options share an item in one colour only", () => {
    const colored = (second) => ({ ...problem, colors: Int32Array.of(0, 1, 0, second, 0, 0, 0) });
    expect([1, 2, 0].map((color) => solvesCover(colored(color), [0, 1]))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("holds each item to its bounds, and each option to one use", () => {
    const bounded = {
      ...problem,
      bounds: { least: Int32Array.of(0, 2), most: Int32Array.of(1, 2) },
    };
    const verdicts = [[1, 2], [2], [1, 2, 3], [2, 2]].map((options) =>
      solvesCover(bounded, options),
    );
    expect(verdicts).toEqual([true, false, false, false]);
  });

  test("names an item that no option covers", () => {
    const cover = new Cover(packProblem(2, 2, [[0]]), {
      itemNames: ["a", "b"],
      optionNumbers: Int32Array.of(1),
    });
    expect(cover.clash()).toBe("no option covers the item b");
  });
});
