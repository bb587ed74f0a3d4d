// Any puzzle as an SVG document.
import { type Grade, gradeNamed } from "../core/ratings.js";
import type { Puzzle } from "../families/index.js";
import { boardTitle } from "../families/sudoku/board.js";
import { boardNameOf, type Variant } from "../families/sudoku/variants.js";
import { markup } from "../write/escape.js";
import { withCaption } from "./caption.js";
import { type Look, SCREEN } from "./look.js";
import { drawMatrix, matrixObstacle } from "./matrix.js";
import { type Drawing, element, type Overlay } from "./shapes.js";
import { drawStr8ts } from "./str8ts.js";
import { drawSudoku } from "./sudoku.js";

export const SVG_START = '<svg xmlns="http://www.w3.org/2000/svg" class="coverdance"';
const MARGIN = 10;

const VARIANT_NAMES: Readonly<Partial<Record<Variant, string>>> = {
  x: "diagonals",
  windoku: "windows",
  disjoint: "disjoint groups",
  latin: "no boxes",
};

/** Such as `9×9 Sudoku with diagonals, cages`. */
export function describePuzzle(puzzle: Puzzle): string {
  if (puzzle.kind === "cover") return "Exact-cover problem";
  if (puzzle.kind === "str8ts") return `${puzzle.size}×${puzzle.size} Str8ts`;
  const { size, variants, fields, constraints } = puzzle.rules;
  const rules = [
    ...variants.map((variant) => VARIANT_NAMES[variant]),
    fields.regions && "regions",
    fields.houses && "further houses",
    ...new Set(constraints.map(({ type }) => type.plural)),
    fields.symbols && `the symbols ${fields.symbols}`,
  ].filter(Boolean);
  const title = boardTitle(boardNameOf(fields) ?? "r1c1");
  const grids = fields.grids && fields.grids.length > 1 ? `${fields.grids.length}-grid ` : "";
  const shape = title === "Roxdoku" ? title : `${title ?? `${grids}${size}×${size}`} Sudoku`;
  return `${shape}${rules.length > 0 ? ` with ${rules.join(", ")}` : ""}`;
}

/** Why a puzzle cannot be drawn, if it cannot. */
export function drawingObstacle(puzzle: Puzzle): string | undefined {
  return puzzle.kind === "cover" ? matrixObstacle(puzzle) : undefined;
}

export function drawPuzzle(puzzle: Puzzle, overlay: Overlay, look: Look = SCREEN): Drawing {
  if (puzzle.kind === "cover") return drawMatrix(puzzle, overlay, look);
  return puzzle.kind === "sudoku"
    ? drawSudoku(puzzle, overlay, look)
    : drawStr8ts(puzzle, overlay, look);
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

export interface PictureOptions extends Overlay {
  readonly note?: string;
  readonly grade?: Grade;
  /** A line below the note. */
  readonly remark?: string;
}

/** The caption also names any rules beyond the usual, which a solver with a pencil must know. */
export function picture(puzzle: Puzzle, options: PictureOptions = {}): string {
  const { grade, remark } = options;
  const note = options.note || (grade ?? "");
  const description = describePuzzle(puzzle);
  const { variant, grids, houses, constraints, symbols } = puzzle.fields();
  const remarks = [
    gradeNamed(note) ? undefined : grade,
    (variant ?? grids ?? houses ?? constraints ?? symbols) && description,
    remark,
  ];
  const drawing = withCaption(
    drawPuzzle(puzzle, options),
    note,
    remarks.filter((line) => line !== undefined),
  );
  return svgOf(drawing, note ? `${description}: ${note}` : description, MARGIN);
}
