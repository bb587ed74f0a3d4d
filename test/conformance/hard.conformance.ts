// Puzzles on which a search that forgets its dead ends stalls. None is given a flag.
import { expect, test } from "vitest";
import { check } from "../../src/index.js";
import { column, coverdance, scratch } from "../support/command.js";
import { dataLines, dataPath } from "./data.js";

const { path, write } = scratch();

test.each([
  ["16x16.jsonl", "unique", 6],
  ["killer-tarek.jsonl", "unique", 37],
  ["killer-extreme.jsonl", "unique", 4],
  ["killer-hs.jsonl", "unique", 9],
  ["killer-mathemagic.jsonl", "unique", 14],
  ["jigsaw-impossible.jsonl", "none", 30],
  ["jigsaw-possible.jsonl", "multiple", 30],
  ["fillomino-15x15.dlx", "unique", 1],
  ["wordcross.dlx", "multiple", 1],
  ["queens-100.dlx", "multiple", 1],
  ["str8ts-sparse.txt", "multiple", 1],
])("each puzzle of %s is %s", async (name, verdict, total) => {
  const { stdout } = await coverdance(["check", dataPath(`hard/${name}`)]);
  expect(column(stdout)).toEqual(Array(total).fill(verdict));
});

test("each 25×25 gets a solution that obeys the rules", async () => {
  const found = column((await coverdance(["solve", dataPath("hard/25x25.txt")])).stdout);
  const labels = dataLines("hard/25x25.txt").map(
    (puzzle, i) => check({ puzzle, solution: found[i] }, { maxNodes: 1 }).label,
  );
  expect(labels).toEqual(Array(40).fill("right"));
});

test.each([
  ["killer-extreme.jsonl", 3, "unique"],
  ["jigsaw-impossible.jsonl", 1, "none"],
])("a puzzle of %s is proved with no implied sum or fixed digit", async (name, index, claim) => {
  const input = write(name, dataLines(`hard/${name}`)[index]);
  expect((await coverdance(["prove", input, "-o", path("proofs")])).status).toBe(0);
  const { status, stdout } = await coverdance(["verify", path("proofs")]);
  expect([status, ...column(stdout, 3)]).toEqual([0, claim]);
});
