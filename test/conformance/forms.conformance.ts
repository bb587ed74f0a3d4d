// Each sample of a form gets its known results from the built command.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { coverdance, recordsOf } from "../support/command.js";
import { dataPath } from "./data.js";

async function check(name) {
  const { status, stdout } = await coverdance(["check", "--format", "jsonl", dataPath(name)]);
  return { status, results: recordsOf(stdout) };
}

test.each(recordsOf(readFileSync(dataPath("forms/expected.jsonl"), "utf8")))(
  "$file",
  async ({ file, exit, verdicts, puzzles, lines, labels }) => {
    const { status, results } = await check(`forms/${file}`);
    const column = (name) => results.map((result) => result[name]);
    expect(column("verdict")).toEqual(verdicts);
    expect(column("puzzle")).toEqual(puzzles ?? column("puzzle"));
    expect(column("line")).toEqual(lines ?? column("line"));
    expect(column("label")).toEqual(labels ?? verdicts.map(() => undefined));
    expect(status).toBe(exit);
  },
);

test.each(
  recordsOf(readFileSync(dataPath("odd-forms/expected.jsonl"), "utf8")).filter(
    (sample) => sample.for === "audit",
  ),
)("$file", async ({ file, verdicts }) => {
  const { results } = await check(`odd-forms/${file}`);
  expect(results.map(({ verdict }) => verdict)).toEqual(verdicts);
});

test("every label of kaggle.csv is right", async () => {
  const { status, results } = await check("sudoku/kaggle.csv");
  expect(results.filter(({ label }) => label === "right")).toHaveLength(10_000);
  expect(status).toBe(0);
});
