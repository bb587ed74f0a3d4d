// Str8ts as exact cover. A compartment K takes a *window*: the run of digits that it holds.
//
//   option       covers
//   placement    its cell, and (K, digit) for both of its compartments
//   window       K, (K, digit) for the digits outside it, and (line, digit) for those inside
//   black clue   an item of its own, (row, digit) and (column, digit)
//
// (line, digit) is secondary and all else is primary. A filled grid fixes its windows, so it is
// exactly one cover. Clashing givens of either colour leave none.
import { packProblem } from "../../core/problem.js";
import { range } from "../../core/range.js";
import type { Encoding, Solution } from "../puzzle.js";
import { type Compartment, compartmentsOf, linesOf, type Str8tsModel } from "./model.js";

export interface Str8tsEncoding extends Encoding {
  /** What the first options place. The windows and black clues follow them. */
  readonly placements: readonly { readonly cell: number; readonly digit: number }[];
}

/** A compartment with its items. Sets of digits are bits, with digit `d` at bit `d`. */
interface EncodedCompartment {
  readonly line: number;
  readonly item: number;
  /** The item (K, digit), by digit. A given digit has none. */
  readonly digitItems: readonly number[];
  readonly windows: readonly number[];
  /** The digits that its blank cells may take. */
  readonly free: number;
}

function digitsIn(givens: Uint8Array, cells: readonly number[]): number {
  let digits = 0;
  for (const cell of cells) digits |= 1 << givens[cell];
  return digits & ~1;
}

/** The windows that hold a compartment's givens and no other given of its line. */
function windowsOf({ size, givens }: Str8tsModel, { line, cells }: Compartment): number[] {
  let own = 0;
  let others = 0;
  for (const cell of linesOf(size)[line].cells) {
    if (givens[cell] === 0) continue;
    const digit = 1 << givens[cell];
    if (!cells.includes(cell)) others |= digit;
    else if (own & digit) return [];
    else own |= digit;
  }
  const windows: number[] = [];
  for (let window = (2 << cells.length) - 2; window < 2 << size; window <<= 1) {
    if ((window & own) === own && (window & others) === 0) windows.push(window);
  }
  return windows;
}

export function encodeStr8ts(str8ts: Str8tsModel): Str8tsEncoding {
  const { size, givens, black } = str8ts;
  const digits = range(size).map((d) => d + 1);
  const cells = range(size * size);
  const blanks = cells.filter((cell) => !black[cell] && !givens[cell]);
  const clues = cells.filter((cell) => black[cell] && givens[cell]);

  // The blanks' items come first, then the clues', then the compartments'.
  let primaryCount = blanks.length + clues.length;
  const crossings = cells.map((): EncodedCompartment[] => []);
  const runs = compartmentsOf(str8ts).map((compartment) => {
    const given = digitsIn(givens, compartment.cells);
    const digitItems = [-1];
    for (const digit of digits) digitItems.push(given & (1 << digit) ? -1 : primaryCount++);
    const windows = windowsOf(str8ts, compartment);
    const free = windows.reduce((all, window) => all | window, 0) & ~given;
    const run = { line: compartment.line, item: primaryCount++, digitItems, windows, free };
    for (const cell of compartment.cells) crossings[cell].push(run);
    return run;
  });
  const lineItem = (line: number, digit: number): number => primaryCount + line * size + digit - 1;

  const options: number[][] = [];
  const placements: { cell: number; digit: number }[] = [];
  blanks.forEach((cell, item) => {
    const [across, down] = crossings[cell];
    for (const digit of digits) {
      if (!(across.free & down.free & (1 << digit))) continue;
      placements.push({ cell, digit });
      options.push([item, across.digitItems[digit], down.digitItems[digit]]);
    }
  });
  for (const { line, item, digitItems, windows } of runs) {
    for (const window of windows) {
      const option = [item];
      for (const digit of digits) if (!(window & (1 << digit))) option.push(digitItems[digit]);
      for (const digit of digits) if (window & (1 << digit)) option.push(lineItem(line, digit));
      options.push(option);
    }
  }
  clues.forEach((cell, clue) => {
    const lines = [Math.floor(cell / size), size + (cell % size)];
    options.push([blanks.length + clue, ...lines.map((line) => lineItem(line, givens[cell]))]);
  });

  const decode = (chosen: ArrayLike<number>): Solution => {
    const solution = Array.from(givens);
    for (const option of Array.from(chosen)) {
      if (option < placements.length) solution[placements[option].cell] = placements[option].digit;
    }
    return solution;
  };
  const problem = packProblem(primaryCount, primaryCount + 2 * size * size, options);
  return { problem, taken: [], refused: [], weighted: true, placements, decode };
}
