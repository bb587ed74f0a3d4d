// Open branches that come from outside this process: from a state file, or over a queue.
import { markOf, REFUSED, subjectOf } from "../core/branch.js";
import { InputError } from "../core/errors.js";
import { optionCount } from "../core/problem.js";
import { isLinesSubject } from "../engine/str8ts/index.js";
import type { Puzzle } from "../puzzles/index.js";
import { type EngineName, ENGINES, fitsLanes } from "./engines.js";
import type { Progress } from "./progress.js";

/**
 * Raise an engine's number whenever a stored choice would come to mean something else. For dlx and
 * bitset, that includes any change to the order of an encoding's options.
 */
const SUBJECT_REVISIONS: Readonly<Record<EngineName, number>> = {
  dlx: 1,
  bitset: 1,
  lanes: 1,
  lines: 1,
};

/** In a 9×9 grid. Every choice settles at least one, so no branch is longer. */
const CANDIDATES = 9 ** 3;

/** What a stored search depends on. The order of an unshared one also depends on its legs. */
export function basisOf({ engine, shared }: Progress): string | undefined {
  if (!Object.hasOwn(ENGINES, engine)) return undefined;
  const subjects = `${engine} subjects ${SUBJECT_REVISIONS[engine]}`;
  return shared ? subjects : `${subjects} legs ${ENGINES[engine].legNodes}`;
}

interface Subjects {
  readonly maxDepth: number;
  has(subject: number): boolean;
}

function below(count: number): Subjects {
  return { maxDepth: count, has: (subject) => subject < count };
}

function subjectsOf(puzzle: Puzzle, engine: EngineName): Subjects | undefined {
  if (engine === "lanes") return fitsLanes(puzzle) ? below(CANDIDATES) : undefined;
  if (engine !== "lines") return below(optionCount(puzzle.encode().problem));
  if (puzzle.kind !== "str8ts") return undefined;
  return { maxDepth: CANDIDATES, has: (subject) => isLinesSubject(puzzle, subject) };
}

/** Engines trust their choices, and a wild one would spoil an instance for the searches after it. */
export function checkBranches(puzzle: Puzzle, { engine, open }: Progress): void {
  const subjects = subjectsOf(puzzle, engine);
  const isChoice = (choice: number): boolean =>
    choice >= 0 && markOf(choice) <= REFUSED && subjects!.has(subjectOf(choice));
  if (subjects && open.every((b) => b.length <= subjects.maxDepth && b.every(isChoice))) return;
  throw new InputError(`the open branches are not those of this puzzle in the ${engine} engine`);
}
