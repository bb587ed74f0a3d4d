// Rules that several programs have, each restated exactly in ours.
import { range } from "../../core/range.js";
import { EDGE_MOVES } from "../../families/sudoku/board.js";
import { total } from "../../families/sudoku/constraints/constraint.js";
import { digitsUpTo } from "../../families/sudoku/digit-sets.js";
import type { Cells } from "./areas.js";
import { hasRepeat, type Sketch } from "./sketch.js";

type PairTest = (high: number, low: number) => boolean;
/** The edges that have a dot, and those that have an X or a V. */
export type Marked = Record<"dots" | "letters", Set<string>>;
/** Gives the same number for the digits of one group. */
export type Grouping = (digit: number) => number;

export const differBy =
  (gap: number): PairTest =>
  (high, low) =>
    high === low + gap;
export const inRatio =
  (ratio: number): PairTest =>
  (high, low) =>
    high === low * ratio;
export const addUpTo =
  (sum: number): PairTest =>
  (high, low) =>
    high + low === sum;

/** The cells from a place on, in even steps, up to the edge of the grid. */
export function ray(
  { board }: Sketch,
  [row, column]: readonly number[],
  [down, across]: readonly number[],
): number[] {
  const cells: number[] = [];
  for (let cell; (cell = board.cellAt(row, column)) !== undefined; row += down, column += across)
    cells.push(cell);
  return cells;
}

/** The row or column that a clue looks along, if it is beside the grid. */
export function lineOfSight(sketch: Sketch, row: number, column: number): number[] {
  const inward = (at: number): number => (at === -1 ? 1 : at === sketch.size ? -1 : 0);
  const [down, across] = [inward(row), inward(column)];
  if (Math.abs(down) === Math.abs(across)) return [];
  return ray(sketch, [row + down, column + across], [down, across]);
}

/** Each run of so many cells along a line. */
export function windows(cells: Cells, length: number): number[][] {
  return range(Math.max(0, cells.length - length + 1)).map((at) => cells.slice(at, at + length));
}

/** Those of the four cells around the top left corner of a place that are in the grid. */
export function aroundCorner({ board }: Sketch, row: number, column: number): number[] {
  return range(4).flatMap((i) => board.cellAt(row - 1 + (i >> 1), column - 1 + (i % 2)) ?? []);
}

function pairTable(sketch: Sketch, cells: Cells, allows: PairTest): void {
  if (cells.length !== 2) sketch.fail(`has ${cells.length} cells, but must have 2`);
  sketch.table(cells, ([x, y]) => allows(Math.max(x, y), Math.min(x, y)));
}

export function differenceDot(sketch: Sketch, cells: Cells, gap: number): void {
  if (gap === 1) sketch.add("white-dot", cells);
  else pairTable(sketch, cells, differBy(gap));
}

export function ratioDot(sketch: Sketch, cells: Cells, ratio: number): void {
  if (ratio === 2) sketch.add("black-dot", cells);
  else pairTable(sketch, cells, inRatio(ratio));
}

/** The same for two neighbours in either order. */
export function edgeKey(cells: Cells): string {
  return cells.toSorted((a, b) => a - b).join();
}

/** A negative rule: every two neighbours fail each test that their edge gives. */
export function banAtEdges(sketch: Sketch, bansAt: (edge: string) => readonly PairTest[]): void {
  for (const cells of sketch.board.pairsApart(EDGE_MOVES)) {
    const bans = bansAt(edgeKey(cells));
    if (bans.length > 0)
      pairTable(sketch, cells, (high, low) => !bans.some((ban) => ban(high, low)));
  }
}

/** Where there is no dot, these tests fail. If `hasAllLetters`, no other edge could have an X or a V. */
export function banUnmarked(
  sketch: Sketch,
  marked: Marked,
  dots: readonly PairTest[],
  hasAllLetters: boolean,
): void {
  if (dots.length === 0 && !hasAllLetters) return;
  banAtEdges(sketch, (edge) => [
    ...(marked.dots.has(edge) ? [] : dots),
    ...(hasAllLetters && !marked.letters.has(edge) ? [addUpTo(5), addUpTo(10)] : []),
  ]);
}

export function parity(sketch: Sketch, cell: number, rest: number): void {
  sketch.add("digits", [cell], { digits: digitsUpTo(sketch.size).filter((d) => d % 2 === rest) });
}

/** Each cell is above, or below, every neighbour that is not one of them. */
export function extremes(sketch: Sketch, cells: Cells, isMaximum: boolean): void {
  const [{ board }, marked] = [sketch, new Set(cells)];
  for (const own of marked) {
    const [row, column] = board.coordinatesOf(own);
    const beside = [-1, 1].map((by) => board.cellAt(row, column + by));
    for (const other of [...beside, ...[-1, 1].map((by) => board.cellAt(row + by, column))]) {
      if (other !== undefined && !marked.has(other))
        sketch.add("thermo", isMaximum ? [other, own] : [own, other]);
    }
  }
}

/** The bulb's digits, in reading order, are the sum of the shaft. */
export function arrow(sketch: Sketch, bulb: Cells, shaft: Cells): void {
  if (bulb.length === 0 || shaft.length === 0) sketch.fail("needs a circle, and cells after it");
  const pill = bulb.length > 1 ? { pill: bulb.length } : {};
  // Programs differ on what number two such digits make.
  if (bulb.length > 1 && sketch.size > 9) sketch.fail("has a pill, which is read only up to 9×9");
  sketch.add("arrow", [...bulb.toSorted((a, b) => a - b), ...shaft], pill);
}

/** Each line starts at a cell of the bulb. */
export function arrowsFrom(sketch: Sketch, bulb: Cells, lines: readonly Cells[]): void {
  for (const [start, ...shaft] of lines.filter(({ length }) => length > 1)) {
    if (!bulb.includes(start)) sketch.fail("has a line that does not start at its circle");
    arrow(sketch, bulb, shaft);
  }
}

/** The cell's digit says where, among the cells of its house, the number of its own place is. */
export function indexer(sketch: Sketch, cell: number, house: "row" | "column" | "box"): void {
  const [row, column] = sketch.board.coordinatesOf(cell);
  const cells =
    house === "box"
      ? (sketch.regionOf(cell) ?? sketch.fail("needs boxes or regions"))
      : house === "row"
        ? ray(sketch, [row, 0], [0, 1])
        : ray(sketch, [0, column], [1, 0]);
  const place = cells.indexOf(cell) + 1;
  sketch.add("index", cells, { digit: place, at: place });
}

/** Any so many cells in a row, as there are groups, hold a digit from each. */
export function groupLine(sketch: Sketch, cells: Cells, count: number, groupOf: Grouping): void {
  const digits = digitsUpTo(sketch.size);
  const isLike = (other: Grouping): boolean =>
    digits.every((x) =>
      digits.every((y) => (groupOf(x) === groupOf(y)) === (other(x) === other(y))),
    );
  // Any other loop is held only along its list, and not across its join.
  const isLoop = cells[0] === cells.at(-1) && (cells.length - 1) % count === 0 && cells.length > 3;
  if (!hasRepeat(cells.slice(Number(isLoop))) && count > 1 && count <= sketch.size) {
    if (isLike((digit) => digit % count))
      return sketch.line("modular", cells, count === 3 ? {} : { modulus: count });
    if (sketch.size % 3 === 0 && isLike((digit) => Math.ceil((3 * digit) / sketch.size)))
      return sketch.line("entropic", cells);
  }
  cells.forEach((cell, at) => {
    for (const next of cells.slice(at + 1, at + count))
      sketch.table([cell, next], ([x, y]) => groupOf(x) !== groupOf(y));
  });
}

/** Every 2×2 square holds a digit from each set, which has the bit `d` for the digit `d`. */
export function groupSquares(sketch: Sketch, sets: readonly number[]): void {
  for (const row of digitsUpTo(sketch.size - 1)) {
    for (const column of digitsUpTo(sketch.size - 1)) {
      const cells = aroundCorner(sketch, row, column);
      sketch.table(cells, (digits) => sets.every((set) => digits.some((d) => set & (1 << d))));
    }
  }
}

/** Each part has the same sum. */
export function equalSums(sketch: Sketch, parts: readonly Cells[]): void {
  if (parts.some(({ length }) => length === 0)) sketch.fail("has a part with no cells");
  if (parts.length < 2) return;
  const homes = parts.map((part) => sketch.regions.find((r) => part.every((c) => r.includes(c))));
  if (homes.every((home, i) => home && home !== homes[i - 1]) && !hasRepeat(parts.flat()))
    return sketch.add("region-sum", parts.flat());
  const [shortest, ...others] = parts.toSorted((a, b) => a.length - b.length);
  const { length } = shortest;
  for (const other of others) {
    const cells = [...shortest, ...other];
    if (length === 1) sketch.add("arrow", cells);
    else if (length === 2) sketch.add("double-arrow", [shortest[0], ...other, shortest[1]]);
    else sketch.table(cells, (digits) => 2 * total(digits.slice(0, length)) === total(digits));
  }
}

/** No more than `most` of the cells hold the digit: of any one more, some cell lacks it. */
function atMost(sketch: Sketch, cells: Cells, digit: number, most: number): void {
  const choose = (chosen: Cells, from: number): void => {
    if (chosen.length > most) return sketch.table(chosen, (held) => held.some((d) => d !== digit));
    sketch.spend(cells.length - from);
    for (let at = from; at < cells.length; at++) {
      // Cells of one row or column cannot both hold it.
      if (!chosen.some((cell) => sketch.areInLine(cell, cells[at])))
        choose([...chosen, cells[at]], at + 1);
    }
  };
  choose([], 0);
}

/** Each digit that has a count is in just so many of the cells. */
export function exactCounts(
  sketch: Sketch,
  cells: Cells,
  counts: ReadonlyMap<number, number>,
): void {
  if (hasRepeat(cells)) sketch.fail("lists a cell twice");
  const digits = [...counts].flatMap(([digit, count]) => range(count).fill(digit));
  if (digits.length > 0) sketch.add("quad", cells, { digits });
  if (digits.length >= cells.length) return;
  for (const [digit, count] of counts) atMost(sketch, cells, digit, count);
}

/** A clue such as 2315 says "two 3s and one 5". */
export function lookAndSay(sketch: Sketch, cells: Cells, clue: string): void {
  const pairs = /^(\d\d)*$/.test(clue) ? (clue.match(/../g) ?? []) : undefined;
  const counts = new Map(pairs?.map(([count, digit]) => [Number(digit), Number(count)]));
  if (counts.size !== pairs?.length) sketch.fail("needs a count and a digit, for each digit once");
  exactCounts(sketch, cells, counts);
}
