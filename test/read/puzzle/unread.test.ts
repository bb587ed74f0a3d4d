// No verdict on part of a puzzle, and a clear word on a wrong label.
import { describe, expect, it } from "vitest";
import { check } from "../../../src/index.js";
import { puzzlesOf, recordsOf } from "../read.js";
import { A, A_SOLVED, B, framed, lines, rows, STR8TS, zeros } from "../samples.js";

const BOXES = Array.from(
  { length: 81 },
  (_, cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3) + 1,
).join("");
const quoted = (value) =>
  `"${(typeof value === "object" ? JSON.stringify(value) : String(value)).replaceAll('"', '""')}"`;
/** As JSON, and as the first and as a late row of CSV. */
const spellings = (key, value) => [
  JSON.stringify({ puzzle: A, [key]: value }),
  lines(`puzzle,${key}`, `${A},${quoted(value)}`),
  lines(`grid,${key}`, Array(120).fill(`${B},`), `${A},${quoted(value)}`),
];

describe("a field that is not read", () => {
  it.each([
    ["cage", [{ sum: 3, cells: ["r1c1"] }]],
    ["Killer Cages", [[0, 1]]],
    ["thermos", [[0, 1]]],
    ["anti_knight", true],
    ["isAntiKing", "yes"],
    ["non-consecutive", 1],
    ["diagonal+", true],
    ["littleKillerSum", [12]],
    ["whisper_lines", [[0, 1]]],
    ["odd", [3, 4]],
    ["constraints", { thermos: [[0, 1]] }],
    ["grids", [[0, 0]]],
    ["Variants", "x"],
    ["whatever", "R1C1 R1C2"],
    ["marks", [{ cell: 7 }]],
    ["layout", BOXES.replace(/\d/g, (digit) => "ABCDEFGHI"[digit - 1])],
    ["x_sudoku", true],
  ])("makes the record invalid if it is %s: %j", async (key, value) => {
    for (const text of spellings(key, value)) {
      const { reason } = (await recordsOf(text)).at(-1);
      expect(reason?.toLowerCase(), text).toContain(`"${key.toLowerCase()}"`);
    }
  });

  it.each([
    ["thermos", []],
    ["antiknight", false],
    ["region", "Europe"],
    ["ratio", 0.31],
    ["skyscraper", 2],
    ["cage_count", 0],
    ["symmetry", "diagonal"],
    ["diagonal_symmetry", true],
    ["comment", "start at r5c5"],
  ])("is a note if it is %s: %j", async (key, value) => {
    for (const text of spellings(key, value))
      expect((await recordsOf(text)).at(-1), text).toMatchObject({ puzzle: A, doubt: undefined });
  });

  it.each([
    ["rules", "Normal sudoku rules apply."],
    ["rules", "Digits rise from r1c1."],
    ["type", "killer"],
    ["type", "Sudoku X"],
    ["title", "anti-knight thermo"],
    ["tags", ["hard", "x-wing"]],
    ["meta", { seed: 1 }],
    ["wraps", true],
  ])("raises a doubt if it is %s: %j, unless it is ignored", async (key, value) => {
    for (const text of spellings(key, value)) {
      expect((await recordsOf(text)).at(-1).doubt, text).toContain(`--ignore ${key}`);
      const ignored = await recordsOf(text, { ignore: ["other", key.toUpperCase()] });
      expect(ignored.at(-1), text).toMatchObject({ puzzle: A, doubt: undefined });
    }
  });

  it("raises none by naming a variant that is given", async () => {
    const record = (type) => JSON.stringify({ puzzle: A, variant: "x", type });
    const records = await recordsOf(lines(["Sudoku X", "diagonal", "windoku"].map(record)));
    expect(records.map(({ doubt }) => !!doubt)).toEqual([false, false, true]);
  });

  it("is any that is ignored, even a rule of ours", async () => {
    for (const text of [...spellings("variant", "x"), ...spellings("thermos", [["r1c1"]])]) {
      const record = (await recordsOf(text, { ignore: "variant,thermos" })).at(-1);
      expect([record.puzzle, record.variant], text).toEqual([A, undefined]);
    }
  });

  it.each([
    [JSON.stringify({ puzzle: A, options: { antiknight: true } }), 'holds "antiknight"'],
    [JSON.stringify({ puzzle: A, kind: "sudoku", line: 1, thermos: [[1]] }), '"thermos"'],
    [
      JSON.stringify({ puzzle: A, cages: [{ sum: 3, cells: ["r1c1"], op: "*" }] }),
      'the field "op"',
    ],
    [lines("puzzle,variant", `${A},x,windoku`), "3 columns, but the table has 2"],
    [JSON.stringify({ puzzle: A, kind: "odd", from: "a paper", groups: ["r1c1"] }), '"groups"'],
    [`${A} ${BOXES}`, "a map of regions"],
    [`${A} {"variant": "x"}`, '"variant"'],
  ])("is not passed over in %s", async (text, cause) => {
    expect((await recordsOf(text))[0].reason).toContain(cause);
  });
});

it.each([
  zeros(A).slice(0, 40),
  zeros(A).slice(3, 24),
  `${zeros(A).slice(0, 30)},${A_SOLVED}`,
  rows(A)[0],
])("takes %s for what is left of a puzzle", async (text) =>
  expect(await puzzlesOf(lines(B, text, B))).toEqual([B, "invalid", B]),
);

it("refuses a later header that brings a rule", async () => {
  const text = lines("puzzle,id", `${B},1`, "puzzle,id", "puzzle,antiknight");
  expect(await puzzlesOf(text)).toEqual([B, "invalid"]);
  expect(check(lines("puzzle,antiknight", `${A},true`)).verdict).toBe("invalid");
});

it("takes no cut first row for a title, and no odd grid for prose", async () => {
  const cut = lines(A.slice(0, 40), `${B},2`, `${B},3`);
  expect(await puzzlesOf(cut, { name: "a.csv" })).toEqual(["invalid", B, B]);
  for (const odd of [framed(A).map((row) => row.replaceAll(".", " ")), rows("1..4..1..1..4..1")]) {
    expect(await puzzlesOf(lines(framed(B), "", framed(B), "", odd))).toContain("invalid");
  }
});

it.each([
  [A, A_SOLVED.replace("351", "391"), "r1c2 repeats a digit in row 1 and column 2"],
  [A, A_SOLVED.replace("3514", "3517"), "r1c4 differs from its given"],
  [A, A_SOLVED.replace("351", "3?1"), "r1c2 holds no digit that it may"],
  [A, A_SOLVED.slice(1), "it has 80 cells, not 81"],
  [STR8TS, "#22d2#3443#2a43#", "r1c3 repeats a digit in row 1"],
])("says where the label of %s is wrong: %s", (puzzle, solution, labelReason) => {
  expect(check({ puzzle, solution })).toMatchObject({ label: "wrong", labelReason });
});
