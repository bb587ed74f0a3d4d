// fast-check arbitraries of Str8ts.
import fc from "fast-check";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { linesOf } from "../../src/families/str8ts/model.js";
import { Str8ts } from "../../src/families/str8ts/str8ts.js";

/** The cells of the first one whose digits are not a run. */
function firstBrokenCompartment(size, digits, black) {
  for (const { cells } of linesOf(size)) {
    for (let start = 0, end = 0; start < size; start = ++end) {
      let [least, most] = [Infinity, 0];
      for (; end < size && !black[cells[end]]; end++) {
        least = Math.min(least, digits[cells[end]]);
        most = Math.max(most, digits[cells[end]]);
      }
      if (most - least >= end - start) return cells.slice(start, end);
    }
  }
  return undefined;
}

/** A Latin square, with cells blackened until each compartment holds a run. */
function filledGrid(size: number, random: Random) {
  // Diagonals in order keep the compartments long; shuffled ones make many short ones.
  const order = () => (random.below(2) ? range(size) : random.shuffled(range(size)));
  const [rows, columns, shift] = [order(), order(), random.below(size)];
  const digits = rows.flatMap((row) => columns.map((c) => ((row + c + shift) % size) + 1));
  const black = Uint8Array.from(digits, () => Number(random.below(12) === 0));
  for (let broken; (broken = firstBrokenCompartment(size, digits, black));) {
    black[broken[random.below(broken.length)]] = 1;
  }
  return new Str8ts(size, Uint8Array.from(digits), black);
}

/** Puzzles with at most `maxBlanks` empty white cells, and one solution or up to billions. */
export function solvableStr8ts({ minSize = 4, maxSize = 9, maxBlanks = 16 } = {}) {
  return fc
    .record({
      size: fc.integer({ min: minSize, max: maxSize }),
      blankCount: fc.integer({ min: maxBlanks >> 1, max: maxBlanks }),
      seed: fc.nat(),
    })
    .map(({ size, blankCount, seed }) => {
      const random = new Random(seed);
      const grid = filledGrid(size, random);
      const cells = random.shuffled(range(size * size));
      const blanks = cells.filter((cell) => !grid.black[cell]).slice(0, blankCount);
      const bare = cells.filter((cell) => grid.black[cell] && random.below(4) > 0);
      for (const cell of [...blanks, ...bare]) grid.givens[cell] = 0;
      return grid;
    });
}

/** Solvable puzzles with a few digits or colours changed, so many have no solution. */
function damagedStr8ts(options = {}) {
  const change = fc.record({ place: fc.nat(), digit: fc.nat(), flip: fc.boolean() });
  return fc
    .tuple(solvableStr8ts(options), fc.array(change, { minLength: 1, maxLength: 3 }))
    .map(([{ size, givens, black }, changes]) => {
      const damaged = new Str8ts(size, givens.slice(), black.slice());
      for (const { place, digit, flip } of changes) {
        const cell = place % givens.length;
        if (flip) damaged.black[cell] ^= 1;
        else damaged.givens[cell] = digit % (size + 1);
      }
      return damaged;
    });
}

export function anyStr8ts(options = {}) {
  return fc.oneof(solvableStr8ts(options), damagedStr8ts(options));
}
