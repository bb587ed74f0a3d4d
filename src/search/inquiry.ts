// Answers a question about one puzzle: it runs a pass, asks the plan for the next, and so on.
import type { Budget } from "../core/budget.js";
import { EngineError } from "../core/errors.js";
import {
  type CountingEngine,
  type LearningEngine,
  type Preference,
  strayWork,
  type TryingEngine,
  type WalkingEngine,
} from "../engines/engine.js";
import { ENGINES, fits } from "../engines/index.js";
import { taxedEncoding } from "../engines/linear/taxed.js";
import { solutionsIn } from "../engines/single.js";
import { isGrid, type Puzzle } from "../families/index.js";
import { seeded } from "../families/reorder.js";
import { isPlainClassic } from "../families/sudoku/sudoku.js";
import { solutionAllowance } from "./attempts.js";
import { runCount } from "./count.js";
import { cheapestFinding, crossChecked } from "./cross-check.js";
import { roughLogTotal } from "./estimate.js";
import { runLearner } from "./learn.js";
import { type Finding, findingOf, type Learn, type Pass, type Search } from "./pass.js";
import { firstSearch, nextSearch, shownPair } from "./plan.js";
import { canShareForVerdict, type Question } from "./question.js";
import { runTry } from "./try.js";
import { type Listed, runWalk } from "./walk.js";

/** Where a search has got to, and what it found if that is its end. */
export interface Inquiry {
  readonly search: Search;
  readonly finding?: Finding;
}

/** A walk that has run for this long gets an estimate of its total, to show its share. */
const ESTIMATE_AFTER_MS = 1500;

/** A cross-check needs the same least cost, but not the same solution. */
function preferenceIn(
  puzzle: Puzzle,
  { stage, pass }: Search,
  { preference }: Question,
): Preference | undefined {
  if (stage === "part") return undefined;
  const { isShuffled, taxes, ceiling } = pass;
  const seed = isShuffled ? (preference?.seed ?? 0) + 1 : undefined;
  const own = stage === "check" ? { seed, cheapest: preference?.cheapest } : preference;
  if (!taxes?.length || !own?.cheapest) return own;
  return { ...own, taxed: taxedEncoding(seeded(puzzle.encode(), own.seed), taxes, ceiling) };
}

function* runPass(
  puzzle: Puzzle,
  question: Question,
  budget: Budget,
  search: Search,
): Generator<Listed, Pass> {
  const { pass } = search;
  const engine = ENGINES[pass.engine];
  if (pass.kind === "counts") return runCount(engine as CountingEngine, puzzle, pass, budget);
  const listing = search.stage === "check" || pass.isShared ? undefined : question.listing;
  const wish = { preference: preferenceIn(puzzle, search, question), listing };
  if (pass.kind === "walks")
    return yield* runWalk(engine as WalkingEngine, puzzle, pass, budget, wish);
  const walk = search.stage === "relief" ? search.walk : undefined;
  const relief = walk && { walk, enough: solutionAllowance(puzzle, walk, pass) };
  return yield* runLearner(engine as LearningEngine, puzzle, pass as Learn, budget, wish, relief);
}

/** A long check is shared to get its verdict, even if solutions are to be shown. */
function whilePaused(
  puzzle: Puzzle,
  question: Question,
  budget: Budget,
  { pass, isAmbiguous }: Search,
): Pass {
  if (pass.kind !== "walks") return pass;
  if (!pass.isShared)
    return canShareForVerdict(question, isAmbiguous) ? { ...pass, isShared: true } : pass;
  const isLongCount = question.limit !== 2 && budget.spentMs >= ESTIMATE_AFTER_MS;
  return isLongCount && pass.logTotal === undefined
    ? { ...pass, logTotal: roughLogTotal(puzzle) }
    : pass;
}

function conclude(puzzle: Puzzle, question: Question, search: Search): Finding {
  const { pass, floor, isAmbiguous } = search;
  const checked = search.stage === "check" ? search.checked : undefined;
  if (question.preference?.cheapest) return cheapestFinding(puzzle, pass, checked);
  let finding = checked ? crossChecked(puzzle, checked, pass) : findingOf(pass, floor);
  if (isAmbiguous) finding = { ...finding, count: 2n, exact: false };
  const isShown = search.stage !== "quick" && !question.isLone && finding.solutions.length === 2;
  if (!isShown || !isGrid(puzzle) || !isPlainClassic(puzzle)) return finding;

  const pair = shownPair(puzzle.givens, question);
  if (!pair) return finding;
  const solutions = solutionsIn(pair, 2);
  if (question.crossCheck && !solutions.every((solution) => puzzle.accepts(solution)))
    throw new EngineError("a solution of the single search breaks the rules");
  return { ...finding, solutions };
}

/** Goes on from a search until there is an answer or the slice is over. Yields any listing. */
export function* inquire(
  puzzle: Puzzle,
  question: Question,
  budget: Budget,
  from?: Search,
): Generator<Listed, Inquiry> {
  if (from) {
    // Work from a state file or a queue may name any engine.
    const { engine, kind } = from.pass;
    if (ENGINES[engine].kind !== kind || !fits(engine, puzzle)) throw strayWork(engine);
  }
  for (let search = from ?? firstSearch(puzzle, question); ;) {
    let { pass } = search;
    if (!pass.stop) {
      pass =
        pass.kind === "tries"
          ? runTry(ENGINES[pass.engine] as TryingEngine, puzzle, pass, budget)
          : yield* runPass(puzzle, question, budget, search);
      search = { ...search, pass } as Search;
    }
    if (!pass.stop)
      return {
        search: { ...search, pass: whilePaused(puzzle, question, budget, search) } as Search,
      };
    if (search.stage === "part") return { search };
    const next = nextSearch(puzzle, question, search);
    if (!next) return { search, finding: conclude(puzzle, question, search) };
    // A cross-check has the whole budget again.
    if (next.stage === "check" && search.stage !== "check") budget.restart();
    search = next;
  }
}
