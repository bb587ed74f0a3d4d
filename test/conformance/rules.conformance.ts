import { expect, test } from "vitest";
import { check } from "../../src/index.js";
import { coverdance, recordsOf } from "../support/command.js";
import { dataLines, dataPath } from "./data.js";

test.each([
  ["showcase", dataLines("rules/showcase.expected")],
  ["overlapping", Array(30).fill("unique")],
])("each puzzle of %s gets its verdict and published solution", async (name, verdicts) => {
  const file = `rules/${name}.jsonl`;
  const results = recordsOf(
    (await coverdance(["check", dataPath(file), "--format", "jsonl"])).stdout,
  );
  expect(results.map(({ verdict }) => verdict)).toEqual(verdicts);
  const published = dataLines(file).map((line) => JSON.parse(line).solution);
  expect(results.map(({ label }) => label)).toEqual(published.map((grid) => grid && "right"));
  const isUnique = (_, i) => published[i] && verdicts[i] === "unique";
  expect(results.filter(isUnique).flatMap(({ solutions }) => solutions)).toEqual(
    published.filter(isUnique),
  );
});

test("each named board is the published one", () => {
  for (const line of dataLines("rules/overlapping.jsonl")) {
    const { name, puzzle, solution } = JSON.parse(line);
    expect(check(puzzle, { variant: name }).solutions).toEqual([solution]);
  }
});
