// check, count and solve.
import { Budget, type Slice } from "../../core/budget.js";
import { UsageError } from "../../core/errors.js";
import type { Result } from "../../families/result.js";
import { isCutShort, type Job, type OutputSpec, type Reply, type Subject } from "../job.js";
import { answerOf, answerTo, withStats } from "../../search/answer.js";
import { estimateCount, PROBING_ENGINE } from "../../search/estimate.js";
import { inquire } from "../../search/inquiry.js";
import {
  checkSearchOptions,
  type CountOptions,
  type SearchOptions,
  SOLVE_OPTIONS,
  type SolveOptions,
} from "../../search/options.js";
import { answerable, onlyCounts } from "../../search/plan.js";
import { INTERRUPTED } from "../../search/progress.js";
import {
  listingOf,
  type Question,
  questionOf,
  solvingOf,
  wantsList,
} from "../../search/question.js";
import { drain } from "../../search/walk.js";
import type { Column } from "../../write/csv.js";
import { itemsText, solutionColumn } from "../../write/text.js";
import { withCoverOptions } from "./cover.js";

/** A listing gives the thread back this soon, so that its output stays small. */
const LISTING_MS = 15;
/** A note is printed with every solution, so a longer one makes the listing pause far sooner. */
const LONG_NOTE = 1024;

function columnsOf({ stats }: SearchOptions, ...further: Column[]): Column[] {
  return [
    "verdict",
    "count",
    "exact",
    ...further,
    ...(stats ? (["engine", "nodes"] as const) : []),
  ];
}

function ask(question: Question, { puzzle, progress }: Subject, slice: Slice): Reply {
  const { finding, progress: paused } = drain(inquire(puzzle, question, slice, progress));
  if (!finding) return { answers: [], progress: paused };
  return { answers: [answerTo(puzzle, question, finding)], nodes: finding.nodes };
}

type Report = Pick<Job, "fails" | "columns" | "answerText" | "text">;

/** The library makes one for each puzzle, and a spread would cost as much as a short search. */
function plainJob(question: Question, { fails, columns, answerText, text }: Report): Job {
  const answer: Job["answer"] = (subject, slice) => ask(question, subject, slice);
  return { question, answer, fails, columns, answerText, text, isPlain: true };
}

export function checkJob(options: SearchOptions, { format, drawn }: OutputSpec): Job {
  checkSearchOptions(options);
  const hidesSolutions = (format === "text" || format === "input") && !drawn;
  // Nodes must be the same in every format.
  const isFixed = options.maxNodes !== undefined || options.stats;
  const shown = (hidesSolutions && !isFixed) || onlyCounts(options.engine) ? 0 : 2;
  const question = answerable(questionOf(options, 2, shown));
  const report: Report = {
    fails: (result) =>
      result.verdict !== "unique" || result.label === "wrong" || isCutShort(result),
    columns: columnsOf(options, "solutions", "differs"),
  };
  return withCoverOptions(options, plainJob(question, report));
}

function countText({ count, exact, estimate }: Result): string | undefined {
  if (estimate) return `${estimate.value}~`;
  return count === undefined ? undefined : `${count}${exact ? "" : "+"}`;
}

/** An estimate begins with an exact count, which may be all that is needed. */
function answerEstimate(options: CountOptions, { puzzle, progress }: Subject, slice: Slice): Reply {
  const budget = new Budget(options, slice.patienceMs, progress?.spentMs);
  // Half of any time limit is kept for the probes.
  const timeoutMs = options.timeoutMs && options.timeoutMs / 2;
  const question = { ...options, timeoutMs, shown: 0 } as const;
  const { finding, lastPass, progress: paused } = drain(inquire(puzzle, question, slice, progress));
  if (!finding) return { answers: [], progress: paused };
  if (finding.exact || finding.cutShort === undefined || finding.cutShort === INTERRUPTED) {
    return { answers: [withStats(answerOf(puzzle, finding, 0), options, finding)] };
  }
  // The probes cannot pause, so the runner gets the lower bound first, to print at Ctrl-C.
  if (slice.patienceMs < Infinity && !progress?.cutShort)
    return { answers: [], progress: lastPass };
  const { estimate, cutShort } = estimateCount(puzzle, options, finding.count, budget);
  const answer = answerOf(puzzle, { ...finding, cutShort }, 0);
  const probing = { engine: PROBING_ENGINE, nodes: budget.spent };
  return { answers: [withStats(estimate ? { ...answer, estimate } : answer, options, probing)] };
}

export function countJob(options: CountOptions): Job {
  checkSearchOptions(options, ["limit", "estimate", "seed", "probes"]);
  if (options.probes !== undefined && !options.estimate) {
    throw new UsageError("--probes is for an estimate; add --estimate");
  }
  const question = answerable(questionOf(options, options.limit, 0));
  const columns = options.estimate ? columnsOf(options, "estimate") : columnsOf(options);
  const report = { fails: isCutShort, columns, answerText: countText };
  if (options.estimate) {
    return withCoverOptions(options, {
      ...report,
      answer: (subject, slice) => answerEstimate(options, subject, slice),
    });
  }
  return withCoverOptions(options, plainJob(question, report));
}

export function listingQuestion(options: SolveOptions): Question {
  checkSearchOptions(options, SOLVE_OPTIONS);
  return answerable(listingOf(options));
}

function list(question: Question, { puzzle, note = "", progress }: Subject, slice: Slice): Reply {
  const padding = note.length > LONG_NOTE ? note.length : 0;
  const deadline = padding ? 0 : Math.min(slice.deadline, performance.now() + LISTING_MS);
  const listing = { ...question, listing: { padding } };
  const inquiry = drain(inquire(puzzle, listing, { ...slice, deadline }, progress));
  const answers: Result[] = inquiry.listed.map((listed) =>
    withStats({ solutions: [puzzle.write(listed.solution)] }, question, listed),
  );
  if (!inquiry.finding) return { answers, progress: inquiry.progress };
  const outcome = withStats(answerOf(puzzle, inquiry.finding, 0), question, inquiry.finding);
  // A list that is empty, or that may be incomplete, ends with a record that says so.
  if (outcome.reason !== undefined) answers.push(outcome);
  return { answers, outcome, nodes: inquiry.finding.nodes };
}

function solveReport(options: SolveOptions): Report {
  const isList = wantsList(options);
  const answerText = (result: Result): string | undefined => {
    if (result.solutions) return solutionColumn(result.solutions[0]);
    return isList && isCutShort(result) ? "undecided" : undefined;
  };
  const further = [options.cheapest && "cost", options.items && "items"].filter(Boolean);
  return {
    fails: (result) => result.verdict === "none" || isCutShort(result),
    columns: columnsOf(options, "solutions", ...(further as Column[])),
    answerText,
    text: options.items
      ? (result, namesFile) => itemsText(result, answerText(result), namesFile)
      : undefined,
  };
}

export function solveJob(options: SolveOptions, { format, only }: OutputSpec): Job {
  checkSearchOptions(options, SOLVE_OPTIONS);
  const report = solveReport(options);
  const selectsByUniqueness = only?.some((word) => word === "unique" || word === "multiple");
  if (wantsList(options)) {
    if (selectsByUniqueness || format === "input") {
      throw new UsageError(
        "a list of solutions cannot be filtered by puzzle; pipe check --only into solve",
      );
    }
    const question = listingQuestion(options);
    return withCoverOptions(options, {
      ...report,
      answer: (subject, slice) => list(question, subject, slice),
      isListing: true,
    });
  }
  if (options.cheapest && selectsByUniqueness) {
    throw new UsageError("--cheapest does not find out whether a solution is unique; use check");
  }
  const limit = selectsByUniqueness || options.crossCheck ? 2 : 1;
  const question = answerable(solvingOf(options, limit));
  return withCoverOptions(options, plainJob(question, report));
}
