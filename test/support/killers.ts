// Killers whose cages are cut at random from a known grid.
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { solve } from "../../src/index.js";

/** Cages of up to `most` cells that tile the grid. The same seed gives the same ones. */
export function killerOf(size: number, most: number, seed: number, rules = {}) {
  const random = new Random(seed);
  const puzzle = ".".repeat(size * size);
  const [solution] = solve({ puzzle, ...rules }, { seed, engine: "dlx" }).solutions;
  const digitAt = (cell) => parseInt(solution[cell], 36);
  const touch = (a, b) =>
    Math.abs((a % size) - (b % size)) + Math.abs(Math.floor(a / size) - Math.floor(b / size)) === 1;
  const groups = range(size * size).map((cell) => [cell]);
  for (const cell of random.shuffled([...range(size * size), ...range(size * size)])) {
    const own = groups.find((group) => group.includes(cell));
    const fits = (other) =>
      other.length + own.length <= most &&
      other.some((next) => touch(cell, next)) &&
      other.every((next) => own.every((mine) => digitAt(mine) !== digitAt(next)));
    const other = random.shuffled(groups).find(fits);
    if (other) own.push(...groups.splice(groups.indexOf(other), 1)[0]);
  }
  const cages = groups.map((cells) => ({
    sum: cells.reduce((sum, cell) => sum + digitAt(cell), 0),
    cells: cells.map((cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`),
  }));
  return { record: { puzzle, ...rules, cages }, solution };
}
