import { expect, test } from "vitest";
import { loadJob } from "../../../src/commands/index.js";
import { batch, candidates, count, draw, solve } from "../../../src/index.js";
import { readPuzzle } from "../../../src/read/read.js";
import { csvHeader } from "../../../src/run/render.js";
import { column, coverdance } from "../../support/command.js";
import { layer, textsIn } from "../../support/pictures.js";
import { runAll, textSource } from "../../support/runs.js";

const PAIR = {
  kind: "packing",
  board: "2x3",
  pieces: [{ shape: ["##", "#."], count: 2 }],
} as const;
const modelOf = (fields) => readPuzzle({ ...PAIR, ...fields }, {}).puzzle.model;
const piece = (fields) => ({ pieces: [{ shape: "1x2", ...fields }] });

test.each(
  ["2 x 3", "2×3", " 2X3 ", "2x3x1", "1x2x3", ["###", "###"], [["###", "###"]]].map((board) => [
    board,
  ]),
)("%j is a board of 2 by 3", (board) => expect(modelOf({ board })).toEqual(modelOf({})));

test.each([
  ["tetrominoes", 5, 7, 19],
  ["Pentominoes", 12, 18, 63],
  ["hexominoes", 35, 60, 216],
])("there are as many %s as published", (pieces, free, oneSided, fixed) => {
  for (const [flip, length] of [
    [true, free],
    [false, oneSided],
  ]) {
    const all = modelOf({ pieces, flip }).pieces;
    expect(new Set(all.map(({ letter }) => letter)).size).toBe(length);
    expect(new Set(all.flatMap(({ poses }) => poses.map(({ cells }) => String(cells)))).size).toBe(
      fixed,
    );
  }
});

test("a piece keeps the letter of its name if it can", () => {
  const pieces = ["Long", undefined, "L", "A", "bar", "é"].map((name) => ({ name, shape: "1x1" }));
  expect(
    modelOf({ pieces })
      .pieces.map(({ letter }) => letter)
      .join(""),
  ).toBe("BCLAbD");
});

test.each([
  [{ board: undefined }, '"board" must be a box'],
  [{ board: "2x3x4x5" }, '"board" must be a box'],
  [{ board: "0x3" }, '"board" has no cell'],
  [{ board: [] }, '"board" has no cell'],
  [{ board: "99999999x99999999" }, "over 4,096 cells"],
  [{ board: ["###", "##"] }, 'row 2 of "board" has a length of 2, but the first has 3'],
  [{ board: ["# #"] }, 'row 1 of "board" has " "'],
  [{ board: [["##", "##"], ["##"]] }, 'layer 2 of "board" has a height of 1'],
  [
    {
      board: [
        ["#", "#"],
        ["#", "."],
      ],
    },
    "write each row as one string",
  ],
  [{ board: "16x16x16", pieces: "hexominoes" }, "over 4,000,000 cells in all"],
  [{ board: "2x2x2", flip: false }, "needs a board and pieces of one layer"],
  [{ pieces: "soma", flip: false }, "needs a board and pieces of one layer"],
  [{ kind: "paking" }, '"kind" must be one of'],
  [{ flip: "no" }, "must be true or false"],
  [{ flips: false }, 'the packing has the field "flips"'],
  [{ pieces: "constructor" }, "or one of tetrominoes"],
  [{ pieces: [["##"]] }, "piece 1 must be an object"],
  [{ pieces: Array(63).fill({ shape: "1x1" }) }, "over 62 pieces"],
  [{ pieces: Array(2).fill({ name: "a", shape: "1x1" }) }, 'two pieces are named "a"'],
  [piece({ copies: 3 }), 'piece 1 has the field "copies"'],
  [piece({ count: [3, 2] }), '"count" of piece 1 must be'],
  [piece({ count: 1.5 }), '"count" of piece 1 must be'],
  [piece({ name: 7 }), '"name" of piece 1 must be text'],
  [piece({ shape: ["#.", ".#"] }), "the cells of piece 1 must join"],
])("case %#: is refused, with the cause", (fields, reason) => {
  expect(count({ ...PAIR, ...fields })).toMatchObject({
    verdict: "invalid",
    reason: expect.stringContaining(reason),
  });
});

test("the kind may be left out, and remarks and ignored fields make the note", () => {
  const { kind: _, ...bare } = PAIR;
  expect(count({ ...bare, kind: " Packing", ...piece({ count: "3" }) } as never).count).toBe(3n);
  const text = JSON.stringify({ ...bare, id: 4, level: "easy" }, null, 2);
  expect(count(text, { ignore: "level" })).toMatchObject({
    count: 2n,
    note: '{"id":4,"level":"easy"}',
  });
  expect(count(PAIR, { kind: "sudoku" }).verdict).toBe("invalid");
});

test.each(["text", "jsonl", "csv", "input"])("results as %s read back", async (format) => {
  const named = { ...PAIR, pieces: [{ ...PAIR.pieces[0], name: '=1,"\t\u2028' }], note: "a note" };
  const input = `${JSON.stringify(named)}\n1..4..1.2.4..3..\n`;
  const { text } = await runAll(
    { command: "solve", options: {}, output: { format } },
    textSource(input),
  );
  const header =
    format === "csv"
      ? csvHeader(await loadJob({ command: "solve", options: {}, output: { format } }))
      : "";
  const results = await batch("count", header + text);
  expect(results).toMatchObject([{ ...count(named), note: "a note" }, { count: 1n }]);
});

test("the command takes a packing as an argument", async () => {
  const { stdout } = await coverdance(["count", "--distinct", JSON.stringify(PAIR)]);
  expect(column(stdout)).toEqual(["1"]);
});

test("a terminal shows the layers side by side", async () => {
  const spec = { command: "solve", options: {}, output: { format: "text", drawn: "plain" } };
  const puzzle = {
    kind: "packing",
    board: [
      ["##", "#."],
      ["..", "#."],
    ],
    pieces: [
      {
        shape: [
          ["##", "#."],
          ["..", "#."],
        ],
      },
    ],
  };
  expect((await runAll(spec, textSource(JSON.stringify(puzzle)))).text).toMatch(
    /^A A {4}\. \.\nA \. {4}A \.\n/,
  );
});

test("a picture has the solution's letters, and names as text", () => {
  const puzzle = {
    ...PAIR,
    pieces: [
      { name: "<b>&", shape: "2x2" },
      { name: "I", shape: "1x2" },
    ],
  };
  const { svg } = draw(puzzle, { solution: true });
  const texts = textsIn(svg, "solved");
  const rows = [1, 2].map((row) => [1, 2, 3].map((at) => texts[`r${row}c${at}`]).join(""));
  expect(rows.join("/")).toBe(solve(puzzle).solutions[0]);
  expect(svg).toContain("A: &#60;b&#62;&#38;");
  expect(layer(draw(puzzle).svg, "solved")).toBe("");
});

test("it has no candidates", () => {
  expect(candidates(PAIR)).toMatchObject({
    verdict: "invalid",
    reason: "a packing has no candidates",
  });
});
