// How a record gets its result, for the runner and for the library's functions alike.
import { Budget, type BudgetOptions, ENDLESS_SLICE } from "../core/budget.js";
import { type Fault, PuzzleError, worded, type Wording } from "../core/errors.js";
import type { PuzzleFamily } from "../families/puzzle.js";
import { isCutShort, type Outcome, type Result } from "../families/result.js";
import { takeReadOptions } from "../read/options.js";
import { readPuzzle } from "../read/read.js";
import type { InputRecord, NumberRecord, PuzzleRecord, ReadOptions } from "../read/types.js";
import { findSolutions } from "../search/find.js";
import {
  budgetReason,
  type Command,
  invalid,
  type Job,
  jobOf,
  type OutputSpec,
  Paused,
  type Turn,
} from "./command.js";
import { builtPuzzle, resultFor } from "./results.js";

/** The answer for a puzzle that, as it was read, has this many solutions or has met that obstacle. */
export function doubtfulAnswer(doubt: Fault, found: number | string, wording: Wording): Outcome {
  const finding =
    typeof found === "string"
      ? found
      : `as read, the puzzle has ${found === 0 ? "no solution" : "multiple solutions"}`;
  const reason = worded({ ...doubt, cause: `${doubt.cause}; ${finding}` }, wording);
  return { verdict: "undecided", reason, doubt: doubt.cause };
}

/** A further rule adds no solution, and a misread puzzle is not unique by chance. */
function unlessUnique(
  { puzzle, doubt }: PuzzleRecord,
  budget: Budget,
  wording: Wording,
): Outcome | undefined {
  let found: number | string;
  try {
    found = findSolutions(puzzle, 2, budget.anew()).length;
  } catch (error) {
    found = budgetReason(error);
  }
  return found === 1 ? undefined : doubtfulAnswer(doubt!, found, wording);
}

function ownAnswer(
  { command, options, output }: Job,
  record: PuzzleRecord,
  turn: Turn,
): Result | Paused {
  const { wording = "command" } = output;
  // Work that is under way has settled any doubt.
  if (record.doubt && !turn.progress) {
    const doubtful = unlessUnique(record, turn.budget, wording);
    // The library's types promise a count, and 0 is a lower bound.
    if (doubtful && wording === "library" && command.columns(options).includes("count"))
      return { ...doubtful, count: 0n, exact: false };
    if (doubtful) return doubtful;
    turn.budget.restart();
  }
  try {
    return command.answer(record, options, turn);
  } catch (error) {
    return { verdict: "undecided", reason: budgetReason(error) };
  }
}

/** @throws SliceOver */
export function answerRecord(
  job: Job,
  record: InputRecord | NumberRecord,
  turn: Turn,
): Result | Paused {
  if (record.type === "number") return job.command.answer(record as never, job.options, turn);
  if (record.type === "invalid")
    return invalid(worded(record.fault, job.output.wording ?? "command"));
  const answer = ownAnswer(job, record, turn);
  if (!job.command.makesPuzzles || answer instanceof Paused || "puzzle" in answer) return answer;
  // The old puzzle must not be taken for the command's work.
  return { puzzle: undefined, from: record.puzzle.fields().puzzle, ...answer };
}

/** The fields that come from the record itself: those before the answer, and those after. */
export function recordFields(record: InputRecord | NumberRecord, job?: Job): [Outcome, Outcome] {
  if (record.type === "number") return [{}, {}];
  const after: Outcome = {};
  // A list of new puzzles has other solutions than the record's.
  if (
    record.type === "puzzle" &&
    record.label &&
    !(job?.command.makesPuzzles && job.command.lists)
  ) {
    after.label = record.puzzle.accepts(record.label) ? "right" : "wrong";
    if (after.label === "wrong")
      after.labelReason = (record.puzzle as PuzzleFamily).fault?.(record.label);
  }
  if (record.note) after.note = record.note;
  if (record.type === "invalid") return [record.text ? { puzzle: record.text } : {}, after];
  if (record.warnings) after.warnings = record.warnings.map(({ cause }) => cause);
  return [record.puzzle.fields(), after];
}

export function wasCutShort({ command }: Job, result: Result): boolean {
  return (command.isCutShort ?? isCutShort)(result);
}

/** Whether a result makes the exit status 1. */
export function fails(job: Job, result: Result): boolean {
  if (result.verdict === "invalid" || result.doubt !== undefined) return true;
  return job.command.fails?.(result) ?? wasCutShort(job, result);
}

const FOR_LIBRARY: OutputSpec = { format: "records", wording: "library" };

/** Checks the arguments of a library function, and reads its puzzle. */
export function openCall<Options extends object, Answer extends Outcome>(
  command: Command<Options, Answer>,
  input: unknown,
  options: ReadOptions & Options,
): { job: Job; record: InputRecord } {
  const [read, own] = takeReadOptions(options);
  const job = jobOf(command, own as Options, FOR_LIBRARY) as unknown as Job;
  const puzzle = builtPuzzle(input);
  return { job, record: puzzle ? { type: "puzzle", puzzle } : readPuzzle(input, read) };
}

/** For a function that has no result to carry a reason. @throws PuzzleError */
export function sureRecord(record: InputRecord, limits: BudgetOptions): PuzzleRecord {
  if (record.type === "invalid") throw new PuzzleError(worded(record.fault, "library"));
  const doubtful = record.doubt && unlessUnique(record, new Budget(limits), "library");
  if (doubtful) throw new PuzzleError(doubtful.reason!);
  return { ...record, doubt: undefined };
}

/** A library function: it answers one puzzle to the end, on this thread. */
export function call<Options extends object, Answer extends Outcome>(
  command: Command<Options, Answer>,
  input: unknown,
  options: ReadOptions & Options,
): Answer {
  const { job, record } = openCall(command, input, options);
  const turn: Turn = { budget: new Budget(options, ENDLESS_SLICE), output: FOR_LIBRARY, line: 1 };
  const [before, after] = recordFields(record);
  const result = Object.assign(before, answerRecord(job, record, turn), after, turn.files);
  return resultFor(input, result) as Answer;
}
