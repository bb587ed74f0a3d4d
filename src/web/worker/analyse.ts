import { ENDLESS_TURN } from "../../core/budget.js";
import { answerOf } from "../../search/answer.js";
import { inquire } from "../../search/inquiry.js";
import { drain } from "../../search/walk.js";
import { lowerBound, type Progress, shareOf } from "../../search/progress.js";
import type { Analysis } from "../messages.js";
import { type PuzzleData, puzzleOf } from "../puzzle-data.js";

const REPORT_MS = 100;

/** The verdict first, since that is quick, and then for an ambiguous puzzle the count. */
export function* analyse(data: PuzzleData): Generator<Analysis> {
  const puzzle = puzzleOf(data);
  const checked = drain(inquire(puzzle, { limit: 2, shown: 2 }, ENDLESS_TURN)).finding!;
  yield { type: "checked", result: answerOf(puzzle, checked, 2), solutions: checked.solutions };
  if (checked.exact) return;

  for (let progress: Progress | undefined; ;) {
    const turn = { ...ENDLESS_TURN, deadline: performance.now() + REPORT_MS };
    const inquiry = drain(inquire(puzzle, { shown: 0 }, turn, progress));
    if (inquiry.finding) return yield { type: "counted", count: inquiry.finding.count };
    progress = inquiry.progress;
    yield { type: "counting", count: lowerBound(progress), share: shareOf(progress) };
  }
}
