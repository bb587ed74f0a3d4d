import lzString from "lz-string";
import { describe, expect, it } from "vitest";
import { check } from "../../../src/index.js";
import { entriesOf, puzzlesOf, recordsOf } from "../read.js";
import { A, A_SOLVED, B, B_SOLVED, C, framed, lines, split, STR8TS_9, zeros } from "../samples.js";

const base36 = (codes) => codes.map((code) => code.toString(36).padStart(2, "0")).join("");
const digitsOf = (puzzle) => [...zeros(puzzle)].map(Number);
const PLAYED = [expect.stringContaining("a player's digits")];
const WIKI = "https://www.sudokuwiki.org/sudoku.htm?bd=";

async function expectInvalid(text, cause) {
  const records = await recordsOf(lines(B, text, C));
  expect(records.map(({ puzzle, reason }) => puzzle ?? reason)).toEqual([
    B,
    expect.stringContaining(cause),
    C,
  ]);
}

describe("a HoDoKu line", () => {
  const line = (deleted) => `:0100:3:${A.replace("4", "+4")}:${deleted}:311::`;

  it("is read without its deleted candidates", () => {
    expect(check(line(""))).toMatchObject({ puzzle: A, verdict: "unique", note: "0100:3 311" });
    expect(check(line("111 512")).verdict).toBe("none");
    expect(check(line("111 912")).verdict).toBe("unique");
  });

  it.each(["7,$&", "`$&`", '"$&"'])("is found in %s", (around) => {
    expect(check(line("512").replace(/.*/, around)).verdict).toBe("none");
  });

  it("is invalid with a damaged triple", () =>
    expectInvalid(line("111 91"), '"91" is not a digit'));
});

describe("a Solo ID", () => {
  it.each([
    ["3x2:c6_1a2c6f3_1f4c1a3_4c", { box: "3x2" }],
    [
      "6jx:2a6_5f1_2l3_5f1_3a5,bc_aa__a__b__dbabccc_baaba",
      { variant: "x", regions: expect.any(String) },
    ],
    [
      "2x3k:zj,aa__aa___aa_aa_aa_a_a____a___aa____a___aaa,10a3a13_6_8_8e6_9_8a8c5b9a8_3a7_4b11b",
      { cages: expect.arrayContaining([{ sum: 10, cells: ["r1c1", "r1c2"] }]) },
    ],
  ])("%s has its rules", (id, rules) => {
    for (const text of [id, `ID:${id}.`, `${id},challenging`]) {
      expect(check(text)).toMatchObject({ ...rules, verdict: "unique" });
    }
    expect(check(`https://example.org/js/solo.html#${id.replace(":", "%3A")}`)).toEqual(check(id));
  });

  it.each([
    ["3x2:c6_1a2c6f3_1f4c1a3_4b", "digits for 35 cells, not 36"],
    ["3x2:c7_1a2c6f3_1f4c1a3_4c", "r1c4 holds 7"],
    ["6jx:2a6_5f1_2l3_5f1_3a5", "has 1 parts, but needs 2"],
    ["6j:2a6_5f1_2l3_5f1_3a5,bc_aa__a__b__dbabccc", "borders"],
  ])("%s is invalid", expectInvalid);
});

describe("a link", () => {
  const packed = base36(
    digitsOf(A)
      .with(0, 12)
      .with(1, 18 + 0b10110),
  );
  const str8ts = base36(
    Array.from(STR8TS_9).map(
      (cell) => Number(cell) || ("#abcdefghi".indexOf(cell) + 1 && "#abcdefghi".indexOf(cell) + 10),
    ),
  );

  it.each([
    [`${WIKI}S9B${packed}`, { puzzle: A, warnings: PLAYED }],
    [`${WIKI}S9B${packed}.`, { puzzle: A }],
    [`${A} 9x9:hard1`, { puzzle: A }],
    [`${WIKI.replace("ku.", "kux.")}X9B${base36(digitsOf(A))}`, { puzzle: A, variant: "x" }],
    [`https://www.str8ts.com/str8ts.htm?bd=T9B${str8ts}`, { puzzle: STR8TS_9 }],
    [
      `http://localhost:8080/#${new URLSearchParams({ p: lines(framed(A)), as: "x", note: "hi" })}`,
      { puzzle: A, variant: "x", note: "hi" },
    ],
    [`https://example.org/play/${zeros(A)}`, { puzzle: A }],
    [`${A} https://example.org/thread?s=0123456789abcdef0123`, { puzzle: A }],
  ])("%s is read on a line, in CSV and in JSON", async (link, record) => {
    expect(await recordsOf(lines(B, link))).toMatchObject([{ puzzle: B }, record]);
    if (link.includes(" ") || link.includes("/play/")) return;
    expect(await recordsOf(lines("puzzle,by", `${link},`))).toMatchObject([record]);
    expect(await recordsOf(JSON.stringify([link]))).toMatchObject([record]);
  });

  it.each([
    [`https://www.str8ts.com/str8ts.htm?bd=X9B${str8ts}`, "the type X adds diagonals"],
    [`${WIKI}J9B${packed}`, "the type J"],
    [`${WIKI}S9B${packed.slice(2)}`, "80 cells"],
    [`${WIKI}${zeros(A).slice(0, 64)}`, "64 cells"],
    [`${WIKI}${zeros(A)}&variant=knight`, '"variant" is the name of a rule'],
    [`https://example.org/killer/${zeros(A)}`, "more rules"],
    [
      `${WIKI.replace("sudoku.", "killersudoku.")}${"1".repeat(81)},${"00".repeat(81)}`,
      "has 0 sums",
    ],
    ["https://sudokuexchange.com/play/?s=KVO5RkB8iw0531nIsoJ3Lj2P7N", "holds 75 cells"],
    ["https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCALhNAbO8QGUB", "damaged or cut short"],
    ["https://sudokupad.app/abcdefghij", "the link to sudokupad.app holds no puzzle"],
    [`https://example.org/?load=${"aB3".repeat(130)}`, "the link to example.org holds no puzzle"],
    [`https://example.org/?s=${"aB3".repeat(20)}`, "the link to example.org holds no puzzle"],
    [`scl${"aB3/".repeat(97)}`, "an encoded word"],
    ["aB3".repeat(130), "an encoded word"],
    ["https://example.org/puzzle/12345", "holds no puzzle"],
    ["https://example.org/#p=https://example.org/%23p=1", "another link"],
  ])("%s is invalid", expectInvalid);

  it("that holds a text is read in the lines that settle the form", async () => {
    const link = (puzzle) => `localhost/#p=${puzzle}`;
    const small = `1${".".repeat(15)}`;
    expect(await puzzlesOf(lines(`unique\t1\t${link(A)}\t-\t-`))).toEqual([A]);
    expect(await puzzlesOf(JSON.stringify([link(small), link(small)]))).toEqual([small, small]);
  });

  it("has no comment in it, so a list of links is not exact cover", async () => {
    const links = [A, B].map((puzzle) => `https://example.org/play/${zeros(puzzle)}`);
    const text = lines("Source: https://example.org/a", ...links, "// the end");
    expect(await puzzlesOf(text)).toEqual([A, B]);
  });

  it("that credits a source is no record", async () => {
    const text = lines(
      "http://example.org/top1465",
      A,
      "See https://example.org/t.php?t=1",
      "https://example.org/about",
    );
    expect((await entriesOf(text)).map(({ type }) => type)).toEqual([
      "skipped",
      "puzzle",
      "skipped",
      "skipped",
    ]);
  });
});

describe("f-puzzles", () => {
  const board = (rules = {}, change = (cell, _at) => cell) => ({
    size: 9,
    grid: split(
      digitsOf(A).map((value, at) => change(value ? { value, given: true } : {}, at)),
      9,
    ),
    ...rules,
  });
  const row = Array.from({ length: 9 }, (_, i) => `R1C${i + 1}`);
  const swapped = { 2: 1, 21: 0 };

  it.each([
    [
      board({ solution: digitsOf(A_SOLVED), antiking: false, antiknight: "false", negative: [] }),
      { puzzle: A, label: "right" },
    ],
    [
      board({ "diagonal+": true, "diagonal-": true, disjointgroups: true }),
      { variant: "x,disjoint" },
    ],
    [board({ "diagonal+": true }), { houses: [expect.arrayContaining(["r1c9", "r9c1"])] }],
    [board({ extraregion: [{ cells: row }] }), { houses: [row.map((cell) => cell.toLowerCase())] }],
    [
      board({ killercage: [{ cells: row.slice(0, 2), value: "8" }], ruleset: "Killer cages." }),
      { cages: [{ sum: 8, cells: ["r1c1", "r1c2"] }] },
    ],
    [
      board({}, (cell, at) => ({ ...cell, region: swapped[at] })),
      { regions: expect.stringMatching(/^112222333/) },
    ],
    [board({}, (cell, at) => (at ? cell : { value: 1 })), { puzzle: A, warnings: PLAYED }],
    [
      board({}, (cell, at) => (at ? cell : { givenPencilMarks: [1, 3] })),
      { puzzle: expect.stringMatching(/^1\.3\.{6}1234/) },
    ],
  ])("is read as JSON and as a link: %#", async (value, record) => {
    const text = JSON.stringify(value);
    const link = `https://f-puzzles.com/?load=${lzString.compressToBase64(text)}`;
    expect(
      await recordsOf(lines(text, link, encodeURI(link).replaceAll("+", "%2B"))),
    ).toMatchObject([record, record, record]);
  });

  it("has its link's title and author in the note", async () => {
    const own = { title: "Mist\n<b>", author: "M." };
    const link = `https://f-puzzles.com/?load=${lzString.compressToBase64(JSON.stringify(board(own)))}`;
    expect(await recordsOf(lines(link, `${link} #2`))).toMatchObject([
      { note: JSON.stringify(own), fields: JSON.stringify(own) },
      { note: `${JSON.stringify(own)} #2` },
    ]);
  });

  it("is checked against the solution beside its link", async () => {
    const link = `https://f-puzzles.com/?load=${lzString.compressToBase64(JSON.stringify(board()))}`;
    const text = lines(`${link} ${A_SOLVED}`, JSON.stringify({ puzzle: link, solution: B_SOLVED }));
    expect(await recordsOf(text)).toMatchObject([{ label: "right" }, { label: "wrong" }]);
  });

  it.each([
    [{ tenline: [{ lines: [row] }] }, '"tenline"'],
    [{ modularline: [{ lines: [row], value: "4" }] }, '"modularline" 1 has a "value"'],
    [{ thermometer: [{ lines: [row], slow: true }] }, 'has the field "slow"'],
    [{ arrow: [{ cells: ["R2C1"], lines: [row.slice(0, 3)] }] }, "does not start at its circle"],
    [{ constraints: [{ type: "thermo", cells: row }] }, '"constraints" is not read beside'],
    [{ cages: [{ sum: 45, cells: row }] }, '"cages" is not read beside'],
    [{ variant: "x" }, '"variant" is not read beside'],
    [{ diagonalindexer: [{ cells: row }] }, '"diagonalindexer"'],
    [{ negative: ["clone"] }, '"negative" has "clone"'],
    [
      { arrow: [{ cells: [row[1], row[0]], lines: [row.slice(1, 5)] }] },
      '"arrow" 1 is read only if',
    ],
    [{ thermometer: [{ lines: [["R1C1", "R0C1"]] }] }, '"thermometer" 1 has "r0c1"'],
    [{ sandwichsum: [{ cell: "R0C1", value: "?" }] }, '"sandwichsum" 1 has the value "?"'],
    [{ killercage: [{ cells: row.slice(0, 2), value: "<9" }] }, "cage 1 has the sum NaN"],
    [{ size: 8 }, '"size" rows'],
  ])("is invalid with %j", (rules, cause) => expectInvalid(JSON.stringify(board(rules)), cause));

  it.each([
    [board({ line: [{ lines: [row] }] }), "drawings"],
    [board({ text: [{ cells: ["R1C1"], value: "?" }] }), "drawings"],
    [board({ text: [{ cells: ["R1C0"], value: "3", fromConstraint: "Hidden sum" }] }), "drawings"],
    [board({ ruleset: "A knight's move apart, r1c1 differs." }), "ruleset"],
    [board({ cage: [{ value: "rules: No two are alike." }] }), "rules"],
    [board({ metadata: { norowcol: true } }), "metadata"],
    [board({}, (cell, at) => (at ? cell : { c: "#A8A8A8" })), "colours"],
  ])("raises a doubt, which --ignore settles: %#", async (value, name) => {
    const link = `https://f-puzzles.com/?load=${lzString.compressToBase64(JSON.stringify(value))}`;
    const doubt = `"${name}" is not read, and may hold a rule; --ignore ${name} passes over it`;
    expect(await recordsOf(link)).toMatchObject([{ puzzle: A, doubt }]);
    expect(await recordsOf(link, { ignore: name })).toMatchObject([
      { puzzle: A, doubt: undefined },
    ]);
  });

  it("has no doubt about fog, a title in a cage, or a rule that is drawn again", async () => {
    const rules = {
      foglight: ["R1C1"],
      cage: [{ value: "title: Mist" }, { cells: ["R1C1"], value: "FOGLIGHT" }],
      renban: [{ lines: [row] }],
      line: [{ lines: [row] }],
    };
    const [record] = await recordsOf(JSON.stringify(board(rules)));
    expect(record).toMatchObject({ puzzle: A, doubt: undefined, note: '{"title":"Mist"}' });
  });
});

it("reads only the puzzles of SadMan's sections", async () => {
  const game = (puzzle, state) => [
    "#A Anonymous",
    "[Puzzle]",
    ...split(puzzle, 9),
    "[State]",
    ...split(state, 9),
  ];
  const text = lines(game(A, A_SOLVED), game(B, B));
  expect(await puzzlesOf(text + C)).toEqual([A, B, C]);
  expect((await recordsOf(text)).map(({ warnings }) => warnings)).toEqual([PLAYED, undefined]);
});
