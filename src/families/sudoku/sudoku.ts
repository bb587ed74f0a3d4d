import type { Random } from "../../core/random.js";
import { range } from "../../core/range.js";
import type { PuzzleFields } from "../fields.js";
import { DigitGrid, type Footprint, needGaps } from "../grid.js";
import type { Encoding, Family, PuzzleFamily, Shortcut, Solution } from "../puzzle.js";
import { solvesSudoku, sudokuClash, sudokuFault } from "./checker.js";
import { encodeSudoku } from "./encoding.js";
import type { Box } from "./houses.js";
import {
  allowedDigits,
  type Rules,
  type RuleSpec,
  specOf,
  type SudokuModel,
  sudokuRules,
  withRules,
} from "./rules.js";
import { oneOrder } from "./shortcut.js";

export const ZERO = 0x30;

/** A table, since a test for blanks would be mispredicted at every third cell. */
const DIGIT_CODES = [0x2e, 0x31, 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39];
const decoder = new TextDecoder();
/** Grows to the largest board. */
let codes = new Uint8Array(0);

/** Several times as fast as joining symbols. */
export function inDigits(digits: ArrayLike<number>): string {
  if (codes.length < digits.length) codes = new Uint8Array(digits.length);
  for (let cell = 0; cell < digits.length; cell++) codes[cell] = DIGIT_CODES[digits[cell]];
  return decoder.decode(codes.subarray(0, digits.length));
}

export class Sudoku extends DigitGrid implements SudokuModel, PuzzleFamily {
  readonly kind = "sudoku";

  constructor(
    readonly rules: Rules,
    readonly givens: Uint8Array,
    override readonly candidates?: Uint32Array,
  ) {
    super();
  }

  get size(): number {
    return this.rules.size;
  }

  get symbols(): readonly string[] {
    return this.rules.symbols;
  }

  get footprint(): Footprint {
    return this.rules.board;
  }

  override treatsDigitsAlike(): boolean {
    return !this.candidates && this.rules.treatsDigitsAlike;
  }

  shortcut(): Shortcut | undefined {
    return this.treatsDigitsAlike() ? oneOrder(this.rules, this.givens) : undefined;
  }

  /** Round the boxes, if those of all grids line up. */
  override walls(): Box | undefined {
    const { box, board } = this.rules;
    if (board.isCube) return { rows: board.edge, columns: board.width };
    const isOff = box && board.corners.some(([top, left]) => top % box.rows || left % box.columns);
    return isOff ? undefined : box;
  }

  withGivens(givens: Uint8Array, candidates: Uint32Array | undefined = this.candidates): Sudoku {
    return new Sudoku(this.rules, givens, candidates);
  }

  override without(cell: number, digit: number, marks: Uint32Array): this {
    const { givens, candidates, size } = this;
    if (candidates) marks.set(candidates);
    else marks.fill((1 << size) - 1);
    marks[cell] &= ~(1 << (digit - 1));
    return this.withGivens(givens, marks) as this;
  }

  override ruleNames(): string[] {
    const { cages = [], constraints = [] } = this.rules.fields;
    return [
      ...cages.map((_, i) => `cage ${i + 1}`),
      ...constraints.map((_, i) => `constraint ${i + 1}`),
    ];
  }

  override withoutRules(gone: readonly number[]): this {
    const { cages = [], constraints = [] } = this.rules.fields;
    const isGone = new Set(gone);
    const left = withRules(this.rules, {
      cages: cages.filter((_, i) => !isGone.has(i)),
      constraints: constraints.filter((_, i) => !isGone.has(cages.length + i)),
    });
    return new Sudoku(left, this.givens, this.candidates) as this;
  }

  fields(): PuzzleFields<"sudoku"> {
    const puzzle = this.candidates ? this.pencilMarks() : this.write(this.givens);
    const { fields } = this.rules;
    // Puzzles share their rules, and a program may well edit the lists in a result.
    const { cages } = fields;
    const hasOthers = fields.grids ?? fields.houses ?? fields.constraints;
    const own = {
      kind: "sudoku" as const,
      puzzle,
      ...(hasOthers ? structuredClone(fields) : fields),
    };
    if (cages) own.cages = cages.map((cage) => ({ ...cage, cells: cage.cells.slice() }));
    return own;
  }

  encode(): Encoding {
    return encodeSudoku(this);
  }

  clash(): string | undefined {
    return sudokuClash(this);
  }

  accepts(solution: Solution): boolean {
    return solvesSudoku(this, solution);
  }

  fault(solution: Solution): string | undefined {
    return sudokuFault(this, solution);
  }

  write(digits: ArrayLike<number>): string {
    const { symbols, isInDigits } = this.rules;
    if (isInDigits) return inDigits(digits);
    const gap = needGaps(symbols) ? " " : "";
    let text = "";
    for (let cell = 0; cell < digits.length; cell++) {
      if (cell > 0) text += gap;
      text += digits[cell] === 0 ? "." : symbols[digits[cell] - 1];
    }
    return text;
  }

  /** One character for each digit of each cell. */
  private pencilMarks(): string {
    const cellMarks = (_: number, cell: number): string => {
      const allowed = allowedDigits(this, cell);
      return this.rules.symbols.map((symbol, d) => (allowed & (1 << d) ? symbol : ".")).join("");
    };
    return Array.from(this.givens, cellMarks).join("");
  }
}

/** 9×9 with 3×3 boxes and no further rule. It may have pencil marks. */
export function isClassic(puzzle: PuzzleFamily): puzzle is Sudoku {
  return puzzle.kind === "sudoku" && (puzzle as Sudoku).rules.isClassic;
}

/** With no pencil marks either, as the engines `single` and `minlex` need. */
export function isPlainClassic(puzzle: PuzzleFamily): boolean {
  return isClassic(puzzle) && !puzzle.candidates;
}

/** McGuire, Tugemann and Civario showed that 16 are too few. */
export const LEAST_CLASSIC_CLUES = 17;

/** Shuffles `count` blocks of `width` lines, and the lines within each. */
function shuffledLines(count: number, width: number, random: Random): number[] {
  const lines: number[] = [];
  for (const block of random.shuffled(range(count))) {
    for (const line of random.shuffled(range(width))) lines.push(block * width + line);
  }
  return lines;
}

/** Where each cell comes from. Only plain boxes leave the rows and columns free to move. */
function shuffledCells({ rules }: Sudoku, random: Random): number[] {
  const { size, box, board, houses } = rules;
  if (!box || houses.length !== 3 * size) return range(board.cellCount);
  const rows = shuffledLines(box.columns, box.rows, random);
  const columns = shuffledLines(box.rows, box.columns, random);
  const isTransposed = box.rows === box.columns && random.below(2) === 1;
  const sources: number[] = [];
  for (const row of rows) {
    for (const column of columns)
      sources.push(isTransposed ? column * size + row : row * size + column);
  }
  return sources;
}

/** A random puzzle with the same rules and as many solutions. Constraints leave nothing to shuffle. */
export function shuffleSudoku(puzzle: Sudoku, random: Random): Sudoku {
  const { rules, givens, candidates } = puzzle;
  if (rules.constraints.length > 0) return puzzle;
  const sources = shuffledCells(puzzle, random);
  const renamed = random.shuffled(range(rules.size));
  const renameMarks = (marks: number): number =>
    renamed.reduce((all, to, from) => all | (((marks >> from) & 1) << to), 0);
  return new Sudoku(
    rules,
    givens.map((_, cell) => givens[sources[cell]] && renamed[givens[sources[cell]] - 1] + 1),
    candidates && Uint32Array.from(sources, (cell) => renameMarks(allowedDigits(puzzle, cell))),
  );
}

type SudokuData = Pick<Sudoku, "kind" | "givens" | "candidates"> & { readonly spec: RuleSpec };

export const sudoku: Family<Sudoku, SudokuData> = {
  title: "a Sudoku",
  toData: ({ kind, rules, givens, candidates }) => ({
    kind,
    spec: specOf(rules),
    givens,
    candidates,
  }),
  fromData: ({ spec, givens, candidates }) => new Sudoku(sudokuRules(spec), givens, candidates),
  shuffle: shuffleSudoku,
};
