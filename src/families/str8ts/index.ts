import type { Family } from "../puzzle.js";
import { Str8ts } from "./str8ts.js";
import { STR8TS_FORMS, str8tsForm } from "./symmetry.js";

export const str8ts: Family<Str8ts, Pick<Str8ts, "kind" | "size" | "givens" | "black">> = {
  title: "a Str8ts",
  toData: ({ kind, size, givens, black }) => ({ kind, size, givens, black }),
  fromData: ({ size, givens, black }) => new Str8ts(size, givens, black),
  shuffle: (puzzle, random) => str8tsForm(puzzle, random.below(STR8TS_FORMS)),
};
