import { describe, expect, it } from "vitest";
import { chunked, puzzlesOf, recordsOf, shardsOf } from "../read.js";
import {
  A,
  A_SOLVED,
  B,
  B_SOLVED,
  C,
  labelled,
  rows,
  workbook,
  workbookFiles,
  zip,
  zeros,
} from "../samples.js";

describe("xlsx", () => {
  const table = [
    ["Week 12"],
    [],
    ["Puzzle", "Solution", "by"],
    [A, A_SOLVED, 'a, "b"\nc'],
    [zeros(B), B_SOLVED, 7],
  ];

  it("is read with the sheet's rows as lines", async () => {
    expect(await recordsOf(workbook({ Notes: [["Read me"]], Data: table }))).toMatchObject([
      { ...labelled[0], line: 4, note: 'a, "b" c' },
      { ...labelled[1], line: 5, note: "7" },
    ]);
  });

  it("holds a grid anywhere in a sheet, or a column for each cell", async () => {
    const numbers = (text) => [...text].map((cell) => Number(cell) || "");
    const grid = [[], ...rows(A).map((row) => ["", ...numbers(row)])];
    expect(await puzzlesOf(workbook({ Sheet: grid }))).toEqual([A]);
    expect(
      await puzzlesOf(
        workbook({ Sheet: [A, B, C].map((puzzle) => [...zeros(puzzle)].map(Number)) }),
      ),
    ).toEqual([A, B, C]);
  });

  it("reads the empty cells at a sheet's end as blanks, with a doubt", async () => {
    const sheets = [rows(B), [B, C]].map((texts) =>
      texts.map((text) => Array.from(text, (cell) => Number(cell) || "")),
    );
    for (const Sheet of sheets) {
      const [record] = await recordsOf(workbook({ Sheet }));
      expect(record).toMatchObject({
        puzzle: B,
        doubt: expect.stringContaining("edge or a margin"),
      });
    }
    const short = rows(zeros(B))
      .slice(1)
      .map((row) => Array.from(row, Number));
    expect(await puzzlesOf(workbook({ Sheet: short }))).toEqual(["invalid"]);
  });

  it("reads a long sheet, and passes over empty formatted rows", async () => {
    const cell = `<c t="inlineStr"><is><t>${A}</t></is></c>`;
    const Sheet = `${`<row>${cell}</row>`.repeat(6000)}<row r="1048576"><c r="XFD1048576" s="1"/></row>`;
    expect(await puzzlesOf(workbook({ Sheet }))).toEqual(Array(6000).fill(A));
  });

  it("gives the text whose bytes stored resume states count", async () => {
    const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
    const values = `<c><v>5.0</v></c><c t="e"><v>#N/A</v></c><c t="b"><v>0</v></c>${text(" a_x000D_b ")}`;
    const Sheet = `<row r="2">${text(A)}${values}${text(" ")}</row><row>${text(" ")}</row>`;
    const [{ bytes }] = await shardsOf(chunked(workbook({ Sheet })));
    expect(Buffer.from(bytes).toString()).toBe(`,,,,\n${A},5.0,,false,a b\n`);
  });

  it("takes no error in a grid for a blank", async () => {
    const cell = (digit) =>
      digit === "8" ? '<c t="e"><v>#REF!</v></c>' : `<c><v>${digit}</v></c>`;
    const Sheet = rows(zeros(A)).map((row) => `<row>${Array.from(row, cell).join("")}</row>`);
    expect(await puzzlesOf(workbook({ Sheet: Sheet.join("") }))).toEqual(["invalid"]);
  });

  it("writes a date in a note as a date", async () => {
    const files = workbookFiles({ Sheet: [[A, 46447]] });
    const path = "xl/worksheets/s0.xml";
    const dated = zip({
      ...files,
      [path]: files[path].replace('r="B1"', 'r="B1" s="1"'),
      "xl/styles.xml": `<styleSheet><cellXfs><xf/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    });
    expect(await recordsOf(dated)).toMatchObject([{ puzzle: A, note: "2027-03-01" }]);
  });

  describe("with fills", () => {
    const STR8TS =
      "....#..e#..#...5i..#.......79....#..##h#.##c#..#.........2.7.#..#..3.i..ed..a....";
    const filled = (puzzle, color, isFilled = (cell, _at) => /[#a-i]/.test(cell)) => {
      const cellXml = (cell, r, c) => {
        const digit = Number(cell) || "abcdefghi".indexOf(cell) + 1;
        const tag = `c r="${"ABCDEFGHI"[c]}${r + 1}" s="${Number(isFilled(cell, 9 * r + c))}"`;
        return digit ? `<${tag}><v>${digit}</v></c>` : `<${tag}/>`;
      };
      const xml = rows(puzzle).map(
        (row, r) => `<row r="${r + 1}">${[...row].map((x, c) => cellXml(x, r, c)).join("")}</row>`,
      );
      const fills = `<fill/><fill><patternFill patternType="solid"><fgColor ${color}/></patternFill></fill>`;
      return zip({
        ...workbookFiles({ Notes: [["Read me"]], Sheet: xml.join("") }),
        "xl/styles.xml": `<styleSheet><fills>${fills}</fills><cellXfs><xf fillId="0"/><xf fillId="1"/></cellXfs></styleSheet>`,
      });
    };

    it.each([
      'rgb="FF000000"',
      'rgb="FF333333"',
      'theme="1"',
      'indexed="8"',
      'indexed="63"',
      'indexed="64"',
      'auto="1"',
      'theme="2" tint="-0.75"',
      'theme="3" tint="-0.25"',
    ])("takes %s for the black of a Str8ts", async (color) =>
      expect(await puzzlesOf(filled(STR8TS, color))).toEqual([STR8TS]),
    );

    it("takes grey for black only where that is asked for, or the Sudoku would clash", async () => {
      const grey = 'theme="1" tint="0.35"';
      expect(
        await puzzlesOf(filled(STR8TS.replace("....#..e", "....#.9e"), grey), { kind: "str8ts" }),
      ).toEqual([STR8TS.replace("....#..e", "....#.9e")]);
      expect(await puzzlesOf(filled(STR8TS, grey))).toEqual([STR8TS]);
    });

    it("keeps a Str8ts whose last row is empty", async () => {
      const puzzle = STR8TS.slice(0, 72).padEnd(81, ".");
      expect(await puzzlesOf(filled(puzzle, 'theme="1"'))).toEqual([puzzle]);
    });

    it("leaves a shaded Sudoku alone, and a black one under --kind sudoku", async () => {
      const isShaded = (_, at) => at % 9 < 3;
      for (const color of [
        'rgb="FFD9D9D9"',
        'theme="1" tint="0.5"',
        'theme="2" tint="-0.1"',
        'rgb="FF0000FF"',
      ])
        expect(await recordsOf(filled(A, color, isShaded))).toMatchObject([
          { puzzle: A, doubt: expect.stringContaining("--ignore formatting") },
        ]);
      expect(await puzzlesOf(filled(A, 'theme="1"', isShaded), { kind: "sudoku" })).toEqual([A]);
    });
  });

  it("does not take five columns for our results if the first is a puzzle", async () => {
    const text = `${zeros(A)}\t25\t${A_SOLVED}\tby\tme\n`;
    expect(await puzzlesOf(text)).toEqual([A]);
  });

  it("names the damage to a puzzle that became a number", async () => {
    const [{ reason }] = await recordsOf(workbook({ Sheet: [["puzzle"], [Number(zeros(A))]] }));
    expect(reason).toContain("line 2: a spreadsheet turned the puzzle into a number");
  });

  it("takes no formula without a value, and no lost text, for a blank", async () => {
    const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
    const table = (name, cell) =>
      workbook({ Sheet: `<row>${text("puzzle")}${text(name)}</row><row>${text(A)}${cell}</row>` });
    expect(await puzzlesOf(table("variant", "<c><f>B9</f></c>"))).toEqual(["invalid"]);
    expect(await puzzlesOf(table("variant", '<c t="str"><f>B9</f><v></v></c>'))).toEqual([A]);
    expect(await puzzlesOf(table("clues", "<c><f>B9</f></c>"))).toEqual([A]);
    await expect(puzzlesOf(table("variant", '<c t="s"><v>0</v></c>'))).rejects.toThrow("damaged");
  });

  it("reads each sheet with puzzles, names the others, and obeys --sheet", async () => {
    const Figures = Array.from({ length: 12 }, (_, i) => [i + 1, 23 + i, 17, 45, 2]);
    const bytes = workbook({ One: [[A]], Two: [[B]], Figures, Empty: [] });
    const [one, two, ...others] = await shardsOf(chunked(bytes));
    expect([one.layout.sheet, two.layout.sheet, others]).toEqual(["One", "Two", []]);
    expect(one.layout.warning.cause).toBe('passed over the sheet "Figures" (no puzzle)');
    expect(await puzzlesOf(bytes)).toEqual([A, B]);
    for (const sheet of ["two", 2, "2"]) expect(await puzzlesOf(bytes, { sheet })).toEqual([B]);
    await expect(recordsOf(bytes, { sheet: 5 })).rejects.toThrow("one of One, Two");
  });
});
