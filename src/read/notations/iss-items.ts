// The syntax of Interactive-Sudoku-Solver's strings: items such as `.Cage~20~R1C2~R2C2`, of which
// some hold others up to an `.End`.
import { PuzzleError } from "../../core/errors.js";
import { MAX_JSON_DEPTH, TOO_DEEP } from "../limits.js";
import type { Sketch } from "./sketch.js";

export interface Item {
  readonly type: string;
  readonly args: readonly string[];
  readonly children: Item[];
}

export const HOLDERS = ["Or", "And", "Replicate"];
const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Spaces mean nothing, and an item with no type holds givens. @throws PuzzleError */
export function itemsOf(text: string): Item[] {
  const open: Item[] = [{ type: "And", args: [], children: [] }];
  for (const word of text.replace(/\s/g, "").split(".").filter(Boolean)) {
    const [type, ...args] = word.split("~");
    if (type === "End") {
      if (open.length === 1) throw new PuzzleError('the ISS string has an "End" that ends nothing');
      open.pop();
      continue;
    }
    const item = { type: type || "Given", args, children: [] };
    open.at(-1)!.children.push(item);
    if (HOLDERS.includes(type) && open.push(item) > MAX_JSON_DEPTH)
      throw new PuzzleError(`the ISS string is ${TOO_DEEP}`);
  }
  if (open.length === 1) return open[0].children;
  throw new PuzzleError(`ISS's "${open.at(-1)!.type}" has no "End"; it may be cut short`);
}

/** Reads an item's arguments from the left. Its methods throw a PuzzleError that names the item. */
export class Arguments {
  private at = 0;

  /** Each cell is moved so many rows and columns. */
  constructor(
    private readonly sketch: Sketch,
    private readonly args: readonly string[],
    private readonly shift: readonly number[] = [0, 0],
  ) {}

  get next(): string | undefined {
    return this.args[this.at];
  }

  word(): string {
    return this.args[this.at++] ?? this.sketch.fail("is cut short");
  }

  words(): string[] {
    return this.args.slice(this.at, (this.at = this.args.length));
  }

  number(word: string = this.word()): number {
    if (/^-?\d{1,9}$/.test(word)) return Number(word);
    return this.sketch.fail(`has "${word.slice(0, 40)}", which is no number`);
  }

  /** Rows and columns past 9 are letters. */
  cell(word: string = this.word()): number {
    const { board } = this.sketch;
    const [, ...digits] = /^R(\w)C(\w)$/i.exec(word) ?? [];
    const [row, column] = digits.map((digit, i) => parseInt(digit, 36) - 1 + this.shift[i]);
    const cell = board.cellAt(row, column);
    return cell ?? this.sketch.fail(`has "${word.slice(0, 40)}", which is not a cell of the grid`);
  }

  cells(): number[] {
    return [this.cell(), ...this.words().map((word) => this.cell(word))];
  }

  /** Lists of cells, with words that match `divider` between them. */
  lists(divider: RegExp): number[][] {
    const lists: number[][] = [[]];
    for (const word of this.words()) {
      if (divider.test(word)) lists.push([]);
      else lists.at(-1)!.push(this.cell(word));
    }
    return lists;
  }

  /** Six bits to a character, the lowest first. Those past the end are 0. */
  bits(word: string): (at: number) => boolean {
    if (/[^\w-]/.test(word)) this.sketch.fail("has a code that is not in base 64");
    return (at) => ((BASE_64.indexOf(word[Math.floor(at / 6)] ?? "A") >> (at % 6)) & 1) === 1;
  }

  /** @throws PuzzleError if any is left. */
  end(): void {
    if (this.next !== undefined) this.sketch.fail(`has "${this.next.slice(0, 40)}" left over`);
  }
}
