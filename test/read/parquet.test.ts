// The files were written by pyarrow, with test/fixtures/parquet/write.py.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/core/errors.js";
import { Random } from "../../src/core/random.js";
import { batch } from "../../src/index.js";
import { stream } from "../../src/node.js";
import { checkPageRuns } from "../../src/read/parquet/runs.js";
import { cutShards } from "../../src/read/shards.js";
import { bundled, column, coverdance, ROOT, scratch } from "../support/command.js";
import { chunked, puzzlesOf, recordsOf, shardsOf } from "./read.js";

const pathOf = (name) => join(ROOT, `test/fixtures/parquet/${name}.parquet`);
const file = (name) => readFileSync(pathOf(name));
const PUZZLES = bundled("sudoku").slice(0, 30);
const labelled = (count) =>
  PUZZLES.slice(0, count).map((puzzle, row) => ({ puzzle, line: row + 2, label: "right" }));
const CODECS = ["none", "snappy", "gzip", "brotli", "zstd", "lz4"].flatMap((codec) => [
  `${codec}-pages1`,
  `${codec}-pages2`,
]);
const { path, write } = scratch();

it.each(CODECS)("reads row groups and pages of %s", async (name) => {
  const records = await recordsOf(file(name));
  expect(records).toMatchObject(labelled(30));
  expect(records[29].note).toBe("gentle,29");
});

describe("columns", () => {
  it.each([
    "binary",
    "fixed-binary",
    "large-string",
    "categorical",
    "list",
    "fixed-list",
    "null-blanks",
    "rows",
    "row-strings",
    "framed",
  ])("hold puzzles and solutions as %s", async (name) => {
    expect(await recordsOf(file(name))).toMatchObject(labelled(3));
  });

  it("may be one for each cell, beside an index", async () => {
    expect(await recordsOf(file("cells"))).toMatchObject(
      ["7", "3", "5"].map((note, row) => ({ puzzle: PUZZLES[row], note })),
    );
  });

  it("make notes, and a line break in one moves no line", async () => {
    expect(await recordsOf(file("notes"))).toMatchObject([
      { line: 2, note: '# Müller, "J.",9223372036854775807,2.6,2024-02-29,false' },
      { line: 3, note: "two lines 数独" },
      { line: 4, note: "-1,false" },
    ]);
  });

  it.each(["exact", "exact-plain"])("lose no digit, and may be all null: %s", async (name) => {
    const records = await recordsOf(file(name));
    expect(
      records.map(({ label, fields }) => [label, ...Object.values(JSON.parse(fields))]),
    ).toEqual([
      [undefined, "12345678901234567.89", "01:02:03", "2024-02-29T01:02:03.456789Z", '{"src":1}'],
      [undefined, "-0.05", "23:59:59.0005", "1969-12-31T23:59:59.25Z", "{}"],
    ]);
  });

  it("give rules as lists of structs", async () => {
    const [x, killer, lines] = await recordsOf(file("rules"));
    expect(x.variant).toBe("x");
    expect(killer.cages).toEqual([
      { sum: 3, cells: ["r2c3", "r2c4"] },
      { cells: ["r3c1", "r4c2"] },
    ]);
    expect(lines.constraints).toEqual([
      { type: "thermo", cells: ["r2c1", "r2c2"] },
      { type: "sum", sum: 5, cells: ["r3c1", "r3c2"] },
    ]);
    expect((await recordsOf(file("unread")))[0].reason).toContain('"extra" names cells');
  });

  it("keep a fault to its row", async () => {
    expect(await recordsOf(file("faults"))).toMatchObject([
      { reason: "line 2: the puzzle column is empty" },
      { reason: "line 3: row 1 has 8 cells, but must have 9" },
      { type: "invalid" },
      { line: 5, puzzle: PUZZLES[0] },
    ]);
  });

  it("of pictures raise a doubt, unless they are ignored", async () => {
    expect((await recordsOf(file("images")))[0].doubt).toContain("--ignore image");
    expect(await recordsOf(file("images"), { ignore: "image" })).toMatchObject([
      { puzzle: PUZZLES[0], doubt: undefined, note: undefined },
    ]);
  });

  it("are chosen by the options", async () => {
    const options = { from: "parquet", column: "y", solutionColumn: 1 };
    const [{ puzzle, label }] = await recordsOf(file("list"), options);
    expect([/^[1-9]{81}$/.test(puzzle), label]).toEqual([true, "wrong"]);
  });
});

describe("the source", () => {
  it("may be a stream in any chunks, or gzip", async () => {
    const bytes = file("snappy-pages1");
    const whole = await shardsOf(chunked(bytes));
    expect(await shardsOf(chunked(bytes, [1, 7, 300]))).toEqual(whole);
    expect(await puzzlesOf(gzipSync(bytes))).toEqual(PUZZLES);
    expect(await puzzlesOf(file("empty"))).toEqual([]);
  });

  it("is read by ranges if it is stored", async () => {
    const bytes = file("zstd-pages1");
    const stored = { size: bytes.length, read: (start, end) => bytes.subarray(start, end) };
    const shares = [];
    const start = chunked(bytes.subarray(0, 1024));
    const shards = [];
    for await (const shard of cutShards(start, "", {}, { stored, onShare: (s) => shares.push(s) }))
      shards.push(shard);
    expect(shards).toEqual(await shardsOf(chunked(bytes)));
    expect(shares.at(-1)).toBe(1);
  });

  it("may be the library's", async () => {
    const streamed = [];
    for await (const result of stream("check", pathOf("zstd-pages2"))) streamed.push(result);
    expect(streamed).toMatchObject(labelled(30));
    expect(await batch("check", file("zstd-pages2"))).toMatchObject(labelled(30));
  });
});

describe("the command", () => {
  it("filters to CSV that reads back alike", async () => {
    for (const name of ["rules", "notes", "row-strings"]) {
      const { stdout } = await coverdance(["check", pathOf(name), "--format", "input"]);
      expect(await recordsOf(stdout)).toEqual(await recordsOf(file(name)));
    }
  });

  it("reads a pipe and a gzip file", async () => {
    const packed = write("table.parquet.gz", gzipSync(file("lz4-pages1")));
    const { stdout } = await coverdance(["check", "-", packed], file("lz4-pages1"));
    expect(column(stdout, 2)).toEqual([...PUZZLES, ...PUZZLES]);
  });

  it("writes no text under the name of Parquet", async () => {
    const { status, stderr } = await coverdance(["check", pathOf("list"), "-o", path("a.parquet")]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("results are plain text")]);
  });
});

describe("refusals", () => {
  const checked = file("snappy-pages1");
  it.each([
    ["cut short", checked.subarray(0, -100)],
    ["cut short", Buffer.from("PAR1")],
    [
      "footer is damaged",
      Buffer.from(checked).fill(0xff, checked.length - 300, checked.length - 8),
    ],
    [/line 2 on, the column "question" .*checksum/, Uint8Array.from(checked).with(400, 0)],
    ["encrypted", file("encrypted")],
    ["encrypted", file("encrypted-column")],
    ["git lfs pull", "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"],
    ["none of the columns city, people", file("no-puzzles")],
    ['line 3: with "essay", the row is over 1 MiB', file("long")],
  ])("say %s", async (cause, input) => {
    await expect(puzzlesOf(input)).rejects.toThrow(cause);
  });

  it("come for text only under --from parquet", async () => {
    const text = `PARENT,puzzle\n1,${PUZZLES[0]}\n`;
    expect(await puzzlesOf(text)).toEqual([PUZZLES[0]]);
    await expect(puzzlesOf(text, { from: "parquet" })).rejects.toThrow("not Parquet");
  });

  it("come before a damaged run is filled in", () => {
    const header = { data_page_header: { num_values: 100, encoding: "RLE_DICTIONARY" } };
    const check = (...bytes) =>
      checkPageRuns(new DataView(Uint8Array.from(bytes).buffer), header, { schemaPath: [] });
    expect(() => check(1, 0xc8, 0x01, 0)).not.toThrow();
    expect(() => check(1, 0xfe, 0xff, 0xff, 0xff, 0x07, 0)).toThrow("a run is longer");
  });

  it("come for an endless stream", { tags: "slow" }, async () => {
    async function* endless() {
      for (const chunk = Buffer.alloc(1 << 20, "PAR1"); ;) yield chunk;
    }
    await expect(shardsOf(endless())).rejects.toThrow("over 256 MiB");
  });

  it("are the only errors that damage brings", { tags: "slow" }, async () => {
    const random = new Random(1);
    for (const name of [...CODECS, "rows", "rules", "notes"]) {
      for (let trial = 0; trial < 30; trial++) {
        const bytes = file(name);
        const at = 4 + random.below(bytes.length - 12);
        bytes.fill(random.below(256), at, at + 1 + random.below(4));
        const outcome = await puzzlesOf(bytes).catch((error) => error);
        expect([Array, InputError]).toContain(outcome.constructor);
      }
    }
  });
});
