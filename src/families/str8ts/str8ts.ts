import type { PuzzleFields } from "../fields.js";
import { DigitGrid, type Footprint, squareFootprint, squareSymmetry } from "../grid.js";
import type { Family, PuzzleFamily, Solution } from "../puzzle.js";
import { solvesStr8ts, str8tsClash, str8tsFault } from "./checker.js";
import { encodeStr8ts, type Str8tsEncoding } from "./encoding.js";
import type { Str8tsModel } from "./model.js";

/** How a cell is written, by its digit. */
export const WHITE_SYMBOLS = ".123456789";
export const BLACK_SYMBOLS = "#abcdefghi";
const SYMBOLS = WHITE_SYMBOLS + BLACK_SYMBOLS;

export class Str8ts extends DigitGrid implements Str8tsModel, PuzzleFamily {
  readonly kind = "str8ts";

  constructor(
    readonly size: number,
    readonly givens: Uint8Array,
    readonly black: Uint8Array,
  ) {
    super();
  }

  get symbols(): readonly string[] {
    return Array.from(WHITE_SYMBOLS.slice(1, 1 + this.size));
  }

  get footprint(): Footprint {
    return squareFootprint(this.size);
  }

  override isBlack(cell: number): boolean {
    return this.black[cell] === 1;
  }

  withGivens(givens: Uint8Array): Str8ts {
    return new Str8ts(this.size, givens, this.black);
  }

  fields(): PuzzleFields<"str8ts"> {
    return { kind: this.kind, puzzle: this.write(this.givens) };
  }

  encode(): Str8tsEncoding {
    return encodeStr8ts(this);
  }

  clash(): string | undefined {
    return str8tsClash(this, this.givens);
  }

  accepts(solution: Solution): boolean {
    return solvesStr8ts(this, solution);
  }

  fault(solution: Solution): string | undefined {
    return str8tsFault(this, solution);
  }

  write(digits: ArrayLike<number>): string {
    const { black } = this;
    const units = Array<number>(digits.length);
    for (let cell = 0; cell < units.length; cell++) {
      units[cell] = SYMBOLS.charCodeAt(black[cell] * WHITE_SYMBOLS.length + digits[cell]);
    }
    return String.fromCharCode(...units);
  }
}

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

export const str8ts: Family<Str8ts, Pick<Str8ts, "kind" | "size" | "givens" | "black">> = {
  title: "a Str8ts",
  toData: ({ kind, size, givens, black }) => ({ kind, size, givens, black }),
  fromData: ({ size, givens, black }) => new Str8ts(size, givens, black),
  shuffle: (puzzle, random) => str8tsForm(puzzle, random.below(STR8TS_FORMS)),
};
