import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { Random } from "../../../src/core/random.js";
import { shufflePuzzle } from "../../../src/families/index.js";
import { batch, check, exactCover, rate } from "../../../src/index.js";
import { audit } from "../../../src/node.js";
import { bundled, column, coverdance, linesOf, recordsOf, scratch } from "../../support/command.js";
import { sudokuOf } from "../../support/puzzles.js";
import { CLASHING, EMPTY, EMPTY_4X4, HILLSIDE, SMALL_COVER } from "../../support/samples.js";

const { path, write } = scratch();
const read = (file) => readFileSync(file, "utf8");
const run = (...args: string[]) => coverdance(["audit", ...args]);
const SOUND = bundled("sudoku");
const [A, B, C] = SOUND;
const SMALL = "1..4..1.2.4..3..";
const HEADER = "Source,question,answer,rating";
const solutionOf = (puzzle) => String(check(puzzle).solutions?.[0] ?? "");
const random = new Random(1);
const disguised = (line) => shufflePuzzle(sudokuOf(line), random).fields().puzzle;

async function audited(input, options = {}) {
  const results = [];
  const onResult = (result) => results.push(result);
  return { summary: await audit(input, { threads: 1, sample: 0, onResult, ...options }), results };
}

/** Two tables, and what was planted in each row. */
function planted(rowCount: number) {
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

function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

const givensOf = ({ puzzle }) =>
  puzzle.length === 81 ? puzzle.replaceAll(".", "").length : undefined;

function expectPlanted({ rows, clean }, results, summary) {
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

const small = planted(200);

describe("the library", () => {
  test("finds just what was planted", async () => {
    const { results, summary } = await audited(small.files.map((file) => pathToFileURL(file)));
    expectPlanted(small, results, summary);
    expect(results[0]).toMatchObject(check(A));
  });

  test("grades every unique grid if the sample has room, and else a seeded part", async () => {
    const puzzles = [...SOUND.slice(0, 30), solutionOf(A), SMALL];
    const list = [HILLSIDE, ...puzzles, "x"];
    const { sample } = await audit(list, { threads: 1 });
    expect(sample).toMatchObject({
      size: 32,
      minimal: puzzles.filter((puzzle) => check(puzzle, { minimal: true }).minimal).length,
      minimalUndecided: 0,
      grades: tally(puzzles.map((puzzle) => rate(puzzle).grade)),
    });
    // Only the second half is minimal, so a fair sample has both.
    const halves = [...Array(100).fill(solutionOf(A)), ...Array(100).fill(bundled("named")[0])];
    const minimal = async (seed) =>
      (await audit(halves, { threads: 1, sample: 20, seed })).sample.minimal;
    const counts = await Promise.all([1, 1, 2, 3, 4].map(minimal));
    expect(counts[0]).toBe(counts[1]);
    expect(new Set(counts).size).toBeGreaterThan(1);
    expect(counts.filter((count) => count < 4 || count > 16)).toEqual([]);
  });

  test("says where the sample has no grade, and where its budget ran out", async () => {
    const thermo = {
      puzzle: solutionOf(SMALL),
      constraints: [{ type: "thermo", cells: ["r1c1", "r1c2"] }],
    };
    expect((await audit([thermo], { threads: 1 })).sample.grades.inapplicable).toBe(1);
    const { sample } = await audit(bundled("named"), { threads: 1, maxNodes: 20 });
    expect(sample).toMatchObject({
      size: 3,
      minimal: 0,
      minimalUndecided: 3,
      grades: { undecided: 3 },
    });
  });

  test("finds exact repeats in every family, and tells apart what differs in its rules", async () => {
    const cage = (sum) => ({ puzzle: EMPTY_4X4, cages: [{ sum, cells: ["r1c1", "r1c2"] }] });
    const cover = (options) => exactCover({ primary: ["a", "b"], options });
    const packing = (board) => ({ board, pieces: [{ shape: ["##"], count: 2 }] });
    const distinct = [
      EMPTY,
      { kind: "str8ts", puzzle: `${EMPTY.slice(1)}#` },
      { puzzle: EMPTY, variant: "x" },
      SMALL,
      SMALL.split("").reverse().join(""),
      cage(3),
      cage(4),
      cover([["a"], ["b"]]),
      cover([["a"], ["a"]]),
      packing(["##", "##"]),
      packing(["####"]),
    ];
    const { results, summary } = await audited([...distinct, "x", "x", ...distinct]);
    expect(results.map(({ duplicateOf }) => duplicateOf?.line)).toEqual([
      ...Array(distinct.length + 2).fill(undefined),
      ...distinct.map((_, i) => i + 1),
    ]);
    expect([summary.exactOnly, summary.verdicts.invalid]).toEqual([18, 2]);
    expect(results[7].solutions).toEqual(check(distinct[7]).solutions);
  });

  test("a puzzle in doubt repeats nothing, and one that a budget cut short may", async () => {
    const doubtful = { puzzle: HILLSIDE, rules: "Digits rise along the arrows." };
    const { results } = await audited([HILLSIDE, doubtful, doubtful]);
    expect(results.map((r) => [r.verdict, r.duplicateOf, r.givens]).slice(1)).toEqual(
      Array(2).fill(["undecided", undefined, givensOf({ puzzle: HILLSIDE })]),
    );
    const cut = await audited(Array(2).fill(bundled("named")[0]), { maxNodes: 1 });
    expect(cut.results[1]).toMatchObject({ verdict: "undecided", duplicateOf: { line: 1 } });
  });

  test.each([
    [`${A} a note`, {}],
    [`{"id": 7, "puzzle": "${A}", "by": null}`, { id: 7, by: null }],
    [
      `{"id": 1234567890123456789, "puzzle": "${A}", "x": 1e30}`,
      { id: "1234567890123456789", x: 1e30 },
    ],
    [
      `{"rows": [{"row_idx": 0, "row": {"id": -12345678901234567891, "puzzle": "${A}"}}]}`,
      { row_idx: 0, id: "-12345678901234567891" },
    ],
    [`{"note": "n", "puzzle": "x"}`, { note: "n" }],
    [`ID,puzzle,,ID,by,variant\n1,${A},2,3,,`, { ID: "1", 3: "2", 4: "3", by: "" }],
    [`puzzle,__proto__,variant\n${EMPTY},a,x`, JSON.parse('{"__proto__": "a"}')],
  ])("fields has the other columns of %j", async (text, fields) => {
    expect((await audited(Buffer.from(text))).results[0].fields).toEqual(fields);
  });

  test("refuses what it cannot do, and writes the files that it is asked for", async () => {
    await expect(audit([A], { sampel: 1 })).rejects.toThrow("sampel is not an option here");
    await expect(audit([A], { only: ["dirty"] })).rejects.toThrow("only must be one of");
    await expect(batch("audit", [A])).rejects.toThrow("call audit()");
    const [summary, report] = [path("own.json"), path("own.html")];
    expect(await audit([A], { threads: 1, summary, report })).toEqual(JSON.parse(read(summary)));
    expect(read(report)).toContain("1 of 1 record clean");
    await expect(audit(summary, { summary })).rejects.toThrow("is also the input");
  });
});

describe.concurrent("the command", () => {
  test("gives the same on any number of threads", { tags: "slow" }, async () => {
    const large = planted(3000);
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

  test("writes the clean set as it came, under one header, and finds that clean", async () => {
    const clean = path("clean.csv");
    await run(...small.files, "--only", "clean", "--format", "input", "-o", clean, "--sample", "0");
    expect(linesOf(read(clean))).toEqual([HEADER, ...small.clean.map(({ text }) => text)]);
    const { stdout, status } = await run(clean, "--summary", "-", "--sample", "0");
    expect([JSON.parse(stdout).clean, status]).toEqual([small.clean.length, 0]);
  });

  test("writes the clean set of JSON lists as one list, with a wrapper's rules", async () => {
    const list = write("list.json", JSON.stringify([{ id: 1, puzzle: A }, { puzzle: A }], null, 1));
    const wrapped = write("wrapped.json", JSON.stringify({ puzzles: [SMALL], box: "2x2" }));
    const only = async (word) =>
      JSON.parse((await run(list, wrapped, "--only", word, "--format", "input")).stdout);
    expect(await only("clean")).toEqual([
      { id: 1, puzzle: A },
      { puzzle: SMALL, box: "2x2" },
    ]);
    expect(await only("none")).toEqual([]);
  });

  test("takes Parquet as the same table in CSV", async () => {
    const parquet = "test/fixtures/parquet/zstd-pages2.parquet";
    const csv = write("from-parquet.csv", (await run(parquet, "--format", "input")).stdout);
    const { results, summary } = await audited([parquet, csv].map((file) => pathToFileURL(file)));
    const half = results.length / 2;
    expect([summary.leaks, Object.keys(results[0].fields).length > 0]).toEqual([half, true]);
    expect(results.slice(half).map(({ fields }) => fields)).toEqual(
      results.slice(0, half).map(({ fields }) => fields),
    );
  });

  test.each([
    ["columns", `id,puzzle\n1,${A}`, `puzzle,id\n${B},2`],
    ["form", `id,puzzle\n1,${A}`, JSON.stringify([B])],
    ["kind or size", A, bundled("str8ts")[0]],
    ["exact-cover problem", SMALL_COVER, SMALL_COVER],
  ])("makes no copy of inputs that differ in the %s", async (trait, ...texts) => {
    const files = texts.map((text, i) => write(`${trait}-${i}`, text));
    for (const command of [["audit"], ["canon", "--dedupe"]]) {
      const { stdout, stderr, status } = await coverdance([
        ...command,
        ...files,
        "--format",
        "input",
      ]);
      expect([stdout, stderr, status]).toEqual(["", expect.stringContaining(`in the ${trait}`), 2]);
    }
  });

  test("stops a copy just where a pipe does not fit", async () => {
    const args = ["audit", small.files[0], "-", "--format", "input"];
    const { stdout, status } = await coverdance(args, `question,id\n${C},1\n`);
    expect([stdout, status]).toEqual([read(small.files[0]), 2]);
  });

  test("copies a saved game as one record", async () => {
    const section = (name, grid) => [`[${name}]`, ...grid.match(/.{9}/g), ""].join("\n");
    const game = section("Puzzle", A) + section("State", solutionOf(A));
    expect(
      (await run(write("game.sdk", game), "--only", "clean", "--format", "input")).stdout,
    ).toBe(game);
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

test("any command copies tables with the same columns under one header", async () => {
  const files = [`id,puzzle\n1,${A}\n`, `"id","puzzle"\n2,${B}\n`, `puzzle,id\n${C},3\n`];
  const paths = files.map((text, i) => write(`part-${i}.csv`, text));
  const { stdout } = await coverdance(["check", ...paths, "--format", "input"]);
  expect(stdout).toBe(`${files[0]}2,${B}\n${files[2]}`);
});
