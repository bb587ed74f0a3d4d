// The page's verdicts, in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import {
  button,
  cell,
  expectNoSideScroll,
  expectStatus,
  expectText,
  holdWorkers,
  MARKUP,
  page,
  PIGEONS,
  releaseWorkers,
  textBox,
  useChromium,
} from "../support/chromium.js";
import { coverdance, recordsOf, ROOT, scratch } from "../support/command.js";
import { ENDLESS } from "../support/long-runs.js";
import { CLASHING, EASTER_MONSTER, EMPTY, HILLSIDE, SMALL_COVER } from "../support/samples.js";

const { path } = scratch();
useChromium();

it("opens on a named puzzle, solves it, and offers the others", async () => {
  await expectStatus(/Unique\s+1 solution/);
  await button("Solve").tap();
  const solution = await page.innerText("#solution");
  expect((await coverdance(["solve", await textBox().inputValue()])).stdout).toMatch(
    `${solution}\t`,
  );
  await page.getByLabel("Named puzzles").selectOption(HILLSIDE);
  await expectStatus(/Multiple\s+1,905 solutions/);
  const { differs } = JSON.parse((await coverdance(["check", HILLSIDE, "--format=jsonl"])).stdout);
  const marked = page.getByRole("gridcell", { name: "ambiguous" });
  expect(await marked.evaluateAll((cells) => cells.map(({ id }) => id))).toEqual(differs);
  await expectNoSideScroll();
});

it("follows edits by keyboard, and keeps them in the address", async () => {
  await textBox().fill("1 2 3 4\n3 4 1 2\n. . . .\n. . . .");
  await expectStatus(/Multiple\s+4 solutions/);
  await cell(1, 1).focus();
  for (const key of ["ArrowDown", "ArrowDown", "2"]) await page.keyboard.press(key);
  await expectStatus(/Multiple\s+2 solutions/);
  for (const key of ["End", "2"]) await page.keyboard.press(key);
  await expectStatus(/No solution\s+r3c1 and r3c4 both hold 2/);
  for (const key of ["Delete", "3"]) await page.keyboard.press(key);
  await button("Copy link").tap();
  await expectText("shared", "copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  await page.reload();
  await expectStatus(/Unique/);
  expect(await textBox().inputValue()).toBe("123434122..3....");
});

it("edits a Str8ts by touch, and undoes", async () => {
  await page.getByLabel("Kind").selectOption("Str8ts 4×4");
  await button("Empty grid").tap();
  await expectStatus(/Multiple/);
  await cell(1, 2).tap();
  await button("Black or white").tap();
  await button("3").tap();
  expect(await textBox().inputValue()).toBe("#c.............#");
  expect(await cell(1, 2).getAttribute("aria-label")).toMatch("3, black");
  await button("Undo").tap();
  expect(await textBox().inputValue()).toBe("##.............#");
});

it.each([
  ["sandwich", 2, 1, /in constraint 1 \(sandwich\) with sum/],
  ["chain", 2, 6, /cell 2 of 2 in constraint 1 \(equal\)/],
  ["cube", 16, 4, /Row 16/],
])(
  "lays its cells over the picture of a %s, and keeps its rules",
  async (name, row, column, label) => {
    const examples = recordsOf(readFileSync(join(ROOT, "examples/rules.jsonl"), "utf8"));
    const { note: _note, puzzle, ...rules } = examples.find(({ note }) => note === name);
    await textBox().fill(JSON.stringify({ puzzle, ...rules }));
    await expect.poll(() => page.getByRole("gridcell").count()).toBe(puzzle.length);
    await expectStatus(/Unique/);
    expect(await cell(row, column).getAttribute("aria-label")).toMatch(label);
    const [drawn, laid] = await page.evaluate(() =>
      ["#picture .walls", "#grid"].map((css) =>
        document.querySelector(css).getBoundingClientRect().toJSON(),
      ),
    );
    for (const side of ["top", "right", "bottom", "left"])
      expect(Math.abs(drawn[side] - laid[side])).toBeLessThan(3);
    await page.getByRole("gridcell").nth(puzzle.search(/\d/)).focus();
    await page.keyboard.press("Delete");
    await expectStatus(/Multiple/);
    expect(JSON.parse(await textBox().inputValue())).toMatchObject(rules);
    await expectNoSideScroll();
  },
);

it("counts every grid", async () => {
  await textBox().fill(EMPTY);
  await expectStatus(/Multiple\s+6,670,903,752,021,072,936,960 solutions/);
});

it("shows a long count's progress, stops it, and goes on working", async () => {
  await textBox().fill(ENDLESS);
  await expectText("progress", /\d,\d{3} so far/);
  await button("Stop").tap();
  await expectStatus(/Multiple\s+at least [\d,]+ solutions; the search was stopped/);
  await textBox().fill(SMALL_COVER);
  await expectStatus(/Unique/);
  await button("Solve").tap();
  await expectText("solution", "Options 1 4 5");
});

it("speaks of a packing's placements", async () => {
  const dominoes = { board: ["##", "##"], pieces: [{ shape: ["##"], count: 2 }] };
  await textBox().fill(JSON.stringify(dominoes));
  await expectText("detail", "Two of them differ in the marked placements.");
  await expectText("subtitle", "4 placements");
});

it("keeps pasted text as text, and explains what it cannot read", async () => {
  await textBox().fill(`${EASTER_MONSTER} ${MARKUP}`);
  await expectText("title", MARKUP);
  await textBox().fill(`<b>x</b> <i>y</i>\n<b>x</b>\n<i>y</i>`);
  await expectText("title", "Exact-cover problem");
  expect(await page.locator("main :is(img, b, i)").count()).toBe(0);
  await textBox().fill(EASTER_MONSTER.slice(1));
  await expectStatus(/Invalid\s+line 1: 80 cells/);
  await button("Solve").tap();
  await expectText("solution", "No solution to show: the text holds no puzzle.");
  await button("Copy link").tap();
  await expectText("shared", "No link: the text holds no puzzle.");
  await textBox().fill(`${EASTER_MONSTER.slice(0, 60)}WORD${EASTER_MONSTER.slice(64)}`);
  await expectStatus(/Invalid.*JSON with a "symbols" field gives another alphabet/s);
});

it("stops a check that would run for hours", async () => {
  await textBox().fill(PIGEONS);
  await expectText("progress", "Searching");
  await button("Stop").tap();
  await expectStatus(/Undecided\s+No verdict, since the search was stopped/);
});

it("offers only the grades that a kind can have", async () => {
  const grade = page.getByLabel("Grade");
  const offered = () => grade.getByRole("option").allInnerTexts();
  expect(await offered()).toEqual(["any", "gentle", "moderate", "tough", "diabolical", "extreme"]);
  await grade.selectOption("tough");
  await page.getByLabel("Kind").selectOption("Str8ts 6×6");
  expect(await grade.inputValue()).toBe("tough");
  await page.getByLabel("Kind").selectOption("Sudoku 4×4");
  expect(await offered()).toEqual(["any", "gentle"]);
  expect(await grade.inputValue()).toBe("");
  await page.getByLabel("Kind").selectOption("Anti-knight");
  expect(await offered()).toEqual(["any"]);
});

it("keeps a puzzle that is opened while Generate runs", async () => {
  await holdWorkers("generate");
  await page.getByLabel("Kind").selectOption("Sudoku 4×4");
  await button("Generate").tap();
  await page.getByLabel("Named puzzles").selectOption(HILLSIDE);
  await expectText("make-status", "Generating was stopped");
  await releaseWorkers();
  await expectStatus(/1,905 solutions/);
  expect(await textBox().inputValue()).toBe(HILLSIDE);
});

it("says why Solve has no solution, and Hint none after Stop", async () => {
  await textBox().fill(CLASHING);
  await button("Solve").tap();
  await expectText("solution", "No solution to show: the givens cannot all be right.");
  await holdWorkers("analyse");
  await textBox().fill(EASTER_MONSTER);
  await button("Stop").tap();
  await button("Hint").tap();
  await expectText("hint-status", "No hint: the search was stopped before there was a verdict.");
  await button("Solve").tap();
  await expectText("solution", "No solution to show: the search was stopped");
  await releaseWorkers();
  await button("Search again").tap();
  await expectText("solution", /^\d{81}$/);
});

it("works as a copy on a disk, from a link", async () => {
  await coverdance(["playground", "-o", path("site")]);
  await page.goto(`${pathToFileURL(path("site/index.html")).href}#p=${HILLSIDE}`);
  await expectStatus(/1,905 solutions/);
});
