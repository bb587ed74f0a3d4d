import { expect, test } from "vitest";
import { range } from "../../src/core/range.js";
import { batch, explain } from "../../src/index.js";
import { coverdance } from "../support/command.js";
import { HARD_282, SINGLES_ONLY, STR8TS } from "./puzzles.js";

test("the four tables hold the same candidates and digits", () => {
  const { board } = explain(HARD_282, { steps: ["moderate"], board: true });
  const views = [
    (row, column, digit) => [row, column, digit],
    (row, digit, column) => [row, column, digit],
    (column, digit, row) => [row, column, digit],
    (box, digit, at) => [box - (box % 3) + Math.floor(at / 3), (box % 3) * 3 + (at % 3), digit],
  ];
  const [first, ...others] = board!.map(({ entries }, view) =>
    range(81)
      .flatMap((i) => {
        const entry = entries[Math.floor(i / 9)][i % 9];
        const named = (member) => views[view](Math.floor(i / 9), i % 9, member - 1).join("");
        return typeof entry === "number" ? `${named(entry)} placed` : entry.map(named);
      })
      .sort(),
  );
  expect(others).toEqual([first, first, first]);
  // The path has placed a 6 in r1c9, and taken the 5 from r5c8.
  expect(board![0].entries[0][8]).toBe(6);
  expect(board![0].entries[4][7]).toEqual([2, 3, 7, 9]);
});

test("each sort of house has a table, and only on request", () => {
  const titles = (input) =>
    explain(input, { steps: ["singles"], board: true }).board!.map(({ title }) => title);
  const lines = [
    "digits by row and column",
    "columns by row and digit",
    "rows by column and digit",
  ];
  expect(titles(HARD_282)).toEqual([...lines, "cells by box and digit"]);
  expect(titles(STR8TS)).toEqual(lines);
  expect(explain(HARD_282, { steps: ["singles"] }).board).toBeUndefined();
});

test.each([["explain", "--steps=singles", "--board"], ["hint"]])(
  "the text of %s reads back as its puzzles alone",
  async (...args) => {
    const { stdout } = await coverdance(args, `${HARD_282} first\n${SINGLES_ONLY}\n`);
    const again = await batch("check", stdout);
    expect(again.map(({ puzzle, note }) => [puzzle, note])).toEqual([
      [HARD_282, "first"],
      [SINGLES_ONLY, undefined],
    ]);
  },
);

test("the command ends with the tables, and CSV gains a column", async () => {
  const args = ["explain", "--steps=singles", "--board", HARD_282];
  const { stdout } = await coverdance(args);
  expect(stdout).toMatch(
    /= 6\n\n {2}digits by row and column\n +c1 +c2 .*\n {2}row 1 +\[1\] +358 /,
  );
  expect(stdout).toMatch(/\n {2}box 9 +568 .* \[9\]\n$/);
  expect((await coverdance([...args, "--format", "csv"])).stdout).toContain(",end,steps,board,");
});
