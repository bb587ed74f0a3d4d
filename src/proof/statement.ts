// A puzzle and its solutions as the JSON of a header. Nothing here is detected or guessed, so that
// a proof means the same whatever the readers of puzzle files come to accept.
import { PuzzleError } from "../core/errors.js";
import { itemsOf } from "../core/problem.js";
import { range } from "../core/range.js";
import { CoverBuilder } from "../families/cover/builder.js";
import type { Cover } from "../families/cover/cover.js";
import type { PuzzleFields } from "../families/fields.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { MAX_SIZE, MIN_SIZE } from "../families/str8ts/model.js";
import { BLACK_SYMBOLS, Str8ts, WHITE_SYMBOLS } from "../families/str8ts/str8ts.js";
import { setOf } from "../families/sudoku/digit-sets.js";
import { defaultSymbols, type RuleSpec, sudokuRules } from "../families/sudoku/rules.js";
import { Sudoku } from "../families/sudoku/sudoku.js";

type Predicate = (value: unknown) => boolean;

const isText: Predicate = (value) => typeof value === "string";
const isWhole: Predicate = Number.isInteger;
const listOf =
  (test: Predicate): Predicate =>
  (value) =>
    Array.isArray(value) && value.every((part) => test(part));
const optional =
  (test: Predicate): Predicate =>
  (value) =>
    value === undefined || test(value);
const shaped =
  (shape: Record<string, Predicate>): Predicate =>
  (value) =>
    typeof value === "object" &&
    value !== null &&
    Object.keys(value).every((key) => Object.hasOwn(shape, key)) &&
    Object.entries(shape).every(([key, test]) => test((value as Record<string, unknown>)[key]));
const isNames = listOf(isText);
const isEntry: Predicate = (value) =>
  isText(value) || (isNames(value) && (value as string[]).length === 2);
const isObject: Predicate = (value) => typeof value === "object" && value !== null;

interface StatedSudoku extends RuleSpec {
  readonly kind: "sudoku";
  readonly givens: string;
  /** For each cell, the digits that its pencil marks allow. */
  readonly marks?: number[][];
}

interface StatedStr8ts {
  readonly kind: "str8ts";
  readonly givens: string;
}

interface StatedCover {
  readonly kind: "cover";
  readonly primary: readonly string[];
  readonly secondary: readonly string[];
  /** One that has no primary item is empty. */
  readonly options: readonly (string | [item: string, color: string])[][];
}

type StatedPuzzle = StatedSudoku | StatedStr8ts | StatedCover;

const SHAPES: Record<StatedPuzzle["kind"], Predicate> = {
  sudoku: shaped({
    kind: isText,
    size: isWhole,
    givens: isText,
    variant: optional(isText),
    box: optional(isText),
    grids: optional(isNames),
    regions: optional(isText),
    houses: optional(listOf(isNames)),
    cages: optional(listOf(shaped({ sum: optional(isWhole), cells: isNames }))),
    constraints: optional(listOf(isObject)),
    symbols: optional(isNames),
    marks: optional(listOf(listOf(isWhole))),
  }),
  str8ts: shaped({ kind: isText, givens: isText }),
  cover: shaped({
    kind: isText,
    primary: isNames,
    secondary: isNames,
    options: listOf(listOf(isEntry)),
  }),
};

function stateSudoku(sudoku: Sudoku): StatedSudoku {
  const { size, symbols, fields } = sudoku.rules;
  const marked = (bits: number): number[] =>
    range(size).flatMap((d) => (bits & (1 << d) ? [d + 1] : []));
  return {
    kind: "sudoku",
    size,
    givens: sudoku.write(sudoku.givens),
    ...fields,
    symbols: symbols.join() === defaultSymbols(size).join() ? undefined : symbols,
    marks: sudoku.candidates && Array.from(sudoku.candidates, marked),
  };
}

function stateCover({ problem, names }: Cover): StatedCover {
  const { itemNames, colorNames, optionNumbers } = names;
  const options = range(optionNumbers.at(-1) ?? 0).map((): StatedCover["options"][number] => []);
  optionNumbers.forEach((number, option) => {
    options[number - 1] = Array.from(itemsOf(problem, option), (item, i) => {
      const color = problem.colors?.[problem.starts[option] + i];
      return color ? [itemNames[item], colorNames[color - 1]] : itemNames[item];
    });
  });
  const primary = itemNames.slice(0, problem.primaryCount);
  return { kind: "cover", primary, secondary: itemNames.slice(primary.length), options };
}

export function statementOf(puzzle: Puzzle): StatedPuzzle {
  if (puzzle.kind === "sudoku") return stateSudoku(puzzle);
  if (puzzle.kind === "cover") return stateCover(puzzle);
  return { kind: "str8ts", givens: puzzle.write(puzzle.givens) };
}

function fitsLine(puzzle: Puzzle): boolean {
  if (puzzle.kind !== "sudoku") return puzzle.kind === "str8ts" && puzzle.black.includes(1);
  const { symbols, board } = puzzle.rules;
  if (puzzle.candidates && board.cellCount !== 81) return false;
  const isNumbered = [0, 1].some((first) => symbols.every((s, d) => s === String(first + d)));
  return isNumbered || symbols.every((symbol) => Array.from(symbol).length === 1);
}

/**
 * What may be shown of a stated puzzle. A header can state more than a line can carry, and a line
 * that reads as another puzzle would let a proof pass for that one's.
 */
export function shownFields(puzzle: Puzzle): PuzzleFields {
  return fitsLine(puzzle) ? puzzle.fields() : { kind: puzzle.kind };
}

/** 0 for a blank, and for any symbol that is not a digit. */
function sudokuDigits(symbols: readonly string[], text: string): number[] {
  const isSpaced = symbols.some((symbol) => Array.from(symbol).length > 1);
  return (isSpaced ? text.split(" ") : Array.from(text)).map((cell) => symbols.indexOf(cell) + 1);
}

function str8tsDigits(text: string): number[] {
  return Array.from(text, (cell) =>
    Math.max(0, WHITE_SYMBOLS.indexOf(cell), BLACK_SYMBOLS.indexOf(cell)),
  );
}

function readSudoku(statement: StatedSudoku): Sudoku {
  const { givens, marks } = statement;
  const rules = sudokuRules(statement);
  const digits = Uint8Array.from(sudokuDigits(rules.symbols, givens));
  const sudoku = new Sudoku(rules, digits, marks && Uint32Array.from(marks, setOf));
  if (digits.length !== rules.board.cellCount || sudoku.write(digits) !== givens) {
    throw new PuzzleError("its givens do not fit its grid");
  }
  const isDigit = (digit: number): boolean => digit >= 1 && digit <= rules.size;
  if (marks && (marks.length !== digits.length || !marks.flat().every(isDigit))) {
    throw new PuzzleError("its pencil marks do not fit its grid");
  }
  return sudoku;
}

function readStr8ts({ givens }: StatedStr8ts): Str8ts {
  const size = Math.sqrt(givens.length);
  const digits = Uint8Array.from(str8tsDigits(givens));
  const black = Uint8Array.from(givens, (cell) => Number(BLACK_SYMBOLS.includes(cell)));
  const str8ts = new Str8ts(size, digits, black);
  const isGrid = Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE;
  if (isGrid && digits.every((d) => d <= size) && str8ts.write(digits) === givens) return str8ts;
  throw new PuzzleError("its givens are not a Str8ts grid");
}

function readCover({ primary, secondary, options }: StatedCover): Cover {
  const builder = new CoverBuilder();
  for (const name of primary) builder.addPrimary(name);
  for (const name of secondary) builder.addSecondary(name);
  for (const option of options) {
    const entries = option.map((entry) => [entry].flat());
    builder.addOption(
      entries.map(([item]) => item),
      entries.map(([, color]) => color),
    );
  }
  return builder.build();
}

/**
 * The inverse of `statementOf`.
 * @throws PuzzleError, or InputError past a limit.
 */
export function puzzleOf(value: unknown): Puzzle {
  const statement = value as StatedPuzzle;
  if (!Object.entries(SHAPES).some(([kind, fits]) => fits(value) && statement.kind === kind)) {
    throw new PuzzleError("it has a field that is missing, unknown or of the wrong type");
  }
  if (statement.kind === "sudoku") return readSudoku(statement);
  return statement.kind === "str8ts" ? readStr8ts(statement) : readCover(statement);
}

/** The inverse of `puzzle.write`. It does not check the rules. */
export function readSolution(puzzle: Puzzle, written: unknown): Solution | undefined {
  if (puzzle.kind === "cover") {
    if (!listOf(isWhole)(written)) return undefined;
    const options = new Map(
      Array.from(puzzle.names.optionNumbers, (number, option) => [number, option]),
    );
    return (written as number[]).map((number) => options.get(number) ?? -1).sort((a, b) => a - b);
  }
  if (typeof written !== "string") return undefined;
  const digits =
    puzzle.kind === "sudoku" ? sudokuDigits(puzzle.rules.symbols, written) : str8tsDigits(written);
  return puzzle.write(digits) === written ? digits : undefined;
}
