import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/core/errors.js";
import { countLines } from "../../src/read/bytes.js";
import { chunked, entriesIn, entriesOf, puzzlesOf, recordsOf, shardsOf } from "./read.js";
import { A, A_SOLVED, lines, rows, sheetRows, spaced, workbook, zeros } from "./samples.js";

const FIXTURES = new URL("../fixtures/forms/", import.meta.url);
const fixture = (name) => readFileSync(new URL(name, FIXTURES));
const EXPECTED = fixture("expected.jsonl").toString().trim().split("\n").map(JSON.parse);
const FILES = readdirSync(FIXTURES).filter((name) => name !== "expected.jsonl");

/** About a third of the cells are givens, and none clash. The first is `first`, or the top digit, which shows the alphabet. */
function cellsOf(size, write, first) {
  const rows = [4, 3, 2, 1].find((count) => size % count === 0 && count * count <= size);
  const digitAt = (row, column) =>
    (row * (size / rows) + Math.floor(row / rows) + column + size - 1) % size;
  return fc.array(fc.nat(8), { minLength: size * size, maxLength: size * size }).map((choices) => {
    const cells = choices.map((choice, at) =>
      write(digitAt(Math.floor(at / size), at % size), at ? choice : 0),
    );
    return cells
      .with(0, first ?? cells[0])
      .with(-1, ".")
      .join("");
  });
}

const sudoku = (size) =>
  cellsOf(size, (digit, choice) => (choice < 3 ? "123456789ABCDEFG"[digit] : "."));
const str8ts = (size) =>
  cellsOf(size, (digit, choice) => [digit + 1, "#", "abcdefghi"[digit]][choice] ?? ".", "#");
const listOf = (puzzle) => fc.array(puzzle, { minLength: 1, maxLength: 3 });
const PUZZLES = fc.oneof(
  ...[4, 6, 8, 9, 9, 12, 16].map(sudoku).map(listOf),
  ...[4, 5, 7, 9].map(str8ts).map(listOf),
);

const LINE_FORMS = {
  lines: (puzzle) => puzzle,
  notes: (puzzle, i) => `${i + 1} ${puzzle}; SE 7.1, by M.`,
  quoted: (puzzle, i) => `"a ""b"", c",${i},"${puzzle}"`,
  jsonl: (puzzle, id) => JSON.stringify({ id, puzzle }),
  results: (puzzle, i) => `multiple\t${i + 1}\t${puzzle}\t-\t-`,
};
const FORMS = [
  ...Object.values(LINE_FORMS).map((write) => (puzzles) => lines(puzzles.map(write))),
  (puzzles) =>
    lines(
      "Title",
      "id;Puzzle",
      puzzles.map((puzzle, i) => `${i};${puzzle}`),
    ),
  (puzzles) =>
    lines(
      "puzzle,note",
      puzzles.map((puzzle) => `${puzzle},"two\nlines"`),
    ),
  (puzzles) => lines(puzzles.flatMap((puzzle, i) => [`Grid number ${i}`, ...rows(puzzle)])),
  (puzzles) => lines(puzzles.flatMap((puzzle) => [...rows(puzzle).map((row) => spaced(row)), ""])),
  (puzzles) =>
    lines(
      puzzles.flatMap((puzzle) => ["+-----+", ...rows(puzzle).map((row) => `|${row}|`), "+-----+"]),
    ),
  (puzzles) => lines(puzzles.flatMap((puzzle) => [...sheetRows(puzzle), ""])),
  (puzzles) => JSON.stringify(puzzles),
  (puzzles) =>
    JSON.stringify(
      puzzles.map((puzzle) => ({ puzzle: rows(puzzle).map((row) => [...row]) })),
      null,
      1,
    ),
];
const SAVINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  (text) => Buffer.from(text.replaceAll("\n", "\r").replace(/\r$/, "")),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => gzipSync(`# Rätsel 1\n\n${text}`),
];

const WRITTEN = fc
  .tuple(PUZZLES, fc.constantFrom(...FORMS), fc.constantFrom(...SAVINGS))
  .map(([puzzles, write, save]) => ({ puzzles, bytes: save(write(puzzles)) }));

const EDIT = fc.tuple(
  fc.nat(),
  fc.oneof(fc.nat(2), fc.nat(40)),
  fc.string({
    unit: fc.constantFrom(...Array.from('\n\n\r\t ,;:"#{}[]|+-.019aex\0é')),
    maxLength: 2,
  }),
);

function edited(bytes, edits) {
  return edits.reduce((all, [place, removed, inserted]) => {
    const at = place % (all.length + 1);
    return Buffer.concat([all.subarray(0, at), Buffer.from(inserted), all.subarray(at + removed)]);
  }, bytes);
}

const DAMAGED = fc
  .tuple(
    fc.oneof(
      fc.constantFrom(...FILES).map(fixture),
      WRITTEN.map(({ bytes }) => bytes),
    ),
    fc.array(EDIT, { maxLength: 4 }),
  )
  .map(([bytes, edits]) => edited(bytes, edits));

/** The shards, or the message of the refusal. */
async function outcome(chunks) {
  try {
    return await shardsOf(chunks);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

const joined = (shards) => Buffer.concat(shards.map(({ bytes }) => bytes));

/** A cut may part the white space between two JSON values, so blank entries are left out. */
async function contentOf(shards) {
  if (typeof shards === "string") return shards;
  const entries = (await entriesIn(shards)).filter(({ type }) => type !== "blank");
  return { bytes: joined(shards).toString("latin1"), entries };
}

describe("the sample files", () => {
  it.each(EXPECTED)("$file", async ({ file, verdicts, puzzles, lines: starts, labels }) => {
    const records = await recordsOf(fixture(file), { name: file });
    const column = (name) => records.map((record) => record[name]);
    expect(column("type")).toEqual(
      verdicts.map((verdict) => (verdict === "invalid" ? verdict : "puzzle")),
    );
    expect(column("puzzle")).toEqual(puzzles.map((puzzle) => puzzle ?? undefined));
    expect(column("line")).toEqual(starts);
    expect(column("label")).toEqual(labels ?? verdicts.map(() => undefined));
  });
});

describe("any puzzle", () => {
  it("reads back from any form, however it is saved", () =>
    fc.assert(
      fc.asyncProperty(WRITTEN, async ({ puzzles, bytes }) => {
        expect(await puzzlesOf(bytes)).toEqual(puzzles);
      }),
      { numRuns: 300 },
    ));

  it("reads back from a workbook", () =>
    fc.assert(
      fc.asyncProperty(PUZZLES, async (puzzles) => {
        expect(
          await puzzlesOf(workbook({ Sheet: puzzles.map((puzzle, i) => [i, puzzle]) })),
        ).toEqual(puzzles);
      }),
      { numRuns: 20 },
    ));
});

describe("any damaged file", () => {
  it("gives the same bytes and entries, or the same refusal, however it is chunked", () =>
    fc.assert(
      fc.asyncProperty(
        DAMAGED,
        fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 }),
        async (bytes, sizes) => {
          const [whole, parts] = [
            await outcome(chunked(bytes)),
            await outcome(chunked(bytes, sizes)),
          ];
          expect(await contentOf(parts)).toEqual(await contentOf(whole));
        },
      ),
      { numRuns: 150 },
    ));

  it("is tiled by its entries, and can be cut at any of them", { tags: "slow" }, () =>
    fc.assert(
      fc.asyncProperty(DAMAGED, fc.nat(), async (input, choice) => {
        const shards = await outcome(chunked(input));
        fc.pre(typeof shards !== "string" && shards.length > 0);
        const whole = { ...shards[0], bytes: joined(shards) };
        const { bytes } = whole;
        const entries = await entriesIn([whole]);
        expect([0, ...entries.map(({ end }) => end)]).toEqual([
          ...entries.map(({ start }) => start),
          bytes.length,
        ]);
        expect(entries.map(({ line }) => line)).toEqual(
          entries.map(({ start }) => 1 + countLines(bytes.subarray(0, start))),
        );
        const { start, line } = entries[choice % entries.length];
        const halves = [
          { ...whole, bytes: bytes.subarray(0, start) },
          { ...whole, bytes: bytes.subarray(start), line, offset: start },
        ];
        expect(await entriesIn(halves)).toEqual(entries);
      }),
      { numRuns: 300 },
    ),
  );

  it("keeps its other lines as they were", () => {
    const list = fc.oneof(
      ...[sudoku(9), str8ts(9)].map((one) => fc.array(one, { minLength: 4, maxLength: 4 })),
    );
    return fc.assert(
      fc.asyncProperty(
        list,
        fc.constantFrom(...Object.values(LINE_FORMS)),
        fc.nat(3),
        EDIT,
        async (puzzles, write, at, [place, removed, inserted]) => {
          const texts = puzzles.map(write);
          texts[at] = edited(Buffer.from(texts[at]), [
            [place, removed, inserted.replace(/[\r\n]/g, "")],
          ]).toString();
          // An open quote takes in the next rows of CSV, and the record says so.
          fc.pre(write !== LINE_FORMS.quoted || texts[at].replace(/[^"]/g, "").length === 8);
          const others = (await recordsOf(lines(texts))).filter(({ line }) => line !== at + 1);
          expect(others.map(({ puzzle }) => puzzle)).toEqual(puzzles.toSpliced(at, 1));
        },
      ),
      { numRuns: 200 },
    );
  });

  it("is refused or read if it is a workbook", () => {
    const bytes = workbook({ Sheet: [["puzzle"], [A]] });
    return fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
        const shards = await outcome(chunked(Uint8Array.from(bytes).with(at, byte)));
        const entries = typeof shards === "string" ? [] : await entriesIn(shards);
        expect(entries.flatMap(({ puzzle }) => puzzle ?? []).every((puzzle) => puzzle === A)).toBe(
          true,
        );
      }),
      { numRuns: 60 },
    );
  });
});

it.each([
  ["grids", lines("Grid", rows(A))],
  ["grids with nothing between", lines(rows(zeros(A)))],
  ["quoted rows", `${A},${A_SOLVED},"a\nb"\n`],
  ["JSON", `${JSON.stringify({ puzzle: A }, null, 1)}`],
])("reads a long file of %s alike in any chunks", async (_, record) => {
  const text = record.repeat(1200);
  const entries = await entriesOf(text);
  expect(entries.filter(({ puzzle }) => puzzle === A)).toHaveLength(1200);
  expect(JSON.stringify(await entriesIn(await shardsOf(chunked(text, [4099]))))).toBe(
    JSON.stringify(entries),
  );
});
