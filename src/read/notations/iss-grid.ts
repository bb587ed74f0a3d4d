// The types of Interactive-Sudoku-Solver's that hold for the whole grid.
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { defaultBox, MIN_SIZE } from "../../families/sudoku/rules.js";
import type { Variant } from "../../families/sudoku/variants.js";
import { groupsOf } from "./areas.js";
import type { Arguments, Item } from "./iss-items.js";
import { banUnmarked, differBy, groupSquares, inRatio, type Marked } from "./restate.js";
import { Sketch } from "./sketch.js";

type Rule = (args: Arguments, sketch: Sketch) => void;

const LARGEST = 16;

/** @throws PuzzleError unless the grid is a square of the digits from 1. */
function sizeOf(items: readonly Item[]): number {
  const shapes = items.filter(({ type }) => type === "Shape").map(({ args }) => args.join("~"));
  const sizes = shapes.map((shape) => {
    const size = Number(/^(\d+)x\1(~(1-)?\1|~((1-)?\1)?~Sudoku)?$/.exec(shape)?.[1]);
    if (size >= MIN_SIZE && size <= LARGEST) return size;
    throw new PuzzleError(
      `ISS's "Shape" is read only for a square Sudoku of the digits from 1, and ${MIN_SIZE} to ${LARGEST} wide; this is "${shape.slice(0, 40)}"`,
    );
  });
  if (new Set(sizes).size > 1) throw new PuzzleError(`ISS's "Shape" is given twice, differently`);
  return sizes[0] ?? 9;
}

/** One group of another size is the part of the grid that has no region yet. */
function piecesOf({ args }: Item, sketch: Sketch): number[][] {
  const { size } = sketch;
  const layout = args.length <= 2 ? (args.at(-1) ?? "") : "";
  if (layout.length !== size * size) sketch.fail(`must mark ${size * size} cells`);
  const groups = groupsOf(layout);
  const pieces = groups.filter(({ length }) => length === size);
  if (groups.length > pieces.length + 1) sketch.fail(`has regions of other sizes than ${size}`);
  return pieces;
}

/** The grid, with its boxes or regions. A jigsaw's pieces replace the boxes only if those are off. */
export function gridOf(items: readonly Item[]): Sketch {
  const sketch = new Sketch(sizeOf(items));
  sketch.source = `ISS's "Jigsaw"`;
  const pieces = items.flatMap((item) => (item.type === "Jigsaw" ? piecesOf(item, sketch) : []));
  if (!sketch.hasUsualBoxes || items.some(({ type }) => type === "NoBoxes"))
    sketch.setRegions(pieces);
  else for (const piece of pieces) sketch.cage(piece);
  return sketch;
}

const variant =
  (name: Variant): Rule =>
  (_, sketch) =>
    void sketch.variants.add(name);

const passOver: Rule = (args) => void args.words();

function onlyNine(rule: (sketch: Sketch) => void): Rule {
  return (_, sketch) => (sketch.size === 9 ? rule(sketch) : sketch.fail("needs a 9×9 grid"));
}

/** Box-sized windows, one cell apart. */
function windoku(_: Arguments, sketch: Sketch): void {
  const { size } = sketch;
  const { rows, columns } = defaultBox(size) ?? sketch.fail("needs a size that has boxes");
  if (rows === columns) return void sketch.variants.add("windoku");
  for (let top = 1; top + rows < size; top += rows + 1) {
    for (let left = 1; left + columns < size; left += columns + 1) {
      const corner = top * size + left;
      sketch.cage(range(size).map((i) => corner + Math.floor(i / columns) * size + (i % columns)));
    }
  }
}

/** No two cells that hold the same digit are that many steps apart. */
function antiTaxicab(_: Arguments, sketch: Sketch): void {
  const { board, size } = sketch;
  for (const b of range(size * size)) {
    for (const a of range(b).filter((cell) => !sketch.areInLine(cell, b))) {
      const [from, to] = [board.coordinatesOf(a), board.coordinatesOf(b)];
      const steps = Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);
      if (steps <= size) sketch.table([a, b], ([x, y]) => x !== steps || y !== steps);
    }
  }
}

/** Each 5 has a 1 above it or a 9 below it. */
function flatmates(sketch: Sketch): void {
  for (const cell of range(81)) {
    const cells = [cell - 9, cell, cell + 9].filter((other) => other >= 0 && other < 81);
    const at = cells.indexOf(cell);
    sketch.table(cells, (held) => held[at] !== 5 || held[at - 1] === 1 || held[at + 1] === 9);
  }
}

/** Once every mark is known: no other edge could have one. */
export function addStrictRules(items: readonly Item[], sketch: Sketch, marked: Marked): void {
  const has = (name: string): boolean => items.some(({ type }) => type === name);
  const dots = has("StrictKropki") ? [differBy(1), inRatio(2)] : [];
  sketch.source = `ISS's "Strict${dots.length > 0 ? "Kropki" : "XV"}"`;
  banUnmarked(sketch, marked, dots, has("StrictXV"));
}

export const GRID_RULES: Record<string, Rule> = {
  // `gridOf` and `addStrictRules` read these.
  Shape: passOver,
  Jigsaw: passOver,
  NoBoxes() {},
  StrictKropki() {},
  StrictXV() {},
  // Every house of a square grid has the same digits, and the order of a search is no rule.
  RegionSameValues() {},
  SearchPriority: passOver,
  RegionSize(args, sketch) {
    if (args.number() !== sketch.size) sketch.fail("is read only if it is the grid's size");
  },
  Diagonal(args, sketch) {
    const slope = args.number();
    if (Math.abs(slope) !== 1) sketch.fail("must be 1 or -1");
    sketch.diagonal(slope === 1);
  },
  Windoku: windoku,
  DisjointSets: variant("disjoint"),
  AntiKnight: variant("anti-knight"),
  AntiKing: variant("anti-king"),
  AntiConsecutive: variant("non-consecutive"),
  AntiTaxicab: antiTaxicab,
  GlobalEntropy: onlyNine((sketch) => groupSquares(sketch, [0b1110, 0b1110000, 0b1110000000])),
  GlobalMod: onlyNine((sketch) => groupSquares(sketch, [0b10010010, 0b100100100, 0b1001001000])),
  DutchFlatmates: onlyNine(flatmates),
};
