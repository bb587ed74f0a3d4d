import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { skeletonsOf } from "../../../src/read/read.js";
import { CELL, LABEL, NUMBER, PUZZLE, TAIL } from "../../../src/read/skeleton.js";
import { chunked, entriesOf, puzzlesOf, recordsOf, shardsOf } from "../read.js";
import {
  A,
  A_SOLVED,
  B,
  B_SOLVED,
  C,
  inAlphabet,
  lines,
  patternGrid,
  rows,
  spaced,
  STR8TS,
  STR8TS_9,
  zeros,
} from "../samples.js";

const HEX = "0123456789ABCDEF";
const BIG = inAlphabet(patternGrid(16), "123456789ABCDEFG");
const SMALL = "1..4..1..1..4..1";

describe("a puzzle on a line", () => {
  it.each([
    ["other blanks", A.replaceAll(".", "*")],
    ["x for blanks", A.replaceAll(".", "x")],
    ["question marks", A.replaceAll(".", "?")],
    ["middle dots", A.replaceAll(".", "·")],
    ["-1 for blanks", spaced(A).replaceAll(".", "-1")],
    ["dashes", A.replaceAll(".", "-")],
    ["quotes", `"${A}"`],
    ["a Markdown table", `| ${A} |`],
    ["spaces", spaced(zeros(A))],
    ["commas", spaced(A, ", ")],
    ["slashes between rows", rows(A).join("/")],
    ["spaces between rows", rows(zeros(A)).join(" ")],
    ["an editor's ellipses", A.replaceAll("...", "…")],
    ["a link", `https://example.org/play?lang=en&s=${zeros(A)}&d=2`],
  ])("is read with %s", async (_, text) => {
    expect(await puzzlesOf(lines(text))).toEqual([A]);
    expect(await puzzlesOf(lines(B, text, C))).toEqual([B, A, C]);
  });

  it.each([
    [`${A} ;\ta  b: c, `, "a  b: c"],
    [`7:${A}\t2.6`, "7 2.6"],
    [`#12 ${A}`, "#12"],
    [`${A}#easy`, "#easy"],
    [`${A}|easy`, "|easy"],
    [`[1] "${A}" x`, "[1] x"],
    [`${A}:1:${A_SOLVED}`, "1"],
    [`Monday https://example.org/?bd=${zeros(A)} hard`, "Monday hard"],
    [`${A} {"by": "me"}`, '{"by": "me"}'],
  ])("keeps the note of %s", async (text, note) => {
    expect(await recordsOf(lines(text))).toMatchObject([{ puzzle: A, note }]);
  });

  it("takes a full grid for the label, on either side", async () => {
    const text = lines(
      `${A} ${A_SOLVED}`,
      `${B_SOLVED};${B}`,
      `${A} ${B_SOLVED}`,
      `${A} ${A_SOLVED.slice(1)}`,
    );
    const records = await recordsOf(text);
    expect(records.map(({ puzzle, label }) => [puzzle, label])).toEqual([
      [A, "right"],
      [B, "right"],
      [A, "wrong"],
      [A, "wrong"],
    ]);
  });

  it("never takes the solution for a damaged puzzle", async () => {
    const damaged = [A.slice(1), "4.09E+77", "n/a", ""].map((puzzle) => `${puzzle},${A_SOLVED}`);
    const text = lines(`${B},${B_SOLVED}`, damaged);
    expect(await puzzlesOf(text)).toEqual([B, "invalid", "invalid", "invalid", "invalid"]);
  });

  it.each([
    [A.slice(0, 41), "41 cells, but a 9×9 Sudoku has 81"],
    [A.slice(0, 20), "20 cells"],
    [".".repeat(80), "80 cells"],
    [A.slice(0, 64).replaceAll("9", "."), "64 cells"],
    [A + B, "162 cells"],
    [`${A.slice(0, 40)}?${A.slice(41)}`, 'r5c5 holds "?"'],
    [`${A.slice(0, 40)} ${A.slice(41)}`, "80 cells"],
    [spaced(A.slice(1)), "80 cells"],
    ["4,09E+77", "a spreadsheet turned"],
    [A.replaceAll(".", "~"), 'r1c1 holds "~"'],
    [A.replaceAll(".", " "), "spaces are blanks only in a frame"],
    [`x${STR8TS_9}`.slice(1).replace("#", "."), "--kind str8ts"],
    [`https://example.org/sudokux.htm?bd=${zeros(A)}`, "more rules"],
    [`"puzzle": "${A}", "variant": "x"}`, "not valid JSON"],
    [`{'puzzle': '${A}'}`, "not valid JSON"],
  ])("is invalid as %s", async (text, cause) => {
    const records = await recordsOf(lines(B, text, C));
    expect(records.map(({ type }) => type)).toEqual(["puzzle", "invalid", "puzzle"]);
    expect(records[1].reason).toMatch(/^line 2: /);
    expect(records[1].reason).toContain(cause);
  });

  it("tells prose, rules and comments from records", async () => {
    const text = lines(
      "Week 12, 2024-03-01",
      "x".repeat(81),
      "1234123412341234",
      `# ${A}`,
      "// note",
      " ",
      "0".repeat(81),
      B,
    );
    expect((await entriesOf(text)).map(({ type }) => type)).toEqual([
      "skipped",
      "skipped",
      "skipped",
      "commented-out",
      "skipped",
      "blank",
      "puzzle",
      "puzzle",
    ]);
  });

  it.each([
    [`${zeros(B).slice(0, 15)}${"0".repeat(66)}`, "spreadsheet rounds"],
    [`${A} ${B}`, "a second puzzle"],
    [A.replace("4", "e"), "--kind"],
    [BIG.replaceAll("G", "."), "--symbols"],
  ])("warns about %s", async (text, warning) => {
    const [{ warnings }] = await recordsOf(lines(text));
    expect(warnings).toEqual([expect.stringContaining(warning)]);
  });
});

describe("kinds, sizes and alphabets", () => {
  it("gives a tie to Sudoku, and obeys --kind", async () => {
    const text = lines(A, STR8TS_9.replace("#", "."));
    expect(await puzzlesOf(text)).toEqual([A, "invalid"]);
    expect(await puzzlesOf(text, { kind: "str8ts" })).toEqual([
      "invalid",
      STR8TS_9.replace("#", "."),
    ]);
  });

  it.each([
    "#2.d.#....#.a..#",
    '"#2.d.#....#.a..#"',
    "#.............#......#.......2.....#",
    ".#............#......#.......2.....# note",
    "#..#".padEnd(63, ".") + "7",
  ])("takes the small Str8ts %s for no comment among Sudoku", async (line) => {
    for (const sudoku of [A, "1..4..1.2.4..3.."]) {
      const text = lines(
        sudoku,
        sudoku,
        line,
        "#..............#",
        "#deadbeef.cafe12 commit",
        sudoku,
      );
      expect(await puzzlesOf(text)).toEqual([sudoku, sudoku, "invalid", sudoku]);
    }
  });

  it("reads # as a cell among Str8ts, of any size", async () => {
    const text = lines(
      "# two",
      "#".repeat(40),
      STR8TS_9,
      `# ${STR8TS_9}`,
      `#3 ${STR8TS}`,
      "#..#.3",
      spaced(STR8TS_9),
      "11..............",
    );
    expect(await puzzlesOf(text)).toEqual([
      STR8TS_9,
      STR8TS,
      "invalid",
      STR8TS_9,
      "11..............",
    ]);
  });

  it("reads the sizes of a file that mixes them", async () => {
    const puzzles = [SMALL, `1${".".repeat(35)}`, `8${".".repeat(63)}`, A, BIG];
    expect(await puzzlesOf(lines(puzzles))).toEqual(puzzles);
  });

  it.each([HEX, HEX.toLowerCase(), "ABCDEFGHIJKLMNOP", "ABCDEFGHIJKLMNOPQRSTUVWXY"])(
    "answers in the alphabet %s",
    async (symbols) => {
      const puzzle = inAlphabet(patternGrid(symbols.length), symbols);
      expect(await recordsOf(lines(puzzle))).toMatchObject([{ puzzle, symbols }]);
    },
  );

  it("reads 0 as a blank where it cannot be a digit", async () => {
    expect(await puzzlesOf(lines(zeros(BIG), zeros(BIG).replaceAll("G", "0")))).toEqual([
      BIG,
      BIG.replaceAll("G", "."),
    ]);
  });

  it("reads numbers split by spaces", async () => {
    const digits = patternGrid(16);
    const puzzle = digits.map((digit) => digit || ".").join(" ");
    expect(await recordsOf(lines(`${digits.join(" ")}\tbig`, puzzle))).toMatchObject([
      { puzzle, note: "big" },
      { puzzle },
    ]);
  });

  it.each(["WORDPLAYS", "αβγδεζηθι", "🍎🍌🍒🍇🍋🍉🍑🍓🥝", "012345678"])(
    "reads the symbols %s",
    async (symbols) => {
      const write = (grid) => inAlphabet([...grid].map(Number), Array.from(symbols));
      const text = lines(`${write(A)} ${write(A_SOLVED)} note`, write(B));
      expect(await recordsOf(text, { symbols })).toMatchObject([
        { puzzle: write(A), symbols, label: "right", note: "note" },
        { puzzle: write(B) },
      ]);
    },
  );

  it("names --symbols for a Wordoku", async () => {
    const [{ reason }] = await recordsOf(inAlphabet(Array.from(A).map(Number), "WORDPLAYS"));
    expect(reason).toContain("--symbols");
  });

  it("takes rules from the options", async () => {
    const six = `1${".".repeat(35)}`;
    expect(await recordsOf(six, { box: "3x2", variant: "x" })).toMatchObject([
      { box: "3x2", variant: "x" },
    ]);
    expect(await recordsOf(`1${".".repeat(24)}`, { variant: "latin" })).toMatchObject([
      { variant: "latin" },
    ]);
    expect((await recordsOf(`1${".".repeat(24)}`))[0].reason).toContain("latin");
  });

  it("reads pencil marks in place and in runs", async () => {
    const runs = Array.from(A).map((cell) => (cell === "." ? "1289" : cell));
    const marks = runs
      .map((run) => "123456789".replace(/./g, (d) => (run.includes(d) ? d : ".")))
      .join("");
    expect(await puzzlesOf(lines(marks, runs.join(" "), `2${marks.slice(1)}`))).toEqual([
      marks,
      marks,
      "invalid",
    ]);
  });

  it.each(["0", "_", "-", "·"])("reads %s as a blank of a Str8ts", async (blank) => {
    expect(await puzzlesOf(STR8TS_9.replaceAll(".", blank))).toEqual([STR8TS_9]);
  });

  it("reads str8ts.com's digits", async () => {
    const values = STR8TS_9.replace(/[#.a-i]/g, (cell) => "abcdefghi".indexOf(cell) + 1);
    const colours = STR8TS_9.replace(/./g, (cell) => Number(/[#a-i]/.test(cell)));
    const link = (type) => `https://example.org/s.aspx?${type}bd=${values}${colours}`;
    const text = lines(
      `one:${values}${colours}`,
      link(""),
      link("type=X&"),
      values + A_SOLVED + colours,
    );
    expect(await recordsOf(text)).toMatchObject([
      { puzzle: STR8TS_9, note: "one" },
      { puzzle: STR8TS_9 },
      { reason: expect.stringContaining("type=X adds diagonals") },
      { puzzle: STR8TS_9, label: "wrong" },
    ]);
  });
});

it.each([
  [lines(A, `${B} note`), {}, [PUZZLE, TAIL]],
  [lines("quizzes,solutions", `${zeros(A)},${A_SOLVED}`), {}, [PUZZLE, ",", LABEL]],
  [lines(`${A}\t${A_SOLVED}`), {}, [PUZZLE, "\t", LABEL]],
  [lines("solution,puzzle", `${A_SOLVED},${zeros(A)}`), {}, [LABEL, ",", PUZZLE]],
  [lines("id;puzzle", `"1"; ${A}`), {}, ['"', CELL, '"', ";", " ", PUZZLE]],
  [lines(`{"id":1,"puzzle":"${A}"}`), {}, ['{"id":', NUMBER, ',"puzzle":', '"', PUZZLE, '"', "}"]],
  [lines("puzzle,variant", `${A},x`), {}, undefined],
  [lines(`{"puzzle":"${A}","variant":"x"}`), {}, undefined],
  [lines("puzzle,solution", `${A},`), {}, undefined],
  [lines("Killer Sudoku", A, A), {}, undefined],
  [lines(A), { variant: "x" }, undefined],
  [lines(STR8TS_9), {}, undefined],
])("offers the fast path only classic lines: %s", async (text, options, line) => {
  const [shard] = await shardsOf(chunked(text), options);
  const [skeleton] = skeletonsOf(shard);
  expect(skeleton?.line.filter(Boolean)).toEqual(line);
});

it.each([
  ["formats", [2, 1, 1, 1, 3, 2, 2, 1]],
  ["rules", [3]],
])("reads every example in docs/reference/%s.md", async (name, expected) => {
  const page = readFileSync(new URL(`../../../docs/reference/${name}.md`, import.meta.url), "utf8");
  const counts = [];
  for (const [, language, text] of page.matchAll(/^```(text|dlx)\r?\n([^`]*)```/gm)) {
    const records = await recordsOf(text, { name: `example.${language}` });
    expect(
      records.filter(({ reason, warnings, label }) => reason ?? warnings ?? label === "wrong"),
    ).toEqual([]);
    counts.push(records.length);
  }
  expect(counts).toEqual(expected);
});
