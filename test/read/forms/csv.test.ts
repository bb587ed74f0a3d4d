import { describe, expect, it } from "vitest";
import { InputError } from "../../../src/core/errors.js";
import { entriesOf, puzzlesOf, recordsOf } from "../read.js";
import {
  A,
  A_SOLVED,
  B,
  B_SOLVED,
  C,
  labelled,
  lines,
  rows,
  spaced,
  STR8TS_9,
  zeros,
} from "../samples.js";

describe("CSV", () => {
  it.each([
    [
      "a title and a comment",
      [
        "Puzzles, week 12",
        "# made by hand",
        " Question ; Answer",
        `${A};${A_SOLVED}`,
        `${B};${B_SOLVED}`,
      ],
    ],
    ["unknown names", ["id,filled,grid", `1,${A_SOLVED},${A}`, `2,${B_SOLVED},${B}`]],
    ["no header", [`"a, b","${A}","${A_SOLVED}"`, `"c","${B}","${B_SOLVED}"`]],
    [
      "a header that comes again",
      ["puzzle,solution", `${A},${A_SOLVED}`, "puzzle,solution", `${B},${B_SOLVED}`],
    ],
    [
      "guarded digits",
      ["puzzle,solution", `'${zeros(A)},'${A_SOLVED}`, `"=""${zeros(B)}""",="${B_SOLVED}"`],
    ],
    [
      "grids in fields",
      [
        "puzzle,solution",
        `"${rows(A).join("\n")}",${A_SOLVED}`,
        `"${rows(B).join("\r\n")}",${B_SOLVED}`,
      ],
    ],
    [
      "a column for each cell",
      [
        `id,${Array.from({ length: 162 }, (_, i) => `c${i}`).join()}`,
        `1,${spaced(zeros(A) + A_SOLVED, ",")}`,
        `2,${spaced(B + B_SOLVED, ",")}`,
      ],
    ],
  ])("is read with %s", async (_, text) => {
    expect(await recordsOf(lines(text))).toMatchObject(labelled);
  });

  it("keeps the other fields as the note, and the header apart from titles", async () => {
    const text = lines("Title", "id,puzzle,by", `1,${A},"two\nlines, ""quoted"""`, `2,${B},`);
    expect(await entriesOf(text)).toMatchObject([
      { type: "skipped" },
      { type: "header" },
      { line: 3, note: '1,two\nlines, "quoted"' },
      { line: 5, note: "2" },
    ]);
  });

  it("names the rows that a lost quote swallows, and reads on after them", async () => {
    const text = lines("by,puzzle", `"open,${A}`, `plain,${B}`, `"closed",${C}`, `next,${A}`);
    expect(await recordsOf(text)).toMatchObject([
      { reason: "line 2: a quote is missing, or out of place, so the lines up to 4 are not read" },
      { line: 5, puzzle: A },
    ]);
  });

  it("takes no solution for the puzzle, and no rule for absent, when a field is lost", async () => {
    expect(await puzzlesOf(lines("id,puzzle,solution", `${A},${A_SOLVED}`, `2,${B}`))).toEqual([
      "invalid",
      B,
    ]);
    expect(await puzzlesOf(lines("puzzle,variant", A, `${B},`))).toEqual(["invalid", B]);
  });

  it("refuses a number that was rounded to 15 digits", async () => {
    const rounded = zeros(B).slice(0, 15).padEnd(81, "0");
    const [first, second] = await recordsOf(lines("puzzle,id", `${rounded},1`, `${zeros(B)},2`));
    expect(first.reason).toMatch(/^line 2: only zeros follow .* import the column as text/);
    expect(second.puzzle).toBe(B);
  });

  it("gives a record for every row, whatever is in the puzzle column", async () => {
    const text = lines(
      "puzzle,solution",
      `oops,${A_SOLVED}`,
      `,${A_SOLVED}`,
      `#NUM!,${A_SOLVED}`,
      `4,09E+77,1`,
      `${B},7`,
      ",",
      `#${A},`,
    );
    const records = await recordsOf(text);
    expect(records.map(({ type, label }) => label ?? type)).toEqual([
      ...Array(4).fill("invalid"),
      "wrong",
    ]);
    expect(records[3].reason).toContain("spreadsheet");
  });

  it.each([
    ["JSON", (puzzle) => JSON.stringify({ puzzle })],
    ["JSON in any order and spacing", (puzzle) => `{ "box": "3x3", "puzzle": "${puzzle}" }`],
    ["a link to our page", (puzzle) => `http://localhost/#p=${puzzle}`],
  ])("reads the solution beside a puzzle in %s", async (_, write) => {
    const row = (puzzle, solution) => `"${write(puzzle).replaceAll('"', '""')}",${solution}`;
    const body = [row(A, A_SOLVED), row(B, A_SOLVED), row(C, "")];
    for (const [header, options] of [
      ["puzzle,solution", {}],
      ["mine,theirs", { column: "mine", solutionColumn: "theirs" }],
    ]) {
      const records = await recordsOf(lines(header, body), options);
      expect(records.map(({ puzzle, label }) => [puzzle, label])).toEqual([
        [A, "right"],
        [B, "wrong"],
        [C, undefined],
      ]);
    }
  });

  it("keeps the note in a puzzle's JSON beside those of the other columns", async () => {
    const text = lines("puzzle,by", `"{""puzzle"":""${A}"",""note"":""hard""}",me`);
    expect(await recordsOf(text)).toMatchObject([{ puzzle: A, note: "hard me" }]);
  });

  it.each([
    [["file,line,kind,puzzle,variant,box,regions,houses,cages,symbols,verdict,note,reason"]],
    [["Week 12", "puzzle;cages", "# none yet", ";"]],
    [["puzzle,solution"]],
  ])("holds no record if it ends at its header: %j", async (text) => {
    for (const options of [{}, { from: "csv" }]) {
      const types = (await entriesOf(lines(text), options)).map(({ type }) => type);
      expect(types.filter((type) => !/skipped|blank/.test(type))).toEqual(["header"]);
    }
  });

  it("does not take a count of solutions for a label", async () => {
    const [record] = await recordsOf(lines("puzzle,solutions", `${A},1`));
    expect([record.label, record.note]).toEqual([undefined, "1"]);
  });

  it("reads rules from their columns", async () => {
    const cages = '"[{""sum"":3,""cells"":[""r1c1"",""r1c2""]}]"';
    const text = lines(
      "puzzle,Variant,cages,kind",
      `${A},x,,easy`,
      `${B},classic,${cages},hard`,
      `${STR8TS_9},,,easy`,
      `${C},,[1,`,
    );
    expect(await recordsOf(text)).toMatchObject([
      { variant: "x", note: "easy" },
      { cages: [{ sum: 3 }] },
      { kind: "str8ts" },
      { type: "invalid" },
    ]);
  });

  it("checks the width of rows with a column for each cell", async () => {
    const text = lines([A, B.slice(1), C].map((puzzle) => spaced(zeros(puzzle), ";")));
    expect(await puzzlesOf(text)).toEqual([A, "invalid", C]);
  });

  it("skips a title above a column for each cell", async () => {
    const text = lines(
      `Week 12${",".repeat(80)}`,
      spaced(A, ",").replaceAll(".", "").replace("4", "4E+00"),
    );
    expect(await puzzlesOf(text)).toEqual([A]);
  });

  it("names the damage to a solution that became a number", async () => {
    expect(await recordsOf(lines("puzzle;solution", `${A};3,51E+80`))).toMatchObject([
      { label: "wrong", warnings: [expect.stringContaining("turned the solution into a number")] },
    ]);
  });

  it.each(["NaN", "n/a", "#N/A", "null", " "])("takes %j for no label", async (missing) => {
    const [, record] = await recordsOf(
      lines("puzzle,solution", `${B},${B_SOLVED}`, `${A},${missing}`),
    );
    expect([record.puzzle, record.label]).toEqual([A, undefined]);
  });

  it("takes a quote after a space around a puzzle, but not around a separator", async () => {
    const text = lines("id, by, puzzle", `1, me, "${A}"`, `2, "a, b", "${B}"`);
    expect(await puzzlesOf(text)).toEqual([A, "invalid"]);
  });

  it("is refused if it has only solutions", async () => {
    const text = lines("id,solution", `1,${A_SOLVED}`);
    await expect(recordsOf(text)).rejects.toThrow("no puzzles; --column solution reads those");
    expect(await puzzlesOf(text, { column: "solution" })).toEqual([A_SOLVED]);
  });

  it("obeys --column and --solution-column", async () => {
    const text = lines("puzzle,Mine,check", `${C},${A},${A_SOLVED}`, `${C},${B},${B_SOLVED}`);
    expect(await recordsOf(text, { column: "mine", solutionColumn: 3 })).toMatchObject(labelled);
    expect(await puzzlesOf(lines(`${A} ${B}`), { column: "2" })).toEqual([B]);
    const missing = recordsOf(text, { column: "theirs" });
    await expect(missing).rejects.toThrow(InputError);
    await expect(missing).rejects.toThrow('no column "theirs"; give one of puzzle, mine, check');
  });

  it("is not assumed from a title", async () => {
    expect(await puzzlesOf(lines("Puzzle", `${A} easy`, `7 ${B}`))).toEqual([A, B]);
    expect(await puzzlesOf(lines("Puzzle, hard", rows(A)))).toEqual([A]);
  });
});
