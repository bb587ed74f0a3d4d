import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { VERSION } from "../../src/core/version.js";
import { ROOT, scratch } from "../support/command.js";

const { path, write } = scratch();
const DIST = join(ROOT, "dist");
const FILES = readdirSync(DIST).filter((name) => /^(cli|bundle)\.cjs/.test(name));
const BYTECODE = FILES.find((name) => name.includes(`.${process.version}-`));
symlinkSync(join(ROOT, "node_modules"), path("node_modules"));

const SPY = write(
  "spy.cjs",
  `const vm = require("node:vm");
  vm.Script = class extends vm.Script {
    constructor(...args) {
      super(...args);
      process.stderr.write(this.cachedDataRejected === false ? "from bytecode" : "parsed");
    }
  };`,
);

/** Runs a copy of the command, with new file times as npm gives them, and one file changed. */
function launchWith(name: string, change) {
  for (const file of FILES) cpSync(join(DIST, file), path(file));
  writeFileSync(path(name), change(readFileSync(path(name))));
  const args = ["--require", SPY, path("cli.cjs"), "--version"];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  return [stdout.trim(), stderr];
}

test("a bundle that is edited to the same length runs as edited", () => {
  const other = VERSION.replace(/\d/g, "9");
  const edit = (bytes) => String(bytes).replace(`"${VERSION}"`, `"${other}"`);
  expect(launchWith("bundle.cjs", edit)).toEqual([other, "parsed"]);
});

test("the build stores bytecode", () => {
  expect(FILES).toContainEqual(expect.stringMatching(/^bundle\.cjs\.v\d/));
});

// It does so only for its own Node, which need not be this one.
describe.runIf(BYTECODE)("stored bytecode", () => {
  test("is used while it is whole", () => {
    expect(launchWith(BYTECODE, (bytes) => bytes)).toEqual([VERSION, "from bytecode"]);
  });

  test.each([
    ["overwritten in part", (bytes) => bytes.fill(0xff, 1000, 200_000)],
    ["wrong in one bit", (bytes) => bytes.with(300_000, bytes[300_000] ^ 1)],
    ["cut short", (bytes) => bytes.subarray(0, 100_000)],
    ["empty", () => ""],
  ])("is passed over if it is %s", (_, damage) => {
    expect(launchWith(BYTECODE, damage)).toEqual([VERSION, "parsed"]);
  });
});
