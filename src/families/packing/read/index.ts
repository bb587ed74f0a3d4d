// A packing from its JSON object.
import { PuzzleError } from "../../../core/errors.js";
import type { FamilyReader } from "../../../read/family.js";
import type { Fields } from "../../../read/types.js";
import { figureOf, neighboursOf, posesOf } from "../geometry.js";
import { type Figure, LETTERS, MAX_PLACED_CELLS, type Piece } from "../model.js";
import { Packing } from "../packing.js";
import { placedCells } from "../placements.js";
import { readPicture } from "./picture.js";
import { oneSided, SETS, type Shaped } from "./sets.js";

type Stated = Shaped & Pick<Piece, "least" | "most" | "flips">;

/** A field that is not read may be a rule, or a misspelt one. */
function checkKeys(fields: Fields, known: readonly string[], what: string): void {
  const stray = Object.keys(fields).find(
    (key) => !known.includes(key) && fields[key] !== undefined,
  );
  if (stray !== undefined)
    throw new PuzzleError(
      `${what} has the field "${stray}", but only ${known.join(", ")} are read`,
    );
}

function readFlip(flip: unknown, figures: readonly Figure[], what: string): boolean {
  if (typeof flip !== "boolean") throw new PuzzleError(`"flip" of ${what} must be true or false`);
  if (flip || figures.every(({ box }) => box[0] === 1)) return flip;
  throw new PuzzleError(`${what} has "flip": false, which needs a board and pieces of one layer`);
}

function readCount(count: unknown, what: string): Pick<Piece, "least" | "most"> {
  // A number may be in quotes.
  const bounds = (Array.isArray(count) ? count : [count, count]).map((bound) =>
    typeof bound === "string" && /^\d+$/.test(bound) ? Number(bound) : bound,
  );
  const [least, most] = bounds as number[];
  const areWhole = bounds.length === 2 && Number.isSafeInteger(least) && Number.isSafeInteger(most);
  if (areWhole && least >= 0 && least <= most) return { least, most };
  throw new PuzzleError(
    `"count" of ${what} must be a whole number, or the least and the most, such as [0, 9]`,
  );
}

function isConnected(shape: Figure): boolean {
  const [neighbours, reached] = [neighboursOf(shape), new Set([0])];
  for (const cell of reached) for (const other of neighbours[cell]) reached.add(other);
  return reached.size === shape.cells.length;
}

function readPiece(value: unknown, what: string, board: Figure, flips: boolean): Stated {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new PuzzleError(`${what} must be an object such as {"shape": ["##", "#."]}`);
  checkKeys(value as Fields, ["name", "shape", "count", "flip"], what);
  const { name, shape: picture, count = 1, flip = flips } = value as Fields;
  if (name !== undefined && (typeof name !== "string" || name.trim() === ""))
    throw new PuzzleError(`"name" of ${what} must be text, such as "L"`);
  const shape = figureOf(readPicture(picture, `the shape of ${what}`).cells);
  if (!isConnected(shape)) throw new PuzzleError(`the cells of ${what} must join side to side`);
  return { name, shape, ...readCount(count, what), flips: readFlip(flip, [board, shape], what) };
}

function readPieces(value: unknown, board: Figure, flips: boolean): Stated[] {
  const name = typeof value === "string" ? value.trim().toLowerCase() : "";
  if (Object.hasOwn(SETS, name)) {
    const set = SETS[name]();
    readFlip(
      flips,
      set.map(({ shape }) => shape),
      "the packing",
    );
    return (flips ? set : oneSided(set)).map((piece) => ({ ...piece, least: 1, most: 1, flips }));
  }
  if (!Array.isArray(value) || value.length === 0)
    throw new PuzzleError(
      `"pieces" must be a list such as [{"shape": ["##"], "count": 2}], or one of ${Object.keys(SETS).join(", ")}`,
    );
  if (value.length > LETTERS.length)
    throw new PuzzleError(
      `there are over ${LETTERS.length} pieces, the limit; give alike ones a "count"`,
    );
  return Array.from(value, (piece, i) => readPiece(piece, `piece ${i + 1}`, board, flips));
}

/** A name that is a letter has first claim to it, and then one that begins with it. */
function lettersFor(names: readonly (string | undefined)[]): string[] {
  const twice = names.findIndex((name, i) => name !== undefined && names.indexOf(name) < i);
  if (twice >= 0)
    throw new PuzzleError(
      `two pieces are named "${names[twice]}"; give one a "count", or another name`,
    );
  const free = new Set(LETTERS);
  const claim = (letter: string = ""): string | undefined =>
    free.delete(letter) ? letter : undefined;
  return names
    .map((name) => claim(name))
    .map((letter, i) => letter ?? claim(names[i]?.[0]))
    .map((letter) => letter ?? claim([...free][0])!);
}

export const read: FamilyReader<Packing> = {
  source: 'JSON, such as {"kind": "packing", "board": "6x10", "pieces": "pentominoes"}',
  key: "pieces",

  readObject(fields) {
    checkKeys(fields, ["board", "pieces", "flip"], "the packing");
    const board = readPicture(fields.board, '"board"');
    const flips = readFlip(fields.flip === undefined || fields.flip, [board], "the packing");
    const stated = readPieces(fields.pieces, board, flips);
    const letters = lettersFor(stated.map(({ name }) => name));
    const pieces = stated.map((piece, i) => ({
      ...piece,
      name: piece.name ?? letters[i],
      letter: letters[i],
      poses: piece.most > 0 ? posesOf(piece.shape, piece.flips, board.box[0]) : [],
    }));
    const model = { board, pieces };
    if (placedCells(model) > MAX_PLACED_CELLS)
      throw new PuzzleError(
        `the pieces' placements have over ${MAX_PLACED_CELLS.toLocaleString("en")} cells in all, the limit`,
      );
    const text = JSON.stringify({
      kind: "packing",
      board: fields.board,
      pieces: fields.pieces,
      flip: fields.flip,
    });
    return { type: "puzzle", puzzle: new Packing(model, text) };
  },
};
