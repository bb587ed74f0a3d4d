// The first attempt at an exact-cover problem, which is all that `coverdance/cover` makes.
import { ENDLESS_SLICE } from "../core/budget.js";
import { bitset, bitsetWins } from "../engines/bitset/index.js";
import { dlx } from "../engines/dlx/index.js";
import type { Cover } from "../families/cover/cover.js";
import { cheapestFinding } from "./cheapest.js";
import { beginPass, type Finding, findingOf } from "./progress.js";
import { canShare, type Question } from "./question.js";
import { type Listed, runWalk } from "./walk.js";

const WALKERS = { bitset, dlx };

export function coverWalker({ problem }: Cover, { preference }: Question): keyof typeof WALKERS {
  return !preference?.cheapest && bitsetWins(problem) ? "bitset" : "dlx";
}

/** Walks to the answer, however long that takes. Yields any listing. */
export function* walkCover(
  cover: Cover,
  question: Question,
): Generator<Listed, { finding: Finding }> {
  const { engine: choice, limit, shown: keep, listing, preference } = question;
  const engine = choice === "dlx" || choice === "bitset" ? choice : coverWalker(cover, question);
  const pass = beginPass({ engine }, { shared: canShare(question), limit, keep });
  const ended = yield* runWalk(WALKERS[engine], cover, pass, question, ENDLESS_SLICE, listing);
  return { finding: preference?.cheapest ? cheapestFinding(cover, ended) : findingOf(ended) };
}
