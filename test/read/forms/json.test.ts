import { describe, expect, it } from "vitest";
import { UsageError } from "../../../src/core/errors.js";
import { checkReadOptions } from "../../../src/read/options.js";
import { readPuzzle } from "../../../src/read/read.js";
import { puzzlesOf, readOne, recordsOf } from "../read.js";
import {
  A,
  A_SOLVED,
  B,
  C,
  framed,
  lines,
  rows,
  sheetRows,
  split,
  STR8TS,
  zeros,
} from "../samples.js";

const numbers = (puzzle) => [...zeros(puzzle)].map(Number);
const SPELLINGS = {
  "a string": (puzzle) => puzzle,
  "an object": (puzzle) => ({ id: 1, Question: zeros(puzzle) }),
  "81 values": (puzzle) => numbers(puzzle).map((digit) => digit || null),
  "81 strings": (puzzle) => [...puzzle],
  "9 rows": (puzzle) => split(numbers(puzzle), 9),
  "9 strings": rows,
  "rows in an object": (puzzle) => ({ puzzle: split(numbers(puzzle), 9) }),
};

describe.each(Object.entries(SPELLINGS))("JSON with %s", (_, spell) => {
  const values = [A, B, C].map(spell);
  it.each([undefined, 2])("is read with the indent %s", async (indent) => {
    const write = (value) => JSON.stringify(value, null, indent);
    expect(await puzzlesOf(write(values[0]))).toEqual([A]);
    expect(await puzzlesOf(write(values))).toEqual([A, B, C]);
    expect(await puzzlesOf(lines("// three", values.map(write)))).toEqual([A, B, C]);
  });

  it("is one puzzle to the library, as a value or as text", () => {
    expect(readPuzzle(values[0], {}).puzzle.fields().puzzle).toBe(A);
    expect(readPuzzle(JSON.stringify(values[0]), {}).puzzle.fields().puzzle).toBe(A);
    expect(readPuzzle(values, {}).type).toBe("invalid");
  });
});

describe("JSON", () => {
  it("is not taken for CSV where a string is empty", async () => {
    const values = [A, B].map((puzzle) => JSON.stringify({ puzzle, by: "", id: 1 }));
    expect(await puzzlesOf(lines(values))).toEqual([A, B]);
  });

  it("gives each value's line, and lets kinds differ", async () => {
    const text = JSON.stringify([{ puzzle: A, answer: numbers(A_SOLVED) }, STR8TS, 7], null, 1);
    expect(await recordsOf(text)).toMatchObject([
      { line: 2, label: "right" },
      { line: 88, kind: "str8ts" },
      { line: 89, type: "invalid" },
    ]);
  });

  it("lets no damaged line spoil the next", async () => {
    const [a, b] = [A, B].map((puzzle) => JSON.stringify({ puzzle, variant: "x" }));
    expect(await puzzlesOf(lines(a.slice(0, -1), b))).toEqual(["invalid", B]);
    expect(await puzzlesOf(`[${a.slice(1)},\n${b},\n${b}]`)).toEqual(["invalid", B, B]);
  });

  it("reads rules, which win over the options", async () => {
    const rules = {
      variant: "x",
      regions: "1112122233443344",
      houses: [["r1c1", "r1c4", "r4c1", "r4c4"]],
      cages: [{ sum: 3, cells: ["r1c1", "r1c2"] }],
      symbols: "WORD",
    };
    const text = JSON.stringify({ puzzle: `W${".".repeat(15)}`, ...rules, note: "hi" });
    expect(await recordsOf(text, { variant: "latin" })).toMatchObject([{ ...rules, note: "hi" }]);
  });

  it.each([
    [{ grid: A }, 'no "puzzle" field'],
    [{ puzzle: Number(zeros(A)) }, "put it in quotes"],
    [{ puzzle: A, variant: "thermo" }, '"thermo" is not a variant'],
    [{ puzzle: A, regions: "12" }, "the regions mark 2 cells"],
    [{ puzzle: A, cages: [{ sum: "3" }] }, '"cages" must be a list'],
    [{ puzzle: A, houses: [[1]] }, '"houses" must be a list'],
    [{ puzzle: A, box: 3 }, '"box" must be a string'],
    [{ puzzle: A, box: "9x9" }, "9x9"],
    [{ puzzle: A, symbols: "AB" }, "2"],
    [{ kind: "str8ts", puzzle: STR8TS, variant: "x" }, "cannot have Sudoku rules"],
    [{ puzzle: numbers(A).with(0, 10) }, 'r1c1 holds "10"'],
    [{ puzzle: numbers(A).with(0, true) }, "a cell must be"],
    [rows(A).slice(1), "8 rows of 9 cells"],
    [rows(A).with(3, "...."), "row 4 has 4 cells"],
  ])("refuses %j", async (value, cause) => {
    expect(await recordsOf(JSON.stringify(value))).toMatchObject([
      { reason: expect.stringContaining(cause) },
    ]);
  });
});

describe("our own results", () => {
  const diagonal = JSON.stringify({ puzzle: B, variant: "x" });
  const expected = [
    { puzzle: A, note: "=a\\tb" },
    { puzzle: B, variant: "x" },
    { type: "invalid" },
    { puzzle: STR8TS },
  ];
  const results = [
    {
      line: 1,
      kind: "sudoku",
      puzzle: A,
      verdict: "unique",
      solutions: [A_SOLVED],
      note: "=a\\tb",
    },
    { line: 2, kind: "sudoku", puzzle: B, variant: "x", verdict: "none" },
    { line: 3, puzzle: A.replace("4", "e"), verdict: "invalid", reason: "line 3: a slip" },
    { line: 4, kind: "str8ts", puzzle: STR8TS, count: "2" },
  ];
  it.each([
    [
      "text",
      [
        `${A_SOLVED}\ta b.txt:1\t${A}\t=a\\tb\t-`,
        `10+\t2\t${diagonal}\t-\t-`,
        `invalid\t3\t${results[2].puzzle}\t-\tslip`,
        `hard\t4\t${STR8TS}\t-\t-`,
      ],
    ],
    ["JSONL", results.map((result) => JSON.stringify(result))],
    [
      "CSV",
      [
        "line,kind,puzzle,variant,verdict,solutions,note",
        ...results.map((r) =>
          [
            r.line,
            r.kind,
            r.puzzle,
            r.variant,
            r.verdict,
            r.solutions,
            r.note && `'${r.note}`,
          ].join(),
        ),
      ],
    ],
  ])("read back from %s, with no label", async (_, text) => {
    const records = await recordsOf(lines(text));
    expect(records).toMatchObject(expected);
    expect(records.filter(({ label, note }) => label ?? note)).toHaveLength(1);
  });

  it("read back as new puzzles with notes", async () => {
    expect(await recordsOf(lines(`${diagonal}\tseed 1`, `${A}\tseed 2`))).toMatchObject([
      { variant: "x", note: "seed 1" },
      { puzzle: A, note: "seed 2" },
    ]);
  });
});

describe("one puzzle", () => {
  it.each([
    ` ${A} `,
    framed(A).join("\r"),
    `\ufeff${lines(sheetRows(A, "\t"))}`,
    Uint8Array.from(numbers(A)),
  ])("is read from %j", (input) => {
    expect(readPuzzle(input, {}).puzzle.fields().puzzle).toBe(A);
  });

  it.each([
    ["", "no puzzle"],
    ["123", "3 cells"],
    [A.slice(1), "80 cells, but a 9×9 Sudoku has 81"],
    [`#${A}`, "82 cells"],
    [lines(A, B), "2 records"],
    [null, "a puzzle is a string"],
  ])("is not in %j", (input, cause) => {
    expect(readOne(input).reason).toContain(cause);
  });
});

it.each([
  { kind: "kakuro" },
  { from: "pdf" },
  { variant: "y" },
  { box: "3" },
  { box: "9x9" },
  { symbols: "AAB" },
  { symbols: "AB.D" },
  { symbols: "ABCD", box: "2x3" },
  { column: 0 },
  { sheet: "" },
  { ignore: [1] },
  { kind: "str8ts", variant: "x" },
  { kind: "cover", from: "csv" },
])("refuses the options %j", (options) =>
  expect(() => checkReadOptions(options)).toThrow(UsageError),
);
