// New puzzles.
import { GRADES } from "../../core/ratings.js";
import type { Model } from "../model/model.js";
import { gradesFor, GRIDS } from "../model/read-as.js";
import type { GridChoice } from "../part.js";
import { byId, fillSelect, onClick, type Render, say, showIf } from "./dom.js";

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
    for (const grade of gradesFor(shape()))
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
