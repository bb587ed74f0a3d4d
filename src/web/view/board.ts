// The picture of the puzzle, and its title.
import { optionCount } from "../../core/problem.js";
import { CELL } from "../../draw/cells.js";
import { describePuzzle, drawingObstacle, drawPuzzle, svgOf } from "../../draw/picture.js";
import type { Drawing, Overlay } from "../../draw/shapes.js";
import { isGrid, type Puzzle } from "../../families/index.js";
import { clueCount } from "../../setting/givens.js";
import { counted } from "../../write/wording.js";
import { partOf } from "../model/read-as.js";
import { shownIn } from "../model/state.js";
import { byId, changeTest, type Render, say } from "./dom.js";

const MARGIN = 2;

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
  const marks = isGrid(puzzle) && puzzle.candidates?.map((own, cell) => (played[cell] ? 0 : own));
  const drawing = drawPuzzle(marks ? puzzle.withGivens(puzzle.givens, marks) : puzzle, overlay);
  const svg = svgOf(drawing, describePuzzle(puzzle), MARGIN);
  byId("picture").replaceChildren(
    new DOMParser().parseFromString(svg, "image/svg+xml").documentElement,
  );
  measure(drawing);
}

function showTitle(puzzle: Puzzle, note: string | undefined): void {
  const size = isGrid(puzzle)
    ? counted(clueCount(puzzle), "given")
    : counted(optionCount(puzzle.encode().problem), "option");
  say("title", note ?? describePuzzle(puzzle));
  byId("title").title = note ?? "";
  say("subtitle", note ? `${describePuzzle(puzzle)}, ${size}` : size);
}

export function boardView(): Render {
  const [isNewPicture, isNewOpening] = [changeTest(), changeTest()];
  return (state) => {
    const { entry, reading, fault } = state.present;
    // The last puzzle stays, dimmed so that it cannot pass for the text.
    byId("puzzle").classList.toggle("stale", fault !== undefined);
    if (!reading) return;
    const { puzzle, note = entry.note } = reading;
    const { played, overlay } = shownIn(state);
    byId("puzzle").dataset.grid = String(isGrid(puzzle));
    byId("puzzle").dataset.black = String("withColorSwapped" in partOf(puzzle));
    byId("picture").ariaHidden = String(isGrid(puzzle));
    showTitle(puzzle, note);
    if (isNewPicture(puzzle, played.join(), overlay.solution, overlay.pair?.[1]))
      drawPicture(puzzle, played, overlay);
    const isOpened = isNewOpening(state.openings) && state.openings > 1;
    if (isOpened && document.activeElement !== byId("text"))
      byId("figure").scrollIntoView({ block: "nearest" });
  };
}
