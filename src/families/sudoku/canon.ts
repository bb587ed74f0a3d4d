import { minlex } from "../../engines/minlex.js";
import type { CanonPart } from "../../setting/parts.js";
import { inDigits, isPlainClassic } from "./sudoku.js";

export const canon: CanonPart = {
  scope: "a classic 9×9 Sudoku without pencil marks",
  takes: isPlainClassic,
  // Always in the digits 1 to 9, so that the same puzzle in another alphabet matches.
  line: ({ givens }, solution) => inDigits(minlex(givens, solution && Uint8Array.from(solution))),
};
