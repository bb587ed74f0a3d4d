// check, count and solve.
import { UsageError } from "../../core/errors.js";
import type { Result } from "../../core/result.js";
import { solutionColumn } from "../../report/text.js";
import { answerOf } from "../../search/answer.js";
import { estimateCount } from "../../search/estimate.js";
import { drain, inquire, type Question } from "../../search/inquiry.js";
import {
  checkSearchOptions,
  type CountOptions,
  type SearchOptions,
  type SolveOptions,
} from "../../search/options.js";
import type { Turn } from "../../search/pass.js";
import {
  budgetFor,
  isCutShort,
  type Job,
  type OutputSpec,
  type Step,
  type Subject,
} from "../job.js";

/** An estimate begins with an exact count, which may be all that is needed. */
const EXACT_TRY_NODES = 2 ** 18;
/** A listing gives the thread back this soon, so that its output stays small. */
const LISTING_MS = 15;
/** A note is printed with every solution, so a longer one makes the listing pause far sooner. */
const LONG_NOTE = 1024;

function questionOf(
  options: SearchOptions,
  limit: number | undefined,
  shown: Question["shown"],
): Question {
  const { engine, crossCheck, maxNodes, timeoutMs } = options;
  return { engine, crossCheck, maxNodes, timeoutMs, limit, shown };
}

function ask(question: Question, { puzzle, progress }: Subject, turn: Turn): Step {
  const { finding, progress: paused } = drain(inquire(puzzle, question, turn, progress));
  if (!finding) return { answers: [], progress: paused };
  return { answers: [answerOf(puzzle, finding, question.shown)], nodes: finding.nodes };
}

export function checkJob(options: SearchOptions, { format, drawn }: OutputSpec): Job {
  checkSearchOptions(options);
  const hidesSolutions = (format === "text" || format === "input") && !drawn;
  // A node budget must end at the same point in every format.
  const shown = hidesSolutions && options.maxNodes === undefined ? 0 : 2;
  const question = questionOf(options, 2, shown);
  return {
    question,
    step: (subject, turn) => ask(question, subject, turn),
    fails: (result) =>
      result.verdict !== "unique" || result.label === "wrong" || isCutShort(result),
    columns: ["verdict", "count", "exact", "solutions", "differs"],
    answerText: () => undefined,
    isPlain: true,
  };
}

function countText({ count, exact, estimate }: Result): string | undefined {
  if (estimate) return `${estimate.value}~`;
  return count === undefined ? undefined : `${count}${exact ? "" : "+"}`;
}

function estimateStep(options: CountOptions, { puzzle }: Subject, turn: Turn): Step {
  const budget = budgetFor(options, turn);
  const maxNodes = Math.min(EXACT_TRY_NODES, options.maxNodes ?? Infinity);
  const question = { ...questionOf(options, options.limit, 0), maxNodes };
  // Lanes are slow when unshared, and this search must be the same on every run.
  const engine = options.engine === "bits" ? "bits" : "dlx";
  const whole = { ...turn, deadline: Infinity };
  const finding = drain(inquire(puzzle, { ...question, engine }, whole)).finding!;
  if (finding.exact || finding.cutShort === undefined)
    return { answers: [answerOf(puzzle, finding, 0)] };
  const { estimate, cutShort } = estimateCount(puzzle, options, finding.count, budget);
  const answer = answerOf(puzzle, { ...finding, cutShort }, 0);
  return { answers: [estimate ? { ...answer, estimate } : answer] };
}

export function countJob(options: CountOptions): Job {
  checkSearchOptions(options, ["limit", "estimate", "seed", "probes"]);
  if (options.probes !== undefined && !options.estimate) {
    throw new UsageError("--probes is for an estimate; add --estimate");
  }
  const question = questionOf(options, options.limit, 0);
  const report = { fails: isCutShort, answerText: countText };
  if (options.estimate) {
    const columns = ["verdict", "count", "exact", "estimate"] as const;
    return { ...report, columns, step: (subject, turn) => estimateStep(options, subject, turn) };
  }
  return {
    ...report,
    question,
    step: (subject, turn) => ask(question, subject, turn),
    columns: ["verdict", "count", "exact"],
    isPlain: true,
  };
}

export function wantsList({ all, limit = 1 }: SolveOptions): boolean {
  return all === true || limit !== 1;
}

export function listingQuestion(options: SolveOptions): Question {
  checkSearchOptions(options, ["all", "limit"]);
  return { ...questionOf(options, options.limit, 0), listing: { padding: 0 } };
}

function list(question: Question, { puzzle, note = "", progress }: Subject, turn: Turn): Step {
  const padding = note.length > LONG_NOTE ? note.length : 0;
  const deadline = padding ? 0 : Math.min(turn.deadline, performance.now() + LISTING_MS);
  const listing = { ...question, listing: { padding } };
  const inquiry = drain(inquire(puzzle, listing, { ...turn, deadline }, progress));
  const answers: Result[] = inquiry.listed.map((solution) => ({
    solutions: [puzzle.write(solution)],
  }));
  if (!inquiry.finding) return { answers, progress: inquiry.progress };
  const outcome = answerOf(puzzle, inquiry.finding, 0);
  // A list that is empty, or that may be incomplete, ends with a record that says so.
  if (outcome.reason !== undefined) answers.push(outcome);
  return { answers, outcome, nodes: inquiry.finding.nodes };
}

export function solveJob(options: SolveOptions, { format, only }: OutputSpec): Job {
  checkSearchOptions(options, ["all", "limit"]);
  const report = {
    fails: (result: Result) => result.verdict === "none" || isCutShort(result),
    columns: ["verdict", "count", "exact", "solutions"] as const,
    answerText: ({ solutions }: Result) => solutions && solutionColumn(solutions[0]),
  };
  const selectsByUniqueness = only?.some((word) => word === "unique" || word === "multiple");
  if (wantsList(options)) {
    if (selectsByUniqueness || format === "input") {
      throw new UsageError(
        "a list of solutions cannot be filtered by puzzle; pipe check --only into solve",
      );
    }
    const question = listingQuestion(options);
    const answerText = (result: Result): string | undefined =>
      report.answerText(result) ?? (isCutShort(result) ? "undecided" : undefined);
    return { ...report, answerText, step: (subject, turn) => list(question, subject, turn) };
  }
  const question = questionOf(options, selectsByUniqueness || options.crossCheck ? 2 : 1, 1);
  return {
    ...report,
    question,
    step: (subject, turn) => ask(question, subject, turn),
    isPlain: true,
  };
}
