// The setter's loop, in Chromium.
import { expect, it } from "vitest";
import { check, rate } from "../../src/index.js";
import {
  button,
  cell,
  drag,
  expectInView,
  expectNoSideScroll,
  expectSoon,
  expectStatus,
  expectText,
  page,
  textBox,
  useChromium,
} from "../support/chromium.js";

useChromium();

const labelOf = (name) => page.getAttribute(`#${name}`, "aria-label");
const cellsWith = (css) =>
  page.locator(`[role=gridcell]${css}`).evaluateAll((cells) => cells.map(({ id }) => id).join(" "));
const draft = async () => JSON.parse(await textBox().inputValue());
const ruleNamed = (name) => page.getByRole("button", { name: `${name}:` });

async function emptyGrid(kind) {
  await page.getByLabel("Kind").selectOption(kind);
  await button("Empty grid").click();
  await expectStatus(/Multiple/);
}

async function addRule(title, values = {}) {
  await page.getByRole("combobox", { name: "Rule" }).selectOption({ label: title });
  for (const [name, value] of Object.entries(values))
    await page.getByLabel(name, { exact: true }).fill(value);
  await button("Add rule").click();
}

/** Takes the best given until one solution is left. */
async function finish(choose) {
  for (;;) {
    await expectText("advice", /best given|spare/i);
    const [, digit, name] = /given, (\d) in (\w+)/.exec(await page.innerText("#advice")) ?? [];
    if (!name) return expectStatus(/Unique/);
    await choose(page.locator(`#${name}`), digit);
  }
}

const byKey = async (chosen, digit) => {
  await chosen.tap();
  await page.locator("#digits .best", { hasText: digit }).tap();
};
const byCandidate = async (chosen, digit) => {
  await chosen.click();
  await chosen.locator(".best", { hasText: digit }).click();
};

it.each([
  ["touch", 360, byKey],
  ["mouse", 1366, byCandidate],
])("sets a killer with a thermometer, by %s", async (by, width, choose) => {
  await page.setViewportSize({ width, height: 740 });
  await emptyGrid("Sudoku 6×6");
  await drag("r1c1 r1c2 r2c2", by);
  await addRule("Cage", { sum: "7" });
  await expectSoon(() => labelOf("r1c3")).toMatch("candidates 3 5 6");
  await expectText("r1c1", /^1\s+2\s+4$/);
  await drag("r6c1 r3c4 r3c5", by);
  await addRule("Thermometer");
  await expectSoon(() => labelOf("r5c2")).toMatch("candidates 3,");
  await expectNoSideScroll();
  await finish(choose);
  const made = await draft();
  expect(made.cages).toEqual([{ sum: 7, cells: ["r1c1", "r1c2", "r2c2"] }]);
  expect(made.constraints[0].cells.join(" ")).toBe("r6c1 r5c2 r4c3 r3c4 r3c5");
  expect(check(made).verdict).toBe("unique");
});

it("sets a Str8ts, with cells that are tapped apart", async () => {
  await emptyGrid("Str8ts 6×6");
  expect(await page.isVisible("#rule-form")).toBe(false);
  await button("Select several").tap();
  for (const [row, column] of [
    [1, 4],
    [2, 2],
    [3, 3],
    [4, 4],
    [2, 2],
    [6, 3],
  ])
    await cell(row, column).tap();
  await button("Black or white").tap();
  await button("Select several").tap();
  expect(await textBox().inputValue()).toBe("#..#..........#......#..........#..#");
  await finish(byKey);
  expect(check(await textBox().inputValue())).toMatchObject({ kind: "str8ts", verdict: "unique" });
});

it("draws rules by keyboard alone", async () => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await emptyGrid("Sudoku 4×4");
  await expectInView("#rule-form");
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Shift+ArrowRight Shift+ArrowRight Shift+ArrowDown Shift+ArrowUp 6 Enter");
  await page.getByRole("combobox", { name: "Rule" }).selectOption("arrow");
  await press("ArrowDown Control+ArrowDown Control+ArrowLeft Control+Space Shift+ArrowLeft Enter");
  expect(await draft()).toMatchObject({
    cages: [{ sum: 6, cells: ["r1c1", "r1c2", "r1c3"] }],
    constraints: [{ type: "arrow", cells: ["r2c3", "r3c2", "r3c1"] }],
  });
});

it("lists, lights, marks, changes and removes rules, and undoes that", async () => {
  await emptyGrid("Sudoku 4×4");
  await drag("r1c1 r1c2");
  await addRule("Cage", { sum: "9" });
  await expectText("notice", "can only add up to 3 to 7");
  await addRule("Cage", { sum: "3" });
  await drag("r4c1 r1c1");
  await addRule("Thermometer");
  await expectText("advice", "In conflict: cage 1 and constraint 1 (thermo).");
  await expectText("rule-list", /Cage, sum 3\s+in conflict/);
  expect(await cellsWith(".conflict")).toBe("r1c1 r1c2 r2c1 r3c1 r4c1");

  await ruleNamed("cage 1").tap();
  expect(await cellsWith("[data-lit=rule]")).toBe("r1c1 r1c2");
  await page.keyboard.press("5");
  await button("Change rule").tap();
  await expectStatus(/Multiple\s+6 solutions/);
  await cell(1, 2).tap();
  await button("2").tap();
  await cell(1, 1).tap();
  await button("4").tap();
  await expectText("rule-list", /Cage, sum 5\s+broken/);
  await button("Remove cage 1").tap();
  for (let steps = 4; steps > 0; steps--) await button("Undo").tap();
  await expectText("rule-list", /Cage, sum 3\s+in conflict/);
  for (let steps = 4; steps > 0; steps--) await button("Redo").tap();
  await finish(byKey);
  await drag("r1c1 r1c2");
  await addRule("Black dot");
  await expectText("rule-list", /Black dot\s+spare/);
  expect(await labelOf("r1c1")).toMatch("4, spare");
});

it("finishes a draft to a grade, as a step of the history", async () => {
  await emptyGrid("Sudoku 9×9");
  await drag("r1c1 r1c2");
  await addRule("Cage", { sum: "3" });
  await button("2").tap();
  await page.getByLabel("Add givens until").selectOption("moderate");
  await button("Finish").tap();
  await expectStatus(/Unique/);
  expect(await draft()).toMatchObject({
    puzzle: expect.stringMatching(/^.2/),
    cages: [{ sum: 3 }],
  });
  expect(rate(await draft()).grade).toBe("moderate");
  await button("Undo").tap();
  await drag("r2c1 r2c2");
  await addRule("Renban");
  await expectSoon(() => page.innerText("#finish-grade")).toBe("of any grade");
});

it("estimates a count that is out of reach", async () => {
  await emptyGrid("Sudoku 9×9");
  await addRule("Diagonals");
  await expectStatus(/about 5\.\d\d.×.10¹⁶ solutions[^]*95% interval of \d\.\d\d.×.10¹⁶ to/);
  await expectText("glance", /^about 5/);
  expect(await labelOf("r5c5")).toMatch("candidates 1 2 3 4 5 6 7 8 9");
});
