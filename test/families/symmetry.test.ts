import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { shufflePuzzle } from "../../src/families/index.js";
import { STR8TS_FORMS, str8tsForm } from "../../src/families/str8ts/str8ts.js";
import { Sudoku } from "../../src/families/sudoku/sudoku.js";
import { oracleSolutions } from "../support/oracle.js";
import { str8tsOf, sudokuOf } from "../support/puzzles.js";

const shufflesOf = (puzzle) => range(20).map((seed) => shufflePuzzle(puzzle, new Random(seed)));
const textOf = (puzzle) => puzzle.fields().puzzle;

test("a Str8ts has 16 forms: mirrored, transposed, and with its digits reversed", () => {
  const str8ts = str8tsOf("a2#.............");
  const forms = range(STR8TS_FORMS).map((form) => textOf(str8tsForm(str8ts, form)));
  expect(new Set(forms).size).toBe(16);
  expect([0, 1, 2, 4, 8].map((form) => forms[form])).toEqual([
    "a2#.............",
    ".#2a............",
    "............a2#.",
    "a...2...#.......",
    "d3#.............",
  ]);
});

const { rules, givens } = sudokuOf("1234............");
const SIX = "123456456123231564564231............";

test.each([
  ["a Str8ts", str8tsOf("a##b#..##..#####"), 14],
  ["square boxes", sudokuOf("1234............"), 12],
  ["wide boxes", sudokuOf(SIX), 8],
  ["diagonals", sudokuOf("1234............", { variant: "x" }), 2],
  ["a Latin square", sudokuOf("1234............", { variant: "latin" }), 24],
  ["pencil marks", new Sudoku(rules, givens, new Uint32Array(16).fill(15).with(4, 0b0100)), 6],
])("shuffling changes the puzzle but not its count: %s", (_, puzzle, count) => {
  const shuffles = shufflesOf(puzzle);
  expect(new Set(shuffles.map(textOf)).size).toBeGreaterThan(5);
  const counts = [puzzle, ...shuffles].map((shuffle) => oracleSolutions(shuffle).length);
  expect(new Set(counts)).toEqual(new Set([count]));
});

test("cages leave nothing to shuffle", () => {
  const killer = sudokuOf("1...............", { cages: [{ sum: 3, cells: ["r1c1", "r1c2"] }] });
  expect(new Set(shufflesOf(killer).map(textOf))).toEqual(new Set(["1..............."]));
});
