// What the drawings of grids share: square cells, outlines around sets of them, and digits.
import { differingCells, type DigitGrid, type Footprint } from "../families/grid.js";
import type { Look } from "./part.js";
import { box, centredText, filled, group, type Overlay, textWidth } from "./shapes.js";

export const CELL = 40;
const RING_INSET = 3;

/** A cell's column and row, from 0. */
export type Spot = readonly [x: number, y: number];

const DIRECTIONS: readonly Spot[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export function spotsOf({ places, width }: Footprint): Spot[] {
  return places.map((place) => [place % width, Math.floor(place / width)]);
}

export function square([x, y]: Spot, inset: number = 0): string {
  return box(x * CELL + inset, y * CELL + inset, CELL - 2 * inset);
}

/** The edge of a set of cells, moved inwards by `inset`, as parts of a path. */
export function outline(spots: readonly Spot[], inset: number = 0): string[] {
  const inside = new Set(spots.map(String));
  const has = (x: number, y: number): boolean => inside.has(`${x},${y}`);
  const half = CELL / 2;
  return spots.flatMap(([x, y]) =>
    DIRECTIONS.filter(([outX, outY]) => !has(x + outX, y + outY)).map(([outX, outY]) => {
      // An edge stops short of an outer corner, and runs on to meet an inner one.
      const end = (alongX: number, alongY: number): string => {
        const turnsOut = has(x + alongX + outX, y + alongY + outY);
        const reach = half + (has(x + alongX, y + alongY) ? (turnsOut ? inset : 0) : -inset);
        const endX = x * CELL + half + outX * (half - inset) + alongX * reach;
        const endY = y * CELL + half + outY * (half - inset) + alongY * reach;
        return `${endX} ${endY}`;
      };
      return `M${end(outY, -outX)} ${end(-outY, outX)}`;
    }),
  );
}

export function isConnected(spots: readonly Spot[]): boolean {
  const unreached = new Set(spots.slice(1).map(String));
  const reached = spots.slice(0, 1);
  for (const [x, y] of reached) {
    for (const [stepX, stepY] of DIRECTIONS) {
      const next: Spot = [x + stepX, y + stepY];
      if (unreached.delete(String(next))) reached.push(next);
    }
  }
  return unreached.size === 0;
}

function cellText(content: string, [x, y]: Spot, { digitSize, digitDrop }: Look): string {
  const size = Math.min(digitSize, (0.72 * CELL) / textWidth(content));
  return centredText(content, (x + 0.5) * CELL, (y + 0.5) * CELL + digitDrop, size);
}

/** Ringed as well as shaded, so that they show in black and white. */
export function differenceMarks(puzzle: DigitGrid, { pair }: Overlay, { colors }: Look): string {
  const spots = spotsOf(puzzle.footprint);
  const rings = pair ? differingCells(...pair).map((cell) => square(spots[cell], RING_INSET)) : [];
  return filled(rings, colors.differsShade, { class: "differs", stroke: colors.differs });
}

/** The solution in the open cells, with both digits where a pair differs. */
export function solvedDigits(puzzle: DigitGrid, overlay: Overlay, look: Look): string {
  const { givens, symbols } = puzzle;
  const { solution = [], pair } = overlay;
  const spots = spotsOf(puzzle.footprint);
  const texts = solution.flatMap((digit, cell) => {
    if (digit === 0 || givens[cell] !== 0) return [];
    const digits = new Set(pair?.map((each) => each[cell]) ?? [digit]);
    return [cellText(Array.from(digits, (d) => symbols[d - 1]).join("/"), spots[cell], look)];
  });
  const slant = look.isBlack ? "italic" : undefined;
  return group({ class: "solved", fill: look.colors.solved, "font-style": slant }, texts);
}

/** Those on black cells are a group of their own. */
export function givenDigits(puzzle: DigitGrid, look: Look, onBlack: boolean = false): string {
  const { givens, symbols } = puzzle;
  const texts = spotsOf(puzzle.footprint).flatMap((spot, cell) =>
    givens[cell] && puzzle.isBlack(cell) === onBlack
      ? [cellText(symbols[givens[cell] - 1], spot, look)]
      : [],
  );
  const fill = onBlack ? look.colors.paper : look.colors.ink;
  return group({ class: "givens", fill, "font-weight": 600 }, texts);
}
