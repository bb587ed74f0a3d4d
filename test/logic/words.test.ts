import { expect, test } from "vitest";
import { readPuzzle } from "../../src/read/read.js";
import { gridOf } from "../../src/logic/family.js";
import { ruleOf45 } from "../../src/families/sudoku/logic/cages.js";
import { Words } from "../../src/logic/words.js";
import { killerOf } from "../support/killers.js";

const gridFor = (record) => gridOf(readPuzzle(JSON.stringify(record), {}).puzzle);
const wordsFor = (cellCount, rules) =>
  new Words(gridFor({ puzzle: ".".repeat(cellCount), ...rules }), {});

test.each([
  [27, { variant: "roxdoku" }, "the slice from r1c1 to r7c3"],
  [64, { variant: "cube" }, "the box from r1c1 to r6c1"],
  [369, { variant: "samurai" }, "the box from r7c7 to r9c9"],
  [
    16,
    {
      cages: [
        { sum: 5, cells: ["r1c1", "r1c2"] },
        { sum: 5, cells: ["r1c1", "r2c1"] },
      ],
    },
    "the 5 cage of r1c1 and r2c1",
  ],
])("no two groups go by the same words: %i cells, %j", (cellCount, rules, example) => {
  const words = wordsFor(cellCount, rules);
  const names = words.grid.layout.groups.map((group) => words.group(group));
  expect(names).toContain(example);
  expect(names).toEqual([...new Set(names)]);
});

test.each([
  ["123456", "from 2 to 5"],
  ["135246", "3, 5, 2 or 4"],
  ["PLANET", "L, A, N or E"],
])("a run of the symbols %s is given by its ends only if they count up", (symbols, expected) => {
  expect(wordsFor(36, { symbols }).digits(0b111100)).toBe(expected);
});

/** The first thing that the rule of 45 says of row 1 of a 4×4 grid. */
function ruleOf45In(cages, { puzzle = ".".repeat(16), ...rules } = {}) {
  const listed = cages.map(([sum, cells]) => ({ sum, cells: cells.split(" ") }));
  const grid = gridFor({ puzzle, cages: listed, ...rules });
  const inference = [...ruleOf45(grid)].find(({ why }) => why.includes("of row 1 leaves"));
  return inference.tell(new Words(grid, inference)).text.replace(/^.*? up to 10, and /, "");
}

test("the rule of 45 is found again in its own houses alone", () => {
  const grid = gridFor(killerOf(6, 3, 1).record);
  const all = [...ruleOf45(grid)];
  const housesOf = ({ why }) => why.split(" leaves ")[0];
  expect(new Set(all.map(housesOf)).size).toBeGreaterThan(1);
  for (const inference of all) {
    const again = [...inference.findAgain(grid)];
    expect(again.map(({ why }) => why)).toContain(inference.why);
    expect(new Set(again.map(housesOf)).size).toBe(1);
  }
});

test("the rule of 45 gives a digit in the puzzle's own symbols", () => {
  const cages = [[6, "r1c1 r1c2 r1c3"]];
  expect(ruleOf45In(cages)).toBe("the cages inside it to 6, so r1c4 is 4.");
  expect(ruleOf45In(cages, { symbols: "0123" })).toBe("the cages inside it to 6, so r1c4 is 3.");
});

test("the rule of 45 names its cages, if they are not those that a player would add up", () => {
  const overlapping = [
    [6, "r1c1 r1c2 r1c3"],
    [5, "r1c2 r1c3"],
  ];
  expect(ruleOf45In(overlapping)).toBe("the 6 cage at r1c1 to 6, so r1c4 is 4.");
  expect(ruleOf45In([[10, "r1c1 r1c2 r1c3 r2c2"]], { puzzle: ".....4.........." })).toBe(
    "the empty cells of the 10 cage at r1c1 to 6, so r1c4 is 4.",
  );
});
