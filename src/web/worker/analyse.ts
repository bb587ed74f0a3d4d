import { doubtfulAnswer } from "../../commands/answer.js";
import { Budget, ENDLESS_SLICE } from "../../core/budget.js";
import { puzzleFrom } from "../../families/index.js";
import { answerOf } from "../../search/answer.js";
import { inquire } from "../../search/inquiry.js";
import type { Search } from "../../search/pass.js";
import { foundSoFar, shareOf } from "../../search/progress.js";
import { drain } from "../../search/walk.js";
import type { Ask, SearchReport } from "../jobs.js";
import { PAGE_WORDING } from "./read.js";

const REPORT_MS = 100;

/** The verdict first, since that is quick, and then for an ambiguous puzzle the count. */
export function* analyse(data: Ask<"analyse">): Generator<SearchReport> {
  const puzzle = puzzleFrom(data);
  const checked = drain(inquire(puzzle, { limit: 2, shown: 2 }, new Budget())).finding!;
  const { solutions, count: least, exact } = checked;
  if (data.doubt && least !== 1n)
    return yield { result: doubtfulAnswer(data.doubt, Number(least), PAGE_WORDING) };
  yield { result: answerOf(puzzle, checked, 2), solutions, count: least, isExact: exact };
  if (exact) return;

  const began = performance.now();
  for (let search: Search | undefined; ;) {
    const now = performance.now();
    const budget = new Budget({}, { ...ENDLESS_SLICE, deadline: now + REPORT_MS }, now - began);
    const inquiry = drain(inquire(puzzle, { shown: 0 }, budget, search));
    if (inquiry.finding) return yield { count: inquiry.finding.count, isExact: true };
    ({ search } = inquiry);
    const count = foundSoFar(inquiry);
    yield { count: count > least ? count : least, share: shareOf(inquiry) };
  }
}
