import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { puzzleOf } from "../../src/proof/header.js";
import { bundled, CLI, column, coverdance, recordsOf, scratch } from "../support/command.js";
import { steppedClock } from "../support/long-runs.js";
import { proofOf, readDimacs } from "../proof/support.js";

const { path, write } = scratch();
const [UNIQUE] = bundled("named");
const SMALL = "1..4..1.2.4..3..";
const NONE = `11${".".repeat(79)}`;
const MULTIPLE = ".".repeat(81);
const INVALID = UNIQUE.slice(1);
const lines = (...puzzles) => `${puzzles.join("\n")}\n`;
const filesIn = (folder) => readdirSync(folder).sort();
const read = (folder, name) => readFileSync(join(folder, name), "utf8");

async function proved(name, ...puzzles) {
  const { status } = await coverdance(
    ["prove", "-o", path(name), "--threads", "1"],
    lines(...puzzles),
  );
  expect(status).toBe(0);
  return path(name);
}

describe("prove", () => {
  test("numbers its files by record, across inputs, and verify accepts them", async () => {
    const first = write("first.txt", lines("# a comment", UNIQUE, INVALID, NONE));
    const folder = path("new/proofs");
    const run = await coverdance(["prove", first, "-", "-o", folder], lines(MULTIPLE));
    expect(column(run.stdout)).toEqual(["unique", "invalid", "none", "multiple"]);
    expect(run.status).toBe(1);
    expect(filesIn(folder)).toEqual(["1.cnf", "1.drat", "3.cnf", "3.drat", "4.cnf"]);
    expect(read(folder, "3.cnf")).toContain(`c source ${JSON.stringify({ file: first, line: 4 })}`);

    const { status, stdout, stderr } = await coverdance(["verify", folder]);
    expect(column(stdout)).toEqual(["verified", "verified", "verified"]);
    expect(column(stdout, 2)).toEqual([UNIQUE, NONE, MULTIPLE]);
    expect(column(stdout, 3)).toEqual(["unique", "none", "multiple"]);
    expect(stderr).toMatch(/has no proof for record 2\n3 proofs in .*: 3 verified\n$/);
    expect(status).toBe(0);
  });

  test("writes the same bytes on any number of threads", async () => {
    const input = lines(...bundled("named"));
    const outputs = [];
    for (const threads of ["1", "3"]) {
      const folder = path(`threads-${threads}`);
      const args = ["prove", "-o", folder, "--threads", threads, "--format", "jsonl"];
      const { stdout } = await coverdance(args, input, threads === "1" ? {} : steppedClock());
      for (const { line, puzzle } of recordsOf(stdout)) {
        expect(read(folder, `${line}.cnf`).split("\n", 3)[2]).toContain(puzzle);
      }
      outputs.push(
        stdout +
          filesIn(folder)
            .map((name) => name + read(folder, name))
            .join(""),
      );
    }
    expect(outputs[0].length).toBeGreaterThan(1e6);
    expect(outputs[0] === outputs[1]).toBe(true);
  });

  test("leaves no earlier proof, even for a puzzle whose budget runs out", async () => {
    const folder = await proved("stale", SMALL, SMALL, SMALL);
    writeFileSync(join(folder, "notes.txt"), "mine");
    const args = ["prove", "-o", folder, "--max-nodes", "5"];
    const { status, stdout } = await coverdance(args, lines(UNIQUE, NONE));
    expect(stdout).toMatch(/^undecided\t.*\tno proof: the budget of 5 nodes ran out\nnone/);
    expect(status).toBe(1);
    expect(filesIn(folder)).toEqual(["2.cnf", "2.drat", "notes.txt"]);
  });

  test("removes nothing if a file is an input or a stranger's, or an input is missing", async () => {
    const folder = await proved("guarded", SMALL);
    const refusal = async (input) => {
      const { status, stderr } = await coverdance(["prove", input, "-o", folder], lines(NONE));
      expect(status).toBe(2);
      expect(read(folder, "1.cnf")).toContain("c claim unique");
      return stderr;
    };
    expect(await refusal(join(folder, "1.drat"))).toMatch(/1\.drat is also the input/);
    expect(await refusal(path("absent.txt"))).toMatch(/no such file/);
    writeFileSync(join(folder, "7.cnf"), "p cnf 1 1\n1 0\n");
    expect(await refusal("-")).toMatch(/7\.cnf is in the way/);
    expect(filesIn(folder)).toEqual(["1.cnf", "1.drat", "7.cnf"]);
  });

  test.skipIf(process.platform === "win32")("leaves no part of a file that does not fit", () => {
    const command = [process.execPath, CLI, "prove", UNIQUE, "-o", path("limited")];
    const run = spawnSync("sh", ["-c", 'ulimit -f 20 && exec "$@"', "sh", ...command]);
    expect(String(run.stderr)).toMatch(/cannot write .*1\.cnf: the file has reached its size/);
    expect([run.status, String(run.stdout), filesIn(path("limited"))]).toEqual([2, "", []]);
  });

  test.each([
    [[], /required option '-o/],
    [["-o", "-"], /give -o a folder/],
    [["-o", write("a-file", "")], /it is a file; name a folder/],
  ])("needs a folder: %j", async (args, message) => {
    const { status, stderr } = await coverdance(["prove", ...args], lines(UNIQUE));
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

describe("verify", () => {
  test("reports each proof that fails, and goes on", async () => {
    const folder = await proved("damaged", SMALL, SMALL, UNIQUE, SMALL);
    rmSync(join(folder, "1.drat"));
    rmSync(join(folder, "2.cnf"));
    writeFileSync(join(folder, "3.drat"), "0\n");
    const { status, stdout, stderr } = await coverdance(["verify", folder, "--format", "jsonl"]);
    expect(recordsOf(stdout)).toMatchObject([
      { verified: false, reason: expect.stringMatching(/1\.drat: no such file/) },
      { verified: false, reason: expect.stringMatching(/2\.cnf: no such file/) },
      { verified: false, reason: expect.stringMatching(/3\.drat: line 1: this step does not/) },
      { verified: true, file: join(folder, "4.cnf"), puzzle: SMALL, claim: "unique" },
    ]);
    expect(stderr).toMatch(/1 verified, 3 failed/);
    expect(status).toBe(1);
    expect((await coverdance(["verify", join(folder, "4.cnf")])).status).toBe(0);
  });

  test("does not pass where there is nothing to check", async () => {
    mkdirSync(path("empty"));
    for (const [target, message] of [
      [path("empty"), /no proof found/],
      [path("absent"), /no such file or folder/],
      [write("puzzle.txt", UNIQUE), /this is not a proof/],
    ] as const) {
      const { status, stderr } = await coverdance(["verify", target]);
      expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    }
  });
});

describe("export", () => {
  test("writes one puzzle to standard output or to a file", async () => {
    const { status, stdout } = await coverdance(["export", "--to", "cnf", UNIQUE]);
    expect(readDimacs(stdout).clauses).toHaveLength(324 + 10_206 + 21);
    expect(status).toBe(0);
    await coverdance(["export", "--to", "cnf", UNIQUE, "-o", path("one.cnf")]);
    expect(readFileSync(path("one.cnf"), "utf8")).toBe(stdout);
  });

  test("refuses to put several puzzles in one stream", async () => {
    for (const output of [[], ["-o", path("two.dlx")]]) {
      const run = await coverdance(["export", "--to", "dlx", ...output], lines(UNIQUE, NONE));
      expect(run).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(/-o DIR\//) });
    }
    expect(existsSync(path("two.dlx"))).toBe(false);
  });

  test("writes one file each into a folder, and reports what it cannot read", async () => {
    const args = ["export", "--to", "dlx", "-o", `${path("problems")}/`];
    await coverdance(args, lines(UNIQUE, UNIQUE, UNIQUE, UNIQUE));
    const { status, stderr } = await coverdance(args, lines(UNIQUE, INVALID, NONE));
    expect(stderr).toMatch(/line 2: .*\nwrote 2 files/);
    expect(status).toBe(1);
    expect(filesIn(path("problems"))).toEqual(["1.dlx", "3.dlx"]);
  });

  test("does not replace proofs, or its input", async () => {
    const folder = await proved("kept", NONE);
    const input = write("input.txt", UNIQUE);
    for (const output of [folder, input]) {
      expect((await coverdance(["export", "--to", "cnf", input, "-o", output])).status).toBe(2);
    }
    expect(read(folder, "1.cnf")).toContain("c claim none");
    expect(readFileSync(input, "utf8")).toBe(UNIQUE);
  });

  test("gives Knuth's format that counts the same", async () => {
    const { stdout } = await coverdance(["export", "--to", "dlx"], lines(`12${".".repeat(14)}`));
    expect(column((await coverdance(["count", "--kind", "cover"], stdout)).stdout)).toEqual(["24"]);
  });
});

test("what CNF cannot hold is refused", { tags: "slow" }, async () => {
  const bounded = write("bounded.dlx", "2|a b\na\na b\n");
  const large = write("large.dlx", `a b\n${"a b\n".repeat(3200)}`);
  const prove = (file) => coverdance(["prove", file, "-o", path("refused")]);
  const toCnf = (file) => coverdance(["export", "--to", "cnf", file]);
  for (const { status, stderr } of [await prove(bounded), await toCnf(bounded)]) {
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/bounded\.dlx.* has multiplicities/),
    ]);
  }
  const limit = expect.stringMatching(/over 5,000,000 at-most-one clauses/);
  expect(await prove(large)).toMatchObject({ status: 1, stdout: limit });
  expect(await toCnf(large)).toEqual({ status: 2, stdout: "", stderr: limit });
  expect(existsSync(path("refused"))).toBe(false);
});

describe("verify never shows a line that reads as another puzzle", () => {
  const givens = "1..4..1.2.4..3..";
  const sudoku = { kind: "sudoku", size: 4, givens };
  test.each([
    ["white-str8ts", { kind: "str8ts", givens }],
    ["marks-like-8x8", { ...sudoku, marks: Array(16).fill([1, 2, 3, 4]) }],
    [
      "long-symbols",
      { ...sudoku, givens: "1 . . 4 . . 1 . 2 . 4 . . 33 . .", symbols: ["1", "2", "4", "33"] },
    ],
  ])("%s", async (name, statement) => {
    const { files } = proofOf(puzzleOf(statement));
    for (const [part, text] of Object.entries(files)) write(`${name}.${part}`, text);
    const { stdout } = await coverdance(["verify", path(`${name}.cnf`)]);
    expect([column(stdout), column(stdout, 2)]).toEqual([["verified"], ["-"]]);
  });
});
