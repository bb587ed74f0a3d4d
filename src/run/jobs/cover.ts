import type { Job } from "../job.js";
import { firstCoverOption, restricted, withItems } from "../../search/cover-options.js";
import type { SolveOptions } from "../../search/options.js";

/** The job as it is if no option for exact cover is given. Otherwise it takes no part in batches. */
export function withCoverOptions(options: SolveOptions, job: Job): Job {
  if (firstCoverOption(options) === undefined) return job;
  return {
    ...job,
    question: undefined,
    isPlain: false,
    answer(subject, slice) {
      const puzzle = restricted(subject.puzzle, options);
      const reply = job.answer({ ...subject, puzzle }, slice);
      return {
        ...reply,
        answers: reply.answers.map((answer) => withItems(puzzle, options, answer)),
      };
    },
  };
}
