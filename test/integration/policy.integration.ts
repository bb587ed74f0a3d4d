// What the manual says that a host's Content-Security-Policy must allow.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { expectSoon, launchChromium } from "../support/chromium.js";
import { ROOT } from "../support/command.js";

const WASM = "script-src 'self' 'wasm-unsafe-eval'";
const PROGRAM = `
  import { check } from "./dist/index.js";
  try { document.title = check("1..4..1.2.4..3..").verdict } catch (error) { document.title = error }`;
const stdin = { contents: PROGRAM, resolveDir: ROOT };
const FILES = {
  "/library.html": '<script src="library.js"></script>',
  "/library.js": buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text,
};
const PAGE_FILES = ["/index.html", "/coverdance.js"];

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());

async function open(name: string, policy: string, onTestFinished) {
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Security-Policy", policy);
    response.setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html");
    const isPage = PAGE_FILES.includes(url);
    response.end(isPage ? readFileSync(join(ROOT, "dist/playground", url)) : FILES[url]);
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/${name}`);
  return page;
}

test.for([
  [WASM, /^unique$/],
  ["script-src 'self'", /^EngineError: .*Content Security/],
] as const)("the library under %s", async ([policy, outcome], { onTestFinished }) => {
  const page = await open("library.html", policy, onTestFinished);
  expect(await page.title()).toMatch(outcome);
});

test.for([
  [`${WASM}; worker-src blob:`, /Unique/],
  ["script-src 'self'; worker-src blob:", /cannot start WebAssembly/],
  [WASM, /could not start a worker/],
] as const)("the page under %s", async ([policy, outcome], { onTestFinished }) => {
  const page = await open("index.html", policy, onTestFinished);
  await expectSoon(() => page.innerText("body")).toMatch(outcome);
});
