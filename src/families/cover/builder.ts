import { InputError, PuzzleError } from "../../core/errors.js";
import { IntList } from "../../core/int-list.js";
import { type CoverProblem, MAX_ENTRIES, MAX_ITEMS, MAX_OPTIONS } from "../../core/problem.js";
import { Cover } from "./cover.js";

const MAX_BOUND = 2 ** 31 - 1;

function isBound(times: number): boolean {
  return Number.isInteger(times) && times >= 0 && times <= MAX_BOUND;
}

function checkLimit(count: number, limit: number, what: string): void {
  if (count <= limit) return;
  throw new InputError(`the problem has over ${limit.toLocaleString("en")} ${what}, the limit`);
}

/**
 * Packs and checks named items and options. Add the primary items, then the secondary ones, then
 * the options. Each method throws a PuzzleError for a malformed problem, and an InputError past a
 * limit.
 */
export class CoverBuilder {
  private readonly itemByName = new Map<string, number>();
  private readonly colorByName = new Map<string, number>();
  private readonly least = new IntList();
  private readonly most = new IntList();
  private readonly starts = new IntList();
  private readonly entries = new IntList();
  private readonly colors = new IntList();
  private readonly optionNumbers = new IntList();
  /** For each item, the number of the last option that held it. */
  private readonly lastOption: number[] = [];
  private readonly costs: number[] = [];
  private totalCost = 0;
  private optionsGiven = 0;
  private hasBounds = false;

  constructor() {
    this.starts.push(0);
  }

  /** Adds an item that each solution covers `least` to `most` times. */
  addPrimary(name: string, least: number = 1, most: number = least): void {
    if (!isBound(least) || !(isBound(most) || most === Infinity) || least > most || most === 0) {
      throw new PuzzleError(
        `the item "${name}" is to be covered ${least} to ${most} times; ` +
          "give whole numbers, the upper at least 1 and no less than the lower",
      );
    }
    this.addSecondary(name);
    this.least.push(least);
    this.most.push(Math.min(most, MAX_BOUND));
    this.hasBounds ||= least !== 1 || most !== 1;
  }

  /** Adds an item that is covered at most once, or by options that agree on its colour. */
  addSecondary(name: string): void {
    if (this.itemByName.has(name)) throw new PuzzleError(`the item "${name}" is named twice`);
    checkLimit(this.itemByName.size + 1, MAX_ITEMS, "items");
    this.itemByName.set(name, this.itemByName.size);
    this.lastOption.push(0);
  }

  /**
   * Adds an option, with `colors[i]` as the colour of `names[i]`. One with no primary item is
   * dropped but keeps its number, and then this returns false.
   */
  addOption(
    names: readonly string[],
    colors?: readonly (string | undefined)[],
    cost: number = 0,
  ): boolean {
    if (cost !== 0) this.countCost(cost);
    checkLimit(++this.optionsGiven, MAX_OPTIONS, "options");
    checkLimit(this.entries.length + names.length, MAX_ENTRIES, "items in all its options");
    const items = Array<number>(names.length);
    let hasPrimary = false;
    for (let i = 0; i < names.length; i++) {
      items[i] = this.itemOf(names[i], colors?.[i]);
      hasPrimary ||= items[i] < this.least.length;
    }
    if (!hasPrimary) return false;
    for (let i = 0; i < items.length; i++) {
      const color = colors?.[i];
      if (color !== undefined) this.colors.put(this.entries.length, this.colorByName.get(color)!);
      this.entries.push(items[i]);
    }
    this.starts.push(this.entries.length);
    this.optionNumbers.push(this.optionsGiven);
    this.costs.push(cost);
    return true;
  }

  build(): Cover {
    if (this.least.length === 0) throw new PuzzleError("the problem has no primary item");
    const problem: CoverProblem = {
      primaryCount: this.least.length,
      itemCount: this.itemByName.size,
      starts: this.starts.toArray(),
      entries: this.entries.toArray(),
      ...(this.colorByName.size > 0 && { colors: this.colors.toArray(this.entries.length) }),
      ...(this.totalCost > 0 && { costs: Float64Array.from(this.costs) }),
      ...(this.hasBounds && { bounds: { least: this.least.toArray(), most: this.most.toArray() } }),
    };
    return new Cover(problem, {
      itemNames: [...this.itemByName.keys()],
      colorNames: [...this.colorByName.keys()],
      optionNumbers: this.optionNumbers.toArray(),
      optionsGiven: this.optionsGiven,
    });
  }

  /** No sum of costs may be rounded. */
  private countCost(cost: number): void {
    if (!Number.isInteger(cost) || cost < 0) {
      const shown = typeof cost === "number" ? cost : `a ${typeof cost}`;
      throw new PuzzleError(`a cost must be a whole number from 0, not ${shown}`);
    }
    this.totalCost += cost;
    if (Number.isSafeInteger(this.totalCost)) return;
    throw new InputError("the costs of the options add up to over 2^53 - 1, the limit");
  }

  private itemOf(name: string, color: string | undefined): number {
    const item = this.itemByName.get(name);
    if (item === undefined) throw new PuzzleError(`"${name}" is not among the items`);
    if (this.lastOption[item] === this.optionsGiven) {
      throw new PuzzleError(`the option holds "${name}" twice`);
    }
    if (color !== undefined && item < this.least.length) {
      throw new PuzzleError(`"${name}" is primary, but only a secondary item can have a colour`);
    }
    this.lastOption[item] = this.optionsGiven;
    if (color !== undefined && !this.colorByName.has(color)) {
      checkLimit(this.colorByName.size + 1, MAX_ITEMS, "colours");
      this.colorByName.set(color, this.colorByName.size + 1);
    }
    return item;
  }
}
