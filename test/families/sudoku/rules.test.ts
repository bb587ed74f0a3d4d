import { expect, test } from "vitest";
import { PuzzleError } from "../../../src/core/errors.js";
import { sudokuRules } from "../../../src/families/sudoku/rules.js";

const REGIONS = "aaabcabbccdbcddd";
const CORNERS = ["r1c1", "r1c4", "r4c1", "r4c4"];

test.each([
  [{ size: 9 }, 27, "box 6", "r4c7 r4c8 r4c9 r5c7 r5c8 r5c9 r6c7 r6c8 r6c9"],
  [{ size: 6 }, 18, "box 3", "r3c1 r3c2 r3c3 r4c1 r4c2 r4c3"],
  [{ size: 6, box: "3x2" }, 18, "box 3", "r1c5 r1c6 r2c5 r2c6 r3c5 r3c6"],
  [{ size: 4, variant: "x" }, 14, "diagonal 2", "r1c4 r2c3 r3c2 r4c1"],
  [{ size: 4, variant: "windoku" }, 13, "window 1", "r2c2 r2c3 r3c2 r3c3"],
  [{ size: 9, variant: "windoku" }, 31, "window 2", "r2c6 r2c7 r2c8 r3c6 r3c7 r3c8 r4c6 r4c7 r4c8"],
  [{ size: 6, variant: "disjoint" }, 24, "disjoint group 5", "r2c2 r2c5 r4c2 r4c5 r6c2 r6c5"],
  [{ size: 5, variant: "latin" }, 10, "column 2", "r1c2 r2c2 r3c2 r4c2 r5c2"],
  [
    { size: 9, variant: "samurai" },
    131,
    "row 1 of grid 3",
    "r7c7 r7c8 r7c9 r7c10 r7c11 r7c12 r7c13 r7c14 r7c15",
  ],
  [{ size: 4, regions: REGIONS }, 12, "region b", "r1c4 r2c3 r2c4 r3c4"],
  [{ size: 4, houses: [CORNERS] }, 13, "house 1", "r1c1 r1c4 r4c1 r4c4"],
])("%j has %i houses, among them %s", (spec, count, name, cells) => {
  const { houses, board } = sudokuRules(spec);
  const house = houses.find((other) => other.name === name)!;
  expect(houses).toHaveLength(count);
  expect(house.cells.map((cell) => board.cellName(cell)).join(" ")).toBe(cells);
});

test("a Samurai has no cells in its gaps", () => {
  const { board } = sudokuRules({ size: 9, variant: "samurai" });
  expect(board.cellCount).toBe(369);
  const cells = ["r1c10", "R1C13", "r21c21", "r1c22"].map((name) => board.cellNamed(name));
  expect(cells).toEqual([undefined, 9, 368, undefined]);
});

test("a cage has its cells and its sum", () => {
  const { cages } = sudokuRules({ size: 4, cages: [{ sum: 7, cells: ["r1c2", "r2c2"] }] });
  expect(cages).toEqual([{ name: "cage 1", sum: 7, cells: [1, 5] }]);
});

test.each([
  [{ size: 9, box: "3×3" }, {}, true],
  [{ size: 9, symbols: Array.from("ABCDEFGHI") }, { symbols: "ABCDEFGHI" }, true],
  [{ size: 9, variant: "Windoku + X" }, { variant: "x,windoku" }, false],
  [{ size: 6, box: "3x2" }, { box: "3x2" }, false],
  [{ size: 4, regions: REGIONS }, { regions: REGIONS }, false],
])("%j is written back as %j", (spec, fields, isClassic) => {
  const rules = sudokuRules(spec);
  expect([rules.fields, rules.isClassic]).toEqual([fields, isClassic]);
});

test("equal specs share their rules", () => {
  expect(sudokuRules({ size: 4, variant: "x" })).toBe(sudokuRules({ variant: "x", size: 4 }));
});

test.each([
  [{ size: 3 }, "a Sudoku has 4 to 25 digits, not 3"],
  [{ size: 26 }, "a Sudoku has 4 to 25 digits, not 26"],
  [
    { variant: "y" },
    '"y" is not a variant; use x, windoku, disjoint, latin, samurai, butterfly, windmill, sohei, gattai8, shogun, sumo, roxdoku, cube, anti-knight, anti-king, non-consecutive',
  ],
  [{ box: "2" }, 'the box "2" is not rows by columns, such as 2x3'],
  [{ box: "2x3" }, "2x3 boxes do not fit a 4×4 grid"],
  [{ size: 5 }, "a 5×5 grid has no boxes; give regions, or the variant latin"],
  [{ size: 5, variant: "latin,disjoint" }, "disjoint groups need boxes, which a 5×5 grid lacks"],
  [{ size: 6, variant: "windoku" }, "windoku needs square boxes, as in a 9×9 grid"],
  [{ variant: "samurai" }, "a Samurai is made of 9×9 grids"],
  [
    { symbols: Array.from("ABCA") },
    'a 4×4 grid needs 4 different symbols other than ".", not "ABCA"',
  ],
  [{ regions: "aabb" }, "the regions mark 4 cells, but the grid has 16"],
  [{ regions: REGIONS.replace("b", "a") }, "region a has 5 cells, but must have 4"],
  [{ houses: [CORNERS.slice(1)] }, "house 1 has 3 cells, but must have 4"],
  [{ houses: [CORNERS, ["r1c5"]] }, 'house 2: "r1c5" is not a cell from r1c1 to r4c4'],
  [{ cages: [{ sum: 3, cells: ["r1c1", "R1C1"] }] }, "cage 1 lists R1C1 twice"],
  [{ cages: [{ sum: 0, cells: [] }] }, "cage 1 has 0 cells, but must have 1 to 4"],
  [
    { cages: [{ sum: 8, cells: ["r1c1", "r1c2"] }] },
    "cage 1 has the sum 8, but its cells can only add up to 3 to 7",
  ],
])("%j is refused", (spec, message) => {
  expect(() => sudokuRules({ size: 4, ...spec })).toThrow(new PuzzleError(message));
});
