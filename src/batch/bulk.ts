// The bulk path: plain 9×9 lines go from bytes to bytes with no string or object for each puzzle.
import type { Verdict } from "../core/result.js";
import { type BulkStyle, BulkTable, countByte } from "../engine/bulk.js";
import type { LaneAnswers } from "../engine/lanes.js";
import { LF } from "../formats/bytes.js";
import type { Span } from "../formats/types.js";
import { visible } from "../report/escape.js";
import { keptSolutions } from "../search/inquiry.js";
import { passOf, suitsLanes } from "../search/many.js";
import type { Shift } from "./shift.js";

/** Below this, starting the module costs more than it saves. */
const LEAST_BYTES = 1024;
const QUOTE = 34;

export function suitsBulk({ job, task }: Shift): boolean {
  const { layout, bytes } = task.shard;
  const { format, drawn } = task.spec.output;
  if (!layout.plain || !job.bulkAnswer || !job.question || bytes.length < LEAST_BYTES) return false;
  if (!suitsLanes(job.question) || job.question.crossCheck) return false;
  // A quoted field may hold a line break.
  if (layout.plain.labelSeparator && countByte(bytes, QUOTE) > 0) return false;
  return (format === "text" || format === "input") && !drawn;
}

/** The lines of a span, which in a plain shard are its entries. */
export function* lineSpans(bytes: Uint8Array, span: Span): Generator<Span> {
  for (let { line, start } = span; start < span.end; line++) {
    const end = bytes.indexOf(LF, start) + 1 || span.end;
    yield { line, start, end };
    start = end;
  }
}

/** The verdicts of lines with one solution found, and with several. */
function verdictsOf({ job }: Shift): [Verdict | undefined, Verdict] {
  return [job.question!.limit === 1 ? undefined : "unique", "multiple"];
}

function styleOf(shift: Shift): BulkStyle & { keep: 0 | 1 | 2 } {
  const { job, task } = shift;
  const { format, only, namesFile } = task.spec.output;
  const { labelSeparator } = task.shard.layout.plain!;
  const [one, several] = verdictsOf(shift).map((verdict) => !only || only.includes(verdict!));
  return {
    answer: format === "input" ? "input" : job.bulkAnswer!,
    limit: job.question!.limit ?? Infinity,
    keep: keptSolutions(job.question!) || (labelSeparator ? 1 : 0),
    labelSeparator,
    selects: [one, several],
    prefix: new TextEncoder().encode(namesFile ? `${visible(task.file!)}:` : ""),
  };
}

/** Prints what the table can from one row on, and returns the row at which it stopped. */
function printRows(shift: Shift, table: BulkTable, row: number): number {
  const { next, several, bytes } = table.print(row);
  const { sheet, job, task } = shift;
  const printed = next - row;
  sheet.addBytes(bytes);
  shift.begun += printed;
  sheet.summary.records += printed;
  if (task.shard.layout.plain!.labelSeparator) sheet.summary.rightLabels += printed;
  verdictsOf(shift).forEach((verdict, isSeveral) => {
    const lines = isSeveral ? several : printed - several;
    if (verdict) sheet.summary[verdict] += lines;
    if (job.fails({ verdict })) sheet.summary.failed += lines;
  });
  return next;
}

function answerRows(
  shift: Shift,
  table: BulkTable,
  answers: LaneAnswers | undefined,
): Span | undefined {
  const end = shift.task.shard.bytes.length;
  for (let row = 0; (row = printRows(shift, table, row)) < table.rowCount; row++) {
    const { puzzle, ...span } = table.row(row);
    if (puzzle < 0) {
      const rest = shift.answerSpan(span);
      if (rest) return { ...rest, end };
    } else if (puzzle >= answers!.begun) {
      return { ...span, end };
    } else {
      const pass = passOf(answers!, puzzle, shift.job.question!);
      for (const entry of shift.entries(span)) {
        if (pass) shift.answer(entry, pass);
        else shift.answerAlone(entry);
      }
    }
  }
  return undefined;
}

/** Answers the whole shard while time lasts. Returns the part that is not begun. */
export function answerInBulk(shift: Shift): Span | undefined {
  const { bytes, line } = shift.task.shard;
  const style = styleOf(shift);
  const table = new BulkTable(bytes, line, style);
  const { givens } = table;
  const answers =
    givens.length > 0 ? table.adopt(shift.runLanes({ givens }, style.keep), style.keep) : undefined;
  const rest = answerRows(shift, table, answers);
  table.close();
  return rest;
}
