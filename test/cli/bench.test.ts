import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { countsIn } from "../../src/cli/bench/counts.js";
import { coverdance, linesOf, recordsOf, scratch } from "../support/command.js";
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
  expect(readFileSync(path("c.svg"), "utf8")).toContain("dlx, 1 thread");
  expect(status).toBe(0);
});

test("a peer gets the shuffled input, and has a speed only if its counts are right", async () => {
  const peers = [`right=tee ${path("seen.txt")} | sed s/.*/1/`, "liar=sed s/.*/2/ {}"];
  const { stdout, status } = await benchPeers(peers, "--repeat", "2");
  expect(stdout).toMatch(
    /auto .*\n +right +- +\d.*\n +liar[ -]+\n +WRONG: it gave 2 for shuffled puzzle 1, whose count is 1/,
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
  const flags = ["--runs", "3", "--format", "jsonl", "--chart", path("peers.svg")];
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
  const flags = "--all --engine auto,sweep --threads 1 --runs 1 --time 0.01 --format jsonl";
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
  ["bench", "out.csv", ["--engine=auto", "--threads=1", "--runs=1", "--time=0.001"]],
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
