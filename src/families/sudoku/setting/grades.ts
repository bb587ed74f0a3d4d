// The grades that a Sudoku can have. The page imports this, so it imports little itself.
import { type Grade, GRADES } from "../../../core/ratings.js";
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
  // A large sample held nothing harder.
  "4,killer": "moderate",
};

/** Large samples of these held no extreme puzzle, so `generate` nearly always gives up on one. */
const SELDOM_EXTREME = ["5,jigsaw", "5,latin", "5,latin,x", "6"];

function keyOf({ size = 9, variant = "" }: GridKind): string {
  return [size, ...[...new Set(variantNames(variant))].sort()].join();
}

/** `generate` refuses a harder one at once. */
export function hardestGrade(grid: GridKind): Grade {
  return HARDEST[keyOf(grid)] ?? "extreme";
}

/** The grades that `generate` can be expected to make, from the easiest. */
export function possibleGrades(grid: GridKind): readonly Grade[] {
  // Steps know nothing of these rules, so a puzzle under them has no grade.
  if (variantNames(grid.variant ?? "").some((name) => Object.hasOwn(MOVE_RULES, name))) return [];
  const isSeldom = SELDOM_EXTREME.includes(keyOf(grid));
  return GRADES.slice(0, GRADES.indexOf(isSeldom ? "diabolical" : hardestGrade(grid)) + 1);
}
