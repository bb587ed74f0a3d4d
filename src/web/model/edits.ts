// What each key and tool does to the board: it gives the next step of the history, or says why it cannot.
import { PuzzleError } from "../../core/errors.js";
import type { GridPuzzle } from "../../families/index.js";
import { jsonLine } from "../../write/escape.js";
import type { RuleEntry } from "../part.js";
import { isReadAs, partOf } from "./parts.js";
import { fixedAs, textOf, withDigit } from "./grid.js";
import type { PageState, Snapshot } from "./state.js";
import { namesGrade } from "./title.js";

export type Edit = (grid: GridPuzzle, state: PageState) => Snapshot | string;

/** The note stays where it was: in the text, or beside it. */
export function withPuzzle(present: Snapshot, puzzle: GridPuzzle): Snapshot {
  const { entry, mode, played, pencil } = present;
  const readAs = isReadAs(puzzle, entry.readAs) ? entry.readAs : undefined;
  const { note } = present.reading!;
  const text = textOf(puzzle, note);
  const beside = note && text === textOf(puzzle) ? note : entry.note;
  const reading = { puzzle, note, warnings: [], isList: false };
  const own = { text, readAs, note: beside && !namesGrade(beside) ? beside : undefined };
  return { entry: own, mode, played, pencil, reading, isBeingSet: true };
}

/** These digits and marks now stand, and not those from before the text was typed in. */
export function withPlay(present: Snapshot, changes: Partial<Snapshot>): Snapshot {
  return { ...present, ...changes, beforeTyping: undefined };
}

function unchanged(grid: GridPuzzle, cells: readonly number[], digit: number): string {
  const [name, verb] =
    cells.length === 1 ? [grid.cellName(cells[0]), "s"] : ["The selected cells", ""];
  return `${name} ${digit > 0 ? `hold${verb} that digit` : verb ? "is empty" : "are empty"} already.`;
}

function setGivens(
  grid: GridPuzzle,
  { present, selection }: PageState,
  digit: number,
): ReturnType<Edit> {
  if (digit > 0 && selection.length > 1)
    return "A given goes in one cell, but several are selected.";
  const edited = selection.reduce((puzzle, cell) => withDigit(puzzle, cell, digit), grid);
  const isSame = edited.fields().puzzle === grid.fields().puzzle;
  return isSame ? unchanged(grid, selection, digit) : withPuzzle(present, edited);
}

/** A pencil mark goes in all the cells, or out of them if all have it. Erasing takes digits before marks. */
function play(
  grid: GridPuzzle,
  { present, selection }: PageState,
  digit: number,
  isPencilling: boolean,
): ReturnType<Edit> {
  const { played, pencil } = present;
  const cells = selection.filter((cell) => !fixedAs(grid, cell));
  if (cells.length === 0) {
    const [cell] = selection;
    return `${grid.cellName(cell)} is ${fixedAs(grid, cell)}. Choose Set to change the puzzle.`;
  }
  const within = (all: readonly number[], change: (own: number) => number): number[] =>
    all.map((own, cell) => (cells.includes(cell) ? change(own) : own));
  if (isPencilling && digit > 0) {
    const [open, mark] = [cells.filter((cell) => !played[cell]), 1 << (digit - 1)];
    if (open.length === 0) return "Erase the digit to make room for pencil marks.";
    const adds = open.some((cell) => !(pencil[cell] & mark));
    return withPlay(present, {
      pencil: within(pencil, (own) => (adds ? own | mark : own & ~mark)),
    });
  }
  if (cells.some((cell) => played[cell] !== digit))
    return withPlay(present, { played: within(played, () => digit) });
  if (digit === 0 && cells.some((cell) => pencil[cell]))
    return withPlay(present, { pencil: within(pencil, () => 0) });
  return unchanged(grid, cells, digit);
}

/** Sets a given, or plays a digit or a pencil mark. 0 erases. */
export const entering =
  (digit: number, isPencilling: boolean): Edit =>
  (grid, state) => {
    if (state.selection.length === 0) return "Select a cell first.";
    if (state.present.mode === "set") return setGivens(grid, state, digit);
    return play(grid, state, digit, isPencilling);
  };

export const swappingColors: Edit = (grid, { present, selection }) => {
  if (present.mode === "play") return "Choose Set to change the black cells.";
  if (selection.length === 0) return "Select a cell first.";
  const edited = partOf(grid).withColorsSwapped!(grid, selection);
  return typeof edited === "string" ? edited : withPuzzle(present, edited);
};

/** Adds a rule on the selected cells, removes one by its name, or does both. */
export const changingRules =
  (added?: Omit<RuleEntry, "cells">, removed?: string): Edit =>
  (grid, { present, selection: cells }) => {
    try {
      const edited = partOf(grid).rules!.changed(grid, added && { ...added, cells }, removed);
      if (jsonLine(edited.fields()) === jsonLine(grid.fields()))
        return "The rule is like that already.";
      return withPuzzle(present, edited);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      return `Nothing was changed: ${error.message}.`;
    }
  };
