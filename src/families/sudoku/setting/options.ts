import { inGroup, type Option, text } from "../../../core/options.js";
import { READ_OPTIONS } from "../../../read/options.js";
import type { MakingOptions } from "../../../setting/generate/options.js";
import type { PuzzleFields, RULE_FIELDS } from "../../fields.js";
import { type GenerateVariants, MADE_VARIANTS, VARIANTS } from "../variants.js";

function cellList(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

const houses: Option<string[][]> = {
  help: "a further house, such as r1c1,r2c3,…; may be repeated",
  flag: "--house",
  argument: "cells",
  parse: (text, earlier = []) => [...earlier, cellList(text)],
  spell: (all) => all.join(" --house "),
};

export const SUDOKU_OPTIONS = inGroup("Sudoku:", {
  variant: text(
    "names",
    `Sudoku rules: ${[...MADE_VARIANTS, ...VARIANTS].join(", ")}; join by commas`,
  ),
  box: READ_OPTIONS.box,
  symbols: READ_OPTIONS.symbols,
  regions: { argument: "cells", help: "a jigsaw's regions, as one character for each cell" },
  houses,
  grids: {
    argument: "cells",
    help: "the top left cell of each grid, such as r1c1,r7c7",
    parse: cellList,
  },
  cages: {},
  constraints: {},
} satisfies Record<(typeof RULE_FIELDS)[number], Option<unknown>>);

/** The rules are as a result has them. With `killer` the cages are made too, and with `jigsaw` the regions. */
export type SudokuOptions = MakingOptions &
  Readonly<Omit<PuzzleFields, "kind" | "puzzle" | "variant">> & {
    readonly variant?: GenerateVariants;
  };
