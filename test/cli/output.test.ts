import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bundled, column, coverdance, recordsOf, scratch } from "../support/command.js";
import { ENDLESS, steppedClock } from "../support/long-runs.js";
import {
  CLASHING,
  EASTER_MONSTER,
  EMPTY,
  EMPTY_4X4,
  HILLSIDE,
  IMPOSSIBLE,
  SMALL_COVER,
} from "../support/samples.js";

const { folder, path, write } = scratch();
const SHORT = EASTER_MONSTER.slice(1);
const MIXED = `${EASTER_MONSTER} by JPF\n${HILLSIDE}\n${CLASHING}\n${SHORT}\n`;

test("text has five columns, and the summary goes to standard error", async () => {
  const { stdout, stderr, status } = await coverdance(["check"], MIXED);
  expect(stdout.split("\n")).toEqual([
    `unique\t1\t${EASTER_MONSTER}\tby JPF\t-`,
    `multiple\t2\t${HILLSIDE}\t-\t-`,
    `none\t3\t${CLASHING}\t-\tr1c1 and r1c2 both hold 1 in row 1`,
    expect.stringMatching(/^invalid\t4\t.{80}\t-\tline 4: 80 cells, but a 9×9 Sudoku has 81/),
    "",
  ]);
  expect(stderr).toMatch(/^4 puzzles in .*: 1 unique, 1 multiple, 1 none, 1 invalid\n$/);
  expect(status).toBe(1);
});

test("several files give FILE:LINE", async () => {
  write("a.txt", EASTER_MONSTER);
  const { stdout } = await coverdance(["count", "a.txt", "-"], `\n${HILLSIDE}`, { cwd: folder });
  expect([column(stdout), column(stdout, 1)]).toEqual([
    ["1", "1905"],
    ["a.txt:1", "-:2"],
  ]);
});

test("the extension of -o chooses the format", async () => {
  await coverdance(["count", "-o", path("out.jsonl")], HILLSIDE);
  expect(recordsOf(readFileSync(path("out.jsonl"), "utf8"))).toEqual([
    { line: 1, kind: "sudoku", puzzle: HILLSIDE, verdict: "multiple", count: "1905", exact: true },
  ]);
  await coverdance(["count", "-o", path("out.csv")], `${HILLSIDE} =1+1, "x"`);
  expect(readFileSync(path("out.csv"), "utf8")).toBe(
    "file,line,kind,puzzle,variant,box,regions,houses,cages,symbols,verdict,count,exact,label,note,reason,labelReason,grids,constraints,warnings,doubt\n" +
      `,1,sudoku,${HILLSIDE},,,,,,,multiple,1905,true,,"'=1+1, ""x""",,,,,,\n`,
  );
});

test("--only with --format input filters a table and keeps its columns", async () => {
  const [header, good, bad] = [
    "id,puzzle,by\r\n",
    `1,${EASTER_MONSTER},"F, JP"\r\n`,
    `2,${HILLSIDE},x\r\n`,
  ];
  const result = await coverdance(
    ["check", "--only", "unique", "--format", "input", "-q"],
    header + bad + good,
  );
  expect(result).toEqual({ stdout: header + good, stderr: "", status: 1 });
});

test("an exact-cover solution is a list of option numbers", async () => {
  expect(column((await coverdance(["solve", write("small.dlx", SMALL_COVER)])).stdout)).toEqual([
    "1 4 5",
  ]);
});

test("the output is the same at any thread count", { tags: "slow" }, async () => {
  const puzzles = bundled("sudoku").map((p, i) => (i % 2 ? p : p.replace(/\d/, ".")));
  const args = ["check", write("list.txt", puzzles.join("\n")), "--format", "jsonl", "--threads"];
  const single = (await coverdance([...args, "1"])).stdout;
  expect(recordsOf(single)).toHaveLength(puzzles.length);
  expect((await coverdance([...args, "3"], "", steppedClock())).stdout === single).toBe(true);
});

describe("answers and exit statuses", () => {
  test.concurrent.for<[string, string, string[], number]>([
    ["check", EASTER_MONSTER, ["unique"], 0],
    [`check ${EASTER_MONSTER}`, "", ["unique"], 0],
    ["check --only none", HILLSIDE, [], 1],
    ["check --max-nodes 2", EASTER_MONSTER, ["undecided"], 1],
    ["count", EMPTY_4X4, ["288"], 0],
    ["count", "a##a#..##..#####", ["0"], 0],
    ["count --limit 1e3", HILLSIDE, ["1000+"], 0],
    ["count", EMPTY, ["6670903752021072936960"], 0],
    ["count --estimate", EMPTY, ["6670903752021072936960"], 0],
    ["solve --engine bands", EMPTY, [], 2],
    ["count --timeout 0.3", ENDLESS, [expect.stringMatching(/^\d+\+$/)], 1],
    ["count --estimate --probes 500", EMPTY, [expect.stringMatching(/^\d{22}~$/)], 0],
    ["solve", IMPOSSIBLE, ["none"], 1],
    ["solve --all", IMPOSSIBLE, ["none"], 1],
    ["solve --limit 3", HILLSIDE, Array(3).fill(expect.stringMatching(/^\d{81}$/)), 0],
    ["solve --all --max-nodes 2", EASTER_MONSTER, ["undecided"], 1],
  ])("%s", async ([args, input, answers, status], { expect }) => {
    const result = await coverdance(args.split(" "), input);
    expect([column(result.stdout), result.status]).toEqual([answers, status]);
  });
});

test("--stats adds the engine and its nodes to every format, which still reads back", async () => {
  const run = async (format) =>
    (await coverdance(["count", "--stats", "--format", format], `${HILLSIDE} hill`)).stdout;
  const [text, jsonl, csv] = await Promise.all(["text", "jsonl", "csv"].map(run));
  const [{ engine, nodes }] = recordsOf(jsonl);
  expect([engine, nodes > 0]).toEqual([expect.stringMatching(/^(lanes|bands)$/), true]);
  expect(column(text, 4)).toEqual([`engine ${engine}, nodes ${nodes}`]);
  expect(csv).toMatch(new RegExp(`,exact,engine,nodes,.*\\n.*,1905,true,${engine},${nodes},`));
  for (const output of [text, jsonl, csv]) {
    const { stdout } = await coverdance(["count"], output);
    expect([column(stdout), column(stdout, 3)]).toEqual([["1905"], ["hill"]]);
  }
});
