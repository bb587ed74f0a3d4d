// Hints are read back as a player would read them: what they say must be true, and must be enough.
import { describe, expect, test } from "vitest";
import { range } from "../../src/core/range.js";
import { GRADES } from "../../src/core/ratings.js";
import { batch, check, generate, hint, solve, UsageError } from "../../src/index.js";
import { terminalGrid } from "../../src/write/terminal-grid.js";
import { coverdance, linesOf, recordsOf } from "../support/command.js";
import { claimsIn, follow } from "../support/hints.js";
import { killerOf } from "../support/killers.js";
import { sudokuOf } from "../support/puzzles.js";
import { EASTER_MONSTER, HARD_282, MANY, SINGLES_ONLY, STR8TS } from "./puzzles.js";

const NEEDS_SKYSCRAPER =
  "8945..67.357...9.8162897435725.8.1.39832.15.74167..289.3..768.4.483..7.667.4.83..";

/** Whether the digits on a 9×9 board, and the earlier steps' claims, leave the hint's digit a single. */
function isEnough({ before, cell, digit, steps, text }, hasBoxes: boolean) {
  const names = range(81).map((i) => `r${Math.floor(i / 9) + 1}c${(i % 9) + 1}`);
  const boxOf = (name) => `${Math.ceil(name[1] / 3)}${Math.ceil(name[3] / 3)}`;
  const sorts = [(name) => name[1], (name) => name[3], ...(hasBoxes ? [boxOf] : [])];
  const [, from, to] = /only place .* straight from (\w+) to (\w+)/.exec(steps.at(-1).text) ?? [];
  const isInStraight = (name) => [1, 3].every((i) => name[i] >= from[i] && name[i] <= to[i]);
  const digitAt = (i) => Number(before[i]) || "abcdefghi".indexOf(before[i]) + 1;
  const last = /(?:^|\. )[^.]*(?:can only be|last empty|leaves|only place)[^.]*\.$/;
  const claims = claimsIn(
    steps.at(-1).technique.endsWith("single") ? text.replace(last, ". ") : text,
  );
  const mayHold = (name, d) =>
    before[names.indexOf(name)] === "." &&
    names.every(
      (other, i) => digitAt(i) !== d || sorts.every((sort) => sort(other) !== sort(name)),
    ) &&
    claims.every((claim) => claim.cell !== name || claim.allows(d));
  return (
    range(9).every((d) => d + 1 === digit || !mayHold(cell, d + 1)) ||
    (from ? [isInStraight] : sorts).some((sort) =>
      names.every(
        (other) => other === cell || sort(other) !== sort(cell) || !mayHold(other, digit),
      ),
    )
  );
}

const told = new Set();
const note = (hints) =>
  hints.forEach(({ steps }) => steps.forEach(({ technique }) => told.add(technique)));

describe.each(["sudoku", "str8ts"] as const)("%s", (kind) => {
  test.each(["gentle", "moderate", "tough", "diabolical", "extreme"] as const)(
    "hints finish %s puzzles",
    { tags: "slow" },
    (grade) => {
      for (const seed of [1, 2, 3]) {
        const hints = follow({ kind, puzzle: generate({ kind, grade, seed }).puzzle });
        expect(hints.filter((one) => !isEnough(one, kind === "sudoku"))).toEqual([]);
        expect(GRADES.findLast((known) => hints.some((one) => one.grade === known))).toBe(grade);
        note(hints);
      }
    },
  );
});

test("hints finish killers, and variants", { tags: "slow" }, () => {
  const killers = range(12)
    .map((seed) => killerOf(6, 3, seed).record)
    .filter((record) => check(record).verdict === "unique");
  expect(killers.length).toBeGreaterThan(2);
  const variants = ["x", "windoku"].map((variant) => ({
    variant,
    puzzle: generate({ variant, seed: 1 }).puzzle,
  }));
  for (const record of [...killers, ...variants]) note(follow(record));
});

test("those hints met most techniques", { tags: "slow" }, () => {
  const expected =
    "cage-sum compartment-check sure-digits pointing naked-pair xy-wing skyscraper whip setti hypothesis";
  expect([...told]).toEqual(expect.arrayContaining(expected.split(" ")));
});

test.each([
  [
    HARD_282,
    "r1c9 is the only place for a 6 in box 3, since the 6s on the board rule out its other empty cells.",
  ],
  [
    "123..6..94........78.12.4...14.....8...2.8....9....3..6...4..1....9.5.34........6",
    "r1c4 is the only place for a 4 in box 2, since the 4s on the board rule out its other empty cells.",
  ],
  [
    "....#..e#..#...5i..#.......79....#..##h#.##c#..#.........2.7.#..#..3.i..ed.3a....",
    "r9c3 is next to a 3 in a straight of two, so it is 2 or 4. Row 9 already has a 4, which leaves only 2 for r9c3.",
  ],
])("the hint for %s", (puzzle, text) => expect(hint(puzzle).hint!.text).toBe(text));

test("a hint keeps only the steps that its digit rests on, and names their cells", () => {
  expect(hint(NEEDS_SKYSCRAPER).hint).toMatchObject({
    cell: "r1c9",
    digit: 1,
    grade: "tough",
    steps: [
      {
        technique: "skyscraper",
        text: "Row 1 has its 1 in r1c5 or r1c9, and row 8 in r8c5 or r8c8 (a skyscraper). r1c5 and r8c5 cannot both be 1, so r1c9 or r8c8 must be. Either way, r2c8 cannot be 1.",
        // The pattern, the filled cells of its rows, and the 1s that see their other cells.
        cells:
          "r1c9 r1c5 r8c5 r8c8 r1c1 r1c2 r1c3 r1c4 r1c7 r1c8 r8c2 r8c3 r8c4 r8c7 r8c9 r5c6 r3c1".split(
            " ",
          ),
        targets: ["r2c8"],
      },
      { text: "That leaves r1c9 as the only place for a 1 in box 3.", targets: ["r1c9"] },
    ],
  });
});

test("a gentle hint of many steps is still three sentences", () => {
  const puzzle =
    "...a7...#.#..#.#..#5#.#i.h..6..i.....i..a..#7.7..#.3...h.dc.e.#..#.h..g.i...2#...";
  const { steps, text } = hint(puzzle).hint!;
  expect([steps.length, text.split(". ").length]).toEqual([4, 3]);
  expect(text).toContain("cannot be 9; the straight from r9c7 to r9c9 has no place for a 2");
});

test.each([
  [
    "#....a.....#.#....#4.a..b........#h#.#..e..#.h##........#..#..i....i.#2....#....#",
    "moderate",
    15,
  ],
  [
    "9.6.7..53..3.641.7.71..36..1.9.4.7....78359166.8.9...436245.8.171.3.....89..1.3..",
    "diabolical",
    4,
  ],
])(
  "the first digit to follow in %s is not the quickest to explain",
  { tags: "slow" },
  (puzzle, grade, count) => {
    const found = hint(puzzle).hint!;
    expect([found.grade, found.steps.length]).toEqual([grade, count]);
  },
);

test("on a terminal, the grid has numbered rows and columns, and the cells are lit", () => {
  const puzzle = "123.341221434321";
  const drawn = (styled) => terminalGrid(sudokuOf(puzzle), hint(puzzle), "r1c4=4", styled)!;
  expect(drawn(false).split("\n").slice(0, 3)).toEqual([
    "    c1 c2  c3 c4",
    "   ┌──────┬──────┐",
    "r1 │ 1  2 │ 3  ? │",
  ]);
  expect(drawn(false)).toMatch(/\nr1c4 is the last empty cell in row 1, so it is 4.\nr1c4=4\n$/);
  expect(drawn(true).split("[30;43m").length - 1).toBe(4);
});

test("a trial that nests others is not spelt out", () => {
  expect(hint(EASTER_MONSTER).hint).toMatchObject({
    cell: "r1c8",
    grade: "extreme",
    steps: [{ technique: "trial" }, { technique: "trial" }, { technique: "naked-single" }],
  });
});

test("a hint speaks in the puzzle's own symbols", () => {
  const { hint: found } = hint({ puzzle: "WOR.R..OO.D..R.W", symbols: "WORD" });
  expect(found).toMatchObject({
    digit: 4,
    symbol: "D",
    text: "r2c2 is the last empty cell in box 1, so it is D.",
  });
});

test("a cage of one cell gives its digit outright", () => {
  const cages = [{ sum: 2, cells: ["r1c3"] }];
  expect(hint({ puzzle: "....1...4.....3.", cages }).hint!.text).toBe(
    "r1c3 is a cage by itself, so it is 2.",
  );
});

test("says why there is no hint", () => {
  expect(hint(MANY)).toEqual({ kind: "sudoku", puzzle: MANY, verdict: "multiple" });
  expect(hint(solve(HARD_282).solutions![0] as string)).toMatchObject({ end: "solved" });
  expect(hint("a b\na b\n", { kind: "cover" }).reason).toMatch(/^hints do not apply: /);
  expect(hint(EASTER_MONSTER, { maxNodes: 20_000 })).toMatchObject({
    verdict: "unique",
    end: "undecided",
  });
  expect(() => hint(HARD_282, { steps: ["pairs"] } as object)).toThrow(UsageError);
});

test("the command, batch and the function give the same words", async () => {
  const puzzles = [SINGLES_ONLY, NEEDS_SKYSCRAPER];
  const hints = puzzles.map((puzzle) => hint(puzzle).hint!);
  const text = await coverdance(["hint"], puzzles.join("\n"));
  expect([text.status, linesOf(text.stdout)]).toEqual([
    0,
    hints.flatMap(({ cell, symbol, steps }, i) => [
      `${cell}=${symbol}\t${i + 1}\t${puzzles[i]}\t-\t-`,
      ...steps.map((step) => `  ${step.text}`),
    ]),
  ]);
  const data = await coverdance(["hint", "--format", "jsonl", STR8TS]);
  expect(recordsOf(data.stdout)[0].hint).toEqual(hint(STR8TS).hint);
  expect((await batch("hint", puzzles)).map((result) => result.hint)).toEqual(hints);
});
