// The "Read as" list, which settles what a text or a file leaves open.
import type { ReadOptions } from "../formats/types.js";
import { boardTitle } from "../puzzles/sudoku/board.js";
import { BOARDS } from "../puzzles/sudoku/variants.js";
import { byId } from "./dom.js";

const CHOICES = new Map<string, readonly [label: string, ReadOptions]>([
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

export function readAsList(id: string): HTMLSelectElement {
  const list = byId<HTMLSelectElement>(id);
  for (const [value, [label]] of CHOICES) list.add(new Option(label, value));
  return list;
}

export function readOptionsFor(choice: string = ""): ReadOptions {
  return CHOICES.get(choice)?.[1] ?? {};
}
