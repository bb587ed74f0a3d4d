// count --by-cell.
import type { Slice } from "../../core/budget.js";
import { UsageError } from "../../core/errors.js";
import { checkFlag } from "../../core/options.js";
import type { GridPuzzle } from "../../families/index.js";
import type { Job, Reply, Subject } from "../job.js";
import { invalidAnswer } from "../result.js";
import { answerOf, withStats } from "../../search/answer.js";
import { inquire, type Inquiry } from "../../search/inquiry.js";
import type { CountOptions as PlainCountOptions } from "../../search/options.js";
import { answerable } from "../../search/plan.js";
import type { Progress, Recount } from "../../search/progress.js";
import { questionOf } from "../../search/question.js";
import { CellCounter } from "../../setting/by-cell.js";
import { recountsNeeded, runRecount } from "../../setting/recount.js";
import { byCellText } from "../../write/advice.js";
import { withCoverOptions } from "./cover.js";
import { countJob } from "./search.js";

export interface CountOptions extends PlainCountOptions {
  /** Also say how many solutions put each digit in each cell. */
  readonly byCell?: boolean;
}

/** Tallies a listing, unless a counting engine takes over. Then that counts each cell's digits. */
function countByCell(
  puzzle: GridPuzzle,
  options: CountOptions,
  slice: Slice,
  tally: CellCounter,
  progress: Progress | undefined,
): Inquiry & { recount?: Recount } {
  const began = performance.now();
  const spentMs = (): number => (progress?.spentMs ?? 0) + performance.now() - began;
  const listing = { padding: 0, recounts: () => recountsNeeded(puzzle) };
  const question = answerable(questionOf(options, options.limit, 0, listing));
  if (progress?.recount) return runRecount(puzzle, question, slice, progress, spentMs);
  const inquiry = inquire(puzzle, question, slice, progress);
  let next = inquiry.next();
  for (; !next.done; next = inquiry.next()) tally.add(next.value.solution);
  const { finding } = next.value;
  const isUnlisted = finding?.exact && finding.count > tally.solutions;
  return isUnlisted ? runRecount(puzzle, question, slice, finding, spentMs) : next.value;
}

function answerByCell(options: CountOptions, { puzzle, progress }: Subject, slice: Slice): Reply {
  if (puzzle.kind === "cover") return { answers: [invalidAnswer("exact cover has no cells")] };
  const tally = new CellCounter(puzzle, progress?.tally);
  const {
    finding,
    progress: paused,
    recount,
  } = countByCell(puzzle, options, slice, tally, progress);
  if (!finding) return { answers: [], progress: { ...paused, tally: Array.from(tally.counts) } };
  const answer = { ...answerOf(puzzle, finding, 0), byCell: tally.byCell(recount) };
  return { answers: [withStats(answer, options, finding)], nodes: finding.nodes };
}

export function byCellJob({ byCell, ...options }: CountOptions): Job {
  checkFlag("byCell", byCell);
  const plain = countJob(options);
  if (!byCell) return plain;
  if (options.estimate || options.crossCheck) {
    throw new UsageError("counts by cell can be neither estimated nor cross-checked");
  }
  return withCoverOptions(options, {
    answer: (subject, slice) => answerByCell(options, subject, slice),
    fails: (result) => plain.fails(result),
    columns: [...plain.columns, "byCell"],
    answerText: (result) => plain.answerText?.(result),
    text: (result, namesFile) => byCellText(result, plain.answerText?.(result), namesFile),
  });
}
