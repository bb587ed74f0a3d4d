// A killer as a formula. It says more than the puzzle's encoding does, and has the same solutions.
// Its options are only the placements, which keep their numbers.
import { range } from "../../core/range.js";
import type { Encoding } from "../../puzzles/puzzle.js";
import { digitSets } from "../../puzzles/sudoku/encoding.js";
import { type ImpliedSum, impliedSums } from "../../puzzles/sudoku/implied-sums.js";
import type { Rules } from "../../puzzles/sudoku/rules.js";
import { Formula, type Literal, literalOf, not } from "./formula.js";

// Larger implied sums cost more than they save.
const MAX_TABLE_CELLS = 3;
const MAX_IMPLIED_SETS = 256;

class KillerFormula extends Formula {
  /** Digits count from 0 here. */
  private readonly digits: number[];
  /** For each cell, those that share a house or a cage with it. */
  private readonly peers: Set<number>[];

  constructor(
    private readonly rules: Rules,
    { taken, refused }: Encoding,
  ) {
    const { size, board, houses, cages } = rules;
    super(board.cellCount * size, taken, refused);
    this.digits = range(size);
    this.peers = range(board.cellCount).map(() => new Set());
    for (const { cells } of [...houses, ...cages]) {
      for (const cell of cells)
        for (const peer of cells) if (peer !== cell) this.peers[cell].add(peer);
    }
  }

  addGrid(): void {
    for (const cell of this.peers.keys()) this.exactlyOne(this.digits.map((d) => this.at(cell, d)));
    for (const { cells } of this.rules.houses) {
      for (const digit of this.digits) this.exactlyOne(this.placesOf(cells, digit));
    }
  }

  /**
   * Each digit has a variable that says that the cage lacks it. Through that, what is true of all
   * its sets reaches the cells, and a lemma need not name a set or a cell.
   */
  addCage(cells: readonly number[], sets: readonly number[]): void {
    const choices = sets.map(() => this.newVariable());
    this.exactlyOne(choices);
    const watchers = [...this.peers[cells[0]]].filter((cell) => this.seesAll(cell, cells));
    const remainders = this.rules.houses
      .filter((house) => cells.filter((cell) => house.cells.includes(cell)).length > 1)
      .map((house) => house.cells.filter((cell) => !cells.includes(cell)));
    for (const digit of this.digits) {
      const lacks = this.newVariable();
      const has = not(lacks);
      const holding = choices.filter((_, i) => sets[i] & (1 << digit));
      const lacking = choices.filter((_, i) => !(sets[i] & (1 << digit)));
      this.exactlyOne([lacks, ...this.placesOf(cells, digit)]);
      this.impliesOneOf(has, holding);
      for (const choice of lacking) this.implies(choice, lacks);
      for (const choice of holding) this.implies(choice, has);
      this.impliesOneOf(lacks, lacking);
      for (const cell of watchers) this.implies(this.at(cell, digit), lacks);
      for (const rest of remainders) this.impliesOneOf(lacks, this.placesOf(rest, digit));
    }
  }

  addImplied(implied: ImpliedSum): void {
    const { added, subtracted, sum } = implied;
    const isCage =
      added.length > 0 &&
      subtracted.length === 0 &&
      added.every((cell, i) => this.seesAll(cell, added.slice(0, i)));
    if (isCage) {
      const sets: number[] = [];
      for (const set of digitSets(added.length, sum, this.rules.size)) {
        if (sets.push(set) > MAX_IMPLIED_SETS) return;
      }
      this.addCage(added, sets);
    } else if (added.length + subtracted.length <= MAX_TABLE_CELLS) {
      this.addTable([...added, ...subtracted], this.rowsOf(implied));
    }
  }

  /** Every way to fill the cells of a sum. */
  private rowsOf({ added, subtracted, sum }: ImpliedSum): number[][] {
    const cells = [...added, ...subtracted];
    const rows: number[][] = [];
    const extend = (row: number[], total: number): void => {
      const next = row.length;
      if (next === cells.length) {
        if (total === sum) rows.push(row.slice());
        return;
      }
      for (const digit of this.digits) {
        if (row.some((other, i) => other === digit && this.peers[cells[i]].has(cells[next])))
          continue;
        row.push(digit);
        extend(row, total + (next < added.length ? digit + 1 : -digit - 1));
        row.pop();
      }
    };
    extend([], 0);
    return rows;
  }

  private addTable(cells: readonly number[], rows: readonly number[][]): void {
    if (rows.length === 0) this.atLeastOne([]);
    if (cells.length === 0) return;
    const choices = rows.map(() => this.newVariable());
    cells.forEach((cell, i) => {
      const supports = this.digits.map((): Literal[] => []);
      rows.forEach((row, r) => {
        this.implies(choices[r], this.at(cell, row[i]));
        supports[row[i]].push(choices[r]);
      });
      supports.forEach((support, digit) => this.impliesOneOf(this.at(cell, digit), support));
    });
  }

  private at(cell: number, digit: number): Literal {
    return literalOf(cell * this.rules.size + digit);
  }

  private placesOf(cells: readonly number[], digit: number): Literal[] {
    return cells.map((cell) => this.at(cell, digit));
  }

  private seesAll(cell: number, cells: readonly number[]): boolean {
    return cells.every((other) => this.peers[cell].has(other));
  }
}

export function killerFormula(rules: Rules, encoding: Encoding): Formula {
  const formula = new KillerFormula(rules, encoding);
  formula.addGrid();
  for (const { cells, sum } of rules.cages) {
    formula.addCage(cells, [...digitSets(cells.length, sum, rules.size)]);
  }
  for (const implied of impliedSums(rules)) formula.addImplied(implied);
  return formula;
}
