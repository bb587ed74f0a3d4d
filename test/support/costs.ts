// Exact-cover problems with costs.
import fc from "fast-check";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { writeKnuth } from "../../src/proof/export.js";
import { coverOf, smallCovers } from "./covers.js";
import { coverSolutions } from "./oracle.js";

export const priced = ({ problem }, costOf) =>
  coverOf({ ...problem, costs: Float64Array.from(range(problem.starts.length - 1), costOf) });

/** A small problem with costs, some options to take and forbid, and the solutions that leaves. */
export function pricedCases(kind) {
  const tops = fc.constantFrom(2, 10, 1000, 2 ** 49);
  return fc.tuple(smallCovers(kind), fc.nat(), tops).map(([plain, seed, top]) => {
    const random = new Random(seed);
    const cover = priced(plain, () => random.below(top));
    const options = range(cover.problem.costs.length);
    const [take, forbid] = [12, 8].map((odds) => options.filter(() => random.below(odds) === 0));
    const expected = coverSolutions(cover.problem).filter(
      (s) => take.every((o) => s.includes(o)) && !forbid.some((o) => s.includes(o)),
    );
    const costOf = (solution) => solution.reduce((sum, o) => sum + cover.problem.costs[o], 0);
    const asked = { kind: "cover", take, forbid };
    return { cover, text: writeKnuth(cover), seed, options: asked, expected, costOf };
  });
}

/** Eight staff, who each work so many days, for two early, two late and one night shift a day. No early follows a night. */
export function rotaText(days: number, least: number, most: number, seed = 1) {
  const random = new Random(seed);
  const needs = { E: 2, L: 2, N: 1 };
  const shifts = range(days).flatMap((d) => Object.keys(needs).map((s) => `${needs[s]}|d${d}${s}`));
  const staff = range(8).map((n) => `${least}:${most}|n${n}`);
  const own = range(8).flatMap((n) => range(days + 1).flatMap((d) => [`n${n}d${d}`, `n${n}r${d}`]));
  const options = range(8).flatMap((n) =>
    range(days).flatMap((d) =>
      [`E n${n}r${d}`, "L", `N n${n}r${d + 1}`].map(
        (shift) => `n${n} n${n}d${d} d${d}${shift} |${random.below(10)}`,
      ),
    ),
  );
  return [[...shifts, ...staff, "|", ...own].join(" "), ...options].join("\n");
}
