// The "Read as" list, which settles what a text or a file leaves open.
import type { ReadOptions } from "../formats/types.js";
import { byId } from "./dom.js";

const CHOICES = new Map<string, readonly [label: string, ReadOptions]>([
  ["", ["Automatic", {}]],
  ["sudoku", ["Sudoku", { kind: "sudoku" }]],
  ["x", ["Sudoku X", { variant: "x" }]],
  ["windoku", ["Windoku", { variant: "windoku" }]],
  ["disjoint", ["Sudoku with disjoint groups", { variant: "disjoint" }]],
  ["latin", ["Latin square", { variant: "latin" }]],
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
