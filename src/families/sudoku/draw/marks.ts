// Draws the marks of a Sudoku's constraints, whatever their types, and labels in the corners of cells.
import { CELL, isConnected, outline, type Spot } from "../../../draw/cells.js";
import type { Look } from "../../../draw/part.js";
import {
  box,
  centredText,
  element,
  filled,
  group,
  stroked,
  text,
  textWidth,
} from "../../../draw/shapes.js";
import type { Board } from "../board.js";
import type { ClueMark } from "../constraints/constraint.js";

const CAGE_INSET = 4;
/** A long tag shrinks to stay in its cell, but no further than this. */
const LEAST_TAG_SIZE = 9;

interface Tagged {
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
function drawCages(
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

/** A line's pattern stands in for its colour, where there is only black. */
export type PatternedMark = ClueMark & { readonly pattern?: "dashed" | "hollow" | "beaded" };
type MarkOf<Name> = PatternedMark & { shape: Name };

const CLUE_SIZE = 18;
const LABEL_SIZE = 14;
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

  constructor(
    private readonly board: Board,
    private readonly spots: readonly Spot[],
    private readonly look: Look,
  ) {}

  get hasTags(): boolean {
    return this.cages.length + this.tags.length > 0;
  }

  add(mark: PatternedMark): void {
    switch (mark.shape) {
      case "line":
        return this.addLine(mark);
      case "circle":
      case "square":
        return this.addFigure(mark);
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
    return drawCages(this.cages, this.tags, this.spots, this.look);
  }

  above(): string {
    return group({ class: "clues" }, this.onEdges);
  }

  private figure(shape: "circle" | "square", point: Spot, radius: number, color?: string): string {
    const [x, y, r] = [pixel(point[0]), pixel(point[1]), radius * CELL];
    const { paper, quiet } = this.look.colors;
    const paint = color ? { fill: color } : { fill: paper, stroke: quiet, "stroke-width": 1.4 };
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
    if (axes.every((all) => all.every((at) => Math.abs(at - all[0]) <= 1))) return [x, y];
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

  private addFigure(mark: MarkOf<"circle" | "square">): void {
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
    const tag = frame ? { circle: `(${text})`, square: `[${text}]` }[frame] : text;
    if (!hasPlace) return void this.tags.push({ cells, text: tag });

    this.outside.push(place);
    if (frame) this.onEdges.push(this.figure(frame, place, frame === "circle" ? 0.36 : 0.31));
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
