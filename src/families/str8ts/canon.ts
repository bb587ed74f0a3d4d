import { range } from "../../core/range.js";
import type { CanonPart } from "../../setting/parts.js";
import { type Str8ts, STR8TS_FORMS, str8tsForm } from "./str8ts.js";

function linesOf(puzzle: Str8ts): string[] {
  const forms = range(STR8TS_FORMS).map((form) => str8tsForm(puzzle, form));
  return forms.map((form) => form.write(form.givens));
}

export const canon: CanonPart = {
  scope: "a Str8ts",
  takes: () => true,
  line(puzzle: Str8ts, solution) {
    const lines = linesOf(puzzle);
    if (!solution) return lines.sort()[0];
    // Black digits are givens, in which puzzles of one grid may differ.
    const whites = Uint8Array.from(solution, (digit, cell) => (puzzle.black[cell] ? 0 : digit));
    const grids = linesOf(puzzle.withGivens(whites));
    const [least] = grids.toSorted();
    return lines.filter((_, form) => grids[form] === least).sort()[0];
  },
};
