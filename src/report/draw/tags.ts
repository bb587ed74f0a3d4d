// Small labels in the corners of cells, and the cages that they belong to.
import { CELL, isConnected, outline, type Spot } from "./cells.js";
import { box, COLORS, filled, group, stroked, text, textWidth } from "./shapes.js";

export const TAG_SIZE = 9;
const CAGE_INSET = 4;

export interface Tagged {
  readonly cells: readonly number[];
  readonly text: string;
}

/** a, b, …, z, aa, ab, … */
export function letters(index: number): string {
  const last = String.fromCharCode(97 + (index % 26));
  return index < 26 ? last : letters(Math.floor(index / 26) - 1) + last;
}

/** Gathers the labels that share a corner of a cell. */
export class Tags extends Map<number, string> {
  add(cell: number, tag: string): void {
    if (tag) this.set(cell, this.has(cell) ? `${this.get(cell)} ${tag}` : tag);
  }
}

/** An outline cannot show a cage that is split or overlaps another, so that has a letter too. */
function cageTags(cages: readonly Tagged[], spots: readonly Spot[]): Tags {
  const owners = spots.map(() => 0);
  for (const { cells } of cages) for (const cell of cells) owners[cell]++;
  const tags = new Tags();
  let lettered = 0;
  for (const { cells, text: own } of cages) {
    const isPlain =
      isConnected(cells.map((cell) => spots[cell])) && cells.every((cell) => owners[cell] === 1);
    const letter = isPlain ? "" : letters(lettered++);
    const [first, ...rest] = cells.toSorted((a, b) => a - b);
    tags.add(first, own + letter);
    for (const cell of rest) tags.add(cell, letter);
  }
  return tags;
}

/** Each of the `others` tags its first cell. */
export function drawCages(
  cages: readonly Tagged[],
  others: readonly Tagged[],
  spots: readonly Spot[],
): string {
  const edges = cages.flatMap(({ cells }) =>
    outline(
      cells.map((cell) => spots[cell]),
      CAGE_INSET,
    ),
  );
  const tags = cageTags(cages, spots);
  for (const other of others) tags.add(other.cells[0], other.text);
  const texts = Array.from(tags, ([cell, tag]) => {
    const [x, y] = spots[cell].map((at) => at * CELL + 2);
    const backing = box(x, y, Math.ceil(textWidth(tag) * TAG_SIZE) + 1, TAG_SIZE + 1);
    return filled([backing], COLORS.paper) + text(tag, { x: x + 0.5, y: y + TAG_SIZE - 1 });
  });
  return (
    stroked(edges, COLORS.ink, 0.8, { class: "cages", "stroke-dasharray": "3 2" }) +
    group({ class: "sums", "font-size": TAG_SIZE }, texts)
  );
}
