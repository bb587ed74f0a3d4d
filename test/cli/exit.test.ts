// process.exit() can hang Node 24, though too seldom to test for. So these watch for the call.
import { test } from "vitest";
import { coverdance } from "../support/command.js";
import { preloading } from "../support/long-runs.js";

async function ending(args: string[], env = {}) {
  const { status, stderr } = await coverdance(args, "", preloading("test/cli/exit-spy.cjs", env));
  return { status, isForced: stderr.includes("forced to exit") };
}

test.concurrent.for([
  ["an answer", ["count", ".".repeat(81)], 0],
  ["a finding", ["check", ".".repeat(16)], 1],
  ["an error", ["check", "--threads", "0"], 2],
])("after %s, the command ends by itself", async ([, args, status], { expect }) => {
  expect(await ending(args)).toEqual({ status, isForced: false });
});

test("a command that something keeps open is ended, with its own status", async ({ expect }) => {
  const result = await ending(["check", ".".repeat(16)], { KEEP_OPEN: "1" });
  expect(result).toEqual({ status: 1, isForced: true });
});
