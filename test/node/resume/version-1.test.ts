// States in format 1. Never remake them: every later release must open them as they
// are. A wrong total here means that stored choices have changed their meaning, so raise that
// engine's revision in src/engines, and add new fixtures beside these.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { column, coverdance, linesOf, ROOT, scratch } from "../../support/command.js";
import { savedCount, savedProgress } from "../../support/long-runs.js";

const FIXTURES = join(ROOT, "test/fixtures/resume-v1");
const { folder, path } = scratch();
cpSync(FIXTURES, folder, { recursive: true });

async function resume(name, command) {
  const args = [...command.split(" "), "-o", name, "--resume"];
  const { status, stderr } = await coverdance(args, "", { cwd: folder });
  expect(stderr.includes("starts over")).toBe(name.startsWith("other-"));
  return { status, stderr, text: readFileSync(path(name), "utf8") };
}

function saveState(file, state) {
  const checksum = createHash("sha256").update(JSON.stringify(state)).digest("hex");
  writeFileSync(file, JSON.stringify({ format: "coverdance-resume", version: 1, checksum, state }));
}

function withOtherBasis(name) {
  cpSync(join(FIXTURES, name), path(`other-${name}`));
  const text = readFileSync(join(FIXTURES, `${name}.resume`), "utf8");
  saveState(path(`other-${name}.resume`), { ...JSON.parse(text).state, basis: "other" });
  return `other-${name}`;
}

test.each([
  ["lanes.out", "count sparse.txt", 309_932],
  ["lines.out", "count str8ts.txt", 7680],
  ["bitset.out", "count queens.dlx --engine bitset", 2680],
  ["dlx-sudoku.out", "count sudoku.txt --engine dlx", 17_640],
  ["dlx-killer.out", "count killer.jsonl --engine dlx", 15_648],
  ["dlx-str8ts.out", "count str8ts.txt --engine dlx", 7680],
  ["dlx-cover.out", "count queens.dlx --engine dlx", 2680],
  ["cross-check.out", "count queens.dlx --cross-check", 2680],
])("the count in %s goes on to its total", async (name, command, total) => {
  expect(savedCount(path(name))).toBeGreaterThan(0);
  const { status, text } = await resume(name, command);
  expect([status, ...column(text)]).toEqual([0, String(total)]);
});

test.each([
  ["bands.out", "count twelve.txt", /^101408882922\t1\t[.\d]{81}\t-\t-\n$/],
  ["sweep.out", "count dominoes.dlx", /^53060477521960000\t1\t-\t-\t-\n$/],
])("the counting engine in %s goes on to its total", async (name, command, line) => {
  expect(savedProgress(path(name)).nodes).toBeGreaterThan(0);
  expect(await resume(name, command)).toMatchObject({
    status: 0,
    text: expect.stringMatching(line),
  });
});

test("a count by cell goes on to the figures of a clean run", { tags: "slow" }, async () => {
  expect(savedProgress(path("recount.out")).nodes).toBeGreaterThan(0);
  const { status, text } = await resume("recount.out", "count sparse.txt --by-cell --engine bands");
  expect([status, column(text)[0]]).toEqual([0, "309932"]);
  const clean = ["count", path("sparse.txt"), "--by-cell", "--engine", "bands", "--threads", "1"];
  expect(text).toBe((await coverdance(clean)).stdout);
});

test.each([
  [
    "learn.out",
    "check pigeons.dlx --engine learn",
    "none\t1\t-\t-\tthe search found no solution\n",
  ],
  ["cheapest.out", "solve costs.dlx --cheapest", expect.stringMatching(/\tcost 3016\n$/)],
])("the search in %s goes on to its answer", async (name, command, answer) => {
  expect(savedProgress(path(name)).nodes).toBeGreaterThan(0);
  expect((await resume(name, command)).text).toEqual(answer);
});

test("a run between puzzles goes on, past a torn line", async () => {
  const { status, stderr, text } = await resume(
    "between-puzzles.out",
    "check several.txt --engine dlx",
  );
  expect(column(text)).toEqual(["unique", "invalid", "none", "unique"]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/after 2 puzzles\n4 puzzles in/)]);
});

test("a list goes on, or starts over on another basis, with each solution once", async () => {
  for (const name of ["list.out", withOtherBasis("list.out")]) {
    const solutions = column((await resume(name, "solve queens.dlx --all")).text);
    expect([solutions.length, new Set(solutions).size]).toEqual([2680, 2680]);
  }
});

test(
  "vary goes on, or starts over on another basis, with each puzzle once",
  { tags: "slow" },
  async () => {
    const command = "vary spare.txt --remove 3 --add 1 --minimal";
    expect(savedProgress(path("vary.out")).open[0][0]).toBeGreaterThan(0);
    const anew = await resume(withOtherBasis("vary.out"), command);
    const { text } = await resume("vary.out", command);
    expect(text).toBe(anew.text);
    expect(new Set(linesOf(text)).size).toBe(linesOf(text).length);
  },
);

test("a count on another basis starts over", async () => {
  const { stderr, text } = await resume(withOtherBasis("lines.out"), "count str8ts.txt");
  expect(stderr).toContain("the puzzle on line 1 starts over");
  expect(column(text)).toEqual(["7680"]);
});

test("a walk that was stored with no allowance changes over to a counting engine", async () => {
  const { state } = JSON.parse(readFileSync(join(FIXTURES, "sweep.out.resume"), "utf8"));
  const { open } = state.checkpoint.position;
  open.progress = { ...open.progress.walk, allowance: undefined };
  saveState(path("walk.out.resume"), { ...state, basis: "dlx subjects 1" });
  cpSync(join(FIXTURES, "sweep.out"), path("walk.out"));
  const { text } = await resume("walk.out", "count dominoes.dlx");
  expect(column(text)).toEqual(["53060477521960000"]);
});
