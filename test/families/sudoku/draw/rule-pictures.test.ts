// The manual's pictures are drawn from examples/rules.jsonl. `vitest -u` draws them again.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readPuzzle } from "../../../../src/read/read.js";
import { check } from "../../../../src/index.js";
import { CONSTRAINT_TYPES } from "../../../../src/families/sudoku/constraints/index.js";
import { drawPuzzle, picture, svgOf } from "../../../../src/draw/picture.js";
import { recordsOf, ROOT } from "../../../support/command.js";
import { textsIn } from "../../../support/pictures.js";

const read = (name) => readFileSync(join(ROOT, name), "utf8");
const examples = recordsOf(read("examples/rules.jsonl"));

test("each type has an example", () => {
  expect(examples.map(({ note }) => note)).toEqual(
    expect.arrayContaining([...CONSTRAINT_TYPES.keys()]),
  );
});

test.each(examples)("the example of $note is sound, and is in the manual", async (example) => {
  expect(check(example, { crossCheck: true }).verdict).toBe("unique");
  const name = `rules/${example.note}.svg`;
  expect(read("docs/reference/rules.md")).toContain(name);
  const svg = svgOf(drawPuzzle(readPuzzle(example, {}).puzzle, {}), example.note, 4);
  await expect(svg).toMatchFileSnapshot(join(ROOT, "docs/reference", name));
});

test("clues for one line stand side by side, and one with no place outside is a tag", () => {
  const cells = ["r2c1", "r2c2", "r2c3", "r2c4"];
  const constraints = [
    { type: "sandwich", cells, sum: 5 },
    { type: "x-sum", cells, sum: 6 },
    { type: "skyscraper", cells: cells.slice(1), seen: 2 },
  ];
  const svg = picture(readPuzzle({ puzzle: ".".repeat(16), constraints }, {}).puzzle);
  expect(textsIn(svg, "clues")).toEqual({ r2c0: "5", "r2c-1": "6" });
  expect(textsIn(svg, "sums")).toEqual({ r2c2: "[2]" });
  expect(svg).toContain("translate(80 0)");
});
