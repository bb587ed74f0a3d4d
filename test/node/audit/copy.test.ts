// Copies of the input, by `--format input`.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { A, audited, B, C, HEADER, planted, run, SMALL, solutionOf } from "../../support/audits.js";
import { bundled, coverdance, linesOf, scratch } from "../../support/command.js";
import { SMALL_COVER } from "../../support/samples.js";

const folder = scratch();
const { path, write } = folder;
const small = planted(200, folder);
const read = (file) => readFileSync(file, "utf8");

describe.concurrent("an audit", () => {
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
});

test("any command copies tables with the same columns under one header", async () => {
  const files = [`id,puzzle\n1,${A}\n`, `"id","puzzle"\n2,${B}\n`, `puzzle,id\n${C},3\n`];
  const paths = files.map((text, i) => write(`part-${i}.csv`, text));
  const { stdout } = await coverdance(["check", ...paths, "--format", "input"]);
  expect(stdout).toBe(`${files[0]}2,${B}\n${files[2]}`);
});
