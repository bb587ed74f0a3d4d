// A line of HoDoKu's library: `:technique:digits:grid:deleted:…`. It is a position, and so is read
// with its placed digits, which have a `+`, and without its deleted candidates. Those marks are
// enough to know it by.
import { PuzzleError } from "../../core/errors.js";
import { CLASSIC } from "../puzzle/cells.js";
import { readCells } from "../puzzle/shape.js";
import { type Notation, readWith, writeMarks } from "./notation.js";

export const hodoku: Notation = {
  mark: /:\d{4}|\+\d/,
  pattern:
    /(?:(?<=:\d{4}[\w-]{0,4}:\w{0,9}:)|(?<![^\s"'`,;])(?=[\d.]{0,80}\+[\d.+]+(?![^\s:"'`,;]))(?=[\d.+]{82}))([^\s:"'`,;]{40,})(?::(\s*\d[\w ]*))?/,
  read([, grid, deleted = ""], label, context) {
    const cells = grid.replace(/\+(?=[1-9])/g, "");
    const triples: string[] = deleted.match(/\S+/g) ?? [];
    const stray = triples.find((triple) => !/^[1-9]{3}$/.test(triple));
    if (stray !== undefined) {
      throw new PuzzleError(`the deleted candidate "${stray}" is not a digit, a row and a column`);
    }
    const record = readCells(cells, label, { options: context.options, shape: CLASSIC });
    if (triples.length === 0) return record;
    const isDeleted = new Set(triples);
    const allows = (cell: number, digit: number): boolean =>
      (!/[1-9]/.test(cells[cell]) || Number(cells[cell]) === digit) &&
      !isDeleted.has(`${digit}${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`);
    return readWith({}, writeMarks(allows), label, context);
  },
};
