// The grades that a Sudoku can have. The page imports this, so it imports little itself.
import { type Grade, GRADES } from "../../../core/ratings.js";
import type { Symmetry } from "../../../setting/symmetry.js";
import { MOVE_RULES } from "../constraints/moves.js";
import { variantNames } from "../variants.js";

type GridKind = { readonly size?: number; readonly variant?: string };

/** The hardest Sudoku, by its size and then its variants in alphabetical order. */
const HARDEST: Readonly<Record<string, Grade>> = {
  // Every minimal puzzle of these has been graded.
  "4": "gentle",
  "4,disjoint": "gentle",
  "4,latin": "gentle",
  "4,windoku": "gentle",
  "4,x": "gentle",
  "4,latin,x": "moderate",
  "4,jigsaw": "moderate",
  "4,jigsaw,x": "moderate",
  "9,roxdoku": "diabolical",
  // A large sample held nothing harder.
  "4,killer": "moderate",
};

/** The same where symmetric givens allow less, whichever the symmetry. All these were graded too. */
const HARDEST_IF_SYMMETRIC: Readonly<Record<string, Grade>> = { "9,roxdoku": "tough" };

/** Large samples of these held no extreme puzzle, so `generate` nearly always gives up on one. */
const SELDOM_EXTREME = ["5,jigsaw", "5,latin", "5,latin,x", "6"];

function keyOf({ size = 9, variant = "" }: GridKind): string {
  return [size, ...[...new Set(variantNames(variant))].sort()].join();
}

/** `generate` refuses a harder one at once. */
export function hardestGrade(grid: GridKind, symmetry: Symmetry): Grade {
  const key = keyOf(grid);
  return (symmetry === "none" ? undefined : HARDEST_IF_SYMMETRIC[key]) ?? HARDEST[key] ?? "extreme";
}

/** The grades that `generate` can be expected to make with the page's symmetry, from the easiest. */
export function possibleGrades(grid: GridKind): readonly Grade[] {
  // Steps know nothing of these rules, so a puzzle under them has no grade.
  if (variantNames(grid.variant ?? "").some((name) => Object.hasOwn(MOVE_RULES, name))) return [];
  const isSeldom = SELDOM_EXTREME.includes(keyOf(grid));
  const hardest = isSeldom ? "diabolical" : hardestGrade(grid, "rotate180");
  return GRADES.slice(0, GRADES.indexOf(hardest) + 1);
}
