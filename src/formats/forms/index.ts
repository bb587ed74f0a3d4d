// The table of forms. Where two fit a sample equally well, the earlier one is taken.
import { choosesColumn } from "../options.js";
import { mayBeCells } from "../puzzle/cells.js";
import { PUZZLE_WORD } from "../puzzle/object.js";
import type { Form, Sample } from "../types.js";
import { grid } from "./grid.js";
import { json } from "./json.js";
import { knuth, xc } from "./knuth.js";
import { likeliestCells, lines } from "./lines.js";
import { list } from "./list.js";
import { matrix } from "./matrix.js";
import { results } from "./results.js";
import { sadman } from "./sadman.js";
import { sets } from "./sets.js";

/** `csv` is filled in once it is needed, which keeps its parser off the start-up path. */
export const FORMS: Record<string, Form | undefined> = {
  sets,
  matrix,
  xc,
  knuth,
  json,
  results,
  sadman,
  grid,
  csv: undefined,
  lines,
  list,
};

export async function loadForm(name: string): Promise<Form> {
  return (FORMS[name] ??= (await import("./csv.js")).csv);
}

/** Whether the sample has a header, quotes or many fields. Any other table reads as lines. */
export function mayBeCsv({ lines: all, options, name }: Sample): boolean {
  if (options.from === "csv" || choosesColumn(options)) return true;
  if (options.from !== undefined || options.kind === "cover") return false;
  for (const { text } of all.slice(0, 100)) {
    const isComment = /^#\s/.test(text);
    if (!isComment && mayBeCells(likeliestCells(text))) {
      return (
        text.includes('"') ||
        text.split(/[,;\t]/, 36).length === 36 ||
        /\.[ct]sv(\.gz)?$/i.test(name)
      );
    }
    const [isNamed, isParted] = [PUZZLE_WORD.test(text), /[,;\t|]/.test(text)];
    if (isComment ? isNamed && isParted : isNamed || isParted) return true;
  }
  return false;
}
