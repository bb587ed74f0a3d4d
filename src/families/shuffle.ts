import type { Random } from "../core/random.js";
import { familyOf, type Puzzle } from "./index.js";

export function shufflePuzzle(puzzle: Puzzle, random: Random): Puzzle {
  return familyOf(puzzle.kind).shuffle?.(puzzle, random) ?? puzzle;
}
