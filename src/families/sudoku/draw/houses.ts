// A Sudoku's houses.
import { CELL, isConnected, outline, type Spot, square } from "../../../draw/cells.js";
import type { Look } from "../../../draw/part.js";
import { box, filled, group, stroked, text } from "../../../draw/shapes.js";
import type { Group } from "../../grid.js";
import type { Rules } from "../rules.js";
import { letters, Tags } from "./corners.js";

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
const LETTERS = { size: 8, inset: 5.5 };
/** With no tint to help them, letters are larger. */
const BLACK_LETTERS = { size: 12, inset: 3 };
const LAYER_WALL = 6;

export class HouseDrawer {
  /** Houses that no wall or line can show. Each gets a tint, and a letter in all its cells. */
  readonly scattered: readonly Group[];

  constructor(
    private readonly rules: Rules,
    private readonly spots: readonly Spot[],
    private readonly look: Look,
  ) {
    const splitRegions = this.houses("region").filter((house) => !isConnected(this.at(house)));
    // Where there are boxes, a booklet's rules can say which cells are a disjoint group.
    const disjoint = look.isBlack && rules.box ? [] : this.houses("disjoint");
    this.scattered = [...splitRegions, ...disjoint, ...this.houses("house")];
  }

  /** What lies under the grid's lines. */
  shading(): string {
    const { colors, isBlack } = this.look;
    const squares = (house: Group): string[] => this.at(house).map((spot) => square(spot));
    const tints = this.scattered.map((house, index) =>
      filled(squares(house), TINTS[index % TINTS.length]),
    );
    const diagonals = this.houses("diagonal").map((house) => {
      const centres = this.at(house).map(([x, y]) => `${(x + 0.5) * CELL} ${(y + 0.5) * CELL}`);
      return `M${centres[0]} ${centres.at(-1)}`;
    });
    return [
      filled(this.houses("window").flatMap(squares), colors.shade, { class: "windows" }),
      group({ class: "houses", "fill-opacity": 0.2 }, isBlack ? [] : tints),
      stroked(diagonals, colors.rule, 14, {
        class: "diagonals",
        "stroke-opacity": 0.3,
        "stroke-linecap": "round",
      }),
    ].join("");
  }

  walls(): string {
    const { colors, wall } = this.look;
    const { corners, edge, isCube } = this.rules.board;
    const frames = corners.map(([top, left]) => box(left * CELL, top * CELL, edge * CELL));
    const walled = [...this.houses("box"), ...this.houses("region")];
    const walls = [...frames, ...walled.flatMap((house) => outline(this.at(house)))];
    const floors = isCube ? corners.slice(1).map(([top]) => `M0 ${top * CELL}h${edge * CELL}`) : [];
    return (
      stroked(walls, colors.ink, wall, { class: "walls", "stroke-linecap": "square" }) +
      stroked(floors, colors.ink, LAYER_WALL, { class: "layers" })
    );
  }

  houseLetters(): string {
    const { colors, isBlack } = this.look;
    const { size, inset } = isBlack ? BLACK_LETTERS : LETTERS;
    const tags = new Tags();
    this.scattered.forEach(({ cells }, index) => {
      for (const cell of cells) tags.add(cell, letters(index).toUpperCase());
    });
    const texts = Array.from(tags, ([cell, tag]) => {
      const [x, y] = this.spots[cell];
      return text(tag, { x: (x + 1) * CELL - inset, y: (y + 1) * CELL - inset });
    });
    const style = { fill: colors.quiet, "font-size": size, "text-anchor": "end" };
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
