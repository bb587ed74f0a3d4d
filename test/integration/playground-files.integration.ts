// Files on the page, in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { workbook } from "../read/samples.js";
import {
  button,
  drop,
  expectSoon,
  expectNoSideScroll,
  expectStatus,
  expectText,
  MARKUP,
  page,
  pasteInBox,
  PIGEONS,
  textBox,
  useChromium,
} from "../support/chromium.js";
import { coverdance, ROOT, scratch } from "../support/command.js";
import { CLASHING, EASTER_MONSTER, HILLSIDE } from "../support/samples.js";

const { folder, write } = scratch();
useChromium();

it("checks a dropped list, and gives the command's results to download", async () => {
  const list = `${EASTER_MONSTER}\n${HILLSIDE} ${MARKUP}\n${CLASHING}\n${HILLSIDE.slice(1)}\n`;
  const bytes = gzipSync(list);
  await drop("list.txt.gz", bytes);
  await expectText("list-status", /4 puzzles in .*; 3 failing/);
  await expectText("tallies", /1 unique\s+1 multiple\s+1 none\s+1 invalid/);
  await expectText("failures", MARKUP);
  await expectNoSideScroll();

  const [download] = await Promise.all([page.waitForEvent("download"), page.tap("#download")]);
  write("list.txt.gz", bytes);
  const { stdout } = await coverdance(["check", "list.txt.gz", "--format=csv"], "", {
    cwd: folder,
  });
  expect(readFileSync(await download.path(), "utf8")).toBe(stdout);
  await button("Open line 3").tap();
  await expectStatus(/No solution/);
});

it("checks chosen tables, and says why a file cannot be read", async () => {
  const chooser = page.getByLabel("Choose a file");
  await chooser.setInputFiles(write("table.csv", `id,puzzle\n"a, b",${EASTER_MONSTER}\n`));
  await expectText("list-status", /table\.csv: 1 puzzle in .*; all unique/);
  await chooser.setInputFiles(
    write("book.xlsx", workbook({ Week: [[EASTER_MONSTER], [CLASHING]] })),
  );
  await expectText("list-status", /book\.xlsx: 2 puzzles in .*; 1 failing/);
  for (const codec of ["snappy", "brotli", "zstd"]) {
    await chooser.setInputFiles(join(ROOT, `test/fixtures/parquet/${codec}-pages1.parquet`));
    await expectText(
      "list-status",
      RegExp(`${codec}-pages1.parquet: 30 puzzles in .*; all unique`),
    );
  }
  const wrapper = JSON.stringify({ puzzles: [EASTER_MONSTER, HILLSIDE], variant: "x" });
  await chooser.setInputFiles(write("wrapper.json", wrapper));
  await expectText("list-status", /wrapper\.json: 2 puzzles in .*; 2 failing/);
  await chooser.setInputFiles(write("book.pdf", "%PDF-1.7"));
  await expectText("list-status", "book.pdf: nothing could be checked");
  await expectText("list-problems", "book.pdf: this is a PDF file");
});

it("checks every sheet of a workbook, and names no flag", async () => {
  const lettered = `${EASTER_MONSTER.slice(0, 60)}WORD${EASTER_MONSTER.slice(64)}`;
  await drop(
    "book.xlsx",
    workbook({ Good: [[EASTER_MONSTER]], Bad: [[CLASHING], [HILLSIDE], [lettered]] }),
  );
  await expectText("list-status", /book\.xlsx: 4 puzzles in .*; 3 failing/);
  await expectText("failures", /3 of Bad\s+invalid.*another alphabet/s);
  expect(await page.innerText("body")).not.toMatch(/--[a-z]/);
  await button("Open line 2 of Bad").tap();
  await expectStatus(/1,905 solutions/);
});

it("says that a stopped list is partial, in its download too", async () => {
  await drop("long.txt", `${EASTER_MONSTER}\n`.repeat(1000), 1000);
  await expectText("list-progress", /[1-9][\d,]* puzzles so far/);
  await button("Stop checking").tap();
  await expectText(
    "list-status",
    /^long\.txt: partial, since the check was stopped\. Of .* 0 failed\.$/,
  );
  const link = page.getByRole("link", { name: "Download the partial results" });
  const [download] = await Promise.all([page.waitForEvent("download"), link.tap()]);
  expect(download.suggestedFilename()).toBe("long-partial-results.csv");
  expect(readFileSync(await download.path(), "utf8")).toMatch(/these results are partial.*\n$/);
});

it("stops a list whose first puzzle would run for hours", async () => {
  await drop("pigeons.dlx", PIGEONS);
  await expectText("title", "Exact-cover problem");
  await expectText("list-progress", "0 puzzles so far");
  await button("Stop checking").tap();
  await expectText(
    "list-status",
    "pigeons.dlx: partial, since the check was stopped. Of 0 puzzles",
  );
});

it("opens a file of one puzzle, in view", async () => {
  await drop("one.txt", `${HILLSIDE} hillside\n`);
  await expectStatus(/1,905 solutions/);
  await expectText("title", "hillside");
  expect(await textBox().inputValue()).toBe(HILLSIDE);
  expect((await page.locator("#board").boundingBox()).y).toBeGreaterThanOrEqual(0);
});

it("shows no results of an earlier paste", async () => {
  const good = `${EASTER_MONSTER}\n${EASTER_MONSTER}\n`;
  await pasteInBox(good);
  await expectText("list-status", "all unique");
  await pasteInBox(`${HILLSIDE.slice(1)}\n${CLASHING.slice(1)}\n`);
  await expectText("list-status", /2 puzzles in .*; 2 failing/);
  await expectText("failures", /1\s+invalid.*80 cells/s);
  const [download] = await Promise.all([page.waitForEvent("download"), page.tap("#download")]);
  expect(readFileSync(await download.path(), "utf8").match(/invalid|unique/g)).toEqual([
    "invalid",
    "invalid",
  ]);
  await button("Undo").tap();
  await expectText("list-status", "all unique");
  await pasteInBox(CLASHING);
  await expectSoon(() => page.isVisible("#download")).toBe(false);
  await expectText("list-status", /^$/);
});

it("ends a choice of rules with its puzzle, or its file", async () => {
  await page.getByLabel("Read as", { exact: true }).selectOption("Sudoku X");
  await expectStatus(/No solution/);
  await pasteInBox(HILLSIDE);
  await expectStatus(/1,905 solutions/);
  await page.getByLabel("Read the list as").selectOption("Sudoku X");
  await drop("x.txt", EASTER_MONSTER);
  await expectStatus(/No solution/);
  await drop("classic.txt", EASTER_MONSTER);
  await expectStatus(/Unique/);
  await expectText("list-status", /classic.txt: .* all unique/);
});
