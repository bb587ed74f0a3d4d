import { appendFileSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { existsSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import timers from "node:timers/promises";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Lock } from "../../../src/node/output/lock.js";
import { thisProcess } from "../../../src/node/output/owner.js";
import { runPaths } from "../../../src/node/output/paths.js";
import { coverdance, scratch, start } from "../../support/command.js";
import { ENDLESS, mixedLines, savedCount, until } from "../../support/long-runs.js";

const { path } = scratch();

describe("a run that is not the one recorded", () => {
  const [input, output, state] = ["in.txt", "out.txt", "out.txt.resume"].map(path);
  const args = ["count", input, "--limit", "5", "-o", output, "--resume"];
  const contents = () =>
    [output, state].map((file) => existsSync(file) && readFileSync(file, "utf8"));
  const edit = (file, from, to) => () =>
    writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  let finished;
  const restore = () => {
    writeFileSync(input, mixedLines(5));
    finished?.forEach((text, i) => writeFileSync([output, state][i], text));
  };
  beforeAll(async () => {
    restore();
    await coverdance(args);
    finished = contents();
  });

  async function expectRefusal(run, message) {
    const before = contents();
    const { status, stderr } = await coverdance(run);
    expect(stderr).toMatch(message);
    expect(stderr).toMatch(/add --force to start over/);
    expect([status, ...contents()]).toEqual([2, ...before]);
  }

  test.each([
    ["an input edited in place", edit(input, "note 3", "note 9"), /in.txt has changed/],
    ["an altered output", edit(output, "note 3", "note 9"), /was altered/],
    ["a shortened output", edit(output, /\n$/, ""), /has \d+ bytes, but \d+ were written/],
    ["a deleted output", () => rmSync(output), /has 0 bytes/],
    ["a longer output", () => appendFileSync(output, "mine\n"), /was added to/],
    ["an output with no state", () => rmSync(state), /not written with --resume/],
    ["an edited state", edit(state, '"records":5', '"records":6'), /is damaged/],
    ["half a state", edit(state, /.{50}\n$/, ""), /is damaged/],
    ["a later format", edit(state, '"version":3', '"version":4'), /needs coverdance .* or later/],
  ])("is refused for %s", async (_, change, message) => {
    restore();
    change();
    await expectRefusal(args, message);
  });

  test.each([
    [args.with(3, "6"), /begun with --limit 5/],
    [args.with(0, "solve"), /begun by count, not solve/],
    [[...args, "--variant", "x"], /begun without --variant/],
    [[...args, "--format", "csv"], /begun with --format text/],
    [[...args, "--only", "unique"], /begun without --only/],
    [[...args, input], /begun on .*in.txt\./],
  ])("is refused for other arguments (%#)", async (run, message) => {
    restore();
    await expectRefusal(run, message);
  });

  test("may differ in threads, quiet and spelt-out defaults", async () => {
    restore();
    const run = await coverdance([...args, "--threads", "3", "-q", "--engine", "auto"]);
    expect([run.status, run.stderr, ...contents()]).toEqual([0, "", ...finished]);
  });
});

test.each([
  [["-o", path("stdin.txt")], /standard input cannot; save it to a file/],
  [["/dev/null", "-o", path("device.txt")], /\/dev\/null cannot; save it to a file/],
  [[ENDLESS], /needs an output file/],
  [[ENDLESS, "-o", "/dev/null"], /an ordinary file/],
  [[ENDLESS, "-o", path("no/such.txt")], /cannot write .*such.txt: no such file or folder/],
])("what cannot be resumed is refused at once (%#)", async (args, message) => {
  const { status, stderr } = await coverdance(["check", "--resume", ...args], ENDLESS);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

describe("the lock", () => {
  function claimed(name, { machine, pid, startedAt }) {
    const paths = runPaths(path(name));
    mkdirSync(paths.lock);
    const claim = join(paths.lock, `${machine}.${pid}.${startedAt}.0`);
    writeFileSync(claim, "");
    return { paths, claim };
  }

  test(
    "keeps every other run from a live one's output, under any name",
    { tags: "slow" },
    async () => {
      const output = path("live.txt");
      symlinkSync(output, path("link.txt"));
      const args = ["count", ENDLESS, "--engine", "dlx", "--threads", "1", "-o"];
      const live = start([...args, output, "--resume"]);
      try {
        await until(() => savedCount(output) > 0);
        live.child.kill("SIGSTOP");
        const rivals = [[output, "--resume"], [output], [path("link.txt"), "--resume"]];
        for (const run of await Promise.all(rivals.map((more) => coverdance([...args, ...more])))) {
          expect(run.stderr).toContain(`in use by another run (process ${live.child.pid})`);
          expect(run.status).toBe(2);
        }
      } finally {
        live.child.kill("SIGKILL");
      }
    },
  );

  test.runIf(process.platform === "linux")(
    "goes to just one of many takers, when its process id has been reused",
    async () => {
      const { paths } = claimed("reused.txt", { ...thisProcess(), startedAt: "1" });
      const takers = await Promise.allSettled(Array.from({ length: 6 }, () => Lock.take(paths)));
      const locks = takers.filter((taker) => taker.status === "fulfilled");
      expect(locks).toHaveLength(1);
      expect(readdirSync(paths.lock)).toHaveLength(1);
      locks[0].value.release();
      expect(existsSync(paths.lock)).toBe(false);
    },
  );

  /** Makes each wait of the lock end at once, after a call of `meanwhile`. */
  function skipWaits(meanwhile: (ms: number) => void) {
    const { setTimeout } = timers;
    timers.setTimeout = async (ms) => meanwhile(ms);
    syncBuiltinESMExports();
    onTestFinished(() => {
      timers.setTimeout = setTimeout;
      syncBuiltinESMExports();
    });
  }

  test("of another machine holds while it beats", async () => {
    const { paths, claim } = claimed("beating.txt", { machine: "abc", pid: 7, startedAt: "" });
    let clock = 0;
    skipWaits(() => utimesSync(claim, ++clock, clock));
    await expect(Lock.take(paths)).rejects.toThrow("process 7 on another machine");
  });

  test("of another machine is taken once it has been silent for five seconds", async () => {
    const { paths, claim } = claimed("silent.txt", { machine: "abc", pid: 7, startedAt: "" });
    let waitedMs = 0;
    skipWaits((ms) => (waitedMs += ms));
    (await Lock.take(paths)).release();
    expect([existsSync(claim), waitedMs]).toEqual([false, 5000]);
  });

  test("once lost, stops its run", async () => {
    const output = path("lost.txt");
    const { ended } = start([
      "count",
      ENDLESS,
      "--engine",
      "dlx",
      "--threads",
      "1",
      "-o",
      output,
      "--resume",
    ]);
    await until(() => savedCount(output) > 0);
    rmSync(`${output}.resume-lock`, { recursive: true });
    const { status, stderr } = await ended;
    expect([status, stderr]).toEqual([2, expect.stringContaining("has lost its lock")]);
  });
});

test.concurrent.each([
  ["--size 5 --kind str8ts --no-lone-cells", "--size 5 --kind str8ts", "with --no-lone-cells"],
  ["--size 5 --kind str8ts", "--size 5 --kind str8ts --no-lone-cells", "without --no-lone-cells"],
  ["--size 4 --symbols auto", "--size 4", "with --symbols auto"],
  ["--clues 30-34", "--clues 30-35", "with --clues 30-34"],
  ["-n 2", "-n 3", "with --number 2"],
])("generate %s is not resumed by %s", async (first, second, cause) => {
  const output = path(`made ${first}.txt`);
  const run = (options) =>
    coverdance(["generate", "--seed", "1", ...options.split(" "), "-o", output, "--resume"]);
  expect((await run(first)).status).toBe(0);
  const { status, stderr } = await run(second);
  expect(stderr).toContain(`it was begun ${cause}.`);
  expect(status).toBe(2);
});
