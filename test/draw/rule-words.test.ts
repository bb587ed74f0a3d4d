import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readPuzzle } from "../../src/read/read.js";
import { PRINT } from "../../src/draw/part.js";
import { drawPuzzle } from "../../src/draw/picture.js";
import { rulesOf } from "../../src/draw/picture.js";
import { CONSTRAINT_TYPES } from "../../src/families/sudoku/constraints/index.js";
import { recordsOf, ROOT } from "../support/command.js";
import { textsIn } from "../support/pictures.js";
import { EMPTY, EMPTY_4X4 } from "../support/samples.js";

const puzzleOf = (record, options = {}) => readPuzzle(record, options).puzzle;
const said = (record, options) =>
  rulesOf(puzzleOf(record, options))
    .map(({ name, text }) => `${name}: ${text}`)
    .join("\n");
const printed = (record) => drawPuzzle(puzzleOf(record), {}, PRINT).shapes.join("");
const clue = (type, cells, fields = {}) => ({ type, cells: cells.split(" "), ...fields });
const small = (...constraints) => ({ puzzle: EMPTY_4X4, constraints });
const ROW = "r1c1 r1c2 r1c3 r1c4";
const REGIONS = "1112122233443344";

it("has words of its own for each rule in the manual", () => {
  const examples = recordsOf(readFileSync(join(ROOT, "examples/rules.jsonl"), "utf8"));
  const words = examples.map((example) => said(example));
  expect(new Set(words).size).toBe(examples.length);
  for (const text of words) expect(text).toMatch(/^([A-Z][\w -]+: [A-ZΣ].*\.(\n|$))+$/);
});

it.each([
  ["#..2.....c......", /^Str8ts: Fill the white cells with 1 to 4\./],
  [".".repeat(256), /4×4 box holds 1 to 9 and A to G, once each\.$/],
  [{ puzzle: ".".repeat(36), box: "3x2" }, /row, column and 3×2 box holds 1 to 6/],
  [{ puzzle: EMPTY_4X4, regions: REGIONS }, /row, column and outlined region holds/],
  [{ puzzle: EMPTY_4X4, variant: "latin" }, /every row and column holds/],
  [
    { puzzle: EMPTY, variant: "x,windoku,disjoint" },
    /long diagonal.*shaded window.*same position/s,
  ],
  [{ puzzle: ".".repeat(369) }, /each 9×9 grid.*5 grids, one in each corner.*grids share/s],
  [{ puzzle: ".".repeat(32), grids: ["r1c1", "r1c6"] }, /\(1, 1\) and \(1, 6\)\.$/],
  [{ puzzle: EMPTY_4X4, symbols: "WORD" }, /holds W O R D, once each\.$/],
  [{ ...small(clue("arrow", ROW)), symbols: "WORD" }, /W = 1, O = 2, R = 3, D = 4\.$/],
  [small(clue("whisper", ROW)), /differ by at least 2\.$/],
  [small(clue("whisper", ROW, { gap: 1 })), /marked ≥ differ by at least its number\.$/],
  [small(clue("thermo", "r1c1 r1c2")), /points to the smaller digit\.$/],
  [small(clue("sandwich", ROW, { sum: 2 })), /outside the grid.*one 1 and one 4/],
  [small(clue("skyscraper", "r2c2 r2c3", { seen: 1 })), /dotted line, or one in \[ \]/],
  [
    small(clue("arrow", "r1c1 r1c2 r2c1", { pill: 2 })),
    /pill, which is read to the right.*downwards\.$/,
  ],
  [small(clue("arrow", "r1c2 r1c1 r2c1", { pill: 2 })), /marked 1st is read from there\.$/],
  [small(clue("arrow", "r1c2 r2c1 r3c1", { pill: 2 })), /marked 1st is read from there\.$/],
  [small(clue("arrow", "r1c1 r1c2 r4c4", { pill: 2 })), /arrows at r1c1 r1c2 r4c4\.$/],
  [{ puzzle: EMPTY, constraints: [clue("entropic", ROW)] }, /\(1 to 3\).*\(4 to 6\).*\(7 to 9\)/],
  [small(clue("lockout", ROW, { gap: 2 })), /marked L2 differ by at least 2\./],
  [small(clue("index", ROW, { digit: 2, at: 3 })), /such as 4@2 outside the grid/],
  [small(clue("renban", "r1c1 r3c3")), /renban lines at r1c1 r3c3\.$/],
  [small(clue("white-dot", "r1c1 r2c2")), /white dots at r1c1 r2c2\.$/],
  [small(clue("quad", "r1c1 r1c2 r2c1", { digits: [1] })), /quadruples at r1c1 r1c2 r2c1\.$/],
  [small(clue("quad", "r1c1 r1c2 r2c1 r2c2", { digits: [1] })), /as often as it is listed\.$/],
  [
    small(
      clue("table", "r1c1 r1c2", {
        tuples: [
          [1, 2],
          [3, 4],
        ],
      }),
    ),
    /r1c1 r1c2 \(1 2, 3 4\)\.$/,
  ],
  [small(clue("cage", "r1c1 r3c3", { sum: 3 })), /add up.*Small letters/s],
  [`1.3.....9${"....5....".repeat(80)}`, /Pencil marks/],
])("%#: says what a player needs", (record, words) => {
  expect(said(record)).toMatch(words);
});

it("explains a matrix's kinds of column", () => {
  expect(said("a b\na\nb\n", { kind: "cover" })).toMatch(/^Exact cover: .*exactly once\.$/);
  expect(said("2:3|a | x\na x\na\n", { kind: "cover" })).toMatch(/Secondary columns.*Bounds/s);
});

it("letters disjoint groups only where no boxes show them", () => {
  const boxed = { puzzle: EMPTY_4X4, variant: "disjoint" };
  expect(textsIn(printed(boxed), "letters")).toEqual({});
  const jigsaw = { ...boxed, regions: REGIONS };
  expect(textsIn(printed(jigsaw), "letters")).toMatchObject({ r1c1: "A", r3c3: "A" });
  expect(said(jigsaw)).toMatch(/^Sudoku: .*\nCapital letters: .*$/);
});

it("prints no two types of constraint alike", () => {
  const values = { sum: 21, seen: 2, digits: [1, 2], tuples: [], digit: 2 };
  const pictures = Array.from(CONSTRAINT_TYPES, ([type, { fields = {} }]) => {
    const own = Object.fromEntries(Object.keys(fields).map((key) => [key, values[key]]));
    const constraints = [clue(type, `${ROW} r1c5 r1c6`, own)];
    return printed({ puzzle: ".".repeat(36), constraints });
  });
  // A shade or a width is too little to go by.
  const shapes = pictures.map((svg) => svg.replace(/ stroke(-width)?=".*?"/g, ""));
  expect(new Set(shapes).size).toBe(CONSTRAINT_TYPES.size);
});

it("keeps a line's letters clear of other marks, and always shows one", () => {
  const letters = (...constraints) => printed(small(...constraints)).match(/>N</g).length;
  expect(letters(clue("nabner", ROW))).toBe(3);
  expect(letters(clue("nabner", ROW), clue("white-dot", "r1c2 r1c3"))).toBe(2);
  expect(letters(clue("nabner", ROW), clue("zipper", ROW))).toBe(1);
});

it("numbers sets of counting circles only where there are several", () => {
  const sets = ["r1c1 r2c3", "r4c4"].map((cells) => clue("counting-circles", cells));
  expect(printed(small(sets[0]))).not.toContain(">#1<");
  expect(textsIn(printed(small(...sets)), "sums")).toEqual({ r1c1: "#1", r2c3: "#1", r4c4: "#2" });
});

it("tells a row's sum from its sandwich", () => {
  const record = small(clue("sandwich", ROW, { sum: 5 }), clue("sum", ROW, { sum: 10 }));
  expect(textsIn(printed(record), "clues")).toEqual({ r1c0: "5", "r1c-1": "Σ10" });
  expect(said(record)).toContain("Σ gives the sum");
});
