// test/families/sudoku/constraints.test.ts holds it to the oracle under each type of constraint.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WHOLE_SEARCH } from "../../src/core/branch.js";
import { range } from "../../src/core/range.js";
import { masks } from "../../src/engines/masks/index.js";
import { check, count, solve, UsageError } from "../../src/index.js";
import { constrainedSudoku } from "../support/constraints.js";
import { killerOf } from "../support/killers.js";
import { sudokuOf } from "../support/puzzles.js";
import { CLASHING, EASTER_MONSTER, HILLSIDE } from "../support/samples.js";
import { countInPieces } from "../support/searches.js";
import { trace } from "./walks.js";

/** Their searches go on past the point where the implied sums come in. */
const killers = fc.tuple(fc.nat(), fc.integer({ min: 0, max: 2 })).map(([seed, dropped]) => {
  const { puzzle, cages } = killerOf(6, 5, seed).record;
  return sudokuOf(puzzle, { cages: cages.slice(dropped) });
});
const puzzles = fc.oneof(constrainedSudoku(), killers);

function begin(puzzle, branches = WHOLE_SEARCH, preference?) {
  const search = masks.open(puzzle, false, preference);
  search.load(branches);
  return search;
}

const open = (puzzle) => masks.open(puzzle, false);
const countBy = (engine, puzzle, limit?) => count(puzzle, { engine, limit }).count;

describe("counts", () => {
  test.each([
    [EASTER_MONSTER, 1n],
    [HILLSIDE, 1905n],
    [CLASHING, 0n],
    [".".repeat(16), 288n],
  ])("%s, which has houses alone", (line, total) => expect(countBy("masks", line)).toBe(total));

  test("killers as Dancing Links does", () => {
    const property = fc.property(killers, (puzzle) => {
      expect(countBy("masks", puzzle.fields())).toBe(countBy("dlx", puzzle.fields()));
    });
    fc.assert(property, { numRuns: 40 });
  });

  test.each([9, 12, 16])("constraints of each form in %i digits as Dancing Links does", (size) => {
    const [solution] = solve(".".repeat(size * size), { seed: 1 }).solutions;
    const digitAt = (cell) => parseInt(solution[cell], 36);
    const name = (cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
    const total = (cells) => cells.reduce((sum, cell) => sum + digitAt(cell), 0);
    const [row, bent] = [range(size), [0, 1, size + 4, size + 5, size + 6, size + 7]];
    const crusts = row.filter((cell) => digitAt(cell) % (size - 1) === 1);
    const on = (type, cells, fields?) => ({ type, cells: cells.map(name), ...fields });
    // Two rows are blank, so that each constraint has some of many solutions to rule out.
    const puzzle = ".".repeat(2 * size) + solution.slice(2 * size);
    for (const constraint of [
      on("sum", bent, { sum: total(bent) }),
      on("cage", row.slice(2, 7), { sum: total(row.slice(2, 7)) }),
      on("sandwich", row, { sum: total(row.slice(crusts[0] + 1, crusts[1])) }),
      on("x-sum", row, { sum: total(row.slice(0, digitAt(0))) }),
      on("arrow", [size, 3, 4]),
      on("region-sum", [2, 3, 4, 5]),
      on("skyscraper", row, { seen: 3 }),
      on("thermo", [0, size + 1, 2]),
      on("whisper", [0, 1], { gap: 2 }),
      on("between", [0, 1, 2]),
      on("renban", [4, 5]),
      on("quad", [0, 1, 2], { digits: [digitAt(1)] }),
    ]) {
      const record = { puzzle, constraints: [constraint] };
      expect(countBy("masks", record), constraint.type).toBe(countBy("dlx", record));
    }
  });

  test("a Samurai with a cage", () => {
    const rules = { variant: "samurai", cages: [{ sum: 3, cells: ["r11c11", "r11c12"] }] };
    const result = check({ puzzle: ".".repeat(369), ...rules }, { crossCheck: true, stats: true });
    expect(result).toMatchObject({ verdict: "multiple", engine: "masks" });
  });
});

describe("a search", () => {
  test("stops at exactly the nodes or the solutions asked for", () => {
    const search = begin(
      sudokuOf(".".repeat(81), { cages: [{ sum: 5, cells: ["r1c1", "r1c2"] }] }),
    );
    expect(search.advance(1300, Infinity)).toMatchObject({ nodes: 1300, done: false });
    expect(search.advance(Infinity, 1300)).toMatchObject({ found: 1300, done: false });
  });

  test("is not changed by its pace, or by searches before and beside it", () => {
    const paces = fc.integer({ min: 1, max: 5 });
    const property = fc.property(puzzles, puzzles, paces, (puzzle, other, pace) => {
      const alone = trace(open, puzzle, Infinity, 600);
      const between = () => {
        const search = begin(other);
        search.advance(3, 1);
        search.close();
      };
      expect(trace(open, puzzle, pace, 600, between)).toEqual(alone);
      expect(new Set(alone.finds.map(({ solution }) => solution.join())).size).toBe(
        alone.finds.length,
      );
    });
    fc.assert(property, { numRuns: 30 });
  });

  test("loses and repeats nothing when suspended, halved and reloaded", () => {
    const property = fc.property(puzzles, fc.integer({ min: 1, max: 300 }), (puzzle, pace) => {
      const found = countInPieces((branches) => begin(puzzle, branches), pace);
      expect(BigInt(found)).toBe(countBy("dlx", puzzle.fields()));
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("tries the wanted digits first", () => {
    const [grid] = solve(".".repeat(81), { seed: 5 }).solutions;
    const wanted = Uint32Array.from(grid, (digit) => 1 << (Number(digit) - 1));
    const search = begin(sudokuOf(".".repeat(81)), WHOLE_SEARCH, { wanted });
    search.advance(Infinity, 1);
    expect(search.solution().join("")).toBe(grid);
  });
});

describe("a pill", () => {
  const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
  const arrow = (pill, cells) => [{ type: "arrow", pill, cells: cells.map(nameOf) }];

  test("sees the houses that its shaft fills", () => {
    // Row 1, box 5 and five cells of column 1 add up to at least 105.
    const shaft = [...range(9), 30, 31, 32, 39, 40, 41, 48, 49, 50, 9, 18, 27, 54, 63];
    const record = { puzzle: ".".repeat(81), constraints: arrow(2, [79, 80, ...shaft]) };
    expect(check(record, { engine: "masks", maxNodes: 100 }).verdict).toBe("none");
  });

  test.each([2, 3])("of %i digits keeps just the solutions that obey it", (pill) => {
    const all = solve(HILLSIDE, { all: true }).solutions;
    const length = pill === 2 ? 12 : 30;
    const lines = fc.shuffledSubarray(range(81), { minLength: length, maxLength: length });
    const obeying = (cells) =>
      all.filter((grid) => {
        const digits = cells.map((cell) => Number(grid[cell]));
        const rest = digits.slice(pill).reduce((a, b) => a + b);
        return Number(digits.slice(0, pill).join("")) === rest;
      }).length;
    const property = fc.property(lines, (cells) => {
      const wanted = obeying(cells);
      fc.pre(wanted > 0);
      const record = { puzzle: HILLSIDE, constraints: arrow(pill, cells) };
      expect(count(record, { engine: "masks" }).count).toBe(BigInt(wanted));
    });
    fc.assert(property, { numRuns: 8 });
  });
});

test("a larger grid is refused by name, and left to Dancing Links by auto", () => {
  const record = { puzzle: ".".repeat(625), cages: [{ sum: 3, cells: ["r1c1", "r1c2"] }] };
  expect(() => solve(record, { engine: "masks" })).toThrow(UsageError);
  expect(solve(record, { stats: true, maxNodes: 10 }).engine).toBe("dlx");
});
