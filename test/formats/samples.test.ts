// Each sample file of a form gets its known results from the built command.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { coverdance, recordsOf, ROOT } from "../support/command.js";

const pathOf = (name) => fileURLToPath(new URL(`../fixtures/more-forms/${name}`, import.meta.url));
/** What the reason must say of each file that is refused. */
const REFUSALS = {
  "solo.sav": "give its game ID",
  "straights-arrays.json": "a cell must be",
  "straights-link.txt": "the link holds no puzzle",
  "bench-killer.csv": '"rules" speaks of "cage"',
  "ksudoku-save.xml": "KSudoku",
  "opensudoku-export.opensudoku": "OpenSudoku",
  "options.dlx.gz": "over 8,000,000 options",
};
const SAMPLES = recordsOf(readFileSync(pathOf("expected.jsonl"), "utf8"));
const READ = SAMPLES.filter(({ file }) => !(file in REFUSALS));

const flagsOf = ({ count, args = [] }) => [count === undefined ? "check" : "count", ...args];

async function run(...samples) {
  const paths = samples.map(({ file }) => pathOf(file));
  const outcome = await coverdance([...flagsOf(samples[0]), "--format", "jsonl", ...paths]);
  return { ...outcome, results: recordsOf(outcome.stdout) };
}

/** Samples with the same flags share one run. */
const runs = new Map();

async function resultsOf(sample) {
  const key = flagsOf(sample).join();
  if (!runs.has(key)) runs.set(key, run(...READ.filter((each) => flagsOf(each).join() === key)));
  return (await runs.get(key)).results.filter(({ file }) => file === pathOf(sample.file));
}

test.each(READ)("$file is read", async (sample) => {
  const results = await resultsOf(sample);
  const column = (name) => results.map((result) => result[name] ?? null);
  expect(column(sample.count ? "count" : "verdict")).toEqual(sample.verdicts ?? [sample.count]);
  expect(column("puzzle")).toEqual(sample.puzzles ?? column("puzzle"));
  expect(column("label")).toEqual(sample.labels ?? column("label"));
});

for (const sample of SAMPLES.filter(({ file }) => file in REFUSALS)) {
  const tags = sample.file.endsWith(".gz") ? ["slow"] : [];
  test(`${sample.file} is refused`, { tags }, async () => {
    const { results, stderr, status } = await run(sample);
    expect(results.filter(({ verdict }) => verdict !== "invalid")).toEqual([]);
    expect(results[0]?.reason ?? stderr).toContain(REFUSALS[sample.file]);
    expect(status).toBe(results.length > 0 ? 1 : 2);
  });
}

test("a workbook is read where an ES module cannot be required, as before Node 20.19", () => {
  const args = ["--no-experimental-require-module", join(ROOT, "dist/cli.cjs"), "check"];
  const { stdout } = spawnSync(process.execPath, [...args, pathOf("chart-sheet.xlsx")]);
  expect(String(stdout).match(/^unique/gm)).toHaveLength(3);
});
