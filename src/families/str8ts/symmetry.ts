import { squareSymmetry } from "../grid.js";
import { Str8ts } from "./str8ts.js";

export const STR8TS_FORMS = 16;

/** One of the square's 8 symmetries; from form 8 on, with the digits reversed. 0 is the puzzle. */
export function str8tsForm({ size, givens, black }: Str8ts, form: number): Str8ts {
  const sources = squareSymmetry(size, form % 8);
  const rename = (digit: number): number => (digit !== 0 && form >= 8 ? size + 1 - digit : digit);
  return new Str8ts(
    size,
    Uint8Array.from(sources, (cell) => rename(givens[cell])),
    Uint8Array.from(sources, (cell) => black[cell]),
  );
}
