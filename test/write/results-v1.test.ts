// Results that users stored in version 1 must always read back. Never regenerate these files.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { batch } from "../../src/index.js";
import { recordsOf } from "../support/command.js";

const stored = (name) => readFileSync(new URL(`../fixtures/results-v1/${name}`, import.meta.url));
const essence = ({ kind, puzzle, variant, regions, cages, symbols, verdict, note }) => ({
  kind,
  puzzle,
  variant,
  regions,
  cages,
  symbols,
  verdict,
  note,
});

test.each(["check.txt", "check.jsonl", "check.csv"])("%s reads back whole", async (name) => {
  const expected = recordsOf(stored("check.jsonl").toString()).map(essence);
  expect(expected).toHaveLength(7);
  expect((await batch("check", stored(name))).map(essence)).toEqual(expected);
});
