// The table of jobs.
import { Budget } from "../../core/budget.js";
import { messageOf, UsageError } from "../../core/errors.js";
import { Random, randomSeed } from "../../core/random.js";
import type { Hint } from "../../core/step.js";
import { dataOf, type GridPuzzle, type PuzzleData, puzzleFrom } from "../../families/index.js";
import { stepObstacle } from "../../logic/family.js";
import { findHint } from "../../logic/hint/index.js";
import { generatePuzzle } from "../../setting/generate/index.js";
import { type GenerateOptions, requestOf } from "../../setting/generate/request.js";
import type { Ask, JobName, JobReply, Message } from "../jobs.js";
import { analyse } from "./analyse.js";
import { list } from "./list.js";
import { open, read } from "./read.js";
import { advise, candidates } from "./setting.js";

/** The puzzle must have one solution, and an empty cell. */
function* hint(data: PuzzleData): Generator<Hint> {
  const puzzle = puzzleFrom(data);
  const obstacle = stepObstacle(puzzle);
  if (obstacle !== undefined) throw new UsageError(obstacle);
  const found = findHint(puzzle as GridPuzzle, new Budget());
  if (!found) throw new UsageError("no technique applies");
  yield found;
}

function* generate(options: GenerateOptions): Generator<PuzzleData> {
  yield dataOf(generatePuzzle(requestOf(options), new Random(randomSeed()), new Budget()).puzzle);
}

const HANDLERS: {
  [J in JobName]: (ask: Ask<J>) => Iterable<JobReply<J>> | AsyncIterable<JobReply<J>>;
} = { read, open, analyse, candidates, advise, hint, generate, list };

export async function serve<J extends JobName>(
  job: J,
  ask: Ask<J>,
  send: (message: Message<J>) => void,
  isStillWanted: () => boolean | Promise<boolean>,
): Promise<void> {
  try {
    for await (const reply of HANDLERS[job](ask)) {
      send({ type: "reply", reply });
      if (!(await isStillWanted())) break;
    }
    send({ type: "end" });
  } catch (error) {
    send({ type: "end", error: messageOf(error) });
  }
}
