// The "Read as" list, which settles what a text or a file leaves open.
import type { Puzzle } from "../../families/index.js";
import { boardTitle } from "../../families/sudoku/board.js";
import { BOARDS, isBoard } from "../../families/sudoku/variants.js";
import type { ReadOptions } from "../../read/types.js";

export const READ_AS = new Map<string, readonly [label: string, ReadOptions]>([
  ["", ["Automatic", {}]],
  ["sudoku", ["Sudoku", { kind: "sudoku" }]],
  ["x", ["Sudoku X", { variant: "x" }]],
  ["windoku", ["Windoku", { variant: "windoku" }]],
  ["disjoint", ["Sudoku with disjoint groups", { variant: "disjoint" }]],
  ["latin", ["Latin square", { variant: "latin" }]],
  ["anti-knight", ["Anti-knight Sudoku", { variant: "anti-knight" }]],
  ["anti-king", ["Anti-king Sudoku", { variant: "anti-king" }]],
  ["non-consecutive", ["Non-consecutive Sudoku", { variant: "non-consecutive" }]],
  ...BOARDS.map((variant) => [variant, [boardTitle(variant)!, { variant }]] as const),
  ["str8ts", ["Str8ts", { kind: "str8ts" }]],
  ["cover", ["Exact cover", { kind: "cover" }]],
]);

export function readOptionsFor(choice: string = ""): ReadOptions {
  return READ_AS.get(choice)?.[1] ?? {};
}

/** False if the puzzle's text named another variant or kind, which then won. */
export function isReadAs(puzzle: Puzzle, choice: string | undefined): boolean {
  const { kind, variant } = readOptionsFor(choice);
  const variants: readonly string[] = puzzle.kind === "sudoku" ? puzzle.rules.variants : [];
  if (variant) return variants.includes(variant);
  return kind !== "sudoku" || variants.every(isBoard);
}
