// A new Str8ts: where its black cells stand, and random digits that fit them.
import type { Budget } from "../../core/budget.js";
import { UsageError } from "../../core/errors.js";
import { inGroup, type OptionsOf, toggle } from "../../core/options.js";
import type { Random } from "../../core/random.js";
import { range } from "../../core/range.js";
import { trySolutions } from "../../search/find.js";
import { componentSizes } from "../../setting/generate/connected.js";
import {
  type Bounds,
  bounds,
  boundsOf,
  describeBounds,
  isWithin,
  type MakingOptions,
} from "../../setting/generate/options.js";
import type { DraftTerms, GridMaker, SettingPart } from "../../setting/parts.js";
import { type Orbit, orbitsOf, orbitTotals, type Symmetry } from "../../setting/symmetry.js";
import type { Solution } from "../puzzle.js";
import { MAX_SIZE, MIN_SIZE } from "./model.js";
import { BLACK_SYMBOLS, Str8ts } from "./str8ts.js";

const STR8TS_OPTIONS = inGroup("Str8ts:", {
  black: bounds("how many black cells (default for 9×9: 15-25)"),
  /** False rules out compartments of one cell. */
  loneCells: { ...toggle("no compartment of one cell"), flag: "--no-lone-cells", usual: true },
});

type Options = MakingOptions & OptionsOf<typeof STR8TS_OPTIONS>;

interface Layouts {
  readonly size: number;
  /** Equal for options that allow the same layouts. */
  readonly identity: unknown;
  /** 1 for each black cell, or undefined if this try came to nothing. Rounds count from 1. */
  readonly draw: (random: Random, round: number) => Uint8Array | undefined;
}

/** The share of cells that are black by default: 15 to 25 of 81. */
const BLACK_SHARE: Bounds = [0.19, 0.31];
/** Published puzzles have about this share. Of a few counts drawn, the nearest to it is taken. */
const USUAL_BLACK_SHARE = 0.29;
const COUNT_DRAWS = 4;
/** How many compartments of one cell a 9×9 may keep. They are spread as in published puzzles. */
const LONE_ALLOWANCES = [0, 0, 0, 2, 2, 2, 4, 6, 8, 10, 10, 12];
const LARGEST_CLUMP = 5;
/** A white area that is split is worse than any number of the other flaws that is likely. */
const SPLIT_WEIGHT = 8;
const SWAPS_PER_ORBIT = 20;
const TIDYING_TRIES = 3;
/** Some requests are met only by a layout with flaws, so later rounds take any. */
const TIDY_ROUNDS = 2000;
/** A grid that is mostly black always has flaws, and tidying it is slow. */
const TIDY_ROUNDS_IF_BLACK = 20;
/** Now and then a nearly empty layout needs a huge search. Another try is cheaper. */
const FILL_NODES = 2000;
const STIR_NODES = 200;
const MAX_ROUNDS = 5000;
/** Only one 4×4 in a few thousand is tough or diabolical. */
const MAX_SMALLEST_ROUNDS = 20_000;
const MAX_DRAFT_ROUNDS = 1500;

/** How many compartments have one cell. */
function loneCount(size: number, black: Uint8Array): number {
  let count = 0;
  for (let row = 0, cell = 0; row < size; row++) {
    for (let column = 0; column < size; column++, cell++) {
      if (black[cell]) continue;
      if ((column === 0 || black[cell - 1]) && (column === size - 1 || black[cell + 1])) count++;
      if ((row === 0 || black[cell - size]) && (row === size - 1 || black[cell + size])) count++;
    }
  }
  return count;
}

/** How many squares of 2×2 cells are all black. */
function blockCount(size: number, black: Uint8Array): number {
  let count = 0;
  for (let cell = 0; cell < black.length - size; cell++) {
    if (cell % size === size - 1) continue;
    count += black[cell] & black[cell + 1] & black[cell + size] & black[cell + size + 1];
  }
  return count;
}

/** 0 for a layout that could be a published one. */
function flawsOf(size: number, black: Uint8Array, loneAllowance: number): number {
  let flaws = SPLIT_WEIGHT * (componentSizes(size, black, 0).length - 1) + blockCount(size, black);
  for (const clump of componentSizes(size, black, 1)) flaws += Math.max(0, clump - LARGEST_CLUMP);
  return flaws + Math.max(0, loneCount(size, black) - loneAllowance);
}

/** Swaps black orbits with white ones while that is no worse. Returns the flaws that are left. */
function tidy(
  black: Uint8Array,
  orbits: readonly Orbit[],
  flawsNow: () => number,
  random: Random,
): number {
  const [blacks, whites] = [1, 0].map((own) => orbits.filter(([cell]) => black[cell] === own));
  const swap = (i: number, j: number): void => {
    [blacks[i], whites[j]] = [whites[j], blacks[i]];
    for (const cell of blacks[i]) black[cell] = 1;
    for (const cell of whites[j]) black[cell] = 0;
  };
  let flaws = flawsNow();
  for (let left = SWAPS_PER_ORBIT * orbits.length; flaws > 0 && left > 0; left--) {
    const [i, j] = [random.below(blacks.length), random.below(whites.length)];
    if (blacks[i].length !== whites[j].length) continue;
    swap(i, j);
    const after = flawsNow();
    if (after <= flaws) flaws = after;
    else swap(i, j);
  }
  return flaws;
}

function givenLayout(options: Options): Layouts {
  const { size, pattern, black, symmetry, loneCells } = options;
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
    throw new UsageError(
      "the pattern needs both black and white cells; for a Sudoku's givens, add --kind sudoku",
    );
  }
  return { size: side, identity: layout.join(""), draw: () => layout };
}

/** The symmetry, and the numbers of black cells that it allows within the bounds. */
function choicesOf(size: number, { symmetry, black }: Options): [Symmetry, number[]] {
  const [least, most] = BLACK_SHARE.map((share) => Math.round(share * size * size));
  const bounds = boundsOf("black", black) ?? [least, most];
  for (const name of symmetry ? [symmetry] : (["rotate180", "none"] as const)) {
    const counts = orbitTotals(orbitsOf(name, size)).filter(
      (total) => isWithin(total, bounds) && total > 0 && total < size * size,
    );
    if (counts.length > 0) return [name, counts];
  }
  const layout = `${size}×${size} layout${symmetry ? ` with the symmetry ${symmetry}` : ""}`;
  throw new UsageError(
    `no ${layout} has ${describeBounds(bounds)} black cells; it needs both colours`,
  );
}

function randomLayouts(options: Options): Layouts {
  const { size = 9, loneCells = true } = options;
  const [symmetry, counts] = choicesOf(size, options);
  const orbits = orbitsOf(symmetry, size);
  const tidyRounds = counts[0] > size ** 2 / 2 ? TIDY_ROUNDS_IF_BLACK : TIDY_ROUNDS;
  const anyCount = (random: Random): number => counts[random.below(counts.length)];
  const distance = (count: number): number => Math.abs(count - USUAL_BLACK_SHARE * size * size);
  const isAllowed = (layout: Uint8Array): boolean => loneCells || loneCount(size, layout) === 0;

  const scatter = (missing: number, random: Random): Uint8Array | undefined => {
    const layout = new Uint8Array(size * size);
    // A cell that would leave a lone one at first may fit once its neighbours are black.
    for (const orbit of [...random.shuffled(orbits), ...random.shuffled(orbits)]) {
      if (orbit.length > missing || layout[orbit[0]]) continue;
      for (const cell of orbit) layout[cell] = 1;
      if (isAllowed(layout)) missing -= orbit.length;
      else for (const cell of orbit) layout[cell] = 0;
    }
    return missing === 0 ? layout : undefined;
  };

  const tidiest = (random: Random): Uint8Array | undefined => {
    const allowance = (LONE_ALLOWANCES[random.below(LONE_ALLOWANCES.length)] * size ** 2) / 81;
    let [best, fewest]: [Uint8Array | undefined, number] = [undefined, Infinity];
    for (let left = TIDYING_TRIES; fewest > 0 && left > 0; left--) {
      const drawn = Array.from({ length: COUNT_DRAWS }, () => anyCount(random));
      const layout = scatter(drawn.sort((a, b) => distance(a) - distance(b))[0], random);
      if (!layout) continue;
      const flawsNow = (): number =>
        isAllowed(layout) ? flawsOf(size, layout, Math.floor(allowance)) : Infinity;
      const flaws = tidy(layout, orbits, flawsNow, random);
      if (flaws < fewest) [best, fewest] = [layout, flaws];
    }
    return best;
  };

  return {
    size,
    identity: [size, symmetry, counts, loneCells],
    draw: (random, round) =>
      round <= tidyRounds ? tidiest(random) : scatter(anyCount(random), random),
  };
}

function checkSize(size: number = MAX_SIZE): void {
  if (size >= MIN_SIZE && size <= MAX_SIZE) return;
  throw new UsageError(`a Str8ts has ${MIN_SIZE} to ${MAX_SIZE} digits, not ${size}`);
}

/** The engine's solution is always the same one, so random givens are used to push it about. */
function stir(start: Str8ts, solution: Solution, random: Random, budget: Budget): Solution {
  const pushed = start.withGivens(start.givens.slice());
  const { size, givens, black } = pushed;
  const whites = range(black.length).filter((cell) => !black[cell] && !givens[cell]);
  for (const cell of random.shuffled(whites).slice(0, 3 * size)) {
    givens[cell] = 1 + random.below(size);
    const other = trySolutions(pushed, 1, budget, STIR_NODES)?.[0];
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

function makerOf(options: Options): GridMaker {
  const isGiven = options.pattern !== undefined;
  checkSize(options.size);
  const { size, identity, draw } = isGiven ? givenLayout(options) : randomLayouts(options);
  checkSize(size);
  return {
    identity,
    cellCount: size ** 2,
    fill(random, budget, { rounds, failures }) {
      const black = draw(random, rounds);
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
      return {
        puzzle: full,
        orbits: cells.sort((a, b) => black[a] - black[b]).map((cell) => [cell]),
      };
    },
    clueObstacle: ([least]) =>
      least > size ** 2 ? `there are only ${size ** 2} cells` : undefined,
    maxNodes: 20_000,
    mustBeMinimal: true,
    maxRounds: size === MIN_SIZE ? MAX_SMALLEST_ROUNDS : MAX_ROUNDS,
  };
}

function draftTerms(draft: Str8ts, { symmetry = "none" }: Options): DraftTerms {
  for (const orbit of orbitsOf(symmetry, draft.size)) {
    const [black, white] = [1, 0].map((own) => orbit.find((cell) => draft.black[cell] === own));
    if (black === undefined || white === undefined) continue;
    throw new UsageError(
      `the draft's black cells lack the symmetry ${symmetry}: ${draft.cellName(black)} is black, but ${draft.cellName(white)} is white`,
    );
  }
  return {
    symmetry: "none",
    leastClues: 0,
    maxRounds: MAX_DRAFT_ROUNDS,
    another: (known, random, budget) => stir(draft, known, random, budget),
  };
}

export const setting: SettingPart<Options> = {
  options: STR8TS_OPTIONS,
  pattern: "the black cells of a Str8ts",
  maker: makerOf,
  draftTerms,
};
