// What `check` must give for each sample of a form, through the command itself.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const DATA = process.env.COVERDANCE_DATA ?? join(ROOT, "../shared/data");
const parseLines = (text) => text.split("\n").filter(Boolean).map(JSON.parse);

function check(file) {
  const args = [join(ROOT, "dist/cli.js"), "check", "--format", "jsonl", join(DATA, file)];
  return new Promise((done) =>
    execFile(process.execPath, args, { maxBuffer: 1 << 26 }, (error, stdout) =>
      done({ status: error?.code ?? 0, results: parseLines(stdout) }),
    ),
  );
}

it.each(parseLines(readFileSync(join(DATA, "forms/expected.jsonl"), "utf8")))(
  "$file",
  async ({ file, exit, verdicts, puzzles, lines, labels }) => {
    const { status, results } = await check(join("forms", file));
    const column = (name) => results.map((result) => result[name]);
    expect(column("verdict")).toEqual(verdicts);
    expect(column("puzzle")).toEqual(puzzles ?? column("puzzle"));
    expect(column("line")).toEqual(lines ?? column("line"));
    expect(column("label")).toEqual(labels ?? verdicts.map(() => undefined));
    expect(status).toBe(exit);
  },
);

it("finds every label of kaggle.csv right", async () => {
  const { status, results } = await check("sudoku/kaggle.csv");
  expect(results.filter(({ label }) => label === "right")).toHaveLength(10_000);
  expect(status).toBe(0);
});
