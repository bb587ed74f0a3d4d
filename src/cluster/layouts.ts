// What a shard's layout may hold. The readers trust it for their sizes and loops.
import { FORMS } from "../formats/forms/index.js";
import { MAX_RECORD_BYTES } from "../formats/limits.js";
import { checkReadOptions } from "../formats/options.js";
import type { GridStyle, Layout, ReadOptions, Shape, Table } from "../formats/types.js";
import { MAX_SIZE } from "../puzzles/sudoku/rules.js";
import { BOARDS } from "../puzzles/sudoku/variants.js";
import * as is from "./shape.js";

const { fields, flag, listOf, oneOf, optional, whole } = is;

const field = is.text(MAX_RECORD_BYTES);
/** A row cannot have more columns than bytes. */
const column = whole(0, MAX_RECORD_BYTES);
const places = listOf(column, 2 * MAX_SIZE);
const separator = is.matching(/^[\t ,;:|]$/, "a separator");

const options: is.Shape = (value, place) => {
  is.anyObject(value, place);
  checkReadOptions(value as ReadOptions);
};

const grid = fields<GridStyle>({
  frameBlanks: optional(is.matching(/^[-*]{0,2}$/, "- or *")),
  ruler: optional(field),
  hasRowLabels: optional(flag),
  fixed: optional(fields({ cells: places, bars: places })),
  separator: optional(separator),
  firstColumn: optional(column),
  hasEmptyEdges: optional(flag),
});

const table = fields<Table>({
  separator,
  names: listOf(field, MAX_RECORD_BYTES),
  width: column,
  puzzle: column,
  solution: optional(column),
  cellColumns: column,
});

const shape = fields<Shape>({
  kind: oneOf(["sudoku", "str8ts"]),
  size: whole(1, MAX_SIZE),
  board: optional(oneOf(BOARDS)),
});

const absent = is.shape("absent in this form", (value) => value === undefined);

const anyForm = {
  form: is.text(16),
  options,
  shape: optional(shape),
  hasMixedSizes: optional(flag),
  isLabelled: optional(flag),
  headerLine: optional(whole()),
  listStart: absent,
  grid: absent,
  table: absent,
  values: absent,
  plain: optional(fields({ labelSeparator: optional(separator) })),
  doubt: optional(fields({ line: whole(), text: field })),
  pausedAt: optional(whole()),
};

/** What a form's reader needs, or alone may have. */
const BY_FORM: Record<string, Partial<typeof anyForm>> = {
  lines: { shape },
  results: { shape },
  sadman: { shape },
  grid: { shape, grid: optional(grid) },
  csv: { table },
  json: { listStart: optional(whole()) },
};

export const LAYOUT = is.variants(
  "form",
  Object.fromEntries(
    Object.keys(FORMS)
      .filter((form) => form !== "list")
      .map((form) => [form, fields<Layout>({ ...anyForm, ...BY_FORM[form] })]),
  ),
);
