// The cells that lie over a grid's picture. They hold the player's digits and all marks, take the
// focus, and speak to screen readers.
import { range } from "../../core/range.js";
import { describePuzzle } from "../../draw/picture.js";
import type { Overlay } from "../../draw/shapes.js";
import { type Footprint, placeName } from "../../families/grid.js";
import type { GridPuzzle } from "../../families/index.js";
import type { Model } from "../model/model.js";
import { partOf } from "../model/read-as.js";
import { clashingCells, withPlayed } from "../model/setting.js";
import { gridIn, type HintState, mistakesIn, type PageState, shownIn } from "../model/state.js";
import { byId, changeTest, create, type Render } from "./dom.js";

const MOVES: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -1],
  End: [0, 1],
};

/** Where a key leads from a cell. It steps over a board's gaps. */
function moved({ width, height, places }: Footprint, from: number, key: string): number {
  const [down, across] = MOVES[key];
  const place = places[from];
  const ahead = range(Math.max(width, height))
    .map((i) => [Math.floor(place / width) + down * (i + 1), (place % width) + across * (i + 1)])
    .filter(([, column]) => column >= 0 && column < width)
    .map(([row, column]) => places.indexOf(row * width + column))
    .filter((cell) => cell >= 0);
  return ahead.at(key.startsWith("Arrow") ? 0 : -1) ?? from;
}

function layOut({ width, height, places }: Footprint, model: Model): HTMLElement[] {
  const numbers = (count: number): HTMLElement[] =>
    range(count).map((i) => create("span", {}, String(i + 1)));
  byId("column-numbers").replaceChildren(...numbers(width));
  byId("row-numbers").replaceChildren(...numbers(height));
  const rows = range(height).map(() => create("div", { role: "row" }));
  byId("grid").replaceChildren(...rows);
  byId("board").style.setProperty("--columns", String(width));
  return places.map((place, cell) => {
    const column = String((place % width) + 1);
    const onfocus = (): void => model.select(cell);
    const element = create("div", {
      role: "gridcell",
      id: placeName(place, width),
      ariaColIndex: column,
      onfocus,
    });
    element.style.gridColumn = column;
    return rows[Math.floor(place / width)].appendChild(element);
  });
}

/** Each lit cell's part in the hint, by its name. A later part outranks an earlier one. */
function lightsOf(state: HintState | undefined): Map<string, string> {
  if (state?.type !== "found") return new Map();
  const { hint, step } = state;
  const steps = step === undefined ? hint.steps : [hint.steps[step]];
  const isLast = steps.at(-1) === hint.steps.at(-1);
  return new Map([
    ...steps.flatMap(({ cells }) => cells.map((name) => [name, "reason"] as const)),
    ...steps.flatMap(({ targets }) => targets.map((name) => [name, "target"] as const)),
    ...(isLast ? [[hint.cell, "answer"] as const] : []),
  ]);
}

interface Marks {
  readonly played: number | undefined;
  readonly isWrong: boolean;
  readonly clashes: boolean;
}

/** All that the picture shows of a cell, in words. */
function describeCell(puzzle: GridPuzzle, cell: number, overlay: Overlay, marks: Marks): string {
  const { width, places } = puzzle.footprint;
  const symbol = (digit: number = 0): string | undefined => puzzle.symbols[digit - 1];
  const solved = symbol(overlay.solution?.[cell]);
  const played = symbol(marks.played);
  const [first, second] = overlay.pair?.map((solution) => symbol(solution[cell])) ?? [];
  const parts = [
    symbol(puzzle.givens[cell]) ??
      (solved ? `solved as ${solved}` : played ? `played ${played}` : "empty"),
    marks.isWrong && "wrong",
    marks.clashes && "clashes",
    first !== second && `ambiguous: ${first} or ${second}`,
    puzzle.isBlack(cell) && "black",
    ...(partOf(puzzle).details?.(puzzle, cell) ?? []),
  ];
  const place = `Row ${Math.floor(places[cell] / width) + 1}, column ${(places[cell] % width) + 1}`;
  return `${place}: ${parts.filter(Boolean).join(", ")}`;
}

function markCells(cells: readonly HTMLElement[], grid: GridPuzzle, state: PageState): void {
  const { played, overlay } = shownIn(state);
  const clashes = clashingCells(withPlayed(grid, played));
  const mistakes = new Set(played.length > 0 ? mistakesIn(state) : []);
  const lights = lightsOf(state.hint);
  cells.forEach((element, cell) => {
    const marks = { played: played[cell], isWrong: mistakes.has(cell), clashes: clashes.has(cell) };
    element.textContent = played[cell] ? grid.symbols[played[cell] - 1] : "";
    element.ariaLabel = describeCell(grid, cell, overlay, marks);
    element.classList.toggle("wrong", marks.isWrong);
    element.classList.toggle("clash", marks.clashes);
    element.dataset.lit = lights.get(element.id) ?? "";
  });
}

export function cellsView(model: Model): Render {
  const [isNewShape, isNewMarking] = [changeTest(), changeTest()];
  let cells: HTMLElement[] = [];
  byId("puzzle").addEventListener("keydown", (event) => {
    const grid = gridIn(model.state);
    if (!grid || !Object.hasOwn(MOVES, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    cells[moved(grid.footprint, model.state.selected, event.key)].focus();
  });

  return (state) => {
    const { present, analysis, showsSolution, hint, selected } = state;
    const grid = gridIn(state);
    if (!grid) return;
    const footprint = grid.footprint;
    const hadFocus = byId("grid").contains(document.activeElement);
    if (isNewShape(footprint.width, footprint.places.join())) cells = layOut(footprint, model);
    if (isNewMarking(present, analysis?.solutions, showsSolution, hint))
      markCells(cells, grid, state);
    byId("grid").ariaLabel = describePuzzle(grid);
    cells.forEach((element, cell) => {
      element.tabIndex = cell === selected ? 0 : -1;
      element.ariaSelected = String(cell === selected);
    });
    if (hadFocus) cells[selected].focus({ preventScroll: true });
  };
}
