import { expect } from "vitest";
import { UsageError } from "../../src/core/errors.js";
import { generate } from "../../src/index.js";
import { readPuzzle } from "../../src/read/read.js";
import { oracleSolutions } from "../support/oracle.js";

export function puzzleOf(input) {
  const record = readPuzzle(input, {});
  if (record.type === "invalid") throw new Error(record.reason);
  return record.puzzle;
}

export const cellsOf = (puzzle) => [...puzzle.givens.keys()].filter((c) => puzzle.givens[c]);
export const oracleCount = (puzzle) => oracleSolutions(puzzle, 2).length;

export function without(puzzle, cells) {
  return puzzle.withGivens(puzzle.givens.map((digit, cell) => (cells.includes(cell) ? 0 : digit)));
}

/** By the oracle: one solution, and more without any one of these groups of givens. */
export function expectMinimal(puzzle, groups = cellsOf(puzzle).map((cell) => [cell])) {
  expect(oracleCount(puzzle)).toBe(1);
  for (const group of groups) expect(oracleCount(without(puzzle, group))).toBe(2);
}

/** Calls it only once, since `generate` is slow to give up. */
export async function expectRefused(call, message) {
  const outcome = Promise.resolve().then(call);
  await expect(outcome).rejects.toThrow(UsageError);
  await expect(outcome).rejects.toThrow(message);
}

/** Where a symmetry sends a cell, stated apart from the code under test. */
export const IMAGES = {
  rotate180: (r, c, last) => [[last - r, last - c]],
  rotate90: (r, c, last) => [[c, last - r]],
  mirror: (r, c, last) => [[r, last - c]],
  flip: (r, c, last) => [[last - r, c]],
  diagonal: (r, c) => [[c, r]],
  antidiagonal: (r, c, last) => [[last - c, last - r]],
  full: (r, c, last) => [
    [c, r],
    [r, last - c],
  ],
};

export function hasSymmetry(marks: ArrayLike<number>, symmetry) {
  const side = Math.sqrt(marks.length);
  return Array.from(marks).every((mark, cell) =>
    IMAGES[symmetry](Math.floor(cell / side), cell % side, side - 1).every(
      ([r, c]) => !mark === !marks[r * side + c],
    ),
  );
}

export const many = (options, length) =>
  Array.from({ length }, (_, seed) => generate({ ...options, seed }));
export const mean = (values) => values.reduce((a, b) => a + b) / values.length;
export const placeOf = (name) => name.match(/\d+/g).map((number) => number - 1);

export function placesOf(text, isWanted) {
  const side = Math.sqrt(text.length);
  return [...text].flatMap((symbol, i) =>
    isWanted(symbol) ? [[Math.floor(i / side), i % side]] : [],
  );
}

export function isConnected(places) {
  const reached = new Set([places[0]]);
  for (const [r, c] of reached) {
    for (const place of places)
      if (Math.abs(place[0] - r) + Math.abs(place[1] - c) === 1) reached.add(place);
  }
  return reached.size === places.length;
}
