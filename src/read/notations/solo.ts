// A game ID of Solo, in Simon Tatham's collection: `params:grid[,regions][,cages,sums]`.
import { PuzzleError } from "../../core/errors.js";
import { MAX_SIZE, MIN_SIZE } from "../../families/sudoku/rules.js";
import { cagesOf, connectedAreas, labelsOf } from "./areas.js";
import { type Notation, readWith, symbolsField, writeDigits } from "./notation.js";

const PAGE = "(?:https?://[^\\s#]{1,200}solo\\.html#)?";
const PARAMS = "(\\d\\d?)(?:x(\\d)|(?=j))([a-z][a-z\\d]{0,9})?";
/** Each part has a letter, and is more than a plain word. */
const PARTS = "(?=[\\d_]*[a-z])(?=[a-z]*[\\d_,%])([a-z\\d_]+(?:(?:,|%2C)[a-z\\d_]{8,}){0,3})";

/** In borders, `z` is this many gaps with no border after them. */
const LONGEST_GAP = 25;

const runOf = (letter: string): number => (letter === "_" ? 0 : parseInt(letter, 36) - 9);

/** A number for each cell. A letter is a run of zeros, and `_` parts two numbers. */
function numbersOf(text: string, size: number, what: string): number[] {
  const numbers = (text.match(/\d+|\D/g) ?? []).flatMap((token) =>
    /\d/.test(token) ? Number(token) : Array<number>(runOf(token)).fill(0),
  );
  if (numbers.length === size * size) return numbers;
  throw new PuzzleError(`the Solo ID has ${what} for ${numbers.length} cells, not ${size * size}`);
}

/**
 * Each letter counts the gaps before the next border. The edges run along each row, then down
 * each column, and end with one border more.
 */
function areasIn(text: string, size: number, what: string): number[][] {
  const edges = text.replace(/./g, (letter) =>
    letter === "z" ? " ".repeat(LONGEST_GAP) : `${" ".repeat(Math.max(0, runOf(letter)))}|`,
  );
  const half = size * (size - 1);
  if (edges.length !== 2 * half + 1 || /\d/.test(text)) {
    throw new PuzzleError(`the borders of the Solo ID's ${what} do not fit a ${size}×${size} grid`);
  }
  return connectedAreas(size, (cell, next) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const edge = next === cell + 1 ? row * (size - 1) + column : half + column * (size - 1) + row;
    return edges[edge] === " ";
  });
}

export const solo: Notation = {
  pattern: RegExp(`(?<!\\w)${PAGE}${PARAMS}(?::|%3A)${PARTS}(?!\\w|\\.[\\w.])`),
  read([, rows, columns = "1", flags = "", description], label, context) {
    const size = Number(rows) * Number(columns);
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new PuzzleError(`a Sudoku has ${MIN_SIZE} to ${MAX_SIZE} digits, not ${size}`);
    }
    const [isJigsaw, isKiller] = [flags.includes("j") || columns === "1", flags.includes("k")];
    const [grid, ...parts] = description.split(/,|%2C/);
    const wanted = Number(isJigsaw) + 2 * Number(isKiller);
    // A word after the last part is a note.
    if (parts.length === wanted + 1 && /^[a-z]+$/.test(parts[wanted])) parts.pop();
    if (parts.length !== wanted) {
      throw new PuzzleError(`the Solo ID has ${parts.length + 1} parts, but needs ${wanted + 1}`);
    }
    const fields = {
      symbols: symbolsField(size),
      variant: flags.includes("x") ? "x" : undefined,
      box: isJigsaw ? undefined : `${rows}x${columns}`,
      regions: isJigsaw ? labelsOf(areasIn(parts.shift()!, size, "regions")) : undefined,
      cages: isKiller
        ? cagesOf(areasIn(parts[0], size, "cages"), numbersOf(parts[1], size, "sums"), size)
        : undefined,
    };
    return readWith(fields, writeDigits(numbersOf(grid, size, "digits"), size), label, context);
  },
};
