// The cells that lie over a grid's picture. They hold the player's digits and all marks, take the
// focus, and speak to screen readers.
import { range } from "../../core/range.js";
import { describePuzzle } from "../../draw/picture.js";
import type { Overlay } from "../../draw/shapes.js";
import { type Footprint, placeName } from "../../families/grid.js";
import type { GridPuzzle } from "../../families/index.js";
import { adviceIn } from "../model/marks.js";
import { partOf } from "../model/parts.js";
import { clashingCells, withPlayed } from "../model/grid.js";
import {
  gridIn,
  type HintState,
  mistakesIn,
  type PageState,
  rulesOf,
  shownIn,
} from "../model/state.js";
import { byId, changeTest, create, type Render } from "./dom.js";
import { describeSmall, fill, type SmallDigits, smallDigitsIn } from "./small-digits.js";

function layOut({ width, height, places }: Footprint): HTMLElement[] {
  const numbers = (count: number): HTMLElement[] =>
    range(count).map((i) => create("span", {}, String(i + 1)));
  byId("column-numbers").replaceChildren(...numbers(width));
  byId("row-numbers").replaceChildren(...numbers(height));
  const rows = range(height).map(() => create("div", { role: "row" }));
  byId("grid").replaceChildren(...rows);
  byId("board").style.setProperty("--columns", String(width));
  return places.map((place, cell) => {
    const column = String((place % width) + 1);
    const element = create("div", {
      role: "gridcell",
      id: placeName(place, width),
      ariaColIndex: column,
    });
    element.style.gridColumn = column;
    element.dataset.cell = String(cell);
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
  readonly small: SmallDigits;
  /** Such as `wrong`. Each is also a class of the cell. */
  readonly flags: readonly string[];
}

const FLAG_WORDS: Readonly<Record<string, string>> = {
  wrong: "wrong",
  clash: "clashes",
  conflict: "in conflict",
  spare: "spare",
};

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
    puzzle.isBlack(cell) && "black",
    ...marks.flags.map((flag) => FLAG_WORDS[flag]),
    ...describeSmall(marks.small, puzzle.symbols),
    first !== second && `ambiguous: ${first} or ${second}`,
    ...(partOf(puzzle).details?.(puzzle, cell) ?? []),
  ];
  const place = `Row ${Math.floor(places[cell] / width) + 1}, column ${(places[cell] % width) + 1}`;
  return `${place}: ${parts.filter(Boolean).join(", ")}`;
}

function markCells(cells: readonly HTMLElement[], grid: GridPuzzle, state: PageState): void {
  const { played, overlay } = shownIn(state);
  const { conflict, spare } = adviceIn(state);
  const rules = rulesOf(state);
  const cellsOf = (names: readonly (string | undefined)[] = []): number[] =>
    rules.flatMap((rule) => (names.includes(rule.name) ? rule.cells : []));
  const flagged = Object.entries({
    wrong: new Set(played.length > 0 ? mistakesIn(state) : []),
    clash: clashingCells(withPlayed(grid, played)),
    conflict: new Set([...(conflict?.cells ?? []), ...cellsOf(conflict?.rules)]),
    spare: new Set(spare?.cells),
  });
  const [ruled, picked] = [rules.flatMap((rule) => rule.cells), cellsOf([state.picked])].map(
    (some) => new Set(some),
  );
  const [lights, smallIn] = [lightsOf(state.hint), smallDigitsIn(grid, state)];
  cells.forEach((element, cell) => {
    const flags = flagged.filter(([, some]) => some.has(cell)).map(([flag]) => flag);
    const marks = { played: played[cell], small: smallIn(cell), flags };
    fill(element, grid, marks.played, marks.small);
    element.ariaLabel = describeCell(grid, cell, overlay, marks);
    element.className = [...flags, ...(ruled.has(cell) ? ["ruled"] : [])].join(" ");
    element.dataset.lit = picked.has(cell) ? "rule" : (lights.get(element.id) ?? "");
  });
}

/** A setter sees the order of the cells, which a line follows. */
function markSelection(cells: readonly HTMLElement[], state: PageState): void {
  const { cursor, selection, present } = state;
  const isNumbered = present.mode === "set" && selection.length > 1;
  cells.forEach((element, cell) => {
    const place = selection.indexOf(cell);
    element.tabIndex = cell === cursor ? 0 : -1;
    element.ariaSelected = String(place >= 0);
    element.dataset.place = isNumbered && place >= 0 ? String(place + 1) : "";
  });
}

export function cellsView(): Render {
  const [isNewShape, isNewMarking, isNewSelection] = [changeTest(), changeTest(), changeTest()];
  const isNewOpening = changeTest();
  let cells: HTMLElement[] = [];
  return (state) => {
    const { present, analysis, showsSolution, hint, cursor, selection, picked } = state;
    const grid = gridIn(state);
    if (!grid) return;
    const footprint = grid.footprint;
    const wasAskedFor =
      isNewOpening(state.openings) && document.activeElement!.matches("#empty, #generate");
    const hadFocus = wasAskedFor || byId("grid").contains(document.activeElement);
    if (isNewShape(footprint.width, footprint.places.join())) cells = layOut(footprint);
    const found = [analysis?.solutions, state.candidates, state.advise?.found];
    if (isNewMarking(present, showsSolution, hint, picked, ...found)) markCells(cells, grid, state);
    if (isNewSelection(cells, cursor, selection, present.mode)) markSelection(cells, state);
    byId("grid").ariaLabel = describePuzzle(grid);
    byId("grid").style.setProperty("--small", String(Math.ceil(Math.sqrt(grid.size))));
    if (hadFocus) cells[cursor].focus({ preventScroll: true });
  };
}
