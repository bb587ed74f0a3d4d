// Answers a shard. Its classic Sudoku go to the command's `many` together, which gives columns, and
// WASM prints from those with no object for each puzzle. Lines that fit a skeleton are read in WASM
// too, and so go from bytes to bytes. Any row that this cannot settle or print is answered by itself.
import { range } from "../core/range.js";
import { type BulkRow, BulkTable } from "../engines/bulk.js";
import { FINISHED, type LaneBatch } from "../engines/lanes/batch.js";
import { isClassic, type Sudoku } from "../families/sudoku/sudoku.js";
import { LF, QUOTE } from "../read/bytes.js";
import { FORMS } from "../read/forms/index.js";
import { skeletonsOf } from "../read/read.js";
import { LABEL } from "../read/skeleton.js";
import type { Entry, PuzzleRecord, Shard, Span } from "../read/types.js";
import { packBatch } from "../search/lane-batch.js";
import type { TaskRun } from "./task-run.js";
import { fieldsText, noteWriter, type Printing, printingFor } from "./templates.js";

/** Below these, starting the module costs more than it saves. */
const LEAST_BYTES = 1024;
const LEAST_PUZZLES = 12;
/** Records that are answered together. There are fewer where slow work follows each. */
const GROUP_SIZE = 2048;
const SMALL_GROUP_SIZE = 128;
const ZERO = 48;

interface Printer {
  readonly table: BulkTable;
  readonly printing: Printing;
}

/** A stretch of a shard. Each row is one of the grids, or else other records. */
interface Rows {
  readonly length: number;
  readonly grids: LaneBatch;
  /** A row's place, and its number among the grids or -1. It has its entry, if that has been read. */
  at(row: number): { readonly span: Span; readonly grid: number; readonly entry?: Entry };
  /** Set if rows can be printed. */
  readonly printer?: Printer;
}

function mayPrint({ many, task: { shard, spec } }: TaskRun): boolean {
  return many?.shapes !== undefined && shard.bytes.length >= LEAST_BYTES && !spec.output.drawn;
}

/** Where a span can be cut. */
export function* recordSpans(run: TaskRun, span: Span): Generator<Span> {
  // To read a record just for its end may cost as much as to answer it.
  const { layout, bytes } = run.task.shard;
  const hasLines =
    layout.form === "csv" ? !bytes.includes(QUOTE) : ["lines", "list"].includes(layout.form);
  if (!hasLines) return yield* run.entries(span);
  for (let { line, start } = span; start < span.end; line++) {
    const end = bytes.indexOf(LF, start) + 1 || span.end;
    yield { line, start, end };
    start = end;
  }
}

/** Answers the rows while time lasts. Returns the first that is not begun. */
function answerRows(run: TaskRun, rows: Rows, reach?: (start: number) => void): Span | undefined {
  const many = run.many!;
  const { grids, printer } = rows;
  const found = many.answer(grids, run.slice.deadline, printer?.printing.keep ?? many.keep);
  run.writer.summary.nodes += found.nodes;
  run.allowOvertime();
  // The columns last only until the next search, and a row that is answered by itself may make one.
  const columns = printer?.table.adopt(found) ?? { ...found, status: found.status.slice() };
  const known = printer ? undefined : range(found.begun).map((grid) => many.progress!(found, grid));

  for (let row = 0; ; row++) {
    if (printer) {
      const next = run.writer.addRows(printer.table, printer.printing, many, row);
      run.begun += next - row;
      row = next;
    }
    if (row === rows.length) return undefined;
    const { span, grid, entry: read } = rows.at(row);
    reach?.(span.start);
    if (grid >= columns.begun) return span;
    const isSettled = grid >= 0 && many.progress && columns.status[grid] === FINISHED;
    if ((!isSettled || many.hasFurtherWork) && run.isOver) return span;
    if (grid < 0 && !read) {
      const rest = answerSpan(run, span);
      if (rest) return rest;
      continue;
    }
    const progress = grid < 0 ? undefined : known ? known[grid] : many.progress?.(columns, grid);
    for (const entry of read ? [read] : run.entries(span)) {
      // A search that was given up for want of time must not join another batch.
      if (grid < 0 || progress || !many.progress || !run.isClosing) run.answer(entry, progress);
      else {
        run.begun++;
        run.setAside(entry);
      }
    }
  }
}

type Classic = Span & PuzzleRecord & { readonly puzzle: Sudoku };

function isClassicEntry(entry: Entry): entry is Classic {
  return entry.type === "puzzle" && !entry.doubt && isClassic(entry.puzzle);
}

function rowOf(entry: Entry, writeNote: ReturnType<typeof noteWriter>): BulkRow {
  const { line, start, end } = entry;
  if (!isClassicEntry(entry)) return { line, start, end };
  const { warnings, label: digits } = entry;
  const { givens, rules } = entry.puzzle;
  const note = writeNote(entry.note ?? "");
  const isOdd = warnings || !rules.isInDigits || (digits && digits.length !== givens.length);
  if (isOdd || note === undefined) return { line, start, end, givens };
  const label = digits && String.fromCharCode(...digits.map((digit) => ZERO + (digit || 0)));
  return { line, start, end, givens, note, label };
}

function printerFor(run: TaskRun, entries: readonly Entry[]): Printer | undefined {
  if (!mayPrint(run)) return undefined;
  const writeNote = noteWriter(run.job.output);
  const rows: BulkRow[] = [];
  let [printable, hasLabels] = [0, false];
  for (const entry of entries) {
    const row = rowOf(entry, writeNote);
    rows.push(row);
    if (row.note !== undefined) printable++;
    if (row.label) hasLabels = true;
  }
  if (printable < Math.max(LEAST_PUZZLES, rows.length / 2)) return undefined;
  const printing = printingFor(run.job, run.many!, run.task, hasLabels);
  const withFields = (row: BulkRow, i: number): BulkRow =>
    row.givens ? { ...row, fields: fieldsText(entries[i] as Classic, run.job.output) } : row;
  const whole = printing.hasFields ? rows.map(withFields) : rows;
  return { table: BulkTable.ofRows(run.task.shard.bytes, whole, printing), printing };
}

/** The same for entries that a reader has made, of which the first is a classic Sudoku. */
function answerGroup(run: TaskRun, group: readonly Entry[]): Span | undefined {
  if (group.length === 0 || run.isOver) return group[0];
  // These print nothing, and so need not break a run of rows.
  const skipped: Entry[] = [];
  const entries: Entry[] = [];
  const classics: Sudoku[] = [];
  const numbers: number[] = [];
  let hasMarks = false;
  for (const entry of group) {
    if (entry.type === "skipped") skipped.push(entry);
    if (entry.type === "skipped" || entry.type === "blank") continue;
    entries.push(entry);
    if (isClassicEntry(entry)) {
      numbers.push(classics.push(entry.puzzle) - 1);
      hasMarks ||= entry.puzzle.candidates !== undefined;
    } else numbers.push(-1);
  }
  const printer = hasMarks ? undefined : printerFor(run, entries);
  const grids = printer ? { givens: printer.table.givens } : packBatch(classics);

  let counted = 0;
  const reach = (start: number): void => {
    while (counted < skipped.length && skipped[counted].start < start)
      run.answer(skipped[counted++]);
  };
  const at: Rows["at"] = (row) => ({ span: entries[row], grid: numbers[row], entry: entries[row] });
  const rest = answerRows(run, { length: entries.length, grids, at, printer }, reach);
  printer?.table.close();
  reach(rest?.start ?? Infinity);
  return rest;
}

/** Reads and answers the records of a span while time lasts. Returns the first that is not begun. */
function answerSpan(run: TaskRun, span: Span): Span | undefined {
  const groupSize = run.many?.hasFurtherWork ? SMALL_GROUP_SIZE : GROUP_SIZE;
  let group: Entry[] = [];
  let isLater = false;
  for (const entry of run.entries(span)) {
    if (group.length === 0) {
      if ((isLater && run.isClosing) || run.isOver) return entry;
      if (!run.many?.progress || !isClassicEntry(entry)) {
        run.answer(entry);
        continue;
      }
    }
    if (group.push(entry) < groupSize) continue;
    const rest = answerGroup(run, group);
    if (rest) return rest;
    isLater = true;
    group = [];
  }
  return answerGroup(run, group);
}

/** Whether lines were scanned, and none of those is within a record that began before it. */
function isFit(table: BulkTable, { bytes, layout }: Shard): boolean {
  if (table.puzzleCount === 0) return false;
  const form = FORMS[layout.form]!;
  const isClosed = ({ line, start, end }: Span): boolean =>
    form.endOfRecords!({ bytes: bytes.subarray(start, end), line }, layout, false) === end - start;
  return !form.endOfRecords || table.breaks().every(isClosed);
}

/** The shard, scanned with the first skeleton that fits it. */
function scanned(run: TaskRun): Printer | undefined {
  const { job, many, task } = run;
  if (!mayPrint(run)) return undefined;
  const withFields = many!.shapes![0].fields.fields !== undefined;
  for (const skeleton of skeletonsOf(task.shard, withFields)) {
    const hasLabels = skeleton.line.includes(LABEL);
    // A label is held against a solution.
    if (hasLabels && !many!.progress) return undefined;
    const printing = printingFor(job, many!, task, hasLabels);
    const table = BulkTable.ofLines(task.shard, skeleton, printing);
    if (isFit(table, task.shard)) return { table, printing };
    table.close();
  }
  return undefined;
}

function answerScanned(run: TaskRun, printer: Printer): Span | undefined {
  const { table } = printer;
  const { givens, rowCount: length } = table;
  const at: Rows["at"] = (row) => table.row(row);
  const rest = answerRows(run, { length, grids: { givens }, at, printer });
  table.close();
  return rest;
}

/** Answers a whole shard while time lasts. Returns where the part that is not begun starts. */
export function answerShard(run: TaskRun, whole: Span): Pick<Span, "line" | "start"> | undefined {
  const printer = scanned(run);
  const rest = printer ? answerScanned(run, printer) : answerSpan(run, whole);
  return rest && { line: rest.line, start: rest.start };
}
