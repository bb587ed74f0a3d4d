// New puzzles, and the givens that finish a draft.
import { type Grade, GRADES } from "../../core/ratings.js";
import type { Model } from "../model/model.js";
import { gradesFor, GRIDS } from "../model/parts.js";
import type { GridChoice } from "../part.js";
import { byId, changeTest, fillSelect, onClick, type Render, say, showIf } from "./dom.js";

function gradeIn(id: string): Grade | undefined {
  return GRADES.find((name) => name === byId<HTMLSelectElement>(id).value);
}

function offerGrades(id: string, grades: readonly Grade[]): void {
  const [select, chosen] = [byId<HTMLSelectElement>(id), gradeIn(id)];
  // The first option is "any".
  select.length = 1;
  for (const grade of grades) select.add(new Option(grade, grade, false, grade === chosen));
}

export function generatorView(model: Model): Render {
  const areNewGrades = changeTest();
  const shapes = fillSelect(
    "shape",
    GRIDS.map(([label]) => [label, label]),
  );
  const shape = (): GridChoice => GRIDS[shapes.selectedIndex][1];
  offerGrades("grade", gradesFor(shape()));
  shapes.addEventListener("change", () => offerGrades("grade", gradesFor(shape())));
  onClick("empty", () => model.openEmpty(shape()));
  onClick("generate", () => {
    model.generate({ ...shape(), grade: gradeIn("grade"), symmetry: "rotate180" });
  });
  onClick("finish", () => model.finishDraft(gradeIn("finish-grade")));
  for (const id of ["generate-stop", "finish-stop"]) onClick(id, () => model.stopGenerating());

  return ({ generating, present, analysis, candidates }) => {
    const { isDraft, isRunning = false, notice } = generating ?? {};
    showIf(isRunning && !isDraft, "generate-stop", "generate");
    showIf(isRunning && !!isDraft, "finish-stop", "finish");
    const status = isRunning ? "Generating…" : notice;
    say("make-status", isDraft ? "" : status);
    say("finish-status", isDraft ? status : "");
    const grades = candidates?.found?.grades;
    if (grades && areNewGrades(grades.join())) offerGrades("finish-grade", grades);
    // It stays while the verdict is awaited, so that an edit moves nothing.
    const verdict = analysis?.result?.verdict;
    if (verdict || !candidates)
      showIf(
        present.mode === "set" && !!candidates && verdict === "multiple",
        "finishing",
        "solve",
      );
  };
}
