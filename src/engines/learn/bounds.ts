// Long sums, by their bounds. A number has a variable for each `value >= k`, and a tree of adders
// joins the cells. A lemma can then speak of a partial sum, whatever digits make it.
import { greatestBy } from "../../core/collections.js";
import { range } from "../../core/range.js";
import type { Sum } from "../../families/sudoku/conditions.js";
import { countDigitSets, digitSets, sumRange } from "../../families/sudoku/digit-sets.js";
import type { CombinedSum } from "../../families/sudoku/implied-sums.js";
import type { GridFormula } from "./grid.js";
import { type Literal, not } from "./solver.js";

/** It and its negation are the only literals below 0. */
const ALWAYS = -2;
/** Enough for any cells of a 9×9 house. */
const MAX_SETS = 128;

interface Interval {
  readonly least: number;
  readonly most: number;
}

/** A whole number in the order encoding. */
interface Quantity extends Interval {
  /** That it is at least `least + 1`, and so on up to `most`. */
  readonly steps: readonly Literal[];
}

/** Cells that must all differ, and whether they are added or subtracted. */
interface Addend {
  readonly cells: readonly number[];
  readonly sign: 1 | -1;
}

export class SumBounds {
  private readonly cellValues = new Map<number, Quantity>();

  constructor(private readonly formula: GridFormula) {}

  add({ added, subtracted, sum }: Sum): void {
    const terms = [...this.termsOf(added, 1), ...this.termsOf(subtracted, -1)];
    this.valueOf(terms, { least: sum, most: sum });
  }

  addCombined({ groups, sum }: CombinedSum): void {
    const terms = groups.map((cells): Addend => ({ cells, sign: 1 }));
    this.valueOf(terms, { least: sum, most: sum });
  }

  /** Different digits have a narrower range of sums, so the largest such groups are taken first. */
  private termsOf(cells: readonly number[], sign: Addend["sign"]): Addend[] {
    if (cells.length === 0) return [];
    const groups = cells.map((first) =>
      cells.reduce(
        (group, cell) => (this.formula.seesAll(cell, group) ? [...group, cell] : group),
        [first],
      ),
    );
    const largest = greatestBy(groups, ({ length }) => length);
    const rest = cells.filter((cell) => !largest.includes(cell));
    return [{ cells: largest, sign }, ...this.termsOf(rest, sign)];
  }

  private rangeOf(terms: readonly Addend[]): Interval {
    let [least, most] = [0, 0];
    for (const { cells, sign } of terms) {
      const [low, high] = sumRange(cells.length, this.formula.rules.size);
      least += sign > 0 ? low : -high;
      most += sign > 0 ? high : -low;
    }
    return { least, most };
  }

  /** The terms added up, which must come within `wanted`. */
  private valueOf(terms: readonly Addend[], wanted: Interval): Quantity {
    const own = this.rangeOf(terms);
    const [least, most] = [Math.max(own.least, wanted.least), Math.min(own.most, wanted.most)];
    if (least > most) {
      this.formula.atLeastOne([]);
      return { least, most: least, steps: [] };
    }
    const [{ cells, sign }] = terms;
    if (terms.length === 1 && cells.length === 1) {
      const value = sign > 0 ? this.cellValue(cells[0]) : negated(this.cellValue(cells[0]));
      this.clause(this.atLeast(value, least));
      this.clause(not(this.atLeast(value, most + 1)));
      return value;
    }
    const total = this.newValue(least, most);
    if (terms.length === 1 && this.trySets(cells, sign > 0 ? total : negated(total))) return total;
    const halves =
      terms.length > 1 ? halvesOf(terms) : halvesOf(cells).map((half) => [{ cells: half, sign }]);
    const [a, b] = halves.map((half, i) => {
      const other = this.rangeOf(halves[1 - i]);
      return this.valueOf(half, { least: least - other.most, most: most - other.least });
    });
    for (let x = a.least; x <= a.most; x++) {
      for (let y = b.least; y <= b.most; y++) {
        // Past the total's range, these follow from the clauses at its edge.
        if (x + y <= most + 1 || x === a.least || y === b.least) {
          this.clause(not(this.atLeast(a, x)), not(this.atLeast(b, y)), this.atLeast(total, x + y));
        }
        if (x + y >= least - 1 || x === a.most || y === b.most) {
          this.clause(
            this.atLeast(a, x + 1),
            this.atLeast(b, y + 1),
            not(this.atLeast(total, x + y + 1)),
          );
        }
      }
    }
    return total;
  }

  /** Ties a value to the sets of digits that these cells can hold, if those are few. */
  private trySets(cells: readonly number[], value: Quantity): boolean {
    const { formula } = this;
    const { size } = formula.rules;
    const sums = range(value.most - value.least + 1).map((i) => value.least + i);
    if (sums.reduce((all, sum) => all + countDigitSets(cells.length, sum, size), 0) > MAX_SETS)
      return false;
    const sets = sums.map((sum) => digitSets(cells.length, sum, size));
    const choices = formula.addSets(cells, sets.flat());
    sums.forEach((sum, i) => {
      const [own, from, above] = [
        choices.splice(0, sets[i].length),
        this.atLeast(value, sum),
        this.atLeast(value, sum + 1),
      ];
      this.clause(not(from), above, ...own);
      for (const choice of own) {
        this.clause(not(choice), from);
        this.clause(not(choice), not(above));
      }
    });
    return true;
  }

  private cellValue(cell: number): Quantity {
    if (this.cellValues.has(cell)) return this.cellValues.get(cell)!;
    const { formula } = this;
    const value = this.newValue(1, formula.rules.size);
    for (const d of formula.digits) {
      const [placed, from, above] = [
        formula.at(cell, d),
        this.atLeast(value, d + 1),
        this.atLeast(value, d + 2),
      ];
      this.clause(not(placed), from);
      this.clause(not(placed), not(above));
      this.clause(placed, not(from), above);
    }
    this.cellValues.set(cell, value);
    return value;
  }

  private newValue(least: number, most: number): Quantity {
    const steps = range(most - least).map(() => this.formula.newVariable());
    for (let i = 1; i < steps.length; i++) this.formula.implies(steps[i], steps[i - 1]);
    return { least, most, steps };
  }

  private atLeast({ least, most, steps }: Quantity, bound: number): Literal {
    return bound <= least ? ALWAYS : bound > most ? not(ALWAYS) : steps[bound - least - 1];
  }

  private clause(...literals: Literal[]): void {
    // A cell may be on both sides of an adder.
    const isTrue = literals.some(
      (literal) => literal === ALWAYS || literals.includes(not(literal)),
    );
    if (!isTrue)
      this.formula.atLeastOne(
        literals.filter((literal, i) => literal >= 0 && literals.indexOf(literal) === i),
      );
  }
}

function negated({ least, most, steps }: Quantity): Quantity {
  return { least: -most, most: -least, steps: steps.map(not).reverse() };
}

function halvesOf<T>(values: readonly T[]): T[][] {
  return [values.slice(0, values.length >> 1), values.slice(values.length >> 1)];
}
