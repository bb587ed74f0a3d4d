// The bulk path: plain 9×9 lines go from bytes to bytes with no string or object for each puzzle.
import { packTemplates } from "../engine/bulk-templates.js";
import { type BulkStyle, BulkTable, countByte } from "../engine/bulk.js";
import { LF } from "../formats/bytes.js";
import type { Span } from "../formats/types.js";
import { type BatchAnswers, passOf, suitsBatches } from "../search/many.js";
import { keptSolutions } from "../search/question.js";
import type { Shift } from "./shift.js";
import { addResult } from "./summary.js";
import { MARKER, type Sample, samplesFor } from "./templates.js";

/** Below this, starting the module costs more than it saves. */
const LEAST_BYTES = 1024;
const QUOTE = 34;

export function suitsBulk({ job, task }: Shift): boolean {
  const { layout, bytes } = task.shard;
  const { format, drawn } = task.spec.output;
  if (!layout.plain || !job.isPlain || !job.question || bytes.length < LEAST_BYTES) return false;
  if (!suitsBatches(job.question) || job.question.crossCheck || job.question.stats) return false;
  // A quoted field may hold a line break.
  if (layout.plain.labelSeparator && countByte(bytes, QUOTE) > 0) return false;
  return format !== "records" && !drawn && !task.file?.includes(MARKER);
}

/** The lines of a span, which in a plain shard are its entries. */
export function* lineSpans(bytes: Uint8Array, span: Span): Generator<Span> {
  for (let { line, start } = span; start < span.end; line++) {
    const end = bytes.indexOf(LF, start) + 1 || span.end;
    yield { line, start, end };
    start = end;
  }
}

interface Plan extends BulkStyle {
  readonly key: string;
  readonly keep: 0 | 1 | 2;
  readonly samples: readonly Sample[];
}

/** A file's shards all need the same plan. */
let lastPlan: Plan | undefined;

function planFor({ job, task }: Shift): Plan {
  const { labelSeparator } = task.shard.layout.plain!;
  const key = JSON.stringify([task.spec, task.file, labelSeparator]);
  if (lastPlan?.key === key) return lastPlan;
  const samples = samplesFor(job, task);
  return (lastPlan = {
    key,
    limit: job.question!.limit ?? Infinity,
    keep: keptSolutions(job.question!) || (labelSeparator ? 1 : 0),
    labelSeparator,
    samples,
    templates: packTemplates(samples.flatMap(({ templates }) => templates)),
  });
}

/** Prints what the table can from one row on, and returns the row at which it stopped. */
function printRows(shift: Shift, { samples }: Plan, table: BulkTable, row: number): number {
  const { next, tallies, bytes } = table.print(row);
  if (next === row) return row;
  const { sheet, job } = shift;
  sheet.addBytes(bytes);
  shift.begun += next - row;
  samples.forEach(({ result }, kind) =>
    addResult(sheet.summary, result, job.fails(result), tallies[kind]),
  );
  return next;
}

function answerRows(
  shift: Shift,
  plan: Plan,
  table: BulkTable,
  answers: BatchAnswers | undefined,
): Span | undefined {
  const end = shift.task.shard.bytes.length;
  for (let row = 0; (row = printRows(shift, plan, table, row)) < table.rowCount; row++) {
    const { puzzle, ...span } = table.row(row);
    if (puzzle < 0) {
      const rest = shift.answerSpan(span);
      if (rest) return { ...rest, end };
    } else if (puzzle >= answers!.begun) {
      return { ...span, end };
    } else {
      const pass = passOf(answers!, puzzle, shift.job.question!);
      if (shift.mustWait(pass)) return { ...span, end };
      for (const entry of shift.entries(span)) shift.answerBatched(entry, pass);
    }
  }
  return undefined;
}

/** Answers the whole shard while time lasts. Returns the part that is not begun. */
export function answerInBulk(shift: Shift): Span | undefined {
  const { bytes, line } = shift.task.shard;
  const plan = planFor(shift);
  const table = new BulkTable(bytes, line, plan);
  const { givens } = table;
  const answers =
    givens.length > 0 ? table.adopt(shift.runBatch({ givens }, plan.keep), plan.keep) : undefined;
  const rest = answerRows(shift, plan, table, answers);
  table.close();
  return rest;
}
