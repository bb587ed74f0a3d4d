// New puzzles.
import { GRADES } from "../core/ratings.js";
import type { GridPuzzle } from "../logic/family.js";
import { byId, hide, onClick, say } from "./dom.js";
import { emptyGrid, type GridShape } from "./editing.js";
import { puzzleOf } from "./puzzle-data.js";
import { Runner } from "./runner.js";

const SHAPES: readonly (readonly [label: string, GridShape])[] = [
  ["Sudoku 9×9", { kind: "sudoku", size: 9 }],
  ["Sudoku 4×4", { kind: "sudoku", size: 4 }],
  ["Sudoku 6×6", { kind: "sudoku", size: 6 }],
  ["Sudoku 16×16", { kind: "sudoku", size: 16 }],
  ["Sudoku X", { kind: "sudoku", size: 9, variant: "x" }],
  ["Windoku", { kind: "sudoku", size: 9, variant: "windoku" }],
  ["Anti-knight", { kind: "sudoku", size: 9, variant: "anti-knight" }],
  ["Non-consecutive", { kind: "sudoku", size: 9, variant: "non-consecutive" }],
  ["Butterfly", { kind: "sudoku", size: 9, variant: "butterfly" }],
  ["Roxdoku", { kind: "sudoku", size: 9, variant: "roxdoku" }],
  ["Str8ts 9×9", { kind: "str8ts", size: 9 }],
  ["Str8ts 6×6", { kind: "str8ts", size: 6 }],
  ["Str8ts 4×4", { kind: "str8ts", size: 4 }],
];

export function offerNew(open: (puzzle: GridPuzzle, note?: string) => void): void {
  const runner = new Runner();
  const shapes = byId<HTMLSelectElement>("shape");
  const grades = byId<HTMLSelectElement>("grade");
  for (const [label] of SHAPES) shapes.add(new Option(label));
  for (const grade of GRADES) grades.add(new Option(grade));

  const rest = (message?: string): void => {
    runner.cancel();
    hide("generate-stop", "generate");
    say("make-status", message);
  };
  const show = (puzzle: GridPuzzle, note?: string): void => {
    open(puzzle, note);
    byId("editor").scrollIntoView({ block: "nearest" });
  };
  onClick("generate-stop", () => rest());
  onClick("empty", () => {
    rest();
    show(emptyGrid(SHAPES[shapes.selectedIndex][1]));
  });
  onClick("generate", () => {
    const [, shape] = SHAPES[shapes.selectedIndex];
    const grade = GRADES.find((name) => name === grades.value);
    say("make-status", "Generating…");
    byId("generate-stop").hidden = false;
    runner.run(
      "make",
      { ...shape, grade, symmetry: "rotate180" },
      {
        reply: (data) => show(puzzleOf(data) as GridPuzzle, grade && `A new ${grade} puzzle`),
        end: (error) => rest(error && `No puzzle: ${error}.`),
      },
    );
  });
}
