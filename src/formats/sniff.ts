// Settles an input's form: it is the first in the table of forms whose marks the sample bears.
import { InputError } from "../core/errors.js";
import { FORMS } from "./forms/index.js";
import { isMatrix, MATRIX } from "./forms/matrix.js";
import { kindCure, kindOf } from "./puzzle/shape.js";
import type { Layout, Sample } from "./types.js";

/** Files whose cells we could find, but not their rules or which of them are givens. */
const REFUSED = [
  [/^<!DOCTYPE ksudoku|^<ksudoku/, "a game saved by KSudoku; give its puzzle as a line or a grid"],
  [/<game .*data="version:/, "a backup of OpenSudoku; export its puzzles as .sdm"],
  [/^SAVEFILE:\d+:Simon Tatham/, "a game saved by Solo; give its game ID, from Game > Specific"],
] as const;

/** @throws InputError if the sample is of a kind that no verdict should come from. */
export function sniff(sample: Sample, mayBeCsv: boolean): Layout {
  const { lines, options } = sample;
  const start = lines.slice(0, 10).map(({ text }) => text.slice(0, 1000));
  const refusal = REFUSED.find(([mark]) => start.some((line) => mark.test(line)));
  if (refusal) throw new InputError(`this is ${refusal[1]}`);
  const text = start.join();
  if (text.split(/[^\P{Cc}\t]/u).length > 2 + text.length / 12)
    throw new InputError(
      "this is a binary file, or UTF-16 with no mark; give text, CSV, JSON or xlsx",
    );
  const isKnuth = (): boolean => !!FORMS.knuth!.recognize({ ...sample, name: "", options: {} });
  for (const [form, marks] of Object.entries(FORMS)) {
    // The forms of exact cover come first. One that the options rule out must not pass for grids.
    if (form === "json" && (isMatrix(sample) || (kindOf(options) && isKnuth())))
      throw new InputError(
        kindOf(options) ? "this holds no grid puzzle" : MATRIX,
        kindCure("cover"),
      );
    const settled = (form !== "csv" || mayBeCsv) && marks!.recognize(sample);
    if (settled) return { ...settled, form, options } as Layout;
  }
  throw new Error("any text is lines");
}
