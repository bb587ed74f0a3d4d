import { range } from "../../core/range.js";
import type { Group } from "../grid.js";

export const MIN_SIZE = 4;
export const MAX_SIZE = 9;

export interface Str8tsModel {
  readonly size: number;
  /** Each cell's digit from 1, or 0 for none. Black cells may have one too. */
  readonly givens: Uint8Array;
  /** 1 for each black cell. */
  readonly black: Uint8Array;
}

/** A run of white cells in one line. It must hold a run of digits, in any order. */
export interface Compartment {
  /** An index into `linesOf`. */
  readonly line: number;
  readonly cells: readonly number[];
}

const linesBySize: (readonly Group[])[] = [];

/** The rows, then the columns. */
export function linesOf(size: number): readonly Group[] {
  const all = range(size);
  return (linesBySize[size] ??= [
    ...all.map((r) => ({ name: `row ${r + 1}`, cells: all.map((c) => r * size + c) })),
    ...all.map((c) => ({ name: `column ${c + 1}`, cells: all.map((r) => r * size + c) })),
  ]);
}

export function compartmentsOf({ size, black }: Str8tsModel): Compartment[] {
  return linesOf(size).flatMap(({ cells }, line) => {
    const runs: number[][] = [[]];
    for (const cell of cells) {
      if (black[cell]) runs.push([]);
      else runs[runs.length - 1].push(cell);
    }
    return runs.filter((run) => run.length > 0).map((run) => ({ line, cells: run }));
  });
}
