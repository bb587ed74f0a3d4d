import { describe, expect, it } from "vitest";
import { check, count } from "../../../src/index.js";
import { oracleSolutions } from "../../support/oracle.js";
import { sudokuOf } from "../../support/puzzles.js";
import { readOne, recordsOf } from "../read.js";
import { A, B, lines, rows } from "../samples.js";

const GRIDS = oracleSolutions(sudokuOf(".".repeat(16)));
/** Cells are written as their row and column, and `11` stands for `R1C1`. */
const small = (items) => `.Shape~4x4${items.replace(/(?<=~)([1-4])([1-4])(?![\d_])/g, "R$1C$2")}`;
const sum = (digits) => digits.reduce((all, digit) => all + digit, 0);
const differ = (digits) => new Set(digits).size === digits.length;
const times = (digits, digit) => digits.filter((other) => other === digit).length;
const givensOf = (puzzle) =>
  `.${[...puzzle].map((d, at) => (d === "." ? "" : `~R${1 + Math.floor(at / 9)}C${1 + (at % 9)}_${d}`)).join("")}`;

describe("the rules of ISS", () => {
  // Each test gets the digits of the cells that are listed beside it.
  it.each([
    [".~R1C1_1_3~R1C2_2", "11 12", ([a, b]) => a % 2 === 1 && b === 2],
    [".Cage~0~11~23.Cage~5~32~43", "11 23 32 43", ([a, b, c, d]) => a !== b && c + d === 5],
    [".Whisper~2~11~12~22~11", "11 12 22", () => false],
    [".Modular~2~11~12~23~33", "11 12 23 33", (d) => d.slice(1).every((x, i) => (x + d[i]) % 2)],
    [".Lockout~2~11~22~33", "11 22 33", ([a, b, c]) => (a - c) ** 2 > 1 && (b - a) * (b - c) > 0],
    [".SumLine~5~11~12~22~21~LOOP", "11 12 22 21", ([a, b, , d]) => a + b === 5 || a + d === 5],
    [".GreaterThan~22~11~12", "11 12 22", ([a, b, c]) => a > b && c > b],
    [".Sum~3_=_2_-1~11~23", "11 23", ([a, b]) => 2 * a - b === 3],
    [".Sum~0_=_1_-1_-1~11~23~34", "11 23 34", ([a, b, c]) => a === b + c],
    [".Sum~7~11~23~11", "11 23", ([a, b]) => 2 * a + b === 7],
    [".EqualSum~12~13~-~31~43", "12 13 31 43", ([a, b, c, d]) => a + b === c + d],
    [
      ".SameValues~2~11~12~33~44",
      "11 12 33 44",
      ([a, b, c, d]) => a + b === c + d && a * b === c * d,
    ],
    [".Quad~22~1~1", "22 23 32 33", (d) => times(d, 1) === 2],
    [".ContainExact~1~11~23~34", "11 23 34", (d) => times(d, 1) === 1],
    [".LookAndSay~2103~11~23~34~42", "11 23 34 42", (d) => times(d, 1) === 2 && !d.includes(3)],
    [".RellikCage~4~11~23", "11 23", ([a, b]) => a !== b && ![a, b, a + b].includes(4)],
    [".Lunchbox~2~11~23~34", "11 23 34", (d) => differ(d) && d[1] === 2 && d.includes(1)],
    [".EqualityCage~11~23", "11 23", (d) => sum(d) === 5],
    [".CountDistinct~11~23~32~44", "11 23 32 44", ([a, ...d]) => new Set(d).size === a],
    [".Indexing~R~23", "13 23 33 43", (d) => d[d[1] - 1] === 2],
    [".ValueIndexing~11~22~33~34", "11 22 33 34", ([a, b, ...d]) => d[b - 1] === a],
    [".Pair~C~_it's~11~23~~33~34", "11 23 33 34", (d) => d.join("") === "1212"],
    [".Binary~-~_~11~23", "11 23", ([a, b]) => 4 * a + b < 11],
    [".LittleKiller~5~34", "34 23 12", (d) => sum(d) === 5],
    [".XSum~C2~~6", "42 32 22 12", (d) => sum(d.slice(0, d[0])) === 6],
    [".NumberedRoom~R2~3~", "21 22 23 24", (d) => d[d[0] - 1] === 3],
    [".HiddenSkyscraper~R1~2", "11 12 13 14", (d) => d.find((x, i) => x < d[i - 1]) === 2],
    [
      ".Or.~R1C1_1.And.V~11~12.~R2C3_2.End.End",
      "11 12 23",
      ([a, b, c]) => a === 1 || (a + b === 5 && c === 2),
    ],
    [".Replicate~R.Thermo~11~12.End", "11 12 21 22", ([a, b, c, d]) => a < b && c < d],
    [".Diagonal~1", "14 23 32 41", differ],
  ])("%s has the right count", (items, cells, holds) => {
    const places = cells.split(" ").map(([row, column]) => 4 * (row - 1) + (column - 1));
    const right = GRIDS.filter((grid) => holds(places.map((place) => grid[place])));
    expect(count(small(items)).count).toBe(BigInt(right.length));
  });

  it("hold a strict rule wherever there is no mark", () => {
    const edges = [0, 1, 2, 3].flatMap((i) =>
      [0, 1, 2].flatMap((j) => [
        [4 * i + j, 4 * i + j + 1],
        [4 * j + i, 4 * j + i + 4],
      ]),
    );
    const name = (cell) => `R${1 + (cell >> 2)}C${1 + (cell % 4)}`;
    const marksOf = (grid) =>
      edges.map(([a, b]) => (grid[a] + grid[b] === 5 ? `.V~${name(a)}~${name(b)}` : "")).join("");
    const marks = marksOf(GRIDS[7]);
    const alike = GRIDS.filter((grid) => marksOf(grid) === marks);
    expect(count(`.Shape~4x4.StrictXV${marks}`).count).toBe(BigInt(alike.length));
    expect(count(`.Shape~4x4.StrictXV${marks.slice(12)}`).count).toBe(0n);
  });

  it.each([
    [".AntiKnight.DisjointSets.Windoku", { variant: "windoku,disjoint,anti-knight" }],
    [".Shape~5x5", { variant: "latin" }],
    [".Shape~4x4.NoBoxes.Jigsaw~0001011122332233", { regions: "1112122233443344" }],
    [".Shape~4x4.Jigsaw~0001011111111111", { houses: [["r1c1", "r1c2", "r1c3", "r2c1"]] }],
    [".Shape~16x16 .~R1Cg_16", { puzzle: `${".".repeat(15)}G${".".repeat(240)}` }],
    [
      ".PillArrow~2~R1C2~R1C1~R2C1~R3C1",
      { constraints: [{ type: "arrow", cells: ["r1c1", "r1c2", "r2c1", "r3c1"], pill: 2 }] },
    ],
  ])("%s gives its fields", async (text, fields) => {
    expect(await recordsOf(text)).toMatchObject([fields]);
  });

  it.each([
    [".FullRank~R1~3~.Var~A", '"FullRank" and "Var" are not read; --ignore FullRank,Var'],
    [".Shape~9x9~0-8", '"Shape" is read only for a square'],
    [".Shape~6x9", 'this is "6x9"'],
    [".Cage~5~R1C1~RaC1", '"Cage" has "RaC1", which is not a cell'],
    [".~R1C1_10", '"Given" has the digit 10'],
    [".AntiKnight~2", '"AntiKnight" has "2" left over'],
    [".Or.~R1C1_1", '"Or" has no "End"'],
    [".Or.AntiKing.End", '"AntiKing" cannot stand within "Or"'],
    [".StrictXV.Or.X~R1C1~R1C2.End", '"StrictXV" has no meaning'],
    [".Sandwich~5~R1.Sandwich~6~R1", '"Sandwich" has two different clues at R1'],
    [".Or.XSum~R1~9.XSum~C1~9.End", '"Or" is read only as tables'],
    [
      `.Replicate~${"_".repeat(13)}${".Sum~1~R1C1".repeat(65)}.End`,
      '"Sum" brings the constraints over 5,000',
    ],
    [".Cage~5~R1C1~R1C2+R1C3", "goes on after"],
    [".Cage~5~R1C1~R1C2\t.AntiKing", "goes on after"],
    [`${A} .AntiKing`, "cells beside an ISS string"],
  ])("are refused: %#", (text, cause) => expect(readOne(text).reason).toContain(cause));
});

describe("a string of ISS", () => {
  const CAGE = ".Cage~5~R1C1~R1C2";
  const cages = [{ sum: 5, cells: ["r1c1", "r1c2"] }];
  const link = `https://sigh.github.io/Interactive-Sudoku-Solver/?${new URLSearchParams({ q: CAGE })}`;

  it.each([CAGE, link, link.replaceAll("%7E", "~")])(
    "%s is read on a line, in CSV and in JSON",
    async (text) => {
      expect(await recordsOf(lines(B, `${text} week 3`))).toMatchObject([
        { puzzle: B },
        { cages, note: "week 3" },
      ]);
      expect(await recordsOf(lines("id,iss", `1,${text}`))).toMatchObject([{ cages }]);
      expect(await recordsOf(JSON.stringify({ puzzle: text }))).toMatchObject([{ cages }]);
    },
  );

  it.each([
    [lines("# Draft", ".Shape~9x9", CAGE, "", ".AntiKing")],
    [lines(".And", CAGE, ".End", ".AntiKing")],
    [lines("My draft", ".AntiKing.Cage~5~R1C1~R1", "C2")],
    [lines("```", `${CAGE}.`, "AntiKing", "```")],
    [JSON.stringify({ puzzle: lines(CAGE, "  .AntiKing") })],
  ])("is one puzzle on several lines: %j", async (text) => {
    expect(await recordsOf(text)).toMatchObject([
      { cages, variant: "anti-king", doubt: undefined },
    ]);
  });

  it("is one of a list, if the lines cannot be one puzzle or an option says so", async () => {
    expect(await recordsOf(lines(givensOf(A), givensOf(B)))).toMatchObject([
      { puzzle: A },
      { puzzle: B },
    ]);
    expect(await recordsOf(lines(CAGE, `.AntiKing${CAGE}`))).toHaveLength(2);
    expect(await recordsOf(lines(CAGE, ".AntiKing"), { from: "lines" })).toHaveLength(2);
  });

  it.each([
    [CAGE, ".AntiKing"],
    ["# Drafts", CAGE, "", ".Thermo~R5C5~R5C6"],
    [CAGE, ".Cage~6~R1C1~R1C2"],
    [".~R1C1_1", ".~R1C2_1"],
    [".Or.~R1C1_1.~R1C1_2.End", ".AntiKing"],
    [".Cage~5~R1C1", "~R1C2", ".AntiKing"],
  ])("gets no verdict from lines that could each be a puzzle: %j, %j", async (...drafts) => {
    expect(check(lines(...drafts)).verdict).toBe("undecided");
    expect(await recordsOf(lines(...drafts))).toMatchObject([
      { doubt: expect.stringMatching(/may be several; .* put them on one line; --from lines/) },
    ]);
  });

  it("is answered if its single items, joined, have one solution", () => {
    const items = givensOf(A)
      .slice(1)
      .split(/(?=~)/)
      .map((given) => `.${given}`);
    expect(check(lines(...items))).toMatchObject({ verdict: "unique", puzzle: A });
  });

  it("gets no verdict but unique from lines that may be one puzzle or several", () => {
    expect(check(lines(".AntiKing.AntiKnight", CAGE)).verdict).toBe("undecided");
    expect(check(lines(rows(A), "", ".Thermo~R1C1~R1C2"))).toMatchObject({
      verdict: "unique",
      constraints: [{ type: "thermo" }],
    });
    const wrapped = lines(".~R1C1_1", "~R1C2_2", ".~R1C1_3", "~R1C2_4");
    expect(readOne(wrapped).reason).toContain("parts of several");
  });
});
