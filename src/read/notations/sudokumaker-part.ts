// One object of SudokuMaker's JSON, with its ways of numbering cells, edges, corners and the margin.
import { isList, isObject } from "../puzzle/rules.js";
import type { Fields } from "../types.js";
import { aroundCorner, lineOfSight, ray } from "./restate.js";
import type { Sketch } from "./sketch.js";

/** They never change what a rule means. One that SudokuMaker's own solver skips is still a rule. */
const REMARKS = ["type", "name", "style", "disabled", "solverIgnored"];

export function shownNumber(value: unknown): string {
  return typeof value === "number" ? String(value) : "?";
}

/** It notes which fields are asked for, so that none goes unread. Its methods throw a PuzzleError. */
export class Part {
  private readonly asked = new Set(REMARKS);

  constructor(
    private readonly sketch: Sketch,
    private readonly fields: Fields,
  ) {}

  has(key: string): boolean {
    return (this.value(key) ?? undefined) !== undefined;
  }

  flag(key: string, usual: boolean = false): boolean {
    const value = this.value(key) ?? usual;
    return typeof value === "boolean" ? value : this.sketch.fail(`needs true or false in "${key}"`);
  }

  text(key: string): string {
    const value = this.value(key) ?? "";
    return typeof value === "string" ? value : this.sketch.fail(`needs text in "${key}"`);
  }

  number(key: string, value: unknown = this.value(key)): number {
    if (Number.isSafeInteger(value)) return value as number;
    return this.sketch.fail(`needs whole numbers in "${key}"`);
  }

  list(key: string, value: unknown = this.value(key) ?? []): readonly unknown[] {
    return isList(value) ? value : this.sketch.fail(`needs a list in "${key}"`);
  }

  numbers(key: string, list?: unknown): number[] {
    return this.list(key, list).map((value) => this.number(key, value ?? null));
  }

  cells(key: string = "cells", list?: unknown): number[] {
    const cells = this.numbers(key, list);
    const stray = cells.find((cell) => cell < 0 || cell >= this.sketch.board.cellCount);
    return stray === undefined ? cells : this.sketch.fail(`has ${stray}, which is not a cell`);
  }

  lines(key: string = "lines"): number[][] {
    return this.list(key).map((line) => this.cells(key, line ?? null));
  }

  /** Reads each object of a list. */
  each(key: string, read: (part: Part) => void): void {
    for (const fields of this.list(key)) {
      if (!isObject(fields)) this.sketch.fail(`needs objects in "${key}"`);
      const part = new Part(this.sketch, fields);
      read(part);
      part.end();
    }
  }

  /** Each row of cells has a number for the edge left of each, and then for the edge below each. */
  edge(): number[] {
    const { board, size } = this.sketch;
    const [half, column] = this.place("edge", size);
    const row = Math.floor(half / 2);
    const cells = [
      half % 2 === 0 ? board.cellAt(row, column - 1) : board.cellAt(row, column),
      board.cellAt(row + (half % 2), column),
    ].filter((cell) => cell !== undefined);
    return cells.length === 2 ? cells : this.sketch.fail('has an "edge" outside the grid');
  }

  corner(): number[] {
    const cells = aroundCorner(this.sketch, ...this.place("corner", this.sketch.size + 1));
    return cells.length > 0 ? cells : this.sketch.fail('has a "corner" outside the grid');
  }

  /** The cells that a clue in the margin looks along. The diagonal 1 rises, and -1 falls. */
  sight(mayBeDiagonal: boolean): number[] {
    const { sketch } = this;
    const [row, column] = this.place("outerCell", sketch.size + 2).map((at) => at - 1);
    const slope = mayBeDiagonal && this.has("diagonal") ? this.number("diagonal") : 0;
    const diagonal = (by: number): number[] =>
      ray(sketch, [row - by * slope, column + by], [-by * slope, by]);
    const isOutside = sketch.board.cellAt(row, column) === undefined && Math.abs(slope) < 2;
    const cells = slope ? [-1, 1].flatMap(diagonal) : lineOfSight(sketch, row, column);
    return isOutside && cells.length > 0 ? cells : sketch.fail("has a clue that faces no cells");
  }

  /** @throws PuzzleError if a field was not asked for. */
  end(): void {
    const stray = Object.keys(this.fields).find((key) => !this.asked.has(key));
    if (stray !== undefined) this.sketch.fail(`has the field "${stray}", which is not read`);
  }

  private value(key: string): unknown {
    this.asked.add(key);
    return this.fields[key];
  }

  private place(key: string, width: number): [row: number, column: number] {
    const number = this.number(key);
    if (number < 0) this.sketch.fail(`has a negative "${key}"`);
    return [Math.floor(number / width), number % width];
  }
}
