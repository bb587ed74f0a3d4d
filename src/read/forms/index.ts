// The table of forms, in the order in which their marks are sought.
import { choosesColumn } from "../options.js";
import { PUZZLE_WORD } from "../puzzle/object.js";
import { readerFor, READERS } from "../puzzle/shape.js";
import type { Form, FormName, Layout, Sample } from "../types.js";
import { grid } from "./grid.js";
import { json } from "./json.js";
import { lines } from "./lines.js";
import { list } from "./list.js";
import { numbers } from "./numbers.js";
import { results } from "./results.js";
import { runsIn } from "./runs.js";
import { sadman } from "./sadman.js";

/** `csv` is filled in once it is needed, which keeps its parser off the start-up path. */
export const FORMS = {
  ...Object.fromEntries(Object.values(READERS).flatMap(({ forms = {} }) => Object.entries(forms))),
  json,
  results,
  sadman,
  csv: undefined,
  grid,
  lines,
  list,
  numbers,
} satisfies { [F in FormName]?: Form<F> } as Record<FormName, Form | undefined>;

export async function loadForm(name: FormName): Promise<Form> {
  return (FORMS[name] ??= (await import("./csv.js")).csv as Form);
}

export function isProblem({ form }: Layout): boolean {
  return FORMS[form]?.isProblem === true;
}

/** Whether the sample has a header, quotes or many fields. Any other table reads as lines. */
export function mayBeCsv({ lines: all, options, name }: Sample): boolean {
  if (options.from === "csv" || choosesColumn(options)) return true;
  if (options.from !== undefined || readerFor(options.kind)?.forms) return false;
  for (const { text } of all.slice(0, 100)) {
    const isComment = /^#\s/.test(text);
    if (!isComment && runsIn(text, { options }).length > 0) {
      const isWide = text.split(/[,;\t]/, 36).length === 36;
      return text.includes('"') || isWide || /\.[ct]sv(\.gz)?$/i.test(name);
    }
    const [isNamed, isParted] = [PUZZLE_WORD.test(text), /[,;\t|]/.test(text)];
    if (isComment ? isNamed && isParted : isNamed || isParted) return true;
  }
  return false;
}
