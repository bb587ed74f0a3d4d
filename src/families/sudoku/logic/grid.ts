import { remembered } from "../../../core/collections.js";
import { type CoverProblem, itemsOf, optionCount } from "../../../core/problem.js";
import { range } from "../../../core/range.js";
import type { PartialCover } from "../../../engines/chains.js";
import {
  type CageSet,
  type Candidate,
  type Conclusions,
  type Flaw,
  Grid,
  type GridLayout,
  layoutOf,
  type Need,
} from "../../../logic/grid.js";
import { firstDigits } from "../../../logic/sets.js";
import { MOST_SETS_TOLD, sentence, Words } from "../../../logic/words.js";
import type { Group } from "../../grid.js";
import { allowedDigits, type Rules } from "../rules.js";
import type { Sudoku } from "../sudoku.js";

/** With the meaning of the items and options that ../encoding.ts lays out. */
export interface SudokuLayout extends GridLayout {
  readonly rules: Rules;
  readonly problem: CoverProblem;
  readonly cageSets: readonly CageSet[];
}

function cageSetsOf({ size, board, houses, cages }: Rules, problem: CoverProblem): CageSet[] {
  const placementCount = board.cellCount * size;
  const firstCageItem = board.cellCount + houses.length * size;
  return range(optionCount(problem) - placementCount).map((index) => {
    const option = placementCount + index;
    const [cageItem, ...absent] = itemsOf(problem, option);
    const digits = absent.reduce((set, item) => set ^ (1 << (item - cageItem)), firstDigits(size));
    return { cage: cages[(cageItem - firstCageItem) / (size + 1)], digits, option };
  });
}

function buildLayout(sudoku: Sudoku): SudokuLayout {
  const { rules } = sudoku;
  const { size, board, houses, cages } = rules;
  const { problem } = sudoku.encode();
  const houseByCells = new Map(houses.map((house) => [house.cells.join(), house]));
  const all = range(size);
  const linesOf = (square: readonly number[], apart: number, along: number): Group[] =>
    all.map((line) => houseByCells.get(all.map((i) => square[line * apart + i * along]).join())!);
  const grids = board.edge === size ? board.squares : [];
  return {
    ...layoutOf(sudoku, [...houses, ...cages]),
    lattices: grids.map((square) => [linesOf(square, size, 1), linesOf(square, 1, size)]),
    rules,
    problem,
    cageSets: cageSetsOf(rules, problem),
  };
}

const layouts = new WeakMap<Rules, SudokuLayout>();

export class SudokuGrid extends Grid {
  private constructor(
    override readonly layout: SudokuLayout,
    digits: Uint8Array,
    marks: Int32Array,
    /** The sets that each cage may still hold. */
    readonly sets: Map<Group, readonly CageSet[]>,
  ) {
    super(layout, digits, marks, range(digits.length));
  }

  static of(sudoku: Sudoku): SudokuGrid {
    const { rules, givens } = sudoku;
    const layout = remembered(layouts, rules, () => buildLayout(sudoku));
    const marks = new Int32Array(givens.length).map((_, cell) => allowedDigits(sudoku, cell) << 1);
    const sets = new Map<Group, CageSet[]>(rules.cages.map((cage) => [cage, []]));
    for (const set of layout.cageSets) sets.get(set.cage)!.push(set);
    const grid = new SudokuGrid(layout, new Uint8Array(givens.length), marks, sets);
    givens.forEach((digit, cell) => {
      if (digit !== 0) grid.place({ cell, digit });
    });
    return grid;
  }

  clone(): this {
    const { layout, digits, marks, sets } = this;
    return new SudokuGrid(layout, digits.slice(), marks.slice(), new Map(sets)) as this;
  }

  sureDigits(group: Group): number {
    const all = firstDigits(this.layout.size);
    return this.sets.get(group)?.reduce((sure, set) => sure & set.digits, all) ?? all;
  }

  tellSure(groups: readonly Group[], digits: number): Need[] {
    const words = new Words(this);
    const cages = groups.filter(
      (group) => this.sets.has(group) && group.cells.length < this.layout.size,
    );
    const some = words.some(digits, "and");
    return cages.map((cage) => {
      const sets = this.sets.get(cage)!;
      const text =
        sets.length > MOST_SETS_TOLD
          ? `Every way that is left to make ${words.group(cage)} has ${some}.`
          : sentence(`${words.group(cage)} is ${words.sets(sets)}, so it needs ${some}`);
      return { technique: "cage-sum", grade: "gentle", text, cells: cage.cells, reads: [] };
    });
  }

  override apply(inference: Conclusions): void {
    super.apply(inference);
    const dropped = new Set(inference.droppedSets);
    for (const cage of new Set(inference.droppedSets?.map((set) => set.cage))) {
      this.sets.set(
        cage,
        this.sets.get(cage)!.filter((set) => !dropped.has(set)),
      );
    }
  }

  override flaw(): Flaw | undefined {
    for (const [cage, sets] of this.sets) {
      if (sets.length > 0) continue;
      const say: Flaw["say"] = (nameOf) => `${nameOf?.(cage) ?? cage.name} cannot make its sum`;
      return { cells: cage.cells, digits: 0, say };
    }
    return super.flaw();
  }

  optionOf({ cell, digit }: Candidate): number {
    return cell * this.layout.size + digit - 1;
  }

  meaningOf(option: number): Candidate | CageSet {
    const { size, cageSets } = this.layout;
    const placementCount = this.digits.length * size;
    if (option >= placementCount) return cageSets[option - placementCount];
    return { cell: Math.floor(option / size), digit: (option % size) + 1 };
  }

  removalOf(options: readonly number[]): Conclusions {
    const meanings = options.map((option) => this.meaningOf(option));
    return {
      eliminations: meanings.filter((meaning) => "cell" in meaning),
      droppedSets: meanings.filter((meaning) => "cage" in meaning),
    };
  }

  isOpen(option: number): boolean {
    const meaning = this.meaningOf(option);
    return "cell" in meaning ? this.has(meaning) : this.sets.get(meaning.cage)!.includes(meaning);
  }

  /** The same state as exact cover. */
  position(): PartialCover {
    const { size, problem, cageSets } = this.layout;
    const taken: number[] = [];
    const refused: number[] = [];
    this.digits.forEach((placed, cell) => {
      if (placed !== 0) taken.push(this.optionOf({ cell, digit: placed }));
      for (let digit = 1; placed === 0 && digit <= size; digit++) {
        if (!(this.marks[cell] & (1 << digit))) refused.push(this.optionOf({ cell, digit }));
      }
    });
    const kept = new Set([...this.sets.values()].flat());
    for (const set of cageSets) if (!kept.has(set)) refused.push(set.option);
    return { problem, taken, refused };
  }
}
