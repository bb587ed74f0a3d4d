// The JSON of f-puzzles, put in our own fields. A rule that we lack stays under its own name, which
// makes the record invalid.
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { placeName } from "../../puzzles/grid.js";
import { defaultBox, defaultSymbols, MAX_SIZE } from "../../puzzles/sudoku/rules.js";
import { type Fields, isList, isObject } from "../puzzle/rules.js";
import { HAS_PLAYED, writeDigits, writeMarks } from "./notation.js";

const numberOf = (value: unknown): number => (typeof value === "object" ? NaN : Number(value));

export function isFPuzzles({ grid, puzzle }: Fields): boolean {
  return puzzle === undefined && isList(grid) && isList(grid[0]) && isObject(grid[0][0]);
}

function cellsOf({ size, grid }: Fields): Fields[] {
  const rows = grid as unknown[];
  const isRow = (row: unknown): boolean =>
    isList(row) && row.length === rows.length && row.every(isObject);
  if (
    numberOf(size ?? rows.length) === rows.length &&
    rows.length <= MAX_SIZE &&
    rows.every(isRow)
  ) {
    return rows.flat() as Fields[];
  }
  throw new PuzzleError(`"grid" must be "size" rows of "size" objects, up to ${MAX_SIZE}`);
}

function writeGrid(cells: readonly Fields[], size: number): string {
  const givens = cells.map(({ value, given }) => (given ? numberOf(value ?? 0) : 0));
  const written = writeDigits(givens, size);
  const marks = cells.map(({ givenPencilMarks: own }) => (isList(own) ? own.map(numberOf) : []));
  if (marks.every((digits) => digits.length === 0)) return written;
  if (size !== 9) throw new PuzzleError('"givenPencilMarks" are read only in a 9×9 grid');
  return writeMarks((cell, digit) =>
    givens[cell] ? givens[cell] === digit : marks[cell].length === 0 || marks[cell].includes(digit),
  );
}

/** A cell with no `region` is in its box, or where the size has no boxes, in its row. */
function regionsIn(cells: readonly Fields[], size: number): unknown[] | undefined {
  const { rows, columns } = defaultBox(size) ?? { rows: 1, columns: size };
  const boxes = range(size * size).map(
    (cell) => Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / columns),
  );
  const regions = cells.map(({ region }, cell) => (region === undefined ? boxes[cell] : region));
  if (regions.includes(null)) throw new PuzzleError('a cell is in no "region"');
  return rows > 1 && regions.every((region, cell) => numberOf(region) === boxes[cell])
    ? undefined
    : regions.map(numberOf);
}

/** @throws PuzzleError */
export function fromFPuzzles(board: Fields): { fields: Fields; warning: string | false } {
  const { "diagonal+": rising, "diagonal-": falling, killercage, extraregion, ...others } = board;
  const {
    size: _size,
    grid: _grid,
    disjointgroups,
    solution,
    disabledlogic: _settings,
    ...rest
  } = others;
  const cells = cellsOf(board);
  const size = Math.sqrt(cells.length);
  const regions = regionsIn(cells, size);
  if (regions && disjointgroups) throw new PuzzleError('"disjointgroups" are read only with boxes');

  const groups = (name: string, value: unknown): { sum: number; cells: unknown[] }[] => {
    if (!value) return [];
    if (isList(value) && value.every((group) => isObject(group) && isList(group.cells))) {
      return (value as Fields[]).map((group) => ({
        sum: numberOf(group.value ?? 0),
        cells: (group.cells as unknown[]).map((cell) =>
          typeof cell === "string" ? cell.toLowerCase() : cell,
        ),
      }));
    }
    throw new PuzzleError(`"${name}" must be a list of objects with "cells"`);
  };
  const killer = groups("killercage", killercage);
  const houses = [...groups("extraregion", extraregion), ...killer.filter(({ sum }) => !sum)].map(
    (group) => group.cells,
  );
  if (houses.some((house) => house.length !== size)) {
    throw new PuzzleError(
      `an "extraregion", or a "killercage" with no sum, is read only if it has ${size} cells`,
    );
  }
  if (Boolean(rising) !== Boolean(falling)) {
    houses.push(
      range(size).map((row) => placeName(row * size + (rising ? size - 1 - row : row), size)),
    );
  }
  const cages = killer.filter(({ sum }) => sum);
  const symbols = defaultSymbols(size);
  const fields = {
    ...rest,
    puzzle: writeGrid(cells, size),
    solution:
      isList(solution) && solution.every(numberOf)
        ? solution.map((d) => symbols[numberOf(d) - 1] ?? "?").join("")
        : undefined,
    kind: "sudoku",
    symbols: size > 9 ? symbols.join("") : undefined,
    variant: [rising && falling && "x", disjointgroups && "disjoint"].filter(Boolean).join(),
    regions,
    houses: houses.length > 0 ? houses : undefined,
    cages: cages.length > 0 ? cages : undefined,
  };
  return { fields, warning: cells.some(({ value, given }) => value && !given) && HAS_PLAYED };
}
