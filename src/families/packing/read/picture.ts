// A board or a shape, from a box, rows or layers.
import { PuzzleError } from "../../../core/errors.js";
import { range } from "../../../core/range.js";
import { type Figure, MAX_CELLS, type Point } from "../model.js";

const BOX = /^\d+(\s*[x×]\s*\d+){1,2}$/i;

function checkSize(box: Point, what: string): void {
  if (box[0] * box[1] * box[2] > MAX_CELLS)
    throw new PuzzleError(`${what} spans over ${MAX_CELLS.toLocaleString("en")} cells, the limit`);
}

/** A side of 1 makes it flat, wherever that stands. */
function layersOfBox(text: string, what: string): string[][] {
  const sides = text.match(/\d+/g)!.map(Number);
  if (sides.includes(0)) throw new PuzzleError(`${what} has no cell`);
  if (sides.length === 3 && sides.includes(1)) sides.splice(sides.indexOf(1), 1);
  const [layers, rows, columns] = sides.length === 3 ? sides : [1, ...sides];
  checkSize([layers, rows, columns], what);
  return range(layers).map(() => range(rows).map(() => "#".repeat(columns)));
}

function isRows(value: unknown): value is string[] {
  return Array.isArray(value) && Array.from(value).every((row) => typeof row === "string");
}

function layersOf(value: unknown, what: string): string[][] {
  if (typeof value === "string" && BOX.test(value.trim())) return layersOfBox(value, what);
  if (isRows(value)) return [value];
  if (!Array.isArray(value) || !Array.from(value).every(isRows))
    throw new PuzzleError(
      `${what} must be a box such as "6x10" or "3x4x5", rows such as ["##.", ".##"], or a list of layers of rows`,
    );
  const layers = value as string[][];
  // Rows that are lists of cells look just the same.
  if (layers.length > 1 && layers[0].length > 1 && layers.flat().every((row) => row.length === 1))
    throw new PuzzleError(
      `${what} may be rows of cells or layers; write each row as one string, such as "##."`,
    );
  return layers;
}

/** `what` names it in a sentence. @throws PuzzleError */
export function readPicture(value: unknown, what: string): Figure {
  const layers = layersOf(value, what);
  const box: Point = [layers.length, layers[0].length, layers[0][0]?.length ?? 0];
  checkSize(box, what);
  const cells: Point[] = [];
  layers.forEach((rows, z) => {
    const layer = layers.length > 1 ? `layer ${z + 1} of ${what}` : what;
    if (rows.length !== box[1])
      throw new PuzzleError(`${layer} has a height of ${rows.length}, but the first has ${box[1]}`);
    rows.forEach((row, y) => {
      const stray = /[^#.]/u.exec(row);
      if (stray)
        throw new PuzzleError(
          `row ${y + 1} of ${layer} has "${stray[0]}"; write # for a cell, and . for none`,
        );
      if (row.length !== box[2])
        throw new PuzzleError(
          `row ${y + 1} of ${layer} has a length of ${row.length}, but the first has ${box[2]}; fill rows up with .`,
        );
      for (let x = 0; x < row.length; x++) if (row[x] === "#") cells.push([z, y, x]);
    });
  });
  if (cells.length === 0) throw new PuzzleError(`${what} has no cell; write # for each`);
  return { box, cells };
}
