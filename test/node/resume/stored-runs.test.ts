// Stopped runs of each kind, each beside the output that it had when it ran whole.
// Never remake them: every later release must end them with the same bytes, and read those back.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { batch } from "../../../src/index.js";
import { coverdance, ROOT, scratch } from "../../support/command.js";
import { stateOf } from "../../support/long-runs.js";

const { folder, path } = scratch();
cpSync(join(ROOT, "test/fixtures/runs-v1"), folder, { recursive: true });
cpSync(join(ROOT, "test/fixtures/runs-v2"), path("v2"), { recursive: true });
const read = (name) => readFileSync(path(name), "utf8");

test.concurrent.each([
  ["rules.csv", "check rules.jsonl"],
  ["rules.ndjson", "check rules.jsonl"],
  ["rules.txt", "solve rules.jsonl"],
  ["tagged.txt", "check tagged.jsonl --engine dlx --ignore tags"],
  ["kept.txt", "check rules.jsonl --format input --only unique"],
  ["text.json", "check rules.jsonl --format text"],
  ["by-cell.ndjson", "count drafts.jsonl --by-cell"],
  ["by-cell.csv", "count drafts.jsonl --by-cell"],
  ["by-cell.txt", "count drafts.jsonl --by-cell"],
  ["tally.ndjson", "count sudoku.txt --by-cell --engine dlx"],
  ["bits-count.csv", "count sparse.txt --engine lanes"],
  ["bits-cover.txt", "count queens.dlx"],
  ["bits-list.txt", "solve queens.dlx --all --limit 1200 --engine bitset"],
  ["rate.csv", "rate plain.txt --measure all"],
  ["first-step.ndjson", "explain plain.txt"],
  ["hint.txt", "hint plain.txt"],
  ["minimize.csv", "minimize rules.jsonl --seed 1"],
  ["canon.txt", "canon plain.txt --by solution"],
  ["repair.csv", "check rules.jsonl --minimal --repair"],
  ["estimate.csv", "count drafts.jsonl --estimate"],
  ["generate.csv", "generate -n 6 --seed 1 --size 6"],
  ["pattern.txt", "generate -n 6 --seed 1 --pattern #....#...#.....# --kind str8ts"],
])("%s goes on as it began", async (name, command) => {
  expect(read(name)).not.toBe(read(`${name}.whole`));
  const resume = () =>
    coverdance([...command.split(" "), "-o", name, "--resume"], "", { cwd: folder });
  const { stderr } = await resume();
  expect([stderr.match(/^resuming|starts over/gm), read(name)]).toEqual([
    ["resuming"],
    read(`${name}.whole`),
  ]);
  // It stays so through any further stop.
  expect(stateOf(path(name)).version1).toBeDefined();
  expect((await resume()).stderr).toContain("already complete");
});

test.concurrent.each([
  ["rules.csv", "check rules.jsonl"],
  ["rules.ndjson", "check rules.jsonl"],
  ["rules.txt", "solve rules.jsonl"],
  ["tally.ndjson", "count sudoku.txt --by-cell --engine dlx"],
])("%s in version 2 goes on", async (name, command) => {
  const { stderr } = await coverdance([...command.split(" "), "-o", name, "--resume"], "", {
    cwd: path("v2"),
  });
  expect([stderr.match(/^resuming|starts over/gm), read(`v2/${name}`)]).toEqual([
    ["resuming"],
    read(`v2/${name}.whole`),
  ]);
});

// The killers that a seed gives have changed since.
test("generate.csv in version 2 keeps its puzzles, and gets the rest", async () => {
  const args = "generate -n 6 --seed 1 --size 6 --variant killer --format csv".split(" ");
  const rowsOf = (text) => text.trimEnd().split("\n");
  const kept = rowsOf(read("v2/generate.csv"));
  const { stderr } = await coverdance([...args, "-o", "generate.csv", "--resume"], "", {
    cwd: path("v2"),
  });
  const rest = rowsOf((await coverdance(args)).stdout).slice(kept.length);
  expect([stderr.match(/^resuming|starts over/gm), rest.length > 0]).toEqual([["resuming"], true]);
  expect(rowsOf(read("v2/generate.csv"))).toEqual([...kept, ...rest]);
});

test("results for exact cover are not taken for the rows of grids", async () => {
  const results = await batch("check", read("bits-list.txt.whole"));
  const reasons = results.map(({ reason }) => reason.replace(/^line \d+: /, ""));
  expect(reasons).toEqual(Array(1200).fill("this result holds no puzzle"));
});

const puzzlesIn = async (name) =>
  (await batch("check", readFileSync(path(name)))).map(
    ({ line: _line, reason: _reason, label: _label, labelReason: _why, ...result }) => result,
  );

test.each([
  ["rules.csv", "rules.jsonl"],
  ["rules.ndjson", "rules.jsonl"],
  ["rules.txt", "rules.jsonl"],
  ["v2/rules.csv", "v2/rules.jsonl"],
  ["v2/rules.ndjson", "v2/rules.jsonl"],
  ["v2/rules.txt", "v2/rules.jsonl"],
  ["repair.csv", "rules.jsonl"],
  ["by-cell.ndjson", "drafts.jsonl"],
  ["by-cell.csv", "drafts.jsonl"],
  ["by-cell.txt", "drafts.jsonl"],
  ["estimate.csv", "drafts.jsonl"],
  ["rate.csv", "plain.txt"],
  ["first-step.ndjson", "plain.txt"],
])("the results in %s read back as %s", async (name, input) => {
  expect(await puzzlesIn(`${name}.whole`)).toEqual(await puzzlesIn(input));
});
