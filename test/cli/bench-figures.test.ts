// The arithmetic and the writers of bench, with no clock.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compared, readBaseline } from "../../src/cli/bench/baseline.js";
import { distributionChart, shortened } from "../../src/cli/bench/charts.js";
import { WRITERS } from "../../src/cli/bench/formats.js";
import { race } from "../../src/cli/bench/race.js";
import type { Report } from "../../src/cli/bench/rows.js";
import { type Format, settingsOf } from "../../src/cli/bench/settings.js";
import { median, noiseBetween, percentile, spreadOf } from "../../src/cli/bench/statistics.js";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { fileSource } from "../../src/node/sources.js";
import { linesOf, ROOT, scratch } from "../support/command.js";

const { write } = scratch();
const CONTEXT = {
  list: "0123456789abcdef",
  seed: 1,
  limit: 2,
  cpuShare: 1,
  machine: { cpu: "Example CPU", cores: 2, platform: "linux", arch: "x64" },
  versions: { coverdance: "1.0.0", node: "20.0.0", v8: "11" },
};
const timing = (ms: number) => ({
  runs: 5,
  ms,
  runMs: ms,
  puzzlesPerSecond: 3e5 / ms,
  spread: 0.01,
});
const ROW = {
  file: "hard.txt",
  solver: "auto",
  threads: 1,
  wholeProcess: false,
  puzzles: 300,
  ...timing(100),
};
const REPORT: Report = {
  file: "hard.txt",
  length: 300,
  solvers: [ROW],
  alone: [],
  isListed: false,
  context: CONTEXT,
};

/** A time of Infinity is one that timed out. */
function listing(times: number[], own = {}): Report {
  const rows = times.map((micros, i) => ({
    ...({
      file: "hard.txt",
      line: i + 1,
      solver: "auto",
      threads: 1,
      wholeProcess: false,
      puzzles: 1,
    } as const),
    ...(micros < Infinity
      ? { ...timing(micros / 1000), micros, nodes: 2 * micros }
      : { timedOut: true as const }),
    ...own,
  }));
  return { ...REPORT, length: times.length, alone: [rows], isListed: true };
}

const written = (format: Format, report: Report, each = true) =>
  [...WRITERS[format].report(report, settingsOf({ each }), true)].join("");

describe("statistics", () => {
  test("percentiles are by nearest rank", () => {
    const values = new Random(1).shuffled(range(200).map((i) => i + 1));
    expect([0, 10, 50, 99, 100].map((each) => percentile(values, each))).toEqual([
      1, 20, 100, 198, 200,
    ]);
    expect([median([3, 10, 1]), median([10, 1, 2, 4])]).toEqual([3, 3]);
  });

  test("noise alone is seldom taken for a change, and a real one is seldom missed", () => {
    const random = new Random(1);
    const normal = () =>
      Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
    const runsOf = (ms: number) => {
      const times = range(5).map(() => ms * Math.exp(0.1 * normal()));
      return { runs: 5, ms: median(times), spread: spreadOf(times) };
    };
    const shareFound = (factor: number) =>
      range(2000)
        .map(() => [runsOf(1), runsOf(factor)])
        .filter(([a, b]) => Math.max(a.ms / b.ms, b.ms / a.ms) > 1 + noiseBetween(a, b)).length /
      2000;
    expect(shareFound(1)).toBeLessThan(0.01);
    expect(shareFound(2.2)).toBeGreaterThan(0.9);
  });
});

describe("a race", () => {
  const RULES = { repeat: undefined, runs: 5, timeMs: 500 };
  const contender = (startMs: number, puzzleMs: number, own = {}, onRun = () => {}) => ({
    solve: (copies: number) => {
      onRun();
      return Promise.resolve({ ms: startMs + 10 * copies * puzzleMs, output: Buffer.alloc(0) });
    },
    wholeProcess: true,
    length: 10,
    mostCopies: 1e6,
    faultIn: () => undefined,
    ...own,
  });
  const run = (contenders, rules = {}) => race(contenders, { ...RULES, ...rules }, async () => {});

  test.each([
    [60, 0.02],
    [2, 0.001],
    [150, 5],
  ])("start-up of %d ms does not pass for solving at %d ms", async (startMs, puzzleMs) => {
    const [{ puzzlesPerSecond, ms, repeat, runMs }] = await run([contender(startMs, puzzleMs)]);
    expect((puzzlesPerSecond! * puzzleMs) / 1000).toBeGreaterThanOrEqual(0.9);
    expect(ms! * repeat!).toBeCloseTo(runMs!);
  });

  test("repeats stop at the user's number, at the most that fit, and short of a timeout", async () => {
    expect(await run([contender(60, 0.02)], { repeat: 3 })).toMatchObject([
      { repeat: 3, ms: 60.6 },
    ]);
    const [full, hurried] = await run([
      contender(60, 0, { mostCopies: 999 }),
      contender(60, 0.02, { timeoutMs: 400 }),
    ]);
    expect([full.repeat, hurried.runMs! < 200]).toEqual([999, true]);
  });

  test("solvers take turns", async () => {
    let order = "";
    const contenders = [
      contender(60, 0.02, {}, () => (order += "a")),
      contender(1, 1, {}, () => (order += "b")),
    ];
    await race(contenders, RULES, async () => void (order += " "));
    expect(order.split(" ").slice(1)).toEqual(Array(5).fill("ab"));
  });
});

describe("a baseline", () => {
  const read = (text: string) => readBaseline(fileSource(write("earlier.jsonl", text), {}));
  const lineOf = (own = {}) => JSON.stringify({ ...ROW, ...CONTEXT, ...own });
  const against = async (...lines: string[]) =>
    compared(REPORT, await read(lines.join("\n"))).solvers[0].baseline;

  test.each([
    [timing(150), "faster"],
    [timing(80), "slower"],
    [timing(104), "within noise"],
    [{ ...timing(150), spread: 0.4 }, "within noise"],
    [{ ...timing(200), cpuShare: 0.5 }, "within noise"],
    [{ ...timing(150), file: "renamed.txt" }, "faster"],
    [{ ...timing(1000), runMs: 100 }, "faster"],
  ])("of %j shows a run to be %s", async (own, verdict) => {
    expect(await against(lineOf(own))).toMatchObject({
      verdict,
      speedup: expect.closeTo(own.ms / 100),
    });
  });

  test.each([
    [{ list: "other" }, "other puzzles"],
    [{ list: "other", file: "other.txt" }, "another list"],
    [{ list: undefined, puzzles: 299 }, "other puzzles"],
    [{ limit: undefined }, "every solution"],
    [{ wholeProcess: true }, "whole process"],
    [{ machine: { ...CONTEXT.machine, cores: 8 } }, "another machine: Example CPU, 8 cores"],
    [{ threads: 2 }, "no such row"],
    [{ timedOut: true }, "no time"],
    [{ runs: 1 }, "raise --runs"],
    [{ runMs: 1000 }, "far longer; --repeat 10 matches"],
  ])("of %j is not compared", async (own, reason) => {
    expect(await against(lineOf(own))).toEqual({
      verdict: "not compared",
      reason: expect.stringContaining(reason),
    });
  });

  test("the last row that compares is the one that counts", async () => {
    const lines = [timing(50), timing(200), { limit: 1 }, { line: 1 }].map(lineOf);
    expect(await against(...lines)).toMatchObject({ speedup: 2 });
  });

  test("of version 0.1.0 opens", async () => {
    const baseline = await readBaseline(
      fileSource(join(ROOT, "test/fixtures/bench-v1/figures.jsonl"), {}),
    );
    const solvers = ["mine", "liar"].map((solver) => ({
      ...ROW,
      solver,
      threads: undefined,
      wholeProcess: true,
    }));
    expect(
      compared({ ...REPORT, solvers }, baseline).solvers.map((row) => row.baseline),
    ).toMatchObject([
      {
        verdict: "slower",
        speedup: expect.closeTo(3000 / 237_826, 5),
        reason: expect.stringContaining("only by name"),
      },
      { verdict: "not compared" },
    ]);
  });

  test.each([
    ["", "it has no row for a whole list"],
    ["hard.txt: 300 puzzles, warm", "line 1: it is not a JSON object"],
    [`${lineOf()}\n\n${lineOf().slice(0, 40)}`, "line 3: .*JSON"],
    ['{"file":"a.txt","line":1,"verdict":"unique"}', "line 1: solver is missing"],
    [lineOf({ ms: "fast" }), 'line 1: ms cannot be "fast"'],
    [lineOf({ puzzlesPerSecond: 0 }), "line 1: puzzlesPerSecond cannot be 0"],
  ])("that is damaged is refused: %#", async (text, cause) => {
    await expect(read(text)).rejects.toThrow(new RegExp(`earlier.jsonl: ${cause}`));
  });
});

describe("output", () => {
  const NASTY = "=a|`b` <i>*c*</i> [d](http://e)\x1b[2J";

  test("a puzzle that timed out is the hardest, and leaves no mean", () => {
    const text = written("text", listing([...range(11).map((i) => i + 1), Infinity]));
    expect(text).toMatch(/50% +6.00 +12.0\n[^]*mean +timed out/);
    const hardest = linesOf(text.split("The hardest 10")[1]).slice(2);
    expect(hardest.map((line) => parseInt(line))).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  });

  test("users' text stays text", () => {
    const solvers = [{ ...ROW, file: NASTY, solver: NASTY, threads: undefined, wrong: NASTY }];
    const report = { ...listing([1, 2], { file: NASTY, note: NASTY }), file: NASTY, solvers };
    for (const format of ["text", "markdown", "csv", "jsonl"] as const)
      expect(written(format, report)).not.toContain("\x1b");
    const markdown = written("markdown", report);
    expect(markdown).toContain("| =a\\|\\`b\\` &#60;i&#62;");
    expect(markdown.replace(/\\./g, "")).not.toMatch(/[`<*[]|:\/\/|a\|/);
    expect(written("csv", report, false)).toMatch(/\n'=a.*,'=a.*,'=a/);
    expect(written("csv", report)).toMatch(/\n'=a.*,1,auto,1,2,,,'=a/);
    expect(distributionChart([report])).not.toContain("<i>");
  });

  test("each time falls in the column that its label begins", () => {
    const chart = distributionChart([listing([0.5, 1, 1.24, 1.25, 9.99, 10, 3150, Infinity])])!;
    const filled = [...chart.matchAll(/<title>([\d.,]+: [1-9])</g)].map(([, column]) => column);
    expect(filled).toEqual(["0.5: 1", "1: 2", "1.25: 1", "8: 1", "10: 1", "3,150: 1"]);
    expect(chart).toContain("7 puzzles, coverdance; 1 more timed out");
  });

  test("long paths are shortened, and stay distinct", () => {
    const paths = ["2024/hard.txt", "2025/hard.txt", "2025/easy.txt"].map((end) =>
      `/home/someone/puzzles/${end}`.replace(/(?=\/\w+\.txt)/, "/shuffled"),
    );
    expect(paths.map((path) => shortened(path, paths))).toEqual([
      "…/2024/…/hard.txt",
      "…/2025/…/hard.txt",
      "…/easy.txt",
    ]);
    expect(shortened("corpus/named.txt", paths)).toBe("corpus/named.txt");
  });
});
