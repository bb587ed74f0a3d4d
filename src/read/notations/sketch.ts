// Collects another program's rules for one square grid, in our own fields.
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import type { Cage, Constraint, ConstraintFields } from "../../families/fields.js";
import { type Board, boardOf } from "../../families/sudoku/board.js";
import { CONSTRAINT_TYPES } from "../../families/sudoku/constraints/index.js";
import { type ClueSetting, clueSetting } from "../../families/sudoku/constraints/read.js";
import { defaultBox, MAX_CONSTRAINTS } from "../../families/sudoku/rules.js";
import type { Variant } from "../../families/sudoku/variants.js";
import { MAX_TABLE_DIGITS, MAX_TABLE_TRIES } from "../limits.js";
import type { Fields } from "../types.js";
import { type Cells, labelsOf } from "./areas.js";
import { symbolsField, writeDigits } from "./notation.js";

export type RuleType = Constraint["type"];
export type OwnFields = Omit<ConstraintFields, "type" | "cells">;
/** It gets the digits of some cells, in order, and must not keep or alter the list. */
type DigitTest = (digits: readonly number[]) => boolean;

interface Condition {
  readonly cells: Cells;
  readonly test: DigitTest;
}

export function hasRepeat(values: readonly number[]): boolean {
  return new Set(values).size < values.length;
}

/** The usual boxes, unless the size has none. */
function usualBoxes(size: number): number[][] {
  const box = defaultBox(size);
  if (!box) return [];
  const { rows, columns } = box;
  return range(size).map((at) => {
    const corner = Math.floor(at / rows) * rows * size + (at % rows) * columns;
    return range(size).map((i) => corner + Math.floor(i / columns) * size + (i % columns));
  });
}

/** Rows and columns are always houses. Methods throw a PuzzleError. */
export class Sketch {
  readonly board: Board;
  readonly variants: Set<Variant> = new Set();
  /** The boxes, or the regions in their place. A Latin square has none. */
  regions: readonly Cells[];
  /** What the other program calls the rule that is being read. */
  source: string = "a rule";
  private readonly givens: number[];
  private readonly houses: string[][] = [];
  private readonly cages: Cage[] = [];
  private readonly constraints: ConstraintFields[] = [];
  private readonly diagonals = new Set<boolean>();
  /** While one choice of `either` is read, its rules go here. */
  private choice: Condition[] | undefined;
  private setting: ClueSetting | undefined;
  private tries = 0;
  private tableDigits = 0;

  constructor(readonly size: number) {
    this.board = boardOf(size);
    this.regions = usualBoxes(size);
    this.givens = range(size * size).fill(0);
  }

  get hasUsualBoxes(): boolean {
    return this.regions.length > 0 && String(this.regions) === String(usualBoxes(this.size));
  }

  fail(cause: string): never {
    throw new PuzzleError(`${this.source} ${cause}`);
  }

  /** Bounds the work that one record can ask for. */
  spend(tries: number): void {
    if ((this.tries += tries) > MAX_TABLE_TRIES) this.refuseTable();
  }

  /** Whether two cells share a row or a column. */
  areInLine(a: number, b: number): boolean {
    const { size } = this;
    return a % size === b % size || Math.floor(a / size) === Math.floor(b / size);
  }

  /** One of our own rules. Most may not list a cell twice, so such a clue becomes a table. */
  add(type: RuleType, cells: Cells, own: OwnFields = {}): void {
    const rule = CONSTRAINT_TYPES.get(type)!;
    if (!this.choice && (rule.mayLoop || !hasRepeat(cells))) return this.list(type, cells, own);
    const boxOf = (cell: number): Cells | undefined => this.regionOf(cell);
    this.setting ??= clueSetting(this.size, this.board, []);
    const clue = { ...this.setting, boxOf, cells, ...own };
    this.table(cells, (digits) => rule.holds(digits, clue as never));
  }

  /** A line of one cell says nothing. */
  line(type: RuleType, cells: Cells, own?: OwnFields): void {
    if (cells.length > 1) this.add(type, cells, own);
  }

  regionOf(cell: number): Cells | undefined {
    return this.regions.find((region) => region.includes(cell));
  }

  /** The cell holds one of these digits. */
  allow(cell: number, digits: readonly number[]): void {
    const stray = digits.find((digit) => !(digit >= 1 && digit <= this.size));
    if (stray !== undefined) this.fail(`has the digit ${stray}, in a grid of 1 to ${this.size}`);
    if (digits.length === 1 && !this.choice && !this.givens[cell]) this.givens[cell] = digits[0];
    else this.add("digits", [cell], { digits: [...digits] });
  }

  /** No digit repeats. */
  cage(cells: Cells, sum?: number): void {
    if (this.choice) return this.add("cage", cells, { sum });
    this.checkCount(this.cages.length + this.houses.length);
    if (sum !== undefined || cells.length > 1) this.namedCage(this.names(cells), sum);
  }

  /** The names are left for the puzzle to check. */
  namedCage(cells: string[], sum?: number): void {
    if (sum === undefined && cells.length === this.size) this.houses.push(cells);
    else this.cages.push({ sum, cells });
  }

  diagonal(isRising: boolean): void {
    this.diagonals.add(isRising);
  }

  /** Groups in which no digit repeats, in place of the boxes. */
  setRegions(groups: readonly Cells[]): void {
    const { size } = this;
    const isWhole = groups.length === size && groups.every(({ length }) => length === size);
    this.regions = isWhole && !hasRepeat(groups.flat()) ? groups : [];
    if (this.regions.length === 0) for (const group of groups) this.cage(group);
  }

  /** Any rule on a few cells, which may be listed twice. */
  table(listed: Cells, test: DigitTest): void {
    if (this.choice) return this.hold({ cells: listed, test });
    const cells = [...new Set(listed)];
    const tuples = this.tuplesOf(cells, this.placed({ cells: listed, test }, cells));
    if (cells.length > 2 && (this.tableDigits += tuples.length * cells.length) > MAX_TABLE_DIGITS)
      this.refuseTable();
    this.list("table", cells, { tuples });
  }

  /** At least one choice holds. Each adds its rules to this sketch, when it is called. */
  either(choices: readonly (() => void)[]): void {
    const { choice: outer, source } = this;
    const lists = choices.map((read) => {
      const conditions: Condition[] = (this.choice = []);
      read();
      return conditions;
    });
    [this.choice, this.source] = [outer, source];
    const cells = [...new Set(lists.flat().flatMap((condition) => condition.cells))];
    const tests = lists.map((list) => list.map((condition) => this.placed(condition, cells)));
    if (cells.length === 0) this.fail("has no rule on any cell");
    this.table(cells, (digits) => tests.some((all) => all.every((test) => test(digits))));
  }

  /** As a record in JSON has them. */
  fields(): { puzzle: string } & Fields {
    const { size, regions, cages, constraints, diagonals } = this;
    const [variants, houses] = [[...this.variants], [...this.houses]];
    if (diagonals.size === 2) variants.push("x");
    else for (const isRising of diagonals) houses.push(this.names(diagonalOf(size, isRising)));
    if (regions.length === 0) variants.push("latin");
    const hasOwnRegions = regions.length > 0 && !this.hasUsualBoxes;
    const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);
    return {
      puzzle: writeDigits(this.givens, size),
      kind: "sudoku",
      symbols: symbolsField(size),
      variant: unlessEmpty(variants),
      regions: hasOwnRegions ? labelsOf(regions) : undefined,
      houses: unlessEmpty(houses),
      cages: unlessEmpty(cages),
      constraints: unlessEmpty(constraints),
    };
  }

  private names(cells: Cells): string[] {
    return cells.map((cell) => this.board.cellName(cell));
  }

  private list(type: string, cells: Cells, own: OwnFields): void {
    this.checkCount(this.constraints.length);
    this.constraints.push({ type, cells: this.names(cells), ...own });
  }

  private hold(condition: Condition): void {
    this.checkCount(this.choice!.length);
    this.spend(condition.cells.length);
    this.choice!.push(condition);
  }

  private checkCount(count: number): void {
    if (count >= MAX_CONSTRAINTS)
      this.fail(`brings the constraints over ${MAX_CONSTRAINTS.toLocaleString("en")}, the limit`);
  }

  private refuseTable(): never {
    this.fail("is read only as tables of digits, and here they would be too large");
  }

  /** The same test, of the digits of `cells`, which include its own. */
  private placed({ cells: own, test }: Condition, cells: Cells): DigitTest {
    const places = own.map((cell) => cells.indexOf(cell));
    const cost = Math.ceil(places.length / 8);
    return (digits) => {
      this.spend(cost);
      return test(places.map((at) => digits[at]));
    };
  }

  /** Past two cells, those that repeat a digit in a row or a column are left out. */
  private tuplesOf(cells: Cells, test: DigitTest): number[][] {
    const rivals = cells.map((cell, i) =>
      range(i).filter((j) => cells.length > 2 && this.areInLine(cell, cells[j])),
    );
    // Few cells of a long list could be tried before the limit, so it is refused at once.
    const tries = rivals.reduce((all, { length }) => all * Math.max(1, this.size - length), 1);
    if (tries > MAX_TABLE_TRIES / 4) this.refuseTable();
    const [tuples, digits]: [number[][], number[]] = [[], []];
    const fill = (at: number): void => {
      if (at === cells.length) {
        if (test(digits)) tuples.push([...digits]);
        return;
      }
      for (let digit = 1; digit <= this.size; digit++) {
        if (rivals[at].some((rival) => digits[rival] === digit)) continue;
        digits[at] = digit;
        fill(at + 1);
      }
    };
    fill(0);
    return tuples;
  }
}

function diagonalOf(size: number, isRising: boolean): number[] {
  return range(size).map((row) => row * size + (isRising ? size - 1 - row : row));
}
