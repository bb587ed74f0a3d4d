// The quick rows of the published ratings, and the published Str8ts. docs/reference/accuracy.md has the rest.
import { expect, test } from "vitest";
import { GRADES } from "../../src/core/ratings.js";
import { explain, hint, rate, solve } from "../../src/index.js";
import { dataLines } from "./data.js";

const everyNth = <T>(n: number, values: T[]) => values.filter((_, i) => i % n === 0);

function rowsOf(name: string) {
  return dataLines(`ratings/${name}.tsv`)
    .slice(1)
    .map((line) => line.split("\t"))
    .map(([puzzle, first, second]) => ({ puzzle, first: Number(first), second: Number(second) }));
}

test("B is the published value, and W lies between it and the published W", () => {
  const rows = [
    ...rowsOf("ordinary"),
    ...rowsOf("by-length").filter((row, i) => row.first <= 5 || (row.first <= 8 && i % 8 === 0)),
    ...rowsOf("whips-longer").filter((row) => row.first <= 6),
  ];
  let equal = 0;
  for (const { puzzle, first: published, second: braids } of rows) {
    const result = rate(puzzle, { measure: ["whips", "braids"] });
    expect(result.braids, puzzle).toBe(braids);
    expect(result.whips, puzzle).toBeGreaterThanOrEqual(braids);
    expect(result.whips, puzzle).toBeLessThanOrEqual(published);
    equal += Number(result.whips === published);
  }
  expect(equal / rows.length).toBeGreaterThanOrEqual(0.99);
});

test("W is found when the first order of removals misses it", () => {
  const { puzzle, first } = rowsOf("by-length")[347];
  expect(rate(puzzle, { measure: "whips" }).whips).toBe(first);
});

test("the depth is the published one", () => {
  for (const { puzzle, first } of rowsOf("te-depth")) {
    expect(rate(puzzle, { measure: "te" }).te, puzzle).toBe(first);
  }
});

test("BxB is the published value", () => {
  const quick = rowsOf("bxb").filter((row) => row.first <= 5);
  for (const { puzzle, first } of everyNth(10, quick)) {
    expect(rate(puzzle, { measure: "bxb" }).bxb, puzzle).toBe(first);
  }
});

/** Spearman's coefficient. Equal values share the mean of their ranks. */
function rankCorrelation(...lists: number[][]) {
  const [first, second] = lists.map((values) => {
    const sorted = values.toSorted((a, b) => a - b);
    return values.map(
      (value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - values.length + 1) / 2,
    );
  });
  const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  return dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second));
}

test("ordinary puzzles spread over the grades, and score ranks them as the published ratings do", () => {
  const rows = rowsOf("ser");
  const results = rows.map(({ puzzle }) => rate(puzzle, { measure: ["grade", "score"] }));
  for (const grade of GRADES) {
    const share = results.filter((result) => result.grade === grade).length / rows.length;
    expect(share, grade).toBeGreaterThanOrEqual(0.04);
    expect(share, grade).toBeLessThanOrEqual(0.4);
  }
  const scores = results.map(({ score }) => score!);
  expect(
    rankCorrelation(
      scores,
      rows.map(({ first }) => first),
    ),
  ).toBeGreaterThanOrEqual(0.93);
});

test("hints finish published Str8ts, and a gentle one is at most three sentences", () => {
  const puzzles = [
    ...everyNth(10, dataLines("str8ts/janko.txt")),
    ...everyNth(60, dataLines("str8ts/weekly-extreme.txt")),
  ];
  for (const puzzle of puzzles) {
    const cells = Array.from(puzzle);
    const solution = solve(puzzle).solutions![0];
    while (cells.includes(".")) {
      const { cell, symbol, grade, text } = hint(cells.join("")).hint!;
      const index = (Number(cell[1]) - 1) * Math.sqrt(cells.length) + Number(cell[3]) - 1;
      expect([cells[index], symbol], text).toEqual([".", solution[index]]);
      expect(grade === "gentle" && text.split(". ").length > 3, text).toBe(false);
      cells[index] = symbol;
    }
  }
});

/** Explains a Str8ts, checks each placement against its solution, and returns how it ended. */
function expectSoundPath(puzzle: string, steps: string[]) {
  const solution = solve(puzzle).solutions![0];
  const result = explain(puzzle, { steps });
  const wrong = result
    .steps!.flatMap((step) => step.placements)
    .filter(({ cell, digit }) => {
      const [row, column] = [Number(cell[1]) - 1, Number(cell[3]) - 1];
      return Number(solution[row * Math.sqrt(puzzle.length) + column]) !== digit;
    });
  expect(wrong, puzzle).toEqual([]);
  return result.end;
}

function shareWithoutHypothesis(name: string) {
  const ends = dataLines(name).map((puzzle) => expectSoundPath(puzzle, ["diabolical"]));
  return ends.filter((end) => end === "solved").length / ends.length;
}

test("Janko's Str8ts need no hypothesis, and most weekly extremes do", () => {
  expect(shareWithoutHypothesis("str8ts/janko.txt")).toBeGreaterThanOrEqual(0.98);
  expect(shareWithoutHypothesis("str8ts/weekly-extreme.txt")).toBeLessThan(0.5);
});

test("hypotheses finish the weekly extremes", () => {
  for (const puzzle of everyNth(40, dataLines("str8ts/weekly-extreme.txt"))) {
    expect(expectSoundPath(puzzle, ["default"])).toBe("solved");
  }
});

test.each(["x", "jigsaw", "killer", "samurai", "16x16"])("explain solves %s puzzles", (name) => {
  for (const line of dataLines(`variants/${name}.jsonl`).slice(0, 3)) {
    const input = JSON.parse(line);
    const { end, steps } = explain(input);
    const placed = steps!.flatMap((step) => step.placements).length;
    expect([end, placed]).toEqual(["solved", input.puzzle.split(".").length - 1]);
  }
});
