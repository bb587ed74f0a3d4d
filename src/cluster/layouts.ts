// What a shard's layout may hold. The readers trust it for their sizes and loops.
import type { Shape as PuzzleShape } from "../formats/cells/shape.js";
import type * as Layouts from "../formats/layout.js";
import { MAX_RECORD_BYTES } from "../formats/limits.js";
import { checkReadOptions } from "../formats/options.js";
import type { Layout, ReadOptions } from "../formats/types.js";
import { MAX_SIZE } from "../puzzles/sudoku/rules.js";
import * as is from "./shape.js";

const { fields, flag, oneOf, optional, whole } = is;

const field = is.text(MAX_RECORD_BYTES);
/** A row cannot have more columns than bytes. */
const column = whole(0, MAX_RECORD_BYTES);
const columns = fields<Layouts.Columns>({ first: column, count: column });
const separator = is.matching(/^[\t -~]$/, "one character");

const options: is.Shape = (value, place) => {
  is.anyObject(value, place);
  checkReadOptions(value as ReadOptions);
};

const columnsByName: is.Shape = (value, place) => {
  is.anyObject(value, place);
  is.listOf(column, 64)(Object.values(value as object), place);
};

const shape = fields<PuzzleShape>({
  kind: oneOf(["sudoku", "str8ts"]),
  size: whole(1, MAX_SIZE),
  isSamurai: optional(flag),
});

const settled = {
  form: is.text(16),
  options,
  plain: optional(fields<NonNullable<Layout["plain"]>>({ labelSeparator: optional(separator) })),
  shape: optional(shape),
  hasMixedSizes: optional(flag),
  doubt: optional(fields({ line: whole(), text: field })),
};

const text = { ...settled, shape, isLabelled: optional(flag) };

const sheet = fields<Layouts.Sheet>({
  separator,
  firstColumn: column,
  hasBareEdges: flag,
  rulerLine: optional(whole()),
});

const FORMS: Readonly<Record<Layouts.AnyLayout["form"], is.Shape>> = {
  lines: fields<Layouts.LinesLayout>(text),
  results: fields<Layouts.LinesLayout>(text),
  grid: fields<Layouts.GridLayout>({
    ...text,
    frameBlanks: optional(is.matching(/^[-*]{0,2}$/, "- or *")),
    sheet: optional(sheet),
  }),
  table: fields<Layouts.TableLayout>({
    ...settled,
    separator,
    headerLine: whole(),
    puzzle: columns,
    solution: optional(columns),
    puzzleName: optional(field),
    fields: columnsByName,
    width: optional(column),
    isResults: optional(flag),
  }),
  json: fields<Layouts.JsonLayout>({ ...settled, listStart: optional(whole()) }),
  knuth: fields<Layouts.KnuthLayout>(settled),
};

export const LAYOUT = is.variants("form", FORMS);
