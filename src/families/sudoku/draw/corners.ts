// Draws the outlines of cages, and labels in the corners of cells.
import { CELL, isConnected, outline, type Spot } from "../../../draw/cells.js";
import type { Look } from "../../../draw/part.js";
import { box, filled, group, stroked, text, textWidth } from "../../../draw/shapes.js";

const CAGE_INSET = 4;
/** A long tag shrinks to stay in its cell, but no further than this. */
const LEAST_TAG_SIZE = 9;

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
export function cageLetters(cages: readonly Tagged[], spots: readonly Spot[]): string[] {
  const owners = spots.map(() => 0);
  for (const { cells } of cages) for (const cell of cells) owners[cell]++;
  let lettered = 0;
  return cages.map(({ cells }) => {
    const isPlain =
      isConnected(cells.map((cell) => spots[cell])) && cells.every((cell) => owners[cell] === 1);
    return isPlain ? "" : letters(lettered++);
  });
}

/** Each of the `others` tags its first cell. */
export function drawCages(
  cages: readonly Tagged[],
  others: readonly Tagged[],
  spots: readonly Spot[],
  { colors, tagSize }: Look,
): string {
  const edges = cages.flatMap(({ cells }) =>
    outline(
      cells.map((cell) => spots[cell]),
      CAGE_INSET,
    ),
  );
  const tags = new Tags();
  for (const [index, letter] of cageLetters(cages, spots).entries()) {
    const [first, ...rest] = cages[index].cells.toSorted((a, b) => a - b);
    tags.add(first, cages[index].text + letter);
    for (const cell of rest) tags.add(cell, letter);
  }
  for (const other of others) tags.add(other.cells[0], other.text);
  const texts = Array.from(tags, ([cell, tag]) => {
    const [x, y] = spots[cell].map((at) => at * CELL + 2);
    const fitting = Math.floor((CELL - CAGE_INSET) / textWidth(tag));
    const size = Math.min(tagSize, Math.max(fitting, LEAST_TAG_SIZE));
    const baseline = Math.round(0.85 * size);
    const backing = box(x, y, Math.ceil(textWidth(tag) * size) + 1, baseline + 2);
    const own = size === tagSize ? undefined : size;
    return (
      filled([backing], colors.paper) + text(tag, { x: x + 0.5, y: y + baseline, "font-size": own })
    );
  });
  return (
    stroked(edges, colors.ink, 0.8, { class: "cages", "stroke-dasharray": "3 2" }) +
    group({ class: "sums", "font-size": tagSize }, texts)
  );
}
