// The few SVG shapes that every drawing is made of. They carry no style sheet, so that they look
// the same in any viewer and under any Content-Security-Policy.
import type { Solution } from "../families/puzzle.js";
import { markup } from "../write/escape.js";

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
