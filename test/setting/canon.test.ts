import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { minlex, quickForms } from "../../src/engines/minlex.js";
import { batch, canon, generate, minimize, solve, UsageError } from "../../src/index.js";
import { shufflePuzzle } from "../../src/families/index.js";
import { bundled } from "../support/command.js";
import { sudokuOf } from "../support/puzzles.js";
import { runAll, textSource, unrulyExecutor } from "../support/runs.js";
import { CLASHING, EMPTY, IMPOSSIBLE } from "../support/samples.js";

const TRIPLES = ["012", "021", "102", "120", "201", "210"].map((text) => Array.from(text, Number));
const LINE_ORDERS = TRIPLES.flatMap((blocks) =>
  blocks.reduce(
    (orders, block) =>
      orders.flatMap((order) =>
        TRIPLES.map((lines) => [...order, ...lines.map((i) => 3 * block + i)]),
      ),
    [[]],
  ),
).sort((a, b) => a.join("") - b.join(""));
/** How many orders in a row share their first line, their first two, and so on. */
const SHARING = range(9).map(
  (last) => LINE_ORDERS.filter((order) => range(last + 1).every((i) => order[i] === i)).length,
);

/**
 * Tries every arrangement, naming its digits in the order in which they appear. Several lines are
 * arranged alike, and the earlier ones count for more. Once a row makes an arrangement too large,
 * the orders that begin with the same rows are passed over.
 */
function bruteMinlex(...lines: string[]) {
  const givens = Uint8Array.from(lines.join("").replaceAll(".", "0"), Number);
  const least = new Uint8Array(givens.length).fill(10);
  const names = new Uint8Array(10);
  /** Returns the last row that it looked at in the first grid. */
  const offer = (rows, columns, down, across) => {
    for (let digit = 1; digit <= 9; digit++) names[digit] = 0;
    for (let at = 0, named = 0, isLess = false; at < givens.length;) {
      for (let row = 0, grid = at; row < 9; row++) {
        for (let column = 0; column < 9; column++, at++) {
          const digit = givens[grid + rows[row] * down + columns[column] * across];
          const value = digit && (names[digit] ||= ++named);
          if (!isLess && value > least[at]) return grid === 0 ? row : 8;
          isLess ||= value < least[at];
          least[at] = value;
        }
      }
    }
    return 8;
  };
  for (const columns of LINE_ORDERS) {
    for (const down of [9, 1]) {
      for (let i = 0; i < LINE_ORDERS.length;) {
        const run = SHARING[offer(LINE_ORDERS[i], columns, down, 9 / down)];
        i += run - (i % run);
      }
    }
  }
  return least.join("").replaceAll("0", ".");
}

const shuffled = (line, random) => shufflePuzzle(sudokuOf(line), random).fields().puzzle;
const gridOf = (seed) => solve(generate({ seed }).puzzle).solutions[0] as string;
const lineOf = (cellAt) =>
  range(81)
    .map((cell) => cellAt((cell / 9) | 0, cell % 9))
    .join("");

/** The line with all but `count` of its cells blank. */
function thinned(line, count, random) {
  const kept = new Set(random.shuffled(range(81)).slice(0, count));
  return lineOf((row, column) => (kept.has(9 * row + column) ? line[9 * row + column] : "."));
}

/** The line with a few cells written over. */
function spoiled(line, random) {
  const cells = Array.from(line);
  for (let i = random.below(4); i >= 0; i--) cells[random.below(81)] = 1 + random.below(9);
  return cells.join("");
}

/** Solutions with automorphisms. The first has 648, and no band of the second can begin 457 1. */
const AUTOMORPHIC = [
  "123456789456789123789123456231564897564897231897231564312645978645978312978312645",
  "123456789457893612986217354274538196531964827698721435342685971715349268869172543",
  lineOf((row, column) => 1 + ((3 * row + ((row / 3) | 0) + column) % 9)),
];

describe("minlex", () => {
  const [easterMonster] = bundled("named");

  test("the brute force covers 3,359,232 arrangements", () => {
    expect(2 * new Set(LINE_ORDERS.map(String)).size ** 2).toBe(3_359_232);
  });

  test.each([
    easterMonster,
    generate({ seed: 1, clues: 45 }).puzzle,
    solve(easterMonster).solutions[0],
    ...bundled("named-not-unique").slice(0, 2),
    "7.7..3.7.33.....2.".padEnd(60, ".") + "5..55..1..9.9...77..3",
  ])("matches it on %s", (line) => expect(canon(line).puzzle).toBe(bruteMinlex(line)));

  const someGrid = (random) => gridOf(random.below(1e9));
  const automorphic = (random) => AUTOMORPHIC[random.below(3)];
  test.each([
    ["sparse grids", (random) => thinned(someGrid(random), 3 + random.below(22), random)],
    ["dense grids", (random) => thinned(someGrid(random), 30 + random.below(40), random)],
    ["nearly full grids", (random) => thinned(someGrid(random), 76 + random.below(5), random)],
    ["solutions", someGrid],
    [
      "parts of automorphic grids",
      (random) => thinned(automorphic(random), 80 - random.below(9), random),
    ],
    [
      "clashing grids",
      (random) => spoiled(thinned(someGrid(random), random.below(81), random), random),
    ],
    ["full clashing grids", (random) => spoiled(someGrid(random), random)],
  ])("matches it on %s", (_, make) => {
    const property = fc.property(fc.nat(), (seed) => {
      const random = new Random(seed);
      const line = shuffled(make(random), random);
      expect(canon(line).puzzle).toBe(bruteMinlex(line));
    });
    fc.assert(property, { numRuns: 4, endOnFailure: true });
  });

  test.each([
    ...AUTOMORPHIC,
    // Only the boxes are wrong.
    lineOf((row, column) => 1 + ((row + column) % 9)),
    // These tie in more ways than a list holds.
    lineOf((row, column) => (row === 4 && column === 4 ? "." : 1 + row)),
    lineOf((row, column) => (row === column ? 1 + row : ".")),
    lineOf((row, column) => 1 + ((row * column) % 2)),
  ])("matches it on shuffles of the symmetric %s", (line) => {
    const [random, least] = [new Random(1), bruteMinlex(line)];
    for (let i = 0; i < 4; i++) expect(canon(shuffled(line, random)).puzzle).toBe(least);
  });

  test("is the same for every shuffle of a solution", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const grid = gridOf(seed);
      expect(canon(shuffled(grid, new Random(seed))).puzzle).toBe(canon(grid).puzzle);
    });
    fc.assert(property, { numRuns: 300 });
  });

  test("is the same for every shuffle of any grid, and is its own form", () => {
    const property = fc.property(fc.nat(70), fc.nat(8), fc.nat(), (filled, top, seed) => {
      const random = new Random(seed);
      const cell = () => (random.below(81) < filled ? 1 + random.below(top + 1) : ".");
      const line = range(81).map(cell).join("");
      const { puzzle } = canon(line);
      expect(puzzle).toHaveLength(81);
      expect(canon(shufflePuzzle(sudokuOf(line), random).fields()).puzzle).toBe(puzzle);
      expect(canon(puzzle).puzzle).toBe(puzzle);
    });
    fc.assert(property, { numRuns: 200 });
  });

  test("takes the empty grid and other alphabets", () => {
    expect(canon(".".repeat(81)).puzzle).toBe(".".repeat(81));
    const from = easterMonster.replace(/\d/g, (digit) => " ABCDEFGHI"[digit]);
    const { puzzle } = canon(easterMonster);
    expect(canon(from, { symbols: "ABCDEFGHI" })).toEqual({ kind: "sudoku", puzzle, from });
  });

  test("refuses other rules", () => {
    const result = canon(easterMonster, { variant: "x" });
    expect(result).toMatchObject({ verdict: "invalid", from: easterMonster, puzzle: undefined });
  });
});

function str8tsForms(line: string): string[] {
  const turn = (cells) => range(81).map((cell) => cells[(8 - (cell % 9)) * 9 + ((cell / 9) | 0)]);
  const transpose = (cells) => range(81).map((cell) => cells[(cell % 9) * 9 + ((cell / 9) | 0)]);
  const reverse = (cells) =>
    cells.map((symbol) => "987654321ihgfedcba"["123456789abcdefghi".indexOf(symbol)] ?? symbol);
  const turns = [Array.from(line)];
  while (turns.length < 4) turns.push(turn(turns.at(-1)));
  const squares = [...turns, ...turns.map(transpose)];
  return [...squares, ...squares.map(reverse)].map((form) => form.join(""));
}

test("a Str8ts gets the least of its 16 forms", () => {
  for (const line of bundled("str8ts").slice(0, 5)) {
    const forms = str8tsForms(line);
    const least = forms.reduce((a, b) => (b < a ? b : a));
    expect(new Set(forms).size).toBe(16);
    for (const form of forms) expect(canon(form).puzzle).toBe(least);
  }
});

describe("by solution", () => {
  const by = "solution";

  test.each([gridOf(1), gridOf(2), ...AUTOMORPHIC])("matches brute force in %s", (grid) => {
    const random = new Random(2);
    for (const seed of [1, 2]) {
      const { puzzle } = minimize(grid, { seed });
      const least = bruteMinlex(grid, puzzle).slice(81);
      for (const from of range(5).map(() => shuffled(puzzle, random)))
        expect(canon(from, { by })).toEqual({
          kind: "sudoku",
          puzzle: least,
          from,
          verdict: "unique",
        });
    }
  });

  test("lines up the Str8ts of one grid, whatever their black digits", () => {
    const whites = (line) => line.replace(/[a-i]/g, "#");
    for (const line of bundled("str8ts").slice(0, 5)) {
      const [solution] = solve(line).solutions as string[];
      const [least] = str8tsForms(whites(solution)).sort();
      for (const puzzle of [line, whites(solution), minimize(solution).puzzle]) {
        const forms = new Set(str8tsForms(puzzle).map((form) => canon(form, { by }).puzzle));
        expect([...forms].map((form) => whites(solve(form).solutions[0]))).toEqual([least]);
      }
    }
  });

  test.each([
    [EMPTY, {}, "multiple"],
    [IMPOSSIBLE, {}, "none"],
    [CLASHING, {}, "none"],
    [bundled("named")[0], { maxNodes: 1 }, "undecided"],
    [bundled("named")[0], { variant: "x" }, "invalid"],
  ])("gives no puzzle for %s with %j", (from, options, verdict) => {
    expect(canon(from, { by, ...options })).toMatchObject({ verdict, from, puzzle: undefined });
  });

  test("works in a batch", async () => {
    const lines = [...bundled("sudoku").slice(0, 20), EMPTY];
    const results = await batch("canon", lines, { by });
    expect(results).toEqual(lines.map((line, i) => ({ line: i + 1, ...canon(line, { by }) })));
  });

  test.each([{ by: "givens" }, { maxNodes: 5 }, { by, timeoutMs: 0 }, { dedupe: true }])(
    "refuses %j",
    (options) => expect(() => canon(EMPTY, options as object)).toThrow(UsageError),
  );
});

test.each([{}, { by: "solution" }])("short slices change nothing, with %j", async (options) => {
  const lines = bundled("sudoku")
    .slice(0, 700)
    .map((line, i) => [EMPTY, "# note", CLASHING][i % 90] ?? line);
  const spec = { command: "canon", options, output: { format: "jsonl" } };
  const run = (isPlain, executor?) =>
    runAll(spec, textSource(lines.join("\n"), { isPlain }), executor);
  expect(await run(true, unrulyExecutor(3, 0))).toEqual(await run(false));
});

test("a quick form is equivalent to its grid, and the same for every disguise", () => {
  const random = new Random(1);
  const sound = bundled("sudoku").slice(0, 300);
  const solved = sound.slice(0, 50).map((line) => solve(line).solutions[0] as string);
  const thinned = (line) => line.replace(/./g, (cell) => (random.below(4) === 0 ? "." : cell));
  /** Few digits in few cells make many ties, and clashes. */
  const scattered = (count) => {
    const cells = Array.from(EMPTY);
    for (let i = 0; i < count; i++)
      cells[random.below(81)] = `${1 + random.below(1 + (count % 9))}`;
    return cells.join("");
  };
  const lines = [
    ...sound,
    ...solved,
    ...solved.map(thinned),
    ...range(600).map((i) => scattered(i % 30)),
  ];
  const puzzles = lines.map((line) => sudokuOf(line));
  const gridsOf = (some) => Buffer.concat(some.map(({ givens }) => givens));
  const [forms, least] = [quickForms(gridsOf(puzzles)), minlex(gridsOf(puzzles))];
  expect(Buffer.compare(minlex(forms), least)).toBe(0);
  for (let round = 0; round < 3; round++) {
    const disguised = puzzles.map((puzzle) => shufflePuzzle(puzzle, random));
    expect(Buffer.compare(quickForms(gridsOf(disguised)), forms)).toBe(0);
  }
  const formAt = (all, i) => all.subarray(81 * i, 81 * (i + 1)).join("");
  expect(sound.filter((_, i) => formAt(forms, i) === formAt(least, i)).length).toBeLessThan(10);
});
