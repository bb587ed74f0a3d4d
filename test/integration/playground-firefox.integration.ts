// The page's main path in Debian's Firefox. Playwright drives only its own build, so Puppeteer does.
import { launch } from "puppeteer-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { scratch } from "../support/command.js";
import { browserPath, servePlayground } from "../support/playground.js";
import { CLASHING, EASTER_MONSTER, HILLSIDE } from "../support/samples.js";

const { write } = scratch();
const faults = [];
let server, browser, page;

beforeAll(async () => {
  const executablePath = browserPath("firefox-esr");
  server = await servePlayground();
  browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1200, height: 900 },
  });
  page = await browser.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

const textOf = (id) => page.$eval(`#${id}`, (element) => element.value || element.innerText);
const expectText = (id, expected) =>
  expect.poll(() => textOf(id), { timeout: 20_000, interval: 20 }).toMatch(expected);

/** Puppeteer does not wait for a button to stand still, and a search's progress moves what is below it. */
const settled = () => page.waitForSelector("#progress[hidden]");

async function pressWithControl(key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

it("opens, checks, edits, undoes, solves, hints, plays, sets, generates and checks a list", async () => {
  await page.goto(`${server.url.href}#p=123434122..3....`);
  await expectText("status", /Unique\s+1 solution/);
  await expectText("advice", /^Spare/);
  await settled();
  await page.click("#text");
  for (const key of ["a", "c"]) await pressWithControl(key);
  await page.select("#named", HILLSIDE);
  await expectText("status", /Multiple\s+1,905 solutions/);
  await settled();
  await page.click("#text");
  await pressWithControl("v");
  await expectText("text", /^123434122\.\.3\.{4}$/);
  await expectText("status", /Unique/);

  await page.click("#r3c4");
  await page.click("#erase");
  await expectText("status", /Multiple\s+2 solutions/);
  await pressWithControl("z");
  await expectText("status", /Unique/);
  await settled();
  await page.click("#solve");
  await expectText("solution", "1234341221434321");

  await page.click("#hint");
  await expectText("hint-follow", /^Place/);
  const [, digit, name] = /(\d) in (\w+)/.exec(await textOf("hint-follow"));
  await page.keyboard.press(String((digit % 4) + 1));
  await page.click("#hint");
  await expectText("hint-status", `in ${name} is wrong`);
  await page.keyboard.press(digit);
  for (let left = 5; left > 0; left--) {
    await page.click("#hint");
    await expectText("hint-follow", /^Place/);
    await page.click("#hint-follow");
  }
  await expectText("notice", "Solved!");

  await page.click("#set");
  await page.click("#r3c1");
  await page.keyboard.down("Shift");
  await page.click("#r3c2");
  await page.keyboard.up("Shift");
  await page.keyboard.type("5\n");
  await expectText("advice", /^In conflict: .*cage 1/);
  await settled();

  await page.select("#shape", "Str8ts 6×6");
  await page.click("#generate");
  await expectText("title", "6×6 Str8ts");
  await expectText("status", /Unique/);

  await (await page.$("#file")).uploadFile(write("list.txt", `${EASTER_MONSTER}\n${CLASHING}\n`));
  await expectText("list-status", /list\.txt: 2 puzzles in .*; 1 failing/);
  expect(faults).toEqual([]);
});
