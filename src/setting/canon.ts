import { range } from "../core/range.js";
import { minlex } from "../engine/minlex.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Str8ts } from "../puzzles/str8ts/str8ts.js";
import { STR8TS_FORMS, str8tsForm } from "../puzzles/str8ts/symmetry.js";
import { isPlainClassic } from "./givens.js";

const DOT = 0x2e;
const ZERO = 0x30;

/** Always in the digits 1 to 9, so that the same puzzle in another alphabet matches. */
function classicLine(givens: Uint8Array): string {
  const codes: number[] = [];
  for (const digit of minlex(givens)) codes.push(digit === 0 ? DOT : ZERO + digit);
  return String.fromCharCode(...codes);
}

function str8tsLine(puzzle: Str8ts): string {
  const forms = range(STR8TS_FORMS).map((form) => str8tsForm(puzzle, form));
  return forms.map((form) => form.write(form.givens)).sort()[0];
}

/** The one line that all puzzles equivalent to this one share, where that is defined. */
export function canonicalLine(puzzle: Puzzle): string | undefined {
  if (puzzle.kind === "str8ts") return str8tsLine(puzzle);
  return puzzle.kind === "sudoku" && isPlainClassic(puzzle)
    ? classicLine(puzzle.givens)
    : undefined;
}
