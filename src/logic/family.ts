// The families' `logic` parts.
import parts from "../families/generated/logic.js";
import { familyOf, type GridPuzzle, type Puzzle } from "../families/index.js";
import type { Grid } from "./grid.js";
import type { LogicPart, StepRule } from "./rule.js";

type GridKind = GridPuzzle["kind"];

/** Each part is given only the puzzles and grids of its own kind. */
const PARTS = parts as unknown as Record<GridKind, LogicPart>;

export function hasLogic(puzzle: Puzzle): puzzle is GridPuzzle {
  return puzzle.kind in parts;
}

export function logicOf({ kind }: GridPuzzle): LogicPart {
  return PARTS[kind];
}

/** Why a puzzle has no steps, and so no grade, if it has none. */
export function stepObstacle(puzzle: Puzzle): string | undefined {
  if (hasLogic(puzzle)) return logicOf(puzzle).obstacle?.(puzzle);
  return `steps speak of cells and digits, which ${familyOf(puzzle.kind).title} lacks`;
}

const tables: Partial<Record<GridKind, readonly StepRule[]>> = {};

/** All of a kind's rules, shortest first. They fit only the grids of that kind. */
export function stepRulesOf(kind: GridKind): readonly StepRule[] {
  return (tables[kind] ??= PARTS[kind].rules());
}

export function allStepRules(): StepRule[] {
  return (Object.keys(parts) as GridKind[]).flatMap(stepRulesOf);
}

export function gridOf(puzzle: GridPuzzle): Grid {
  return logicOf(puzzle).gridOf(puzzle);
}
