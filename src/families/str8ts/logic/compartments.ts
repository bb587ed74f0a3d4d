// The techniques that look at one compartment, and their words.
import type { Candidate, Conclusions, Grid } from "../../../logic/grid.js";
import { causeOf } from "../../../logic/narrow.js";
import type { Finder, Inference } from "../../../logic/rule.js";
import {
  bitCount,
  bitsOf,
  firstDigits,
  isSingle,
  lowestBit,
  without,
} from "../../../logic/sets.js";
import { type Telling, Words } from "../../../logic/words.js";
import type { CompartmentGroup, Str8tsGrid } from "./grid.js";

type Look = (grid: Str8tsGrid, compartment: CompartmentGroup) => Iterable<Inference>;

function inEach(look: Look): Finder<Str8tsGrid> {
  return function* (grid) {
    for (const compartment of grid.compartments) {
      for (const inference of look(grid, compartment)) {
        const findAgain = (other: Grid): Iterable<Inference> =>
          look(other as Str8tsGrid, compartment);
        yield Object.assign(inference, { findAgain, scope: grid.scopeOf(compartment) });
      }
    }
  };
}

function neighboursOf(grid: Str8tsGrid, digits: number): number {
  return ((digits << 1) | (digits >> 1)) & firstDigits(grid.layout.size);
}

/** In a pair, whether the other cell has no digit next to it. */
function isLonely(grid: Str8tsGrid, cells: readonly number[], { cell, digit }: Candidate): boolean {
  if (cells.length !== 2) return false;
  return !(neighboursOf(grid, grid.allowed(cells[1 - cells.indexOf(cell)])) & (1 << digit));
}

/** Parts the eliminations, so that the reason for one digit of a part is reason for all of it. */
function byReason(
  grid: Str8tsGrid,
  compartment: CompartmentGroup,
  eliminations: readonly Candidate[],
  removes: (window: number, digit: number) => boolean,
): Conclusions[] {
  const digits = [...new Set(eliminations.map(({ digit }) => digit))];
  if (digits.length <= 1) return digits.map(() => ({ eliminations }));
  const [most] = digits
    .map((own) => {
      const { sets } = grid.narrow(compartment, (window) => removes(window, own), new Words(grid));
      return eliminations.filter(({ digit }) => sets.every((window) => removes(window, digit)));
    })
    .sort((a, b) => b.length - a.length);
  const others = byReason(grid, compartment, without(eliminations, most), removes);
  return [{ eliminations: most }, ...others];
}

/** For a pair, in which only one cell loses digits. */
function tellNeighbour(grid: Str8tsGrid, { cells }: CompartmentGroup, words: Words): Telling {
  const [cell] = words.targets;
  const other = cells[1 - cells.indexOf(cell)];
  const leaves = neighboursOf(grid, grid.allowed(other));
  const name = words.cells([cell]);
  if (grid.digits[other] !== 0) {
    const cause = `${name} is next to ${words.some(grid.allowed(other))} in a straight of two`;
    return words.isExact(leaves)
      ? { text: `${cause}, so it is ${words.digits(leaves)}.`, leaves, reads: [] }
      : { text: `${cause}, so it${words.outcome.slice(name.length)}.`, reads: [] };
  }
  const pair = `${words.cells(cells)} are a straight of two`;
  if (words.isExact(leaves) && words.isBrief(leaves)) {
    const told = words.limit(`${pair}, and ${words.are([other], grid.marks[other])}`, leaves);
    return { ...told, reads: [{ cells: [other], digits: ~0 }] };
  }
  const digits = neighboursOf(grid, words.lost);
  return {
    text: `${pair}, and ${words.areNot([other], digits)}, so ${words.outcome}.`,
    reads: [{ cells: [other], digits }],
  };
}

function tellRange(grid: Str8tsGrid, compartment: CompartmentGroup, words: Words): Telling {
  const narrowing = grid.narrow(compartment, (window) => !(window & words.lost), words);
  const { sets, reads } = narrowing;
  const leaves = sets.reduce((all, window) => all | window, 0) & ~grid.placedIn(compartment.cells);
  return { ...words.limit(causeOf(narrowing, words.group(compartment))!, leaves), reads };
}

/** A compartment keeps only the digits of its windows. In a pair, each needs a neighbour too. */
export const compartmentChecks = inEach(function* (grid, compartment) {
  const { name, cells } = compartment;
  if (cells.every((cell) => grid.marks[cell] === 0)) return;
  const areLonely = ({ eliminations = [] }: Conclusions): boolean =>
    eliminations.every((candidate) => isLonely(grid, cells, candidate));
  const split = (part: Conclusions): Conclusions[] =>
    areLonely(part)
      ? cells
          .map((own) => ({ eliminations: part.eliminations!.filter(({ cell }) => cell === own) }))
          .filter(({ eliminations }) => eliminations.length > 0)
      : byReason(
          grid,
          compartment,
          part.eliminations!,
          (window, digit) => !(window & (1 << digit)),
        );
  const tell = (words: Words): Telling =>
    areLonely(words.part) && words.targets.length === 1
      ? tellNeighbour(grid, compartment, words)
      : tellRange(grid, compartment, words);
  const windows = grid.windows(compartment);
  const inWindows = windows.reduce((all, window) => all | window, 0);
  const stranded = grid.candidates(cells, ~inWindows);
  if (stranded.length > 0) {
    const runs = windows.map((window) => lowestBit(window)).join(" or ") || "no digit";
    const why = `the straight in ${name} starts at ${runs}`;
    yield { cells, why, eliminations: stranded, split, tell };
  }
  if (cells.length !== 2) return;
  const lonely = cells.flatMap((cell, i) =>
    grid.candidates([cell], ~neighboursOf(grid, grid.allowed(cells[1 - i]))),
  );
  if (lonely.length > 0) {
    yield { cells, why: `the digits in ${name} differ by 1`, eliminations: lonely, split, tell };
  }
});

/** Digits in all of a compartment's windows leave the rest of its line. */
export const sureDigits = inEach(function* (grid, compartment) {
  const { name, cells, outside } = compartment;
  const sure = grid.sureIn(compartment);
  const eliminations = grid.candidates(outside, sure);
  if (eliminations.length === 0) return;
  const split = (part: Conclusions): Conclusions[] =>
    byReason(grid, compartment, part.eliminations!, (window, digit) => !!(window & (1 << digit)));
  const tell = (words: Words): Telling => {
    const { text, reads } = grid.tellNeed(compartment, words.lost, words);
    return { text: `${text} So ${words.outcome}.`, reads };
  };
  yield { cells, why: `${name} must hold ${grid.nameDigits(sure)}`, eliminations, split, tell };
});

/** A sure digit with one place in its compartment, whatever the rest of the line may hold. */
export const onlyPlaces = inEach(function* (grid, compartment) {
  const { name, cells, outside } = compartment;
  if (outside.length === 0 || cells.length === 1) return;
  for (const digit of bitsOf(grid.sureIn(compartment))) {
    if (!isSingle(grid.placesOf(digit, cells))) continue;
    const [placement] = grid.candidates(cells, 1 << digit);
    const why = `${name} has one place for ${grid.symbol(digit)}`;
    yield { cells: [placement.cell], why, placement, group: compartment };
  }
});

/** A cell's two digits are too far apart to share a straight, so no other cell may take either. */
export const largeGaps = inEach(function* (grid, compartment) {
  const { name, cells } = compartment;
  for (const cell of cells) {
    const pair = grid.marks[cell];
    if (bitCount(pair) !== 2) continue;
    const [low, high] = bitsOf(pair);
    if (high - low < cells.length) continue;
    const eliminations = grid.candidates(without(cells, [cell]), pair);
    if (eliminations.length === 0) continue;
    const why = `${grid.nameCells([cell])} is ${low} or ${high}, and ${name} cannot hold both`;
    const tell = (words: Words): string =>
      `${words.are([cell], pair)}, and ${words.group(compartment)} is too short to hold both, so ${words.outcome}.`;
    yield { cells: [cell], why, eliminations, tell };
  }
});
