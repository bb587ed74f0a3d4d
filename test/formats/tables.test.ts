import { describe, expect, it } from "vitest";
import { InputError } from "../../src/core/errors.js";
import { chunked, entriesOf, puzzlesOf, recordsOf, shardsOf } from "./read.js";
import {
  A,
  A_SOLVED,
  B,
  B_SOLVED,
  C,
  lines,
  rows,
  spaced,
  STR8TS_9,
  workbook,
  workbookFiles,
  zip,
  zeros,
} from "./samples.js";

const labelled = [
  { puzzle: A, label: "right" },
  { puzzle: B, label: "right" },
];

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

  it("lets no lost quote swallow a row", async () => {
    const text = lines("by,puzzle", `"open,${A}`, `plain,${B}`, `"closed",${C}`, `"last,${A}`);
    expect(await puzzlesOf(text)).toEqual([A, B, C, A]);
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

  it("takes a quote after a space", async () => {
    expect(await recordsOf(lines("id, by, puzzle", `1, "a, ""b""", "${A}"`))).toMatchObject([
      { puzzle: A, note: '1,a, "b"' },
    ]);
  });

  it("warns when there are only solutions", async () => {
    const [{ warnings }] = await recordsOf(lines("id,solution", `1,${A_SOLVED}`));
    expect(warnings).toEqual([expect.stringContaining("line 2: found only solutions")]);
  });

  it("obeys --column and --solution-column", async () => {
    const text = lines("puzzle,Mine,check", `${C},${A},${A_SOLVED}`, `${C},${B},${B_SOLVED}`);
    expect(await recordsOf(text, { column: "mine", solutionColumn: 3 })).toMatchObject(labelled);
    expect(await puzzlesOf(lines(`${A} ${B}`), { column: "2" })).toEqual([B]);
    const missing = recordsOf(text, { column: "theirs" });
    await expect(missing).rejects.toThrow(InputError);
    await expect(missing).rejects.toThrow(
      'no column "theirs"; give --column one of puzzle, mine, check',
    );
  });

  it("is not assumed from a title", async () => {
    expect(await puzzlesOf(lines("Puzzle", `${A} easy`, `7 ${B}`))).toEqual([A, B]);
    expect(await puzzlesOf(lines("Puzzle, hard", rows(A)))).toEqual([A]);
  });
});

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

  it("reads the empty cells at a sheet's end as blanks, and says so", async () => {
    const sheets = [rows(B), [B, C]].map((texts) =>
      texts.map((text) => Array.from(text, (cell) => Number(cell) || "")),
    );
    for (const Sheet of sheets) {
      const [record] = await recordsOf(workbook({ Sheet }));
      expect(record).toMatchObject({
        puzzle: B,
        warnings: [expect.stringContaining("for blanks")],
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
        expect(await puzzlesOf(filled(A, color, isShaded))).toEqual([A]);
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

  it("says which sheet it read, and obeys --sheet", async () => {
    const bytes = workbook({ One: [[A]], Two: [[B]] });
    expect(await recordsOf(bytes)).toMatchObject([
      { puzzle: A, warnings: [expect.stringContaining('--sheet picks "Two"')] },
    ]);
    for (const sheet of ["two", 2, "2"]) expect(await puzzlesOf(bytes, { sheet })).toEqual([B]);
    await expect(recordsOf(bytes, { sheet: 3 })).rejects.toThrow("one of One, Two");
  });
});
