// The phrases that hints are made of.
import { type Group, sortOf } from "../families/grid.js";
import { type CageSet, type Conclusions, type Grid, lostByCell } from "./grid.js";
import { bitCount, bitsOf, firstDigits, lowestBit, minimalPart } from "./sets.js";

/** Sentences that also say which digits are left to the cells that they are about. */
export interface Telling {
  readonly text: string;
  readonly leaves?: number;
}

type Joint = "and" | "or";

const NUMBERS = "no one two three four five six seven eight nine".split(" ");
/** Symbols whose spoken names begin with a vowel. */
const TAKES_AN = /^(8|11|18|[AEFHILMNORSX])$/i;
/** A run of at least this many digits or lines is given by its ends. */
const LONG_RUN = 4;
/** More ways to make a cage than this are not listed. */
export const MOST_SETS_TOLD = 4;

export function listOf(items: readonly string[], joint: Joint = "and"): string {
  if (items.length <= 1) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

/** Clauses may hold lists, so a comma sets off the last. */
export function clausesOf(clauses: readonly string[]): string {
  return clauses
    .map((clause, i) => (i > 0 && i === clauses.length - 1 ? `and ${clause}` : clause))
    .join(", ");
}

/** A cell's name keeps its small letter. */
export function sentence(clause: string): string {
  return `${clause.replace(/^(?!r\d)./, (first) => first.toUpperCase())}.`;
}

/** "If r2c3 were 6, then r2c7 would be 4, and column 9 would have no place for a 6. So …" */
export function chainSentences(words: Words, consequences: readonly string[]): string {
  const { eliminations = [], droppedSets = [] } = words.part;
  const assumption =
    eliminations.length > 0
      ? `${words.cells(words.targets, "or")} were ${words.digits(1 << eliminations[0].digit)}`
      : `${words.group(droppedSets[0].cage)} were ${words.sets(droppedSets)}`;
  return `If ${assumption}, then ${clausesOf(consequences)}. So ${words.outcome}.`;
}

/** Speaks of one grid, and of that part of a step's conclusions which the hint needs. */
export class Words {
  constructor(
    readonly grid: Grid,
    readonly part: Conclusions = {},
  ) {}

  /** The cells that lose candidates. */
  get targets(): number[] {
    return [...new Set(this.part.eliminations?.map(({ cell }) => cell))].sort((a, b) => a - b);
  }

  /** The digits that they lose. */
  get lost(): number {
    return this.part.eliminations?.reduce((set, { digit }) => set | (1 << digit), 0) ?? 0;
  }

  /** "r1c2 and r1c3 cannot be 4" */
  get outcome(): string {
    const { sure = [], droppedSets = [] } = this.part;
    const lost = lostByCell(this.part);
    const clauses = [...new Set(this.targets.map((cell) => lost.get(cell)!))].map((digits) => {
      const cells = this.targets.filter((cell) => lost.get(cell) === digits);
      return `${this.cells(cells)} cannot be ${this.digits(digits).replace(/^from/, "any digit from")}`;
    });
    if (sure.length > 0) {
      const lines = this.groups(sure.map(({ line }) => line));
      clauses.push(`${lines} must have ${this.some(1 << sure[0].digit)}`);
    }
    if (droppedSets.length > 0) {
      clauses.push(`${this.group(droppedSets[0].cage)} cannot be ${this.sets(droppedSets)}`);
    }
    return clausesOf(clauses);
  }

  /** Whether it is about as short to say what the targets are as what they cannot be. */
  isBrief(leaves: number): boolean {
    return bitCount(leaves) <= bitCount(this.lost) + 2;
  }

  /** For a cause that leaves the targets only some digits. */
  limit(cause: string, leaves: number): Telling {
    if (leaves === 0 || this.part.droppedSets?.length || !this.isBrief(leaves))
      return { text: sentence(`${cause}, so ${this.outcome}`) };
    return { text: sentence(`${cause}, so ${this.are(this.targets, leaves)}`), leaves };
  }

  /** "r1c2 is 4 or 6" */
  are(cells: readonly number[], digits: number): string {
    return `${this.cells(cells)} ${cells.length > 1 ? "are each" : "is"} ${this.digits(digits)}`;
  }

  cells(cells: readonly number[], joint: Joint = "and"): string {
    return listOf(
      cells.map((cell) => this.grid.layout.cellNames[cell]),
      joint,
    );
  }

  /** "from r1c1 to r1c4" */
  span(cells: readonly number[]): string {
    return `from ${this.cells(cells.slice(0, 1))} to ${this.cells(cells.slice(-1))}`;
  }

  /** "4, 5 or 6", and "from 3 to 7" */
  digits(digits: number, joint: Joint = "or"): string {
    const symbols = bitsOf(digits).map((digit) => this.grid.symbol(digit));
    // In another alphabet, a player could not tell which digits lie between two.
    const isRun = symbols.every((symbol, i) => symbol === `${lowestBit(digits) + i}`);
    return isRun && symbols.length >= LONG_RUN && joint === "or"
      ? `from ${symbols[0]} to ${symbols.at(-1)}`
      : listOf(symbols, joint);
  }

  /** "a 4 and an 8" */
  some(digits: number, joint: Joint = "or"): string {
    const symbols = bitsOf(digits).map((digit) => this.grid.symbol(digit));
    if (symbols.length > 2) return listOf(symbols, joint);
    return listOf(
      symbols.map((symbol) => `${TAKES_AN.test(symbol) ? "an" : "a"} ${symbol}`),
      joint,
    );
  }

  /** "1+4 or 2+3" */
  sets(sets: readonly Pick<CageSet, "digits">[]): string {
    return listOf(
      sets.map(({ digits }) => this.grid.nameDigits(digits, "+")),
      "or",
    );
  }

  /** "three cells" */
  count(count: number, noun: string): string {
    return `${NUMBERS[count] ?? count} ${noun}${count === 1 ? "" : "s"}`;
  }

  /** Only a lone grid's rows, columns and boxes have numbers that a player can see. */
  group(group: Group): string {
    const { name, cells } = group;
    if (isNumbered(group)) return name;
    const noun = nounFor(group);
    if (/^(row|column|diagonal|box|slice)$/.test(noun)) return `the ${noun} ${this.span(cells)}`;
    const first = Math.min(...cells);
    const isAlike = (other: Group): boolean =>
      other !== group && nounFor(other) === noun && Math.min(...other.cells) === first;
    return this.grid.layout.groups.some(isAlike)
      ? `the ${noun} of ${this.cells(cells)}`
      : `the ${noun} at ${this.cells([first])}`;
  }

  /** "rows 1 and 4", and "columns 2 to 6" */
  groups(groups: readonly Group[]): string {
    const sort = sortOf(groups[0]);
    if (
      groups.length === 1 ||
      !groups.every((group) => isNumbered(group) && sortOf(group) === sort)
    ) {
      return listOf(groups.map((group) => this.group(group)));
    }
    const numbers = groups.map(({ name }) => Number(name.slice(sort.length))).sort((a, b) => a - b);
    const [first, last] = [numbers[0], numbers.at(-1)!];
    const isLong = numbers.length >= LONG_RUN && last - first === numbers.length - 1;
    const plural = sort === "box" ? "boxes" : `${sort}s`;
    return `${plural} ${isLong ? `${first} to ${last}` : listOf(numbers.map(String))}`;
  }

  /** A sentence, after any that say why its groups must hold its digits. */
  withSure(groups: readonly Group[], digits: number, clause: string): string {
    return [...this.grid.tellSure(groups, digits), sentence(clause)].join(" ");
  }
}

function nounFor(group: Group): string {
  return "sum" in group ? `${group.sum as number} cage` : sortOf(group);
}

function isNumbered({ name }: Group): boolean {
  return /^(row|column|box) \d+$/.test(name);
}

export interface Narrowing {
  /** What the cells have, such as "a 5 and no place for a 4". Absent if nothing need be said. */
  readonly has?: string;
  /** The sets that this alone leaves. */
  readonly sets: readonly number[];
}

/** The cells hold all of `digits`, none of them, or in `cell` one of them. */
interface Observation {
  readonly sort: "placed" | "needed" | "missing" | "cell";
  readonly digits: number;
  readonly cell?: number;
}

function allows({ sort, digits }: Observation, set: number): boolean {
  return ((set & digits) === 0) === (sort === "missing");
}

/**
 * A cage or a compartment holds one of several sets of digits. These are the plainest facts that
 * leave only sets that pass. The cells must hold the digits in `owed`.
 */
export function narrow(
  words: Words,
  cells: readonly number[],
  all: readonly number[],
  passes: (set: number) => boolean,
  owed: number = 0,
): Narrowing {
  const { grid } = words;
  const each = (sort: Observation["sort"], digits: number): Observation[] =>
    bitsOf(digits).map((digit) => ({ sort, digits: 1 << digit }));
  const given = each("placed", grid.placedIn(cells));
  const others: Observation[] = [
    ...each("missing", firstDigits(grid.layout.size) & ~grid.allowedIn(cells)),
    ...cells
      .filter((cell) => grid.marks[cell] !== 0)
      .map((cell) => ({ sort: "cell" as const, digits: grid.marks[cell], cell })),
    ...each("needed", owed),
  ];
  const leftBy = (facts: readonly Observation[]): number[] =>
    all.filter((set) => facts.every((fact) => allows(fact, set)));
  // A player sees all the digits that the cells hold, and would wonder at one that was left out.
  const facts = all.every(passes)
    ? []
    : [...given, ...minimalPart(others, (some) => leftBy([...given, ...some]).every(passes))];

  const [placed, missing, needed] = ["placed", "missing", "needed"].map((sort) =>
    facts.reduce((set, fact) => (fact.sort === sort ? set | fact.digits : set), 0),
  );
  const phrases = [
    placed !== 0 && words.some(placed, "and"),
    missing !== 0 && `no place for ${words.some(missing)}`,
    ...facts.map(
      ({ cell, digits }) =>
        cell !== undefined && `only ${words.some(digits)} for ${words.cells([cell])}`,
    ),
    needed !== 0 && `the only room in its line for ${words.some(needed, "and")}`,
  ].filter((phrase) => phrase !== false);
  return { has: phrases.length > 0 ? listOf(phrases) : undefined, sets: leftBy(facts) };
}
