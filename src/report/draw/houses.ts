// A Sudoku's houses.
import type { Group } from "../../puzzles/grid.js";
import type { Rules } from "../../puzzles/sudoku/rules.js";
import { CELL, isConnected, outline, type Spot, square, WALL } from "./cells.js";
import { box, COLORS, filled, group, stroked, text } from "./shapes.js";
import { letters, TAG_SIZE, Tags } from "./tags.js";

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
const LETTER_INSET = 5.5;
const LAYER_WALL = 6;

export class HouseDrawer {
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
    const { corners, edge, isCube } = this.rules.board;
    const frames = corners.map(([top, left]) => box(left * CELL, top * CELL, edge * CELL));
    const walled = [...this.houses("box"), ...this.houses("region")];
    const walls = [...frames, ...walled.flatMap((house) => outline(this.at(house)))];
    const floors = isCube ? corners.slice(1).map(([top]) => `M0 ${top * CELL}h${edge * CELL}`) : [];
    return (
      stroked(walls, COLORS.ink, WALL, { class: "walls", "stroke-linecap": "square" }) +
      stroked(floors, COLORS.ink, LAYER_WALL, { class: "layers" })
    );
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

  /** Of a cube's own houses, only those within a layer can be shown. */
  private houses(family: string): Group[] {
    const { houses, board } = this.rules;
    const isShown = (name: string): boolean =>
      !(Number(/of slice (\d+)$/.exec(name)?.[1]) > board.edge);
    return houses.filter(({ name }) => name.startsWith(family) && isShown(name));
  }

  private at({ cells }: Group): Spot[] {
    return cells.map((cell) => this.spots[cell]);
  }
}
