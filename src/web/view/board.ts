// The picture of the puzzle, and its title.
import { optionCount } from "../../core/problem.js";
import { CELL } from "../../draw/cells.js";
import { describePuzzle, drawingObstacle, drawPuzzle, svgOf } from "../../draw/picture.js";
import type { Drawing, Overlay } from "../../draw/shapes.js";
import { isGrid, type Puzzle } from "../../families/index.js";
import { clueCount } from "../../setting/givens.js";
import { counted } from "../../write/wording.js";
import { candidatesIn } from "../model/marks.js";
import { optionNoun, partOf } from "../model/parts.js";
import { shownIn } from "../model/state.js";
import { titleIn } from "../model/title.js";
import { byId, changeTest, type Render, reveal, say } from "./dom.js";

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

/** `covered` says which cells have something in place of the puzzle's own pencil marks. */
function drawPicture(puzzle: Puzzle, covered: readonly boolean[], overlay: Overlay): void {
  const obstacle = drawingObstacle(puzzle);
  if (obstacle !== undefined) return byId("picture").replaceChildren(`No picture: ${obstacle}.`);
  const marks = isGrid(puzzle) && puzzle.candidates?.map((own, cell) => (covered[cell] ? 0 : own));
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
    : counted(optionCount(puzzle.encode().problem), optionNoun(puzzle));
  const title = titleIn(note);
  say("title", title ?? describePuzzle(puzzle));
  byId("title").title = title ?? "";
  say("subtitle", title ? `${describePuzzle(puzzle)}, ${size}` : size);
}

export function boardView(): Render {
  const [isNewPicture, isNewTitle, isNewOpening] = [changeTest(), changeTest(), changeTest()];
  return (state) => {
    const { entry, reading, fault } = state.present;
    // The last puzzle stays, dimmed so that it cannot pass for the text.
    byId("puzzle").classList.toggle("stale", fault !== undefined);
    if (!reading) return;
    const { puzzle, note = entry.note } = reading;
    const { played, pencil, overlay } = shownIn(state);
    const found = candidatesIn(state);
    const covered =
      isGrid(puzzle) && puzzle.candidates
        ? Array.from(
            puzzle.givens,
            (_, cell) =>
              !!(found?.digits[cell] || found?.unknown[cell] || played[cell] || pencil[cell]),
          )
        : [];
    byId("puzzle").dataset.grid = String(isGrid(puzzle));
    byId("puzzle").dataset.black = String("withColorsSwapped" in partOf(puzzle));
    byId("picture").ariaHidden = String(isGrid(puzzle));
    if (isNewTitle(puzzle, note)) showTitle(puzzle, note);
    if (isNewPicture(puzzle, covered.join(), overlay.solution, overlay.pair?.[1]))
      drawPicture(puzzle, covered, overlay);
    const isOpened = isNewOpening(state.openings) && state.openings > 1;
    if (isOpened && document.activeElement !== byId("text")) reveal("keypad", "figure");
  };
}
