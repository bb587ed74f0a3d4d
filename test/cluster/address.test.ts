import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withoutPasswords } from "../../src/cli/messages.js";
import { parseAddress } from "../../src/cluster/address.js";
import { coverdance, ROOT, scratch } from "../support/command.js";
import { ENDLESS } from "../support/long-runs.js";

const { path } = scratch();

test("a URL gives the server's options, and a title with no credentials", () => {
  expect(parseAddress("rediss://ann:p%40ss%2F@queue.example:7000/3", "other")).toEqual({
    title: "rediss://queue.example:7000/3",
    options: {
      host: "queue.example",
      port: 7000,
      db: 3,
      username: "ann",
      password: "p@ss/",
      tls: { servername: "queue.example" },
    },
  });
  expect(parseAddress("redis://[::1]", "other")).toEqual({
    title: "redis://[::1]:6379",
    options: { host: "::1", port: 6379, db: 0, password: "other" },
  });
});

test.each([
  "",
  "localhost:6379",
  "http://:sesame@host",
  "redis://:open/sesame@host",
  "redis://ann:12/sesame@host",
  "redis://ann:12#sesame@host",
  "redis://:sesame%zz@host",
  "redis://host?password=sesame",
  "redis://:sesame@host:99999",
])("%j is refused without being quoted", (text) => {
  expect(() => parseAddress(text)).toThrow(/^--queue must be (?!.*sesame)/);
});

const URL = "redis://:open@ sesame@127.0.0.1:1";

test.each([
  [["check", URL]],
  [["check", `--queu=${URL}`]],
  [["check", "--threads", URL]],
  [["check", "--format", "redis://127.0.0.1:1?password=sesame"]],
  [[URL]],
])("a URL in the wrong place does not show its password: %j", async (args) => {
  const { status, stdout, stderr } = await coverdance(args);
  expect(stderr).toContain("***");
  expect(stdout + stderr).not.toMatch(/open|sesame/);
  expect(status).toBe(2);
});

test("the mask leaves a server's cause alone, even one with an @", () => {
  const message = "cannot use the queue at redis://127.0.0.1:6379: ERR no @ here";
  expect(withoutPasswords(message)).toBe(message);
  expect(withoutPasswords(`${message} ${URL}`)).not.toMatch(/open|sesame/);
});

test("without the optional packages, only --queue is missing", () => {
  for (const name of ["dist", "package.json"]) {
    cpSync(join(ROOT, name), path(name), { recursive: true });
  }
  mkdirSync(path("node_modules"));
  const install = (name) =>
    symlinkSync(join(ROOT, "node_modules", name), path(`node_modules/${name}`));
  ["commander", "piscina"].forEach(install);
  const run = (...args) => spawnSync(process.execPath, [path("dist/cli.cjs"), ...args]);
  expect(String(run("check", ENDLESS).stdout)).toMatch(/^multiple/);
  // Only now, since a run on one machine must not load it.
  install("valibot");
  const { status, stderr } = run("worker", "--queue", "redis://127.0.0.1:1");
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining("install bullmq ioredis")]);
});
