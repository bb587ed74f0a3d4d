import { doubtfulAnswer } from "../../commands/answer.js";
import { Budget, ENDLESS_SLICE } from "../../core/budget.js";
import { type Puzzle, puzzleFrom } from "../../families/index.js";
import { answerOf } from "../../search/answer.js";
import { estimateCount } from "../../search/estimate.js";
import { inquire } from "../../search/inquiry.js";
import type { Search } from "../../search/pass.js";
import { foundSoFar, shareOf } from "../../search/progress.js";
import { drain } from "../../search/walk.js";
import type { Ask, SearchReport } from "../jobs.js";
import { PAGE_WORDING } from "./read.js";

export const REPORT_MS = 100;
/** A count that has an estimate is put off after this long, unless it is nearly done. */
const PATIENCE_MS = 10_000;
const NEARLY_DONE = 0.3;

/** A quick estimate and then a close one, each made once the count has had so much time. */
const ESTIMATES = [
  { afterMs: 2 * REPORT_MS, timeoutMs: 3000, probes: 1600 },
  { afterMs: 2000, timeoutMs: 5000 },
];

function* count(puzzle: Puzzle, least: bigint, isPatient: boolean): Generator<SearchReport> {
  const waiting = [...ESTIMATES];
  let [countedMs, hasEstimate] = [0, false];
  for (let search: Search | undefined; ;) {
    const now = performance.now();
    const budget = new Budget({}, { ...ENDLESS_SLICE, deadline: now + REPORT_MS }, countedMs);
    const inquiry = drain(inquire(puzzle, { shown: 0 }, budget, search));
    if (inquiry.finding)
      return yield { count: inquiry.finding.count, isExact: true, estimate: undefined };
    [search, countedMs] = [inquiry.search, budget.spentMs];
    const [found, share] = [foundSoFar(inquiry), shareOf(inquiry)];
    if (found > least) least = found;
    yield { count: least, share };
    if (isPatient || (share ?? 0) > NEARLY_DONE) continue;
    if (hasEstimate && countedMs > PATIENCE_MS) return yield { isPutOff: true };
    if (!(countedMs >= waiting[0]?.afterMs)) continue;
    const options = waiting.shift()!;
    const { estimate } = estimateCount(puzzle, options, least, new Budget(options));
    if (estimate) yield { estimate };
    hasEstimate ||= !!estimate;
  }
}

/** The verdict first, since that is quick, and then for an ambiguous puzzle the count. */
export function* analyse(data: Ask<"analyse">): Generator<SearchReport> {
  const puzzle = puzzleFrom(data);
  const checked = drain(inquire(puzzle, { limit: 2, shown: 2 }, new Budget())).finding!;
  const { solutions, count: least, exact } = checked;
  if (data.doubt && least !== 1n)
    return yield { result: doubtfulAnswer(data.doubt, Number(least), PAGE_WORDING) };
  yield { result: answerOf(puzzle, checked, 2), solutions, count: least, isExact: exact };
  if (!exact) yield* count(puzzle, least, data.isPatient);
}
