// Each sample file of a form gets its known results from the built command.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rulesIn } from "../../src/families/fields.js";
import { readPuzzle } from "../../src/read/read.js";
import { coverdance, recordsOf, ROOT } from "../support/command.js";

const pathOf = (name) => join(ROOT, "test/fixtures", name);
/** What the reason must say of each file that gets no verdict. */
const REFUSALS = {
  "solo.sav": "give its game ID",
  "straights-arrays.json": "a cell must be",
  "straights-link.txt": "the link to m-ringler.github.io holds no puzzle",
  "cell-objects.json": "a cell must be",
  "bench-killer.csv": '"visual_elements" is the name of a rule',
  "ksudoku-save.xml": "KSudoku",
  "opensudoku-export.opensudoku": "OpenSudoku",
  "newline-after.txt.gz": "the compressed data is damaged",
  "options.dlx.gz": "over 8,000,000 options",
  "array.npy": "NumPy",
  "arrow-string-killer.txt": "no puzzle found",
  "bare-cage-list.json": 'no "puzzle" field',
  "cover-lists-on-one-line.json": "not 0 or 1",
  "jsudoku-killer.txt": "no puzzle found",
  "krazydad-killer.csv": "1 cell",
  "lisudoku-link.txt": "the link to lisudoku.xyz",
  "matrix-of-grid-width.csv": "--kind cover",
  "matrix-with-width-line.txt": "not 0 or 1",
  "penpa-link.txt": "the link to swaroopg92.github.io",
  "str8ts-e-for-empty.txt": "is not read",
  "str8ts-signed-numbers.txt": 'r1c1 holds "10"',
  "str8ts-w0-b0.txt": "cells, but",
  "sudokupad-scf-link.txt": "the link to sudokupad.app",
  "sudokupad-scl-link.txt": "the link to sudokupad.app",
  "solo-text-9j.txt": "the frame does not show 3x3 boxes",
  "solo-text-3x2.txt": "--box 3x2",
  "three.tar.gz": "tar archive",
  "formula-no-value.xlsx": "#FORMULA",
  "fp-shaded.json": "--ignore ruleset,colours",
  "fp-norowcol.json": "--ignore metadata",
  "fp-disjoint-in-prose.json": "--ignore ruleset",
  "unread-rules.jsonl": "--ignore diagonal",
  "long-quad.json": "too many states",
};
const SAMPLES = ["more-forms", "odd-forms"].flatMap((folder) =>
  recordsOf(readFileSync(pathOf(`${folder}/expected.jsonl`), "utf8")).map((sample) => ({
    ...sample,
    path: pathOf(`${folder}/${sample.file}`),
  })),
);
const READ = SAMPLES.filter(({ file }) => !(file in REFUSALS));

const flagsOf = ({ count, args = [] }) => [count === undefined ? "check" : "count", ...args];

async function run(...samples) {
  const paths = samples.map(({ path }) => path);
  const outcome = await coverdance([...flagsOf(samples[0]), "--format", "jsonl", ...paths]);
  return { ...outcome, results: recordsOf(outcome.stdout) };
}

/** Samples with the same flags share one run. */
const runs = new Map();

async function resultsOf(sample) {
  const key = flagsOf(sample).join();
  if (!runs.has(key)) runs.set(key, run(...READ.filter((each) => flagsOf(each).join() === key)));
  return (await runs.get(key)).results.filter(({ file }) => file === sample.path);
}

test.each(READ)("$file is read", async (sample) => {
  const all = await resultsOf(sample);
  const results = all.filter(({ verdict }) => !sample.mayAddInvalid || verdict !== "invalid");
  const column = (name) => results.map((result) => result[name] ?? null);
  expect(column(sample.count ? "count" : "verdict")).toEqual(sample.verdicts ?? [sample.count]);
  // Only an exact-cover problem has no line.
  expect(column("puzzle")).toEqual(sample.puzzles ?? [null]);
  expect(column("label")).toEqual(sample.labels ?? results.map(() => null));
  for (const result of sample.count ? [] : results) {
    const { kind, puzzle, verdict, solutions = [] } = result;
    expect(solutions).toHaveLength({ unique: 1, multiple: 2 }[verdict] ?? 0);
    for (const solution of solutions) {
      const record = readPuzzle({ kind, puzzle, ...rulesIn(result), solution }, {});
      expect(record.puzzle.accepts(record.label)).toBe(true);
    }
  }
});

test.each(READ.filter(({ solutions }) => solutions))(
  "$file has its known solutions",
  async (sample) => {
    const found = (await resultsOf(sample)).flatMap(({ solutions }) => solutions ?? null);
    expect(found).toEqual(sample.solutions);
  },
);

for (const sample of SAMPLES.filter(({ file }) => file in REFUSALS)) {
  const tags = sample.file.endsWith(".dlx.gz") ? ["slow"] : [];
  test(`${sample.file} is refused`, { tags }, async () => {
    const { results, stderr, status } = await run(sample);
    expect(results.filter(({ verdict }) => !/invalid|undecided/.test(verdict))).toEqual([]);
    expect(results[0]?.reason ?? stderr).toContain(REFUSALS[sample.file]);
    expect(status).toBe(results.length > 0 ? 1 : 2);
  });
}
