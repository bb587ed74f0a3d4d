// What new cages and regions look like, by definitions that share no code with their makers.
import { describe, expect, test } from "vitest";
import { GRADES } from "../../../../src/core/ratings.js";
import { check, generate, rate } from "../../../../src/index.js";
import {
  cellsOf,
  expectMinimal,
  expectRefused,
  hasSymmetry,
  IMAGES,
  isConnected,
  many,
  oracleCount,
  placeOf,
  placesOf,
  puzzleOf,
} from "../../../setting/support.js";

describe("a killer", () => {
  const cageText = (places) => places.map(String).sort().join(" ");
  function expectTiling({ cages }, cellCount) {
    const cells = cages.flatMap((cage) => cage.cells);
    expect([cells.length, new Set(cells).size]).toEqual([cellCount, cellCount]);
    expect(cages.every((cage) => isConnected(cage.cells.map(placeOf)))).toBe(true);
  }

  test.each([
    [{ size: 4 }, 20],
    [{ size: 5, variant: "jigsaw" }, 5],
    [{ size: 4, variant: "latin" }, 3],
    [{ size: 4, variant: "x", symbols: "ABCD" }, 3],
  ])("with %j has no givens, and one solution by the oracle", (options, count) => {
    for (const made of many({ ...options, variant: `killer,${options.variant ?? ""}` }, count)) {
      expectTiling(made, options.size ** 2);
      expect(made.puzzle).toMatch(/^\.+$/);
      expect(oracleCount(puzzleOf(made))).toBe(1);
    }
  });

  test("of 9×9 has cages of 2 to 5 cells, and hardly any of one", { tags: "slow" }, () => {
    const puzzles = many({ variant: "killer" }, 20);
    for (const made of puzzles) {
      expectTiling(made, 81);
      expect(made).toMatchObject({ puzzle: ".".repeat(81) });
      expect(check(made, { crossCheck: true }).verdict).toBe("unique");
    }
    const sizes = puzzles.flatMap(({ cages }) => cages.map(({ cells }) => cells.length));
    expect(new Set(sizes.filter((size) => size > 1))).toEqual(new Set([2, 3, 4, 5]));
    expect(sizes.filter((size) => size === 1).length / sizes.length).toBeLessThan(0.02);
  });

  test.each(Object.keys(IMAGES))("has cages with the symmetry %s", (symmetry) => {
    const made = generate({ variant: "killer", symmetry, seed: 1 });
    expectTiling(made, 81);
    const cages = made.cages.map(({ cells }) => cells.map(placeOf));
    const images = cages.map((cage) => cage.map(([r, c]) => IMAGES[symmetry](r, c, 8)[0]));
    expect(new Set(images.map(cageText))).toEqual(new Set(cages.map(cageText)));
  });

  test.each(GRADES.slice(0, 4))("can be %s without givens", { tags: "slow" }, (grade) => {
    const made = generate({ variant: "killer", size: 6, grade, seed: 1 });
    expect(made.puzzle).toBe(".".repeat(36));
    expect(rate(made)).toMatchObject({ verdict: "unique", grade });
  });

  test("has the givens that are asked for", () => {
    const puzzle = puzzleOf(
      generate({ variant: "killer", clues: 8, symmetry: "rotate180", seed: 1 }),
    );
    expect(cellsOf(puzzle)).toHaveLength(8);
    expect(hasSymmetry(puzzle.givens, "rotate180")).toBe(true);
  });

  test("keeps the cages that it is given, and gets the rest", () => {
    const cages = [{ sum: 11, cells: ["r1c1", "r1c2"] }];
    const made = generate({ variant: "killer", size: 6, cages, seed: 1 });
    expect(made.cages[0]).toEqual(cages[0]);
    expectTiling(made, 36);
    expect(generate({ variant: "killer", size: 6, cages: made.cages, seed: 2 }).cages).toEqual(
      made.cages,
    );
  });

  test("keeps givens where the given cages need them", { tags: "slow" }, () => {
    const rows = [1, 2].map((r) => ({ cells: [1, 2, 3, 4].map((c) => `r${r}c${c}`) }));
    const puzzle = puzzleOf(generate({ variant: "killer", size: 4, cages: rows, seed: 1 }));
    expect(cellsOf(puzzle).length).toBeGreaterThan(0);
    expectMinimal(puzzle);
  });
});

describe("a jigsaw", () => {
  const spread = (values) => Math.max(...values) - Math.min(...values) + 1;
  const isRectangle = (places) =>
    spread(places.map(([r]) => r)) * spread(places.map(([, c]) => c)) === places.length;

  test.each([4, 5, 6, 7, 8, 9, 11, 13, 20])(
    "of size %i has connected regions, none a rectangle",
    { tags: "slow" },
    (size) => {
      for (const made of many({ variant: "jigsaw", size, clues: size ** 2 }, size > 9 ? 1 : 5)) {
        const regions = [...new Set(made.regions)].map((name) =>
          placesOf(made.regions, (own) => own === name),
        );
        expect(regions.map(({ length }) => length)).toEqual(Array(size).fill(size));
        expect(regions.every(isConnected)).toBe(true);
        expect(regions.some(isRectangle)).toBe(false);
        expect(check(made).verdict).toBe("unique");
      }
    },
  );

  test.each([{ size: 5 }, { size: 6 }, { size: 5, variant: "jigsaw,x" }])(
    "with %j is unique and minimal by the oracle",
    (options) => {
      for (const made of many({ variant: "jigsaw", ...options }, 3)) expectMinimal(puzzleOf(made));
    },
  );

  test("has new regions each time, unless they are given", () => {
    expect(new Set(many({ variant: "jigsaw" }, 10).map(({ regions }) => regions)).size).toBe(10);
    const regions = "1111213222433254433544555";
    expect(generate({ variant: "jigsaw", regions, seed: 1 })).toEqual(
      generate({ regions, seed: 1 }),
    );
  });

  test("takes a grade, a symmetry and a number of clues", { tags: "slow" }, () => {
    const made = generate({
      variant: "jigsaw",
      grade: "tough",
      symmetry: "mirror",
      clues: [24, 30],
      seed: 1,
    });
    expect(rate(made)).toMatchObject({ verdict: "unique", grade: "tough" });
    expect(hasSymmetry(puzzleOf(made).givens, "mirror")).toBe(true);
    expect(made.puzzle).toMatch(/^\.*(\d\.*){24,30}$/);
  });
});

test.each([
  [{ variant: "jigsaw,samurai" }, /one square grid only/],
  [{ variant: "jigsaw", size: 26 }, /4 to 25/],
  [{ variant: "killer", size: 7 }, /no boxes/],
  [{ variant: "killer", kind: "str8ts" }, /variant does not go with/],
  [{ variant: "kiler" }, /"kiler" is not a variant; use killer, jigsaw, x/],
  [{ variant: 1 }, /must be text/],
])("%j is refused", (options, message) => expectRefused(() => generate(options), message));
