// A Sudoku's houses and cages.
import type { Group } from "../../puzzles/grid.js";
import type { Rules } from "../../puzzles/sudoku/rules.js";
import { CELL, isConnected, outline, type Spot, square, WALL } from "./cells.js";
import { box, COLORS, filled, group, stroked, text, textWidth } from "./shapes.js";

const TINTS = [
  "#e5484d",
  "#3e63dd",
  "#30a46c",
  "#f76b15",
  "#8e4ec6",
  "#00a2c7",
  "#d6409f",
  "#8db654",
  "#978365",
];
const TAG_SIZE = 9;
const CAGE_INSET = 4;
const LETTER_INSET = CAGE_INSET + 1.5;

/** a, b, …, z, aa, ab, … */
function letters(index: number): string {
  const last = String.fromCharCode(97 + (index % 26));
  return index < 26 ? last : letters(Math.floor(index / 26) - 1) + last;
}

/** Gathers the small labels that share a corner of a cell. */
class Tags extends Map<number, string> {
  add(cell: number, tag: string): void {
    this.set(cell, this.has(cell) ? `${this.get(cell)} ${tag}` : tag);
  }
}

export class RuleDrawer {
  /** Houses that no wall or line can show. Each gets a tint, and a letter in all its cells. */
  private readonly scattered: readonly Group[];

  constructor(
    private readonly rules: Rules,
    private readonly spots: readonly Spot[],
  ) {
    const splitRegions = this.houses("region").filter((house) => !isConnected(this.at(house)));
    this.scattered = [...splitRegions, ...this.houses("disjoint"), ...this.houses("house")];
  }

  /** What lies under the grid's lines. */
  shading(): string {
    const squares = (house: Group): string[] => this.at(house).map((spot) => square(spot));
    const tints = this.scattered.map((house, index) =>
      filled(squares(house), TINTS[index % TINTS.length]),
    );
    const diagonals = this.houses("diagonal").map((house) => {
      const centres = this.at(house).map(([x, y]) => `${(x + 0.5) * CELL} ${(y + 0.5) * CELL}`);
      return `M${centres[0]} ${centres.at(-1)}`;
    });
    return [
      filled(this.houses("window").flatMap(squares), COLORS.shade, { class: "windows" }),
      group({ class: "houses", "fill-opacity": 0.2 }, tints),
      stroked(diagonals, COLORS.rule, 14, {
        class: "diagonals",
        "stroke-opacity": 0.3,
        "stroke-linecap": "round",
      }),
    ].join("");
  }

  walls(): string {
    const { board, size } = this.rules;
    const frames = board.corners.map(([top, left]) => box(left * CELL, top * CELL, size * CELL));
    const walled = [...this.houses("box"), ...this.houses("region")];
    const walls = [...frames, ...walled.flatMap((house) => outline(this.at(house)))];
    return stroked(walls, COLORS.ink, WALL, { class: "walls", "stroke-linecap": "square" });
  }

  houseLetters(): string {
    const tags = new Tags();
    this.scattered.forEach(({ cells }, index) => {
      for (const cell of cells) tags.add(cell, letters(index).toUpperCase());
    });
    const texts = Array.from(tags, ([cell, tag]) => {
      const [x, y] = this.spots[cell];
      return text(tag, { x: (x + 1) * CELL - LETTER_INSET, y: (y + 1) * CELL - LETTER_INSET });
    });
    const style = { fill: COLORS.quiet, "font-size": TAG_SIZE - 1, "text-anchor": "end" };
    return group({ class: "letters", ...style }, texts);
  }

  cages(): string {
    const edges = this.rules.cages.flatMap((cage) => outline(this.at(cage), CAGE_INSET));
    const sums = Array.from(this.cageTags(), ([cell, tag]) => {
      const [x, y] = this.spots[cell].map((at) => at * CELL + 2);
      const backing = box(x, y, Math.ceil(textWidth(tag) * TAG_SIZE) + 1, TAG_SIZE + 1);
      return filled([backing], COLORS.paper) + text(tag, { x: x + 0.5, y: y + TAG_SIZE - 1 });
    });
    return (
      stroked(edges, COLORS.ink, 0.8, { class: "cages", "stroke-dasharray": "3 2" }) +
      group({ class: "sums", "font-size": TAG_SIZE }, sums)
    );
  }

  /** An outline cannot show a cage that is split or overlaps another, so that has a letter too. */
  private cageTags(): Tags {
    const { cages } = this.rules;
    const owners = this.spots.map(() => 0);
    for (const { cells } of cages) for (const cell of cells) owners[cell]++;
    const tags = new Tags();
    let lettered = 0;
    for (const cage of cages) {
      const isPlain = isConnected(this.at(cage)) && cage.cells.every((cell) => owners[cell] === 1);
      const letter = isPlain ? "" : letters(lettered++);
      const [first, ...rest] = cage.cells.toSorted((a, b) => a - b);
      tags.add(first, `${cage.sum}${letter}`);
      if (!isPlain) for (const cell of rest) tags.add(cell, letter);
    }
    return tags;
  }

  private houses(family: string): Group[] {
    return this.rules.houses.filter(({ name }) => name.startsWith(family));
  }

  private at({ cells }: Group): Spot[] {
    return cells.map((cell) => this.spots[cell]);
  }
}
