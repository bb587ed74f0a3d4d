// The CI scripts, with stand-ins for the programs that they call.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, scratch } from "./support/command.js";

const { path } = scratch();
let clones = 0;

/** Runs a script in a clone of its own, with only these programs and the shell's basic ones. */
function runScript(script, programs, { env = {}, hasLists = false } = {}) {
  const top = path(String(clones++));
  const [clone, bin] = [join(top, "clone"), join(top, "bin")];
  cpSync(join(ROOT, ".ci"), join(clone, ".ci"), { recursive: true });
  symlinkSync(join(ROOT, "test"), join(clone, "test"));
  mkdirSync(bin);
  if (hasLists) mkdirSync(join(top, "shared/data"), { recursive: true });
  const basics = spawnSync("which", ["bash", "dirname", "ls", "mktemp", "rm"], {
    encoding: "utf8",
  });
  for (const file of basics.stdout.trim().split("\n"))
    symlinkSync(file, join(bin, file.split("/").at(-1)));
  for (const [name, body] of Object.entries(programs))
    writeFileSync(join(bin, name), `#!/bin/sh\n${String(body)}\n`, { mode: 0o755 });
  return spawnSync(join(clone, ".ci", script), { env: { PATH: bin, ...env }, encoding: "utf8" });
}

const nodeOf = (version, status = 0) =>
  `if [ "$1" = --version ]; then echo v${version}.1.0; else echo tested ${version}; exit ${status}; fi`;
const NODES = { n22: nodeOf(22), n24: nodeOf(24) };
const env = { NODE_22: "n22", NODE_24: "n24" };

describe("other-nodes", () => {
  test.each([
    [{}, {}, "Node 22 was not tested: install micromamba"],
    [{ micromamba: "exit 1" }, {}, "Node 22 was not tested: micromamba could not install it"],
    [{ ...NODES, n24: nodeOf(20) }, env, "Node 24 was not tested: n24 is v20.1.0"],
  ])("fails if it cannot get a version (%#)", (programs, env, message) => {
    const { status, stderr } = runScript("other-nodes", programs, { env });
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  test("fails if the tests do", () => {
    expect(runScript("other-nodes", { ...NODES, n24: nodeOf(24, 7) }, { env }).status).toBe(7);
  });
});

test.each([true, false])("run says whether it left out the published lists (%s)", (hasLists) => {
  const tools = ["git", "redis-server", "chromium", "firefox-esr", "openssl"];
  const programs = { ...Object.fromEntries(tools.map((name) => [name, ""])), ...NODES };
  const { status, stdout } = runScript(
    "run",
    { ...programs, npm: 'echo ran "$@"' },
    { env, hasLists },
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/ran test\n.*tested 22\n.*tested 24\n/s);
  expect(stdout.includes("ran run conformance")).toBe(hasLists);
  expect(stdout.includes("Left out: npm run conformance")).toBe(!hasLists);
});
