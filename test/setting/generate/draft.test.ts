// generate with a draft.
import fc from "fast-check";
import { expect, test } from "vitest";
import { GRADES } from "../../../src/core/ratings.js";
import { check, generate, rate, solve } from "../../../src/index.js";
import { readDraft, writeDraft } from "../../../src/setting/generate/read-draft.js";
import { draftGrades } from "../../../src/setting/generate/request.js";
import { constrainedSudoku } from "../../support/constraints.js";
import { solvableStr8ts } from "../../support/str8ts.js";
import {
  cellsOf,
  expectMinimal,
  expectRefused,
  hasSymmetry,
  oracleCount,
  puzzleOf,
  without,
} from "../support.js";

const CLASSIC = `123456789${".".repeat(72)}`;
const STR8TS = "##..##..#......#....#...#..#..#....#.....#..#.....#d....#........#.....##..#...#b";
const SMALL = "12..34..........";
const EASTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const MARKS = `1........${"1.3.5.7.9".padEnd(9 * 80, "123456789")}`;
const THERMO = { puzzle: SMALL, constraints: [{ type: "thermo", cells: ["r3c1", "r4c1"] }] };

const addedTo = (draft, made) => cellsOf(made).filter((cell) => draft.givens[cell] === 0);

test("keeps the givens and rules, and adds only givens that are needed", () => {
  const drafts = fc.oneof(constrainedSudoku({ sizes: [4] }), solvableStr8ts({ maxSize: 5 }));
  const property = fc.property(drafts, fc.nat(), (draft, seed) => {
    fc.pre(oracleCount(draft) > 0 && (draft.black?.includes(1) ?? true));
    const result = generate({ draft: draft.fields(), seed });
    const made = puzzleOf(result);
    const added = addedTo(draft, made);
    expect(without(made, added).fields()).toEqual(draft.fields());
    expect(added.filter((cell) => made.isBlack(cell))).toEqual([]);
    expect(result.add).toEqual(added.map((cell) => `${made.cellName(cell)}=${made.givens[cell]}`));
    expectMinimal(
      made,
      added.map((cell) => [cell]),
    );
  });
  fc.assert(property, { numRuns: 30 });
});

test.each([CLASSIC, STR8TS, EASTER])("%s gets each grade, and no given to spare", (draft) => {
  for (const grade of GRADES) {
    const made = puzzleOf(generate({ draft, grade, seed: 1 }));
    const added = addedTo(puzzleOf(draft), made);
    expect(without(made, added).fields().puzzle).toBe(draft);
    expect(rate(made.fields()).grade).toBe(grade);
    const easy = GRADES.slice(0, GRADES.indexOf(grade) + 1);
    for (const cell of added)
      expect(easy).not.toContain(rate(without(made, [cell]).fields()).grade);
  }
});

test("a draft whose own grade lies between those asked for gets the easier", () => {
  const draft = generate({ grade: "moderate", seed: 1 });
  expect(generate({ draft, grade: ["gentle", "tough"], seed: 1 }).grade).toBe("gentle");
});

test("keeps pencil marks", () => {
  const made = generate({ draft: MARKS, seed: 1 });
  const isKept = (mark, i) => mark === "." || mark === MARKS[i];
  expect(Array.from(made.puzzle, isKept)).toEqual(Array(729).fill(true));
  expect(check(made).verdict).toBe("unique");
});

test("leaves the solution that came with the draft", () => {
  for (const solution of solve(SMALL, { all: true }).solutions) {
    const made = generate({ draft: { puzzle: SMALL, solution }, seed: 1 });
    expect(solve(made, { all: true }).solutions).toEqual([solution]);
  }
});

test("depends on the draft and the seed, and not on how the draft is written", () => {
  const made = (draft, seed = 1) => generate({ draft, seed }).puzzle;
  expect(made(CLASSIC.replaceAll(".", "0").match(/.{9}/g).join("\n"))).toBe(made(CLASSIC));
  expect(made(CLASSIC, 2)).not.toBe(made(CLASSIC));
});

test("takes a symmetry and a number of clues", () => {
  const made = puzzleOf(generate({ draft: CLASSIC, symmetry: "rotate180", clues: 36, seed: 1 }));
  expect(hasSymmetry(made.givens, "rotate180")).toBe(true);
  expect(cellsOf(made)).toHaveLength(36);
  expect(made.fields().puzzle).toMatch(/^123456789/);
});

test("a unique draft comes back as it is", () => {
  expect(generate({ draft: EASTER })).toMatchObject({ puzzle: EASTER, add: [] });
});

test.each([
  [{ draft: "11.............." }, /no solution: r1c1 and r1c2 both hold 1/],
  [{ draft: "12.....3...4...." }, /the draft has no solution; check/],
  [{ draft: solve(EASTER).solutions[0], grade: "tough" }, /already unique and gentle/],
  [{ draft: EASTER, symmetry: "full", grade: "extreme" }, /after 101 tries.*it gave gentle/],
  [{ draft: THERMO, grade: "gentle" }, /grade does not apply/],
  [{ draft: SMALL, grade: "tough" }, /out of reach/],
  [{ draft: EASTER, clues: 20 }, /the draft has 21/],
  [{ draft: CLASSIC, clues: 17, symmetry: "flip" }, /takes 18 to be symmetric/],
  [{ draft: STR8TS, clues: 81 }, /has room for/],
  [{ draft: STR8TS, symmetry: "mirror" }, /black cells lack the symmetry mirror/],
  [{ draft: STR8TS, black: 20 }, /black does not go with a draft/],
  [{ draft: SMALL, pattern: SMALL }, /pattern does not go with a draft/],
  [{ draft: SMALL, size: 9 }, /has the size 4, not 9/],
  [{ draft: SMALL, variant: "killer" }, /does not have the variant killer/],
  [{ draft: { puzzle: SMALL, variant: "latin" }, variant: "x" }, /not have the variant x/],
  [{ draft: { puzzle: SMALL, rules: "Knights differ." } }, /"rules" is not read/],
  [{ draft: "123" }, /^draft: 3 cells/],
  [{ draft: "a b\na\nb\n" }, /not exact cover/],
])("%j is refused", (options, message) =>
  expectRefused(() => generate({ ...options, seed: 1 }), message),
);

test("a draft is written so that it reads back", () => {
  const sparse = { puzzle: `A${".".repeat(255)}`, symbols: "123456789ABCDEFG" };
  for (const input of [MARKS, THERMO, STR8TS, sparse]) {
    const draft = readDraft(input, {});
    expect(readDraft(writeDraft(draft), {}).puzzle.fields()).toEqual(draft.puzzle.fields());
  }
});

test("the grades that apply go by the draft's rules", () => {
  const grades = [CLASSIC, STR8TS, SMALL, THERMO].map((draft) => draftGrades(puzzleOf(draft)));
  expect(grades).toEqual([GRADES, GRADES, ["gentle"], []]);
});
