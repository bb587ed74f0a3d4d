// The few SVG shapes that every drawing is made of. They carry no style sheet, so that they look
// the same in any viewer and under any Content-Security-Policy.
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { markup } from "../write/escape.js";

export const COLORS = {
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

/** Shapes that fill the rectangle from the origin to `width` and `height`. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly string[];
  /** Where the board lies, if something stands around it. */
  readonly margins?: { top: number; right: number; bottom: number; left: number };
}

/** What is shown beside the puzzle itself. */
export interface Overlay {
  readonly solution?: Solution;
  /** Two solutions, whose differences are marked. */
  readonly pair?: readonly [Solution, Solution];
}

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** `inner` is markup already. */
export function element(name: string, attributes: Attributes, inner?: string): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === "number" ? Math.round(value * 10) / 10 : markup(value)}"`;
  }
  return inner === undefined ? `<${tag}/>` : `<${tag}>${inner}</${name}>`;
}

export function group(attributes: Attributes, shapes: readonly string[]): string {
  return shapes.length === 0 ? "" : element("g", attributes, shapes.join(""));
}

export function text(content: string, attributes: Attributes): string {
  return element("text", attributes, markup(content));
}

/** Text whose capitals are centred on a point. Not every viewer knows `dominant-baseline`. */
export function centredText(content: string, x: number, y: number, size: number): string {
  return text(content, { x, y: y + 0.36 * size, "font-size": size, "text-anchor": "middle" });
}

export function filled(parts: readonly string[], fill: string, more: Attributes = {}): string {
  return parts.length === 0 ? "" : element("path", { fill, ...more, d: parts.join("") });
}

export function stroked(
  parts: readonly string[],
  stroke: string,
  width: number,
  more: Attributes = {},
): string {
  return filled(parts, "none", { stroke, "stroke-width": width, ...more });
}

/** A part of a path. */
export function box(x: number, y: number, width: number, height: number = width): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** A generous guess at a text's width, in units of its font size. */
export function textWidth(content: string): number {
  let width = 0;
  for (const character of content) {
    if (/[MWmw@%]|[^\0-\u2e7f]/u.test(character)) width += 1.05;
    else if (/[ !'(),.:;Ifijlrt|]/.test(character)) width += 0.4;
    else width += /\p{Lu}/u.test(character) ? 0.76 : 0.64;
  }
  return width;
}

/** In colour for a screen, or in black ink for a booklet. */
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
  digitSize: 25,
  digitDrop: 0,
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
