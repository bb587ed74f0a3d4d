// Naive solvers that share nothing with the encoders or the engines.
import { range } from "../../src/core/range.js";
import { solvesCover } from "../../src/puzzles/cover/checker.js";
import { solvesStr8ts } from "../../src/puzzles/str8ts/checker.js";
import { compartmentsOf, linesOf } from "../../src/puzzles/str8ts/model.js";
import { solvesSudoku } from "../../src/puzzles/sudoku/checker.js";
import { allowedDigits } from "../../src/puzzles/sudoku/model.js";

/** Fills the open cell with the fewest choices first; the rule checker judges each full grid. */
function fillGrid(givens, open, choices, accepts, limit) {
  const digits = Array.from<number>(givens);
  const found: number[][] = [];
  const fill = (cells) => {
    if (cells.length === 0) {
      if (accepts(digits)) found.push([...digits]);
      return;
    }
    const [cell, options] = cells
      .map((c) => [c, choices(digits, c)])
      .reduce((best, next) => (next[1].length < best[1].length ? next : best));
    for (const digit of options) {
      if (found.length >= limit) break;
      digits[cell] = digit;
      fill(cells.filter((other) => other !== cell));
      digits[cell] = 0;
    }
  };
  fill(open);
  return found;
}

const matesOf = (groups, cell) => groups.flatMap((g) => (g.cells.includes(cell) ? g.cells : []));

function sudokuSolutions(sudoku, limit) {
  const { size, houses, cages } = sudoku.rules;
  const cells = range(sudoku.givens.length);
  const peers = cells.map((cell) => matesOf([...houses, ...cages], cell));
  const choices = (digits, cell) => {
    let free = allowedDigits(sudoku, cell) << 1;
    for (const peer of peers[cell]) free &= ~(1 << digits[peer]);
    return range(size + 1).filter((digit) => free & (1 << digit));
  };
  const open = cells.filter((cell) => !sudoku.givens[cell]);
  return fillGrid(sudoku.givens, open, choices, (digits) => solvesSudoku(sudoku, digits), limit);
}

function str8tsSolutions(str8ts, limit) {
  const { size, givens, black } = str8ts;
  const cells = range(givens.length);
  const peers = cells.map((cell) => matesOf(linesOf(size), cell));
  const all = compartmentsOf(str8ts);
  const runs = cells.map((cell) => all.map((k) => k.cells).filter((run) => run.includes(cell)));
  const choices = (digits, cell) =>
    range(size + 1).filter(
      (digit) =>
        digit > 0 &&
        peers[cell].every((peer) => digits[peer] !== digit) &&
        runs[cell].every((run) =>
          run.every((mate) => !digits[mate] || Math.abs(digits[mate] - digit) < run.length),
        ),
    );
  const open = cells.filter((cell) => !givens[cell] && !black[cell]);
  return fillGrid(givens, open, choices, (digits) => solvesStr8ts(str8ts, digits), limit);
}

/** Tries every subset of the options. */
export function coverSolutions(problem) {
  const options = range(problem.starts.length - 1);
  return range(2 ** options.length)
    .map((subset) => options.filter((option) => subset & (1 << option)))
    .filter((subset) => solvesCover(problem, subset));
}

export function oracleSolutions(puzzle, limit = Infinity): number[][] {
  if (puzzle.kind === "sudoku") return sudokuSolutions(puzzle, limit);
  if (puzzle.kind === "str8ts") return str8tsSolutions(puzzle, limit);
  return coverSolutions(puzzle.problem).slice(0, limit);
}
