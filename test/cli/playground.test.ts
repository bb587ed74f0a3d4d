import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { afterAll, beforeAll, expect, it } from "vitest";
import { servePage } from "../../src/node/page.js";
import { coverdance, scratch } from "../support/command.js";
import { servePlayground } from "../support/playground.js";

const { folder, path, write } = scratch();
let server;
beforeAll(async () => (server = await servePlayground()));
afterAll(() => server.stop());

/** Sends the path as it is, which `fetch` would tidy. */
const statusOf = (path) =>
  new Promise((resolve, reject) => {
    get(server.url, { path }, (reply) => resolve(reply.resume().statusCode)).on("error", reject);
  });

it("serves the page and each file that it names", async () => {
  const page = await fetch(new URL("?from=a-link", server.url));
  expect(page.headers.get("content-type")).toBe("text/html; charset=utf-8");
  const names = Array.from((await page.text()).matchAll(/(?:src|href)="(.*?)"/g), (m) => m[1]);
  const replies = await Promise.all(names.map((name) => fetch(new URL(name, server.url))));
  const types = replies.map(({ headers }) => headers.get("content-type").split(";")[0]);
  expect(types).toEqual(["image/svg+xml", "text/css", "text/javascript"]);
});

it("serves nothing else", async () => {
  for (const path of ["/cli.cjs", "/../cli.cjs", "/%2e%2e/cli.cjs", "/../../package.json", "/%"]) {
    expect(await statusOf(path), path).toBe(404);
  }
  expect((await fetch(server.url, { method: "POST" })).status).toBe(405);
});

it("listens on loopback alone", async () => {
  const own = await servePage(new Map(), 0);
  expect(own.address().address).toBe("127.0.0.1");
  own.close();
});

it("says when the port is taken, or is no port", async () => {
  const taken = await coverdance(["playground", "--port", server.url.port]);
  expect([taken.status, taken.stdout]).toEqual([2, ""]);
  expect(taken.stderr).toMatch(`port ${server.url.port}: it is in use`);
  expect((await coverdance(["playground", "--port", "65536"])).stderr).toMatch("0 to 65535");
});

it("stops at Ctrl-C", async () => {
  expect((await (await servePlayground()).stop()).status).toBe(130);
});

it("copies the page out, over itself but over no other", async () => {
  for (let i = 0; i < 2; i++) {
    expect((await coverdance(["playground", "-o", path("site/page")])).status).toBe(0);
  }
  expect(readdirSync(path("site/page"))).toHaveLength(4);
  const theirs = write("index.html", "my own page");
  expect((await coverdance(["playground", "-o", folder])).status).toBe(2);
  expect((await coverdance(["playground", "-o", theirs])).status).toBe(2);
  expect(readFileSync(theirs, "utf8")).toBe("my own page");
});
