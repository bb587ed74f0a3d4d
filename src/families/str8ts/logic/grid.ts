import { range } from "../../../core/range.js";
import {
  type Conclusions,
  type Flaw,
  Grid,
  type GridLayout,
  layoutOf,
  type Need,
} from "../../../logic/grid.js";
import { narrow, type Narrowing } from "../../../logic/narrow.js";
import { firstDigits, without } from "../../../logic/sets.js";
import { clausesOf, sentence, Words } from "../../../logic/words.js";
import type { Group } from "../../grid.js";
import { compartmentsOf, linesOf } from "../model.js";
import type { Str8ts } from "../str8ts.js";

export interface CompartmentGroup extends Group {
  readonly line: Group;
  /** The other cells of its line. */
  readonly outside: readonly number[];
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
      let meets = true;
      for (let i = 0; meets && i < cells.length; i++)
        meets = (this.allowed(cells[i]) & window) !== 0;
      if (meets) windows.push(window);
    }
    return windows;
  }

  private neededOf({ line, outside }: CompartmentGroup): number {
    const proved = this.proved.get(line);
    return proved === undefined ? 0 : proved & ~this.allowedIn(outside);
  }

  /** The cells whose candidates decide a compartment's windows. */
  scopeOf({ line, cells }: CompartmentGroup): readonly number[] {
    return this.proved.has(line) ? line.cells : cells;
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
    return narrow(words, cells, all, passes, {
      cells: compartment.outside,
      digits: this.neededOf(compartment),
    });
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

  /** Says why these digits are sure in a compartment. */
  tellNeed(compartment: CompartmentGroup, digits: number, words: Words): Need {
    const { cells } = compartment;
    const passes = (window: number): boolean => (window & digits) === digits;
    const { has, limits, reads } = this.narrow(compartment, passes, words);
    const causes = [...(has ? [`it has ${has}`] : []), ...limits];
    const cause = clausesOf(causes) || `it is ${words.cellCount(cells)} long`;
    const text = sentence(
      `${words.group(compartment)} needs ${words.some(digits, "and")}, since ${cause}`,
    );
    return { technique: "sure-digits", grade: "moderate", text, cells, reads };
  }

  /** The groups are lines or compartments. */
  tellSure(groups: readonly Group[], digits: number): Need[] {
    const words = new Words(this);
    const unshown = (compartment: CompartmentGroup): number => {
      const { line } = compartment;
      if (groups.includes(compartment)) return digits;
      const known = this.placedIn(line.cells) | (this.proved.get(line) ?? 0);
      return groups.includes(line) ? digits & ~known & this.sureIn(compartment) : 0;
    };
    // A straight that fills its line has every digit, as in a Sudoku.
    return this.compartments
      .filter((compartment) => compartment.outside.length > 0 && unshown(compartment) !== 0)
      .map((compartment) => this.tellNeed(compartment, unshown(compartment), words));
  }

  override apply(inference: Conclusions): void {
    super.apply(inference);
    for (const { line, digit } of inference.sure ?? []) {
      this.proved.set(line, (this.proved.get(line) ?? 0) | (1 << digit));
    }
  }

  override flaw(): Flaw | undefined {
    const plain = super.flaw();
    if (plain) return plain;
    const broken = this.compartments.find((compartment) => this.windows(compartment).length === 0);
    if (!broken) return undefined;
    const say: Flaw["say"] = (nameOf) =>
      `${nameOf ? `the cells ${new Words(this).span(broken.cells)}` : broken.name} can hold no straight`;
    return { cells: this.scopeOf(broken), digits: ~0, say };
  }
}
