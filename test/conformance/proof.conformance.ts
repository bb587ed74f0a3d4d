// Published puzzles of every family get proofs of their known verdicts, and those proofs hold.
import { expect, test } from "vitest";
import { range } from "../../src/core/range.js";
import { column, coverdance, scratch } from "../support/command.js";
import { pigeonText } from "../support/covers.js";
import { dataLines } from "./data.js";

const { path, write } = scratch();
const SAMPLE_SIZE = 16;

test.each([
  ["sudoku/hardest-11plus.txt", "unique"],
  ["sudoku/serg-multiple.txt", "multiple"],
  ["str8ts/weekly-extreme.txt", "unique"],
  ["str8ts/none.txt", "none"],
  ["variants/16x16.jsonl", "unique"],
  ["variants/jigsaw.jsonl", "unique"],
  ["variants/killer.jsonl", "unique"],
  ["variants/samurai.jsonl", "unique"],
])("puzzles from %s are proved %s", async (name, claim) => {
  const lines = dataLines(name);
  const step = Math.floor(lines.length / SAMPLE_SIZE);
  const chosen = range(SAMPLE_SIZE).map((i) => lines[(i + 1) * step - 1]);
  const sample = write(name.replace("/", "-"), chosen.join("\n"));
  expect((await coverdance(["prove", sample, "-o", path("proofs")])).status).toBe(0);
  const { status, stdout } = await coverdance(["verify", path("proofs")]);
  expect(column(stdout, 3)).toEqual(Array(SAMPLE_SIZE).fill(claim));
  expect(status).toBe(0);
});

test("a proof that passes the size limit is given up", async () => {
  // No short proof of this kind says that these do not fit.
  const problem = write("pigeons.dlx", pigeonText(13));
  const { status, stdout } = await coverdance(["prove", problem, "-o", path("pigeons")]);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^undecided.*over 100 MB/)]);
});
