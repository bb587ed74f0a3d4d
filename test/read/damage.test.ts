// Whatever happens to a file, no record is a puzzle that was not in it.
import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "../../src/core/errors.js";
import { chunked, entriesIn, shardsOf } from "./read.js";
import {
  A,
  A_SOLVED,
  B,
  banded,
  C,
  framed,
  JIGSAW,
  lines,
  rows,
  sheetRows,
  spaced,
  split,
  workbook,
  zeros,
} from "./samples.js";

const STR8TS = [
  "....#..e#..#...5i..#.......79....#..##h#.##c#..#.........2.7.#..#..3.i..ed..a....",
  "#..#...#.#...6i#....b..#.##....#.....7......3..8.#..1.i#.#..g....#i...5#.#...#..#",
];
const each = (write) => (puzzles) => puzzles.flatMap(write);
const headed = (header, write) => (puzzles) => [header, ...puzzles.map(write)];
const numbers = (puzzle) => Array.from(zeros(puzzle), Number);

/** Each gives the lines of a file. These suit Str8ts too. */
const FOR_BOTH = {
  lines: each((puzzle) => puzzle),
  "lines with notes": each((puzzle, i) => `${i + 1} ${puzzle} easy`),
  "spaced lines": each((puzzle) => spaced(puzzle)),
  stacked: each(rows),
  plain: each((puzzle) => [...rows(puzzle), ""]),
  titled: each((puzzle, i) => [`Grid ${i}`, ...rows(puzzle).map((row) => spaced(row))]),
  banded: each((puzzle) => [...banded(rows(puzzle), ""), ""]),
  "double spaced": each((puzzle) => rows(puzzle).flatMap((row) => [row, ""])),
  framed: each(framed),
  "sharing frames": each((puzzle) => framed(puzzle).slice(1)),
  "a sheet's grids": each((puzzle) => [...sheetRows(puzzle), ",".repeat(8)]),
  CSV: headed("id,puzzle,by", (puzzle, i) => `${i},${puzzle},"a, b"`),
  "JSON Lines": each((puzzle, id) => JSON.stringify({ id, puzzle })),
  "JSON rows": (puzzles) => JSON.stringify(puzzles.map(rows), null, 1).split("\n"),
  results: each((puzzle, i) => `unique\t${i + 1}\t${puzzle}\t-\t-`),
};
const FOR_SUDOKU = {
  "stacked zeros": each((puzzle) => rows(zeros(puzzle))),
  "spaces for blanks": each((puzzle) => framed(puzzle).map((row) => row.replaceAll(".", " "))),
  labelled: each((puzzle) => [
    `  ${spaced("123456789")}`,
    ...rows(puzzle).map((row, i) => `${"ABCDEFGHI"[i]} ${spaced(row)}`),
    "",
  ]),
  NumPy: each((puzzle) =>
    rows(zeros(puzzle)).map((row, i) => `${i ? " " : "["}[${spaced(row)}]${i < 8 ? "" : "]"}`),
  ),
  SadMan: each((puzzle) => ["[Puzzle]", ...rows(puzzle), "[State]", ...rows(puzzle)]),
  "CSV with solutions": headed(
    "id,puzzle,solution",
    (puzzle, i) => `${i},${zeros(puzzle)},${A_SOLVED}`,
  ),
  "a column for each cell": each((puzzle) => spaced(zeros(puzzle), ",")),
  "JSON numbers": (puzzles) => [
    "[",
    ...puzzles
      .map((puzzle) => JSON.stringify(split(numbers(puzzle), 9)))
      .join(",\n")
      .split("\n"),
    "]",
  ],
  links: each((puzzle) => `https://sudokuexchange.com/play/?s=${zeros(puzzle)}`),
  HoDoKu: each((puzzle) => `:0000:x:${puzzle}:::`),
};

const STRAYS = [
  rows(JIGSAW),
  rows(JIGSAW).map((row) => spaced(row)),
  rows(C).slice(1, 4),
  rows(zeros(B)).slice(0, 1),
  ["12 7 30 4", "8 21 5 16"],
  ["Checked by the editor.", "", "2027"],
];

/** Takes out one cell: a field if each is a cell, and otherwise a symbol. */
function withoutCell(text, choice) {
  const fields = text.split(",");
  if (fields.length > 8) return fields.toSpliced(choice % fields.length, 1).join();
  const cells = [...text.matchAll(/[\d.#a-i]/g)];
  const at = cells[choice % cells.length]?.index ?? text.length;
  return text.slice(0, at) + text.slice(at + 1);
}

const DAMAGES = [
  fc.constant((all, at) => all.toSpliced(at, 1)),
  fc.nat().map((choice) => (all, at) => all.with(at, withoutCell(all[at], choice))),
  fc.constantFrom(...STRAYS).map((stray) => (all, at) => all.toSpliced(at, 0, ...stray)),
];

async function puzzlesIn(input, chunkBytes) {
  try {
    const entries = await entriesIn(await shardsOf(chunked(input, [chunkBytes])));
    return entries.filter(({ type }) => type === "puzzle");
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

function expectNoStrangers(puzzles, write, save = lines, damages = DAMAGES) {
  const lists = fc.array(fc.constantFrom(...puzzles), { minLength: 1, maxLength: 4 });
  return fc.assert(
    fc.asyncProperty(
      lists,
      fc.oneof(...damages),
      fc.nat(),
      fc.integer({ min: 50, max: 2000 }),
      async (list, damage, place, chunkBytes) => {
        const clean = write(list);
        expect((await puzzlesIn(save(clean), chunkBytes)).map(({ puzzle }) => puzzle)).toEqual(
          list,
        );
        const damaged = damage(clean, place % clean.length);
        const found = await puzzlesIn(save(damaged), chunkBytes);
        // A doubt leaves no verdict but unique, which a misread puzzle does not get.
        const strangers = found.filter(({ puzzle, doubt }) => !list.includes(puzzle) && !doubt);
        expect(strangers, lines(damaged)).toEqual([]);
      },
    ),
    { numRuns: 40 },
  );
}

it.each(Object.entries({ ...FOR_BOTH, ...FOR_SUDOKU }))("Sudoku as %s", (name, write) =>
  // Among rows of empty fields, one more does not show where it belongs.
  expectNoStrangers(name === "a sheet's grids" ? [A, C] : [A, B, C], write),
);

it.each(Object.entries(FOR_BOTH))("Str8ts as %s", (_, write) => expectNoStrangers(STR8TS, write));

it("Sudoku in a workbook", async () => {
  const save = (all) => workbook({ Sheet: all.map((text) => text.split(",")) });
  await expectNoStrangers([A, C], FOR_BOTH.lines, save);
  // A sheet's rows have no length, so one that loses a cell is just another sound sheet.
  await expectNoStrangers([A, C], FOR_BOTH["a sheet's grids"], save, DAMAGES.toSpliced(1, 1));
});
