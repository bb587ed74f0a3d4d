// Playing and hints, in Chromium.
import { expect, it } from "vitest";
import { readPuzzle } from "../../src/read/read.js";
import { Budget } from "../../src/core/budget.js";
import { findHint } from "../../src/logic/hint/index.js";
import {
  button,
  cell,
  expectInView,
  expectNoSideScroll,
  expectSoon,
  expectStatus,
  expectText,
  middleOf,
  page,
  textBox,
  useChromium,
} from "../support/chromium.js";
import { HILLSIDE } from "../support/samples.js";

/** Its solution is 1234 3412 2143 4321. */
const SMALL = "123434122..3....";
/** Its next digit takes several steps. */
const STUCK = ".....#687.#....5g6.#.#..#....g.#3#21....#......f5i1b....#..#.#9.c5....#.324a67958";

useChromium();

const place = () => page.getByRole("button", { name: /^Place/ });
const labelOf = (row, column) => cell(row, column).getAttribute("aria-label");
const styleOf = (row, column, part, property) =>
  cell(row, column).evaluate(
    (each, [pseudo, name]) => getComputedStyle(each, pseudo)[name],
    [part, property],
  );
const litCells = (css = ":not([data-lit=''])") =>
  page
    .locator(`[role=gridcell]${css}`)
    .evaluateAll((cells) => cells.map(({ id }) => id).sort((a, b) => a.localeCompare(b)));

it.each(["Sudoku 9×9", "Str8ts 6×6"])("generates a %s, and plays a hint in it", async (kind) => {
  await page.getByLabel("Kind").selectOption(kind);
  await page.getByLabel("Grade").selectOption("gentle");
  await button("Generate").tap();
  await expectText("title", "A new gentle puzzle");
  await expectText("subtitle", kind.split(" ").reverse().join(" "));
  await expectStatus(/Unique/);
  const puzzle = await textBox().inputValue();
  await button("Hint").tap();
  const [, digit, name] = /(\d) in (\w+)/.exec(await place().innerText());
  await place().tap();
  await expectText(name, digit);
  expect(await textBox().inputValue()).toBe(puzzle);
  expect(await page.getByRole("gridcell", { name: "wrong" }).count()).toBe(0);
});

it("keeps playing apart from setting, marks mistakes, and acknowledges the end", async () => {
  await textBox().fill(SMALL);
  await button("Hint").tap();
  await place().waitFor();
  await cell(1, 1).tap();
  await button("2").tap();
  await expectText("notice", "r1c1 is a given. Choose Set to change the puzzle.");
  await cell(3, 2).tap();
  await button("4").tap();
  expect([await labelOf(3, 2), await labelOf(2, 2)]).toEqual([
    "Row 3, column 2: played 4, wrong, clashes",
    "Row 2, column 2: 4, clashes",
  ]);
  expect(await styleOf(3, 2, null, "fontStyle")).toBe("italic");
  expect(await styleOf(3, 2, "::before", "backgroundImage")).toMatch("gradient");
  expect(await styleOf(2, 2, "::after", "backgroundImage")).toMatch("gradient");
  await page.reload();
  await button("Hint").tap();
  await expectText("hint-status", "Your 4 in r3c2 is wrong.");
  await button("Erase it").tap();
  for (let left = 6; left > 0; left--) {
    await button("Hint").tap();
    await place().tap();
  }
  await expectText("notice", "Solved!");
  expect(await textBox().inputValue()).toBe(SMALL);
  await button("Set").tap();
  await expectSoon(() => labelOf(3, 2)).toBe("Row 3, column 2: empty, candidates 1");
});

it("shows a hint and its board on one small screen, and lights each step's cells", async () => {
  await page.setViewportSize({ width: 390, height: 720 });
  const { cell: name, steps } = findHint(readPuzzle(STUCK, {}).puzzle, new Budget());
  const cellsOf = (some) =>
    [...new Set(some.flatMap(({ cells, targets }) => [...cells, ...targets]))].sort((a, b) =>
      a.localeCompare(b),
    );
  await textBox().fill(STUCK);
  await button("Hint").tap();
  const shown = page.locator("#hint-steps button");
  await expectSoon(() => shown.allTextContents()).toEqual(steps.map(({ text }) => text));
  for (const css of ["#board", "#hints"]) await expectInView(css);
  await expectNoSideScroll();
  for (const id of ["row-numbers", "column-numbers"]) await expectText(id, /^1\s+2\s[^]*9$/);
  expect(await litCells()).toEqual(cellsOf(steps));
  expect(await litCells("[data-lit=answer]")).toEqual([name]);
  await shown.first().tap();
  expect(await litCells()).toEqual(cellsOf([steps[0]]));
  await page.keyboard.press("ArrowDown");
  expect(await litCells()).toEqual(cellsOf([steps[1]]));
  await page.keyboard.press("Enter");
  expect(await litCells()).toEqual(cellsOf(steps));
});

async function play(text = SMALL) {
  await textBox().fill(text);
  await expectStatus(/Unique/);
  await button("Play").tap();
}

it("keeps digits and pencil marks through Set, typing and a reload", async () => {
  await play();
  await cell(3, 2).tap();
  await button("1").tap();
  await cell(4, 1).tap();
  await button("Pencil marks").tap();
  for (const key of ["3", "4"]) await button(key).tap();
  await page.keyboard.press("Shift+Digit2");
  const expectKept = async () => {
    await expectSoon(() => labelOf(3, 2)).toMatch(/played 1$/);
    expect(await labelOf(4, 1)).toMatch(/empty, your marks 2 3 4$/);
    await expectText("r4c1", /^2\s+3\s+4$/);
  };
  await button("Set").tap();
  await page.reload();
  expect(await button("Set").getAttribute("aria-pressed")).toBe("true");
  await button("Play").tap();
  await expectKept();
  for (const key of ["Control+End", "Backspace", "1"]) await textBox().press(key);
  await expectText("subtitle", "11 givens");
  await expectKept();
  await page.reload();
  await expectKept();
});

it("opens named puzzles in Play", async () => {
  await button("Set").tap();
  await page.getByLabel("Named puzzles").selectOption(HILLSIDE);
  await expectStatus(/1,905 solutions/);
  await page.getByRole("gridcell").nth(HILLSIDE.indexOf(".")).tap();
  await button("9").tap();
  expect(await page.getByRole("gridcell", { name: "played 9" }).count()).toBe(1);
  expect(await textBox().inputValue()).toBe(HILLSIDE);
});

it.each([SMALL, STUCK])("places one digit for a double tap: %s", async (text) => {
  await play(text);
  await button("Hint").tap();
  const { x, y } = await middleOf(place());
  await page.evaluate(() => {
    window.clicked = [];
    document.body.addEventListener("click", ({ target }) => window.clicked.push(target.id));
  });
  await Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x, y)]);
  await expectSoon(() => page.getByRole("gridcell", { name: "played" }).count()).toBe(1);
  expect(await page.evaluate(() => window.clicked)).toEqual(["hint-follow"]);
});

it("shows a hint's steps on a phone that lies on its side", async () => {
  await page.setViewportSize({ width: 667, height: 320 });
  await play(STUCK);
  await button("Hint").tap();
  await place().waitFor();
  for (const css of ["#board", "#hints", "#hint-steps li:first-child"]) await expectInView(css);
  expect((await page.locator("#hint-steps").boundingBox()).height).toBeGreaterThan(100);
  await expectNoSideScroll();
});

it.each([
  [1366, 650],
  [667, 320],
  [320, 480],
])("shows that a puzzle is solved, at %i×%i", async (width, height) => {
  await page.setViewportSize({ width, height });
  await play(".74385962293467158586192734451923876928674315367851249719548623635219487842736591");
  await cell(1, 1).tap();
  await page.keyboard.press("1");
  await expectText("notice", "Solved!");
  await expectInView("#notice");
});

it("shows what Undo changes, though the solution was showing", async () => {
  await play();
  for (const [column, key] of [
    [2, "1"],
    [3, "4"],
  ]) {
    await cell(3, column).tap();
    await button(key).tap();
  }
  await button("Solve").tap();
  await button("Undo").tap();
  expect([await labelOf(3, 2), await labelOf(3, 3)]).toEqual([
    "Row 3, column 2: played 1",
    "Row 3, column 3: empty",
  ]);
});
