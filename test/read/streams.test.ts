import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/core/errors.js";
import { countLines } from "../../src/read/bytes.js";
import { cutShards } from "../../src/read/shards.js";
import { chunked, entriesIn, isRecord, puzzlesOf, recordsOf, shardsOf } from "./read.js";
import { A, B, C, framed, lines, rows, STR8TS_9, workbook, workbookFiles, zip } from "./samples.js";

const MIB = 1 << 20;
const PAUSE = new Uint8Array(0);
/** Enough records to settle the form, so that a long line after them is read only once. */
const SETTLING = Array(100).fill(`${A} ${"note ".repeat(66)}`);

async function expectRefusal(input, message, options = {}) {
  const shards = shardsOf(Symbol.asyncIterator in Object(input) ? input : chunked(input), options);
  await expect(shards).rejects.toThrow(InputError);
  await expect(shards).rejects.toThrow(message);
}

async function* endless(head, chunk) {
  if (head) yield Buffer.from(head);
  const bytes = Buffer.from(chunk);
  for (;;) yield bytes;
}

describe("encodings", () => {
  const text = lines(`${A} Müller € “x”`, B);
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  it.each([
    ["UTF-8 with a mark on each line", text.replace(/^(?=.)/gm, "\ufeff")],
    ["big-endian UTF-16", Buffer.from(utf16).swap16()],
    [
      "gzip in two members",
      Buffer.concat([gzipSync(utf16.subarray(0, 99)), gzipSync(utf16.subarray(99))]),
    ],
  ])("reads %s", async (_, input) => {
    expect(await recordsOf(input)).toMatchObject([
      { puzzle: A, note: "Müller € “x”" },
      { puzzle: B },
    ]);
  });

  it("reads Windows-1252", async () => {
    expect(
      await recordsOf(Buffer.from(lines(`${A} Müller ½`, B.replaceAll(".", "·")), "latin1")),
    ).toMatchObject([{ puzzle: A, note: "Müller ½" }, { puzzle: B }]);
  });

  it("reads mixed line ends, and control codes in a note", async () => {
    const records = await recordsOf(`${A}\r${B} \0\x1b[1m\x07\x01\x02\r\n\n${C}\r`);
    expect(records).toMatchObject([
      { line: 1 },
      { line: 2, note: "\0\x1b[1m\x07\x01\x02" },
      { line: 4 },
    ]);
  });

  it("counts lines at any alignment", () => {
    const bytes = Uint8Array.from({ length: 3000 }, (_, at) => [10, 138, 11, 10, 0][at % 5]);
    for (const [from, to] of [
      [0, 0],
      [1, 3],
      [3, 2999],
      [2, 1030],
    ]) {
      const part = bytes.subarray(from, to);
      expect(countLines(part)).toBe(part.filter((byte) => byte === 10).length);
    }
    expect(countLines(new Uint8Array(5000).fill(10))).toBe(5000);
  });
});

describe("a pause", () => {
  /** How many records have come out by the time that each further piece is asked for. */
  async function countsAtPauses(pieces) {
    const [shards, counts] = [[], []];
    async function* source() {
      for (const piece of pieces) {
        yield* [Buffer.from(piece), PAUSE];
        counts.push((await entriesIn(shards)).filter(isRecord).length);
      }
    }
    for await (const shard of cutShards(source(), undefined, {})) shards.push(shard);
    return counts;
  }

  it.each([
    ["lines", ["# list\n", `${A}\n${B.slice(0, 9)}`, `${B.slice(9)}\n`], [0, 1, 2]],
    ["a bad line", [lines(A.slice(1)), lines(A)], [1, 2]],
    [
      "rows",
      [...rows(A), "", ...rows(B), ...rows(C), ""].map((row) => lines(row)),
      [...Array(9).fill(0), ...Array(19).fill(1), 3],
    ],
    [
      "frames",
      [lines(framed(A).slice(0, 7)), lines(framed(A).slice(7)), lines(framed(B))],
      [0, 1, 2],
    ],
    ["CSV", ["puzzle,by\n", `${A},me\n${B},"a\n`, 'b"\n'], [0, 1, 2]],
    ["JSON", ['[\n{"puzzle":\n', `"${A}"},\n`, `"${B}"]\n`], [0, 1, 2]],
  ])("brings out the whole records of %s", async (_, pieces, counts) => {
    expect(await countsAtPauses(pieces)).toEqual(counts);
  });

  async function recordsAcross(...pieces) {
    async function* source() {
      for (const piece of pieces) yield* [Buffer.from(piece), PAUSE];
    }
    return (await entriesIn(await shardsOf(source()))).filter(isRecord);
  }

  it.each([
    ["a grid", lines(rows(B.replaceAll(".", "0"))), "--from grid"],
    ["a Str8ts", lines(STR8TS_9), "--kind str8ts"],
    ["JSON on several lines", JSON.stringify({ puzzle: B, variant: "x" }, null, 1), "--from json"],
  ])("is named as the cause when %s follows lines", async (_, later, cure) => {
    const [first, ...others] = await recordsAcross(lines(A), later);
    expect([first.puzzle, ...new Set(others.map(({ type }) => type))]).toEqual([A, "invalid"]);
    expect(others[0].reason).toContain(cure);
    expect(others[0].reason).toContain("when the input paused after line 1");
  });

  it("settles nothing after a header", async () => {
    const header = "line,kind,puzzle,variant,box,regions,houses,cages,symbols,verdict";
    expect(await recordsAcross(lines(header), lines(`1,sudoku,${A},x,,,,,,none`))).toMatchObject([
      { puzzle: A, variant: "x" },
    ]);
  });

  it("changes nothing in JSON Lines of several kinds and sizes", async () => {
    const puzzles = [A, STR8TS_9, "8".padEnd(64, "."), "1".padEnd(36, ".")];
    const pieces = puzzles.map((puzzle) => lines(JSON.stringify({ puzzle })));
    const records = await recordsAcross(...pieces);
    expect(records.map(({ puzzle }) => puzzle)).toEqual(puzzles);
    expect(records).toEqual(await recordsOf(pieces.join("")));
  });

  it("does not make a line of items a Sudoku", async () => {
    const items = Array.from({ length: 27 }, (_, i) => i.toString(3).padStart(3, "0"));
    expect(await recordsAcross(lines(items.join(" ")), lines(items))).toMatchObject([
      { kind: "cover" },
    ]);
  });

  it("does not make the first row of a matrix a Sudoku", async () => {
    const row = lines(Array(12).fill("1 1 0").join(" "));
    await expect(recordsAcross(row, row)).rejects.toThrow("--kind cover");
  });
});

describe("refusals", () => {
  it.each([
    [Buffer.from(Array.from({ length: 999 }, (_, i) => (i * i * 7) % 251)), "binary file"],
    ["%PDF-1.7\n", "PDF"],
    [Buffer.from(lines(A), "utf16le"), "UTF-16 with no mark"],
    [Buffer.from(lines(A), "utf16le").swap16(), "UTF-16 with no mark"],
    [Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 1]), "save it as plain .xlsx"],
    [gzipSync(lines(A, B)).subarray(0, -9), "cut short"],
    [Buffer.concat([gzipSync(lines(A)), Buffer.alloc(512), gzipSync(lines(B))]), "damaged"],
    [zip({ "list.txt": A }), "no xlsx workbook"],
    [workbook({ Sheet: [[A]] }).subarray(0, -30), "damaged"],
    [zip({ ...workbookFiles({ Sheet: [[A]] }), "xl/workbook.xml": "<<" }), "damaged"],
  ])("name the cause: %#", (input, cause) => expectRefusal(input, cause));

  it("come for gzip with any one byte changed, unless the text is the same", async () => {
    const packed = Buffer.concat([gzipSync(lines(A, B)), gzipSync(lines(C))]);
    for (let at = 10; at < packed.length; at++) {
      const damaged = Uint8Array.from(packed).with(at, packed[at] ^ 4);
      const outcome = await puzzlesOf(damaged).catch(({ message }) => message);
      expect([
        [A, B, C],
        "the compressed data is damaged or cut short; copy it again",
      ]).toContainEqual(outcome);
    }
  });

  it("come when hundreds of lines are skipped for one record, unless the form is given", async () => {
    const text = lines(Array(300).fill("some words of a log"), A);
    await expectRefusal(text, "line 301 may be a puzzle, but 300 other lines are not");
    expect(await puzzlesOf(text, { from: "lines" })).toEqual([A]);
    expect(await puzzlesOf(text.replaceAll("some", "# some"))).toEqual([A]);
  });

  it(
    "come at an endless line or JSON value, after the records before it",
    { tags: "slow" },
    async () => {
      const shards = cutShards(endless(lines(A), "1".repeat(MIB)), undefined, {});
      expect(Buffer.from((await shards.next()).value.bytes).toString()).toBe(lines(A));
      const refusal = shards.next();
      await expect(refusal).rejects.toThrow(InputError);
      await expect(refusal).rejects.toThrow("line 2: the line is over 1 MiB");
      await expectRefusal(
        endless(`["${A}",\n`, "[".repeat(MIB)),
        "line 2: the JSON value is over 1 MiB",
      );
    },
  );

  it("come at the same line length however it is chunked", { tags: "slow" }, async () => {
    for (const [before, sizes] of [
      [SETTLING, [MIB]],
      [SETTLING, [70_001]],
      [[A], [70_001]],
    ]) {
      const text = (length) => chunked(lines(before, `${B} `.padEnd(length, "z"), C), sizes);
      const records = (await entriesIn(await shardsOf(text(MIB)))).filter(isRecord);
      expect(records.slice(before.length).map(({ puzzle }) => puzzle)).toEqual([B, C]);
      await expectRefusal(text(MIB + 1), `line ${before.length + 1}`);
    }
  });

  it("come early in a gzip bomb", { tags: "slow" }, async () => {
    const member = gzipSync(Buffer.alloc(16 * MIB, "1"));
    await expectRefusal(endless("", member), "line 1: the line is over");
  });

  it("come at an endless stack of grids, or quoted field", { tags: "slow" }, async () => {
    await expectRefusal(
      endless("", lines(rows(A)).repeat(9999)),
      "line 1: grids with nothing between them are over 32 MiB",
    );
    await expectRefusal(
      endless(lines("puzzle,by", `${A},me`, `${A},"me`), lines(`${A},me`).repeat(999)),
      "line 3: a quoted field is over 1 MiB",
    );
  });

  it("come at an endless problem in Knuth's format", () =>
    expectRefusal(endless("", "a\n".repeat(MIB)), "the problem is over 256 MiB", {
      kind: "cover",
    }));

  it("come before a workbook is unzipped or filled out", async () => {
    const files = workbookFiles({ Sheet: " ".repeat(10_000) });
    // Deflate cannot shrink more than a thousandfold, so only large parts can claim so much.
    const large = randomBytes(MIB / 4);
    const claiming = zip({ "a.bin": large, "b.bin": large, ...files }, 200 * MIB);
    await expectRefusal(claiming, "unzipped, the workbook is over 256 MiB");
    await expectRefusal(
      zip({ "a.xml": files["xl/worksheets/s0.xml"], ...files }, 1000),
      "more than it claims",
    );
    for (const xml of ['<row r="2000000000"></row>', '<row><c r="XFD99999"><v>1</v></c></row>']) {
      await expectRefusal(workbook({ Sheet: xml }), "cells, the limit");
    }
  });

  it("are invalid records for deep JSON and oversized grids", async () => {
    const deep = `{"puzzle":"${A}","x":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
    expect((await recordsOf(deep))[0].reason).toContain("nested over 32 deep");
    expect(await puzzlesOf(lines("1A.".repeat(432)))).toEqual(["invalid"]);
  });

  // Work that grew with the square of such a line would not end.
  it.each([
    " ",
    ".",
    "1 ",
    ",",
    '"',
    '",',
    "#",
    "-",
    "[",
    "a",
    "\t",
    "?s=",
    "1.1E",
    ".".repeat(41) + " ",
  ])("are not needed for a long line of %j", { tags: "slow" }, async (unit) => {
    const long = `x${unit.repeat(100_000 / unit.length)}y`;
    for (const before of [[A], ["puzzle,by", `${A},`], rows(A)]) {
      expect((await puzzlesOf(lines(before, long.slice(1), long)))[0]).toBe(A);
    }
  });
});

// Work that grew with the square of these would not end.
describe("a record of nearly 1 MiB is read", { tags: "slow" }, () => {
  const long = (unit) => unit.repeat(1e6 / Buffer.byteLength(unit));
  const grid = Array(4).fill(Array(4).fill({}));
  it.each([
    ["accents on one letter", JSON.stringify({ puzzle: `a${long("\u0323\u0301")}` }), ["invalid"]],
    ["a link's path", `http://example.org/${long("A")}-`, ["invalid"]],
    [
      "f-puzzles marks",
      JSON.stringify({ grid, minimum: Array(50_000).fill({ cell: "R1C1" }) }),
      [".".repeat(16)],
    ],
  ])("with %s", async (_, line, outcome) => {
    expect((await puzzlesOf(lines(SETTLING, line))).slice(100)).toEqual(outcome);
  });
});

it("streams a JSON array that is one long line", async () => {
  const shards = await shardsOf(
    chunked(JSON.stringify(Array(300).fill({ puzzle: A, pad: "z".repeat(7200) }))),
  );
  expect(shards.length).toBeGreaterThan(2);
  expect((await entriesIn(shards)).filter(({ puzzle }) => puzzle === A)).toHaveLength(300);
});

it("cuts a long input into shards of about a chunk, and closes its source", async () => {
  let isClosed = false;
  async function* source() {
    try {
      yield* chunked(lines(Array(60_000).fill(A)));
    } finally {
      isClosed = true;
    }
  }
  const shards = await shardsOf(source());
  expect(shards.map(({ bytes }) => Math.round(bytes.length / MIB))).toEqual([1, 1, 1, 1, 1]);
  expect(shards.map(({ line }) => line)).toEqual(shards.map(({ offset }) => offset / 82 + 1));
  isClosed = false;
  for await (const _ of cutShards(source(), undefined, {})) break;
  expect(isClosed).toBe(true);
});
