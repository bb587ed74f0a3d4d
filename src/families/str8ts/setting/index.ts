// Random digits for the layout of a Str8ts.
import type { Budget } from "../../../core/budget.js";
import { UsageError } from "../../../core/errors.js";
import type { Random } from "../../../core/random.js";
import { range } from "../../../core/range.js";
import { trySolutions } from "../../../search/find.js";
import type { GenerateOptions } from "../../../setting/generate/options.js";
import type { GridMaker, SettingPart } from "../../../setting/parts.js";
import type { Solution } from "../../puzzle.js";
import { MAX_SIZE, MIN_SIZE } from "../model.js";
import { Str8ts } from "../str8ts.js";
import { givenLayout, randomLayouts } from "./black-cells.js";

/** Now and then a nearly empty layout needs a huge search. Another try is cheaper. */
const FILL_NODES = 2000;
const STIR_NODES = 200;
const MAX_ROUNDS = 5000;
/** Only one 4×4 in a few thousand is tough or diabolical. */
const MAX_SMALLEST_ROUNDS = 20_000;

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

function makerOf(options: GenerateOptions): GridMaker {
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

export const setting: SettingPart = {
  options: ["black", "loneCells"],
  pattern: "the black cells of a Str8ts",
  maker: makerOf,
};
