import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { generated } from "../../src/commands/generate.js";
import { Budget } from "../../src/core/budget.js";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { batch, canon, generate, solve } from "../../src/index.js";
import { shufflePuzzle } from "../../src/families/index.js";
import { requestOf } from "../../src/setting/generate/request.js";
import { bundled, column, coverdance, linesOf, recordsOf, scratch } from "../support/command.js";
import { sudokuOf } from "../support/puzzles.js";
import { runAll, textSource } from "../support/runs.js";
import { EMPTY, EMPTY_4X4 } from "../support/samples.js";

const { path, write } = scratch();
const run = (command: string, input = "", ...paths: string[]) =>
  coverdance([...command.split(" "), ...paths], input);
/** What a command would print, without a process. */
const printed = async (command, options, input: string, format = "text") =>
  (await runAll({ command, options, output: { format } }, textSource(input))).text;
/** Reads a command's output as `check` would, without a second process. */
const verdictsOf = async (text: string) =>
  (await batch("check", text)).map(({ verdict }) => verdict);
const random = new Random(1);
const shuffled = (line) => shufflePuzzle(sudokuOf(line), random).fields().puzzle;
const [A, B, C] = bundled("named");
const GRID = "1234341221434321";

describe.concurrent("generate", () => {
  test("gives the same different puzzles on any number of threads", { tags: "slow" }, async () => {
    const running = run("generate -n 4500 --seed 7 --threads 3");
    const request = requestOf({});
    const oneByOne = range(4500).map((i) => generated(request, 7, i + 1, new Budget()).puzzle);
    expect(linesOf((await running).stdout)).toEqual(oneByOne);
    expect(new Set(oneByOne).size).toBe(4500);
    expect(oneByOne[0]).toBe(generate({ seed: 7 }).puzzle);
  });

  test("says the seed that it chose", async () => {
    const { stdout, stderr } = await run("generate");
    const seed = Number(/^seed (\d+)$/m.exec(stderr)[1]);
    expect(stdout).toBe(`${generate({ seed }).puzzle}\n`);
  });

  test.each([
    "--variant x --size 6 --grade gentle",
    "--kind str8ts --size 4 --black 1-3",
    "--box 3x2 --format csv",
    "--variant killer,jigsaw --size 6 --format csv",
    "--kind sudoku --pattern #..#.##..##.#...",
  ])("%s reads back as unique", async (options) => {
    const { stdout } = await run(`generate -n 8 --seed 1 --threads 1 ${options}`);
    expect(await verdictsOf(stdout)).toEqual(Array(8).fill("unique"));
  });

  test.each([
    [{ kind: "str8ts" }, "jsonl"],
    [{ variant: "killer,jigsaw", size: 7 }, "text"],
    [{ variant: "killer,x", size: 6, grade: "gentle" }, "jsonl"],
  ])("%j as %s reads back as unique", async (options, format) => {
    const text = await printed("generate", options, `${EMPTY_4X4}\n`.repeat(8), format);
    expect(await verdictsOf(text)).toEqual(Array(8).fill("unique"));
  });

  test("makes cages under the rules of a puzzle", async () => {
    const { regions } = generate({ size: 5, variant: "jigsaw,x", seed: 1 });
    const rules = { puzzle: ".".repeat(25), variant: "x", regions };
    const { stdout } = await run(
      "generate --seed 1 --variant killer --rules",
      "",
      JSON.stringify(rules),
    );
    expect(JSON.parse(stdout)).toEqual({ ...rules, cages: expect.any(Array) });
    expect(await verdictsOf(stdout)).toEqual(["unique"]);
  });

  test("takes a draft from a file, as the library takes the puzzle, and resumes only that", async () => {
    const draft = { puzzle: `1${".".repeat(35)}`, variant: "x" };
    const [file, output] = [path("draft.json"), path("drafted.txt")];
    const make = (puzzle) => {
      writeFileSync(file, JSON.stringify(puzzle));
      return run("generate -n 3 --seed 1 --resume --draft", "", file, "-o", output);
    };
    expect((await make(draft)).status).toBe(0);
    const [first, ...others] = linesOf(readFileSync(output, "utf8"));
    expect(JSON.parse(first).puzzle).toBe(generate({ draft, seed: 1 }).puzzle);
    expect(others).toHaveLength(2);
    expect((await make({ puzzle: draft.puzzle })).stderr).toMatch(/it was begun with --draft/);
  });

  test("can be resumable, given a seed", async () => {
    const file = path("made.txt");
    expect((await run("generate -n 3 --resume -o", "", file)).stderr).toMatch(/add --seed/);
    expect((await run("generate -n 3 --seed 1 --resume -o", "", file)).status).toBe(0);
    expect(linesOf(readFileSync(file, "utf8"))).toHaveLength(3);
  });

  test("ends a run that cannot be met at its first puzzle", { tags: "slow" }, async () => {
    const pattern = "--kind sudoku --pattern #....#....#.....";
    const ended = await run(`generate -n 1e6 --seed 1 --threads 1 ${pattern}`);
    expect(ended).toMatchObject({ status: 2, stdout: "" });
    expect(ended.stderr).toMatch(/puzzle 1: gave up after 100 tries/);
  });
});

describe.concurrent("minimize", () => {
  const input = `${GRID} full\n12..34.......... open\n12341234123412\n`;

  test("turns a record with no new puzzle into a comment", async () => {
    const { stdout, status } = await run("minimize", input);
    expect(status).toBe(1);
    expect(linesOf(stdout)).toEqual([
      expect.stringMatching(/^[.\d]{16}\tfull$/),
      "# multiple\t2\t12..34..........\topen\t-",
      expect.stringMatching(/^# invalid\t3\t12341234123412\t/),
    ]);
    expect(column(await printed("check", { minimal: true }, stdout), 4)).toEqual(["minimal"]);
  });

  test.each(["jsonl", "csv"])("in %s, such a record reads back as invalid", async (format) => {
    const { stdout } = await run(`minimize --format ${format}`, input);
    expect(await verdictsOf(stdout)).toEqual(["unique", "invalid", "invalid"]);
  });

  test("an unfinished Str8ts does not pass for a minimal one", async () => {
    const [line] = bundled("str8ts").slice(-1);
    const { stdout } = await run("minimize --max-nodes 1", line);
    expect(stdout).toMatch(/^# undecided\t/);
    expect(column(await printed("check", {}, `${stdout}${line}\n`), 1)).toEqual(["2"]);
  });
});

describe.concurrent("advice", () => {
  test("stands in the last column", async () => {
    const input = ["1234341221434...", "12..34..........", "1..1............"];
    const { stdout, status } = await run("check --minimal --repair", input.join("\n"));
    expect(status).toBe(1);
    expect(column(stdout)).toEqual(["unique", "multiple", "none"]);
    expect(column(stdout, 4)).toEqual([
      expect.stringMatching(/^spare: r1c1 r1c2 /),
      expect.stringMatching(/^add: r\dc\d=\d/),
      "r1c1 and r1c4 both hold 1 in row 1; conflict: r1c1=1 r1c4=1",
    ]);
  });

  test("only a spare given fails a unique puzzle", async () => {
    expect((await run("check --minimal", A)).status).toBe(0);
    expect((await run("check --minimal", GRID)).status).toBe(1);
  });

  test("counts by cell follow the count, with + on bounds", async () => {
    const input = "..343412..434321";
    expect(linesOf((await run("count --by-cell", input)).stdout).slice(0, 2)).toEqual([
      `2\t1\t${input}\t-\t-`,
      "  r1c1  1:1 2:1",
    ]);
    expect(await printed("count", { byCell: true, limit: 1 }, input)).toMatch(
      /^1\+\t.*r1c3 {2}3:1\+/s,
    );
  });
});

describe.concurrent("canon --dedupe", () => {
  test("keeps the first of each across files, and just counts the rest", async () => {
    const train = write("train.txt", `${A} a\n${B} b\n${shuffled(A)} again\n`);
    const held = write("held.txt", `${C} c\n${shuffled(B)} leak\n`);
    const { stdout, stderr, status } = await run("canon --dedupe", "", train, held);
    expect(linesOf(stdout)).toEqual([A, B, C].map((p, i) => `${canon(p).puzzle}\t${"abc"[i]}`));
    expect(linesOf(stderr).slice(1)).toEqual(["3 kept; 2 duplicates left out"]);
    expect(status).toBe(0);
  });

  test("filters a table as it stands, and keeps what it cannot read", async () => {
    const rows = ["id,puzzle", `é,${A}`, `2,${shuffled(A)}`, `3,${B.slice(1)}`, `4,${B}`];
    const { stdout, status } = await run("canon --dedupe --format input", rows.join("\r\n"));
    expect(linesOf(stdout)).toEqual(rows.toSpliced(2, 1));
    expect(status).toBe(1);
  });

  test("keeps input order over many threads", { tags: "slow" }, async () => {
    const firsts = bundled("sudoku");
    const input = [...firsts, ...firsts.map(shuffled), ...firsts.map(shuffled)].join("\n");
    const { stdout, stderr } = await run("canon --dedupe -q --threads 3 --format jsonl", input);
    expect(recordsOf(stdout).map(({ from }) => from)).toEqual(firsts);
    expect(stderr).toBe("");
  });

  test("matches plain lines with other records, and no Sudoku with a Str8ts", async () => {
    const firsts = bundled("sudoku").slice(0, 20);
    const others = [
      { puzzle: shuffled(firsts[3]) },
      { kind: "str8ts", puzzle: `${EMPTY.slice(1)}#` },
      { puzzle: EMPTY },
    ];
    const plain = write("plain.txt", [...firsts, EMPTY].join("\n"));
    const json = write("others.jsonl", others.map((other) => JSON.stringify(other)).join("\n"));
    const { stdout } = await run("canon --dedupe --format jsonl", "", plain, json);
    expect(recordsOf(stdout).slice(20)).toMatchObject([
      { file: plain, line: 21 },
      { file: json, line: 2 },
    ]);
  });

  test("by solution, passes over puzzles that are not unique", async () => {
    const firsts = [...bundled("sudoku").slice(0, 20), A.replace(/[1-9]/, ".")];
    const input = [...firsts, ...firsts.map(shuffled)].join("\n");
    const { stdout, status } = await run("canon --by solution --dedupe -q", input);
    const forms = firsts.slice(0, 20).map((line) => canon(line, { by: "solution" }).puzzle);
    expect(column(stdout)).toEqual([...forms, "# multiple", "# multiple"]);
    expect(status).toBe(1);
  });

  test("writes one header, and keeps the first that --only selects", async () => {
    const [solution] = solve(A).solutions;
    const wrong = write("wrong.csv", `puzzle,solution\n${A},${solve(B).solutions[0]}\n`);
    const right = write("right.csv", `Puzzle,Solution\n${A},${solution}\n${A},${solution}\n`);
    const { stdout } = await run("canon --dedupe --only right --format input", "", wrong, right);
    expect(stdout).toBe(`puzzle,solution\n${A},${solution}\n`);
  });

  test("refuses to resume", async () => {
    const ended = await run("canon --dedupe corpus/named.txt --resume -o", "", path("kept.txt"));
    expect(ended.status).toBe(2);
    expect(ended.stderr).toMatch(/cannot resume/);
  });
});
