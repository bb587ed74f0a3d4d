// The JSON of f-puzzles, put in our own fields. What we do not read stays under its own name, so a
// rule that we lack makes the record invalid, and prose or a drawing raises a doubt.
import { PuzzleError } from "../../core/errors.js";
import { RULE_FIELDS } from "../../families/fields.js";
import { defaultSymbols, MAX_SIZE } from "../../families/sudoku/rules.js";
import { isIgnored, isList, isNothing, isObject, unreadRule } from "../puzzle/rules.js";
import type { Fields, ReadOptions } from "../types.js";
import { groupsOf, labelsOf } from "./areas.js";
import { addConstraints, ownDrawings } from "./f-puzzles-rules.js";
import { type Converted, HAS_PLAYED, writeDigits, writeMarks } from "./notation.js";
import { Sketch } from "./sketch.js";

const DRAWINGS = ["text", "line", "circle", "rectangle", "cage"];
const CELL_KEYS = /^(value|given|region|candidates|\w+PencilMarks)$/;
/** How the puzzle is played or solved. */
const SETTINGS =
  /^(size|grid|disabledlogic|truecandidatesoptions|highlightConflicts|foglight|fogofwar)$/;
/** SudokuPad keeps a field in the text of an unseen cage. */
const FIELD_IN_CAGE = /^(title|author|rules|solution|msgcorrect|foglight)\b:?\s*(.*)$/is;

const numberOf = (value: unknown): number => (typeof value === "object" ? NaN : Number(value));

export function isFPuzzles({ grid, puzzle }: Fields): boolean {
  return puzzle === undefined && isList(grid) && isList(grid[0]) && isObject(grid[0][0]);
}

function cellsOf({ size, grid }: Fields): Fields[] {
  const rows = grid as unknown[];
  const isRow = (row: unknown): boolean =>
    isList(row) && row.length === rows.length && row.every(isObject);
  const isSized = numberOf(size ?? rows.length) === rows.length && rows.length <= MAX_SIZE;
  if (isSized && rows.every(isRow)) return rows.flat() as Fields[];
  throw new PuzzleError(`"grid" must be "size" rows of "size" objects, up to ${MAX_SIZE}`);
}

function marksOf({ givenPencilMarks }: Fields): number[] {
  return isList(givenPencilMarks) ? givenPencilMarks.map(numberOf) : [];
}

/** Only a 9×9 grid can be written with its pencil marks. */
function addMarks(cells: readonly Fields[], sketch: Sketch): void {
  sketch.source = '"givenPencilMarks"';
  cells.forEach((cell, place) => {
    const digits = sketch.size === 9 || (cell.given && cell.value) ? [] : marksOf(cell);
    if (digits.length > 0) sketch.add("digits", [place], { digits });
  });
}

function writeGrid(cells: readonly Fields[], size: number): string {
  const givens = cells.map(({ value, given }) => (given ? numberOf(value ?? 0) : 0));
  const written = writeDigits(givens, size);
  const marks = cells.map(marksOf);
  if (size !== 9 || marks.every((digits) => digits.length === 0)) return written;
  return writeMarks((cell, digit) =>
    givens[cell] ? givens[cell] === digit : marks[cell].length === 0 || marks[cell].includes(digit),
  );
}

/** A cell with no `region` is in its box, or where the size has no boxes, in its row. */
function regionsIn(cells: readonly Fields[], sketch: Sketch): number[] | undefined {
  const { hasUsualBoxes, size } = sketch;
  const boxes = hasUsualBoxes
    ? labelsOf(sketch.regions)
    : cells.map((_, cell) => Math.floor(cell / size));
  const regions = cells.map(({ region }, cell) => (region === undefined ? boxes[cell] : region));
  if (regions.includes(null)) throw new PuzzleError('some cells are in no "region"');
  return hasUsualBoxes && regions.every((region, cell) => numberOf(region) === boxes[cell])
    ? undefined
    : regions.map(numberOf);
}

function addCages(key: string, cages: unknown, sketch: Sketch): void {
  if (!cages) return;
  if (!isList(cages) || !cages.every((cage) => isObject(cage) && isList(cage.cells)))
    throw new PuzzleError(`"${key}" must be a list of objects with "cells"`);
  for (const { cells, value } of cages as { cells: string[]; value: unknown }[]) {
    const names = cells.map((cell) => (typeof cell === "string" ? cell.toLowerCase() : cell));
    sketch.namedCage(names, value && numberOf(value) !== 0 ? numberOf(value) : undefined);
  }
}

/** Undefined if it has blanks. */
function solutionOf(solution: unknown, size: number): string | undefined {
  if (typeof solution === "string") return /[.?]|^0*$/.test(solution) ? undefined : solution;
  if (!isList(solution) || !solution.every(numberOf)) return undefined;
  const symbols = defaultSymbols(size);
  return solution.map((digit) => symbols[numberOf(digit) - 1] ?? "?").join("");
}

/** The board's fields, with those that are kept in cages, and without what is ignored or only a setting. */
function fieldsOf(board: Fields, cells: readonly Fields[], options: ReadOptions): Fields {
  const fields = { ...board };
  for (const key of DRAWINGS) {
    const drawings = ownDrawings(board, key).filter((entry) => {
      const [, name, text] =
        (key === "cage" && FIELD_IN_CAGE.exec(String((entry as Fields)?.value))) || [];
      if (name) fields[name.toLowerCase()] ||= text;
      return !name;
    });
    delete fields[key];
    if (drawings.length > 0 && !isIgnored(key, options)) fields.drawings = true;
  }
  for (const [key, value] of cells.flatMap(Object.entries)) {
    if (CELL_KEYS.test(key) || isNothing(value) || value === "#FFFFFF") continue;
    fields[/^(c|cArray|highlight)$/.test(key) ? "colours" : `cell ${key}`] = true;
  }
  return Object.fromEntries(
    Object.entries(fields).filter(([key]) => !SETTINGS.test(key) && !isIgnored(key, options)),
  );
}

/** @throws PuzzleError */
export function fromFPuzzles(board: Fields, options: ReadOptions): Converted {
  const cells = cellsOf(board);
  const own = fieldsOf(board, cells, options);
  const { "diagonal+": rising, "diagonal-": falling, killercage, extraregion, ...others } = own;
  const { disjointgroups, solution, ...unread } = others;
  const size = Math.sqrt(cells.length);
  const isLatin = cells.every(({ region }) => region === null);
  const sketch = new Sketch(size);
  const regions = isLatin ? undefined : regionsIn(cells, sketch);
  if (regions ?? isLatin) sketch.regions = groupsOf(regions ?? []);
  const rest = addConstraints(unread, sketch);
  addMarks(cells, sketch);
  if ((regions ?? isLatin) && disjointgroups)
    throw new PuzzleError('"disjointgroups" are read only with boxes');
  if (disjointgroups) sketch.variants.add("disjoint");
  if (rising) sketch.diagonal(true);
  if (falling) sketch.diagonal(false);
  addCages("extraregion", extraregion, sketch);
  addCages("killercage", killercage, sketch);
  // The fields below would take their place, and their rules would be lost.
  const ours = RULE_FIELDS.find(
    (key) => key !== "box" && key !== "grids" && unreadRule(key, rest[key]),
  );
  if (ours)
    throw new PuzzleError(
      `"${ours}" is not read beside the "grid" of f-puzzles; use one form or the other`,
    );
  const fields = {
    ...rest,
    ...sketch.fields(),
    puzzle: writeGrid(cells, size),
    solution: solutionOf(solution, size),
    regions,
  };
  return { fields, warning: cells.some(({ value, given }) => value && !given) && HAS_PLAYED };
}
