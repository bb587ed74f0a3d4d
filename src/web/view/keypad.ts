// The keys on the screen, and the line of help below them.
import { counted } from "../../write/wording.js";
import { adviceIn, bestGivens, candidatesIn } from "../model/marks.js";
import type { Model } from "../model/model.js";
import { partOf } from "../model/parts.js";
import { clashingCells, fixedAs, withPlayed } from "../model/grid.js";
import { gridIn, isComplete, mistakesIn, type PageState } from "../model/state.js";
import { byId, changeTest, create, onClick, type Render, reveal, say } from "./dom.js";

/** A key has room for about four characters. */
const SHORT = new Intl.NumberFormat("en", { notation: "compact" });
const MOST_ON_KEY = 1e15;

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
  let keys: HTMLElement[] = [];
  onClick("erase", () => model.enter(0));
  onClick("black", () => model.swapColors());
  onClick("pencil", () => model.togglePencil());
  onClick("several", () => model.toggleSeveral());
  onClick("undo", () => model.undo());
  onClick("redo", () => model.redo());
  for (const mode of ["play", "set"] as const) onClick(mode, () => model.setMode(mode));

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
    if (isNews(tone, notice) && tone && document.activeElement !== byId("text")) reveal("notice");
    const grid = gridIn(state);
    if (!grid) return;
    if (areNewSymbols(grid.symbols.join())) {
      keys = grid.symbols.map((symbol, d) =>
        create("button", { onclick: () => model.enter(d + 1), ariaLabel: symbol }, symbol),
      );
      byId("digits").replaceChildren(...keys);
    }
    markKeys(keys, state);
  };
}
