// A formula whose options are a Sudoku's placements, which keep their numbers, and the clauses for each
// form of condition. Digits count from 0 here.
import { range } from "../../core/range.js";
import type { Encoding } from "../../families/puzzle.js";
import { saysDifferent, type Transition } from "../../families/sudoku/conditions.js";
import { setWhere } from "../../families/sudoku/digit-sets.js";
import type { Rules } from "../../families/sudoku/rules.js";
import { Formula, type Literal, literalOf, not } from "./solver.js";

type Cells = readonly number[];

export class GridFormula extends Formula {
  readonly digits: number[];
  /** For each cell, those that must differ from it. */
  readonly peers: Set<number>[];
  private readonly withins = new Map<number, Literal>();

  constructor(
    readonly rules: Rules,
    { taken, refused }: Encoding,
  ) {
    const { size, board, houses, conditions } = rules;
    super(board.cellCount * size, taken, refused);
    this.digits = range(size);
    this.peers = range(board.cellCount).map(() => new Set());
    const apart = conditions.filter((each) => each.form === "sets" || saysDifferent(each));
    for (const { cells } of [...houses, ...apart]) {
      for (const cell of cells)
        for (const peer of cells) if (peer !== cell) this.peers[cell].add(peer);
    }
    for (const cell of this.peers.keys()) this.exactlyOne(this.digitsOf(cell, -1));
    for (const { cells } of houses) {
      for (const digit of this.digits) this.exactlyOne(this.placesOf(cells, digit));
    }
  }

  at(cell: number, digit: number): Literal {
    return literalOf(cell * this.rules.size + digit);
  }

  seesAll(cell: number, cells: Cells): boolean {
    return cells.every((other) => this.peers[cell].has(other));
  }

  addPair([first, second]: Cells, partners: readonly number[]): void {
    const { size } = this.rules;
    const all = (1 << size) - 1;
    // With one digit forbidden, a clause would say no more than the group does.
    const support = (cell: number, digit: number, other: number, allowed: number): void => {
      const forbidden = all ^ allowed;
      if (forbidden & (forbidden - 1))
        this.impliesOneOf(this.at(cell, digit), this.digitsOf(other, allowed));
    };
    for (const digit of this.digits) {
      this.atMostOne([this.at(first, digit), ...this.digitsOf(second, ~partners[digit])]);
      support(first, digit, second, partners[digit]);
      support(
        second,
        digit,
        first,
        setWhere(size, (d) => (partners[d - 1] & (1 << digit)) !== 0),
      );
    }
  }

  /**
   * Each digit has a variable that says that the cells lack it. Through that, what is true of all
   * the sets reaches the cells, and a lemma need not name a set or a cell. Gives a variable for each set.
   */
  addSets(cells: Cells, sets: readonly number[]): Literal[] {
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
    return choices;
  }

  /** Gives a variable for each case. A case needs one of its digits in each cell, and a digit one of its cases. */
  addCases(cells: Cells, cases: readonly (readonly number[])[]): Literal[] {
    const choices = cases.map(() => this.newVariable());
    cells.forEach((cell, i) => {
      cases.forEach((sets, c) => this.implies(choices[c], this.within(cell, sets[i])));
      for (const digit of this.digits) {
        const fitting = choices.filter((_, c) => cases[c][i] & (1 << digit));
        this.impliesOneOf(this.at(cell, digit), fitting);
      }
    });
    return choices;
  }

  /** All the transitions between two states are one case of their cell. */
  addAutomaton(cells: Cells, steps: readonly (readonly Transition[])[]): void {
    let before = [this.newVariable()];
    this.atLeastOne(before);
    steps.forEach((step, i) => {
      const byEnds = new Map<string, { from: number; to: number; set: number }>();
      const after: Literal[] = [];
      for (const { from, digit, to } of step) {
        const set = (byEnds.get(`${from} ${to}`)?.set ?? 0) | (1 << (digit - 1));
        byEnds.set(`${from} ${to}`, { from, to, set });
        after[to] ??= this.newVariable();
      }
      const edges = [...byEnds.values()];
      const cases = edges.map(({ set }) => [set]);
      const choices = this.addCases([cells[i]], cases);
      // A state is true just when one of its edges is.
      for (const end of ["from", "to"] as const) {
        const states = end === "from" ? before : after;
        const edgesAt = states.map((): Literal[] => []);
        choices.forEach((choice, e) => {
          this.implies(choice, states[edges[e][end]]);
          edgesAt[edges[e][end]].push(choice);
        });
        states.forEach((state, s) => this.impliesOneOf(state, edgesAt[s]));
      }
      this.exactlyOne(after);
      before = after;
    });
  }

  /** That a cell holds one of a set of digits. Rules share these, and a lemma need not name the digit. */
  private within(cell: number, set: number): Literal {
    const digits = this.digitsOf(cell, set);
    if (digits.length === 1) return digits[0];
    const key = cell * 2 ** this.rules.size + set;
    if (this.withins.has(key)) return this.withins.get(key)!;
    const within = this.newVariable();
    this.exactlyOne([within, ...this.digitsOf(cell, ~set)]);
    this.impliesOneOf(within, digits);
    for (const digit of digits) this.implies(digit, within);
    this.withins.set(key, within);
    return within;
  }

  private digitsOf(cell: number, set: number): Literal[] {
    const literals: Literal[] = [];
    for (const digit of this.digits) if (set & (1 << digit)) literals.push(this.at(cell, digit));
    return literals;
  }

  private placesOf(cells: Cells, digit: number): Literal[] {
    return cells.map((cell) => this.at(cell, digit));
  }
}
