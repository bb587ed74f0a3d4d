// New puzzles.
import { GRADES } from "../../core/ratings.js";
import { possibleGrades } from "../../families/sudoku/setting/grades.js";
import type { Model } from "../model/model.js";
import type { GridChoice } from "../model/setting.js";
import { byId, fillSelect, onClick, type Render, say, showIf } from "./dom.js";

const GRIDS: readonly (readonly [label: string, GridChoice])[] = [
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

export function generatorView(model: Model): Render {
  const shapes = fillSelect(
    "shape",
    GRIDS.map(([label]) => [label, label]),
  );
  const grades = byId<HTMLSelectElement>("grade");
  const shape = (): GridChoice => GRIDS[shapes.selectedIndex][1];
  const offerGrades = (): void => {
    const chosen = grades.value;
    // The first option is "any".
    grades.length = 1;
    for (const grade of shape().kind === "sudoku" ? possibleGrades(shape()) : GRADES)
      grades.add(new Option(grade, grade, false, grade === chosen));
  };
  offerGrades();
  shapes.addEventListener("change", offerGrades);
  onClick("empty", () => model.openEmpty(shape()));
  onClick("generate-stop", () => model.stopGenerating());
  onClick("generate", () => {
    const grade = GRADES.find((name) => name === grades.value);
    model.generate({ ...shape(), grade, symmetry: "rotate180" });
  });

  return ({ isGenerating, generatorNotice }) => {
    showIf(isGenerating, "generate-stop", "generate");
    say("make-status", isGenerating ? "Generating…" : generatorNotice);
  };
}
