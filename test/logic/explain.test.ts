import { describe, expect, test } from "vitest";
import { explain, rate, solve, UsageError } from "../../src/index.js";
import { EASTER_MONSTER, HARD_282, MANY, SINGLES_ONLY, STR8TS } from "./puzzles.js";

const stepsOf = (puzzle, options = {}) => explain(puzzle, options).steps!;
const PATH = stepsOf(HARD_282);
const techniques = (steps) => new Set(steps.map((step) => step.technique));
const longest = (steps) => Math.max(...steps.map((step) => step.length ?? 0));

function filled(puzzle: string, steps) {
  const cells = Array.from(puzzle);
  for (const { cell, digit } of steps.flatMap((step) => step.placements)) {
    cells[(cell[1] - 1) * Math.sqrt(puzzle.length) + (cell[3] - 1)] = digit;
  }
  return cells.join("");
}

test.each([SINGLES_ONLY, HARD_282, EASTER_MONSTER, STR8TS])("the steps solve %s", (puzzle) => {
  const { end, steps, reached } = explain(puzzle);
  const solution = solve(puzzle).solutions![0];
  expect(end).toBe("solved");
  expect([filled(puzzle, steps), reached]).toEqual([solution, solution]);
});

test("singles expand a puzzle, which keeps any pencil marks", () => {
  const expanded = `${HARD_282.slice(0, 8)}6${HARD_282.slice(9)}`;
  expect(explain(HARD_282, { steps: ["singles"] })).toMatchObject({
    end: "stuck",
    reached: expanded,
  });
  const marks = (line) =>
    line.replace(/./g, (c) =>
      c === "." ? "123456789" : "123456789".replace(new RegExp(`[^${c}]`, "g"), "."),
    );
  const marked = (line) => marks(line).replace(/^(.{9})1/, "$1.");
  expect(explain(marked(HARD_282), { steps: ["singles"] }).reached).toBe(marked(expanded));
});

test("a puzzle that is not unique gets only its verdict", () => {
  expect(explain(MANY)).toEqual({ kind: "sudoku", puzzle: MANY, verdict: "multiple" });
});

test("a budget that runs out keeps the steps so far", () => {
  const { end, steps, reason } = explain(HARD_282, { maxNodes: 20_000 });
  expect([end, reason]).toEqual(["undecided", "the budget of 20000 nodes ran out"]);
  expect(steps!.length).toBeGreaterThan(0);
  expect(steps).toEqual(PATH.slice(0, steps!.length));
});

describe("282 hard", () => {
  test("needs whips of length 6, and no longer", () => {
    const steps = stepsOf(HARD_282, { steps: ["whips"] });
    expect(techniques(steps)).toEqual(new Set(["naked-single", "hidden-single", "whip"]));
    expect([longest(steps), longest(PATH)]).toEqual([6, 6]);
    expect(explain(HARD_282, { steps: ["whip:6"] }).end).toBe("solved");
    expect(explain(HARD_282, { steps: ["whip[5]"] }).end).toBe("stuck");
  });

  test("takes a braid when it is the shortest step, but not with whips first", () => {
    expect(techniques(PATH)).toContain("braid");
    expect(techniques(stepsOf(HARD_282, { strategy: "whips-first" }))).not.toContain("braid");
  });

  test.each(["r5c8=7", "r5c8 <> 7", "n7r5c8"])("goes straight for the focus %s", (focus) => {
    const { end, steps } = explain(HARD_282, { focus });
    expect(end).toBe("focused");
    expect(steps!.filter((step) => step.grade !== "gentle")).toMatchObject([
      { eliminations: [{ cell: "r5c8", digit: 7 }] },
    ]);
  });

  test("places a focus that is true", () => {
    const digit = Number(solve(HARD_282).solutions![0][1]);
    const steps = stepsOf(HARD_282, { focus: `r1c2=${digit}` });
    expect(steps.at(-1)!.placements).toEqual([{ cell: "r1c2", digit }]);
  });
});

test("a focus that no chain removes gets a trial as deep as it needs", () => {
  expect(stepsOf(EASTER_MONSTER, { focus: "r1c2=8" })).toMatchObject([
    { technique: "trial", depth: 2, eliminations: [{ cell: "r1c2", digit: 8 }] },
  ]);
});

test("singles can be chosen one by one", () => {
  const steps = stepsOf(SINGLES_ONLY, { steps: ["hidden-single"] });
  expect(techniques(steps)).toEqual(new Set(["hidden-single"]));
});

test("the hardest step of the easiest path has the puzzle's grade", () => {
  const solution = solve(HARD_282).solutions![0] as string;
  const grades = new Set();
  for (let cell = 0; cell < 81; cell += 2) {
    const puzzle = HARD_282.slice(0, cell) + solution[cell] + HARD_282.slice(cell + 1);
    const { grade } = rate(puzzle);
    if (grades.has(grade)) continue;
    grades.add(grade);
    const steps = stepsOf(puzzle, { steps: [grade], strategy: "easiest" });
    expect(filled(puzzle, steps)).toBe(solution);
    expect(steps.map((step) => step.grade)).toContain(grade);
  }
  expect(grades.size).toBeGreaterThan(3);
});

test.each([
  [{ steps: ["x-wings", "wing"] }, /"wing" is not a step; use naked-single, /],
  [{ steps: "pairs" }, /steps must be a list/],
  [{ strategy: "best" }, /strategy must be one of shortest, /],
  [{ focus: "middle" }, /the focus "middle" is not a cell and digit/],
  [{ focus: "r10c1=3" }, /r10c1, which this puzzle lacks/],
  [{ focus: "r1c1=3" }, /r1c1 is not a blank/],
  [{ focus: "r1c2=1" }, /r1c2 may hold only 3 5 6 8/],
  [{ measure: "te" }, /measure is not an option here/],
])("refuses %j", (options: object, message) => {
  expect(() => explain(HARD_282, options)).toThrow(UsageError);
  expect(() => explain(HARD_282, options)).toThrow(message);
});
