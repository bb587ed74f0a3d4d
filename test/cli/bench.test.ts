import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { countsIn } from "../../src/cli/bench/counts.js";
import {
  bundled,
  coverdance,
  linesOf,
  recordsOf,
  ROOT,
  scratch,
  start,
} from "../support/command.js";
import { dominoText } from "../support/covers.js";
import { sudokuOf } from "../support/puzzles.js";
import { EASTER_MONSTER, HILLSIDE } from "../support/samples.js";

const { path, write } = scratch();
const QUICK = ["--runs", "1", "--time", "0.001", "--threads", "1"];

function benchPeers(peers: string[], ...flags: string[]) {
  const args = [write("one.txt", EASTER_MONSTER), ...QUICK, "--engine", "auto", ...flags];
  return coverdance(["bench", ...args, ...peers.flatMap((peer) => ["--peer", peer])]);
}

test("each engine gets a row, and so does each puzzle of a short list", async () => {
  const list = write("two.txt", `${EASTER_MONSTER} monster\n${HILLSIDE}\n`);
  const { stdout, status } = await coverdance([
    "bench",
    list,
    ...QUICK,
    "--repeat=1",
    "--format",
    "jsonl",
    "--chart",
    path("c.svg"),
  ]);
  const rows = recordsOf(stdout);
  expect(rows.map(({ solver, line }) => `${solver} ${line}`)).toEqual([
    "auto undefined",
    "dlx undefined",
    "auto 1",
    "dlx 1",
    "auto 2",
    "dlx 2",
  ]);
  expect(rows[0]).toMatchObject({
    puzzles: 2,
    threads: 1,
    versions: { node: process.versions.node },
    machine: { arch: process.arch },
  });
  expect(rows.every(({ puzzlesPerSecond, nodes }) => puzzlesPerSecond > 0 && nodes > 0)).toBe(true);
  const chart = readFileSync(path("c.svg"), "utf8");
  expect(chart.match(/>[^<]*thread</g)).toEqual([
    ">coverdance, 1 thread<",
    ">coverdance dlx, 1 thread<",
  ]);
  expect(status).toBe(0);
});

test("a peer gets the shuffled input, and has a speed only if its counts are right", async () => {
  const peers = [`right=tee ${path("seen.txt")} | sed s/.*/1/`, "liar=sed s/.*/2/ {}"];
  const { stdout, status } = await benchPeers(peers, "--repeat", "2");
  expect(stdout).toMatch(
    /coverdance .*\n +right +- +2 +\d.*\n +liar[ -]+wrong[ -]+\n[^]*liar: WRONG: it gave 2 for shuffled puzzle 1, whose count is 1/,
  );
  const seen = linesOf(readFileSync(path("seen.txt"), "utf8"));
  expect(new Set([EASTER_MONSTER, ...seen]).size).toBe(3);
  expect(status).toBe(1);
});

test("a peer that fails has no figures, and is not run again", async () => {
  const log = path("runs.txt");
  const peers = [
    "absent=./no-such-solver",
    "crashing=echo 1; sh -c 'kill -KILL $$'",
    "killed=echo 1; kill -KILL $$",
    `tiring=test -e ${log} || echo 1; echo ran >> ${log}`,
    "finding=echo 1; exit 1",
  ];
  const flags = ["--runs", "3", "--repeat", "1", "--format", "jsonl", "--chart", path("peers.svg")];
  const { stdout, status } = await benchPeers(peers, ...flags);
  const [, ...rows] = recordsOf(stdout);
  expect(rows.map(({ wrong }) => wrong)).toEqual([
    expect.stringMatching(/^it failed \(exit status 127, .*no-such-solver/),
    expect.stringMatching(/^it failed \(exit status 137/),
    "it failed (SIGKILL)",
    "0 counts for 1 puzzle (exit status 0)",
    undefined,
  ]);
  const figures = ["runs", "ms", "cpuMs", "puzzlesPerSecond", "spread"];
  expect(rows.map((row) => figures.filter((key) => key in row))).toEqual([[], [], [], [], figures]);
  expect(linesOf(readFileSync(log, "utf8"))).toHaveLength(2);
  expect(readFileSync(path("peers.svg"), "utf8")).not.toMatch(/absent|crashing|killed|tiring/);
  expect(status).toBe(1);
});

test("a peer's count is found beside its echo of the puzzle", () => {
  expect(
    countsIn(`${"0".repeat(81)}:7:x\nmultiple\t2\n1+ found\n\n0\r\n`, [sudokuOf(HILLSIDE)], 5),
  ).toEqual([5n, 2n, 1n, 0n]);
});

test.each([
  ["large.dlx", dominoText(12, 12)],
  ["hopeless.dlx", dominoText(12, 12, [0, 143])],
])("%s, which no walk can count, is vouched for and timed", async (name, text) => {
  const flags =
    "--all --engine auto,sweep --repeat 1 --threads 1 --runs 1 --time 0.01 --format jsonl";
  const { status, stdout } = await coverdance(["bench", write(name, text), ...flags.split(" ")]);
  expect([status, ...recordsOf(stdout).map(({ solver }) => solver)]).toEqual([0, "auto", "sweep"]);
});

test("an engine that does not fit is refused by the name of the user's file", async () => {
  const { status, stderr } = await coverdance(["bench", "corpus/str8ts.txt", "--engine", "lanes"]);
  expect(stderr).toMatch(/^coverdance: corpus.str8ts.txt: --engine lanes /);
  expect(status).toBe(2);
});

test.each([
  ["check", "out.json", []],
  ["bench", "out.json", ["--engine=auto", "--threads=1", "--runs=1", "--time=0.001"]],
])("%s refuses to write text to %s", async (command, name, flags) => {
  const { status, stderr } = await coverdance([
    command,
    "1..4..1.2.4..3..",
    "-o",
    path(name),
    ...flags,
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(".jsonl file, or give --format")]);
});

const SLOW = { tags: "slow" };
const bench = (file: string, flags: string, ...more: string[]) =>
  coverdance(["bench", file, ...QUICK, ...flags.split(" "), ...more]);

/** A peer whose child holds a pipe open. Opening it waits for that child, and reading it for its end. */
function hungPeer(name: string) {
  execFileSync("mkfifo", [path(name)]);
  return { peer: `hung=sleep 100 > ${path(name)} & wait`, opened: open(path(name)) };
}

async function expectEnded(pipe: FileHandle) {
  expect(await pipe.readFile("utf8")).toBe("");
  await pipe.close();
}

test("a short list is repeated with fresh shuffles, for a peer too", SLOW, async () => {
  const peer = `mine=tee ${path("many.txt")} | sed s/.*/1/`;
  const { stdout } = await benchPeers([peer], "--format", "jsonl");
  const [ours, theirs] = recordsOf(stdout);
  const seen = linesOf(readFileSync(path("many.txt"), "utf8"));
  expect([seen.length, new Set(seen).size]).toEqual([theirs.repeat, theirs.repeat]);
  expect(Math.min(ours.repeat, theirs.repeat)).toBeGreaterThan(1);
  expect(theirs.puzzles).toBe(1);
  expect(theirs.ratio).toBeCloseTo(ours.puzzlesPerSecond / theirs.puzzlesPerSecond);
});

test(
  "--each gives nodes that only the seed decides, and their mean is the list's",
  SLOW,
  async () => {
    const run = async (flags: string) =>
      recordsOf((await bench("corpus/named.txt", `--each --format jsonl ${flags}`)).stdout);
    const [[total, ...rows], longer, reseeded] = await Promise.all(
      ["--seed 5", "--seed 5 --time 0.1 --runs 2", "--seed 6"].map(run),
    );
    const nodesOf = (records) => records.map(({ nodes }) => nodes);
    expect(rows.map(({ line }) => line)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    expect(nodesOf(longer)).toEqual(nodesOf([total, ...rows]));
    expect(nodesOf(reseeded.slice(1))).not.toEqual(nodesOf(rows));
    expect(total.aloneMicros).toBeCloseTo(rows.reduce((sum, { micros }) => sum + micros, 0) / 10);
  },
);

test.each([
  ["str8ts.txt", `${bundled("str8ts")[0]}\n${bundled("str8ts")[299]}\n`, "auto", 2],
  ["draft.jsonl", readFileSync(join(ROOT, "corpus/draft.jsonl"), "utf8"), "auto", 3],
  ["soma.json", '{"board": "3x3x3", "pieces": "soma"}', "auto", 1],
  ["dominoes.dlx", dominoText(4, 4), "auto", 1],
  ["commented.xc", "a b // items\na\nb\na b\n", "auto", 1],
  ["matrix.txt", "1 0 1\n0 1 0\n1 1 1\n", "cover", 1],
])("--each times every puzzle of %s", SLOW, async (name, text, kind, length) => {
  const { stdout, stderr, status } = await bench(
    write(name, text),
    `--each --kind ${kind} --format csv`,
  );
  const [header, ...rows] = linesOf(stdout);
  expect(header).toMatch(/^file,line,solver,micros,nodes,/);
  expect(rows).toEqual(Array(length).fill(expect.stringMatching(/,\d+,auto,[\d.]+,[\d.]+,/)));
  expect([status, stderr]).toEqual([0, expect.stringContaining("puzzles/s")]);
});

test("--timeout ends a peer with all that it started", SLOW, async () => {
  const { peer, opened } = hungPeer("timeout");
  const { stdout, status } = await benchPeers(
    [peer],
    "--repeat=1",
    "--timeout",
    "0.5",
    "--format",
    "jsonl",
  );
  const [ours, theirs] = recordsOf(stdout);
  expect([status, ours.timedOut, theirs.timedOut]).toEqual([1, undefined, true]);
  expect(Object.keys(theirs).filter((key) => /ms|second|ratio/i.test(key))).toEqual([]);
  await expectEnded(await opened);
});

test.each(["SIGINT", "SIGHUP"] as const)("%s ends a peer too", SLOW, async (signal) => {
  const { peer, opened } = hungPeer(signal);
  const { child, ended } = start(["bench", EASTER_MONSTER, ...QUICK, "--repeat=1", "--peer", peer]);
  await opened;
  child.kill(signal);
  expect((await ended).status).toBeGreaterThan(128);
  await expectEnded(await opened);
});

test(
  "a puzzle that times out leaves the list no speed, and the others their times",
  SLOW,
  async () => {
    const list = write("stalling.txt", `${EASTER_MONSTER}\n${".".repeat(81)}\n`);
    const flags = "--each --all --engine dlx --timeout 0.3 --format jsonl";
    const { stdout, status } = await bench(list, flags, "--peer", "mine=sed s/.*/1/");
    const rows = recordsOf(stdout);
    expect(rows.map((row) => [row.timedOut, "puzzlesPerSecond" in row, row.unchecked])).toEqual([
      [true, false, undefined],
      [undefined, true, true],
      [undefined, true, undefined],
      [true, false, undefined],
    ]);
    expect(status).toBe(1);
  },
);

test("a run is the baseline of the next, which may not write over it", SLOW, async () => {
  const figures = path("figures.jsonl");
  const flags = "--engine auto --runs 2 --repeat 50";
  await bench(write("before.txt", `${EASTER_MONSTER}\n${HILLSIDE}\n`), flags, "-o", figures);
  const renamed = write("after.txt", `${HILLSIDE} a note\n${EASTER_MONSTER}\n`);
  const { stdout } = await bench(renamed, flags, "--baseline", figures);
  expect(stdout).toMatch(/% (faster|slower), (within|beyond) noise of/);
  const { status, stderr } = await bench(renamed, flags, "--baseline", figures, "-o", figures);
  expect([status, stderr]).toEqual([2, expect.stringContaining("is also the input")]);
});
