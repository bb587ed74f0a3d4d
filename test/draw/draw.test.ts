import { describe, expect, it } from "vitest";
import { readPuzzle } from "../../src/read/read.js";
import { isConnected, outline } from "../../src/draw/cells.js";
import { drawingObstacle, picture, sizeOf } from "../../src/draw/picture.js";
import { gallery } from "../../src/draw/picture.js";
import { cellsIn, layer, textsIn } from "../support/pictures.js";
import { EASTER_MONSTER, EMPTY, EMPTY_4X4, SMALL_COVER } from "../support/samples.js";

const puzzleOf = (input, options = {}) => readPuzzle(input, options).puzzle;
const draw = (input, options = {}) => picture(puzzleOf(input), options);
const cover = (text) => puzzleOf(text, { kind: "cover" });
const digits = (line) => Array.from(line, Number);

describe("grids", () => {
  it("puts each given in its cell", () => {
    const texts = textsIn(draw(EASTER_MONSTER), "givens");
    const line = Array.from(
      EMPTY,
      (_, i) => texts[`r${Math.floor(i / 9) + 1}c${(i % 9) + 1}`] ?? ".",
    );
    expect(line.join("")).toBe(EASTER_MONSTER);
  });

  it.each([4, 6, 12, 16, 25])("draws size %i with its last symbol", (size) => {
    const last = "123456789ABCDEFGHIJKLMNOP"[size - 1];
    const svg = draw(last.padStart(size * size, "."));
    expect(textsIn(svg, "givens")).toEqual({ [`r${size}c${size}`]: last });
    expect(sizeOf(svg).width).toBe(40 * size + 20);
  });

  it("leaves a Samurai's gaps out", () => {
    const svg = draw({ puzzle: `${".".repeat(9)}7${".".repeat(358)}3`, variant: "samurai" });
    expect(textsIn(svg, "givens")).toEqual({ r1c13: "7", r21c21: "3" });
    expect(svg).toContain(">Samurai Sudoku</text>");
  });

  it("draws a Str8ts' black cells, with their digits in white", () => {
    const svg = draw("#..2.....c......");
    expect(cellsIn(svg, "black")).toEqual(["r1c1", "r3c2"]);
    expect(svg).toMatch(/<g class="givens" fill="#fff"[^>]*><text[^>]*>3<\/text><\/g>/);
  });

  it("walls a jigsaw's regions in place of the boxes", () => {
    const walls = layer(draw({ puzzle: EMPTY_4X4, regions: "1112122233443344" }), "walls");
    expect(walls).toContain("M120 0 120 40");
    expect(walls).not.toContain("M80 0 80 40");
    expect(layer(draw(EMPTY_4X4), "walls")).toContain("M80 0 80 40");
  });

  it("shows windows, diagonals and further houses", () => {
    const windows = cellsIn(draw({ puzzle: EMPTY_4X4, variant: "windoku" }), "windows");
    expect(windows).toEqual(["r2c2", "r2c3", "r3c2", "r3c3"]);
    const diagonals = layer(draw({ puzzle: EMPTY_4X4, variant: "x" }), "diagonals");
    expect(diagonals).toContain("M20 20 140 140M140 20 20 140");
    const houses = [
      ["r1c1", "r1c4", "r4c1", "r4c4"],
      ["r1c1", "r2c3", "r3c2", "r4c3"],
    ];
    const letters = textsIn(draw({ puzzle: EMPTY_4X4, houses }), "letters");
    expect(letters).toMatchObject({ r1c1: "A B", r4c4: "A", r2c3: "B" });
    const groups = textsIn(draw({ puzzle: EMPTY_4X4, variant: "disjoint" }), "letters");
    expect(groups).toMatchObject({ r1c1: "A", r3c3: "A", r4c4: "D" });
  });

  it("gives each cage its sum, and a letter where its outline would not tell", () => {
    const cages = [
      { sum: 3, cells: ["r1c2", "r1c1"] },
      { sum: 5, cells: ["r2c1", "r2c3"] },
      { sum: 4, cells: ["r4c1", "r4c2"] },
      { sum: 7, cells: ["r4c2", "r4c3"] },
    ];
    expect(textsIn(draw({ puzzle: EMPTY_4X4, cages }), "sums")).toEqual({
      r1c1: "3",
      r2c1: "5a",
      r2c3: "a",
      r4c1: "4b",
      r4c2: "b 7c",
      r4c3: "c",
    });
  });

  it("closes an outline round inner and outer corners", () => {
    const bent = [
      [0, 0],
      [1, 0],
      [0, 1],
    ];
    const ends = outline(bent, 4).flatMap((part) => part.match(/\d+ \d+/g));
    for (const end of ends) expect(ends.filter((other) => other === end)).toHaveLength(2);
    expect(ends).toEqual(expect.arrayContaining(["4 4", "36 36", "76 36"]));
    expect([isConnected(bent), isConnected(bent.slice(1))]).toEqual([true, false]);
  });

  it("draws pencil marks", () => {
    const svg = draw(`1.3.....9${"....5....".repeat(80)}`);
    expect(textsIn(svg, "marks")).toEqual({ r1c1: "139" });
  });

  it("fills in a solution, with both digits where two differ", () => {
    const pair = [digits("1234341221434321"), digits("1234341243212143")];
    const svg = draw("12343412........", { solution: pair[0], pair });
    expect(cellsIn(svg, "differs").join()).toBe("r3c1,r3c2,r3c3,r3c4,r4c1,r4c2,r4c3,r4c4");
    expect(textsIn(svg, "solved")).toMatchObject({ r3c1: "2/4", r4c4: "1/3" });
    expect(textsIn(svg, "solved").r1c1).toBeUndefined();
  });
});

describe("exact cover", () => {
  it("marks each entry of the matrix, and the rows of a solution", () => {
    const svg = picture(cover(SMALL_COVER), { solution: [0, 3, 4] });
    expect(cellsIn(svg, "primary", 20).slice(0, 5).join()).toBe("r1c3,r1c5,r2c1,r2c4,r2c7");
    expect(cellsIn(svg, "solved", 20)).toEqual(["r1c1", "r4c1", "r5c1"]);
  });

  it("shows bounds, secondary items and colours", () => {
    const svg = picture(cover("2:3|a | x y\na x:red\na y\na x:blue\n"));
    expect(svg).toContain(">2:3|a</text>");
    expect(cellsIn(svg, "secondary", 20)).toEqual(["r2c3"]);
    expect(textsIn(svg, "colors", 20)).toEqual({ r1c2: "1", r3c2: "2" });
  });

  it("states its limit", () => {
    expect(drawingObstacle(cover(`a\n${"a\n".repeat(2500)}`))).toBeUndefined();
    expect(drawingObstacle(cover(`a\n${"a\n".repeat(2501)}`))).toMatch(/2,501.*at most.*2,500/);
  });
});

describe("captions", () => {
  it("keeps notes, symbols and names as text", () => {
    const pictures = [
      draw(EMPTY_4X4, { note: "<b>&\u0001\ud800" }),
      draw({ puzzle: "<b>&............", symbols: "<b>&" }),
      picture(cover("<b>\n<b>\n")),
    ];
    for (const svg of pictures) {
      expect(svg).toContain("&#60;b&#62;");
      expect(svg.replaceAll("\n", "")).not.toMatch(/<b>|&(?!#\d+;)|\p{Cc}|\p{Cs}/u);
    }
  });

  it("wraps a long note, and cuts an endless one", () => {
    const lines = (note) =>
      Array.from(draw(EMPTY, { note }).matchAll(/"caption".*>(.*)</g), (m) => m[1]);
    const note = "a note that is a good deal too long for one line below the grid";
    expect(lines(note).length).toBeGreaterThan(1);
    expect(lines(note).join(" ")).toBe(note);
    expect(lines("x".repeat(10_000))).toHaveLength(8);
    expect(lines("x".repeat(10_000))[7]).toMatch(/x…$/);
  });
});

it("lays several pictures side by side", () => {
  const svg = gallery([draw(EMPTY), draw(EMPTY_4X4), draw(EMPTY_4X4)]);
  expect(svg.match(/translate\(.*?\)/g).join()).toBe(
    "translate(0 0),translate(380 0),translate(0 380)",
  );
  expect(sizeOf(svg)).toEqual({ width: 560, height: 560 });
});
