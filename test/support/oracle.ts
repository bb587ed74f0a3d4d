// Naive solvers that share nothing with the encoders or the engines.
import { range } from "../../src/core/range.js";
import { solvesCover } from "../../src/families/cover/checker.js";
import { solvesStr8ts } from "../../src/families/str8ts/checker.js";
import { compartmentsOf, linesOf } from "../../src/families/str8ts/model.js";
import { solvesSudoku } from "../../src/families/sudoku/checker.js";
import { allowedDigits } from "../../src/families/sudoku/rules.js";

function sizeOf(set) {
  let size = 0;
  for (; set !== 0; set &= set - 1) size++;
  return size;
}

/**
 * Fills the open cell with the fewest choices first; the rule checker judges each full grid.
 * `choices` gives a set with bit `d` for the digit `d`.
 */
function fillGrid(givens, open, choices, accepts, limit) {
  const digits = Array.from<number>(givens);
  const found: number[][] = [];
  const fill = () => {
    let [cell, options, fewest] = [-1, 0, Infinity];
    for (let i = 0; i < open.length && fewest > 1; i++) {
      if (digits[open[i]] !== 0) continue;
      const own = choices(digits, open[i]);
      if (sizeOf(own) < fewest) [cell, options, fewest] = [open[i], own, sizeOf(own)];
    }
    if (cell < 0 && accepts(digits)) found.push([...digits]);
    for (let digit = 1; options >> digit !== 0 && found.length < limit; digit++) {
      if (!(options & (1 << digit))) continue;
      digits[cell] = digit;
      fill();
      digits[cell] = 0;
    }
  };
  fill();
  return found;
}

/** For each cell, the cells of the groups that it is in. */
function matesIn(groups, cellCount) {
  const mates = range(cellCount).map((): number[] => []);
  for (const { cells } of groups) for (const cell of cells) mates[cell].push(...cells);
  return mates;
}

function digitsIn(digits, cells) {
  let set = 0;
  for (let i = 0; i < cells.length; i++) set |= 1 << digits[cells[i]];
  return set;
}

function sudokuSolutions(sudoku, limit) {
  const { houses, cages } = sudoku.rules;
  const cells = range(sudoku.givens.length);
  const peers = matesIn([...houses, ...cages], cells.length);
  const allowed = cells.map((cell) => allowedDigits(sudoku, cell) << 1);
  const choices = (digits, cell) => allowed[cell] & ~digitsIn(digits, peers[cell]);
  const open = cells.filter((cell) => !sudoku.givens[cell]);
  return fillGrid(sudoku.givens, open, choices, (digits) => solvesSudoku(sudoku, digits), limit);
}

function str8tsSolutions(str8ts, limit) {
  const { size, givens, black } = str8ts;
  const cells = range(givens.length);
  const peers = matesIn(linesOf(size), cells.length);
  const all = compartmentsOf(str8ts).map((compartment) => compartment.cells);
  const runs = cells.map((cell) => all.filter((run) => run.includes(cell)));
  const choices = (digits, cell) => {
    let [least, most] = [1, size];
    for (const run of runs[cell]) {
      for (const mate of run) {
        if (!digits[mate]) continue;
        least = Math.max(least, digits[mate] - run.length + 1);
        most = Math.min(most, digits[mate] + run.length - 1);
      }
    }
    return ((2 << most) - 1) & -(1 << least) & ~digitsIn(digits, peers[cell]);
  };
  const open = cells.filter((cell) => !givens[cell] && !black[cell]);
  return fillGrid(givens, open, choices, (digits) => solvesStr8ts(str8ts, digits), limit);
}

/** The rule checker judges every subset of the options that holds each primary item as often as it may. */
export function coverSolutions(problem) {
  const { primaryCount, starts, entries, bounds } = problem;
  const found: number[][] = [];
  const decide = (option, taken, uses) => {
    if (uses.some((count, item) => count > (bounds?.most[item] ?? 1))) return;
    if (option < 0) {
      const isCovered = uses.every((count, item) => count >= (bounds?.least[item] ?? 1));
      if (isCovered && solvesCover(problem, taken)) found.push(taken);
      return;
    }
    decide(option - 1, taken, uses);
    const more = [...uses];
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      if (entries[entry] < primaryCount) more[entries[entry]]++;
    }
    decide(option - 1, [option, ...taken], more);
  };
  decide(starts.length - 2, [], Array(primaryCount).fill(0));
  return found;
}

export function oracleSolutions(puzzle, limit = Infinity): number[][] {
  if (puzzle.kind === "sudoku") return sudokuSolutions(puzzle, limit);
  if (puzzle.kind === "str8ts") return str8tsSolutions(puzzle, limit);
  return coverSolutions(puzzle.problem).slice(0, limit);
}
