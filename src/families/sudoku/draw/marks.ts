// Draws the marks of a Sudoku's constraints, whatever their types.
import { CELL, type Spot } from "../../../draw/cells.js";
import type { Look } from "../../../draw/part.js";
import { centredText, element, group, stroked, textWidth } from "../../../draw/shapes.js";
import type { Board } from "../board.js";
import type { ClueMark, Figure } from "../constraints/constraint.js";
import { drawCages, type Tagged } from "./corners.js";

/** A line's pattern stands in for its colour, where there is only black. */
export type PatternedMark = ClueMark & { readonly pattern?: "dashed" | "hollow" | "beaded" };
type MarkOf<Name> = PatternedMark & { shape: Name };

const CLUE_SIZE = 18;
const LABEL_SIZE = 14;
const BADGE_SIZE = 9;
const FRAMES = {
  circle: { radius: 0.36, brackets: ["(", ")"] },
  square: { radius: 0.31, brackets: ["[", "]"] },
  diamond: { radius: 0.45, brackets: ["{", "}"] },
};
const ROUND = { "stroke-linecap": "round", "stroke-linejoin": "round" };
const PATTERNS = {
  dashed: { "stroke-dasharray": "7 3", "stroke-linecap": "butt" },
  beaded: { "stroke-dasharray": "0 10" },
  hollow: {},
};

/** Points are spots too: a whole one is the middle of a cell. */
const pixel = (at: number): number => Math.round((at + 0.5) * CELL * 10) / 10;
const pathOf = (points: readonly Spot[]): string =>
  `M${points.map((point) => point.map(pixel).join(" ")).join(" ")}`;
const moved = ([x, y]: Spot, [dx, dy]: Spot, by: number): Spot => [x + by * dx, y + by * dy];

function heading([x, y]: Spot, [toX, toY]: Spot): Spot {
  const length = Math.hypot(toX - x, toY - y);
  return [(toX - x) / length, (toY - y) / length];
}

/** The point halfway from each to the next. */
function halfways(points: readonly Spot[]): Spot[] {
  return points.slice(1).map(([x, y], i) => [(x + points[i][0]) / 2, (y + points[i][1]) / 2]);
}

function arrowhead(tip: Spot, way: Spot, length: number): string {
  const [base, across] = [moved(tip, way, -length), [-way[1], way[0]] as const];
  return pathOf([moved(base, across, 0.8 * length), tip, moved(base, across, -0.8 * length)]);
}

/** The text shrinks to fit `room`, in cells. */
function textAt(content: string, [x, y]: Spot, size: number, room: number): string {
  return centredText(
    content,
    pixel(x),
    pixel(y),
    Math.min(size, (room * CELL) / textWidth(content)),
  );
}

export class MarkDrawer {
  /** The cells outside the board that hold a clue. */
  readonly outside: Spot[] = [];
  private readonly lines: string[] = [];
  private readonly inCells: string[] = [];
  private readonly onEdges: string[] = [];
  private readonly cages: Tagged[] = [];
  private readonly tags: Tagged[] = [];
  private readonly ringSets: (readonly number[])[] = [];
  private readonly badged: { points: readonly Spot[]; text: string }[] = [];
  /** How many marks stand on, or pass through, each point between cells. */
  private readonly crowds = new Map<string, number>();

  constructor(
    private readonly board: Board,
    private readonly spots: readonly Spot[],
    private readonly look: Look,
  ) {}

  get hasTags(): boolean {
    return this.cages.length + this.tags.length > 0 || this.ringSets.length > 1;
  }

  add(mark: PatternedMark): void {
    switch (mark.shape) {
      case "line":
        return this.addLine(mark);
      case "circle":
      case "square":
      case "diamond":
        return this.addFigure(mark);
      case "pill":
        return this.addPill(mark);
      case "rings":
        return this.addRings(mark);
      case "label":
        return this.addLabel(mark);
      case "less-than":
        return this.addSign(mark);
      case "outside":
        return this.addOutside(mark);
      default:
        (mark.shape === "cage" ? this.cages : this.tags).push(mark);
    }
  }

  /** What lies under the grid's lines. */
  below(): string {
    return group({ class: "lines" }, [...this.lines, ...this.inCells]);
  }

  corners(): string {
    const numbers = (this.ringSets.length > 1 ? this.ringSets : []).flatMap((cells, i) =>
      cells.map((cell) => ({ cells: [cell], text: `#${i + 1}` })),
    );
    return drawCages(this.cages, [...this.tags, ...numbers], this.spots, this.look);
  }

  above(): string {
    return group({ class: "clues" }, [...this.badges(), ...this.onEdges]);
  }

  /** A line's text keeps clear of other marks. Where no link is free, it moves off the middle of one. */
  private badges(): string[] {
    return this.badged.flatMap(({ points, text }) => {
      const free = halfways(points).filter((point) => this.crowds.get(String(point)) === 1);
      const asides = points.flatMap((point, i) =>
        [points[i + 1], points[i - 1]].flatMap((other) =>
          other ? [moved(point, heading(point, other), 0.3)] : [],
        ),
      );
      const aside = asides.find((point) => !this.crowds.has(String(point))) ?? asides[0];
      const [width, height] = [Math.ceil(textWidth(text) * BADGE_SIZE) + 3, BADGE_SIZE + 2];
      return (free.length > 0 ? free : [this.occupy(aside)]).map((point) => {
        const [x, y] = [pixel(point[0]) - width / 2, pixel(point[1]) - height / 2];
        const backing = { x, y, width, height, rx: 4, fill: this.look.colors.paper };
        return element("rect", backing) + textAt(text, point, BADGE_SIZE, Infinity);
      });
    });
  }

  private occupy(point: Spot): Spot {
    this.crowds.set(String(point), (this.crowds.get(String(point)) ?? 0) + 1);
    return point;
  }

  private figure(shape: Figure, point: Spot, radius: number, color?: string): string {
    const [x, y, r] = [pixel(point[0]), pixel(point[1]), radius * CELL];
    const { paper, quiet } = this.look.colors;
    const paint = color ? { fill: color } : { fill: paper, stroke: quiet, "stroke-width": 1.4 };
    if (shape === "diamond")
      return element("path", { d: `M${x} ${y - r}l${r} ${r} ${-r} ${r} ${-r} ${-r}z`, ...paint });
    return shape === "circle"
      ? element("circle", { cx: x, cy: y, r, ...paint })
      : element("rect", { x: x - r, y: y - r, width: 2 * r, height: 2 * r, ...paint });
  }

  private pointsOf({ cells }: ClueMark): Spot[] {
    return cells.map((cell) => this.spots[cell]);
  }

  /** Where the cells do not touch, a thread shows which they are. */
  private middleOf(mark: ClueMark): Spot {
    const points = this.pointsOf(mark);
    const axes = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [x, y] = axes.map((all) => all.reduce((sum, at) => sum + at) / all.length);
    if (axes.every((all) => all.every((at) => Math.abs(at - all[0]) <= 1)))
      return this.occupy([x, y]);
    this.addThread(points);
    return moved(points[0], heading(points[0], points[1]), 0.5);
  }

  private addThread(points: readonly Spot[]): void {
    this.lines.push(
      stroked([pathOf(points)], this.look.colors.quiet, 2, { ...ROUND, "stroke-dasharray": "0 5" }),
    );
  }

  private addLine(mark: MarkOf<"line">): void {
    const points = this.pointsOf(mark);
    for (const point of halfways(points)) this.occupy(point);
    if (mark.text) this.badged.push({ points: [...points], text: mark.text });
    const parts: string[] = [];
    if (mark.hasHead) {
      const way = heading(points.at(-2)!, points.at(-1)!);
      points.push(moved(points.pop()!, way, 0.1));
      parts.push(arrowhead(points.at(-1)!, way, 0.2));
    }
    const [path, width] = [[pathOf(points), ...parts], mark.width * CELL];
    const { pattern, color } = mark;
    this.lines.push(stroked(path, color, width, { ...ROUND, ...(pattern && PATTERNS[pattern]) }));
    if (pattern === "hollow")
      this.lines.push(stroked(path, this.look.colors.paper, width - 3, ROUND));
  }

  private addPill(mark: ClueMark): void {
    const [path, { paper, quiet }] = [[pathOf(this.pointsOf(mark))], this.look.colors];
    this.inCells.push(
      stroked(path, quiet, 0.8 * CELL + 1.4, ROUND),
      stroked(path, paper, 0.8 * CELL - 1.4, ROUND),
    );
  }

  /** They are not filled, so that lines and other figures show through. */
  private addRings(mark: MarkOf<"rings">): void {
    this.ringSets.push(mark.cells);
    const paint = { fill: "none", stroke: mark.color, "stroke-width": 1.2 };
    for (const [cx, cy] of this.pointsOf(mark).map((point) => point.map(pixel))) {
      for (const r of [0.45 * CELL, 0.375 * CELL])
        this.inCells.push(element("circle", { cx, cy, r, ...paint }));
    }
  }

  private addFigure(mark: MarkOf<Figure>): void {
    const { shape, cells, radius, color, text = "" } = mark;
    const middle = this.middleOf(mark);
    const words = text.split(" ").filter(Boolean);
    const half = words.length > 2 ? Math.ceil(words.length / 2) : words.length;
    const rows = [words.slice(0, half), words.slice(half)].filter((row) => row.length > 0);
    const texts = rows.map((row, i) =>
      textAt(row.join(" "), moved(middle, [0, 0.23], i - (rows.length - 1) / 2), 10, 1.5 * radius),
    );
    (cells.length > 1 ? this.onEdges : this.inCells).push(
      this.figure(shape, middle, radius, color),
      ...texts,
    );
  }

  private addLabel(mark: MarkOf<"label">): void {
    const middle = this.middleOf(mark);
    this.onEdges.push(
      // Its frame tells a V from a less-than sign that points down.
      this.look.isBlack
        ? this.figure("square", middle, 0.21)
        : this.figure("circle", middle, 0.18, this.look.colors.paper),
      textAt(mark.text, middle, LABEL_SIZE, 0.4),
    );
  }

  private addSign(mark: ClueMark): void {
    const [first, second] = this.pointsOf(mark);
    const [middle, way] = [this.middleOf(mark), heading(second, first)];
    const sign = arrowhead(moved(middle, way, 0.08), way, 0.16);
    this.onEdges.push(
      this.figure("circle", middle, 0.16, this.look.colors.paper),
      stroked([sign], this.look.colors.ink, 1.8, ROUND),
    );
  }

  /** Only a straight line that starts at the edge has a place outside. Any other is tagged. */
  private addOutside(mark: MarkOf<"outside">): void {
    const points = this.pointsOf(mark);
    const [first, second = first] = points;
    const step: Spot = [second[0] - first[0], second[1] - first[1]];
    const isOnBoard = ([x, y]: Spot): boolean => this.board.cellAt(y, x) !== undefined;
    const isStraight =
      Math.max(...step.map(Math.abs)) === 1 &&
      points.every((point, i) => String(point) === String(moved(first, step, i)));
    let place = moved(first, step, -1);
    while (isStraight && this.outside.some((taken) => String(taken) === String(place)))
      place = moved(place, step, -1);
    const hasPlace = isStraight && !isOnBoard(place);
    if (!hasPlace || isOnBoard(moved(first, step, points.length))) this.addThread(points);
    const { cells, text, frame } = mark;
    const tag = frame ? FRAMES[frame].brackets.join(text) : text;
    if (!hasPlace) return void this.tags.push({ cells, text: tag });

    this.outside.push(place);
    if (frame) this.onEdges.push(this.figure(frame, place, FRAMES[frame].radius));
    this.onEdges.push(textAt(text, place, CLUE_SIZE, frame ? 0.55 : 0.8));
    if (step.includes(0)) return;
    const tip = moved(place, step, 0.45);
    const arrow = [
      pathOf([moved(place, step, 0.26), tip]),
      arrowhead(tip, heading(place, tip), 0.12),
    ];
    this.onEdges.push(stroked(arrow, this.look.colors.ink, 1.2, ROUND));
  }
}
