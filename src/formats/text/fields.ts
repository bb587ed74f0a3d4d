// Finds a line's puzzle and its label among the notes.
import { areEven, type Cells, cellsOfText, textOf } from "../cells/cells.js";
import { SCIENTIFIC } from "../cells/damage.js";
import { linkedPuzzle } from "../cells/link.js";
import { cellsOfField } from "../cells/read.js";
import { cellCount, fitsLength, likelyShape, cellCounter, type Shape } from "../cells/shape.js";
import type { ReadOptions } from "../types.js";

export interface Field {
  readonly start: number;
  readonly text: string;
  readonly cells: Cells;
}

export interface Found {
  readonly puzzle: Field;
  readonly label?: Field;
  /** Whether yet another field could be a puzzle. */
  readonly hasRival: boolean;
  readonly isFull: boolean;
}

/** Words as notes part them. Shorter ones are under half of the smallest puzzle. */
export const WORDS = /[^\s;,:]{8,}/g;
/** Words as quotes, brackets and other marks part them too. */
export const BARE_WORDS = /[^\s;,:"'`|/()[\]<>=&?]{8,}/g;
const SUDOKU_WORDS = /[^\s;,:"'`|/()[\]<>=&?#]{8,}/g;
/** What a puzzle that is spread out falls into, and what may not lie inside it. */
const GROUPS = /[\t;:]|[^\s;,:|/[\]"]+/g;
/** So many cells in one word are no accident, whatever else it holds. */
const SURELY_CELLS = 41;

export function isProse(groups: readonly string[]): boolean {
  return !areEven(groups) && groups.some((group) => /[a-wyz]{3}/i.test(group));
}

export class FieldFinder {
  private readonly cellsIn: (text: string) => number;
  private readonly half: number;

  constructor(
    private readonly shape: Shape,
    private readonly options: ReadOptions,
  ) {
    this.cellsIn = cellCounter(shape, options);
    this.half = cellCount(shape) / 2;
  }

  /** Tries ever looser ways to part the line, until one gives a puzzle's length. */
  find(line: string): Found | undefined {
    const plain = this.choose(this.words(line, WORDS));
    const isLoneSolution = plain?.isFull && !plain.label;
    if (plain && this.isExact(plain.puzzle))
      return (isLoneSolution && this.findNumber(line)) || plain;
    const bareWords = this.shape.kind === "sudoku" ? SUDOKU_WORDS : BARE_WORDS;
    const tries = [this.choose(this.words(line, bareWords)), this.choose(this.spreads(line))];
    const found = tries.find((one) => one && this.isExact(one.puzzle));
    return found ?? plain ?? tries[0] ?? tries[1] ?? this.findNumber(line);
  }

  /** A word that is too short for a record here, but could be a smaller puzzle, or part of one. */
  findSmaller(line: string): Found | undefined {
    const fields = Array.from(line.matchAll(BARE_WORDS), ({ 0: text, index }) => ({
      start: index,
      text,
      cells: text,
    }));
    return this.choose(
      fields.filter(
        (field) =>
          (this.isExact(field) || (field.text.length >= 15 && field.text.includes(".."))) &&
          this.cellsIn(field.text) === field.text.length &&
          !isRule(field.text),
      ),
    );
  }

  /** Whether text has a run of cells half a puzzle long, and is not a rule or a frame. */
  isRecordLike(text: string): boolean {
    if (text.length < this.half || text.includes("/")) return false;
    const count = this.cellsIn(text);
    const isDense = count >= SURELY_CELLS || count >= 0.75 * text.length;
    return ((count >= this.half && isDense) || this.isInOtherSymbols(text)) && !isRule(text);
  }

  isFull(cells: Cells): boolean {
    const text = textOf(cells);
    if (this.shape.kind === "str8ts") return cells.length <= 81 && !/[._-]/.test(text);
    if (this.options.symbols?.includes("0")) return !text.includes(".");
    if (this.options.symbols) return !/[.0_*-]/.test(text);
    if (this.shape.size <= 9) return text.length === cells.length && !/[.0_*xX-]/.test(text);
    const zeros = Array.from(cells).filter((cell) => cell === "0").length;
    return !/[._*-]/.test(text) && zeros <= this.shape.size;
  }

  /** A puzzle in symbols that are not this shape's: a Wordoku, a larger size, or odd blanks. */
  private isInOtherSymbols(text: string): boolean {
    if (text.length < 81 || !Number.isInteger(Math.sqrt(text.length))) return false;
    return /^[\da-z.#\xa1-\uffff]+$/i.test(text) || (/\d/.test(text) && !/[a-z]/i.test(text));
  }

  private isExact({ cells }: Field): boolean {
    if (fitsLength(cells, this.shape)) return true;
    return fitsLength(cells, likelyShape(cells, { ...this.options, kind: this.shape.kind }));
  }

  private words(line: string, pattern: RegExp): Field[] {
    const fields: Field[] = [];
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(line));) {
      const [text, start] = [match[0], match.index];
      const linked = linkedPuzzle(text);
      if (!this.isRecordLike(linked ?? text)) continue;
      const scheme = linked && /\w{1,8}:$/.exec(line.slice(Math.max(0, start - 9), start));
      if (!scheme || !text.startsWith("//"))
        fields.push({ start, text, cells: cellsOfField(text) });
      else fields.push({ start: start - scheme[0].length, text: scheme[0] + text, cells: linked });
    }
    return fields;
  }

  /** Runs of cells with spaces, commas, bars or slashes between them. */
  private spreads(line: string): Field[] {
    const fields: Field[] = [];
    let [groups, start, end]: [string[], number, number] = [[], 0, 0];
    const close = (): void => {
      if (groups.length > 1 && !isProse(groups) && this.isRecordLike(groups.join(""))) {
        const text = line.slice(start, end);
        fields.push({ start, text, cells: cellsOfText(text) });
      }
      groups = [];
    };
    for (const { 0: group, index } of line.matchAll(GROUPS)) {
      // One stray character is a damaged cell, and must not cut the run in two.
      const strays = /[\t;:]/.test(group) ? Infinity : group.length - this.cellsIn(group);
      if (strays > Number(groups.length > 0 && group !== "#")) close();
      else {
        if (groups.push(group) === 1) start = index;
        end = index + group.length;
      }
    }
    close();
    return fields;
  }

  private findNumber(line: string): Found | undefined {
    const match = SCIENTIFIC.exec(line);
    if (!match || Number(match[0].replace(",", ".")) < 10 ** this.half) return undefined;
    const puzzle = { start: match.index, text: match[0], cells: match[0] };
    return { puzzle, hasRival: false, isFull: false };
  }

  /** The puzzle has blanks, then a puzzle's length, and then is the longest, dotted, and first. */
  private choose(fields: readonly Field[]): Found | undefined {
    if (fields.length === 0) return undefined;
    const full = fields.filter((field) => this.isFull(field.cells));
    const open = full.length === 0 ? fields : fields.filter((field) => !this.isFull(field.cells));
    const rank = (field: Field): number =>
      (this.isExact(field) ? 1e7 : 0) + field.cells.length + (field.text.includes(".") ? 0.5 : 0);
    const puzzle = (open.length > 0 ? open : full).reduce((a, b) => (rank(b) > rank(a) ? b : a));
    const label = full.find((field) => field !== puzzle);
    const hasRival = open.some((f) => f !== puzzle && f.cells.length === puzzle.cells.length);
    return { puzzle, label, hasRival, isFull: open.length === 0 };
  }
}

/** With no given, only all `.` or all `0` is a puzzle; so is a Str8ts of `.` and `#`. */
function isRule(text: string): boolean {
  return /^[-.0_*xX#=+|]*$/.test(text) && !/^(0+|#*\.[.#]*)$/.test(text);
}
