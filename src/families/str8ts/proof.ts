import { PuzzleError } from "../../core/errors.js";
import { type FamilyProof, gridMatrix, isText } from "../../proof/family.js";
import { placeName } from "../grid.js";
import { MAX_SIZE, MIN_SIZE } from "./model.js";
import { BLACK_SYMBOLS, Str8ts, WHITE_SYMBOLS } from "./str8ts.js";

const digitOf = (cell: string): number =>
  Math.max(0, WHITE_SYMBOLS.indexOf(cell), BLACK_SYMBOLS.indexOf(cell));

export const proof: FamilyProof<Str8ts, { readonly givens: string }> = {
  fields: { givens: isText },
  state: (str8ts) => ({ givens: str8ts.write(str8ts.givens) }),

  read({ givens }) {
    const size = Math.sqrt(givens.length);
    const digits = Uint8Array.from(givens, digitOf);
    const black = Uint8Array.from(givens, (cell) => Number(BLACK_SYMBOLS.includes(cell)));
    const str8ts = new Str8ts(size, digits, black);
    const isGrid = Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE;
    if (isGrid && digits.every((d) => d <= size) && str8ts.write(digits) === givens) return str8ts;
    throw new PuzzleError("its givens are not a Str8ts grid");
  },

  readSolution(str8ts, written) {
    const digits = typeof written === "string" ? Array.from(written, digitOf) : [];
    return str8ts.write(digits) === written ? digits : undefined;
  },

  matrix(str8ts) {
    const encoding = str8ts.encode();
    return gridMatrix(encoding, encoding.placements, (cell) => placeName(cell, str8ts.size));
  },

  fitsLine: ({ black }) => black.includes(1),
};
