// Puzzles that are being set: their candidates, counts and estimates.
import { expect, test } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { masks } from "../../src/engines/masks/index.js";
import { candidates } from "../../src/index.js";
import { readPuzzle } from "../../src/read/read.js";
import { estimateCount } from "../../src/search/estimate.js";
import { column, coverdance, recordsOf } from "../support/command.js";
import { dataLines, dataPath, dataText } from "./data.js";

const paired = (name, answers) => dataLines(name).map((line, i) => [line, dataLines(answers)[i]]);

/** With no exact count first, which would answer most of these. */
function estimateOf(text, options = {}) {
  return estimateCount(readPuzzle(text, options).puzzle, {}, 0n, new Budget()).estimate;
}

const holds = ({ low, high }, truth) => Number(low) <= truth && truth <= Number(high);

test("the candidates of drafts/early", () => {
  const marks = (line) =>
    Object.values(candidates(line).candidates).map((digits) => digits.join(""));
  expect(dataLines("drafts/early.jsonl").map((line) => marks(line).join(" "))).toEqual(
    dataLines("drafts/early.expected"),
  );
});

test("drafts/early.iss holds the same puzzles", async () => {
  const read = async (name) => {
    const { stdout } = await coverdance(["check", "--format", "jsonl", dataPath(name)]);
    return recordsOf(stdout).map(({ file: _file, note: _note, ...result }) => result);
  };
  const results = await read("drafts/early.iss");
  expect(results).toHaveLength(9);
  expect(results).toEqual(await read("drafts/early.jsonl"));
});

test("the counts of drafts/variants", async () => {
  const { stdout } = await coverdance(["count", dataPath("drafts/variants.jsonl")]);
  expect(column(stdout)).toEqual(dataLines("drafts/variants.expected"));
}, 300_000);

test("a shared count by masks that never pauses does not lose its way", () => {
  const { puzzle } = readPuzzle(dataLines("drafts/variants.jsonl")[5], {});
  const search = masks.open(puzzle, true);
  search.load([[]]);
  const advances = Array.from({ length: 1000 }, () => search.advance(1024, Infinity));
  expect(advances.reduce((sum, { found }) => sum + found, 0)).toBe(222_694);
});

test("nine intervals in ten hold the count, and no estimate is out by 1.5 times", () => {
  const found = [
    ...dataLines("drafts/str8ts.tsv").map((line) => line.split("\t")),
    ...paired("drafts/variants.jsonl", "drafts/variants.expected"),
    ...paired("counting/sparse.txt", "counting/sparse.expected"),
  ].map(([text, truth]) => [estimateOf(text), Number(truth)]);
  const held = found.filter(([estimate, truth]) => holds(estimate, truth));
  expect(held.length / found.length).toBeGreaterThanOrEqual(0.9);
  const errors = found.map(([{ value }, truth]) => Math.abs(Math.log(Number(value) / truth)));
  expect(Math.max(...errors)).toBeLessThan(Math.log(1.5));
}, 600_000);

test("the estimate of drafts/skewed", () => {
  expect(holds(estimateOf(dataText("drafts/skewed.dlx"), { kind: "cover" }), 3.13e53)).toBe(true);
});
