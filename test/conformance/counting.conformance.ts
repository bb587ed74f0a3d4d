// Counts that no walk can reach, as they are published and shuffled.
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { shuffleSudoku } from "../../src/families/sudoku/sudoku.js";
import { column, coverdance } from "../support/command.js";
import { sudokuOf } from "../support/puzzles.js";
import { dataLines } from "./data.js";

const counts = async (lines, ...flags) =>
  column((await coverdance(["count", ...flags], lines.join("\n"))).stdout);

test.each(["as they are", "shuffled"])(
  "counting/sparse, %s",
  async (how) => {
    const random = new Random(1);
    const shuffled = (line) => shuffleSudoku(sudokuOf(line), random).fields().puzzle;
    const lines = dataLines("counting/sparse.txt");
    expect(await counts(how === "shuffled" ? lines.map(shuffled) : lines)).toEqual(
      dataLines("counting/sparse.expected"),
    );
  },
  300_000,
);

test.each(
  dataLines("counting/expected.tsv")
    .slice(1)
    .map((line) => line.split("\t")),
)("counting/%s has %s, shuffled too", async (name, count) => {
  const random = new Random(1);
  const lines = dataLines(`counting/${name}`);
  const [items, ...options] = lines.map((line) => random.shuffled(line.split(" ")).join(" "));
  expect(await counts(lines, "--kind", "cover")).toEqual([count]);
  expect(await counts([items, ...random.shuffled(options)], "--kind", "cover")).toEqual([count]);
});

test("sudoku/counting, by bands alone", async () => {
  expect(await counts(dataLines("sudoku/counting.txt"), "--engine", "bands")).toEqual(
    dataLines("sudoku/counting.expected"),
  );
});
