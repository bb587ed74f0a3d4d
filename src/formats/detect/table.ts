// Layouts with a row of CSV for each puzzle.
import { cellsOfTokens } from "../cells/cells.js";
import { cellsOfField } from "../cells/read.js";
import type { LinesLayout, TableLayout } from "../layout.js";
import { tableReader } from "../table/read.js";
import { type Plan, planCellColumns, planGridColumns } from "./columns.js";
import { holdsGrid, splitTable, type Table } from "./header.js";
import { plainLayout } from "./lines.js";
import { best, type Sample, type Trial, tryLayout, tryShapes } from "./sample.js";

const SEPARATORS = [",", "\t", ";", "|"];
/** Tried only when a column is asked for. */
const RARE_SEPARATORS = [":", " "];

function tryPlan(plan: Plan, table: Table, sample: Sample): Trial<TableLayout> {
  const { bytes, options } = sample;
  const { separator, headerLine, rows } = table;
  const base: TableLayout = {
    form: "table",
    options,
    separator,
    headerLine,
    ...plan,
  };
  if (Object.keys(plan.fields).length > 0) return tryLayout(base, tableReader, bytes);
  const { first, count } = plan.puzzle;
  const texts = rows.map(({ fields }) => {
    const cells =
      count > 1
        ? cellsOfTokens(fields.slice(first, first + count))
        : cellsOfField(fields[first] ?? "");
    return typeof cells === "string" ? cells : cells.join(" ");
  });
  const trial = tryShapes(texts, options, (shape, hasMixedSizes) =>
    tryLayout({ ...base, shape, hasMixedSizes }, tableReader, bytes),
  );
  const plain = first === 0 && count === 1 ? plainLayout(sample, trial) : undefined;
  const isPlain = plan.solution
    ? plan.solution.first === 1 && plain?.labelSeparator === separator
    : !plain?.labelSeparator;
  return { ...trial, layout: { ...trial.layout, plain: isPlain ? plain : undefined } };
}

/**
 * The best table layout, if the options or a header call for one, or it reads the sample as well
 * as `asLines` does.
 * @throws InputError if the table lacks a column that the options ask for.
 */
export function tryTable(
  sample: Sample,
  asLines: Trial<LinesLayout>,
): Trial<TableLayout> | undefined {
  const { column, solutionColumn, from } = sample.options;
  const hasChoice = (column ?? solutionColumn) !== undefined;
  const present = [...SEPARATORS, ...(hasChoice ? RARE_SEPARATORS : [])].filter((separator) =>
    sample.lines.some(({ text }) => text.includes(separator)),
  );
  const tables = (present.length > 0 ? present : [","]).map((separator) =>
    splitTable(sample, separator),
  );
  const table = best(tables, ({ isNamed, names, rows, width, separator }) => [
    Number(isNamed && names.length > 1),
    Number(
      width > 1 &&
        SEPARATORS.includes(separator) &&
        rows.some(({ fields }) => fields.some(holdsGrid)),
    ),
    Number(width > 1),
    rows.filter(({ fields }) => fields.some(holdsGrid)).length,
    width,
  ])!;
  if (table.rows.length === 0 && asLines.records.length === 0) return undefined;
  const cellColumns = hasChoice ? undefined : planCellColumns(table);
  const plan = cellColumns ?? planGridColumns(table, sample.options);
  if (!plan) return undefined;
  const trial = tryPlan(plan, table, sample);
  const hasNamedColumns = table.isNamed && table.names.length > 1 && table.width > 1;
  const isTable = (table.isNamed || table.width > 1) && trial.records.length > 0;
  const isAsGood = isTable && trial.puzzles.length >= asLines.puzzles.length;
  return hasChoice || from === "csv" || hasNamedColumns || isAsGood ? trial : undefined;
}
