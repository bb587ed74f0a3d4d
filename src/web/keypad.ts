// The keys that change a cell, on the screen and on the keyboard.
import type { GridPuzzle } from "../logic/family.js";
import type { Puzzle } from "../puzzles/index.js";
import { defaultSymbols } from "../puzzles/sudoku/rules.js";
import { byId, create, onClick } from "./dom.js";
import { symbolsOf } from "./editing.js";

const ERASERS = ["Backspace", "Delete", " ", ".", "0"];
const BLACKENERS = ["#", "b", "B"];

export interface KeyActions {
  /** 0 erases. */
  enter(digit: number): void;
  swapColor(): void;
  undo(): void;
}

export class Keypad {
  private symbols: readonly string[] = [];
  private kind: GridPuzzle["kind"] = "sudoku";

  constructor(private readonly actions: KeyActions) {
    onClick("erase", () => actions.enter(0));
    onClick("black", () => actions.swapColor());
    onClick("undo", () => actions.undo());
    byId("grid").addEventListener("keydown", (event) => {
      const act = this.actionFor(event);
      if (!act) return;
      event.preventDefault();
      act();
    });
  }

  show(puzzle: Puzzle): void {
    byId("keypad").hidden = puzzle.kind === "cover";
    if (puzzle.kind === "cover") return;
    this.kind = puzzle.kind;
    byId("black").hidden = byId("black-help").hidden = puzzle.kind !== "str8ts";
    const symbols = symbolsOf(puzzle);
    if (symbols.join() === this.symbols.join()) return;
    this.symbols = symbols;
    const keys = symbols.map((symbol, d) =>
      create("button", { onclick: () => this.actions.enter(d + 1) }, symbol),
    );
    byId("digits").replaceChildren(...keys);
  }

  private actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { actions, symbols } = this;
    const { key } = event;
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (isShortcut) return key === "z" ? () => actions.undo() : undefined;
    // Numbers past 9 have no key of their own, so they are typed as A, B, …
    const typed = /^\d\d/.test(symbols.at(-1)!) ? defaultSymbols(symbols.length) : symbols;
    const spelling = [key, key.toUpperCase(), key.toLowerCase()].find((s) => typed.includes(s));
    if (spelling) return () => actions.enter(typed.indexOf(spelling) + 1);
    if (ERASERS.includes(key)) return () => actions.enter(0);
    return this.kind === "str8ts" && BLACKENERS.includes(key)
      ? () => actions.swapColor()
      : undefined;
  }
}
