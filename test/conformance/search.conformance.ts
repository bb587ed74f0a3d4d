// Published puzzles get their known answers from the built command.
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { shuffleSudoku } from "../../src/families/sudoku/sudoku.js";
import { column, coverdance, recordsOf } from "../support/command.js";
import { sudokuOf } from "../support/puzzles.js";
import { IMPOSSIBLE } from "../support/samples.js";
import { dataLines, dataPath } from "./data.js";

const answers = async (args, lines = []) =>
  column((await coverdance(args, lines.join("\n"))).stdout);
const sample = (lines, most) => lines.filter((_, i) => i % Math.ceil(lines.length / most) === 0);

describe.each([
  ["17-clue", 49_158, "unique"],
  ["hardest-11plus", 48_766, "unique"],
  ["hardest-1106", 375, "unique"],
  ["top1465", 1465, "unique"],
  ["typical", 21_375, "unique"],
  ["te3", 4844, "unique"],
  ["serg-multiple", 10_000, "multiple"],
  ["pencilmarks", 20, "unique"],
])("sudoku/%s", (name, size, verdict) => {
  test(`all ${size} are ${verdict}`, async () => {
    expect(await answers(["check", dataPath(`sudoku/${name}.txt`)])).toEqual(
      Array(size).fill(verdict),
    );
  });

  test("a sample passes the cross-check", async () => {
    const lines = sample(
      dataLines(`sudoku/${name}.txt`).filter((line) => !line.startsWith("#")),
      2000,
    );
    expect(await answers(["check", "--cross-check"], lines)).toEqual(lines.map(() => verdict));
  });
});

test("sudoku/named, with the large count on every core", async () => {
  expect(await answers(["count", dataPath("sudoku/named.txt")])).toEqual(
    dataLines("sudoku/named.expected"),
  );
});

describe.each(["auto", "dlx"])("on the engine %s", (engine) => {
  const run = (command, name, ...flags) =>
    answers([command, dataPath(name), "--engine", engine, ...flags]);

  test("sudoku/counting", async () => {
    const most = engine === "dlx" ? 200 : 2000;
    const counts = await answers(
      ["count", "--engine", engine],
      sample(dataLines("sudoku/counting.txt"), most),
    );
    expect(counts).toEqual(sample(dataLines("sudoku/counting.expected"), most));
  });

  test("sudoku/known-counts", async () => {
    const known = dataLines("sudoku/known-counts.txt").map((line) => line.split(":"));
    expect(await run("count", "sudoku/known-counts.txt")).toEqual(known.map(([, count]) => count));
    const solved = await run("solve", "sudoku/known-counts.txt");
    const isUnique = (_, i) => known[i][1] === "1";
    expect(solved.filter(isUnique)).toEqual(known.filter(isUnique).map((fields) => fields[2]));
  });

  test("200 shuffles of Norvig's impossible grid have no solution", async () => {
    const random = new Random(1);
    const lines = Array.from(
      { length: 200 },
      () => shuffleSudoku(sudokuOf(IMPOSSIBLE), random).fields().puzzle,
    );
    expect(await answers(["check", "--engine", engine], lines)).toEqual(Array(200).fill("none"));
  });

  test.each(["janko", "mini", "weekly-extreme", "counting", "none"])("str8ts/%s", async (name) => {
    const known = dataLines(`str8ts/${name}.expected`).map((line) => line.split(" "));
    expect(await run("count", `str8ts/${name}.txt`)).toEqual(known.map(([count]) => count));
    const solved = await run("solve", `str8ts/${name}.txt`);
    expect(solved.map((solution, i) => (known[i][0] === "1" ? solution : "-"))).toEqual(
      known.map((fields) => fields[1]),
    );
  });

  test.each(
    dataLines("exact-cover/expected.tsv")
      .slice(1)
      .map((line) => line.split("\t")),
  )("exact-cover/%s has %s", async (name, count) => {
    expect(await run("count", `exact-cover/${name}`)).toEqual([count]);
  });

  test.each(["16x16", "jigsaw", "killer", "samurai", "x"])("variants/%s", async (name) => {
    const { stdout } = await coverdance([
      "check",
      dataPath(`variants/${name}.jsonl`),
      "--engine",
      engine,
      "--format",
      "jsonl",
    ]);
    const published = dataLines(`variants/${name}.jsonl`).map((line) => JSON.parse(line).solution);
    expect(recordsOf(stdout)).toMatchObject(
      published.map((solution) => ({ verdict: "unique", label: "right", solutions: [solution] })),
    );
  });
});
