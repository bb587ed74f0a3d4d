// Selecting cells, by mouse, touch and keyboard.
import { range } from "../../core/range.js";
import type { Footprint } from "../../families/grid.js";
import type { Model } from "../model/model.js";
import { extended, toggled } from "../model/selection.js";
import { gridIn } from "../model/state.js";
import { byId } from "./dom.js";

const MOVES: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -1],
  End: [0, 1],
};

/** A drag takes a cell only this near its middle, in cells, so that it can pass a corner diagonally. */
const REACH = 0.45;
/** A finger cannot choose a candidate that is fewer pixels wide. */
const FINGER = 24;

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

function cellOf({ target }: Event): HTMLElement | null {
  return (target as Element).closest("[role=gridcell]");
}

/** In cells, from the middle of the top left one. */
type Point = readonly [x: number, y: number];

function pointOf({ clientX, clientY }: PointerEvent, { width, height }: Footprint): Point {
  const box = byId("grid").getBoundingClientRect();
  return [
    (width * (clientX - box.x)) / box.width - 0.5,
    (height * (clientY - box.y)) / box.height - 0.5,
  ];
}

/** A quick drag is heard of only now and then, so this looks all along the way. */
function cellsPassed([x0, y0]: Point, [x1, y1]: Point, { width, places }: Footprint): number[] {
  const steps = Math.ceil(8 * Math.hypot(x1 - x0, y1 - y0));
  return range(steps).flatMap((i) => {
    const [x, y] = [x0 + ((x1 - x0) * (i + 1)) / steps, y0 + ((y1 - y0) * (i + 1)) / steps];
    const [column, row] = [Math.round(x), Math.round(y)];
    const isOn = Math.hypot(x - column, y - row) < REACH && column >= 0 && column < width;
    return isOn && places.includes(row * width + column)
      ? places.indexOf(row * width + column)
      : [];
  });
}

/** A candidate can be chosen once its cell is selected, since otherwise no click could just select. */
function candidateAt(event: PointerEvent): number | undefined {
  const span = (event.target as Element).closest<HTMLElement>(".candidates [data-digit]");
  const isChosen = cellOf(event) === document.activeElement && span;
  if (isChosen && (event.pointerType === "mouse" || span.offsetWidth >= FINGER))
    return Number(span.dataset.digit);
  return undefined;
}

function watchPointer(model: Model): void {
  const grid = byId("grid");
  let drag: { at: Point; cell: number; digit?: number; dropsCell: boolean } | undefined;
  grid.addEventListener("pointerdown", (event) => {
    const [element, puzzle] = [cellOf(event), gridIn(model.state)];
    drag = undefined;
    if (!element || !puzzle || event.button !== 0 || !event.isPrimary) return;
    const { selection, selectsSeveral } = model.state;
    const cell = Number(element.dataset.cell);
    const adds = selectsSeveral || event.shiftKey || event.ctrlKey || event.metaKey;
    const digit = adds || selection.join() !== String(cell) ? undefined : candidateAt(event);
    const dropsCell = adds && selection.includes(cell);
    drag = { at: pointOf(event, puzzle.footprint), cell, digit, dropsCell };
    model.select(cell, !adds ? [cell] : dropsCell ? selection : toggled(selection, cell));
    element.focus({ preventScroll: true });
    // A touch is held by its first element, which a new candidate may replace.
    grid.setPointerCapture(event.pointerId);
  });
  // The focus follows the drag, and not the place where it began.
  grid.addEventListener("mousedown", (event) => gridIn(model.state) && event.preventDefault());
  // Or else Chromium takes a quick drag for a fling, and the next tap for its end.
  const holdStill = (event: TouchEvent): void => {
    if (model.state.present.mode === "set" && event.touches.length === 1 && event.cancelable)
      event.preventDefault();
  };
  grid.addEventListener("touchmove", holdStill, { passive: false });
  grid.addEventListener("pointermove", (event) => {
    const footprint = gridIn(model.state)?.footprint;
    if (!drag || !footprint || !event.isPrimary) return;
    const at = pointOf(event, footprint);
    for (const cell of cellsPassed(drag.at, at, footprint)) {
      if (cell === drag.cell) continue;
      drag = { at, cell, dropsCell: false };
      model.select(cell, extended(model.state.selection, cell));
    }
    drag.at = at;
  });
  grid.addEventListener("pointerup", () => {
    if (drag?.digit) model.enter(drag.digit);
    if (drag?.dropsCell) model.select(drag.cell, toggled(model.state.selection, drag.cell));
    drag = undefined;
  });
  grid.addEventListener("pointercancel", () => {
    // The page scrolls instead.
    if (drag && !model.state.selectsSeveral) model.select(model.state.selection[0]);
    drag = undefined;
  });
}

function watchKeys(model: Model): void {
  const onKey = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey } = event;
    const { cursor, selection, selectsSeveral, picked } = model.state;
    const grid = gridIn(model.state);
    if (!grid || event.altKey || event.metaKey) return;
    const [isField, keeps] = [
      (event.target as Element).matches("input, select"),
      ctrlKey || selectsSeveral,
    ];
    if (key === "Escape") {
      if (picked) model.pickRule(undefined);
      model.select(cursor, selectsSeveral ? [] : [cursor]);
    } else if (key === " " && cellOf(event) && (keeps || shiftKey))
      model.select(cursor, toggled(selection, cursor));
    else if (Object.hasOwn(MOVES, key) && !isField) {
      const way = wayOf(grid.footprint, cursor, key);
      const cell = way.at(-1) ?? cursor;
      model.select(cell, shiftKey ? way.reduce(extended, selection) : keeps ? selection : [cell]);
    } else return;
    event.preventDefault();
    focusBoard();
  };
  for (const id of ["figure", "keypad"]) byId(id).addEventListener("keydown", onKey);
}

export function focusBoard(preventScroll: boolean = false): void {
  byId("grid").querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll });
}

export function watchSelecting(model: Model): void {
  watchPointer(model);
  watchKeys(model);
  // A screen reader moves the focus itself.
  byId("grid").addEventListener("focusin", (event) => {
    const cell = Number(cellOf(event)!.dataset.cell);
    if (cell !== model.state.cursor) model.select(cell);
  });
}
