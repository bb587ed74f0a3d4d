// What a setter sees beside the verdict.
import { Budget } from "../../core/budget.js";
import { type GridPuzzle, type PuzzleData, puzzleFrom } from "../../families/index.js";
import { countByCell, recountsNeeded } from "../../setting/by-cell.js";
import { type CellCandidates, growingCandidates } from "../../setting/candidates.js";
import { draftGrades } from "../../setting/generate/request.js";
import { spareCells } from "../../setting/minimize.js";
import { conflictOf, spareRules } from "../../setting/rules.js";
import type { Advice, Ask, CandidateReport } from "../jobs.js";
import { REPORT_MS } from "./analyse.js";

/** Most drafts are settled by then, and so are drawn only once. */
const FIRST_REPORT_MS = 500;
/** Counts by cell that take longer come too late to guide an edit. */
const COUNTS_MS = 10_000;

export function* candidates(data: PuzzleData): Generator<CandidateReport> {
  const puzzle = puzzleFrom(data) as GridPuzzle;
  const grades = draftGrades(puzzle);
  let due = performance.now() + FIRST_REPORT_MS;
  let known: CellCandidates | undefined;
  for (known of growingCandidates(puzzle)) {
    if (performance.now() < due) continue;
    yield { ...known, grades };
    due = performance.now() + 2 * REPORT_MS;
  }
  yield { ...known!, grades };
}

function countsOf(puzzle: GridPuzzle): Advice["counts"] {
  const listing = { padding: 0, recounts: () => recountsNeeded(puzzle) };
  const counted = countByCell(puzzle, { shown: 0, listing }, new Budget({ timeoutMs: COUNTS_MS }));
  if (!("finding" in counted) || !counted.finding.exact) return undefined;
  return Array.from(puzzle.givens, (_, cell) =>
    puzzle.symbols.map((symbol) => counted.byCell[puzzle.cellName(cell)]?.[symbol] ?? 0n),
  );
}

export function* advise(ask: Ask<"advise">): Generator<Advice> {
  const puzzle = puzzleFrom(ask) as GridPuzzle;
  const budget = new Budget();
  if (ask.count > 1n) return yield { counts: countsOf(puzzle) };
  if (ask.count === 0n) return yield { conflict: conflictOf(puzzle, budget) };
  const spare = { cells: spareCells(puzzle, budget), rules: [] as string[] };
  yield { spare };
  for (const name of spareRules(puzzle, budget)) {
    spare.rules.push(name);
    yield { spare };
  }
}
