import { expect, test } from "vitest";
import { count } from "../../src/index.js";
import { DOMINO_TILINGS, dominoText } from "../support/covers.js";
import { EMPTY, HARD1, HILLSIDE } from "../support/samples.js";

test.each([
  [EMPTY, 6_670_903_752_021_072_936_960n],
  [HARD1, 148_357_268n],
])(
  "the estimate of %s is within 10%%, and inside its interval",
  { tags: "slow" },
  (puzzle, truth) => {
    const { estimate, exact, verdict } = count(puzzle, { estimate: true, probes: 30_000 });
    const [low, value, high] = [estimate.low, estimate.value, estimate.high].map(Number);
    expect(Math.abs(value / Number(truth) - 1)).toBeLessThan(0.1);
    expect(low < value && value < high && low < truth && truth < high).toBe(true);
    expect([verdict, exact, estimate.probes]).toEqual(["multiple", false, 30_000]);
  },
);

test("a seed fixes the estimate", () => {
  const run = (seed) => count(EMPTY, { estimate: true, probes: 200, seed }).estimate.value;
  expect(run(1)).toBe(run(1));
  expect(run(1)).not.toBe(run(2));
});

test("a small count is exact, not estimated", () => {
  const result = count(HILLSIDE, { estimate: true });
  expect([result.count, result.exact, result.estimate]).toEqual([1905n, true, undefined]);
});

test("so is a large one that a counting engine gives quickly", () => {
  expect(count(HARD1, { estimate: true })).toEqual(count(HARD1));
  const board = count(dominoText(12, 12), { kind: "cover", estimate: true });
  expect([board.count, board.exact]).toEqual([DOMINO_TILINGS[12], true]);
});

test("one that would be slow is estimated", { tags: "slow" }, () => {
  const diagonal = Array.from({ length: 81 }, (_, cell) => (cell % 10 ? 0 : 1 + cell / 10));
  const { estimate, exact, reason } = count(diagonal, { estimate: true });
  expect([exact, reason]).toEqual([false, undefined]);
  expect(Math.abs(Number(estimate.value) / 51_407_354_003_904 - 1)).toBeLessThan(0.05);
});
