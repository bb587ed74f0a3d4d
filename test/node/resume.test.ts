// Runs are killed, interrupted and starved of disk, and must still end as a clean run does.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { CLI, column, coverdance, scratch, start } from "../support/command.js";
import {
  BOARDS,
  mixedLines,
  savedCount,
  savedProgress,
  SPARSE,
  stateOf,
  summaryOf,
  until,
  VAST,
} from "../support/long-runs.js";
import { EASTER_MONSTER } from "../support/samples.js";

const { folder, path, write } = scratch();
/** It must outlast two saves, even on a fast machine. Dancing Links gives the same count. */
const LONGER = { puzzle: EASTER_MONSTER.slice(17).padStart(81, "."), count: 35_885_732 };
const SEED = Number(process.env.SEED ?? 1);

async function cleanRun(args, name) {
  const { status, stderr } = await coverdance([...args, "-o", path(`clean-${name}`)]);
  return { status, summary: summaryOf(stderr), bytes: readFileSync(path(`clean-${name}`)) };
}

async function expectToEndAs(clean, args, output) {
  const { status, stderr } = await coverdance([...args, "-o", output, "--resume"]);
  expect({ status, summary: summaryOf(stderr) }).toEqual({ ...clean, bytes: undefined });
  expect(readFileSync(output).equals(clean.bytes)).toBe(true);
  return stderr;
}

/** Kills one run as it starts up, and each later one a little after it has saved something new. */
async function killRepeatedly(args, output, kills, random) {
  let said = "";
  for (let kill = 0; kill < kills; kill++) {
    const before = stateOf(output)?.output.bytes ?? 0;
    const threads = String(1 + (kill % 2));
    const { child, ended } = start([...args, "-o", output, "--resume", "--threads", threads]);
    const hasSaved = () => stateOf(output)?.output.bytes > before || child.exitCode !== null;
    if (kill > 0) await until(hasSaved);
    await sleep(random.below(kill > 0 ? 60 : 150));
    child.kill("SIGKILL");
    said += (await ended).stderr;
  }
  return said;
}

describe("after SIGKILL at random moments", () => {
  test("several inputs give the bytes, summary and status of a clean run", async () => {
    const files = [
      write("first.txt", mixedLines(60)),
      write("empty.txt", "no puzzle here\n"),
      write("last.txt.gz", gzipSync(mixedLines(60_000))),
    ];
    const args = ["solve", ...files];
    const clean = await cleanRun(args, "many.csv");
    expect(clean.status).toBe(2);
    const said = await killRepeatedly(args, path("many.csv"), 4, new Random(SEED));
    const stderr = await expectToEndAs(clean, args, path("many.csv"));
    expect(said).toMatch(/resuming .* after [1-9]/);
    expect(stderr.match(/empty.txt: no puzzle found/g)).toHaveLength(1);
  });

  test("a list of solutions has each one once, in the same order", async () => {
    const args = ["solve", write("sparse.txt", SPARSE.puzzle), "--all", "--limit", "80000"];
    const clean = await cleanRun(args, "list.txt");
    const said = await killRepeatedly(args, path("list.txt"), 3, new Random(SEED, 1));
    await expectToEndAs(clean, args, path("list.txt"));
    expect(said).toMatch(/after 0 puzzles and [1-9][\d,]* solutions/);
  });
});

test("one long count survives SIGKILL, and Ctrl-C's lower bound is replaced", async () => {
  const output = path("count.txt");
  const args = ["count", LONGER.puzzle, "--engine", "lanes", "-o", output, "--resume"];
  for (const signal of ["SIGKILL", "SIGINT"] as const) {
    const before = savedCount(output);
    const { child, ended } = start([...args, "--threads", signal === "SIGINT" ? "1" : "2"]);
    await until(() => savedCount(output) > before);
    child.kill(signal);
    expect((await ended).status).toBe(signal === "SIGINT" ? 130 : null);
  }
  expect(readFileSync(output, "utf8")).toMatch(new RegExp(`^${savedCount(output)}\\+\t`));
  const { status, stderr } = await coverdance(args);
  expect(readFileSync(output, "utf8")).toBe(`${LONGER.count}\t1\t${LONGER.puzzle}\t-\t-\n`);
  expect([status, summaryOf(stderr)]).toEqual([0, "1 puzzle: 1 multiple"]);
});

test.each([
  ["bands", "vast.txt", VAST.puzzle, VAST.count],
  ["sweep", "board.dlx", BOARDS.text, BOARDS.count],
])("a count by %s survives SIGKILL and Ctrl-C", async (engine, name, text, count) => {
  const output = path(`${engine}.txt`);
  const args = ["count", write(name, text), "-o", output, "--resume"];
  const savedNodes = (saved = savedProgress(output)) =>
    saved?.engine === engine ? saved.nodes : 0;
  for (const signal of ["SIGKILL", "SIGINT"] as const) {
    const before = savedNodes();
    const { child, ended } = start([...args, "--threads", "1"]);
    await until(() => savedNodes() > before);
    child.kill(signal);
    expect((await ended).status).toBe(signal === "SIGINT" ? 130 : null);
  }
  const [, bound] = /^(\d+)\+\t.*interrupted\n$/.exec(readFileSync(output, "utf8"));
  expect(BigInt(bound) > 1n && BigInt(bound) < count).toBe(true);
  const { status, stderr } = await coverdance([...args, "--threads", "2"]);
  expect([status, ...column(readFileSync(output, "utf8"))]).toEqual([0, String(count)]);
  expect(stderr).not.toContain("starts over");
});

test.skipIf(process.platform === "win32")("a write that fails part-way loses nothing", async () => {
  const args = ["check", write("limited.txt", mixedLines(300)), "--format", "jsonl"];
  const clean = await cleanRun(args, "limited.out");
  const output = path("limited.out");
  // With no room at all, it is the state that cannot be written.
  for (const blocks of [0, 20]) {
    const command = [process.execPath, CLI, ...args, "-o", output, "--resume"];
    const run = spawnSync("sh", ["-c", `ulimit -f ${blocks} && exec "$@"`, "sh", ...command]);
    expect(String(run.stderr)).toMatch(/cannot write .*limited.out: the file has reached its size/);
    expect(run.status).toBe(2);
  }
  expect(statSync(output).size).toBeGreaterThan(stateOf(output).output.bytes);
  await expectToEndAs(clean, args, output);
});

test("a first run works, and resuming a finished one changes nothing", async () => {
  const args = ["rate", write("few.txt", `${SPARSE.puzzle}\n${SPARSE.puzzle.slice(1)}\n`)];
  const clean = await cleanRun(args, "done.csv");
  const output = path("done.csv");
  await expectToEndAs(clean, args, output);
  const times = () => [output, `${output}.resume`].map((file) => statSync(file).mtimeMs);
  const before = times();
  expect(await expectToEndAs(clean, args, output)).toMatch(/done.csv is already complete/);
  expect(times()).toEqual(before);
  const files = readdirSync(folder).filter((name) => name.startsWith("done."));
  expect(files.sort()).toEqual(["done.csv", "done.csv.resume"]);

  await coverdance(["check", args[1], "-o", output]);
  expect(existsSync(`${output}.resume`)).toBe(false);
});
