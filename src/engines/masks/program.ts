// A Sudoku's rules as the tables that assembly/masks reads. Each of its files says how its data lie.
import { firstFit, greatestBy, remembered } from "../../core/collections.js";
import { range } from "../../core/range.js";
import {
  type Condition,
  FEW_CHOICES,
  saysDifferent,
  type Sum,
  type Transition,
} from "../../families/sudoku/conditions.js";
import { countDigitSets, digitSets } from "../../families/sudoku/digit-sets.js";
import { combinedSums, impliedSums } from "../../families/sudoku/implied-sums.js";
import type { Rules } from "../../families/sudoku/rules.js";

/** The forms of condition, cheapest first, as in assembly/masks/condition.ts. */
const [PAIR, HOUSES, SETS, SUM, CASES, AUTOMATON] = [0, 1, 2, 3, 4, 5];
/** In a grid, and in one condition. */
export const MAX_CELLS = 1024;
const LANES = 8;
const BLOCK_CELLS = 32;
const PEER = 0xffff;

/** Longer implied sums cost more than they save, unless their digits all differ. */
const MAX_IMPLIED_CELLS = 5;

/** A cell begins with this score for each pair that it is in, and with less for longer conditions. */
const PAIR_SCORE = 8;
/** The copies of a longer one would pass MAX_CELLS. */
const MAX_PILL = 3;

type Cells = readonly number[];

/** A condition. Its addresses are in bytes of the tables. */
interface Row {
  readonly form: number;
  readonly cells: number;
  readonly data: number;
  readonly end: number;
  readonly value: number;
}

export class Program {
  /** For each cell, `stride` lanes: all ones at the cells that must hold another digit. */
  readonly peers: Uint16Array;
  /** For each cell, the digits that no condition rules out by itself, and its first score. */
  readonly possible: number[];
  readonly scores: number[];
  readonly tables: number[];
  readonly rows: Row[];
  private readonly size: number;
  private readonly stride: number;

  /** A copy of `base`, or else one with no condition. */
  constructor({ size, board: { cellCount } }: Rules, base?: Program) {
    this.size = size;
    this.stride = BLOCK_CELLS * Math.ceil(cellCount / BLOCK_CELLS);
    this.peers = base?.peers.slice() ?? new Uint16Array(cellCount * this.stride);
    this.possible = base?.possible.slice() ?? range(cellCount).fill((1 << size) - 1);
    this.scores = base?.scores.slice() ?? range(cellCount).fill(0);
    this.tables = base?.tables.slice() ?? [];
    this.rows = base?.rows.slice() ?? [];
  }

  addHouses({ houses }: Rules): this {
    for (const { cells } of houses) this.keepApart(cells);
    for (let first = 0; first < houses.length; first += LANES) {
      const own = range(LANES).map((lane) => (houses[first + lane] ?? houses[first]).cells);
      const cells = range(this.size).flatMap((i) => own.map((house) => house[i]));
      this.add(HOUSES, cells, []);
    }
    return this;
  }

  addConditions({ conditions }: Rules): this {
    // All the peers come first, since sums and cases make use of them.
    const others = conditions.filter((condition) => {
      const differs = saysDifferent(condition);
      if (differs || (condition.form === "sets" && condition.sets.length > 0))
        this.keepApart(condition.cells);
      return !differs;
    });
    for (const condition of others) this.addCondition(condition);
    return this.sorted();
  }

  addImpliedSums(rules: Rules): this {
    for (const sum of impliedSums(rules)) {
      const length = sum.added.length + sum.subtracted.length;
      if (length === 0 && sum.sum === 0) continue;
      if (!this.tryCage(sum) && length <= MAX_IMPLIED_CELLS) this.addSum(sum);
    }
    const longSums = rules.conditions.flatMap(({ form, sum }) => (form !== "sets" && sum) || []);
    for (const { groups, sum } of combinedSums(rules, longSums)) this.addGroups(groups, [], sum);
    return this.sorted();
  }

  private sorted(): this {
    this.rows.sort((a, b) => a.form - b.form);
    return this;
  }

  private keepApart(cells: Cells): void {
    const { peers, stride } = this;
    for (let i = 1; i < cells.length; i++) {
      for (let j = 0; j < i; j++)
        peers[cells[i] * stride + cells[j]] = peers[cells[j] * stride + cells[i]] = PEER;
    }
  }

  private seesAll(cell: number, others: Cells, count: number = others.length): boolean {
    for (let i = 0; i < count; i++) if (!this.peers[cell * this.stride + others[i]]) return false;
    return true;
  }

  private areApart(cells: Cells): boolean {
    return cells.every((cell, i) => this.seesAll(cell, cells, i));
  }

  private add(form: number, cells: Cells, data: ArrayLike<number>, value: number = 0): void {
    const { tables } = this;
    const start = 2 * tables.length;
    for (let i = 0; i < cells.length; i++) {
      tables.push(2 * cells[i]);
      if (form !== HOUSES) this.scores[cells[i]] += (4 * PAIR_SCORE) / cells.length ** 2;
    }
    const middle = 2 * tables.length;
    for (let i = 0; i < data.length; i++) tables.push(data[i]);
    // Sets are read a vector at a time, and an empty one fits nothing.
    if (form === SETS) for (let i = data.length; i % LANES > 0; i++) tables.push(0);
    this.rows.push({ form, cells: start, data: middle, end: 2 * tables.length, value });
  }

  private addCondition(condition: Condition): void {
    const { cells, sum } = condition;
    if (condition.form === "pair") this.addPair(cells, condition.partners);
    else if (condition.form === "cases") this.addCases(cells, condition.cases);
    else if (condition.form === "sets") this.addSets(cells, condition.sets);
    else if (!sum) this.addAutomaton(cells, condition.steps);
    else if (!this.tryCage(sum)) this.addSum(sum);
    if (condition.pill) this.addPill(cells, condition.pill);
  }

  /** A sum sees that peers differ, as an automaton cannot. A pill's cell stands in it as often as its place is worth. */
  private addPill(cells: Cells, length: number): void {
    if (length > MAX_PILL) return;
    const pill = cells.slice(0, length);
    const copies = pill.flatMap((cell, i) => range(10 ** (length - 1 - i)).map(() => [cell]));
    this.addGroups(this.largeGroupsOf(cells.slice(length)), copies, 0);
  }

  private addPair(cells: Cells, partners: readonly number[]): void {
    const data = Array<number>(32).fill(0);
    partners.forEach((set, first) => {
      data[first] = set;
      for (let second = 0; second < this.size; second++)
        data[16 + second] |= ((set >> second) & 1) << first;
    });
    this.add(PAIR, cells, data);
  }

  private addSets(cells: Cells, sets: readonly number[]): void {
    if (sets.length > 0) this.add(SETS, cells, sets);
    else this.possible[cells[0]] = 0;
  }

  private tryCage({ added, subtracted, sum }: Sum): boolean {
    const isCage =
      added.length > 0 &&
      subtracted.length === 0 &&
      countDigitSets(added.length, sum, this.size) <= FEW_CHOICES &&
      this.areApart(added);
    if (isCage) this.addSets(added, digitSets(added.length, sum, this.size));
    return isCage;
  }

  private groupsOf(cells: Cells): Cells[] {
    return firstFit(cells, (cell, group) => this.seesAll(cell, group));
  }

  /** The largest first, since those bound a long sum most tightly. */
  private largeGroupsOf(cells: Cells): Cells[] {
    const peersIn = (some: Cells, cell: number): Cells =>
      some.filter((other) => this.seesAll(cell, [other]));
    /** Takes in the cell that keeps the most others in sight, and so on. */
    const grown = (cell: number, among: Cells): Cells => {
      const open = peersIn(among, cell);
      if (open.length === 0) return [cell];
      const next = greatestBy(open, (other) => peersIn(open, other).length);
      return [cell, ...grown(next, open)];
    };
    if (cells.length === 0) return [];
    const groups = cells.map((cell) => grown(cell, cells));
    const group = greatestBy(groups, ({ length }) => length);
    return [group, ...this.largeGroupsOf(cells.filter((cell) => !group.includes(cell)))];
  }

  private addSum({ added, subtracted, sum }: Sum): void {
    this.addGroups(this.groupsOf(added), this.groupsOf(subtracted), sum);
  }

  private addGroups(added: readonly Cells[], subtracted: readonly Cells[], sum: number): void {
    const cells: number[] = [];
    const marks: number[] = [];
    let total = sum;
    [...added, ...subtracted].forEach((group, i) => {
      const isAdded = i < added.length;
      for (const cell of group) marks[cells.push(cell) - 1] = 2 * i + Number(!isAdded);
      total += group.length * (isAdded ? -1 : this.size);
    });
    if (cells.length <= MAX_CELLS) this.add(SUM, cells, marks, total);
  }

  private addCases(cells: Cells, cases: readonly (readonly number[])[]): void {
    if (cases.length === 1) return cells.forEach((cell, i) => (this.possible[cell] &= cases[0][i]));
    const data = new Uint16Array(Math.ceil(cases.length / LANES) * LANES * cells.length);
    cases.forEach((digits, c) => {
      const lane = (c - (c % LANES)) * cells.length + (c % LANES);
      digits.forEach((set, i) => (data[lane + i * LANES] = set));
    });
    this.add(CASES, cells, data, Number(cells.length === this.size && this.areApart(cells)));
  }

  private addAutomaton(cells: Cells, steps: readonly (readonly Transition[])[]): void {
    const data = [0, 0, 0];
    let first = 0;
    for (const step of steps) {
      const next = first + 1 + step.reduce((most, { from }) => Math.max(most, from), 0);
      const edges = new Map<number, number>();
      for (const { from, digit, to } of step) {
        const key = from * 2 ** 16 + to;
        if (!edges.has(key)) edges.set(key, data.push(first + from, next + to, 0) - 1);
        data[edges.get(key)!] |= 1 << (digit - 1);
      }
      data.push(0, 0, 0);
      first = next;
    }
    this.add(AUTOMATON, cells, data, first);
  }
}

/** A list of killers has its houses in common, and puzzles with the same rules come in runs. */
const housePrograms = new WeakMap<Rules["houses"], Program>();
let latest: { readonly rules: Rules; readonly plain: Program; full?: Program } | undefined;

export function programOf(rules: Rules, hasImpliedSums: boolean): Program {
  const base = remembered(housePrograms, rules.houses, () => new Program(rules).addHouses(rules));
  if (latest?.rules !== rules)
    latest = { rules, plain: new Program(rules, base).addConditions(rules) };
  if (!hasImpliedSums) return latest.plain;
  return (latest.full ??= new Program(rules, latest.plain).addImpliedSums(rules));
}
