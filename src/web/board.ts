// The picture of the puzzle. Over a grid lie cells that take the focus and speak to screen readers.
import { range } from "../core/range.js";
import type { GridPuzzle } from "../logic/family.js";
import { type Footprint, placeName, squareFootprint } from "../puzzles/grid.js";
import type { Puzzle } from "../puzzles/index.js";
import { CELL } from "../report/draw/cells.js";
import { describePuzzle, drawingObstacle, drawPuzzle, svgOf } from "../report/draw/picture.js";
import type { Drawing, Overlay } from "../report/draw/shapes.js";
import { footprintOf } from "../setting/givens.js";
import { describeCell } from "./cell-label.js";
import { byId, create } from "./dom.js";

const MARGIN = 2;

const MOVES: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -1],
  End: [0, 1],
};

/** How far the cells lie from each side of the picture. */
function insetOf({ width, height, margins }: Drawing): string {
  const share = (margin: number | undefined, whole: number): string =>
    `${(100 * ((margin ?? 0) + MARGIN)) / (whole + 2 * MARGIN)}%`;
  const { top, right, bottom, left } = margins ?? {};
  return [share(top, height), share(right, width), share(bottom, height), share(left, width)].join(
    " ",
  );
}

export class Board {
  /** The cell that the keys change. */
  selected = 0;
  private readonly grid = byId("grid");
  private cells: HTMLElement[] = [];
  private footprint: Footprint = squareFootprint(0);

  constructor() {
    this.grid.addEventListener("focusin", ({ target }) => {
      const cell = this.cells.indexOf(target as HTMLElement);
      if (cell >= 0) this.select(cell);
    });
    this.grid.addEventListener("keydown", (event) => this.move(event));
  }

  show(puzzle: Puzzle, overlay: Overlay): void {
    byId("board").dataset.kind = puzzle.kind;
    this.grid.hidden = puzzle.kind === "cover";
    byId("picture").ariaHidden = String(puzzle.kind !== "cover");
    const obstacle = drawingObstacle(puzzle);
    if (obstacle !== undefined) return byId("picture").replaceChildren(`No picture: ${obstacle}.`);

    const drawing = drawPuzzle(puzzle, overlay);
    const svg = svgOf(drawing, describePuzzle(puzzle), MARGIN);
    byId("picture").replaceChildren(
      new DOMParser().parseFromString(svg, "image/svg+xml").documentElement,
    );
    if (puzzle.kind === "cover") return;
    this.layOut(puzzle);
    this.grid.style.inset = insetOf(drawing);
    byId("board").style.setProperty("--side", String(drawing.width / CELL));
    this.grid.ariaLabel = describePuzzle(puzzle);
    this.cells.forEach((each, cell) => (each.ariaLabel = describeCell(puzzle, cell, overlay)));
  }

  /** Lights up the cells with these names, and no others. */
  highlight(names: readonly string[]): void {
    for (const cell of this.cells) cell.classList.toggle("lit", names.includes(cell.id));
  }

  /** Selects a cell by its name, such as `r1c6`. */
  selectNamed(name: string): void {
    this.select(this.cells.indexOf(byId(name)));
  }

  private select(cell: number): void {
    this.selected = cell;
    this.cells.forEach((each, other) => {
      each.tabIndex = other === cell ? 0 : -1;
      each.ariaSelected = String(other === cell);
    });
  }

  /** Keeps the cells while the shape stays, and with them the focus. */
  private layOut(puzzle: GridPuzzle): void {
    const { width, height, places } = footprintOf(puzzle);
    if (width === this.footprint.width && places.join() === this.footprint.places.join()) return;
    this.footprint = { width, height, places };
    const rows = range(height).map(() => create("div", { role: "row" }));
    this.cells = places.map((place) => {
      const column = String((place % width) + 1);
      const id = placeName(place, width);
      const cell = create("div", { role: "gridcell", id, ariaColIndex: column });
      cell.style.gridColumn = column;
      return rows[Math.floor(place / width)].appendChild(cell);
    });
    this.grid.style.setProperty("--columns", String(width));
    this.grid.replaceChildren(...rows);
    this.select(0);
  }

  /** Steps over a board's gaps. */
  private move(event: KeyboardEvent): void {
    if (!Object.hasOwn(MOVES, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { width, height, places } = this.footprint;
    const [down, across] = MOVES[event.key];
    const place = places[this.selected];
    const ahead = range(Math.max(width, height))
      .map((i) => [Math.floor(place / width) + down * (i + 1), (place % width) + across * (i + 1)])
      .filter(([, column]) => column >= 0 && column < width)
      .map(([row, column]) => places.indexOf(row * width + column))
      .filter((cell) => cell >= 0);
    const cell = event.key.startsWith("Arrow") ? ahead.at(0) : ahead.at(-1);
    if (cell !== undefined) this.cells[cell].focus();
  }
}
