// Whips, braids and trials. The search is in assembly/chains, and works on the exact-cover items.
//
// Berthier's kinds of whip. A term's further candidates are z-candidates if they are linked to the
// target, and otherwise t-candidates. Each variable is of a sort: a cell, or a digit's place in a
// row, in a column, and so on.
import { remembered } from "../../../core/collections.js";
import { holdersOf, itemsOf } from "../../../core/problem.js";
import { CHAIN_KINDS, type ChainKind, type ChainTerm } from "../../../core/step.js";
import {
  findRefutation,
  type Refutation,
  type RemovalRule,
  type Term,
} from "../../../engines/chains.js";
import type { Candidate } from "../../../logic/grid.js";
import {
  type Effort,
  type Finder,
  type Inference,
  type StepRule,
  traitsOf,
} from "../../../logic/rule.js";
import { refute } from "../../../logic/techniques.js";
import { chainSentences, type Words } from "../../../logic/words.js";
import { type Group, sortOf } from "../../grid.js";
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
  return { sorts, houseSorts: names.map((_, i) => 1 + i), members: holdersOf(problem) };
}

function itemsIn({ layout }: SudokuGrid): ItemTable {
  return remembered(itemTables, layout, listItems);
}

function areLinked({ layout: { problem } }: SudokuGrid, first: number, second: number): boolean {
  const items = itemsOf(problem, first);
  return itemsOf(problem, second).some((item) => items.includes(item));
}

/** What the engine must look for, to find every chain of a kind. */
function searchesFor(grid: SudokuGrid, kind: ChainKind): RemovalRule[] {
  if (kind === "whip" || kind === "braid") return [kind];
  const { sorts, houseSorts } = itemsIn(grid);
  const { variables, t, z } = traitsOf(kind);
  const wanted = { cells: [CELL_SORT], alike: houseSorts, mixed: [undefined] }[variables];
  return wanted.map((sort) => ({ sorts, sort, t, z }));
}

/** A whip's kind. Any but `whip` has an `end`: a last right candidate, which is linked to the target. */
function classify(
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
function premisesOf(grid: SudokuGrid, { target, terms }: Refutation): number[] {
  const { members } = itemsIn(grid);
  return terms.flatMap(({ variable, right }, i) => {
    const assumed = [target, ...terms.slice(0, i).map((term) => term.right!)];
    return members[variable].filter(
      (option) => option !== right && !assumed.some((other) => areLinked(grid, option, other)),
    );
  });
}

/** A cell, a digit of a house or cage, or the set of digits in a cage. */
type Variable = { readonly cell: string } | { readonly group: Group; readonly digit?: number };

function variableOf(grid: SudokuGrid, item: number): Variable {
  const { size, cellNames, rules } = grid.layout;
  if (item < cellNames.length) return { cell: cellNames[item] };
  const inHouses = item - cellNames.length;
  const inCages = inHouses - rules.houses.length * size;
  const [group, digit] =
    inCages < 0
      ? [rules.houses[Math.floor(inHouses / size)], (inHouses % size) + 1]
      : [rules.cages[Math.floor(inCages / (size + 1))], inCages % (size + 1)];
  return digit === 0 ? { group } : { group, digit };
}

/** In Berthier's notation: a variable, with its left and right candidates in braces. */
function writeTerm(grid: SudokuGrid, { variable: item, left, right }: Term): string {
  const variable = variableOf(grid, item);
  const braces = (write: (cell: string, symbol: string) => string): string => {
    const sides = [left, right].map((option) => {
      if (option === undefined) return ".";
      const meaning = grid.meaningOf(option);
      if ("cage" in meaning) return grid.nameDigits(meaning.digits, "+");
      return write(grid.layout.cellNames[meaning.cell], grid.symbol(meaning.digit));
    });
    return `{${sides.join(" ")}}`;
  };
  if ("cell" in variable) return `${braces((_, symbol) => `n${symbol}`)}${variable.cell}`;

  const { name, cells } = variable.group;
  const digit = variable.digit === undefined ? "" : `n${grid.symbol(variable.digit)}`;
  const [, row, column] = /^(r\d+)(c\d+)$/.exec(grid.layout.cellNames[cells[0]])!;
  if (/^row \d+$/.test(name)) return `${digit}${row}${braces((cell) => cell.slice(row.length))}`;
  if (/^column \d+$/.test(name)) {
    return `${digit}${braces((cell) => cell.slice(0, -column.length))}${column}`;
  }
  const place = /^box \d+$/.test(name) ? name.replace("box ", "b") : `(${name})`;
  return `${digit}${braces((cell) => cell)}${place}`;
}

function nameTerm(grid: SudokuGrid, { variable: item, left, right }: Term): ChainTerm {
  const nameOption = (option: number): string => {
    const meaning = grid.meaningOf(option);
    if ("cell" in meaning) return grid.nameCandidate(meaning);
    return `${meaning.cage.name}=${grid.nameDigits(meaning.digits, "+")}`;
  };
  const variable = variableOf(grid, item);
  return {
    variable:
      "cell" in variable
        ? variable.cell
        : variable.group.name +
          (variable.digit === undefined ? "" : `, digit ${grid.symbol(variable.digit)}`),
    left: nameOption(left),
    ...(right !== undefined && { right: nameOption(right) }),
  };
}

/** What the term says would follow, such as "row 3 would have its 4 in r3c5". */
function tellTerm(grid: SudokuGrid, { variable: item, right }: Term, words: Words): string {
  const variable = variableOf(grid, item);
  const meaning = right === undefined ? undefined : grid.meaningOf(right);
  if (meaning && "cage" in meaning)
    return `${words.group(meaning.cage)} would be ${words.sets([meaning])}`;
  if ("cell" in variable) {
    return `${variable.cell} would ${meaning ? `be ${grid.symbol(meaning.digit)}` : "have no digit left"}`;
  }
  const group = words.group(variable.group);
  if (meaning)
    return `${group} would have its ${grid.symbol(meaning.digit)} in ${words.cells([meaning.cell])}`;
  if (variable.digit === undefined) return `${group} could not make its sum`;
  return `${group} would have no place for ${words.some(1 << variable.digit)}`;
}

/** Goes once through the targets, and looks at the grid afresh after each one that it yields. */
function* refutations(
  grid: SudokuGrid,
  rule: RemovalRule,
  level: number,
  targets: readonly number[],
  { budget }: Effort,
): Generator<Refutation> {
  while (targets.length > 0) {
    const found = findRefutation(grid.position(), rule, level, targets, budget);
    if (found === undefined) return;
    yield found;
    targets = targets.slice(targets.indexOf(found.target) + 1);
  }
}

function inferenceOf(grid: SudokuGrid, chain: Refutation, isBraid: boolean): Inference {
  const { target, terms } = chain;
  const { kind, end } = isBraid
    ? ({ kind: "braid", end: undefined } as const)
    : classify(grid, chain);
  const members = terms
    .flatMap(({ left, right = end }) => (right === undefined ? [left] : [left, right]))
    .map((option) => grid.meaningOf(option));
  let listed: number[] | undefined;
  const premises = (): number[] => (listed ??= premisesOf(grid, chain));
  const inference: Inference = {
    cells: [...new Set(members.flatMap((member) => ("cell" in member ? [member.cell] : [])))],
    why: terms.map((term) => writeTerm(grid, { ...term, right: term.right ?? end })).join(" - "),
    chain: terms.map((term) => nameTerm(grid, term)),
    chainKind: kind,
    ...grid.removalOf([target]),
    findAgain: (other) =>
      premises().some((option) => (other as SudokuGrid).isOpen(option)) ? [] : [inference],
    tell: (words) => ({
      text: chainSentences(
        words,
        terms.map((term) => tellTerm(grid, term, words)),
      ),
      reads: grid
        .removalOf(premises())
        .eliminations!.map(({ cell, digit }) => ({ cells: [cell], digits: 1 << digit })),
    }),
  };
  return inference;
}

/** Chains of some kinds, in that order. Each kind takes in those that are simpler in every way. */
export function chains(kinds: readonly ChainKind[], length: number): Finder<SudokuGrid> {
  return function* (grid, effort) {
    const { focus } = effort;
    const candidates = (focus ? [focus] : grid.targets()).map((target) => grid.optionOf(target));
    const sets = focus ? [] : [...grid.sets.values()].flat().map((set) => set.option);
    let targets = [...candidates, ...sets];
    // One search for any whip leaves few targets for the searches by kind.
    if (kinds.length > 1) {
      targets = Array.from(
        refutations(grid, "whip", length, targets, effort),
        ({ target }) => target,
      );
    }
    for (const rule of kinds.flatMap((kind) => searchesFor(grid, kind))) {
      for (const chain of refutations(grid, rule, length, targets, effort)) {
        targets = targets.filter((target) => target !== chain.target);
        yield inferenceOf(grid, chain, rule === "braid");
      }
    }
  };
}

/**
 * Trial and error: a hypothesis whose target the engine picks out. `rules` are singles and the
 * shallower trials, with which the refutation is spelt out.
 */
export function trials(depth: number, rules: readonly StepRule<SudokuGrid>[]): Finder<SudokuGrid> {
  return function* (grid, effort) {
    const { focus, budget } = effort;
    const targets = (focus ? [focus] : grid.targets()).map((target) => grid.optionOf(target));
    for (const { target } of refutations(grid, "trial", depth, targets, effort)) {
      const inference = refute(grid, grid.meaningOf(target) as Candidate, rules, budget);
      if (inference) yield inference;
    }
  };
}
