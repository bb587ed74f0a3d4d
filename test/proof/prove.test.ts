import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { EngineError } from "../../src/core/errors.js";
import { packProblem } from "../../src/core/problem.js";
import { range } from "../../src/core/range.js";
import { exportPuzzle } from "../../src/proof/export.js";
import { formulaOf } from "../../src/proof/formula.js";
import { prove } from "../../src/proof/prove.js";
import { PROOFS } from "../../src/proof/header.js";
import { proofSteps } from "../../src/proof/prove.js";
import { CoverBuilder } from "../../src/families/cover/builder.js";
import { constrainedSudoku } from "../support/constraints.js";
import { coverOf, langford, matrices, queens, smallCovers } from "../support/covers.js";
import { oracleSolutions } from "../support/oracle.js";
import { sudokuOf } from "../support/puzzles.js";
import { anyStr8ts } from "../support/str8ts.js";
import { countModels, proofOf, readDimacs, rulingOn, smallSudoku } from "./support.js";

const exported = (puzzle) => exportPuzzle(puzzle, "cnf", { line: 1 }, new Budget());
const hasFewSolutions = (puzzle) => oracleSolutions(puzzle, 40).length < 40;

describe.each([
  ["Sudoku", smallSudoku()],
  ["Str8ts", anyStr8ts({ maxSize: 6, maxBlanks: 10 }).filter(hasFewSolutions)],
  ["exact cover", smallCovers()],
  ["exact cover with colours", smallCovers({ colors: true })],
  ["Sudoku with constraints", constrainedSudoku({ sizes: [4] }).filter(hasFewSolutions)],
])("%s", (_, puzzles: fc.Arbitrary<unknown>) => {
  test("the CNF has as many models as the oracle finds solutions", () => {
    fc.assert(
      fc.property(puzzles, (puzzle) => {
        expect(countModels(readDimacs(exported(puzzle)))).toBe(oracleSolutions(puzzle).length);
      }),
    );
  });

  test("the proof holds, claims the oracle's verdict, and excludes just its solutions", () => {
    const claims = new Set();
    fc.assert(
      fc.property(puzzles, (puzzle) => {
        const count = oracleSolutions(puzzle).length;
        const { files } = proofOf(puzzle);
        const { claim, fault } = rulingOn(files);
        expect(fault).toBeUndefined();
        expect(claim).toBe(["none", "unique"][count] ?? "multiple");
        expect(countModels(readDimacs(files.cnf))).toBe(Math.max(0, count - 2));
        claims.add(claim);
      }),
    );
    expect(claims.size).toBe(3);
  });
});

test("a deep tree gives a proof that holds", () => {
  const { files } = proofOf(langford(9));
  expect(files.drat).toMatch(/^d( -\d+){4}/m);
  expect(rulingOn(files)).toMatchObject({ claim: "none" });
  expect(rulingOn(files).fault).toBeUndefined();
});

test("the proof search does not take the engine's word", () => {
  const puzzle = queens(4);
  for (const known of [[], proofOf(puzzle).solutions.slice(0, 1)]) {
    expect(() =>
      proofSteps(formulaOf(PROOFS[puzzle.kind].matrix(puzzle), known), new Budget()),
    ).toThrow(EngineError);
  }
});

test("variables keep the user's option numbers, and names stay text", () => {
  const builder = new CoverBuilder();
  const name = "a\nc claim none\u009b\u2028";
  builder.addPrimary(name);
  builder.addSecondary("s");
  for (const option of [["s"], [name, "s"]]) builder.addOption(option);
  const { files } = proofOf(builder.build());
  expect(files.cnf).toContain("c claim unique\nc solution [2]\np cnf 2 3\n2 0\n-1 0\n-2 0\n");
  expect(files.cnf).toMatch(/^[ -~\n]*$/);
  expect(rulingOn(files)).toMatchObject({ puzzle: { names: { itemNames: [name, "s"] } } });
  expect(rulingOn(files).fault).toBeUndefined();
});

test.each([
  ["a file name", "my cnf 2 list.txt", "a"],
  ["an item name", "list.txt", "a cnf2 cnf -1 cnf+1"],
  ["a name after an escape", "list.txt", "\u009cnf 2"],
  ["a name that is folded", "list.txt", "cnf7xyz".repeat(5000)],
])("no comment passes for the p line, with %s", (_, file, name) => {
  const builder = new CoverBuilder();
  builder.addPrimary(name);
  builder.addOption([name]);
  const [puzzle, origin] = [builder.build(), { file, line: 1 }];
  const { files } = prove(puzzle, origin, new Budget());
  for (const text of [files.cnf, exportPuzzle(puzzle, "cnf", origin, new Budget())]) {
    // drat-trim scans for this, word by word, from the top of the file.
    expect(text.search(/\scnf\s*[-+]?\d/)).toBe(text.indexOf("\np cnf") + 2);
    expect(JSON.parse(/^c source (.*)/m.exec(text)[1])).toEqual(origin);
  }
  expect(rulingOn(files)).toMatchObject({ puzzle: { names: { itemNames: [name] } } });
  expect(rulingOn(files).fault).toBeUndefined();
});

test("a long statement is folded into short comments", () => {
  const options = range(20_000).map((item) => [item]);
  const { files } = proofOf(coverOf(packProblem(options.length, options.length, options)));
  expect(files.cnf).toContain("\nc + ");
  expect(files.cnf).not.toMatch(/^c .{4100}/m);
  expect(rulingOn(files).fault).toBeUndefined();
});

test("digits that are written as numbers read back", () => {
  const { files } = proofOf(sudokuOf(".".repeat(100), { symbols: range(11).slice(1).map(String) }));
  expect(files.cnf).toMatch(/^c solution "(\d+ ){99}\d+"$/m);
  expect(rulingOn(files).fault).toBeUndefined();
});

test("the legend of an export names each placement", () => {
  expect(exported(sudokuOf(".".repeat(16)))).toContain("\nc variable 27 r2c3=3\n");
});

test("what is not covered is refused", () => {
  expect(() => proofOf(matrices(3, 1, 2))).toThrow(/has multiplicities/);
  const rivals = range(3200).map(() => [0]);
  expect(() => proofOf(coverOf(packProblem(1, 1, rivals)))).toThrow(/over 5,000,000 at-most-one/);
});
