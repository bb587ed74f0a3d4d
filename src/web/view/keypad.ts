// The keys that change a cell or move in the history, on the screen and on the keyboard.
import { needGaps } from "../../families/grid.js";
import { counted } from "../../write/wording.js";
import { adviceIn, bestGivens, candidatesIn } from "../model/marks.js";
import type { Model } from "../model/model.js";
import { partOf } from "../model/parts.js";
import { clashingCells, fixedAs, withPlayed } from "../model/grid.js";
import { gridIn, isComplete, mistakesIn, type PageState } from "../model/state.js";
import { byId, changeTest, create, onClick, type Render, say } from "./dom.js";

const ERASERS = ["Backspace", "Delete", ".", "0"];
const BLACKENERS = ["#", "b", "B"];
/** A key has room for about four characters. */
const SHORT = new Intl.NumberFormat("en", { notation: "compact" });
const MOST_ON_KEY = 1e15;

/** The keys work wherever the focus is, but for what a field or a button needs itself. */
function actionFor(
  event: KeyboardEvent,
  model: Model,
  symbols: readonly string[],
): (() => void) | undefined {
  const { key, shiftKey } = event;
  const target = event.target as HTMLElement;
  if ((event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph")) {
    if (target.matches("input")) return undefined;
    const letter = key.toLowerCase();
    if (letter === "y" || (letter === "z" && shiftKey)) return () => model.redo();
    return letter === "z" ? () => model.undo() : undefined;
  }
  if (target.matches("textarea, select, input") || byId("puzzle").dataset.grid === "false")
    return undefined;
  // Numbers past 9 have no key of their own, so they are typed as A, B, …
  const typed = needGaps(symbols)
    ? symbols.map((_, d) => (d + 1).toString(36).toUpperCase())
    : symbols;
  const spelling = [key, key.toUpperCase(), key.toLowerCase()].find((s) => typed.includes(s));
  if (spelling) return () => model.enter(typed.indexOf(spelling) + 1);
  const isPlaying = model.state.present.mode === "play";
  const shifted = shiftKey ? typed.indexOf(event.code.replace("Digit", "")) : -1;
  if (isPlaying && shifted >= 0) return () => model.enter(shifted + 1, true);
  if (ERASERS.includes(key) || (key === " " && target.role === "gridcell"))
    return () => model.enter(0);
  if (isPlaying && key.toLowerCase() === "p") return () => model.togglePencil();
  return BLACKENERS.includes(key) ? () => model.swapColors() : undefined;
}

const isSolved = (state: PageState): boolean => state.present.mode === "play" && isComplete(state);

function helpFor(state: PageState): string {
  if (state.present.fault) return "The text holds no puzzle.";
  const grid = gridIn(state);
  if (!grid) return "";
  if (isSolved(state)) return "Solved! Every digit is right.";
  const { mode, played } = state.present;
  if (state.picked) return "To change the lit rule, select other cells or alter its fields.";
  if (state.selectsSeveral) return "Tap cells to select them, and again to drop them.";
  const draws = partOf(grid).rules ? " Drag over the cells of a rule, and add it." : "";
  if (mode === "set") return `Setting: digits become the puzzle's givens.${draws}`;
  const marks = [
    mistakesIn(state).length > 0 && "A struck-out digit is wrong.",
    clashingCells(withPlayed(grid, played)).size > 0 && "Red corners clash.",
  ];
  const usual = state.isPencilling
    ? "Pencil: a digit goes in or out as a small mark."
    : "Playing: your digits leave the puzzle as it is.";
  return marks.filter(Boolean).join(" ") || usual;
}

/** For a setter, each key says what its digit would do in the selected cell. */
function markKeys(keys: readonly HTMLElement[], state: PageState): void {
  const grid = gridIn(state)!;
  const [cell] = state.selection;
  const found = state.selection.length === 1 && !fixedAs(grid, cell) && candidatesIn(state);
  const counts = found ? adviceIn(state).counts?.[cell] : undefined;
  const least = counts && bestGivens(state)?.count;
  keys.forEach((key, d) => {
    const isOut = !!found && !((found.digits[cell] | found.unknown[cell]) & (1 << d));
    const count = counts?.[d];
    key.classList.toggle("idle", isOut);
    key.classList.toggle("best", !!count && count === least);
    key.dataset.count = count && count < MOST_ON_KEY ? SHORT.format(count) : "";
    key.title = isOut ? "In no solution" : count ? `Leaves ${counted(count, "solution")}` : "";
  });
}

export function keypadView(model: Model): Render {
  const [areNewSymbols, isNews] = [changeTest(), changeTest()];
  let symbols: readonly string[] = [];
  let keys: HTMLElement[] = [];
  onClick("erase", () => model.enter(0));
  onClick("black", () => model.swapColors());
  onClick("pencil", () => model.togglePencil());
  onClick("several", () => model.toggleSeveral());
  onClick("undo", () => model.undo());
  onClick("redo", () => model.redo());
  for (const mode of ["play", "set"] as const) onClick(mode, () => model.setMode(mode));
  addEventListener("keydown", (event) => {
    const act = !event.defaultPrevented && actionFor(event, model, symbols);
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
    byId("pencil").ariaPressed = String(state.isPencilling);
    byId("several").ariaPressed = String(state.selectsSeveral);
    const tone = notice ? "doubt" : isSolved(state) ? "good" : "";
    byId("notice").dataset.tone = tone;
    say("notice", notice ?? helpFor(state));
    // Whoever types in the text box is looking there.
    if (isNews(tone, notice) && tone && document.activeElement !== byId("text"))
      byId("notice").scrollIntoView({ block: "nearest" });
    const grid = gridIn(state);
    if (!grid) return;
    if (areNewSymbols(grid.symbols.join())) {
      symbols = grid.symbols;
      keys = symbols.map((symbol, d) =>
        create("button", { onclick: () => model.enter(d + 1), ariaLabel: symbol }, symbol),
      );
      byId("digits").replaceChildren(...keys);
    }
    markKeys(keys, state);
  };
}
