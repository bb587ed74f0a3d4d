// Finds the runs of cells in a line: unbroken words, or groups that are set apart evenly.
import { areEven, type Cells, cellsOfRow, cellsOfText, textOf } from "../puzzle/cells.js";
import { SCIENTIFIC } from "../puzzle/read.js";
import { cellCount, cellCounter, fitsLength, isFull, isWhole } from "../puzzle/shape.js";
import type { ReadOptions, PuzzleShape } from "../types.js";

export interface CellRun {
  readonly start: number;
  readonly text: string;
  readonly cells: Cells;
}

const MARKS = "\"'`|/()[]<>=&";
/** What a puzzle that is spread out falls into, and what may not lie inside it. */
const GROUPS = /[\t;:]|[^\s;,:|/[\]"]+/g;
/** So many cells in one word are no accident, whatever else it holds. */
const SURELY_CELLS = 41;

export function isProse(groups: readonly string[]): boolean {
  return !areEven(groups) && groups.some((group) => /[a-wyz]{3}/i.test(group));
}

/** A line such as `-----`. With no given, only all `.`, all `0`, or a Str8ts of `.` and `#` is a puzzle. */
function isDivider(text: string): boolean {
  return /^[-.0_*xX#=+|?·]*$/.test(text) && !/^(0+|#*\.[.#]*)$/.test(text);
}

const runAt = (text: string, start: number): CellRun => ({ start, text, cells: cellsOfText(text) });

export class RunFinder {
  private readonly cellsIn: (text: string) => number;
  private readonly half: number;
  private readonly words: RegExp;

  constructor(
    private readonly shape: PuzzleShape,
    private readonly options: ReadOptions,
  ) {
    this.cellsIn = cellCounter(shape, options);
    this.half = cellCount(shape) / 2;
    const marks = Array.from(MARKS, (mark) => (options.symbols?.includes(mark) ? "" : `\\${mark}`));
    this.words = RegExp(`[^\\s;,:${marks.join("")}]{8,}`, "g");
  }

  /** The words of half a puzzle or more. If none is whole, the groups may be a puzzle spread out. */
  runsIn(line: string): CellRun[] {
    if (line.length < this.half) return [];
    const words = this.wordsIn(line);
    const long = words.filter((run) => this.isLong(run));
    // What is left of a puzzle must not be passed over for the solution beside it.
    const runs =
      long.length === 0 || long.length === words.length
        ? long
        : words.filter((run) => this.isLong(run) || this.isStub(run.text));
    if (long.some((run) => this.isWhole(run))) return runs;
    const spreads = this.spreadsIn(line);
    const whole = spreads.filter((run) => this.isWhole(run));
    return [whole, runs].find(({ length }) => length > 0) ?? spreads;
  }

  /** Of whole puzzles, if there are any, the longest. Dots tell a puzzle from a long number. */
  likeliest(runs: readonly CellRun[]): CellRun {
    if (runs.length === 1) return runs[0];
    const whole = runs.filter((run) => this.isWhole(run));
    const pool = whole.length > 0 ? whole : runs;
    const most = pool.reduce((length, { cells }) => Math.max(length, cells.length), 0);
    const longest = pool.filter(({ cells }) => cells.length === most);
    return longest.find(({ text }) => text.includes(".")) ?? longest[0];
  }

  /** A word that is too short for a run, but could be a smaller puzzle, or part of one. */
  shortRunIn(line: string, hasMixedSizes: boolean): CellRun | undefined {
    if (line.length < 15) return undefined;
    const runs = this.wordsIn(line).filter((run) => {
      const { text } = run;
      if (text.length < 15 || this.cellsIn(text) < text.length || isDivider(text)) return false;
      if (/\D/.test(text)) return text.includes("..") || this.isWhole(run);
      // Up to 20 digits may be an ID, and a few more a number in a sentence.
      if (text.length >= (text === line ? 20 : 24)) return true;
      return hasMixedSizes && this.isWhole(run) && !/^0{8}/.test(text);
    });
    return runs.length > 0 ? this.likeliest(runs) : undefined;
  }

  /** Whether text has half a puzzle's cells, and is not a divider or a frame. */
  isRun(text: string): boolean {
    if (text.length < this.half) return false;
    const count = this.cellsIn(text);
    const isDense = count >= SURELY_CELLS || count >= 0.75 * text.length;
    return ((count >= this.half && isDense) || this.isInOtherSymbols(text)) && !isDivider(text);
  }

  isLong({ cells }: CellRun): boolean {
    return this.isRun(textOf(cells));
  }

  isFull({ cells }: CellRun): boolean {
    return isFull(cells, this.shape, this.options);
  }

  isWhole({ cells }: CellRun): boolean {
    return (
      fitsLength(cells, this.shape) || isWhole(cells, { ...this.options, kind: this.shape.kind })
    );
  }

  /** Whether the line is one row of a grid. Unbroken digits may just as well be a number. */
  isRow(line: string, mayBeNumber: boolean): boolean {
    const cells = cellsOfRow(line.match(/[^\s|,]+/g) ?? [], this.shape.size).join("");
    const hasCells = cells.length === this.shape.size && this.cellsIn(cells) === cells.length;
    const isMarked =
      /\.\.|\..*\./.test(cells) || (cells.includes("0") && (mayBeNumber || cells !== line));
    return hasCells && isMarked && /[1-9]/.test(cells) && !/^\d+\.\d+\.\d+$/.test(line);
  }

  /** Whether the line has a number, such as 4.09E+77, with half as many digits as a puzzle. */
  hasHugeNumber(line: string): boolean {
    return Number(SCIENTIFIC.exec(line)?.[0].replace(",", ".")) >= 10 ** this.half;
  }

  private isStub(text: string): boolean {
    return (
      /^\d{24}|^(?=.{20}).*\.\./.test(text) &&
      this.cellsIn(text) === text.length &&
      !isDivider(text)
    );
  }

  /** A puzzle in symbols that are not this shape's: a Wordoku, a larger size, or odd blanks. */
  private isInOtherSymbols(text: string): boolean {
    if (text.length < 81 || !Number.isInteger(Math.sqrt(text.length))) return false;
    return /^[\da-z.#\xa1-\uffff]+$/i.test(text) || (/\d/.test(text) && !/[a-z]/i.test(text));
  }

  private wordsIn(line: string): CellRun[] {
    const runs: CellRun[] = [];
    this.words.lastIndex = 0;
    for (let match; (match = this.words.exec(line));) {
      const run = runAt(match[0], match.index);
      // `#` and `?` can be cells, or can set off a note.
      const inner =
        this.shape.kind === "sudoku" && !this.isWhole(run) ? run.text.matchAll(/[^#?]{16,}/g) : [];
      const whole = Array.from(inner, (part) => runAt(part[0], run.start + part.index)).filter(
        ({ cells }) => fitsLength(cells, this.shape),
      );
      runs.push(...(whole.length > 0 ? whole : [run]));
    }
    return runs;
  }

  /** Groups of cells with spaces, commas, bars or slashes between them. */
  private spreadsIn(line: string): CellRun[] {
    const runs: CellRun[] = [];
    let [groups, start, end]: [string[], number, number] = [[], 0, 0];
    const close = (): void => {
      const isSpread = groups.length > 1 && !isProse(groups) && this.isRun(groups.join(""));
      if (isSpread) runs.push(runAt(line.slice(start, end), start));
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
    return runs;
  }
}
