import { answerVary, checkVaryOptions, type VaryOptions } from "../run/jobs/vary.js";
import type { Result } from "../families/result.js";
import { takeReadOptions } from "../read/options.js";
import type { PuzzleRecord, ReadOptions } from "../read/types.js";
import type { Reply } from "../run/job.js";
import { recordFields } from "../run/result.js";
import { type PuzzleInput, sureRecordOf } from "./input.js";
import { published } from "./record.js";

/** Each call does one part, so that the first puzzles come soon. */
const AT_ONCE = { deadline: 0, patienceMs: Infinity };

function* eachVariation(record: PuzzleRecord, options: VaryOptions): Generator<Result<never>> {
  const [before, after] = recordFields(record, true);
  let progress: Reply["progress"];
  do {
    const began = performance.now();
    const reply = answerVary(options, { puzzle: record.puzzle, line: 1, progress }, AT_ONCE);
    const spentMs = (progress?.spentMs ?? 0) + performance.now() - began;
    for (const answer of reply.answers)
      yield published({ ...before, ...answer, ...after }) as Result<never>;
    progress = reply.progress && { ...reply.progress, spentMs };
  } while (progress);
}

/**
 * Gives each puzzle with one solution that comes of removing some givens and adding others, as it is found.
 * If a budget runs out, the last result is `undecided` and has no `puzzle`.
 * @throws PuzzleError if the input is no puzzle.
 */
export function vary(
  input: PuzzleInput,
  options: ReadOptions & VaryOptions,
): IterableIterator<Result<never>> {
  const [read, own] = takeReadOptions(options);
  checkVaryOptions(own);
  return eachVariation(sureRecordOf(input, read, own), own);
}
