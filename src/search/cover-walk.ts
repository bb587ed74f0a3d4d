// The first attempt at an exact-cover problem, which is all that `coverdance/cover` makes.
import type { Budget } from "../core/budget.js";
import { bitset, bitsetWins } from "../engines/bitset/index.js";
import { dlx } from "../engines/dlx/index.js";
import type { Puzzle } from "../families/index.js";
import { cheapestFinding } from "./cross-check.js";
import { beginPass, type Finding, findingOf } from "./pass.js";
import { canShare, type Question } from "./question.js";
import { type Listed, runWalk } from "./walk.js";

const WALKERS = { bitset, dlx };

export function coverWalker(puzzle: Puzzle, { preference }: Question): keyof typeof WALKERS {
  return !preference?.cheapest && bitsetWins(puzzle.encode().problem) ? "bitset" : "dlx";
}

/** Walks to the answer, however long that takes. Yields any listing. */
export function* walkCover(
  cover: Puzzle,
  question: Question,
  budget: Budget,
): Generator<Listed, { finding: Finding }> {
  const { engine: choice, limit, shown: keep, preference } = question;
  const engine = choice === "dlx" || choice === "bitset" ? choice : coverWalker(cover, question);
  const pass = beginPass("walks", { engine }, { isShared: canShare(question), limit, keep });
  const ended = yield* runWalk(WALKERS[engine], cover, pass, budget, question);
  return { finding: preference?.cheapest ? cheapestFinding(cover, ended) : findingOf(ended) };
}
