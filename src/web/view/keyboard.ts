// What each key does to the board. It is offered to the rule form, then the selection, then the cells.
import { range } from "../../core/range.js";
import { type Footprint, needGaps } from "../../families/grid.js";
import type { Model } from "../model/model.js";
import { extended, toggled } from "../model/selection.js";
import { gridIn } from "../model/state.js";
import { byId, focusBoard, type Render } from "./dom.js";

type Action = () => void;

const ERASERS = ["Backspace", "Delete", ".", "0"];
const BLACKENERS = ["#", "b", "B"];
const MOVES: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -1],
  End: [0, 1],
};

const isIn = ({ target }: Event, selector: string): boolean =>
  (target as Element).closest(selector) !== null;

/** With several cells selected, a number is for their rule, and Enter adds that. */
function ruleAction(event: KeyboardEvent, { state }: Model): Action | undefined {
  const { key, ctrlKey, metaKey } = event;
  if (!isIn(event, "#grid") || byId("rule-form").hidden || ctrlKey || metaKey) return undefined;
  const isSeveral = state.selection.length > 1;
  if (key === "Enter" && (isSeveral || state.picked))
    return () => byId(state.picked ? "rule-change" : "rule-add").click();
  const field = byId("rule-fields").querySelector("input");
  if (!field || !isSeveral || !/^\d$/.test(key)) return undefined;
  return () => {
    field.value = key;
    field.focus();
  };
}

/** The cells that a key leads through. It steps over a board's gaps. */
function wayOf({ width, height, places }: Footprint, from: number, key: string): number[] {
  const [down, across] = MOVES[key];
  const place = places[from];
  const ahead = range(Math.max(width, height))
    .map((i) => [Math.floor(place / width) + down * (i + 1), (place % width) + across * (i + 1)])
    .filter(([, column]) => column >= 0 && column < width)
    .map(([row, column]) => places.indexOf(row * width + column))
    .filter((cell) => cell >= 0);
  return key.startsWith("Arrow") ? ahead.slice(0, 1) : ahead;
}

function selectionAction(event: KeyboardEvent, model: Model): Action | undefined {
  const { key, shiftKey, ctrlKey, altKey, metaKey } = event;
  const { cursor, selection, selectsSeveral, picked } = model.state;
  const grid = gridIn(model.state);
  if (!grid || !isIn(event, "#figure, #keypad") || altKey || metaKey) return undefined;
  const select = (cell: number, cells: readonly number[]): void => {
    model.select(cell, cells);
    focusBoard();
  };
  if (key === "Escape")
    return () => {
      if (picked) model.pickRule(undefined);
      select(cursor, selectsSeveral ? [] : [cursor]);
    };
  const keeps = ctrlKey || selectsSeveral;
  if (key === " " && isIn(event, "#grid") && (keeps || shiftKey))
    return () => select(cursor, toggled(selection, cursor));
  if (!Object.hasOwn(MOVES, key) || isIn(event, "input, select")) return undefined;
  const way = wayOf(grid.footprint, cursor, key);
  const cell = way.at(-1) ?? cursor;
  return () =>
    select(cell, shiftKey ? way.reduce(extended, selection) : keeps ? selection : [cell]);
}

/** These keys work wherever the focus is, but for what a field or a button needs itself. */
function editAction(
  event: KeyboardEvent,
  model: Model,
  symbols: readonly string[],
): Action | undefined {
  const { key, shiftKey } = event;
  if ((event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph")) {
    if (isIn(event, "input")) return undefined;
    const letter = key.toLowerCase();
    if (letter === "y" || (letter === "z" && shiftKey)) return () => model.redo();
    return letter === "z" ? () => model.undo() : undefined;
  }
  if (isIn(event, "textarea, select, input") || byId("puzzle").dataset.grid === "false")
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
  if (ERASERS.includes(key) || (key === " " && isIn(event, "#grid"))) return () => model.enter(0);
  if (isPlaying && key.toLowerCase() === "p") return () => model.togglePencil();
  return BLACKENERS.includes(key) ? () => model.swapColors() : undefined;
}

export function keyboardView(model: Model): Render {
  /** Those of the last grid, which stays on the board while the text holds none. */
  let symbols: readonly string[] = [];
  addEventListener("keydown", (event) => {
    const act =
      ruleAction(event, model) ??
      selectionAction(event, model) ??
      editAction(event, model, symbols);
    if (!act) return;
    event.preventDefault();
    act();
  });
  return (state) => (symbols = gridIn(state)?.symbols ?? symbols);
}
