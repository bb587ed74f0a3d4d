// Random regions for a jigsaw Sudoku, with a full grid that fits them.
import type { Budget } from "../../../core/budget.js";
import type { Random } from "../../../core/random.js";
import { range } from "../../../core/range.js";
import { trySolutions } from "../../../search/find.js";
import { componentSizes, neighboursIn } from "../../../setting/generate/connected.js";
import { squareSymmetry } from "../../grid.js";
import { defaultSymbols, type Rules, withRules } from "../rules.js";
import { Sudoku } from "../sudoku.js";

/** Published regions have about this many times as much border as boxes. With more, few grids fit. */
const BORDER_GROWTH = 1.6;
const SWAPS_PER_CELL = 40;
const FILL_NODES_PER_CELL = 40;
/** Past this size, a search seldom finds the digits for regions that were drawn without them. */
const LARGEST_SEARCHED = 19;
const FAILURES_BEFORE_DIGITS = 20;
/** Each time that so many tries have failed, one more region may be a rectangle. */
const FAILURES_PER_RECTANGLE = 200;

/** Each cell's region, as near to boxes as the size allows: bands, each cut up column by column. */
function compactRegions(size: number): Uint8Array {
  const regions = new Uint8Array(size * size);
  const bands = Math.round(Math.sqrt(size));
  for (let band = 0; band < bands; band++) {
    const [top, bottom] = [band, band + 1].map((edge) => Math.round((edge * size) / bands));
    const height = bottom - top;
    for (let i = 0; i < height * size; i++) {
      regions[(top + (i % height)) * size + Math.floor(i / height)] = top + Math.floor(i / size);
    }
  }
  return regions;
}

/** Regions are named in the order in which they first appear. */
export function regionText<T>(regions: Iterable<T>): string {
  const order = [...new Set(regions)];
  const symbols = defaultSymbols(order.length);
  const nameOf = (index: number): string => symbols[index] ?? String.fromCodePoint(0x100 + index);
  return Array.from(regions, (region) => nameOf(order.indexOf(region))).join("");
}

/** Stands in for the regions while the other rules are checked. */
export function plainRegions(size: number): string {
  return regionText(compactRegions(size));
}

function rectangleCount(size: number, regions: Uint8Array): number {
  return range(size).filter((region) => {
    const cells = range(regions.length).filter((cell) => regions[cell] === region);
    const rows = new Set(cells.map((cell) => Math.floor(cell / size)));
    return rows.size * new Set(cells.map((cell) => cell % size)).size === size;
  }).length;
}

/**
 * Lets neighbouring regions swap cells, as long as both stay in one piece. With `digits`, the two
 * cells hold the same digit, so that the grid stays sound.
 */
function reshape(size: number, regions: Uint8Array, random: Random, digits?: Uint8Array): void {
  const neighbours = neighboursIn(size);
  const cells = range(regions.length);
  const borderAt = (cell: number): number =>
    neighbours[cell].filter((other) => regions[other] !== regions[cell]).length;
  const move = (cell: number, region: number): number => {
    const before = borderAt(cell);
    regions[cell] = region;
    return borderAt(cell) - before;
  };
  const members = range(size).map((region) => cells.filter((cell) => regions[cell] === region));
  let slack = ((BORDER_GROWTH - 1) * cells.reduce((sum, cell) => sum + borderAt(cell), 0)) / 2;
  for (let left = SWAPS_PER_CELL * cells.length; left > 0; left--) {
    const a = random.below(cells.length);
    const [here, there] = [regions[a], regions[neighbours[a][random.below(neighbours[a].length)]]];
    if (here === there) continue;
    const offers = members[there].filter(
      (b) =>
        (!digits || digits[a] === digits[b]) &&
        neighbours[b].some((next) => next !== a && regions[next] === here),
    );
    if (offers.length === 0) continue;
    const b = offers[random.below(offers.length)];
    const growth = move(a, there) + move(b, here);
    if (
      growth <= slack &&
      [here, there].every((r) => componentSizes(size, regions, r).length === 1)
    ) {
      slack -= growth;
      members[here][members[here].indexOf(a)] = b;
      members[there][members[there].indexOf(b)] = a;
    } else [regions[a], regions[b]] = [here, there];
  }
}

/** A full grid under these rules but in new regions, or undefined if this try came to nothing. */
export function jigsawGrid(
  rules: Rules,
  random: Random,
  budget: Budget,
  failures: number,
): { regions: string; digits: Uint8Array } | undefined {
  const { size } = rules;
  const compact = compactRegions(size);
  const regions = Uint8Array.from(squareSymmetry(size, random.below(8)), (cell) => compact[cell]);
  // Constraints may leave few regions that have a grid. Then every other try begins with the grid.
  const isDigitsFirst =
    size > LARGEST_SEARCHED ||
    (failures > FAILURES_BEFORE_DIGITS && failures % 2 === 1 && rules.constraints.length > 0);
  if (!isDigitsFirst) reshape(size, regions, random);
  const mostNodes = FILL_NODES_PER_CELL * regions.length * (isDigitsFirst ? failures + 1 : 1);
  const reshaped = withRules(rules, { regions: regionText(regions) });
  const empty = new Sudoku(reshaped, new Uint8Array(regions.length));
  const found = trySolutions(empty, 1, budget, mostNodes, random.next())?.[0];
  if (!found) return undefined;
  const digits = Uint8Array.from(found);
  if (isDigitsFirst) reshape(size, regions, random, digits);
  const allowed = Math.min(failures / FAILURES_PER_RECTANGLE, size / 2);
  return rectangleCount(size, regions) > allowed
    ? undefined
    : { regions: regionText(regions), digits };
}
