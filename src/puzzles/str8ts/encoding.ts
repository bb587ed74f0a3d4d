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

/** The windows that hold a compartment's givens and no other given of its line, as digit lists. */
function windowsOf({ size, givens }: Str8tsModel, { line, cells }: Compartment): number[][] {
  const own = cells.map((cell) => givens[cell]).filter(Boolean);
  if (new Set(own).size < own.length) return [];
  const others = linesOf(size)[line].cells.filter((cell) => !cells.includes(cell));
  return range(size - cells.length + 1)
    .map((start) => cells.map((_, i) => start + i + 1))
    .filter((window) => own.every((digit) => window.includes(digit)))
    .filter((window) => !others.some((cell) => window.includes(givens[cell])));
}

export function encodeStr8ts(str8ts: Str8tsModel): Str8tsEncoding {
  const { size, givens, black } = str8ts;
  const digits = range(size).map((d) => d + 1);
  const cells = range(size * size);

  let primaryCount = 0;
  const newItem = (): number => primaryCount++;
  const blanks = cells.filter((cell) => !black[cell] && !givens[cell]);
  const clues = cells.filter((cell) => black[cell] && givens[cell]);
  const cellItems = new Map([...blanks, ...clues].map((cell) => [cell, newItem()]));
  const compartments = compartmentsOf(str8ts).map((compartment) => {
    const open = digits.filter((digit) => !compartment.cells.some((c) => givens[c] === digit));
    const digitItems = new Map(open.map((digit) => [digit, newItem()]));
    return { ...compartment, item: newItem(), digitItems, windows: windowsOf(str8ts, compartment) };
  });
  const lineItem = (line: number, digit: number): number => primaryCount + line * size + digit - 1;

  const options: number[][] = [];
  const placements: { cell: number; digit: number }[] = [];
  for (const cell of blanks) {
    const crossing = compartments.filter((compartment) => compartment.cells.includes(cell));
    for (const digit of digits) {
      const isPossible = crossing.every(
        ({ digitItems, windows }) =>
          digitItems.has(digit) && windows.some((w) => w.includes(digit)),
      );
      if (!isPossible) continue;
      placements.push({ cell, digit });
      options.push([cellItems.get(cell)!, ...crossing.map((k) => k.digitItems.get(digit)!)]);
    }
  }
  for (const { line, item, digitItems, windows } of compartments) {
    for (const window of windows) {
      const outside = digits.filter((digit) => !window.includes(digit));
      options.push([
        item,
        ...outside.map((digit) => digitItems.get(digit)!),
        ...window.map((digit) => lineItem(line, digit)),
      ]);
    }
  }
  for (const cell of clues) {
    const lines = [Math.floor(cell / size), size + (cell % size)];
    options.push([cellItems.get(cell)!, ...lines.map((line) => lineItem(line, givens[cell]))]);
  }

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
