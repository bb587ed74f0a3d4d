// process.exit() can hang Node 24, though too seldom to test for. So these watch for the call.
import { test } from "vitest";
import { coverdance, scratch } from "../support/command.js";

const { write } = scratch();

const SPY = write(
  "spy.cjs",
  `const { exit } = process;
  process.exit = () => {
    require("node:fs").writeSync(2, "forced to exit");
    exit();
  };`,
);
const KEEP_OPEN = write("keep-open.cjs", "setInterval(() => {}, 1000);");

async function ending(args: string[], preloads: string[]) {
  const NODE_OPTIONS = preloads.map((file) => `--require ${JSON.stringify(file)}`).join(" ");
  const { status, stderr } = await coverdance(args, "", { env: { ...process.env, NODE_OPTIONS } });
  return { status, isForced: stderr.includes("forced to exit") };
}

test.concurrent.for([
  ["an answer", ["count", ".".repeat(81)], 0],
  ["a finding", ["check", ".".repeat(16)], 1],
  ["an error", ["check", "--threads", "0"], 2],
])("after %s, the command ends by itself", async ([, args, status], { expect }) => {
  expect(await ending(args, [SPY])).toEqual({ status, isForced: false });
});

test("a command that something keeps open is ended, with its own status", async ({ expect }) => {
  const result = await ending(["check", ".".repeat(16)], [SPY, KEEP_OPEN]);
  expect(result).toEqual({ status: 1, isForced: true });
});
