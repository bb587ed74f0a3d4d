import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { canon, generate, solve } from "../../src/index.js";
import { shufflePuzzle } from "../../src/puzzles/shuffle.js";
import { Register } from "../../src/setting/register.js";
import { bundled } from "../support/command.js";
import { sudokuOf } from "../support/puzzles.js";

const TRIPLES = ["012", "021", "102", "120", "201", "210"].map((text) => Array.from(text, Number));
const LINE_ORDERS = TRIPLES.flatMap((blocks) =>
  blocks.reduce(
    (orders, block) =>
      orders.flatMap((order) =>
        TRIPLES.map((lines) => [...order, ...lines.map((i) => 3 * block + i)]),
      ),
    [[]],
  ),
);

/** Tries every arrangement, naming its digits in the order in which they appear. */
function bruteMinlex(line: string) {
  const { givens } = sudokuOf(line);
  const least = new Uint8Array(81).fill(10);
  const names = new Uint8Array(10);
  const offer = (rows, columns, down, across) => {
    for (let digit = 1; digit <= 9; digit++) names[digit] = 0;
    for (let cell = 0, named = 0, isLess = false; cell < 81; cell++) {
      const digit = givens[rows[(cell / 9) | 0] * down + columns[cell % 9] * across];
      const value = digit && (names[digit] ||= ++named);
      if (!isLess && value > least[cell]) return;
      isLess ||= value < least[cell];
      least[cell] = value;
    }
  };
  for (const rows of LINE_ORDERS) {
    for (const columns of LINE_ORDERS) {
      offer(rows, columns, 9, 1);
      offer(rows, columns, 1, 9);
    }
  }
  return least.join("").replaceAll("0", ".");
}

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

test("a Str8ts gets the least of its 16 forms", () => {
  const turn = (line) => range(81).map((cell) => line[(8 - (cell % 9)) * 9 + ((cell / 9) | 0)]);
  const transpose = (line) => range(81).map((cell) => line[(cell % 9) * 9 + ((cell / 9) | 0)]);
  const reverse = (line) =>
    line.map((symbol) => "987654321ihgfedcba"["123456789abcdefghi".indexOf(symbol)] ?? symbol);
  for (const line of bundled("str8ts").slice(0, 5)) {
    const turns = [Array.from(line)];
    while (turns.length < 4) turns.push(turn(turns.at(-1)));
    const squares = [...turns, ...turns.map(transpose)];
    const forms = [...squares, ...squares.map(reverse)].map((form) => form.join(""));
    const least = forms.reduce((a, b) => (b < a ? b : a));
    expect(new Set(forms).size).toBe(16);
    for (const form of forms) expect(canon(form).puzzle).toBe(least);
  }
});

test("the register matches just what a Map does", () => {
  const random = new Random(1);
  const [register, seen] = [new Register(), new Map()];
  let mismatches = 0;
  for (let line = 2 ** 40; line < 2 ** 40 + 60_000; line++) {
    const cells = Array([16, 81][random.below(2)]).fill(".");
    for (let i = [0, 1, 2, 3, 200][random.below(5)]; i > 0; i--) {
      cells[random.below(cells.length)] = "19#i"[random.below(4)];
    }
    const [isStr8ts, place] = [random.below(2) === 1, { source: line % 3, line }];
    const key = `${isStr8ts}${cells.join("")}`;
    const first = register.firstSeen(isStr8ts, cells.join(""), place);
    if (JSON.stringify(first) !== JSON.stringify(seen.get(key))) mismatches++;
    if (!seen.has(key)) seen.set(key, place);
  }
  expect([mismatches, register.size]).toEqual([0, seen.size]);
});
