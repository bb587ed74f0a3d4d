// Any puzzle as an SVG document, by its family's `draw` part.
import { type Grade, gradeNamed } from "../core/ratings.js";
import parts from "../families/generated/draw.js";
import type { Puzzle } from "../families/index.js";
import { markup, visible } from "../write/escape.js";
import { counted } from "../write/wording.js";
import { type DrawPart, type Look, type RuleText, SCREEN } from "./part.js";
import { type Drawing, element, group, type Overlay, text, textWidth } from "./shapes.js";

export const SVG_START = '<svg xmlns="http://www.w3.org/2000/svg" class="coverdance"';
const MARGIN = 10;
const MAX_CAPTION_LINES = 8;
const LINE_PITCH = 1.35;
/** A small puzzle is widened to this for its caption. */
const LEAST_WIDTH = 240;

/** A family with no part of its own has no picture. */
const PARTS: Readonly<Record<string, DrawPart | undefined>> = parts;

export function describePuzzle(puzzle: Puzzle): string {
  return PARTS[puzzle.kind]?.title(puzzle) ?? puzzle.kind;
}

export function drawingObstacle(puzzle: Puzzle): string | undefined {
  const part = PARTS[puzzle.kind];
  return part ? part.obstacle?.(puzzle) : `draw does not apply to the kind ${puzzle.kind}`;
}

/** The puzzle must have no `drawingObstacle`. */
export function drawPuzzle(puzzle: Puzzle, overlay: Overlay, look: Look = SCREEN): Drawing {
  return PARTS[puzzle.kind]!.drawing(puzzle, overlay, look);
}

export function rulesOf(puzzle: Puzzle): RuleText[] {
  return PARTS[puzzle.kind]!.rules(puzzle);
}

export function rulesObstacle(puzzle: Puzzle): string | undefined {
  return PARTS[puzzle.kind]!.rulesObstacle?.(puzzle);
}

/** A drawing on white, with `margin` all round. */
export function svgOf(
  drawing: Drawing,
  title: string,
  margin: number,
  { colors }: Look = SCREEN,
): string {
  const [x, y] = [-margin, -margin];
  const [width, height] = [drawing.width + 2 * margin, drawing.height + 2 * margin];
  return [
    `${SVG_START} width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}" role="img" font-family="system-ui, sans-serif" fill="${colors.ink}">`,
    `<title>${markup(title)}</title>`,
    element("rect", { x, y, width, height, fill: colors.paper }),
    ...drawing.shapes.filter(Boolean),
    "</svg>\n",
  ].join("\n");
}

/** The size of what `svgOf` wrote. */
export function sizeOf(svg: string): { width: number; height: number } {
  const [, width, height] = / width="(\d+)" height="(\d+)"/.exec(svg)!;
  return { width: Number(width), height: Number(height) };
}

/** Breaks at spaces where it can. `room` is in units of the font size. */
function wrap(content: string, room: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const character of visible(content)) {
    if (textWidth(line + character) > room) {
      if (lines.length === MAX_CAPTION_LINES - 1) return [...lines, line.replace(/.$/u, "…")];
      const space = character === " " ? -1 : line.lastIndexOf(" ");
      lines.push(space > 0 ? line.slice(0, space) : line);
      line = space > 0 ? line.slice(space + 1) : "";
    }
    line = (line + character).trimStart();
  }
  return line ? [...lines, line] : lines;
}

/** Puts the note below a drawing, and then each remark in smaller type. */
function withCaption(drawing: Drawing, note: string, remarks: readonly string[]): Drawing {
  if (!note && remarks.length === 0) return drawing;
  const width = Math.max(drawing.width, LEAST_WIDTH);
  const noteSize = Math.min(24, Math.max(15, Math.round(width / 36)));
  const shapes = [...drawing.shapes];
  let y = drawing.height + noteSize / 3;
  const write = (content: string, size: number, fill: string): void => {
    for (const line of wrap(content, width / size)) {
      y += LINE_PITCH * size;
      shapes.push(text(line, { class: "caption", x: 0, y, "font-size": size, fill }));
    }
  };
  write(note, noteSize, SCREEN.colors.ink);
  for (const remark of remarks) write(remark, 0.8 * noteSize, SCREEN.colors.quiet);
  return { width, height: Math.ceil(y + noteSize / 4), shapes };
}

export interface PictureOptions extends Overlay {
  readonly note?: string;
  readonly grade?: Grade;
  /** A line below the note. */
  readonly remark?: string;
}

export function picture(puzzle: Puzzle, options: PictureOptions = {}): string {
  const { grade, remark } = options;
  const note = options.note || (grade ?? "");
  const description = describePuzzle(puzzle);
  const remarks = [
    gradeNamed(note) ? undefined : grade,
    PARTS[puzzle.kind]!.needsTitle?.(puzzle) ? description : undefined,
    remark,
  ];
  const drawing = withCaption(
    drawPuzzle(puzzle, options),
    note,
    remarks.filter((line) => line !== undefined),
  );
  return svgOf(drawing, note ? `${description}: ${note}` : description, MARGIN);
}

/** One SVG that holds the pictures in rows, and is about as wide as tall. */
export function gallery(pictures: readonly string[]): string {
  if (pictures.length === 1) return pictures[0];
  const across = Math.ceil(Math.sqrt(pictures.length));
  const shapes: string[] = [];
  let [x, y, width, height] = [0, 0, 0, 0];
  pictures.forEach((svg, index) => {
    if (index % across === 0) [x, y] = [0, height];
    shapes.push(group({ transform: `translate(${x} ${y})` }, [svg]));
    const size = sizeOf(svg);
    x += size.width;
    [width, height] = [Math.max(width, x), Math.max(height, y + size.height)];
  });
  return svgOf({ width, height, shapes }, counted(pictures.length, "puzzle"), 0);
}
