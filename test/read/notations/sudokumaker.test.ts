import lzString from "lz-string";
import { describe, expect, it } from "vitest";
import { range } from "../../../src/core/range.js";
import { check, count } from "../../../src/index.js";
import { oracleSolutions } from "../../support/oracle.js";
import { sudokuOf } from "../../support/puzzles.js";
import { readOne, recordsOf } from "../read.js";
import { lines } from "../samples.js";

const GRIDS = oracleSolutions(sudokuOf(".".repeat(16)));
const BOXES = { type: 1, regions: [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] };
const file = (elements, fields = {}) => ({
  formatVersion: "1.5.0",
  puzzle: {
    size: 4,
    cells: range(16).map(() => ({})),
    constraints: [{ type: 0 }, ...elements, BOXES],
    ...fields,
  },
});
const linkTo = (value) =>
  `https://sudokumaker.app/?puzzle=${lzString.compressToEncodedURIComponent(JSON.stringify(value))}`;
const apart = (a, b) => Math.abs(a - b);

describe("the rules of SudokuMaker", () => {
  it.each([
    [{ type: 10 }, (g) => new Set([g[0], g[5], g[10], g[15]]).size === 4],
    [{ type: 13, disabled: true }, () => true],
    [{ type: 4000, lightCells: [1] }, () => true],
    [{ type: 101, cells: [1] }, (g) => g[1] % 2 === 1],
    [{ type: 102, cells: [0, 1] }, (g) => g[0] > g[4] && g[1] > g[5] && g[1] > g[2]],
    [{ type: 200, clues: [{ edge: 10, value: 2 }] }, (g) => apart(g[5], g[6]) === 2],
    [{ type: 202, clues: [{ edge: 14, value: 5 }] }, (g) => g[6] + g[10] === 5],
    [{ type: 300, slow: true, thermometers: [[1, 6]] }, (g) => g[1] <= g[6]],
    [{ type: 301, cages: [{ value: 0, cells: [1, 6] }] }, (g) => g[1] !== g[6]],
    [{ type: 302, groups: [[1, 6], [2]] }, (g) => g[1] === g[6]],
    [{ type: 303, clues: [{ corner: 2, digits: [4] }] }, (g) => g[1] === 4 || g[2] === 4],
    [{ type: 304, cages: [{ value: "12", cells: [1, 6] }] }, (g) => (g[1] === 2) !== (g[6] === 2)],
    [{ type: 306, cells: [1, 6] }, (g) => g[1] === 2 && g[6] === 2],
    [
      {
        type: 400,
        lines: [
          [0, 1],
          [1, 6],
        ],
      },
      (g) => /123|234/.test([g[0], g[1], g[6]].sort((a, b) => a - b).join("")),
    ],
    [{ type: 404, lines: [[1, 2, 6, 5]] }, (g) => g[1] === g[2] + g[6] && g[1] === g[5]],
    [
      { type: 404, lines: [[1, 2, 6, 5]], singleRegionTotals: true },
      (g) => g[1] + g[5] === g[2] + g[6],
    ],
    [{ type: 405, lines: [[1, 6, 11]] }, (g) => g[1] + g[11] === 2 * g[6]],
    [{ type: 406, lines: [[1, 6]], groups: [6, 24] }, (g) => g[1] < 3 !== g[6] < 3],
    [{ type: 407, lines: [[1, 6]] }, (g) => apart(g[1], g[6]) >= 2],
    [
      { type: 408, bulbsWithArrows: [{ bulbCells: [1, 0], arrows: [[1, 6, 10, 9, 12]] }] },
      (g) => 10 * g[0] + g[1] === g[6] + g[10] + g[9] + g[12],
    ],
    [
      { type: 500, clues: [{ outerCell: 4, diagonal: 1, value: 4 }] },
      (g) => g[2] + g[5] + g[8] === 4,
    ],
    [{ type: 503, clues: [{ outerCell: 17, value: 1 }, { outerCell: 1 }] }, (g) => g[7] === 4],
    [{ type: 504, clues: [{ outerCell: 2, value: 3 }] }, (g) => g[4 * g[1] - 3] === 3],
    [{ type: 600, cells: [6] }, (g) => g[4 * g[6] - 2] === 2],
  ])("%j has the right count", (element, holds) => {
    expect(count(file([element])).count).toBe(BigInt(GRIDS.filter(holds).length));
  });

  it("lift a negative rule at a dot of the other kind, unless it says not to", () => {
    const bansAtFirstEdge = (elements) =>
      check(file(elements)).constraints.filter(
        ({ type, cells }) => type === "table" && cells.join() === "r1c1,r1c2",
      ).length;
    const [white, black] = [1, 2].map((value) => ({
      type: 199 + value,
      clues: [{ edge: 1, value }],
    }));
    const noRatios = { type: 201, negative: [2] };
    expect(bansAtFirstEdge([white, noRatios])).toBe(0);
    expect(bansAtFirstEdge([{ ...white, overrideNegativeRatios: false }, noRatios])).toBe(1);
    expect(bansAtFirstEdge([black, { type: 200, negative: [1] }])).toBe(0);
    expect(bansAtFirstEdge([black, { type: 200, negative: [3] }])).toBe(1);
    expect(bansAtFirstEdge([white, { type: 15 }])).toBe(0);
  });

  it.each([
    [file([{ type: 1000, definition: { name: "No roping" } }]), 'rule "No roping" is a program'],
    [file([{ type: 410 }]), "of type 410 is not read"],
    [file([{ type: 2003, areas: [] }]), '"rows and columns" has the field "areas"'],
    [file([{ type: 402, lines: [[0, 16]] }]), '"palindromes" has 16, which is not a cell'],
    [file([{ type: 200, clues: [{ edge: 0, value: 1 }] }]), 'has an "edge" outside'],
    [file([{ type: 501, clues: [{ outerCell: 0, value: 1 }] }]), "faces no cells"],
    [file([{ type: 406, lines: [[0, 1]], groups: [2, 4] }]), "each digit is in just one group"],
    [file([], { type: "custom", maxDigit: 4 }), 'lacks "rows and columns"'],
    [file([], { minDigit: 0 }), "with the digits 0 to 4"],
    [file([], { cells: [] }), "has 0 cells"],
  ])("are refused: %#", (value, cause) => expect(readOne(linkTo(value)).reason).toContain(cause));
});

describe("a link of SudokuMaker", () => {
  const cells = GRIDS[0].map((value, at) => ({ value, given: at < 2 || undefined }));
  const puzzle = GRIDS[0].slice(0, 2).join("").padEnd(16, ".");

  it("is read on a line, in CSV and in JSON, with its name in the note", async () => {
    const link = linkTo(file([], { name: "Two", cells }));
    const record = { puzzle, note: '{"title":"Two"}', label: "right", doubt: undefined };
    const escaped = link.replaceAll("+", "%2B");
    for (const text of [link, escaped, lines("link", link), JSON.stringify([link])])
      expect(await recordsOf(text)).toMatchObject([record]);
    expect(readOne(link.slice(0, -30)).reason).toContain("SudokuMaker link is damaged");
  });

  it("warns of a player's digits, and is a Latin square with no regions", async () => {
    const value = file([], { cells: cells.with(5, {}), constraints: [] });
    expect(await recordsOf(JSON.stringify(value, null, 2))).toMatchObject([
      { puzzle, variant: "latin", warnings: [expect.stringContaining("player's digits")] },
    ]);
  });

  it.each([
    [file([], { comment: "No two alike." }), "rules"],
    [file([{ type: 2001, cages: [{ value: "3", cells: [0] }] }]), "drawings"],
    [file([], { cells: range(16).map((colors) => ({ colors })) }), "colours"],
  ])("raises a doubt, which --ignore settles: %#", (value, name) => {
    expect(check(linkTo(value)).reason).toContain(`"${name}" is not read`);
    expect(check(linkTo(value), { ignore: name }).verdict).toBe("multiple");
  });
});
