import { describe, expect, it } from "vitest";
import { chunked, entriesIn, entriesOf, puzzlesOf, recordsOf, shardsOf } from "../read.js";
import { A, A_SOLVED, B, lines, rows, spaced } from "../samples.js";

const spacedRows = (cells) => rows(cells).map((row) => spaced(row.replaceAll(".", "-")));
const block = (...grids) => [
  `${grids[0].length ** 0.5} `.repeat(2).trim(),
  ...grids.flatMap(spacedRows),
];
const SMALL = "..43...1.2......";
const JIGSAW = rows(".".repeat(81))
  .map((_, row) => String(row + 1).repeat(9))
  .join("");
const REGIONS = "1112122233443344";
const [SUMS, CAGES] = ["9.83.7..4..9....", "2241234163456355"];

describe("janko.at's blocks", () => {
  const mixed = lines(
    "Week 3",
    block(SMALL, REGIONS),
    block(SUMS, CAGES),
    "",
    "Plain",
    block(A),
    block(B),
    "",
    spacedRows(JIGSAW),
  );

  it("are jigsaws, killers and plain grids, of any sizes", async () => {
    const records = await recordsOf(mixed);
    expect(records).toMatchObject([
      { puzzle: SMALL, regions: REGIONS, line: 2 },
      {
        puzzle: ".".repeat(16),
        cages: { length: 6, 0: { sum: 9, cells: ["r1c1", "r1c2", "r2c1"] } },
      },
      { puzzle: A },
      { puzzle: B, regions: JIGSAW },
    ]);
    expect(records[2].regions).toBeUndefined();
    expect(await puzzlesOf(lines(block(SMALL), block(A)))).toEqual([SMALL, A]);
  });

  it("are read alike however the bytes come", async () => {
    expect(await entriesIn(await shardsOf(chunked(mixed, [7])))).toEqual(await entriesOf(mixed));
  });

  it("never take a stack of grids for a map", async () => {
    for (const second of [B, A_SOLVED]) {
      expect(await puzzlesOf(lines(block(A, second)))).toEqual([A, second]);
      const zeros = lines(block(A, second)).replaceAll("-", "0");
      expect(await puzzlesOf(zeros)).toEqual([A, second]);
    }
  });

  it.each([
    [block(SMALL, REGIONS).slice(0, -1), "has 7 rows"],
    [block(SMALL, REGIONS).with(2, "- - 1"), "row 2 of the block has 3 cells"],
    [block(SMALL, REGIONS).with(1, "- E 4 3"), 'r1c2 holds "E"'],
    [block(SMALL, "1111122233443344"), "region 1 has 5 cells"],
    [block(SMALL, SMALL), "no map"],
    [block(SUMS.replace("8", "."), CAGES), "the cage at r1c3 has 0 sums"],
  ])("are invalid when damaged: %#", async (damaged, cause) => {
    const sound = block(SMALL, REGIONS);
    expect(await recordsOf(lines(sound, damaged, sound))).toMatchObject([
      { puzzle: SMALL },
      { reason: expect.stringContaining(cause) },
      { puzzle: SMALL },
    ]);
  });

  it("raise a doubt under a title that names a further rule", async () => {
    const doubtUnder = async (title) =>
      (await recordsOf(lines(title, block(SUMS, CAGES))))[0].doubt;
    expect(await doubtUnder("Killer Sudoku")).toBeUndefined();
    expect(await doubtUnder("Sudoku X")).toContain('"title" is not read');
  });
});
