// The picture of the puzzle. Over a grid lie cells that take the focus and speak to screen readers.
import { range } from "../core/range.js";
import type { GridPuzzle } from "../logic/family.js";
import { placeName } from "../puzzles/grid.js";
import type { Puzzle } from "../puzzles/index.js";
import { describePuzzle, drawingObstacle, drawPuzzle, svgOf } from "../report/draw/picture.js";
import type { Overlay } from "../report/draw/shapes.js";
import { describeCell } from "./cell-label.js";
import { byId, create } from "./dom.js";
import { layoutOf } from "./editing.js";

const MARGIN = 2;

const MOVES: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -1],
  End: [0, 1],
};

export class Board {
  /** The cell that the keys change. */
  selected = 0;
  private readonly grid = byId("grid");
  private cells: HTMLElement[] = [];
  private side = 0;
  private places: readonly number[] = [];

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
    this.grid.style.inset = `${(100 * MARGIN) / (drawing.width + 2 * MARGIN)}%`;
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
    const { side, places } = layoutOf(puzzle);
    if (side === this.side && places.length === this.places.length) return;
    [this.side, this.places] = [side, places];
    const rows = range(side).map(() => create("div", { role: "row" }));
    this.cells = places.map((place) => {
      const column = String((place % side) + 1);
      const id = placeName(place, side);
      const cell = create("div", { role: "gridcell", id, ariaColIndex: column });
      cell.style.gridColumn = column;
      return rows[Math.floor(place / side)].appendChild(cell);
    });
    byId("board").style.setProperty("--side", String(side));
    this.grid.replaceChildren(...rows);
    this.select(0);
  }

  /** Steps over a Samurai's gaps. */
  private move(event: KeyboardEvent): void {
    if (!Object.hasOwn(MOVES, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { side, places } = this;
    const [down, across] = MOVES[event.key];
    const place = places[this.selected];
    const ahead = range(side)
      .map((i) => [Math.floor(place / side) + down * (i + 1), (place % side) + across * (i + 1)])
      .filter((position) => position.every((at) => at >= 0 && at < side))
      .map(([row, column]) => places.indexOf(row * side + column))
      .filter((cell) => cell >= 0);
    const cell = event.key.startsWith("Arrow") ? ahead.at(0) : ahead.at(-1);
    if (cell !== undefined) this.cells[cell].focus();
  }
}
