// The keys that change a cell or move in the history, on the screen and on the keyboard.
import { needGaps } from "../../families/grid.js";
import type { Model } from "../model/model.js";
import { clashingCells, withPlayed } from "../model/setting.js";
import { gridIn, isComplete, mistakesIn, type PageState } from "../model/state.js";
import { byId, changeTest, create, onClick, type Render, say } from "./dom.js";

const ERASERS = ["Backspace", "Delete", ".", "0"];
const BLACKENERS = ["#", "b", "B"];

/** The keys work wherever the focus is, but for what a field or a button needs itself. */
function actionFor(
  event: KeyboardEvent,
  model: Model,
  symbols: readonly string[],
): (() => void) | undefined {
  const { key, shiftKey } = event;
  const target = event.target as HTMLElement;
  if ((event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph")) {
    const letter = key.toLowerCase();
    if (letter === "y" || (letter === "z" && shiftKey)) return () => model.redo();
    return letter === "z" ? () => model.undo() : undefined;
  }
  if (target.matches("textarea, select") || byId("puzzle").dataset.grid === "false")
    return undefined;
  // Numbers past 9 have no key of their own, so they are typed as A, B, …
  const typed = needGaps(symbols)
    ? symbols.map((_, d) => (d + 1).toString(36).toUpperCase())
    : symbols;
  const spelling = [key, key.toUpperCase(), key.toLowerCase()].find((s) => typed.includes(s));
  if (spelling) return () => model.enter(typed.indexOf(spelling) + 1);
  if (ERASERS.includes(key) || (key === " " && target.role === "gridcell"))
    return () => model.enter(0);
  return BLACKENERS.includes(key) ? () => model.swapColor() : undefined;
}

const isSolved = (state: PageState): boolean => state.present.mode === "play" && isComplete(state);

function helpFor(state: PageState): string {
  if (state.present.fault) return "The text holds no puzzle.";
  const grid = gridIn(state);
  if (!grid) return "";
  if (isSolved(state)) return "Solved! Every digit is right.";
  const { mode, played } = state.present;
  if (mode === "set") return "Setting: digits become the puzzle's givens.";
  const marks = [
    mistakesIn(state).length > 0 && "A struck-out digit is wrong.",
    clashingCells(withPlayed(grid, played)).size > 0 && "Red corners clash.",
  ];
  return marks.filter(Boolean).join(" ") || "Playing: your digits leave the puzzle as it is.";
}

export function keypadView(model: Model): Render {
  const areNewSymbols = changeTest();
  let symbols: readonly string[] = [];
  onClick("erase", () => model.enter(0));
  onClick("black", () => model.swapColor());
  onClick("undo", () => model.undo());
  onClick("redo", () => model.redo());
  for (const mode of ["play", "set"] as const) onClick(mode, () => model.setMode(mode));
  addEventListener("keydown", (event) => {
    const act = actionFor(event, model, symbols);
    if (!act) return;
    event.preventDefault();
    act();
  });

  return (state) => {
    const { past, present, future, notice } = state;
    byId("undo").classList.toggle("idle", past.length === 0);
    byId("redo").classList.toggle("idle", future.length === 0);
    for (const mode of ["play", "set"]) byId(mode).ariaPressed = String(mode === present.mode);
    byId("puzzle").dataset.mode = present.mode;
    byId("notice").dataset.tone = notice ? "doubt" : isSolved(state) ? "good" : "";
    say("notice", notice ?? helpFor(state));
    const grid = gridIn(state);
    if (!grid || !areNewSymbols(grid.symbols.join())) return;
    symbols = grid.symbols;
    const keys = symbols.map((symbol, d) =>
      create("button", { onclick: () => model.enter(d + 1) }, symbol),
    );
    byId("digits").replaceChildren(...keys);
  };
}
