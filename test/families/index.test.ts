import { expect, test } from "vitest";
import { dataOf, KINDS, puzzleFrom } from "../../src/families/index.js";
import { readPuzzle } from "../../src/read/read.js";
import { STR8TS } from "../read/samples.js";
import { SMALL_COVER } from "../support/samples.js";

const puzzleOf = (input) => readPuzzle(input, {}).puzzle;
const thermo = { type: "thermo", cells: ["r1c1", "r1c2"] };
const PUZZLES = [
  puzzleOf({ puzzle: `W${".".repeat(15)}`, symbols: "WORD", variant: "x", constraints: [thermo] }),
  puzzleOf("1.3456789".repeat(81)),
  puzzleOf(STR8TS),
  puzzleOf(SMALL_COVER).restricted([0], [1]),
  puzzleOf({ kind: "packing", board: "3x3x3", pieces: "soma" }).distinct(),
];

test("each family has a sample", () => {
  expect([...new Set(PUZZLES.map(({ kind }) => kind))]).toEqual(KINDS);
});

test.each(PUZZLES)("a $kind is the same after its data is cloned", (puzzle) => {
  const data = dataOf(puzzle);
  expect(Object.getPrototypeOf(data)).toBe(Object.prototype);
  expect(puzzleFrom(structuredClone(data))).toStrictEqual(puzzle);
});
