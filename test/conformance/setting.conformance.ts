// The setter's tools on published lists, and the bundled lists against their notes.
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { shuffleSudoku } from "../../src/families/sudoku/sudoku.js";
import { column, coverdance, linesOf } from "../support/command.js";
import { sudokuOf } from "../support/puzzles.js";
import { dataText } from "./data.js";

const run = async (command, input) => (await coverdance(command.split(" "), input)).stdout;
const CLUES_17 = dataText("sudoku/17-clue.txt").match(/^[\d.]{81}/gm);

test("the 17-clue puzzles have 49,158 canonical forms, which their shuffles share", async () => {
  const random = new Random(17);
  const shuffles = CLUES_17.map((line) => shuffleSudoku(sudokuOf(line), random).fields().puzzle);
  const forms = linesOf(await run("canon", CLUES_17.join("\n")));
  expect(new Set(forms).size).toBe(49_158);
  expect(linesOf(await run("canon", shuffles.join("\n")))).toEqual(forms);
});

test("by solution, their shuffles share forms too, whose solutions are canonical", async () => {
  const random = new Random(18);
  const shuffles = CLUES_17.map((line) => shuffleSudoku(sudokuOf(line), random).fields().puzzle);
  const forms = await run("canon --by solution", CLUES_17.join("\n"));
  expect(await run("canon --by solution", shuffles.join("\n"))).toBe(forms);
  expect(await run("canon", forms)).toBe(await run("canon", CLUES_17.join("\n")));
  const grids = column(await run("solve", forms));
  expect(linesOf(await run("canon", grids.join("\n")))).toEqual(grids);
});

test("17-clue puzzles are minimal, since no puzzle has 16", async () => {
  const sample = CLUES_17.filter((_, i) => i % 50 === 0);
  const advice = column(await run("check --minimal", sample.join("\n")), 4);
  expect(advice).toEqual(sample.map(() => "minimal"));
});

test.each(["str8ts/janko.txt", "variants/jigsaw.jsonl", "variants/x.jsonl"])(
  "minimizing %s keeps each solution",
  async (name) => {
    const input = linesOf(dataText(name)).slice(0, 40).join("\n");
    const minimal = await run("minimize", input);
    const whiteDigits = async (text) =>
      column(await run("solve", text)).map((line) => line.replace(/[a-i]/g, "#"));
    const solutions = await whiteDigits(input);
    expect(solutions.length).toBeGreaterThan(10);
    expect(await whiteDigits(minimal)).toEqual(solutions);
    expect(new Set(column(await run("check --minimal", minimal), 4))).toEqual(new Set(["minimal"]));
  },
);

test.each([
  ["sudoku", 3000],
  ["str8ts", 300],
])("corpus/%s.txt has %i distinct puzzles, each unique and of its grade", async (name, size) => {
  const file = `corpus/${name}.txt`;
  const ratings = await run(`rate ${file}`);
  expect(column(ratings)).toEqual(column(ratings, 3));
  expect(linesOf(await run(`canon --dedupe ${file}`))).toHaveLength(size);
});
