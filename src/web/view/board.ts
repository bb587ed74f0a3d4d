// The picture of the puzzle. Over a grid lie cells that hold the player's digits and all marks,
// take the focus, and speak to screen readers.
import { range } from "../../core/range.js";
import type { GridPuzzle } from "../../logic/family.js";
import { type Footprint, placeName } from "../../puzzles/grid.js";
import type { Puzzle } from "../../puzzles/index.js";
import { Sudoku } from "../../puzzles/sudoku/sudoku.js";
import { CELL } from "../../report/draw/cells.js";
import { describePuzzle, drawingObstacle, drawPuzzle, svgOf } from "../../report/draw/picture.js";
import type { Drawing, Overlay } from "../../report/draw/shapes.js";
import { counted } from "../../report/wording.js";
import { digitName, footprintOf } from "../../setting/givens.js";
import type { Model } from "../model/model.js";
import { clashingCells, withPlayed } from "../model/playing.js";
import { type HintState, mistakesIn, puzzleIn, type State } from "../model/state.js";
import { describeCell } from "./cell-label.js";
import { byId, changeTest, create, type Render, say } from "./dom.js";

const MARGIN = 2;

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

/** Tells the style sheet how far the cells lie from each side of the picture. */
function measure({ width, height, margins }: Drawing): void {
  const { style } = byId("board");
  for (const side of ["top", "right", "bottom", "left"] as const) {
    const whole = side === "top" || side === "bottom" ? height : width;
    const share = ((margins?.[side] ?? 0) + MARGIN) / (whole + 2 * MARGIN);
    style.setProperty(`--${side}`, `${100 * share}%`);
  }
  style.setProperty("--across", String(width / CELL));
  style.setProperty("--aspect", String(width / height));
}

/** A player's digit takes the place of its cell's pencil marks. */
function drawPicture(puzzle: Puzzle, played: readonly number[], overlay: Overlay): void {
  const obstacle = drawingObstacle(puzzle);
  if (obstacle !== undefined) return byId("picture").replaceChildren(`No picture: ${obstacle}.`);
  const marks =
    puzzle.kind === "sudoku" && puzzle.candidates?.map((own, cell) => (played[cell] ? 0 : own));
  const drawing = drawPuzzle(
    marks ? new Sudoku(puzzle.rules, puzzle.givens, marks) : puzzle,
    overlay,
  );
  const svg = svgOf(drawing, describePuzzle(puzzle), MARGIN);
  byId("picture").replaceChildren(
    new DOMParser().parseFromString(svg, "image/svg+xml").documentElement,
  );
  measure(drawing);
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

function markCells(
  cells: readonly HTMLElement[],
  grid: GridPuzzle,
  state: State,
  played: readonly number[],
  overlay: Overlay,
): void {
  const clashes = clashingCells(withPlayed(grid, played));
  const mistakes = new Set(played.length > 0 ? mistakesIn(state) : []);
  const lights = lightsOf(state.hint);
  cells.forEach((element, cell) => {
    const marks = { played: played[cell], isWrong: mistakes.has(cell), clashes: clashes.has(cell) };
    element.textContent = played[cell] ? digitName(grid, played[cell]) : "";
    element.ariaLabel = describeCell(grid, cell, overlay, marks);
    element.classList.toggle("wrong", marks.isWrong);
    element.classList.toggle("clash", marks.clashes);
    element.dataset.lit = lights.get(element.id) ?? "";
  });
}

function showTitle(puzzle: Puzzle, note: string | undefined): void {
  const size =
    puzzle.kind === "cover"
      ? counted(puzzle.names.optionNumbers.length, "option")
      : counted(puzzle.givens.filter(Boolean).length, "given");
  say("title", note ?? describePuzzle(puzzle));
  byId("title").title = note ?? "";
  say("subtitle", note ? `${describePuzzle(puzzle)}, ${size}` : size);
}

export function boardView(model: Model): Render {
  const [isNewShape, isNewPicture, isNewMarking, isNewOpening] = range(4).map(changeTest);
  let cells: HTMLElement[] = [];
  let footprint: Footprint | undefined;

  byId("puzzle").addEventListener("keydown", (event) => {
    if (!footprint || !Object.hasOwn(MOVES, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    cells[moved(footprint, model.state.selected, event.key)]?.focus();
  });

  return (state) => {
    const { present, analysis, showsSolution, selected, hint } = state;
    const puzzle = puzzleIn(state);
    // The last puzzle stays, dimmed so that it cannot pass for the text.
    byId("puzzle").classList.toggle("stale", present.fault !== undefined);
    if (!puzzle) return;
    const [first, second] = analysis?.solutions ?? [];
    const solution = showsSolution ? first : undefined;
    const overlay: Overlay = { solution, pair: second && [first, second] };
    const played = present.mode === "play" && !solution ? present.played : [];
    const isRedrawn = isNewPicture(puzzle, solution, second, played.join());
    if (isRedrawn) drawPicture(puzzle, played, overlay);
    showTitle(puzzle, present.reading!.note ?? present.entry.note);
    byId("puzzle").dataset.kind = puzzle.kind;
    byId("picture").ariaHidden = String(puzzle.kind !== "cover");
    footprint = puzzle.kind === "cover" ? undefined : footprintOf(puzzle);
    if (puzzle.kind !== "cover") {
      const hadFocus = byId("grid").contains(document.activeElement);
      if (isNewShape(footprint!.width, footprint!.places.join())) cells = layOut(footprint!, model);
      if (isNewMarking(first, hint) || isRedrawn) markCells(cells, puzzle, state, played, overlay);
      byId("grid").ariaLabel = describePuzzle(puzzle);
      cells.forEach((element, cell) => {
        element.tabIndex = cell === selected ? 0 : -1;
        element.ariaSelected = String(cell === selected);
      });
      if (hadFocus) cells[selected].focus({ preventScroll: true });
    }
    const isOpened = isNewOpening(state.openings) && state.openings > 1;
    if (isOpened && document.activeElement !== byId("text"))
      byId("figure").scrollIntoView({ block: "nearest" });
  };
}
