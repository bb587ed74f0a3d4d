// What new layouts look like, by definitions that share no code with their maker.
import { describe, expect, test } from "vitest";
import { GRADES } from "../../../src/core/ratings.js";
import { generate } from "../../../src/index.js";
import {
  IMAGES,
  isConnected,
  many,
  mean,
  oracleCount,
  placesOf,
  puzzleOf,
} from "../../setting/support.js";

describe("a Str8ts", () => {
  const isWhite = (symbol) => /[.\d]/.test(symbol);
  const isInOnePiece = ({ puzzle }) => isConnected(placesOf(puzzle, isWhite));
  function loneCount({ puzzle }) {
    const side = Math.sqrt(puzzle.length);
    const rows = puzzle.match(RegExp(`.{${side}}`, "g"));
    const columns = rows.map((_, c) => rows.map((row) => row[c]).join(""));
    return [...rows, ...columns]
      .flatMap((line) => line.split(/[#a-i]/))
      .filter((run) => run.length === 1).length;
  }

  test("of 9×9 has about 4 compartments of one cell, and 23 black cells", { tags: "slow" }, () => {
    const puzzles = many({ kind: "str8ts" }, 200);
    expect(puzzles.every(isInOnePiece)).toBe(true);
    expect(mean(puzzles.map(loneCount))).toBeCloseTo(4.2, 0);
    expect(mean(puzzles.map(({ puzzle }) => 81 - placesOf(puzzle, isWhite).length))).toBeCloseTo(
      23,
      0,
    );
  });

  test.each([
    ...[4, 5, 6, 7, 8].map((size) => ({ size })),
    ...["none", ...Object.keys(IMAGES)].map((symmetry) => ({ symmetry })),
    ...GRADES.map((grade) => ({ grade })),
    { loneCells: false },
    { black: 32 },
  ])("with %j has its white area in one piece", (options) => {
    expect(many({ kind: "str8ts", ...options }, 8).every(isInOnePiece)).toBe(true);
  });

  test.each([
    { black: 70 },
    { black: 80 },
    { black: 77, symmetry: "full" },
    { black: 30, loneCells: false },
    { size: 4, black: 12, symmetry: "rotate90" },
    { size: 4, grade: "extreme" },
    { size: 5, black: 19, symmetry: "mirror", grade: "tough" },
  ])("with %j is made, however it looks", (options) => {
    expect(oracleCount(puzzleOf(generate({ kind: "str8ts", ...options, seed: 1 })))).toBe(1);
  });
});
