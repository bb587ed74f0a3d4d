// Random Str8ts layouts, and random digits for them.
import type { Budget } from "../core/budget.js";
import { UsageError } from "../core/errors.js";
import type { Random } from "../core/random.js";
import { range } from "../core/range.js";
import type { Solution } from "../puzzles/puzzle.js";
import { compartmentsOf, MAX_SIZE, MIN_SIZE } from "../puzzles/str8ts/model.js";
import { BLACK_SYMBOLS, Str8ts } from "../puzzles/str8ts/str8ts.js";
import { trySolutions } from "../search/find.js";
import { type Blueprint, type Bounds, boundsOf, describeBounds, isWithin } from "./blueprint.js";
import { type Orbit, orbitsOf, orbitTotals, type Symmetry } from "./symmetry.js";

interface LayoutOptions {
  readonly size?: number;
  readonly symmetry?: Symmetry;
  readonly black?: number | Bounds;
  readonly pattern?: string;
  readonly loneCells?: boolean;
}

interface Layouts {
  readonly size: number;
  /** 1 for each black cell, or undefined if this try came to nothing. */
  readonly draw: (random: Random) => Uint8Array | undefined;
}

/** The share of cells that are black by default: 15 to 25 of 81. */
const BLACK_SHARE: Bounds = [0.19, 0.31];
/** Now and then a nearly empty layout needs a huge search. Another try is cheaper. */
const FILL_NODES = 2000;
const STIR_NODES = 200;

function hasLoneCell(size: number, black: Uint8Array): boolean {
  const compartments = compartmentsOf({ size, black, givens: black });
  return compartments.some(({ cells }) => cells.length === 1);
}

function givenLayout({ size, pattern, black, symmetry, loneCells }: LayoutOptions): Layouts {
  if ((black ?? symmetry ?? loneCells) !== undefined) {
    throw new UsageError("a pattern settles the black cells; leave out the other options for them");
  }
  const cells = typeof pattern === "string" ? pattern.replace(/[\s/]/g, "") : "";
  const side = size ?? Math.sqrt(cells.length);
  if (!/^[.#1-9a-i]+$/.test(cells) || !Number.isInteger(side) || side ** 2 !== cells.length) {
    const shape = size === undefined ? "a square" : `${size}×${size} cells`;
    throw new UsageError(`the pattern must be ${shape}, with # for black and . for white`);
  }
  const layout = Uint8Array.from(cells, (symbol) => Number(BLACK_SYMBOLS.includes(symbol)));
  if (!layout.includes(0) || !layout.includes(1)) {
    throw new UsageError("the pattern needs both black and white cells");
  }
  return { size: side, draw: () => layout };
}

function randomLayouts({ size = 9, symmetry, black, loneCells = true }: LayoutOptions): Layouts {
  const [least, most] = BLACK_SHARE.map((share) => Math.round(share * size * size));
  const bounds = boundsOf("black", black) ?? [least, most];
  const countsUnder = (orbits: readonly Orbit[]): number[] =>
    orbitTotals(orbits).filter(
      (total) => isWithin(total, bounds) && total > 0 && total < size * size,
    );
  const choices: Symmetry[] = symmetry ? [symmetry] : ["rotate180", "none"];
  const orbits = choices.map((name) => orbitsOf(name, size)).find((o) => countsUnder(o).length > 0);
  if (!orbits) {
    const layout = `${size}×${size} layout${symmetry ? ` with the symmetry ${symmetry}` : ""}`;
    throw new UsageError(
      `no ${layout} has ${describeBounds(bounds)} black cells; it needs both colours`,
    );
  }
  const counts = countsUnder(orbits);
  const draw = (random: Random): Uint8Array | undefined => {
    const layout = new Uint8Array(size * size);
    let missing = counts[random.below(counts.length)];
    // A cell that would leave a lone one at first may fit once its neighbours are black.
    for (const orbit of [...random.shuffled(orbits), ...random.shuffled(orbits)]) {
      if (orbit.length > missing || layout[orbit[0]]) continue;
      for (const cell of orbit) layout[cell] = 1;
      if (loneCells || !hasLoneCell(size, layout)) missing -= orbit.length;
      else for (const cell of orbit) layout[cell] = 0;
    }
    return missing === 0 ? layout : undefined;
  };
  return { size, draw };
}

function checkSize(size: number = MAX_SIZE): void {
  if (size >= MIN_SIZE && size <= MAX_SIZE) return;
  throw new UsageError(`a Str8ts has ${MIN_SIZE} to ${MAX_SIZE} digits, not ${size}`);
}

/** The engine's solution is always the same one, so random givens are used to push it about. */
function stir(blank: Str8ts, solution: Solution, random: Random, budget: Budget): Solution {
  const { size, givens, black } = blank;
  const whites = range(black.length).filter((cell) => !black[cell]);
  for (const cell of random.shuffled(whites).slice(0, 3 * size)) {
    givens[cell] = 1 + random.below(size);
    const other = trySolutions(blank, 1, budget, STIR_NODES)?.[0];
    if (other) solution = other;
    else givens[cell] = 0;
  }
  return solution;
}

/** Gives a digit to each black cell whose row and column have one to spare. */
function fillBlackCells({ size, givens, black }: Str8ts, random: Random): void {
  const steps = range(size);
  for (const cell of random.shuffled(range(black.length).filter((other) => black[other]))) {
    const column = cell % size;
    const seen = steps.flatMap((i) => [givens[cell - column + i], givens[i * size + column]]);
    const free = steps.map((i) => i + 1).filter((digit) => !seen.includes(digit));
    if (free.length > 0) givens[cell] = free[random.below(free.length)];
  }
}

export function str8tsBlueprint(options: LayoutOptions): Blueprint {
  const isGiven = options.pattern !== undefined;
  checkSize(options.size);
  const { size, draw } = isGiven ? givenLayout(options) : randomLayouts(options);
  checkSize(size);
  return {
    fill(random, budget, failures) {
      const black = draw(random);
      if (!black) return undefined;
      const blank = new Str8ts(size, new Uint8Array(black.length), black);
      const maxNodes = isGiven ? FILL_NODES * 4 ** failures : FILL_NODES;
      const found = trySolutions(blank, 1, budget, maxNodes);
      if (isGiven && found?.length === 0) throw new UsageError("no digits fit this pattern");
      if (!found?.length) return undefined;
      const full = new Str8ts(size, Uint8Array.from(stir(blank, found[0], random, budget)), black);
      fillBlackCells(full, random);
      const cells = random.shuffled(range(black.length).filter((cell) => full.givens[cell] !== 0));
      // White digits go first, which leaves the black ones that make a Str8ts what it is.
      return { full, orbits: cells.sort((a, b) => black[a] - black[b]).map((cell) => [cell]) };
    },
    clueObstacle: ([least]) =>
      least > size ** 2 ? `there are only ${size ** 2} cells` : undefined,
    maxNodes: 20_000,
    mustBeMinimal: true,
    maxRounds: 3000,
  };
}
