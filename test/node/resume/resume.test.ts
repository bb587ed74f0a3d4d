// Runs are killed, interrupted and starved of disk, and must still end as a clean run does.
/** @module-tag slow */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { Random } from "../../../src/core/random.js";
import { CLI, column, coverdance, scratch } from "../../support/command.js";
import { DOMINO_TILINGS, dominoText } from "../../support/covers.js";
import {
  mixedLines,
  preloading,
  savedCount,
  savedProgress,
  SPARSE,
  stateOf,
  summaryOf,
} from "../../support/long-runs.js";

const { folder, path, write } = scratch();
const SEED = Number(process.env.SEED ?? 1);
const TWELVE_GIVENS = {
  puzzle: ".......2......7..............5.....8..4.....6....64......4.2..9..........6.......",
  count: 101_408_882_922n,
};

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

/** Runs until it signals itself, as stop-run.cjs describes. Its state must then be unfinished. */
async function expectToStop(args, output, threads, { stepMs, ...stop }) {
  const options = preloading("test/node/stop-run.cjs", {
    STOP: JSON.stringify(stop),
    STEP_MS: stepMs,
  });
  const flags = ["-o", output, "--resume", "--threads", String(threads)];
  const { status, stderr } = await coverdance([...args, ...flags], "", options);
  expect(status, stderr).toBe(stop.signal === "SIGINT" ? 130 : null);
  const { checkpoint, inputs } = stateOf(output);
  expect(checkpoint?.position.source ?? 0).toBeLessThan(inputs.length);
  return stderr;
}

/** Kills one run at its first state, and each later one soon after it has saved another tenth. */
async function killRepeatedly(clean, args, output, { kills, stepMs }, random) {
  let said = await expectToStop(args, output, 1, { signal: "SIGKILL", bytes: -1 });
  for (let kill = 1; kill < kills; kill++) {
    const bytes = stateOf(output).output.bytes + clean.bytes.length / 10;
    const stop = { signal: "SIGKILL", bytes, stepMs, skip: random.below(6) };
    said += await expectToStop(args, output, 1 + (kill % 2), stop);
    expect(stateOf(output).output.bytes).toBeGreaterThan(bytes);
  }
  return said;
}

describe("after SIGKILL at random moments", () => {
  test("several inputs give the bytes, summary and status of a clean run", async () => {
    const files = [
      write("first.txt", mixedLines(60)),
      write("empty.txt", "no puzzle here\n"),
      write("last.txt.gz", gzipSync(mixedLines(3000))),
    ];
    const args = ["solve", ...files];
    const clean = await cleanRun(args, "many.csv");
    expect(clean.status).toBe(2);
    const said = await killRepeatedly(
      clean,
      args,
      path("many.csv"),
      { kills: 4, stepMs: 5 },
      new Random(SEED),
    );
    expect(stateOf(path("many.csv")).checkpoint.position.source).toBe(2);
    const stderr = await expectToEndAs(clean, args, path("many.csv"));
    expect(said).toMatch(/resuming .* after [1-9]/);
    expect(stderr.match(/empty.txt: no puzzle found/g)).toHaveLength(1);
  });

  test("a list of solutions has each one once, in the same order", async () => {
    const args = ["solve", write("sparse.txt", SPARSE.puzzle), "--all", "--limit", "40000"];
    const clean = await cleanRun(args, "list.txt");
    const said = await killRepeatedly(
      clean,
      args,
      path("list.txt"),
      { kills: 3, stepMs: 0.02 },
      new Random(SEED, 1),
    );
    await expectToEndAs(clean, args, path("list.txt"));
    expect(said).toMatch(/after 0 puzzles and [1-9][\d,]* solutions/);
  });
});

/** Stops a count by SIGKILL and then by Ctrl-C, each once `engine` has got further. */
async function stopCountTwice(args, output, engine, threadsToKill) {
  // By then it has found some solutions.
  let nodes = 5000;
  for (const signal of ["SIGKILL", "SIGINT"]) {
    const threads = signal === "SIGKILL" ? threadsToKill : 1;
    await expectToStop(args, output, threads, { signal, engine, nodes, skip: 4 });
    expect(savedProgress(output).engine).toBe(engine);
    expect(savedProgress(output).nodes).toBeGreaterThan(nodes);
    ({ nodes } = savedProgress(output));
  }
}

test("one long count survives SIGKILL, and Ctrl-C's lower bound is replaced", async () => {
  const output = path("count.txt");
  const args = ["count", SPARSE.puzzle, "--engine", "lanes"];
  await stopCountTwice(args, output, "lanes", 2);
  expect(savedCount(output)).toBeGreaterThan(0);
  expect(readFileSync(output, "utf8")).toMatch(new RegExp(`^${savedCount(output)}\\+\t`));
  const { status, stderr } = await coverdance([...args, "-o", output, "--resume"]);
  expect(readFileSync(output, "utf8")).toBe(`${SPARSE.count}\t1\t${SPARSE.puzzle}\t-\t-\n`);
  expect([status, summaryOf(stderr)]).toEqual([0, "1 puzzle: 1 multiple"]);
});

test.each([
  ["bands", "twelve.txt", TWELVE_GIVENS.puzzle, TWELVE_GIVENS.count],
  ["sweep", "board.dlx", dominoText(16, 16), DOMINO_TILINGS[16]],
])("a count by %s survives SIGKILL and Ctrl-C", async (engine, name, text, count) => {
  const output = path(`${engine}.txt`);
  const args = ["count", write(name, text)];
  await stopCountTwice(args, output, engine, 1);
  const [, bound] = /^(\d+)\+\t.*interrupted\n$/.exec(readFileSync(output, "utf8"));
  expect(BigInt(bound) > 1n && BigInt(bound) < count).toBe(true);
  const { status, stderr } = await coverdance([
    ...args,
    "-o",
    output,
    "--resume",
    "--threads",
    "2",
  ]);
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
