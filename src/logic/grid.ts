// The candidate model that all techniques work on.
import type { Grade } from "../core/ratings.js";
import type { DigitGrid, Group } from "../families/grid.js";
import { bitCount, bitsOf, firstDigits, lowestBit, without } from "./sets.js";

export interface Candidate {
  readonly cell: number;
  readonly digit: number;
}

/** What stays the same while a puzzle is solved. */
export interface GridLayout {
  readonly size: number;
  readonly cellNames: readonly string[];
  readonly symbols: readonly string[];
  readonly groups: readonly Group[];
  /** For each cell, the indices of its groups. */
  readonly groupsAt: readonly (readonly number[])[];
  /** For each cell, the others that share a group with it. */
  readonly peers: readonly (readonly number[])[];
  /** For each square grid, its rows and its columns. */
  readonly lattices: readonly (readonly [readonly Group[], readonly Group[]])[];
}

export function layoutOf(
  puzzle: DigitGrid,
  groups: readonly Group[],
): Omit<GridLayout, "lattices"> {
  const cellNames = Array.from(puzzle.givens, (_, cell) => puzzle.cellName(cell));
  const groupsAt = cellNames.map((): number[] => []);
  groups.forEach(({ cells }, index) => cells.forEach((cell) => groupsAt[cell].push(index)));
  const peers = groupsAt.map((indices, cell) =>
    without([...new Set(indices.flatMap((index) => groups[index].cells))], [cell]),
  );
  return { size: puzzle.size, symbols: puzzle.symbols, cellNames, groups, groupsAt, peers };
}

/** A set of digits that a cage might hold, and its option in the exact-cover encoding. */
export interface CageSet {
  readonly cage: Group;
  readonly digits: number;
  readonly option: number;
}

export interface Conclusions {
  readonly placement?: Candidate;
  readonly eliminations?: readonly Candidate[];
  readonly sure?: readonly { readonly line: Group; readonly digit: number }[];
  readonly droppedSets?: readonly CageSet[];
}

/** What a step looks at: which of these digits these cells cannot hold. */
export interface Reading {
  readonly cells: readonly number[];
  readonly digits: number;
}

/** A step of a hint, which shows that some cells must hold a digit between them. */
export interface Need {
  readonly technique: string;
  readonly grade: Grade;
  readonly text: string;
  readonly cells: readonly number[];
  readonly reads: readonly Reading[];
}

/** Why a grid has no solution, and where that shows. */
export interface Flaw extends Reading {
  readonly say: (nameOf?: (group: Group) => string) => string;
}

/** The digits that each cell loses. */
export function lostByCell({ eliminations = [] }: Conclusions): Map<number, number> {
  const lost = new Map<number, number>();
  for (const { cell, digit } of eliminations) lost.set(cell, (lost.get(cell) ?? 0) | (1 << digit));
  return lost;
}

export abstract class Grid {
  protected constructor(
    readonly layout: GridLayout,
    /** Each cell's placed digit, or 0. */
    readonly digits: Uint8Array,
    /** Each cell's candidates, as a set of digits. A placed or black cell has none. */
    readonly marks: Int32Array,
    /** The cells that had to be filled at the start. */
    readonly blanks: readonly number[],
  ) {}

  abstract clone(): this;

  /** The digits that must appear in a group, placed or not. */
  abstract sureDigits(group: Group): number;

  /** Steps that say why these digits are sure in these groups, unless that is plain. */
  abstract tellSure(groups: readonly Group[], digits: number): Need[];

  get isSolved(): boolean {
    return this.blanks.every((cell) => this.digits[cell] !== 0);
  }

  /** The digits that a cell may end up with. */
  allowed(cell: number): number {
    return this.marks[cell] | ((1 << this.digits[cell]) & ~1);
  }

  placedIn(cells: readonly number[]): number {
    let placed = 0;
    for (const cell of cells) placed |= 1 << this.digits[cell];
    return placed & ~1;
  }

  allowedIn(cells: readonly number[]): number {
    let allowed = 0;
    for (const cell of cells) allowed |= this.allowed(cell);
    return allowed;
  }

  /** The digits that must still be placed in a group. */
  wantedIn(group: Group): number {
    return this.sureDigits(group) & ~this.placedIn(group.cells);
  }

  /** Which of these cells have a digit as a candidate, as a set of indices. */
  placesOf(digit: number, cells: readonly number[]): number {
    let places = 0;
    for (let i = 0; i < cells.length; i++) places |= ((this.marks[cells[i]] >> digit) & 1) << i;
    return places;
  }

  /** The candidates that these cells have among these digits. */
  candidates(cells: readonly number[], digits: number): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells) {
      for (let left = this.marks[cell] & digits; left !== 0; left &= left - 1) {
        found.push({ cell, digit: lowestBit(left) });
      }
    }
    return found;
  }

  /** A digit's candidates in the cells that see all of these. */
  seeing(cells: readonly number[], digit: number): Candidate[] {
    const { peers } = this.layout;
    const found: Candidate[] = [];
    for (const cell of peers[cells[0]]) {
      let sees = (this.marks[cell] & (1 << digit)) !== 0;
      for (let i = 1; sees && i < cells.length; i++) sees = peers[cells[i]].includes(cell);
      if (sees) found.push({ cell, digit });
    }
    return found;
  }

  /** Every candidate, from the cells with the fewest, where a removal does the most good. */
  targets(): Candidate[] {
    const fewestFirst = (a: number, b: number): number =>
      bitCount(this.marks[a]) - bitCount(this.marks[b]);
    return this.candidates(this.blanks.toSorted(fewestFirst), ~0);
  }

  has({ cell, digit }: Candidate): boolean {
    return (this.marks[cell] & (1 << digit)) !== 0;
  }

  place({ cell, digit }: Candidate): void {
    this.digits[cell] = digit;
    this.marks[cell] = 0;
    for (const peer of this.layout.peers[cell]) this.marks[peer] &= ~(1 << digit);
  }

  apply({ placement, eliminations = [] }: Conclusions): void {
    if (placement) this.place(placement);
    for (const { cell, digit } of eliminations) this.marks[cell] &= ~(1 << digit);
  }

  flaw(): Flaw | undefined {
    const empty = this.blanks.find((cell) => this.allowed(cell) === 0);
    if (empty !== undefined) {
      const say = (): string => `${this.layout.cellNames[empty]} has no digit left`;
      return { cells: [empty], digits: ~0, say };
    }
    for (const group of this.layout.groups) {
      const lost = this.sureDigits(group) & ~this.allowedIn(group.cells);
      if (lost === 0) continue;
      const digit = lowestBit(lost);
      return {
        cells: group.cells,
        // Unless the group holds every digit, the others show why it needs this one.
        digits: this.sureDigits(group) === firstDigits(this.layout.size) ? 1 << digit : ~0,
        say: (nameOf) => `${nameOf?.(group) ?? group.name} has no place for ${this.symbol(digit)}`,
      };
    }
    return undefined;
  }

  /** Says why the grid plainly has no solution, if it has not. */
  contradiction(): string | undefined {
    return this.flaw()?.say();
  }

  symbol(digit: number): string {
    return this.layout.symbols[digit - 1];
  }

  nameDigits(digits: number, between: string = " "): string {
    return bitsOf(digits)
      .map((digit) => this.symbol(digit))
      .join(between);
  }

  nameCells(cells: readonly number[]): string {
    return cells.map((cell) => this.layout.cellNames[cell]).join(" ");
  }

  nameCandidate({ cell, digit }: Candidate): string {
    return `${this.layout.cellNames[cell]}=${this.symbol(digit)}`;
  }
}
