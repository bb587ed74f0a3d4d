import { minlex } from "../../engines/minlex.js";
import type { CanonPart } from "../../setting/parts.js";
import { isPlainClassic } from "./sudoku.js";

const DOT = 0x2e;
const ZERO = 0x30;

export const canon: CanonPart = {
  scope: "a classic 9×9 Sudoku without pencil marks",
  takes: isPlainClassic,
  // Always in the digits 1 to 9, so that the same puzzle in another alphabet matches.
  line({ givens }, solution) {
    const codes: number[] = [];
    for (const digit of minlex(givens, solution && Uint8Array.from(solution)))
      codes.push(digit === 0 ? DOT : ZERO + digit);
    return String.fromCharCode(...codes);
  },
  key: (line) => new Uint8Array(81).map((_, cell) => Math.max(0, line.charCodeAt(cell) - ZERO)),
};
