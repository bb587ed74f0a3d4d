// What a family provides to pictures and booklets.
import type { Puzzle } from "../families/index.js";
import type { Look } from "./look.js";
import type { Drawing, Overlay } from "./shapes.js";

export interface RuleText {
  readonly name: string;
  readonly text: string;
}

export function ruleIf(holds: unknown, name: string, text: string): RuleText[] {
  return holds ? [{ name, text }] : [];
}

/** A family's `draw` part. */
export interface DrawPart<P extends Puzzle = Puzzle> {
  /** Such as `9×9 Sudoku with diagonals, cages`. */
  title(puzzle: P): string;
  /** Whether the title names rules beyond the usual, which a solver with a pencil must know. */
  needsTitle?(puzzle: P): boolean;
  /** Why a puzzle cannot be drawn, if it cannot. */
  obstacle?(puzzle: P): string | undefined;
  drawing(puzzle: P, overlay: Overlay, look: Look): Drawing;
  /** In a player's words: each rule once, the most basic first. */
  rules(puzzle: P): RuleText[];
  /** Why the rules do not fit on a page, if they do not. */
  rulesObstacle?(puzzle: P): string | undefined;
}
