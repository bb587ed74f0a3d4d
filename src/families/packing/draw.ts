// A packing as its board, layer by layer, above a key of its pieces.
import { range } from "../../core/range.js";
import { CELL, outline, type Spot, square } from "../../draw/cells.js";
import { type DrawPart, type Look, ruleIf, type RuleText, shownName } from "../../draw/part.js";
import {
  centredText,
  type Drawing,
  filled,
  group,
  type Overlay,
  stroked,
  text,
  textWidth,
} from "../../draw/shapes.js";
import { counted } from "../../write/wording.js";
import { copiesIn, type Figure, type Piece, pieceOf } from "./model.js";
import type { Packing } from "./packing.js";

const GAP = CELL / 2;
const LABEL_SIZE = 14;
const LETTER_SIZE = 18;
/** Of the pieces in the key. */
const KEY_SCALE = 0.4;
/** Layers wrap at this width, and the key has at least half of it. */
const WIDTH = 24 * CELL;

/** Each hue is far from those just before it, and all are pale enough to write on. */
function colorOf(piece: number, { isBlack, colors }: Look): string {
  if (isBlack) return colors.shade;
  const [hue, middle, reach] = [
    (piece * 2.4) % (2 * Math.PI),
    [200, 175, 218][piece % 3],
    [55, 70, 37][piece % 3],
  ];
  const channels = [0, 1, 2].map(
    (third) => middle + reach * Math.cos(hue - (third * 2 * Math.PI) / 3),
  );
  return `#${channels.map((value) => Math.round(value).toString(16)).join("")}`;
}

/** In rows, each of which is as tall as its tallest. */
function flowed(parts: readonly Drawing[], room: number, gap: number): Drawing {
  let [x, y, width, height] = [0, 0, 0, 0];
  const shapes = parts.map((part) => {
    if (x > 0 && x + part.width > room) [x, y] = [0, height + gap];
    const shape = group({ transform: `translate(${x} ${y})` }, part.shapes);
    [width, height] = [Math.max(width, x + part.width), Math.max(height, y + part.height)];
    x += part.width + gap;
    return shape;
  });
  return { width, height, shapes };
}

function headed(label: string, drawing: Drawing, { colors }: Look): Drawing {
  const shapes = [text(label, { y: LABEL_SIZE, "font-size": LABEL_SIZE, fill: colors.quiet })];
  const heading = { width: Math.ceil(textWidth(label) * LABEL_SIZE), height: LABEL_SIZE, shapes };
  return flowed([heading, drawing], 0, LABEL_SIZE / 2);
}

/** Those of the cells that lie in a layer. */
function spotsIn(
  { cells }: Figure,
  layer: number,
  chosen: readonly number[] = range(cells.length),
): Spot[] {
  return chosen
    .filter((cell) => cells[cell][0] === layer)
    .map((cell) => [cells[cell][2], cells[cell][1]]);
}

function tile(spots: readonly Spot[], fill: string, { colors, wall }: Look): string[] {
  return [
    filled(
      spots.map((spot) => square(spot)),
      fill,
      { stroke: colors.rule, "stroke-width": 0.6 },
    ),
    stroked(outline(spots), colors.ink, wall, { "stroke-linecap": "square" }),
  ];
}

function drawLayer(
  { model: { board, pieces } }: Packing,
  layer: number,
  { solution = [], pair }: Overlay,
  look: Look,
): Drawing {
  const copies = [...copiesIn(solution)].flatMap(([tag, cells]) => {
    const [spots, piece] = [spotsIn(board, layer, cells), pieceOf(tag)];
    const letters = spots.map(([x, y]) =>
      centredText(pieces[piece].letter, (x + 0.5) * CELL, (y + 0.5) * CELL, LETTER_SIZE),
    );
    return [...tile(spots, colorOf(piece, look), look), ...letters];
  });
  const [first, second] = pair?.map(copiesIn) ?? [];
  const moved = [...(first ?? [])].flatMap(([tag, cells]) =>
    String(second.get(tag)) === String(cells) ? [] : cells,
  );
  const rings = spotsIn(board, layer, moved).map((spot) => square(spot, 5));
  const shapes = [
    ...tile(spotsIn(board, layer), look.isBlack ? look.colors.paper : look.colors.shade, look),
    group({ class: "solved" }, copies),
    stroked(rings, look.colors.differs, 2, { class: "differs" }),
  ];
  const drawing = { width: board.box[2] * CELL, height: board.box[1] * CELL, shapes };
  return board.box[0] > 1 ? headed(`Layer ${layer + 1}`, drawing, look) : drawing;
}

function labelOf({ name, letter, least, most }: Piece): string {
  const shown = shownName(name);
  const copies = least === most ? ` ×${least}` : ` ×${least}–${most}`;
  return `${name === letter ? "" : `${letter}: `}${shown}${least === 1 && most === 1 ? "" : copies}`;
}

/** Its layers stand side by side, each on the outline of its box. */
function drawPiece(piece: Piece, color: string, look: Look): Drawing {
  const [layers, rows, columns] = piece.shape.box;
  const box = range(rows * columns).map((at) => square([at % columns, Math.floor(at / columns)]));
  const frame = layers > 1 ? stroked(box, look.colors.rule, 1.5) : "";
  const parts = range(layers).map((layer) => ({
    width: columns * CELL,
    height: rows * CELL,
    shapes: [frame, ...tile(spotsIn(piece.shape, layer), color, look)],
  }));
  const { width, height, shapes } = flowed(parts, WIDTH / KEY_SCALE, GAP / 2);
  const small = {
    width: Math.ceil(width * KEY_SCALE),
    height: Math.ceil(height * KEY_SCALE),
    shapes: [group({ transform: `scale(${KEY_SCALE})` }, shapes)],
  };
  return headed(labelOf(piece), small, look);
}

function drawPacking(puzzle: Packing, overlay: Overlay, look: Look): Drawing {
  const { board, pieces } = puzzle.model;
  const layers = flowed(
    range(board.box[0]).map((layer) => drawLayer(puzzle, layer, overlay, look)),
    WIDTH,
    GAP,
  );
  const key = pieces.map((piece, number) => drawPiece(piece, colorOf(number, look), look));
  return flowed([layers, flowed(key, Math.max(layers.width, WIDTH / 2), GAP)], 0, GAP);
}

function packingRules({ model: { board, pieces } }: Packing): RuleText[] {
  const fixed = pieces.filter(({ flips }) => !flips).map(({ letter }) => letter);
  return [
    {
      name: "Packing",
      text: `Fill the board with the pieces below it, leaving no gap and no overlap. Use each once, or as often as it says. Pieces may be turned${fixed.length < pieces.length ? ", and turned over" : ""}.`,
    },
    ...ruleIf(
      board.box[0] > 1,
      "Layers",
      "The layers of the board, and of a piece, are stacked from the first to the last.",
    ),
    ...ruleIf(
      fixed.length > 0,
      "One side",
      `Do not turn over ${fixed.length < pieces.length ? fixed.join(", ") : "any piece"}.`,
    ),
  ];
}

export const draw: DrawPart<Packing> = {
  title({ model: { board, pieces } }) {
    const sides = board.box.slice(Number(board.box[0] === 1));
    return `${sides.join("×")} packing with ${counted(pieces.length, "piece")}`;
  },
  drawing: drawPacking,
  rules: packingRules,
};
