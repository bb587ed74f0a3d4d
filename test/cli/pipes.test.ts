import { expect, test } from "vitest";
import { column, start } from "../support/command.js";
import { ENDLESS, steppedClock } from "../support/long-runs.js";
import { EASTER_MONSTER, EMPTY, HILLSIDE } from "../support/samples.js";

test("when standard input pauses, all that was read is answered", async () => {
  const { child, seen, ended } = start(["check"]);
  child.stdin.write(`${EASTER_MONSTER}\n`);
  await seen("stdout", /^unique\t1\t/);
  child.stdin.write(`${HILLSIDE}\n`);
  await seen("stdout", /multiple\t2\t/);
  child.stdin.end();
  expect((await ended).status).toBe(1);
});

test("a closed pipe ends an endless listing quietly", async () => {
  const { child, seen, ended } = start(["solve", "--all", EMPTY]);
  await seen("stdout", /\n/);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 141, stderr: "" });
});

test.each(["--help", "--version", "check --help", "help worker"])(
  "a closed pipe ends %s quietly",
  async (args) => {
    const { child, ended } = start(args.split(" "));
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 141, stderr: "" });
  },
);

test.each([[[]], [["check", "--no-such-flag"]]])(
  "the misuse %j keeps its status if standard error is closed",
  async (args) => {
    const { child, ended } = start(args);
    child.stderr.destroy();
    expect(await ended).toMatchObject({ status: 2, stdout: "" });
  },
);

test.concurrent.for([
  ["SIGINT", "1", 130],
  ["SIGTERM", "2", 143],
] as const)(
  "%s on %s threads gives an endless count as a lower bound",
  async ([signal, threads, code], { expect }) => {
    const { child, seen, ended } = start(["count", "--threads", threads], steppedClock());
    child.stdin.end(`${EASTER_MONSTER}\n${ENDLESS}\n`);
    await seen("stderr", /line 2: this count cannot finish in a day/);
    child.kill(signal);
    const { status, stdout } = await ended;
    expect([status, column(stdout), column(stdout, 4)]).toEqual([
      code,
      ["1", expect.stringMatching(/^[1-9]\d+\+$/)],
      ["-", "interrupted"],
    ]);
  },
);
