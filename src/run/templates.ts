// What the fast path prints: a template for each shape of result, with and without a label or a note.
// A property test holds these to the writers of single results.
import type { Job, Many, OutputSpec, Shape } from "../commands/command.js";
import {
  FIELDS,
  GIVENS,
  INPUT,
  LINE,
  NOTE,
  packTemplates,
  PUZZLE,
  SOLUTION,
  type Template,
} from "../engines/bulk-templates.js";
import type { BulkStyle } from "../engines/bulk.js";
import type { Result } from "../families/result.js";
import type { Remarks } from "../read/types.js";
import { csvCell, jsonLine, jsonText, visible } from "../write/escape.js";
import type { Sort } from "./columns.js";
import { columnsOf, isSelected } from "./render.js";
import type { Task } from "./task.js";

export interface Printing extends BulkStyle {
  /** For each shape: without a label, and then with one. */
  readonly sorts: readonly Sort[];
}

type Fields = Shape["fields"];

function joined(templates: readonly Template[], separator: string): Template {
  return templates.flatMap((template, i) => (i > 0 ? [separator, ...template] : template));
}

function jsonValue(value: NonNullable<Fields[string]>): Template {
  if (typeof value === "object") return ["[", ...joined(value.map(jsonValue), ","), "]"];
  if (typeof value === "boolean") return [String(value)];
  if (value === LINE || value === GIVENS || value === FIELDS) return [value];
  return ['"', typeof value === "string" ? jsonText(value) : value, '"'];
}

function jsonTemplate(fields: Fields): Template {
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [[`"${name}":`, ...jsonValue(value)]],
  );
  return ["{", ...joined(pairs, ","), "}\n"];
}

function csvTemplate(fields: Fields, columns: readonly string[]): Template {
  const cell = (value: Fields[string] = ""): Template =>
    typeof value === "object"
      ? value
      : [typeof value === "number" ? value : csvCell(String(value))];
  return [
    ...joined(
      columns.map((column) => cell(fields[column])),
      ",",
    ),
    "\n",
  ];
}

function textTemplate({ command, output }: Job, fields: Fields, shape: Shape): Template {
  if (command.makesPuzzles)
    return [SOLUTION, ...(fields.note ? (["\t", NOTE] as const) : []), "\n"];
  const file = output.namesFile ? `${visible(String(fields.file))}:` : "";
  const { headline = [], remark = "-" } = shape;
  const note = fields.note ? NOTE : "-";
  return [...headline, `\t${file}`, LINE, "\t", PUZZLE, "\t", note, `\t${remark}\n`];
}

/** For a result with no note, and with one. */
function templatesFor(job: Job, fields: Fields, shape: Shape): (Template | undefined)[] {
  const { format } = job.output;
  const solutions = (fields.solutions ?? []) as Template;
  const each = (template: (fields: Fields) => Template): Template[] =>
    [undefined, NOTE].map((note) => template({ ...fields, note } as Fields));
  if (!isSelected(fields as Result, job.output)) return each(() => []);
  if (format === "input") return each(() => [INPUT]);
  if (format === "records")
    return each(({ note }) => [PUZZLE, ...solutions, note ? NOTE : "", "\n"]);
  if (format === "text") return each((own) => textTemplate(job, own, shape));
  // Two solutions come with the cells in which they differ.
  if (solutions.length > 1) return [undefined, undefined];
  return each((own) => (format === "csv" ? csvTemplate(own, columnsOf(job)) : jsonTemplate(own)));
}

/** A file's shards all need the same. */
let last: { readonly key: string; readonly printing: Printing } | undefined;

export function printingFor(
  job: Job,
  many: Many,
  { spec, file }: Task,
  hasLabels: boolean,
): Printing {
  const key = JSON.stringify([spec, file, hasLabels]);
  if (last?.key === key) return last.printing;
  const sorts: Sort[] = [];
  const templates = ([undefined, "right"] as const).flatMap((label) =>
    many.shapes!.flatMap((shape) => {
      const fields = {
        file,
        line: LINE,
        kind: "sudoku",
        puzzle: PUZZLE,
        ...shape.fields,
        label,
      } as const;
      const { verdict, exact, solutions } = shape.fields as Result;
      sorts.push({ verdict, exact, label, shown: solutions?.length ?? 0 });
      return templatesFor(job, fields, shape);
    }),
  );
  const keep = many.keep || (hasLabels ? 1 : 0);
  const { format } = job.output;
  const escape = format === "records" || format === "input" ? "none" : format;
  const hasFields = templates.some((template) => template?.includes(FIELDS));
  const packed = packTemplates(templates);
  last = {
    key,
    printing: { limit: many.limit, keep, sorts, escape, hasFields, templates: packed },
  };
  return last.printing;
}

/** A note as it stands in a template's place, if it can. */
export function noteWriter({ format }: OutputSpec): (note: string) => string | undefined {
  // It must come through UTF-8 as one line.
  if (format === "records") return (note) => (note && /[\n\p{Cs}]/u.test(note) ? undefined : note);
  const write = format === "jsonl" ? jsonText : format === "csv" ? csvCell : visible;
  return (note) => note && write(note);
}

/** The same for a record's fields. */
export function fieldsText({ fields }: Remarks, { format }: OutputSpec): string {
  const json = fields ? jsonLine(JSON.parse(fields())) : "{}";
  return format === "csv" ? csvCell(json) : json;
}
