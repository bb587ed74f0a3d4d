// The bulk path: the results of classic puzzles are printed from templates, with no object for each.
// Plain lines are read there too, and so go from bytes to bytes.
import { packTemplates } from "../engines/bulk-templates.js";
import { type BulkRow, type BulkStyle, BulkTable, countByte } from "../engines/bulk.js";
import { LF, QUOTE } from "../read/bytes.js";
import { mayNoteRules } from "../read/puzzle/unread.js";
import type { Entry, Span } from "../read/types.js";
import { canJoinBatch, passOf, showPairs, suitsBatches } from "../search/lane-batch.js";
import { keptSolutions } from "../search/question.js";
import { noteWriter } from "./render.js";
import { addResult } from "./summary.js";
import type { TaskRun } from "./task-run.js";
import { MARKER, type SampleResult, samplesFor } from "./templates.js";

/** Below this, starting the module costs more than it saves. */
const LEAST_BYTES = 1024;
const LEAST_PUZZLES = 12;
const ZERO = 48;

function suitsBulk({ many: { rewriter, isPlain, question }, task }: TaskRun): boolean {
  const { shard, spec, file } = task;
  if (shard.bytes.length < LEAST_BYTES || spec.output.drawn || file?.includes(MARKER)) return false;
  // Packed records and labels are about solutions, which a rewriter does not give.
  if (rewriter) {
    const { plain } = shard.layout;
    return spec.output.format !== "records" && !!plain && plain.labelSeparator === undefined;
  }
  if (!isPlain || !question) return false;
  return suitsBatches(question) && !question.crossCheck && !question.stats;
}

export function suitsPlainLines(run: TaskRun): boolean {
  const { layout, bytes } = run.task.shard;
  // A quoted field may hold a line break.
  const mayBeQuoted = layout.form === "csv" || layout.plain?.labelSeparator !== undefined;
  return !!layout.plain && suitsBulk(run) && !(mayBeQuoted && countByte(bytes, QUOTE) > 0);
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
  readonly samples: readonly SampleResult[];
}

/** A file's shards all need the same plan. */
let lastPlan: Plan | undefined;

function planFor({ job, many, task }: TaskRun, hasLabels: boolean): Plan {
  const key = JSON.stringify([task.spec, task.file, hasLabels]);
  if (lastPlan?.key === key) return lastPlan;
  const samples = samplesFor(job, many, task);
  return (lastPlan = {
    key,
    limit: many.question?.limit ?? Infinity,
    keep: many.rewriter ? 1 : keptSolutions(many.question!) || (hasLabels ? 1 : 0),
    samples,
    templates: packTemplates(samples.flatMap(({ templates }) => templates)),
  });
}

/** Prints what the table can from one row on, and returns the row at which it stopped. */
function printRows(run: TaskRun, { samples }: Plan, table: BulkTable, row: number): number {
  const { next, tallies, bytes } = table.print(row);
  if (next === row) return row;
  const { writer, job } = run;
  if (job.output.isMarked)
    table.forEachPrinted(row, next, (span, cells) => writer.addMark(span, cells));
  writer.addBytes(bytes);
  run.begun += next - row;
  samples.forEach(({ result }, kind) => addResult(writer.summary, result, job, tallies[kind]));
  return next;
}

/** Answers the rows while time lasts. Returns the first record that is not begun. */
function answerTable(
  run: TaskRun,
  plan: Plan,
  table: BulkTable,
  reach: (start: number) => void = () => {},
): Span | undefined {
  const { givens } = table;
  const answers =
    givens.length > 0 ? table.adopt(run.runBatch({ givens }, plan.keep), plan.keep) : undefined;
  // No other format prints two solutions from a template.
  if (answers && run.task.spec.output.format === "records")
    showPairs(givens, answers, run.many.question!);
  let rest: Span | undefined;
  for (let row = 0; !rest && (row = printRows(run, plan, table, row)) < table.rowCount; row++) {
    const { puzzle, ...span } = table.row(row);
    reach(span.start);
    if (puzzle < 0) rest = run.answerSpan(span);
    else if (puzzle >= answers!.begun) rest = span;
    else {
      const pass = passOf(answers!, puzzle, run.many.question!);
      if (run.mustWait(pass)) rest = span;
      else for (const entry of run.entries(span)) run.answerBatched(entry, pass);
    }
  }
  table.close();
  return rest;
}

/** The same for a job that makes a new puzzle of each. */
function rewriteTable(run: TaskRun, plan: Plan, table: BulkTable): Span | undefined {
  const { givens } = table;
  const begun = givens.length > 0 ? table.adoptRewritten(run.rewrite(givens)) : 0;
  let rest: Span | undefined;
  for (let row = 0; !rest && (row = printRows(run, plan, table, row)) < table.rowCount; row++) {
    const { puzzle, ...span } = table.row(row);
    rest = puzzle < begun ? run.answerSpan(span) : span;
  }
  table.close();
  return rest;
}

/** A row with givens, if templates can say all that the entry's result would. */
function rowOf(entry: Entry, writeNote: (note: string) => string): BulkRow {
  const { line, start, end } = entry;
  if (entry.type !== "puzzle" || entry.warnings || !canJoinBatch(entry.puzzle))
    return { line, start, end };
  const { puzzle, note, label: digits } = entry;
  const { givens, candidates, rules } = puzzle;
  if (candidates || !rules.isInDigits || (digits && digits.length !== givens.length))
    return { line, start, end };
  const label = digits && String.fromCharCode(...digits.map((digit) => ZERO + (digit || 0)));
  return { line, start, end, givens, note: note && writeNote(note), label };
}

/** Answers entries that a reader has made. Returns the first that is not begun. */
function answerEntries(run: TaskRun, group: readonly Entry[]): Span | undefined {
  const writeNote = noteWriter(run.task.spec.output);
  const rows: BulkRow[] = [];
  /** These print nothing, and so need not break a run of rows. */
  const skipped: Entry[] = [];
  for (const entry of group) {
    if (entry.type === "skipped") skipped.push(entry);
    else if (entry.type !== "blank") rows.push(rowOf(entry, writeNote));
  }
  const others = rows.filter(({ givens }) => !givens).length;
  if (rows.length - others < Math.max(LEAST_PUZZLES, others) || run.isOver)
    return run.answerGroup(group);

  let counted = 0;
  const reach = (start: number): void => {
    while (counted < skipped.length && skipped[counted].start < start)
      run.answer(skipped[counted++]);
  };
  const plan = planFor(
    run,
    rows.some(({ label }) => label),
  );
  const rest = answerTable(run, plan, BulkTable.ofRows(run.task.shard.bytes, rows, plan), reach);
  reach(rest?.start ?? Infinity);
  return rest;
}

/** Answers a whole shard while time lasts, in bulk where it can. Returns the part that is not begun. */
export function answerInBulk(run: TaskRun, whole: Span): Span | undefined {
  if (!suitsBulk(run)) return run.answerSpan(whole);
  const { rewriter } = run.many;
  const answerAsRead = (): Span | undefined =>
    run.answerSpan(whole, rewriter ? undefined : (group) => answerEntries(run, group));
  if (!suitsPlainLines(run)) return answerAsRead();
  const { shard } = run.task;
  const { labelSeparator } = shard.layout.plain!;
  const plan = planFor(run, labelSeparator !== undefined);
  const table = BulkTable.ofLines(shard, labelSeparator, plan);
  if (mayNoteRules(shard.bytes.subarray(0, table.wordsEnd))) {
    table.close();
    return answerAsRead();
  }
  const rest = (rewriter ? rewriteTable : answerTable)(run, plan, table);
  return rest && { ...rest, end: whole.end };
}
