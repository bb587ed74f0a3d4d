import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range } from "../../../src/core/range.js";
import { writeKnuth } from "../../../src/proof/export.js";
import { readPuzzle } from "../../../src/read/read.js";
import { CoverBuilder } from "../../../src/families/cover/builder.js";
import { coverSolutions, oracleSolutions } from "../../support/oracle.js";
import { readOne, recordsOf } from "../../read/read.js";
import { A, lines, STR8TS } from "../../read/samples.js";

const read = (...text) => readOne(lines(text), { kind: "cover" });

/** Counts the exact covers of a problem with no colours or multiplicities. */
function countCovers({ primaryCount, starts, entries }) {
  const options = Array.from(starts.subarray(1), (end, o) => [...entries.subarray(starts[o], end)]);
  const count = (item, covered) => {
    if (item === primaryCount) return 1;
    if (covered.has(item)) return count(item + 1, covered);
    return options
      .filter((items) => items.includes(item) && !items.some((other) => covered.has(other)))
      .reduce((sum, items) => sum + count(item + 1, new Set([...covered, ...items])), 0);
  };
  return count(0, new Set());
}

describe("reading Knuth's format", () => {
  it("packs items, colours and multiplicities, and drops options with no primary item", () => {
    const { puzzle, warnings } = read(
      "| note",
      "",
      "p 2|q 0:3|r | x y",
      "p x:A",
      " y x:B",
      "q\tr y x:B",
      "p x:A",
    );
    expect(puzzle.names.itemNames).toEqual(["p", "q", "r", "x", "y"]);
    expect(JSON.parse(JSON.stringify(puzzle.problem, (_, v) => (v.buffer ? [...v] : v)))).toEqual({
      primaryCount: 3,
      itemCount: 5,
      starts: [0, 2, 6, 8],
      entries: [0, 3, 1, 2, 4, 3, 0, 3],
      colors: [0, 1, 0, 0, 0, 2, 0, 1],
      bounds: { least: [1, 2, 0], most: [1, 2, 3] },
    });
    expect([...puzzle.names.optionNumbers]).toEqual([1, 3, 4]);
    expect(warnings).toEqual(["dropped the option on line 5: it has no primary item"]);
  });

  it.each([
    [["a b", "a", "a c"], 'line 3: "c" is not among the items'],
    [["a b", "a a"], 'line 2: the option holds "a" twice'],
    [["a b a"], 'line 1: the item "a" is named twice'],
    [["a | b | c"], 'line 1: the line of items has a second "|"'],
    [["a:b"], 'line 1: "a:b" is not an item'],
    [["3:2|a"], "3 to 2 times"],
    [["0|a"], "0 to 0 times"],
    [["a | 2|b"], "cannot have a multiplicity"],
    [["a | b", "a:red"], "only a secondary item"],
    [["a | b", "a b:"], "write item:colour"],
    [["| only a comment"], "no line of items"],
  ])("refuses %j", (text, reason) => {
    expect(read(...text).reason).toContain(reason);
  });

  it("is known by its name, by the kind, or by its lines", async () => {
    const queens = range(8).map((i) => `r${i} c${i} a${i} b${i}`);
    const text = [queens.join(" "), ...queens].join("\r\n");
    for (const options of [{ name: "P.DLX" }, { name: "p.dlx.gz" }, { kind: "cover" }, {}]) {
      expect(await recordsOf(text, options)).toMatchObject([{ kind: "cover", line: 1 }]);
    }
    await expect(recordsOf(text, { kind: "sudoku" })).rejects.toThrow("--kind cover reads it");
  });
});

describe("the other forms of a problem", () => {
  const KNUTH = ["1 2 3", "1", "2 3", "1 2", "3"];
  const packed = (text, options = { kind: "cover" }) => readPuzzle(text, options).puzzle.problem;

  it.each([
    ["Knuth's, unnamed", lines("| note", KNUTH), {}],
    ["xc", lines("// note", "1 2 \\", "3", "1 // one", KNUTH.slice(2)), {}],
    [
      "ec",
      lines(
        "c note",
        "p ec 3",
        KNUTH.slice(1).map((items) => `s ${items}`),
      ),
      {},
    ],
    ["a spaced matrix", lines("# note", "1 0 0", "0 1 1", "1 1 0", "0 0 1")],
    ["CSV with names", lines("a;b;c", "1.0;0;0", "0;1;1", '"1";1;0', "0;0;TRUE")],
    [
      "JSON",
      JSON.stringify(
        [
          [1, 0, 0],
          [0, 1, 1],
          [1, 1, 0],
          [0, 0, 1],
        ],
        null,
        1,
      ),
    ],
  ])("read %s as the same problem", (_, text, options) => {
    expect(packed(text, options)).toEqual(packed(lines(KNUTH)));
  });

  it("take a bar that touches a name, a colon for a colour, and bounds in brackets", () => {
    expect(packed(lines("a b |x", "a x::", "b x::"))).toEqual(
      packed(lines("a b | x", "a x:c", "b x:c")),
    );
    expect(packed(lines("a[1:2] b", "a", "a b"))).toEqual(packed(lines("1:2|a b", "a", "a b")));
  });

  it("leave Knuth the names 0 and 1, and // within a name", () => {
    expect(read("0 1", "0", "1").puzzle.names.itemNames).toEqual(["0", "1"]);
    expect(read("| a // b", "a//b c", "a//b", "c").puzzle.names.itemNames).toEqual(["a//b", "c"]);
  });

  it.each([
    [["1 0 0", "0 1"], "line 2: the row has 2 entries, but the first has 3"],
    [["1 0 0", "0 2 1"], 'line 2: column 2 holds "2"'],
    [["[[1, 0, 0],", "[0, 1, 1]"], 'no closing "]"'],
    [["p ec 2", "s 1 3"], 'line 2: "3" is not among the items'],
    [["p ec 2", "1 2"], 'line 2: a line begins with "s"'],
  ])("refuse %j", (text, reason) => expect(read(...text).reason).toContain(reason));

  it("name the fault of an unnamed problem, and take no grid for one", async () => {
    expect((await recordsOf(lines(KNUTH, "1 4")))[0].reason).toContain(
      '"4" is not among the items',
    );
    for (const rows of [
      ["1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"],
      ["1\t\t\t4", "\t\t1\t", "\t1\t\t", "4\t\t\t1"],
    ]) {
      expect(await recordsOf(lines(rows))).toMatchObject([{ kind: "sudoku" }]);
    }
  });
});

describe("writing Knuth's format", () => {
  it.each([
    ["an ambiguous Sudoku", "12..........3..."],
    ["clashing givens", "1..1............"],
    ["a full grid", "1234341221434321"],
    ["a Str8ts", STR8TS],
    ["clashing black cells", "a##a#..##..#####"],
  ])("keeps the count of %s", (_, text) => {
    const { puzzle } = readPuzzle(text, {});
    expect(countCovers(read(writeKnuth(puzzle)).puzzle.problem)).toBe(
      oracleSolutions(puzzle).length,
    );
  });

  it("leaves out what pencil marks refuse", () => {
    const { puzzle } = readPuzzle(
      Array.from(A).map((cell) => (cell === "." ? "12" : cell)),
      {},
    );
    expect(read(writeKnuth(puzzle)).puzzle.names.optionNumbers).toHaveLength(25 + 2 * 56);
  });

  it("keeps the solutions of any problem, in names that Knuth's programs take", () => {
    const names = ["i1", "a long name", "é", "x:y", "fits"];
    const use = fc.option(fc.constantFrom("", "red", "blue"), { freq: 2 });
    const options = fc.array(fc.tuple(...names.map(() => use)), { maxLength: 7 });
    fc.assert(
      fc.property(options, fc.nat(2), (uses, least) => {
        const builder = new CoverBuilder();
        names.forEach((name, i) =>
          i < 2 ? builder.addPrimary(name, i ? least : 1, 1 + i) : builder.addSecondary(name),
        );
        for (const colors of uses) {
          const used = names.flatMap((_, i) => (colors[i] === null ? [] : [i]));
          builder.addOption(
            used.map((i) => names[i]),
            used.map((i) => (i >= 2 && colors[i]) || undefined),
          );
        }
        const cover = builder.build();
        const { puzzle } = read(writeKnuth(cover));
        expect(puzzle.names.itemNames).toEqual(["i1", "i5", "i2", "i3", "fits"]);
        expect(coverSolutions(puzzle.problem)).toEqual(coverSolutions(cover.problem));
      }),
    );
  });
});
