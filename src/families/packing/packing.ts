import type { PuzzleFields } from "../fields.js";
import type { Encoding, Family, PuzzleFamily, Shortcut, Solution } from "../puzzle.js";
import { solvesPacking } from "./checker.js";
import { areaClash, fitClash } from "./clash.js";
import { distinctOnly } from "./distinct.js";
import { encodePacking } from "./encoding.js";
import { writerOf } from "./letters.js";
import type { Model } from "./model.js";
import { type Placement, placementsOf } from "./placements.js";
import { shortcutOf } from "./symmetry.js";

/** What is made of a puzzle, once it is needed. */
interface Made {
  readonly text: string;
  readonly isDistinct: boolean;
  placements?: Placement[];
  encoding?: Encoding;
  write?: (solution: Solution) => string;
}

/** Each slice of a long search reads its puzzle anew, and must not pay for that. */
let last: Made | undefined;

/** Polyominoes or polycubes that are to fill a board. */
export class Packing implements PuzzleFamily {
  readonly kind = "packing";
  #made?: Made;

  constructor(
    readonly model: Model,
    /** The same as JSON, in its writer's terms. */
    readonly text: string,
    readonly isDistinct: boolean = false,
  ) {}

  distinct(): Packing {
    return new Packing(this.model, this.text, true);
  }

  fields(): PuzzleFields<"packing"> {
    return { kind: this.kind, puzzle: this.text };
  }

  encode(): Encoding {
    const { model, made } = this;
    if (made.encoding) return made.encoding;
    const { placements } = this;
    const isReduced = this.isDistinct && placements.length > 0;
    const restriction = isReduced ? distinctOnly(model, placements) : { placements, steps: [] };
    return (made.encoding = encodePacking(model, restriction));
  }

  shortcut(): Shortcut | undefined {
    return this.isDistinct ? undefined : shortcutOf(this.model, this.placements);
  }

  clash(): string | undefined {
    return areaClash(this.model) ?? fitClash(this.model, this.placements);
  }

  accepts(solution: Solution): boolean {
    return solvesPacking(this.model, solution);
  }

  write(solution: Solution): string {
    return (this.made.write ??= writerOf(this.model))(solution);
  }

  /** The layers stand side by side. */
  lines(written: string): string[] {
    const layers = written.split("|").map((layer) => layer.split("/"));
    return layers[0].map((_, row) =>
      layers.map((rows) => Array.from(rows[row]).join(" ")).join("    "),
    );
  }

  private get made(): Made {
    const { text, isDistinct } = this;
    const isLast = last?.text === text && last.isDistinct === isDistinct;
    return (this.#made ??= isLast ? last! : (last = { text, isDistinct }));
  }

  /** None if the area is wrong, so that any search ends at once. */
  private get placements(): Placement[] {
    return (this.made.placements ??= areaClash(this.model) ? [] : placementsOf(this.model));
  }
}

export type PackingData = Pick<Packing, "kind" | "model" | "text" | "isDistinct">;

export const packing: Family<Packing, PackingData> = {
  title: "a packing",
  toData: ({ kind, model, text, isDistinct }) => ({ kind, model, text, isDistinct }),
  fromData: ({ model, text, isDistinct }) => new Packing(model, text, isDistinct),
};
