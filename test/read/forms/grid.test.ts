import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { entriesIn, puzzlesOf, recordsOf } from "../read.js";
import {
  A,
  A_SOLVED,
  B,
  banded,
  C,
  framed,
  inAlphabet,
  JIGSAW,
  lines,
  patternGrid,
  rows,
  sheetRows,
  spaced,
  split,
  STR8TS,
  STR8TS_9,
  zeros,
} from "../samples.js";

const SMALL = "1..4..1..1..4..1";
const STYLES = {
  plain: (puzzle) => [...rows(puzzle), ""],
  titled: (puzzle) => ["Grid 7", ...rows(zeros(puzzle))],
  dated: (puzzle) => ["2024-03-01", ...rows(puzzle)],
  framed,
  "blank lines between bands": (puzzle) => [...banded(rows(puzzle), ""), ""],
  "rules between bands": (puzzle) => [
    ...banded(
      rows(puzzle).map((row) => spaced(row)),
      "---------",
    ),
    "",
  ],
  "dashes for blanks": (puzzle) => [...rows(puzzle.replaceAll(".", "-")), ""],
  "box drawing": (puzzle) =>
    framed(puzzle).map((row) => row.replaceAll("|", "│").replaceAll("-", "─").replaceAll("+", "┼")),
  "double spacing": (puzzle) => [...rows(puzzle).flatMap((row) => [row, ""]), ""],
  "long dashes": (puzzle) => framed(puzzle).map((row) => row.replaceAll("-", "–")),
  "NumPy's brackets": (puzzle) => [
    ...rows(zeros(puzzle)).map(
      (row, i) => `${i ? " " : "["}[${spaced(row, ". ")}.]${i < 8 ? "" : "]"}`,
    ),
    "",
  ],
  "a program's words": (puzzle) => [
    ...rows(zeros(puzzle)).map(
      (row, i) =>
        `${i ? "" : "board = np.array(["}[${spaced(row, ", ")}]${i < 8 ? "," : "], dtype=int)"}`,
    ),
    "",
  ],
  "quoted cells": (puzzle) => [
    "board = [",
    ...rows(puzzle).map((row) => `['${spaced(row, "', '")}'],`),
    "]",
    "",
  ],
  commas: (puzzle) => [...rows(zeros(puzzle)).map((row) => spaced(row, ", ")), ""],
  "a mail's quotes": (puzzle) => framed(puzzle).map((row) => `> > ${row}`),
  "spaces for blanks": (puzzle) => framed(puzzle).map((row) => row.replaceAll(".", " ")),
  "a sheet": (puzzle) => [...sheetRows(puzzle), ""],
  "tabs in a sheet": (puzzle) => ["Next", ...sheetRows(puzzle, "\t")],
};

describe.each(Object.entries(STYLES))("grids with %s", (name, write) => {
  it("are read", async () => {
    expect(await puzzlesOf(lines([A, B, C].flatMap(write)))).toEqual([A, B, C]);
    expect(await puzzlesOf(lines(write(B)))).toEqual([B]);
  });

  it("never borrow for a lost row, nor pass on an extra or damaged one", async () => {
    const grid = write(A);
    for (const [at, row] of grid.entries()) {
      if (!/[1-9]/.test(row) || /Grid|2024/.test(row)) continue;
      for (const instead of [
        [],
        [row, row],
        [row.replace(/[1-9]/, "?")],
        [row.replace(/[1-9]/, "$&$&")],
      ]) {
        const text = lines(write(C), grid.toSpliced(at, 1, ...instead), write(B), write(C));
        const found = (await puzzlesOf(text)).join(" ");
        // Where rows lie apart, an extra one cannot be told from a stray line after a whole grid.
        const damaged = instead.length === 2 && grid[1] === "" ? " .*invalid" : "( invalid)+";
        // Where the same gap parts bands and grids, they are all one stack.
        const isStack = name === "blank lines between bands" && instead.length !== 1;
        const expected = isStack ? `^invalid( invalid| ${B} ${C})?$` : `^${C}${damaged} ${B} ${C}$`;
        expect(found, text).toMatch(RegExp(expected));
      }
    }
  });
});

describe("grids", () => {
  it.each([
    [
      "pandas",
      (puzzle) => [
        ",0,1,2,3,4,5,6,7,8",
        ...rows(zeros(puzzle)).map((row, i) => `${i},${spaced(row, ",")}`),
      ],
    ],
    [
      "Markdown",
      (puzzle) => [
        "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |",
        "|---".repeat(10) + "|",
        ...rows(puzzle).map(
          (row, i) => `| ${"ABCDEFGHI"[i]} | ${spaced(row, " | ").replaceAll(".", " ")} |`,
        ),
      ],
    ],
  ])("keep their labels apart from their cells, as %s writes them", async (_, write) => {
    expect(await puzzlesOf(lines(write(A), "", write(C)))).toEqual([A, C]);
    expect(await puzzlesOf(lines(write(A).toSpliced(4, 1), "", write(C)))).toEqual(["invalid", C]);
  });

  it.each([
    ["letters", (region) => "ABCDEFGHI"[region - 1]],
    ["numbers from 0", (region) => region - 1],
  ])("get no verdict beside a map in %s", async (_, name) => {
    const map = JIGSAW.replace(/./g, name);
    for (const text of [lines(rows(A), "", rows(map)), lines(A, map)])
      await expect(recordsOf(text)).rejects.toThrow("map of regions");
  });

  it.each([
    ["one 1 in each row", (row) => row],
    ["names before the rows", (row, i) => `p${i} ${spaced(row)}`],
    ["NumPy's floats", (row) => `[${spaced(row, ". ")}.]`],
  ])("are not read from a matrix with %s", async (_, write) => {
    const matrix = [0, 7, 20].map((at) => "1".padStart(at + 1, "0").padEnd(36, "0"));
    await expect(recordsOf(lines(matrix.map(write)))).rejects.toThrow("no grid puzzle");
  });

  const labelled = (grid, labels) => {
    let row = 0;
    return grid.map((text) =>
      text[0] === "+" ? `   ${text}` : `${labels[row++].padEnd(3)}${text}`,
    );
  };
  const numbers = Array.from("123456789");
  it.each([
    [
      "letters, under numbers",
      ["     1 2 3   4 5 6   7 8 9", labelled(framed(A), Array.from("ABCDEFGHJ"))],
    ],
    [
      "numbers, under letters",
      [
        "   A B C D E F G H I",
        labelled(
          rows(A).map((row) => spaced(row)),
          numbers,
        ),
      ],
    ],
    [
      "numbers, under numbers",
      [
        "   1 2 3 4 5 6 7 8 9",
        labelled(
          rows(A).map((row) => spaced(row)),
          numbers,
        ),
      ],
    ],
    [
      "r1 to r9",
      [
        labelled(
          framed(A),
          numbers.map((row) => `r${row}`),
        ),
      ],
    ],
    ["only the columns numbered", ["  1 2 3   4 5 6   7 8 9", framed(A)]],
    [
      "spaces for blanks",
      [labelled(framed(A), Array.from("ABCDEFGHI")).map((row) => row.replaceAll(".", " "))],
    ],
  ])("may be labelled with %s", async (_, text) => {
    expect(await puzzlesOf(lines(...text, "", ...text))).toEqual([A, A]);
  });

  it("keep a first column that counts up", async () => {
    const puzzle = rows(A).map((row, i) => `${i + 1}${row.slice(1).replace(`${i + 1}`, ".")}`);
    expect(await puzzlesOf(lines(puzzle.map((row) => spaced(row))))).toEqual([puzzle.join("")]);
  });

  it("have no blanks where their spaces have been squeezed", async () => {
    const grid = framed(A).map((row) => row.replaceAll(".", " ").replace(/ +/g, " "));
    expect(await puzzlesOf(lines(grid))).not.toContainEqual(expect.stringMatching(/^[\d.]+$/));
  });

  it("read alike whether or not they are the plain ones that are matched whole", () => {
    const write = fc.constantFrom(
      ...["plain", "titled", "framed", "blank lines between bands", "commas"].map(
        (name) => STYLES[name],
      ),
      rows,
    );
    const stray = fc.constantFrom(
      "",
      "2024",
      "+---+",
      ".-----.",
      rows(B)[0],
      "# 1.",
      "é",
      "12/456789",
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.array(stray, { maxLength: 1 })), {
      maxLength: 2,
    });
    return fc.assert(
      fc.asyncProperty(
        fc.array(write, { minLength: 1, maxLength: 4 }),
        edits,
        async (writes, changes) => {
          const text = writes.flatMap((one, i) => one([A, C][i % 2]));
          for (const [at, removed, added] of changes)
            text.splice(at % text.length, removed, ...added);
          // A ruler that never comes changes nothing, but keeps the plain way shut.
          const entries = (style) => {
            const layout = { form: "grid", options: {}, shape: { kind: "sudoku", size: 9 }, style };
            return entriesIn([{ layout, bytes: Buffer.from(lines(text)), line: 1, offset: 0 }]);
          };
          expect(await entries({})).toEqual(await entries({ ruler: "none" }));
        },
      ),
      { numRuns: 400 },
    );
  });

  it("may follow each other with nothing between", async () => {
    expect(await puzzlesOf(lines([A, B, C].flatMap(rows)))).toEqual([A, B, C]);
    expect(await puzzlesOf(lines([A, B, C].flatMap(rows).slice(1)))).toEqual(["invalid"]);
  });

  it("get no verdict from a long stack whose rows do not add up", async () => {
    const stack = Array(500).fill([A, B, C].flatMap(rows)).flat();
    expect(await puzzlesOf(lines(stack))).toHaveLength(1500);
    expect(await recordsOf(lines(stack.toSpliced(4, 1)))).toMatchObject([
      { reason: expect.stringContaining("13499 rows up to line 13499") },
    ]);
    const [{ reason }, ...others] = await recordsOf(
      lines(stack.toSpliced(4, 1).toSpliced(900, 0, stack[0])),
    );
    expect([reason, others]).toEqual([expect.stringContaining("may be out of step"), []]);
  });

  it.each([
    ["numbers", (region) => region],
    ["letters", (region) => "ABCDEFGHI"[region - 1]],
    ["cage numbers", (region) => 10 * region + 1],
  ])("get no verdict beside a map in %s", async (_, name) => {
    const map = rows(JIGSAW).map((row) => Array.from(row, name).join(" "));
    const givens = rows(A).map((row) => spaced(row.replaceAll(".", "-")));
    // Its regions differ in size, so it is no jigsaw even as a block of janko.at.
    const sized = await puzzlesOf(lines("9 9", givens, map)).catch(({ message }) => [message]);
    expect(sized).toEqual([expect.stringMatching(/^invalid$|map of regions/)]);
    for (const pair of [
      [givens, map, ""],
      [givens, "", "Regions:", map, ""],
      [map, "", givens, ""],
      [givens, "", rows(A_SOLVED), "", map, ""],
    ]) {
      await expect(recordsOf(lines(...pair, ...pair))).rejects.toThrow("map of regions");
      const many = Array(9)
        .fill([...rows(C), ""])
        .flat();
      const found = await puzzlesOf(lines(many, ...pair, many));
      expect(new Set(found)).toEqual(new Set([C, "invalid"]));
    }
  });

  it("get no verdict if their frame shows other boxes, or their blanks mark a diagonal", async () => {
    const tall = [". . | . 5 | . 3", ". . | . . | 5 .", ". . | 3 . | 4 2", "----+-----+----"];
    const text = lines(tall, "5 1 | . 4 | . .", ". 3 | . . | . .", "6 . | 5 . | . .");
    expect((await recordsOf(text))[0].reason).toContain("--box 3x2");
    expect(await recordsOf(text, { box: "3x2" })).toMatchObject([{ box: "3x2" }]);
    const marked = lines(framed(A.replace(/\./g, (dot, at) => (at % 10 ? dot : "_"))));
    expect((await recordsOf(marked))[0].reason).toContain("a second kind of blank");
    expect(await recordsOf(marked, { variant: "x" })).toMatchObject([{ puzzle: A, variant: "x" }]);
  });

  it("may share a file with puzzles on one line", async () => {
    expect(await puzzlesOf(lines(A, "", framed(B), C, A.slice(1)))).toEqual([A, B, C, "invalid"]);
  });

  it("say which row is amiss", async () => {
    const [{ reason }] = await recordsOf(lines("Title", rows(A).with(2, ".87.....")));
    expect(reason).toBe("line 2: row 3 has 8 cells, but must have 9");
  });

  it.each([4, 16, 25])("of size %i are read as letters and as numbers", async (size) => {
    const digits = patternGrid(size);
    const puzzle = inAlphabet(digits, "123456789ABCDEFGHIJKLMNOP");
    const numbers = digits.map((digit) => digit || ".").join(size > 9 ? " " : "");
    const padded = split(
      digits.map((digit) => String(digit).padStart(2)),
      size,
    );
    expect(await puzzlesOf(lines("Puzzle number 1", rows(puzzle), "", rows(puzzle)))).toEqual([
      puzzle,
      puzzle,
    ]);
    expect(await puzzlesOf(lines(padded.map((row) => row.join(" "))))).toEqual([numbers]);
    expect(await puzzlesOf(lines(padded.map((row) => row.join(","))))).toEqual([numbers]);
  });

  it("are 16 lines of 16 cells, unless a digit repeats", async () => {
    const text = lines(Array(16).fill(".".repeat(16)));
    expect(await puzzlesOf(text)).toEqual([".".repeat(256)]);
    expect(await puzzlesOf(text, { from: "lines" })).toHaveLength(16);
    for (const count of [5, 8, 15, 16, 32, 160])
      expect(await puzzlesOf(lines(Array(count).fill(SMALL)))).toHaveLength(count);
  });

  it.each([STR8TS, STR8TS_9])(
    "hold the Str8ts %s, in letters or Janko's tokens",
    async (puzzle) => {
      const token = (cell) =>
        ({ ".": "-", "#": "x" })[cell] ??
        cell.replace(/[a-i]/, `${"abcdefghi".indexOf(cell) + 1}x`);
      const grid = rows(puzzle);
      const janko = [
        `${grid.length} ${grid.length}`,
        ...grid.map((row) => [...row].map(token).join(" ")),
      ];
      expect(
        await puzzlesOf(
          lines(
            "# first",
            grid,
            "",
            grid.map((row) => spaced(row)),
            janko,
            janko,
          ),
        ),
      ).toEqual(Array(4).fill(puzzle));
    },
  );

  it("hold a Samurai, with blank or dotted gaps", async () => {
    const puzzle = (A + B + C + A + B).slice(0, 369);
    let at = 0;
    const widths = [18, 18, 21, 9, 21, 18, 18].flatMap((width) => [width, width, width]);
    const grid = widths.map((width) => puzzle.slice(at, (at += width)));
    const withGaps = (gap) =>
      grid.map(
        (row) =>
          ({
            18: row.slice(0, 9) + gap.repeat(3) + row.slice(9),
            9: gap.repeat(6) + row + gap.repeat(6),
          })[row.length] ?? row,
      );
    for (const text of [
      puzzle,
      withGaps(" "),
      withGaps(" ").map((row) => spaced(row)),
      withGaps("."),
      withGaps("0").join(""),
    ]) {
      expect(await recordsOf(lines(text))).toMatchObject([{ puzzle, variant: "samurai" }]);
    }
    expect(await puzzlesOf(lines(withGaps(" ").slice(1)))).toEqual(["invalid"]);
  });

  it("hold pencil marks, but a run among blanks is a slip", async () => {
    const runs = rows(A_SOLVED).map((row) => spaced(row));
    const [marks] = await puzzlesOf(lines(runs.with(0, runs[0].replace("3", "139"))));
    expect(marks).toMatch(/^1\.3\.{5}9\.{4}5.{715}$/);
    expect(await puzzlesOf(lines(rows(A).map((row) => spaced(row).replace("6", "16"))))).toEqual([
      "invalid",
    ]);
  });
});

describe("grids in a sheet", () => {
  const bare = ",".repeat(8);
  const hollow = `${A.slice(0, 36)}${".".repeat(9)}${A.slice(45)}`;
  it.each([
    [
      "bare rows between them",
      [sheetRows(A), bare, sheetRows(hollow), bare, sheetRows(C), bare],
      [A, hollow, C],
    ],
    ["a title", [`Week 12${bare}`, bare, sheetRows(A)], [A]],
    ["an empty column on either side", sheetRows(C).map((row) => `,${row},`), [C]],
    ["letters over the columns", [spaced("ABCDEFGHI", ","), sheetRows(A)], [A]],
    [
      "numbered rows and columns",
      [`,${spaced("012345678", ",")}`, sheetRows(A).map((row, i) => `${i},${row}`)],
      [A],
    ],
    [
      "quotes and decimals",
      rows(A).map((row) => [...row].map((c) => (c === "." ? '""' : `"${c}.0"`)).join(";")),
      [A],
    ],
    [
      "Markdown",
      sheetRows(A, " | ")
        .map((row) => `| ${row} |`)
        .toSpliced(1, 0, `|${"---|".repeat(9)}`),
      [A],
    ],
  ])("are read with %s", async (_, text, puzzles) => {
    expect(await puzzlesOf(lines(...text))).toEqual(puzzles);
  });

  it("raise a doubt where an empty column could be a margin or the grid's edge", async () => {
    const grid = sheetRows(
      "5"
        .padEnd(10, ".")
        .repeat(8)
        .padEnd(81, ".")
        .replace(/5/g, (_, at) => `${at / 10 + 1}`),
    );
    const [{ doubt }] = await recordsOf(lines(grid.map((row) => `,${row}`)));
    expect(doubt).toContain("may be the grid's edge or a margin");
  });
});
