// minimize, check --minimal, check --repair and count --by-cell, against the oracle.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, count, exactCoverOfMatrix, generate, minimize, solve } from "../../src/index.js";
import { oracleSolutions } from "../support/oracle.js";
import { runAll, textSource, unrulyExecutor } from "../support/runs.js";
import { cellsOf, expectMinimal, hasSymmetry, oracleCount, puzzleOf, without } from "./support.js";

const RUNS = { numRuns: 25 };
const AMBIGUOUS = "12..34..........";

/** Small unique puzzles, most with givens to spare. */
const roomy = fc
  .tuple(
    fc.constantFrom(
      { size: 4, clues: [6, 16] },
      { size: 6, clues: [13, 36] },
      { size: 4, variant: "x", clues: [5, 16] },
      { clues: [38, 81] },
      { kind: "str8ts", size: 5, clues: [7, 25] },
    ),
    fc.nat(),
  )
  .map(([options, seed]) => puzzleOf(generate({ ...options, seed })));

/** Those, with some givens taken out. */
const thinned = fc.tuple(roomy, fc.nat(2)).map(([puzzle, phase]) => {
  const cells = cellsOf(puzzle).filter((_, i) => i % 3 === phase);
  return without(puzzle, cells.slice(0, 8));
});

const cellsNamed = (puzzle, names) =>
  names.map((name) => [...puzzle.givens.keys()].find((c) => name.startsWith(puzzle.cellName(c))));

describe("minimize", () => {
  test("gives a minimal subset of the givens", () => {
    const property = fc.property(roomy, fc.option(fc.nat(), { nil: undefined }), (puzzle, seed) => {
      const result = minimize(puzzle.fields(), { seed });
      const minimal = puzzleOf(result);
      expect(result.from).toBe(puzzle.fields().puzzle);
      expect(cellsOf(minimal).every((c) => minimal.givens[c] === puzzle.givens[c])).toBe(true);
      expectMinimal(minimal);
    });
    fc.assert(property, { numRuns: 12 });
  });

  test("keeps a symmetry, and leaves no pair to spare", () => {
    const [grid] = solve(generate({ size: 6, seed: 1 })).solutions;
    const minimal = puzzleOf(minimize(grid, { symmetry: "rotate180", seed: 3 }));
    expect(hasSymmetry(minimal.givens, "rotate180")).toBe(true);
    expectMinimal(
      minimal,
      cellsOf(minimal).map((cell) => [cell, 35 - cell]),
    );
  });

  test("keeps cages", () => {
    const cages = [{ sum: 1, cells: ["r1c1"] }];
    const minimal = puzzleOf(minimize({ puzzle: "1234341221434321", cages }));
    expect(minimal.rules.cages).toHaveLength(1);
    expectMinimal(minimal);
  });

  test("takes a lone pencil mark for a given", () => {
    const { puzzle } = generate({ seed: 1, clues: 40 });
    const asMarks = (line) =>
      line.replace(/./g, (own) =>
        "123456789".replace(/./g, (d) => (own === "." || own === d ? d : ".")),
      );
    expect(minimize(asMarks(puzzle)).puzzle).toBe(asMarks(minimize(puzzle).puzzle));
  });

  test.each([
    [AMBIGUOUS, {}, "multiple", undefined],
    ["11..............", {}, "none", "r1c1 and r1c2 both hold 1 in row 1"],
    ["1234341221434321", { maxNodes: 1 }, "undecided", "the budget of 1 node ran out"],
    [
      "123434122143432.",
      { symmetry: "flip" },
      "invalid",
      "the givens lack the symmetry flip: r1c4 is given, but r4c4 is blank",
    ],
  ])("%s with %j gives no puzzle", (from, options, verdict, reason) => {
    expect(minimize(from, options)).toEqual({ kind: "sudoku", from, verdict, reason });
  });
});

test("check names exactly the spare givens", () => {
  const property = fc.property(roomy, (puzzle) => {
    const spare = cellsOf(puzzle).filter((cell) => oracleCount(without(puzzle, [cell])) === 1);
    expect(check(puzzle.fields(), { minimal: true })).toMatchObject({
      minimal: spare.length === 0,
      spare: spare.map((cell) => puzzle.cellName(cell)),
    });
  });
  fc.assert(property, RUNS);
});

describe("repair", () => {
  test("adds givens that make it unique, with none to spare", () => {
    const property = fc.property(thinned, (puzzle) => {
      fc.pre(oracleCount(puzzle) === 2);
      const { add, repaired } = check(puzzle.fields(), { repair: true });
      const mended = puzzleOf({ ...puzzle.fields(), puzzle: repaired });
      const added = cellsNamed(puzzle, add);
      expect(without(mended, added).givens).toEqual(puzzle.givens);
      expect(add.map((text) => Number(text.at(-1)))).toEqual(added.map((c) => mended.givens[c]));
      expectMinimal(
        mended,
        added.map((cell) => [cell]),
      );
    });
    fc.assert(property, RUNS);
  });

  test("keeps the solution that the input gave", () => {
    for (const solution of solve(AMBIGUOUS, { all: true }).solutions) {
      const { repaired } = check({ puzzle: AMBIGUOUS, solution }, { repair: true });
      expect(solve(repaired, { all: true }).solutions).toEqual([solution]);
    }
  });

  test("finds a minimal conflict", () => {
    const small = roomy.filter(({ givens }) => givens.length <= 25);
    const property = fc.property(small, fc.nat(15), fc.integer({ min: 1, max: 4 }), (p, c, d) => {
      const broken = p.withGivens(p.givens.with(c, d));
      fc.pre(oracleCount(broken) === 0);
      const cells = cellsNamed(broken, check(broken.fields(), { repair: true }).conflict);
      const core = without(
        broken,
        cellsOf(broken).filter((cell) => !cells.includes(cell)),
      );
      expect(oracleCount(core)).toBe(0);
      for (const cell of cells) expect(oracleCount(without(core, [cell]))).toBeGreaterThan(0);
    });
    fc.assert(property, RUNS);
  });

  test("blames no given when the rules alone have no solution", () => {
    const cages = ["r1c1", "r1c2"].map((cell) => ({ sum: 1, cells: [cell] }));
    expect(check({ puzzle: "...............4", cages }, { repair: true }).conflict).toEqual([]);
  });

  test("says so when its budget runs out", () => {
    const { verdict, reason, add } = check(".".repeat(81), { repair: true, maxNodes: 200 });
    expect([verdict, add]).toEqual(["multiple", undefined]);
    expect(reason).toMatch(/not examined/);
  });
});

describe("counts by cell", () => {
  test("match the oracle's solutions", () => {
    const property = fc.property(thinned, (puzzle) => {
      const all = oracleSolutions(puzzle);
      const byCell = {};
      for (const [cell, digit] of all.flatMap((solution) => [...solution.entries()])) {
        if (puzzle.black?.[cell]) continue;
        const counts = (byCell[puzzle.cellName(cell)] ??= {});
        counts[digit] = (counts[digit] ?? 0n) + 1n;
      }
      const result = count(puzzle.fields(), { byCell: true });
      expect(result).toMatchObject({ count: BigInt(all.length), exact: true });
      expect(result.byCell).toEqual(byCell);
    });
    fc.assert(property, RUNS);
  });

  test.each([{ limit: 7 }, { maxNodes: 300 }])("are bounds under %j", (options) => {
    const result = count(".".repeat(36), { byCell: true, ...options });
    expect(result.exact).toBe(false);
    expect(result.count).toBeGreaterThan(0n);
    expect(Object.values(result.byCell.r6c6).reduce((a, b) => a + b)).toBe(result.count);
  });

  test("are the same however often the search pauses", async () => {
    const spec = {
      command: "count",
      options: { byCell: true, limit: 5000 },
      output: { format: "jsonl" },
    };
    const executor = unrulyExecutor(2, 0);
    const paused = await runAll(spec, textSource(".".repeat(36)), executor);
    expect(executor.tasks.length).toBeGreaterThan(3);
    const whole = JSON.stringify(count(".".repeat(36), spec.options));
    expect(JSON.parse(paused.text).byCell).toEqual(JSON.parse(whole).byCell);
  });

  test("cannot be estimated", () => {
    expect(() => count(AMBIGUOUS, { byCell: true, estimate: true })).toThrow(/estimated/);
  });
});

test("exact cover has no givens or cells to speak of", () => {
  const cover = exactCoverOfMatrix([[1]]);
  const results = [minimize(cover), check(cover, { repair: true }), count(cover, { byCell: true })];
  for (const { verdict, reason } of results) {
    expect([verdict, reason]).toEqual(["invalid", expect.stringContaining("exact cover")]);
  }
});
