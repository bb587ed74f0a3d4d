import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runJob } from "../../src/run/run.js";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { batch, generate, PuzzleError, solve, UsageError, vary } from "../../src/index.js";
import { withLooseGivens } from "../../src/setting/givens.js";
import { column, coverdance, linesOf, recordsOf } from "../support/command.js";
import { runAll, textSource, unrulyExecutor } from "../support/runs.js";
import { CLASHING, EASTER_MONSTER } from "../support/samples.js";
import { cellsOf, oracleCount, puzzleOf, without } from "./support.js";

function* subsets(items, size: number, first = 0) {
  if (size === 0) yield [];
  for (let i = first; size > 0 && i < items.length; i++) {
    for (const rest of subsets(items, size - 1, i + 1)) yield [items[i], ...rest];
  }
}

/** Every way to remove and add, but for those whose givens clash. */
function candidatesOf(input, remove: number, add: number) {
  const puzzle = withLooseGivens(puzzleOf(input));
  const size = puzzle.size ?? puzzle.rules.size;
  const withClues = (base, clues) =>
    base.withGivens(clues.reduce((givens, [cell, digit]) => givens.with(cell, digit), base.givens));
  return [...subsets(cellsOf(puzzle), remove)].flatMap((removed) => {
    const base = without(puzzle, removed);
    const clues = range(base.givens.length)
      .filter((cell) => base.givens[cell] === 0)
      .flatMap((cell) => range(size).map((digit) => [cell, digit + 1]))
      .filter(
        ([cell, digit]) =>
          puzzle.givens[cell] !== digit && !withClues(base, [[cell, digit]]).clash(),
      );
    return [...subsets(clues, add)]
      .filter((some) => new Set(some.map(([cell]) => cell)).size === add)
      .map((some) => withClues(base, some))
      .filter((candidate) => !candidate.clash());
  });
}

const lineOf = (puzzle): string => puzzle.fields().puzzle;
const varied = (input, options) => Array.from(vary(input, options), ({ puzzle }) => puzzle!).sort();

/**
 * The oracle would take minutes over a 9×9. So Dancing Links, which shares no code with `vary`'s
 * search, lists the solutions after each removal, and additions must leave just one of those.
 */
function uniqueByListing(line: string, remove: number, add: number) {
  const found: string[] = [];
  /** Each cell's digit in each solution. */
  let digits: Uint8Array[];
  const grow = (cells: string[], solutions: number[], missing: number, first: number) => {
    if (missing === 0 && solutions.length === 1) found.push(cells.join(""));
    for (let cell = first; missing > 0 && cell < 81; cell++) {
      if (cells[cell] !== ".") continue;
      const [own, counts] = [digits[cell], new Int32Array(10)];
      for (let i = 0; i < solutions.length; i++) counts[own[solutions[i]]]++;
      counts.forEach((count, digit) => {
        if (count === 0 || (missing === 1 && count > 1) || line[cell] === `${digit}`) return;
        const left = solutions.filter((solution) => own[solution] === digit);
        grow(cells.with(cell, `${digit}`), left, missing - 1, cell + 1);
      });
    }
  };
  for (const removed of subsets(cellsOf(puzzleOf(line)), remove)) {
    const cells = Array.from(line, (symbol, cell) => (removed.includes(cell) ? "." : symbol));
    const { solutions = [] } = solve(cells.join(""), { all: true, engine: "dlx" });
    digits = cells.map((_, cell) => new Uint8Array(solutions.map((one) => Number(one[cell]))));
    grow(cells, range(solutions.length), add, 0);
  }
  return found.sort();
}

/** A classic Sudoku whose blanks are those of a minimal one, in its first rows only. */
function partlyBlank(seed: number, rows: number) {
  const { puzzle } = generate({ seed });
  return puzzle!.slice(0, 9 * rows) + (solve(puzzle!).solutions[0] as string).slice(9 * rows);
}

/** Repeats the first given in a blank of its row. */
function withClash(line: string) {
  const row = line.slice(0, 9);
  return row.replace(".", /\d/.exec(row)![0]) + line.slice(9);
}

describe("equals brute force", () => {
  test.each([
    [1, 1, EASTER_MONSTER],
    [1, 1, generate({ seed: 2 }).puzzle!],
    [2, 0, generate({ seed: 3, clues: 34 }).puzzle!],
    [0, 2, EASTER_MONSTER.replace("9.4", "9..").replace("7.....6", "......6")],
    [0, 2, generate({ seed: 4 }).puzzle!.replace(/\d/, ".").replace(/\d/, ".")],
    [1, 2, partlyBlank(5, 3)],
    [0, 3, partlyBlank(6, 4).replace(/\d/, ".").replace(/\d/, ".")],
    [1, 1, withClash(generate({ seed: 7, clues: 40 }).puzzle!)],
  ])("for -%i +%i on %s", (remove, add, puzzle) => {
    const expected = uniqueByListing(puzzle, remove, add);
    expect(expected.length).toBeGreaterThan(0);
    expect(varied(puzzle, { remove, add })).toEqual(expected);
  });

  /** Returns how many puzzles were minimal. */
  function expectAsOracle(input, [remove, add]) {
    const counts = new Map();
    const countOf = (puzzle) => {
      const key = puzzle.givens.join("");
      if (!counts.has(key)) counts.set(key, oracleCount(puzzle));
      return counts.get(key);
    };
    const unique = candidatesOf(input, remove, add).filter((one) => countOf(one) === 1);
    const minimal = unique.filter((one) =>
      cellsOf(one).every((cell) => countOf(without(one, [cell])) > 1),
    );
    expect(varied(input, { remove, add })).toEqual(Array.from(unique, lineOf).sort());
    expect(varied(input, { remove, add, minimal: true })).toEqual(
      Array.from(minimal, lineOf).sort(),
    );
    return minimal.length;
  }

  const CHANGES = [
    [1, 1],
    [2, 1],
    [1, 2],
    [0, 1],
  ] as const;

  test("by the oracle, on small grids of every kind, with and without minimal", () => {
    const kinds = fc.constantFrom(
      { size: 4 },
      { size: 4, variant: "x" },
      { kind: "str8ts", size: 4 },
    );
    let found = 0;
    const property = fc.property(
      kinds,
      fc.nat(1000),
      fc.constantFrom(...CHANGES),
      (options: object, seed, change) => {
        found += expectAsOracle(generate({ ...options, seed }), change);
      },
    );
    fc.assert(property, { numRuns: 8 });
    expect(found).toBeGreaterThan(50);
  });

  test.each(CHANGES)("by the oracle, for -%i +%i on a cube", (remove, add) => {
    expectAsOracle({ puzzle: "12..1234123412341234123.1234123412341234.2..123412341234..341..." }, [
      remove,
      add,
    ]);
  });
});

test("minimal keeps just the classic puzzles with no spare given", async () => {
  const change = { remove: 1, add: 1 };
  const checked = await batch("check", varied(generate({ seed: 2 }), change), { minimal: true });
  const minimal = checked.filter((result) => result.minimal).map(({ puzzle }) => puzzle);
  expect(minimal.length).toBeLessThan(checked.length);
  expect(varied(generate({ seed: 2 }), { ...change, minimal: true })).toEqual(minimal);
});

describe("a run", () => {
  const text = `${EASTER_MONSTER} first\n${EASTER_MONSTER.slice(1)}\n${CLASHING}\n${generate({ seed: 2 }).puzzle} last\n`;
  const specOf = (options = {}) => ({
    command: "vary",
    options: { remove: 1, add: 1, ...options },
    output: { format: "text" },
  });

  test.each([{}, { maxNodes: 3000 }])(
    "gives the same bytes and totals however it is cut up: %j",
    async (budget) => {
      const whole = await runAll(specOf(budget), textSource(text));
      expect(whole.totals.records).toBe(4);
      for (const threads of [1, 3, 40]) {
        expect(
          await runAll(specOf(budget), textSource(text), unrulyExecutor(threads, 0, threads)),
        ).toEqual(whole);
      }
    },
  );

  test("shares one puzzle between threads", async () => {
    const executor = unrulyExecutor(4, 0);
    let [running, most] = [0, 0];
    const run = async (task) => {
      most = Math.max(most, ++running);
      return executor.run(task).finally(() => running--);
    };
    await runAll(specOf(), textSource(EASTER_MONSTER), { ...executor, run });
    expect(most).toBe(4);
  });

  test("that is interrupted ends with no gap, says so, and goes on from its checkpoint", async () => {
    const whole = await runAll(specOf(), textSource(text));
    for (const seed of range(8)) {
      const controller = new AbortController();
      const options = { executor: unrulyExecutor(5, 0, seed), signal: controller.signal };
      let [written, saved, left] = ["", undefined, 2 + new Random(seed).below(12)];
      for await (const { outputs, checkpoint } of runJob(specOf(), [textSource(text)], options)) {
        written += Buffer.concat(outputs.map(({ bytes }) => bytes)).toString();
        if (checkpoint) saved = { from: structuredClone(checkpoint), written };
        if (checkpoint?.position.open && left-- === 0) controller.abort();
      }
      const [, before] = /^(.*)# undecided\t[^\n]*interrupted\n$/s.exec(written)!;
      expect(whole.text.startsWith(before)).toBe(true);
      let resumed = saved.written;
      for await (const { outputs } of runJob(specOf(), [textSource(text)], {
        executor: unrulyExecutor(3, 0),
        from: saved.from,
      })) {
        resumed += Buffer.concat(outputs.map(({ bytes }) => bytes)).toString();
      }
      expect(resumed).toBe(whole.text);
    }
  });
});

test("the command prints each puzzle with its note, and pipes into the others", async () => {
  const args = ["vary", "--remove", "1", "--add", "1"];
  const { status, stdout, stderr } = await coverdance(args, `${EASTER_MONSTER} monster\n`);
  const expected = Array.from(vary(EASTER_MONSTER, { remove: 1, add: 1 }), ({ puzzle }) => puzzle);
  expect([status, linesOf(stdout)]).toEqual([0, expected.map((puzzle) => `${puzzle}\tmonster`)]);
  expect(stderr).toMatch(/^1 puzzle in .*: 1 varied\n$/);
  expect(new Set(column((await coverdance(["check"], stdout)).stdout))).toEqual(
    new Set(["unique"]),
  );
  const [first] = recordsOf(
    (await coverdance([...args, "--format", "jsonl", EASTER_MONSTER])).stdout,
  );
  expect(first).toEqual({
    line: 1,
    kind: "sudoku",
    puzzle: expected[0],
    from: EASTER_MONSTER,
    verdict: "unique",
  });
  expect(
    (await batch("vary", [EASTER_MONSTER], { remove: 1, add: 1 })).map(({ puzzle }) => puzzle),
  ).toEqual(expected);
});

test("a solution that came with the input is no label for the new puzzles", async () => {
  const line = `${EASTER_MONSTER},${solve(EASTER_MONSTER).solutions[0]}`;
  const args = ["vary", "--remove", "1", "--add", "1", "--format", "jsonl"];
  const records = [
    ...recordsOf((await coverdance(args, `${line}\n`)).stdout),
    ...vary(line, { remove: 1, add: 1 }),
  ];
  expect(records.map(({ label }) => label)).toEqual(Array(64).fill(undefined));
});

test.each([
  [{ remove: 22 }, "invalid", "it has 21 givens, so 22 cannot be removed"],
  [
    { remove: 5, add: 5 },
    "invalid",
    "there are too many ways to remove 5 and add 5; take smaller steps",
  ],
  [{ remove: 1, add: 1, maxNodes: 1 }, "undecided", "the budget of 1 node ran out"],
])("%j ends as %s", (options, verdict, reason) => {
  expect([...vary(EASTER_MONSTER, options)]).toEqual([
    { kind: "sudoku", from: EASTER_MONSTER, verdict, reason },
  ]);
});

test("too few clues give nothing at once", () => {
  expect([...vary(EASTER_MONSTER, { remove: 10, add: 5 })]).toEqual([]);
});

test("refuses bad requests before it searches", async () => {
  expect(() => vary(EASTER_MONSTER, {})).toThrow(/a number of givens to remove, or to add/);
  expect(() => vary(EASTER_MONSTER, { remove: -1 })).toThrow(UsageError);
  expect(() => vary("12345", { remove: 1 })).toThrow(PuzzleError);
  const { status, stderr } = await coverdance([
    "vary",
    "--add",
    "1",
    "--format",
    "input",
    EASTER_MONSTER,
  ]);
  expect([status, stderr.includes("the format input does not apply")]).toEqual([2, true]);
});
