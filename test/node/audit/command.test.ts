import { existsSync, readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { A, audited, B, expectPlanted, planted, run, solutionOf } from "../../support/audits.js";
import { column, linesOf, recordsOf, scratch } from "../../support/command.js";
import { HILLSIDE, SMALL_COVER } from "../../support/samples.js";

const folder = scratch();
const { path, write } = folder;
const small = planted(200, folder);
const read = (file) => readFileSync(file, "utf8");

describe.concurrent("the command", () => {
  test("gives the same on any number of threads", { tags: "slow" }, async () => {
    const large = planted(3000, folder);
    const outcomes = [];
    for (const threads of ["1", "3"]) {
      const json = path(`summary-${threads}.json`);
      const flags = [
        "--format",
        "jsonl",
        "--summary",
        json,
        "--threads",
        threads,
        "--sample",
        "300",
      ];
      outcomes.push([(await run(...large.files, ...flags)).stdout, read(json)]);
    }
    expect(outcomes[1]).toEqual(outcomes[0]);
    expectPlanted(large, recordsOf(outcomes[0][0]), JSON.parse(outcomes[0][1]));
  });

  test("prints just a short summary, with the first place of each fault", async () => {
    const { stdout, stderr, status } = await run(...small.files, "--sample", "10");
    expect(stdout).toContain(`${small.clean.length} of 200 records clean`);
    expect(stdout).toContain(`first at ${small.files[0]}:33\n`);
    expect(stdout).toMatch(/^Givens\n.* [█-▏]+$/m);
    expect(stdout).toContain("sample of 10 unique puzzles");
    expect([linesOf(stdout).length < 40, linesOf(stderr).length, status]).toEqual([true, 1, 1]);
  });

  test("takes no data for the name of its report", async () => {
    const data = write("data.csv", A);
    expect([(await run("--report", data, B)).status, read(data)]).toEqual([2, A]);
  });

  test("has duplicateOf in text and CSV, and its results read back", async () => {
    const file = write(
      'a "b".csv',
      `id,puzzle,solution\n1,${A},\n2,${A},\n3,${A},${solutionOf(B)}\n`,
    );
    const outputs = await Promise.all(
      ["text", "csv", "jsonl"].map((format) =>
        run(file, "--format", format, "--only", "duplicate"),
      ),
    );
    const [text, csv, jsonl] = outputs.map(({ stdout }) => stdout);
    expect(column(text, 4)).toEqual([
      `duplicate of ${file}:2`,
      expect.stringMatching(/^wrong label: .*; duplicate of .*:2$/),
    ]);
    const [row] = Papa.parse(csv, { header: true }).data;
    expect([row.duplicateOf, row.fields].map((cell) => JSON.parse(cell))).toEqual([
      { file, line: 2 },
      { id: "2" },
    ]);
    for (const output of [csv, jsonl]) {
      const [again] = (await audited(Buffer.from(output))).results;
      expect([again.verdict, again.warnings, again.fields]).toEqual([
        "unique",
        undefined,
        { id: "2" },
      ]);
    }
  });

  test("takes a file that is named twice for two, and says where repeats must be exact", async () => {
    const file = write("small.dlx", SMALL_COVER);
    const { stdout } = await run(file, file);
    expect(stdout).toMatch(/leaks +1 /);
    expect(stdout).toContain("For 2 puzzles, just exact repeats");
  });

  test("says that it did not finish if an input is lost", async () => {
    const { stdout, status } = await run(A, write("prose.txt", "no puzzle here"), "--summary", "-");
    expect([JSON.parse(stdout).complete, status]).toEqual([false, 2]);
  });

  test("refuses two outputs in one place, before it writes", async () => {
    const same = path("same.html");
    for (const flags of [
      ["--summary", "-", "--format", "jsonl"],
      ["--summary", same, "--report", same],
      ["--report", same, "-o", same],
    ]) {
      const { stdout, stderr, status } = await run(A, ...flags);
      expect([stdout, stderr, status]).toEqual([
        "",
        expect.stringContaining("place of its own"),
        2,
      ]);
    }
    expect(existsSync(same)).toBe(false);
  });

  test("users' text stays text in the report and the terminal", async () => {
    const hostile = `</p></title><script>alert(1)</script><img src=x>\x1b[2J\u202e`;
    const rows = [
      `${hostile},puzzle`,
      `${hostile},${HILLSIDE}`,
      `x,${hostile}`,
      `${hostile},${HILLSIDE}`,
    ];
    const file = write("<img src=y>\x1b&.csv", rows.join("\n"));
    const [alone, both] = [path("alone.html"), path("both.html")];
    await run(file, "--report", alone);
    const { stdout } = await run(file, file, "--report", both);
    for (const html of [read(alone), read(both)]) {
      expect(html).toContain("&#60;script&#62;alert(1)");
      expect(html.match(/class="differs"/g).length).toBeGreaterThan(1);
      expect(html.replaceAll('xmlns="http://www.w3.org/2000/svg"', "")).not.toMatch(
        /<script|<img|<link|https?:|[^\P{Cc}\n]|\u202e/u,
      );
    }
    expect(stdout).toContain("\\x1b&.csv:2");
    expect(stdout).not.toContain("\x1b");
  });
});
