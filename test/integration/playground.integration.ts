// Drives the page in the Chromium that is on PATH.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { workbook } from "../formats/samples.js";
import { coverdance, recordsOf, ROOT, scratch } from "../support/command.js";
import { pigeonText } from "../support/covers.js";
import { servePlayground } from "../support/playground.js";
import { ENDLESS } from "../support/long-runs.js";
import { CLASHING, EASTER_MONSTER, EMPTY, HILLSIDE, SMALL_COVER } from "../support/samples.js";

const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const MARKUP = '<img src="x"><b>bold</b>';

const { folder, path, write } = scratch();
let server, browser, page;
/** Errors, breaches of the policy, and requests for anything but the page's own files. */
const faults = [];

beforeAll(async () => {
  const programs = process.env.PATH.split(delimiter).map((each) => join(each, "chromium"));
  const executablePath = programs.find((program) => existsSync(program));
  if (!executablePath) throw new Error("These tests need chromium on PATH.");
  server = await servePlayground();
  browser = await chromium.launch({ executablePath, args: OFFLINE_FLAGS });
  page = await browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true });
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    const isOwn = request.url().startsWith(server.url.href) || /^(blob|file):/.test(request.url());
    if (!isOwn) faults.push(request.url());
  });
  await page.goto(server.url.href);
});
afterEach(() => {
  if (faults.length > 0) throw new Error(faults.splice(0).join("\n"));
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

const button = (name) => page.getByRole("button", { name, exact: true });
const cell = (row, column) => page.getByRole("gridcell", { name: `Row ${row}, column ${column}:` });
const textBox = () => page.getByLabel(/^Paste/);
const expectText = (id, expected) =>
  expect.poll(() => page.innerText(`#${id}`), { timeout: 20_000, interval: 20 }).toMatch(expected);
/** The last verdict stays up, marked as busy, until the next replaces it. */
const expectStatus = (expected) => expectText("status[aria-busy=false]", expected);
const expectNoSideScroll = async () =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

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
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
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
  await expectStatus(/Multiple\s+at least [\d,]+ solutions; the count was stopped/);
  await textBox().fill(SMALL_COVER);
  await expectStatus(/Unique/);
  await button("Solve").tap();
  await expectText("solution", "Options 1 4 5");
});

it.each(["Sudoku 9×9", "Str8ts 6×6"])("generates a %s, and places a hint", async (kind) => {
  await page.getByLabel("Kind").selectOption(kind);
  await page.getByLabel("Grade").selectOption("gentle");
  await button("Generate").tap();
  await expectText("subtitle", kind.split(" ").reverse().join(" "));
  await expectStatus(/Unique/);
  const givens = Number(/(\d+) given/.exec(await page.innerText("#subtitle"))[1]);
  await button("Hint").tap();
  await button("Place it").tap();
  await expectText("subtitle", `${givens + 1} givens`);
  await expectStatus(/Unique/);
});

it("keeps pasted text as text, and explains what it cannot read", async () => {
  await textBox().fill(`${EASTER_MONSTER} ${MARKUP}`);
  await expectText("title", MARKUP);
  await textBox().fill(`<b>x</b> <i>y</i>\n<b>x</b>\n<i>y</i>`);
  await expectText("title", "Exact-cover problem");
  expect(await page.locator("main :is(img, b, i)").count()).toBe(0);
  await textBox().fill(EASTER_MONSTER.slice(1));
  await expectStatus(/Invalid\s+line 1: 80 cells/);
  expect(await button("Solve").isDisabled()).toBe(true);
});

it("checks a dropped list, and gives the command's results to download", async () => {
  const list = `${EASTER_MONSTER}\n${HILLSIDE} ${MARKUP}\n${CLASHING}\n${HILLSIDE.slice(1)}\n`;
  const bytes = gzipSync(list);
  const dataTransfer = await page.evaluateHandle((data) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(data)], "list.txt.gz"));
    return transfer;
  }, Array.from(bytes));
  await page.dispatchEvent("body", "drop", { dataTransfer });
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
  await chooser.setInputFiles(write("book.pdf", "%PDF-1.7"));
  await expectText("list-status", "book.pdf: this is a PDF file");
});

it("stops a list, and a check, that would run for hours", async () => {
  // No two of 41 pigeons may share one of 40 holes, which is too wide for the sweep.
  const text = `${pigeonText(40)}\n`;
  await page.getByLabel("Choose a file").setInputFiles(write("pigeons.dlx", text));
  await expectText("list-progress", "0 puzzles so far");
  await button("Stop checking").tap();
  await expectText("list-status", "pigeons.dlx: stopped after 0 puzzles");
  await textBox().fill(text);
  await expectText("progress", "Searching");
  await button("Stop").tap();
  await expectStatus(/Undecided\s+The search was stopped/);
});

it("works as a copy on a disk, from a link", async () => {
  await coverdance(["playground", "-o", path("site")]);
  await page.goto(`${pathToFileURL(path("site/index.html")).href}#p=${HILLSIDE}`);
  await expectStatus(/1,905 solutions/);
});
