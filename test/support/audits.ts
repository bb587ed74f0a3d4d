// Data sets with known faults, and ways to audit them.
import { expect } from "vitest";
import { Random } from "../../src/core/random.js";
import { shufflePuzzle } from "../../src/families/index.js";
import { check } from "../../src/index.js";
import { audit } from "../../src/node.js";
import { bundled, coverdance } from "./command.js";
import { sudokuOf } from "./puzzles.js";
import { CLASHING, HILLSIDE } from "./samples.js";

export const run = (...args: string[]) => coverdance(["audit", ...args]);
export const SOUND = bundled("sudoku");
export const [A, B, C] = SOUND;
export const SMALL = "1..4..1.2.4..3..";
export const HEADER = "Source,question,answer,rating";
export const solutionOf = (puzzle) => String(check(puzzle).solutions?.[0] ?? "");

export async function audited(input, options = {}) {
  const results = [];
  const onResult = (result) => results.push(result);
  return { summary: await audit(input, { threads: 1, sample: 0, onResult, ...options }), results };
}

/** Two tables, and what was planted in each row. */
export function planted(rowCount: number, { path, write }) {
  const random = new Random(1);
  const disguised = (line) => shufflePuzzle(sudokuOf(line), random).fields().puzzle;
  const rows = [];
  const files = ["train", "test"].map((name) => path(`${name}-${rowCount}.csv`));
  const cut = Math.floor(0.7 * rowCount);
  for (let i = 0; i < rowCount; i++) {
    const place = { file: files[Number(i >= cut)], line: 2 + (i >= cut ? i - cut : i) };
    const row = { ...place, puzzle: SOUND[i], verdict: "unique", label: "right", first: undefined };
    if (i % 23 === 22) {
      const { file, line, puzzle, first } = rows[random.below(i)];
      if (puzzle.length === 81)
        [row.puzzle, row.first] = [disguised(puzzle), first ?? { file, line }];
      row.verdict = check(row.puzzle).verdict;
    } else if (i === 30) [row.puzzle, row.verdict] = [HILLSIDE, "multiple"];
    else if (i === 31) [row.puzzle, row.verdict] = [CLASHING, "none"];
    else if (i % 41 === 40) [row.puzzle, row.verdict] = [row.puzzle.slice(1), "invalid"];
    const isWrong = i % 37 === 36 || row.verdict === "none";
    row.label = row.verdict === "invalid" ? undefined : isWrong ? "wrong" : "right";
    const solution = isWrong || !row.label ? solutionOf(A) : solutionOf(row.puzzle);
    rows.push({ ...row, text: `set ${i % 3},${row.puzzle},${solution},${i}` });
  }
  for (const file of files) {
    const own = rows.filter((row) => row.file === file).map(({ text }) => text);
    write(file.slice(path("").length), [HEADER, ...own, ""].join("\n"));
  }
  const isClean = (row) => row.verdict === "unique" && row.label === "right" && !row.first;
  return { rows, files, clean: rows.filter(isClean) };
}

export function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

export const givensOf = ({ puzzle }) =>
  puzzle.length === 81 ? puzzle.replaceAll(".", "").length : undefined;

export function expectPlanted({ rows, clean }, results, summary) {
  expect(
    results.map((r) => [r.file, r.line, r.verdict, r.label, r.givens, r.duplicateOf, r.fields]),
  ).toEqual(
    rows.map((row, i) => {
      const fields = { Source: `set ${i % 3}`, rating: `${i}` };
      return [row.file, row.line, row.verdict, row.label, givensOf(row), row.first, fields];
    }),
  );
  const repeats = rows.filter(({ first }) => first);
  const leaks = repeats.filter(({ first, file }) => first.file !== file).length;
  expect(Math.min(leaks, repeats.length - leaks)).toBeGreaterThan(0);
  expect(summary).toMatchObject({
    complete: true,
    records: rows.length,
    clean: clean.length,
    verdicts: { undecided: 0, ...tally(rows.map(({ verdict }) => verdict)) },
    wrongLabels: rows.filter(({ label }) => label === "wrong").length,
    duplicates: repeats.length - leaks,
    leaks,
    exactOnly: 0,
    files: [{ leaks: 0 }, { leaks }],
  });
  expect(summary.givens).toEqual(
    tally(rows.map(givensOf).filter((givens) => givens !== undefined)),
  );
}
