import { range } from "../../../core/range.js";
import { type Conclusions, Grid, type GridLayout, layoutOf } from "../../../logic/grid.js";
import { firstDigits, without } from "../../../logic/sets.js";
import { narrow, type Narrowing, sentence, Words } from "../../../logic/words.js";
import type { Group } from "../../grid.js";
import { compartmentsOf, linesOf } from "../model.js";
import type { Str8ts } from "../str8ts.js";

export interface CompartmentGroup extends Group {
  readonly line: Group;
  /** The other cells of its line. */
  readonly outside: readonly number[];
}

export function straightOf({ cells }: CompartmentGroup, words: Words): string {
  return cells.length > 1 ? `the straight ${words.span(cells)}` : words.cells(cells);
}

const layouts: GridLayout[] = [];

export class Str8tsGrid extends Grid {
  private constructor(
    layout: GridLayout,
    digits: Uint8Array,
    marks: Int32Array,
    whites: readonly number[],
    readonly compartments: readonly CompartmentGroup[],
    /** For each line, the digits that fish and Setti's rule have shown it to hold. */
    private readonly proved: Map<Group, number>,
  ) {
    super(layout, digits, marks, whites);
  }

  /** Every blank starts with every digit: even the givens leave their lines by a step. */
  static of(str8ts: Str8ts): Str8tsGrid {
    const { size, givens, black } = str8ts;
    const lines = linesOf(size);
    const lattices = [[lines.slice(0, size), lines.slice(size)] as const];
    const layout = (layouts[size] ??= { ...layoutOf(str8ts, lines), lattices });
    const whites = range(size * size).filter((cell) => !black[cell]);
    const marks = new Int32Array(size * size);
    for (const cell of whites) marks[cell] = givens[cell] === 0 ? firstDigits(size) : 0;
    const compartments = compartmentsOf(str8ts).map(({ line: index, cells }) => {
      const line = layout.groups[index];
      const ends = new Set([cells[0], cells[cells.length - 1]]);
      const name = [...ends].map((cell) => layout.cellNames[cell]).join("-");
      return { name, cells, line, outside: without(line.cells, cells) };
    });
    return new Str8tsGrid(layout, givens.slice(), marks, whites, compartments, new Map());
  }

  clone(): this {
    const { layout, digits, marks, blanks, compartments, proved } = this;
    const state = [digits.slice(), marks.slice()] as const;
    return new Str8tsGrid(layout, ...state, blanks, compartments, new Map(proved)) as this;
  }

  /**
   * The runs of digits that a compartment may hold. Every cell meets each, each digit of it has a
   * place, and it has any digit that the line needs and cannot put elsewhere.
   */
  windows(compartment: CompartmentGroup): number[] {
    const { cells } = compartment;
    const allowed = this.allowedIn(cells);
    const needed = this.neededOf(compartment);
    const windows: number[] = [];
    const end = 2 << this.layout.size;
    for (let window = firstDigits(cells.length); window < end; window <<= 1) {
      if ((window & ~allowed) !== 0 || (needed & ~window) !== 0) continue;
      if (cells.every((cell) => this.allowed(cell) & window)) windows.push(window);
    }
    return windows;
  }

  private neededOf({ line, outside }: CompartmentGroup): number {
    const proved = this.proved.get(line);
    return proved === undefined ? 0 : proved & ~this.allowedIn(outside);
  }

  /** The plainest facts that leave a compartment only windows that pass a test. */
  narrow(
    compartment: CompartmentGroup,
    passes: (window: number) => boolean,
    words: Words,
  ): Narrowing {
    const { cells } = compartment;
    const all = range(this.layout.size - cells.length + 1).map(
      (i) => firstDigits(cells.length) << i,
    );
    return narrow(words, cells, all, passes, this.neededOf(compartment));
  }

  /** The digits in all of a compartment's windows. */
  sureIn(compartment: CompartmentGroup): number {
    const windows = this.windows(compartment);
    return windows.length === 0 ? 0 : windows[0] & windows[windows.length - 1];
  }

  sureDigits(line: Group): number {
    let sure = this.placedIn(line.cells) | (this.proved.get(line) ?? 0);
    for (const compartment of this.compartments) {
      if (compartment.line === line) sure |= this.sureIn(compartment);
    }
    return sure;
  }

  /** A clause that says why these digits are sure in a compartment. */
  tellNeed(compartment: CompartmentGroup, digits: number, words: Words): string {
    const { has = words.count(compartment.cells.length, "cell") } = this.narrow(
      compartment,
      (window) => (window & digits) === digits,
      words,
    );
    return `${straightOf(compartment, words)} has ${has}, so it needs ${words.some(digits, "and")}`;
  }

  tellSure(lines: readonly Group[], digits: number): string[] {
    const words = new Words(this);
    const unshown = (compartment: CompartmentGroup): number => {
      const { line } = compartment;
      const known = this.placedIn(line.cells) | (this.proved.get(line) ?? 0);
      return lines.includes(line) ? digits & ~known & this.sureIn(compartment) : 0;
    };
    // A straight that fills its line has every digit, as in a Sudoku.
    return this.compartments
      .filter((compartment) => compartment.outside.length > 0 && unshown(compartment) !== 0)
      .map((compartment) => sentence(this.tellNeed(compartment, unshown(compartment), words)));
  }

  override apply(inference: Conclusions): void {
    super.apply(inference);
    for (const { line, digit } of inference.sure ?? []) {
      this.proved.set(line, (this.proved.get(line) ?? 0) | (1 << digit));
    }
  }

  override contradiction(nameOf?: (group: Group) => string): string | undefined {
    const plain = super.contradiction(nameOf);
    if (plain !== undefined) return plain;
    const broken = this.compartments.find((compartment) => this.windows(compartment).length === 0);
    if (!broken) return undefined;
    const name = nameOf ? `the cells ${new Words(this).span(broken.cells)}` : broken.name;
    return `${name} can hold no straight`;
  }
}
