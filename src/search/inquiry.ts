// Answers a question about one puzzle, in as many passes as that takes.
import { EngineError } from "../core/errors.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Solution } from "../puzzles/puzzle.js";
import { chooseEngine, type EngineName, otherEngine } from "./engines.js";
import { roughLogTotal } from "./estimate.js";
import type { SearchOptions } from "./options.js";
import { type Listing, runPass, type Turn } from "./pass.js";
import { beginPass, type Finding, findingOf, hasEnded, type Progress } from "./progress.js";

export interface Question extends SearchOptions {
  readonly limit?: number;
  /** How many solutions the answer shows. Those must not depend on lanes or threads. */
  readonly shown: 0 | 1 | 2;
  /** Whether each solution is wanted as it is found. */
  readonly listing?: Listing;
}

/** An answer, or the search for one that is still to be finished. */
type Inquiry =
  | { readonly finding: Finding; readonly progress?: undefined }
  | { readonly finding?: undefined; readonly progress: Progress };

/** A count that has run for this long gets an estimate of its total, to show its share. */
const ESTIMATE_AFTER_MS = 1500;

export function keptSolutions({ shown, crossCheck }: Question): 0 | 1 | 2 {
  return shown === 0 && crossCheck ? 1 : shown;
}

export function canShare({ shown, listing, maxNodes }: Question): boolean {
  return shown === 0 && !listing && maxNodes === undefined;
}

function firstEngine(puzzle: Puzzle, { engine: choice, listing }: Question): EngineName {
  const engine = chooseEngine(puzzle, choice);
  // A listing keeps to one lane, where Dancing Links is the faster.
  return engine === "lanes" && listing && choice !== "bits" ? "dlx" : engine;
}

function firstPass(puzzle: Puzzle, question: Question): Progress {
  const engine = firstEngine(puzzle, question);
  // Refuse before the search, not after it.
  if (question.crossCheck) otherEngine(puzzle, engine);
  const keep = keptSolutions(question);
  return beginPass({ engine, shared: canShare(question), limit: question.limit, keep });
}

/** A long check is shared to get its verdict, even if solutions are to be shown. */
function whilePaused(puzzle: Puzzle, question: Question, progress: Progress): Progress {
  if (!progress.shared) {
    const isFirstTry = progress.limit === 2 && question.shown === 2 && !progress.isAmbiguous;
    return isFirstTry && question.maxNodes === undefined ? { ...progress, shared: true } : progress;
  }
  const isLongCount = question.limit !== 2 && progress.spentMs >= ESTIMATE_AFTER_MS;
  if (!isLongCount || progress.logTotal !== undefined) return progress;
  return { ...progress, logTotal: roughLogTotal(puzzle) };
}

function nextPass(puzzle: Puzzle, question: Question, ended: Progress): Progress | undefined {
  if (ended.checked || findingOf(ended).cutShort !== undefined) return undefined;
  if (ended.shared && question.shown > 0 && BigInt(ended.count) > 1n) {
    return { ...firstPass(puzzle, question), spentMs: ended.spentMs, isAmbiguous: true };
  }
  if (!question.crossCheck) return undefined;
  const engine = otherEngine(puzzle, ended.engine);
  const shared = question.maxNodes === undefined;
  return { ...beginPass({ engine, shared, limit: ended.limit, keep: 1 }), checked: ended };
}

function crossChecked(puzzle: Puzzle, first: Progress, second: Progress): Finding {
  const [a, b] = [findingOf(first), findingOf(second)];
  const disagree = (what: string): never => {
    throw new EngineError(`the engines ${first.engine} and ${second.engine} disagree: ${what}`);
  };
  if (![...a.solutions, ...b.solutions].every((solution) => puzzle.accepts(solution))) {
    disagree("a solution breaks the rules");
  }
  if (b.cutShort === undefined ? a.count !== b.count : b.count > a.count) {
    disagree(`they count ${a.count} and ${b.count}`);
  }
  if (b.cutShort !== undefined) return { ...a, cutShort: `not cross-checked: ${b.cutShort}` };
  if (a.exact && a.count === 1n && a.solutions[0].join() !== b.solutions[0].join()) {
    disagree("each finds another unique solution");
  }
  return { ...a, nodes: a.nodes + b.nodes };
}

function conclude(puzzle: Puzzle, ended: Progress): Finding {
  if (ended.checked) return crossChecked(puzzle, ended.checked, ended);
  const finding = findingOf(ended);
  return ended.isAmbiguous ? { ...finding, count: 2n, exact: false } : finding;
}

/** Goes on from `progress` until there is an answer or the turn is over. Yields any listing. */
export function* inquire(
  puzzle: Puzzle,
  question: Question,
  turn: Turn,
  progress: Progress = firstPass(puzzle, question),
): Generator<Solution, Inquiry> {
  for (;;) {
    if (!hasEnded(progress)) {
      const listing = progress.checked || progress.shared ? undefined : question.listing;
      progress = yield* runPass(puzzle, progress, question, turn, listing);
      if (!hasEnded(progress)) return { progress: whilePaused(puzzle, question, progress) };
    }
    if (progress.isPart) return { progress };
    const next = nextPass(puzzle, question, progress);
    if (next === undefined) return { finding: conclude(puzzle, progress) };
    progress = next;
  }
}

/** Runs an inquiry, and collects its listing. */
export function drain(inquiry: Generator<Solution, Inquiry>): Inquiry & { listed: Solution[] } {
  const listed: Solution[] = [];
  for (;;) {
    const step = inquiry.next();
    if (step.done) return Object.assign(step.value, { listed });
    listed.push(step.value);
  }
}
