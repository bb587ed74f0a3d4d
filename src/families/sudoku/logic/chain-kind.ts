// Berthier's kinds of whip. A term's further candidates are z-candidates if they are linked to the
// target, and otherwise t-candidates. Each variable is of a sort: a cell, or a digit's place in a
// row, in a column, and so on.
import { itemsOf, optionCount } from "../../../core/problem.js";
import { range } from "../../../core/range.js";
import { CHAIN_KINDS, type ChainKind } from "../../../core/step.js";
import type { Refutation, RemovalRule } from "../../../engines/chains.js";
import { traitsOf } from "../../../logic/rule.js";
import { sortOf } from "../../grid.js";
import type { SudokuGrid, SudokuLayout } from "./grid.js";

interface ItemTable {
  readonly sorts: Int32Array;
  readonly houseSorts: readonly number[];
  /** For each item, its options. */
  readonly members: readonly (readonly number[])[];
}

const CELL_SORT = 0;
/** A chain through a cage's variables always counts as mixed. */
const CAGE_SORT = -2;

const itemTables = new WeakMap<SudokuLayout, ItemTable>();

function listItems({ problem, cellNames, rules, size }: SudokuLayout): ItemTable {
  const names = [...new Set(rules.houses.map(sortOf))];
  const sorts = new Int32Array(problem.primaryCount).fill(CAGE_SORT, cellNames.length);
  rules.houses.forEach((house, i) => {
    const first = cellNames.length + i * size;
    sorts.fill(1 + names.indexOf(sortOf(house)), first, first + size);
  });
  const members = range(problem.itemCount).map((): number[] => []);
  for (const option of range(optionCount(problem))) {
    for (const item of itemsOf(problem, option)) members[item].push(option);
  }
  return { sorts, houseSorts: names.map((_, i) => 1 + i), members };
}

function itemsIn({ layout }: SudokuGrid): ItemTable {
  if (!itemTables.has(layout)) itemTables.set(layout, listItems(layout));
  return itemTables.get(layout)!;
}

function areLinked({ layout: { problem } }: SudokuGrid, first: number, second: number): boolean {
  const items = itemsOf(problem, first);
  return itemsOf(problem, second).some((item) => items.includes(item));
}

/** What the engine must look for, to find every chain of a kind. */
export function searchesFor(grid: SudokuGrid, kind: ChainKind): RemovalRule[] {
  if (kind === "whip" || kind === "braid") return [kind];
  const { sorts, houseSorts } = itemsIn(grid);
  const { variables, t, z } = traitsOf(kind);
  const wanted = { cells: [CELL_SORT], alike: houseSorts, mixed: [undefined] }[variables];
  return wanted.map((sort) => ({ sorts, sort, t, z }));
}

/** A whip's kind. Any but `whip` has an `end`: a last right candidate, which is linked to the target. */
export function classify(
  grid: SudokuGrid,
  { target, terms }: Refutation,
): { kind: ChainKind; end?: number } {
  const { sorts, members } = itemsIn(grid);
  const isZ = (option: number): boolean => areLinked(grid, option, target);
  const further = terms.map(({ variable, left, right }) =>
    members[variable].filter(
      (option) => option !== left && option !== right && grid.isOpen(option),
    ),
  );
  const last = further.pop()!;
  const end = last.find(isZ);
  if (end === undefined || terms.length === 1) return { kind: "whip" };

  const others = [...further.flat(), ...last.filter((option) => option !== end)];
  const sort = sorts[terms[0].variable];
  const isMixed = sort === CAGE_SORT || terms.some(({ variable }) => sorts[variable] !== sort);
  const variables = isMixed ? "mixed" : sort === CELL_SORT ? "cells" : "alike";
  const [t, z] = [!others.every(isZ), others.some(isZ)];
  const kind = CHAIN_KINDS.find((known) => {
    const traits = traitsOf(known);
    return traits.variables === variables && traits.t === t && traits.z === z;
  })!;
  return kind === "whip" ? { kind } : { kind, end };
}

/** The options that must be ruled out for a chain to hold. */
export function premisesOf(grid: SudokuGrid, { target, terms }: Refutation): number[] {
  const { members } = itemsIn(grid);
  return terms.flatMap(({ variable, right }, i) => {
    const assumed = [target, ...terms.slice(0, i).map((term) => term.right!)];
    return members[variable].filter(
      (option) => option !== right && !assumed.some((other) => areLinked(grid, option, other)),
    );
  });
}
