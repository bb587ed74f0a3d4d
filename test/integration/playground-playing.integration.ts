// Playing and hints, in Chromium.
import { expect, it } from "vitest";
import { readPuzzle } from "../../src/read/read.js";
import { Budget } from "../../src/core/budget.js";
import { findHint } from "../../src/logic/hint/index.js";
import {
  button,
  cell,
  expectNoSideScroll,
  expectSoon,
  expectStatus,
  expectText,
  page,
  textBox,
  useChromium,
} from "../support/chromium.js";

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
  expect(await labelOf(3, 2)).toBe("Row 3, column 2: empty");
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
  for (const css of ["#board", "#hints"]) {
    const { y, height } = await page.locator(css).boundingBox();
    expect(y, css).toBeGreaterThan(-1);
    expect(y + height, css).toBeLessThan(721);
  }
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
