// Drives the page in the Chromium that is on PATH, on a small touch screen.
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { pigeonText } from "./covers.js";
import { browserPath, servePlayground } from "./playground.js";

const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const MARKUP = '<img src="x"><b>bold</b>';
/** No two of 41 pigeons may share one of 40 holes, which is too wide for the sweep. */
export const PIGEONS = `${pigeonText(40)}\n`;

export let page;

export const launchChromium = () =>
  chromium.launch({ executablePath: browserPath("chromium"), args: OFFLINE_FLAGS });

/** Gives each test of the file the page as it first opens. Call it at the top of the file. */
export function useChromium() {
  let server, browser;
  /** Errors, breaches of the policy, and requests for anything but the page's own files. */
  const faults = [];
  beforeAll(async () => {
    browser = await launchChromium();
    server = await servePlayground();
    page = await browser.newPage({
      hasTouch: true,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const isOwn =
        request.url().startsWith(server.url.href) || /^(blob|file):/.test(request.url());
      if (!isOwn) faults.push(request.url());
    });
  });
  beforeEach(async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(server.url.href);
    await expectStatus(/Unique/);
  });
  afterEach(() => {
    if (faults.length > 0) throw new Error(faults.splice(0).join("\n"));
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));
}

export const button = (name) => page.getByRole("button", { name, exact: true });
export const cell = (row, column) =>
  page.getByRole("gridcell", { name: `Row ${row}, column ${column}:` });
export const textBox = () => page.getByLabel(/^Paste/);
export const expectSoon = (get) => expect.poll(get, { timeout: 20_000, interval: 20 });
export const expectText = (id, expected) =>
  expectSoon(() => page.innerText(`#${id}`)).toMatch(expected);
export const expectStatus = (expected) => expectText("status[aria-busy=false]", expected);
export const expectNoSideScroll = async () =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags through cells such as "r1c1 r2c2", with a finger or the mouse. */
export async function drag(names, by = "touch") {
  await page.locator("#board").scrollIntoViewIfNeeded();
  const [first, ...rest] = await Promise.all(
    names.split(" ").map((name) => middleOf(page.locator(`#${name}`))),
  );
  if (by === "mouse") {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 3 });
    return page.mouse.up();
  }
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", first);
  for (const point of rest) await touch("touchMove", point);
  await touch("touchEnd");
  await session.detach();
}

/** The file holds its contents `times` over. */
export async function drop(name, contents, times = 1) {
  const dataTransfer = await page.evaluateHandle(
    ([bytes, fileName, count]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(Array(count).fill(new Blob([Uint8Array.from(bytes)])), fileName));
      return transfer;
    },
    [Array.from(Buffer.from(contents)), name, times],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

export async function pasteInBox(text) {
  await textBox().click();
  await paste(text);
  await page.waitForSelector("#status[aria-busy=false]");
}

export async function expectInView(css) {
  const { y, height } = await page.locator(css).boundingBox();
  expect(y, css).toBeGreaterThan(-1);
  expect(y + height, css).toBeLessThan(page.viewportSize().height + 1);
}

/** Through the clipboard, to wherever the focus is. */
export async function paste(text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+v");
}

/** Makes one kind of job slow, by keeping it from its worker until `releaseWorkers`. */
export const holdWorkers = (job) =>
  page.evaluate((name) => {
    const postMessage = Reflect.get(Worker.prototype, "postMessage");
    const held = [];
    Worker.prototype.postMessage = function (message) {
      const post = () => postMessage.call(this, message);
      if (message.job === name) held.push(post);
      else post();
    };
    window.release = () => {
      Worker.prototype.postMessage = postMessage;
      for (const post of held) post();
    };
  }, job);

export const releaseWorkers = () => page.evaluate(() => window.release());
