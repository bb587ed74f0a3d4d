import type { OptionsOf } from "../core/options.js";
import { type GridPuzzle, isGrid, type Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import type { Outcome } from "../families/result.js";
import { digitsUpTo } from "../families/sudoku/digit-sets.js";
import type { ExactCover } from "../families/cover/exact-cover.js";
import type { ReadOptions } from "../read/types.js";
import { answerOf, restricted } from "../search/answer.js";
import { checkAnswerable } from "../search/attempts.js";
import { SEARCH_OPTIONS } from "../search/options.js";
import { listingOf } from "../search/question.js";
import { cellCandidates, optionCandidates, type Settled } from "../setting/candidates.js";
import { pencilMarkLines } from "../write/terminal-grid.js";
import { indented } from "../write/text.js";
import { call } from "./answer.js";
import { type Command, lacking } from "./command.js";
import type { KindOption, Reading, Searchable } from "./results.js";

const { stats: _, ...CANDIDATES_OPTIONS } = SEARCH_OPTIONS;

export type CandidatesOptions = OptionsOf<typeof CANDIDATES_OPTIONS>;

/** Digits are numbers from 1, in any alphabet. */
export type CellDigits = Record<string, number[]>;

export interface CandidatesResult<
  Unknown = CellDigits | number[],
  Option = number,
> extends Outcome {
  /** False if a budget ended the search, so that `unknown` has what is not settled. */
  exact?: boolean;
  /** For a grid: the digits that each cell holds in some solution. Black cells are left out. */
  candidates?: CellDigits;
  /** For exact cover: the options that are in some solution, and those that are in all. */
  possible?: Option[];
  forced?: Option[];
  unknown?: Unknown;
}

function verdictFields(puzzle: Puzzle, settled: Settled): CandidatesResult {
  const { verdict, reason } = answerOf(puzzle, { ...settled, solutions: [], nodes: 0 }, 0);
  return reason === undefined
    ? { verdict, exact: true }
    : { verdict, exact: !settled.cutShort, reason };
}

function byName(puzzle: GridPuzzle, sets: Uint32Array, hasEvery: boolean): CellDigits {
  const named: CellDigits = {};
  const digits = digitsUpTo(puzzle.size);
  sets.forEach((set, cell) => {
    if (hasEvery ? !puzzle.isBlack(cell) : set !== 0)
      named[puzzle.cellName(cell)] = digits.filter((digit) => set & (1 << (digit - 1)));
  });
  return named;
}

export const command: Command<CandidatesOptions, CandidatesResult> = {
  summary: "list the digits that each cell holds in some solution",
  examples: ["candidates draft.json", "candidates problem.dlx --timeout 10"],
  options: CANDIDATES_OPTIONS,

  check: (options) => checkAnswerable(listingOf(options)),

  answer(record, options, { budget }) {
    const puzzle = restricted(record.puzzle, options);
    const manner = { engine: options.engine, crossCheck: options.crossCheck };
    if (isGrid(puzzle)) {
      const found = cellCandidates(puzzle, manner, budget);
      return {
        ...verdictFields(puzzle, found),
        candidates: byName(puzzle, found.digits, true),
        ...(found.cutShort && { unknown: byName(puzzle, found.unknown, false) }),
      };
    }
    if (puzzle.kind !== "cover") return lacking(puzzle, "candidates");
    const found = optionCandidates(puzzle, manner, budget);
    const written = (options: Solution): number[] => puzzle.write(puzzle.encode().decode(options));
    return {
      ...verdictFields(puzzle, found),
      possible: written(found.possible),
      forced: written(found.forced),
      ...(found.cutShort && { unknown: written(found.unknown) }),
    };
  },

  columns: () => ["verdict", "exact", "candidates", "possible", "forced", "unknown"],

  text(result, line, _output, puzzle) {
    const { verdict, candidates, unknown } = result;
    if (verdict === "none" || result.exact === undefined) return line(result);
    if (candidates)
      return (
        line(result) +
        indented(pencilMarkLines(puzzle as GridPuzzle, candidates, unknown as CellDigits))
      );
    const lists = (["possible", "forced", "unknown"] as const).filter((name) => result[name]);
    return (
      line(result) +
      indented(lists.map((name) => `${name}: ${(result[name] as number[]).join(" ") || "-"}`))
    );
  },
};

/** A built problem's options are their data, and those of one that is text are numbers from 1. */
type ResultFor<I, K> =
  I extends ExactCover<infer Data>
    ? CandidatesResult<Data[], Data>
    : CandidatesResult<K extends "cover" ? number[] : CellDigits>;

/** Lists the digits that each cell holds in some solution, or the options that some and all solutions hold. */
export function candidates<I extends Searchable, K extends KindOption = undefined>(
  input: I,
  options?: Reading<I, K, CandidatesOptions>,
): ResultFor<I, K>;
export function candidates(input: unknown, options: ReadOptions & CandidatesOptions = {}): unknown {
  return call(command, input, options);
}
