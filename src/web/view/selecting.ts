// Selecting cells, by mouse and touch.
import { range } from "../../core/range.js";
import type { Footprint } from "../../families/grid.js";
import type { Model } from "../model/model.js";
import { extended, toggled } from "../model/selection.js";
import { gridIn } from "../model/state.js";
import { byId } from "./dom.js";

/** A drag takes a cell only this near its middle, in cells, so that it can pass a corner diagonally. */
const REACH = 0.45;
/** A finger cannot choose a candidate that is fewer pixels wide. */
const FINGER = 24;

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

export function watchSelecting(model: Model): void {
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
  // A screen reader moves the focus itself.
  grid.addEventListener("focusin", (event) => {
    const cell = Number(cellOf(event)!.dataset.cell);
    if (cell !== model.state.cursor) model.select(cell);
  });
}
