// What a family provides to pictures and booklets, and how those look: in colour for a screen, or
// in black ink for a booklet.
import type { Puzzle } from "../families/index.js";
import { visible } from "../write/escape.js";
import type { Drawing, Overlay } from "./shapes.js";

const COLORS = {
  ink: "#1f2328",
  paper: "#fff",
  rule: "#9aa3ad",
  quiet: "#57606a",
  shade: "#dfe3e8",
  solved: "#0b5cd5",
  solvedShade: "#d6e6fd",
  differs: "#b45f06",
  differsShade: "#ffe9b0",
} as const;

export interface Look {
  /** Set when only shapes and shades of grey may tell marks apart. */
  readonly isBlack: boolean;
  readonly colors: Readonly<Record<keyof typeof COLORS, string>>;
  /** The width of the line round a box, a region or a grid. */
  readonly wall: number;
  /** Of cage sums, and other labels in a cell's corner. */
  readonly tagSize: number;
  readonly digitSize: number;
  /** How far below the middle of its cell a digit stands. */
  readonly digitDrop: number;
  /** What changes in a grid that has such labels, to keep its digits clear of them. */
  readonly besideTags?: Partial<Look>;
}

export const SCREEN: Look = {
  isBlack: false,
  colors: COLORS,
  wall: 2.5,
  tagSize: 9,
  digitSize: 25,
  digitDrop: 0,
};

export const PRINT: Look = {
  ...SCREEN,
  isBlack: true,
  colors: {
    ink: "#000",
    paper: "#fff",
    rule: "#888",
    quiet: "#000",
    shade: "#ddd",
    solved: "#000",
    solvedShade: "#ccc",
    differs: "#000",
    differsShade: "none",
  },
  wall: 3.2,
  tagSize: 14,
  besideTags: { digitSize: 21, digitDrop: 4 },
};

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

const MAX_NAME_LENGTH = 24;

/** A user's name for something, as a picture has room to show it. */
export function shownName(name: string): string {
  const characters = Array.from(visible(name));
  const start = characters.slice(0, MAX_NAME_LENGTH).join("");
  return characters.length > MAX_NAME_LENGTH ? `${start}…` : start;
}
