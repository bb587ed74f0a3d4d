import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { countsIn } from "../../src/cli/bench/verify.js";
import { coverdance, recordsOf, scratch } from "../support/command.js";
import { dominoText } from "../support/covers.js";
import { sudokuOf } from "../support/puzzles.js";
import { EASTER_MONSTER, HILLSIDE } from "../support/samples.js";

const { path, write } = scratch();
const QUICK = ["--runs", "1", "--time", "0.001", "--threads", "1"];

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

test("a peer gets the shuffled input, and its counts are checked", async () => {
  const peers = [
    "--peer",
    `right=tee ${path("seen.txt")} | sed s/.*/1/`,
    "--peer",
    "liar=sed s/.*/2/ {}",
  ];
  const list = write("one.txt", EASTER_MONSTER);
  const { stdout, status } = await coverdance([
    "bench",
    list,
    ...QUICK,
    "--engine",
    "auto",
    "--repeat",
    "2",
    ...peers,
  ]);
  expect(stdout).toMatch(/auto .*\n +right .*\n +liar .*\n +WRONG: puzzle 1 counts 1, not 2/);
  expect(
    new Set([EASTER_MONSTER, ...readFileSync(path("seen.txt"), "utf8").trim().split("\n")]).size,
  ).toBe(3);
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
