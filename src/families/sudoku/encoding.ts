// Sudoku as exact cover. The first items are primary, in this order:
//
//   cell             holds one digit
//   (house, digit)   is placed once
//
// Option `cell * size + digit - 1` is a placement. Each condition then adds items and options of its
// own, and a solution leaves no choice among those.
import { type CoverProblem, packProblem } from "../../core/problem.js";
import { range } from "../../core/range.js";
import type { Encoding, Solution } from "../puzzle.js";
import { type Condition, possibleDigits, type Transition } from "./conditions.js";
import type { Rules, SudokuModel } from "./rules.js";

type CellList = readonly number[];

/** Digits count from 0 here. Secondary items count down from -1, until the primary ones are all known. */
class Encoder {
  private readonly size: number;
  private readonly options: number[][];
  /** For an option that colours items, the colour of each by its place in the option. */
  private readonly colors = new Map<number, number[]>();
  /** The secondary items that placements colour with their digit. */
  private readonly digitItems = new Map<number, number>();
  private primaryCount: number;
  private secondaryCount = 0;
  /** For each cell, the digits that no condition rules out by itself. */
  readonly possible: number[];

  constructor({ size, board, houses, conditions }: Rules) {
    this.size = size;
    this.options = range(board.cellCount * size).map((option) => [Math.floor(option / size)]);
    this.primaryCount = board.cellCount;
    this.possible = range(board.cellCount).fill((1 << size) - 1);
    for (const condition of conditions) {
      possibleDigits(condition, size).forEach(
        (set, i) => (this.possible[condition.cells[i]] &= set),
      );
    }
    for (const house of houses) this.addHouse(house.cells);
    for (const condition of conditions) this.add(condition);
  }

  problem(): CoverProblem {
    const { primaryCount, secondaryCount } = this;
    const problem = packProblem(primaryCount, primaryCount + secondaryCount, this.options);
    if (secondaryCount === 0) return problem;
    const entries = problem.entries.map((item) => (item < 0 ? primaryCount - 1 - item : item));
    if (this.colors.size === 0) return { ...problem, entries };
    const colors = new Int32Array(entries.length);
    for (const [option, own] of this.colors) colors.set(own, problem.starts[option]);
    return { ...problem, entries, colors };
  }

  private add(condition: Condition): void {
    const { cells } = condition;
    if (condition.form === "pair") this.addPair(cells, condition.partners);
    else if (condition.form === "sets") this.addSets(cells, condition.sets);
    else if (condition.form === "cases") this.addCases(cells, condition.cases);
    else this.addAutomaton(cells, condition.steps);
  }

  private addHouse(cells: CellList): number[] {
    return range(this.size).map((d) => {
      for (const cell of cells) this.options[cell * this.size + d].push(this.primaryCount);
      return this.primaryCount++;
    });
  }

  /** Each digit of the first cell shares an item with the digits of the second that it forbids. */
  private addPair([first, second]: CellList, partners: readonly number[]): void {
    partners.forEach((allowed, d) => {
      const forbidden = this.possible[second] & ~allowed;
      if (forbidden === 0 || !(this.possible[first] & (1 << d))) return;
      const item = this.newSecondary();
      this.options[first * this.size + d].push(item);
      for (let other = 0; other < this.size; other++) {
        if (forbidden & (1 << other)) this.options[second * this.size + other].push(item);
      }
    });
  }

  /** One set is taken. Each digit is placed in the cells, or left out by that set. */
  private addSets(cells: CellList, sets: readonly number[]): void {
    const choice = this.primaryCount++;
    const digitItems = this.addHouse(cells);
    for (const set of sets) {
      this.options.push([choice, ...digitItems.filter((_, d) => !(set & (1 << d)))]);
    }
  }

  /** One case is taken. Each placement shares an item with the cases that forbid it. */
  private addCases(cells: CellList, cases: readonly (readonly number[])[]): void {
    const choice = this.primaryCount++;
    const options = cases.map(() => [choice]);
    cells.forEach((cell, i) => {
      for (let d = 0; d < this.size; d++) {
        const forbidding = options.filter((_, c) => this.possible[cell] & ~cases[c][i] & (1 << d));
        if (forbidding.length === 0) continue;
        const item = this.newSecondary();
        for (const option of [this.options[cell * this.size + d], ...forbidding]) option.push(item);
      }
    });
    for (const option of options) this.options.push(option);
  }

  /** One transition of each step is taken. It colours its cell, and the states before and after it. */
  private addAutomaton(cells: CellList, steps: readonly (readonly Transition[])[]): void {
    const states = cells.slice(1).map(() => this.newSecondary());
    steps.forEach((step, i) => {
      const choice = this.primaryCount++;
      const digitItem = this.digitItemOf(cells[i]);
      for (const { from, digit, to } of step) {
        const option = this.options.push([choice]) - 1;
        this.color(option, digitItem, digit);
        if (i > 0) this.color(option, states[i - 1], from + 1);
        if (i < states.length) this.color(option, states[i], to + 1);
      }
    });
  }

  private digitItemOf(cell: number): number {
    if (this.digitItems.has(cell)) return this.digitItems.get(cell)!;
    const item = this.newSecondary();
    for (let d = 0; d < this.size; d++) this.color(cell * this.size + d, item, d + 1);
    this.digitItems.set(cell, item);
    return item;
  }

  private color(option: number, item: number, color: number): void {
    const colors = this.colors.get(option) ?? this.options[option].map(() => 0);
    colors[this.options[option].push(item) - 1] = color;
    this.colors.set(option, colors);
  }

  private newSecondary(): number {
    return -++this.secondaryCount;
  }
}

const encoded = new WeakMap<Rules, { problem: CoverProblem; possible: readonly number[] }>();

function decode({ size, board }: Rules, options: ArrayLike<number>): Solution {
  const digits = range(board.cellCount);
  for (let i = 0; i < options.length; i++) {
    const cell = Math.floor(options[i] / size);
    if (cell < digits.length) digits[cell] = (options[i] % size) + 1;
  }
  return digits;
}

export function encodeSudoku({ rules, givens, candidates }: SudokuModel): Encoding {
  const { size } = rules;
  if (!encoded.has(rules)) {
    const encoder = new Encoder(rules);
    encoded.set(rules, { problem: encoder.problem(), possible: encoder.possible });
  }
  const { problem, possible } = encoded.get(rules)!;
  const taken: number[] = [];
  const refused: number[] = [];
  for (let cell = 0; cell < givens.length; cell++) {
    if (givens[cell] !== 0) taken.push(cell * size + givens[cell] - 1);
    const missing = ~(possible[cell] & (candidates ? candidates[cell] : -1)) & ((1 << size) - 1);
    for (let d = 0; missing >> d !== 0; d++) if (missing & (1 << d)) refused.push(cell * size + d);
  }
  return { problem, taken, refused, weighted: true, decode: (options) => decode(rules, options) };
}
