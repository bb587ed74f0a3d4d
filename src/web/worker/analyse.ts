import { ENDLESS_SLICE } from "../../core/budget.js";
import { puzzleFrom as puzzleOf } from "../../families/index.js";
import { doubtfulAnswer } from "../../run/doubt.js";
import { answerOf } from "../../search/answer.js";
import { inquire } from "../../search/inquiry.js";
import { lowerBound, type Progress, shareOf } from "../../search/progress.js";
import { drain } from "../../search/walk.js";
import type { Ask, SearchReport } from "../jobs.js";
import { PAGE_WORDING } from "./wording.js";

const REPORT_MS = 100;

/** The verdict first, since that is quick, and then for an ambiguous puzzle the count. */
export function* analyse(data: Ask<"analyse">): Generator<SearchReport> {
  const puzzle = puzzleOf(data);
  const checked = drain(inquire(puzzle, { limit: 2, shown: 2 }, ENDLESS_SLICE)).finding!;
  const { solutions, count: least, exact } = checked;
  if (data.doubt && least !== 1n)
    return yield { result: doubtfulAnswer(data.doubt, Number(least), PAGE_WORDING) };
  yield { result: answerOf(puzzle, checked, 2), solutions, count: least, isExact: exact };
  if (exact) return;

  for (let progress: Progress | undefined; ;) {
    const slice = { ...ENDLESS_SLICE, deadline: performance.now() + REPORT_MS };
    const inquiry = drain(inquire(puzzle, { shown: 0 }, slice, progress));
    if (inquiry.finding) return yield { count: inquiry.finding.count, isExact: true };
    progress = inquiry.progress;
    const count = lowerBound(progress);
    yield { count: count > least ? count : least, share: shareOf(progress) };
  }
}
