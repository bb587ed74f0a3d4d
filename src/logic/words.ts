// The phrases that hints are made of.
import { type Group, sortOf } from "../families/grid.js";
import {
  type CageSet,
  type Conclusions,
  type Grid,
  lostByCell,
  type Need,
  type Reading,
} from "./grid.js";
import { bitCount, bitsOf, lowestBit } from "./sets.js";

/** A step's sentences, and what they take for granted. */
export interface Telling {
  readonly text: string;
  /** The digits that it says are left to its targets. */
  readonly leaves?: number;
  /** If absent, all the candidates of the step's own cells. */
  readonly reads?: readonly Reading[];
  /** Steps that must come first. */
  readonly needs?: readonly Need[];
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
    /** All that the hint needs, from this step or another. */
    private readonly wanted: Conclusions = part,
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
      return this.areNot(cells, digits);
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

  /** Whether to say that the targets are these digits rules out only what the hint needs. */
  isExact(leaves: number): boolean {
    const wanted = lostByCell(this.wanted);
    return this.targets.every((cell) => !(this.grid.marks[cell] & ~leaves & ~wanted.get(cell)!));
  }

  /** For a cause that leaves the targets only some digits. */
  limit(cause: string, leaves: number): Telling {
    if (
      leaves === 0 ||
      this.part.droppedSets?.length ||
      !this.isBrief(leaves) ||
      !this.isExact(leaves)
    )
      return { text: sentence(`${cause}, so ${this.outcome}`) };
    return { text: sentence(`${cause}, so ${this.are(this.targets, leaves)}`), leaves };
  }

  /** "r1c2 is 4 or 6" */
  are(cells: readonly number[], digits: number): string {
    return `${this.cells(cells)} ${cells.length > 1 ? "are each" : "is"} ${this.digits(digits)}`;
  }

  /** "r1c2 cannot be 4 or 6" */
  areNot(cells: readonly number[], digits: number): string {
    return `${this.cells(cells)} cannot be ${this.digits(digits).replace(/^from/, "any digit from")}`;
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
  cellCount({ length }: readonly number[]): string {
    return `${NUMBERS[length] ?? length} cell${length === 1 ? "" : "s"}`;
  }

  /** Only a lone grid's rows, columns and boxes have numbers that a player can see. */
  group(group: Group): string {
    const { name, cells } = group;
    if (isNumbered(group)) return name;
    if ("line" in group) return cells.length > 1 ? `the straight ${this.span(cells)}` : name;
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

  /** For a clause about the places of some digits in groups that must hold them. */
  withSure(groups: readonly Group[], digits: number, clause: string): Telling {
    const reads = groups.map(({ cells }) => ({ cells, digits }));
    return { text: sentence(clause), reads, needs: this.grid.tellSure(groups, digits) };
  }
}

function nounFor(group: Group): string {
  return "sum" in group ? `${group.sum as number} cage` : sortOf(group);
}

function isNumbered({ name }: Group): boolean {
  return /^(row|column|box) \d+$/.test(name);
}
