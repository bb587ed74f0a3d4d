// A puzzle's encoding as the formula sees it: option `o` is variable `o + 1`.
//
// This numbering is part of the proof format. The proofs in test/fixtures fail if an encoder moves it.
import { UsageError } from "../core/errors.js";
import { range } from "../core/range.js";
import type { Cover } from "../families/cover/cover.js";
import type { Puzzle } from "../families/index.js";
import type { Encoding, Solution } from "../families/puzzle.js";

export interface Placement {
  readonly cell: number;
  readonly digit: number;
}

export interface Matrix extends Pick<Encoding, "problem" | "taken" | "refused"> {
  /** What the first options of a grid puzzle place. */
  readonly placements: readonly Placement[];
  /** Options that are all in a cover exactly when that cover is this solution. */
  optionsOf(solution: Solution): number[];
}

function gridMatrix(encoding: Encoding, placements: readonly Placement[]): Matrix {
  const optionsOf = (digits: Solution): number[] =>
    range(placements.length).filter((o) => digits[placements[o].cell] === placements[o].digit);
  return { ...encoding, placements, optionsOf };
}

/** An option that the reader dropped stays as an empty one, so the user's numbers still hold. */
function coverMatrix(cover: Cover): Matrix {
  const { problem } = cover;
  const { optionNumbers } = cover.names;
  if (problem.bounds) {
    throw new UsageError("this problem has multiplicities, which CNF and proofs do not cover");
  }
  const starts = new Int32Array((optionNumbers.at(-1) ?? 0) + 1);
  const refused: number[] = [];
  for (let option = 0, kept = 0; option < starts.length - 1; option++) {
    if (optionNumbers[kept] === option + 1) kept++;
    else refused.push(option);
    starts[option + 1] = problem.starts[kept];
  }
  const optionsOf = (solution: Solution): number[] => cover.write(solution).map((n) => n - 1);
  return { problem: { ...problem, starts }, taken: [], refused, placements: [], optionsOf };
}

/** @throws UsageError for multiplicities. */
export function matrixOf(puzzle: Puzzle): Matrix {
  switch (puzzle.kind) {
    case "sudoku": {
      const { size } = puzzle.rules;
      const placements = range(puzzle.givens.length * size).map((option) => ({
        cell: Math.floor(option / size),
        digit: (option % size) + 1,
      }));
      return gridMatrix(puzzle.encode(), placements);
    }
    case "str8ts": {
      const encoding = puzzle.encode();
      return gridMatrix(encoding, encoding.placements);
    }
    case "cover":
      return coverMatrix(puzzle);
  }
}
