// The one place that guesses. A form is taken at once if the input bears its marks. Otherwise each
// layout that a form proposes reads the first records, and the one that explains most is kept.
import { InputError } from "../core/errors.js";
import { concat, countLines } from "./bytes.js";
import { FORMS } from "./forms/index.js";
import { openList } from "./forms/json.js";
import { PUZZLE_WORD, SOLUTION_WORD } from "./puzzle/object.js";
import { isRecord } from "./record.js";
import type { Entry, Guess, InputRecord, Layout, Sample, ShardReader } from "./types.js";

export const SAMPLE_RECORDS = 100;
/** With so many skipped lines for each record, the records are likelier an accident. */
const MOST_PROSE = 150;

/** Files whose cells we could find, but not their rules or which of them are givens. */
const REFUSED = [
  [/^<!DOCTYPE ksudoku|^<ksudoku/, "a game saved by KSudoku; give its puzzle as a line or a grid"],
  [/<game .*data="version:/, "a backup of OpenSudoku; export its puzzles as .sdm"],
  [/^SAVEFILE:\d+:Simon Tatham/, "a game saved by Solo; give its game ID, from Game > Specific"],
] as const;

/** How a layout fared on the first records of a sample. */
export interface Trial {
  readonly layout: Layout;
  readonly records: readonly (Entry & InputRecord)[];
  /** The share of the lines that are in puzzles. Those whose givens clash count half. */
  readonly fit: number;
  /** How many skipped lines are neither comments nor frames. */
  readonly prose: number;
}

function tryLayout(layout: Layout, read: ShardReader, { bytes, lines }: Sample): Trial {
  const records: (Entry & InputRecord)[] = [];
  if (FORMS[layout.form]!.isProblem) return { layout, records, fit: 1, prose: 0 };
  let [next, explained, prose] = [0, 0, 0];
  const text = layout.listStart === undefined ? bytes : openList(concat([bytes]), layout);
  for (const entry of read({ bytes: text, line: 1 })) {
    const first = next;
    while (lines[next]?.start < entry.end) next++;
    if (entry.type === "puzzle") explained += (next - first) / (entry.puzzle.clash() ? 2 : 1);
    if (entry.type === "skipped" && /^\s*[^\s#/].*\w/.test(lines[first]?.text ?? "")) prose++;
    if (isRecord(entry) && records.push(entry) === SAMPLE_RECORDS) break;
  }
  return { layout, records, fit: explained / (next || 1), prose };
}

function isBetter(trial: Trial, best: Trial): boolean {
  if (trial.fit !== best.fit) return trial.fit > best.fit;
  // A table's header is no bad record, even if the table has no rows.
  const { table, headerLine } = best.layout;
  if (table && trial.records.every(({ line }) => line === headerLine)) return false;
  if (best.records.length === 0 || trial.records.length === 0) return trial.records.length > 0;
  // Rows that make no grid are one fault, or many. Titles that look like rows are a fault, or none.
  const faults = ({ records }: Trial): number =>
    records.filter(({ type }) => type === "invalid").length;
  return best.layout.form === "grid" && faults(trial) < faults(best);
}

/** Another way to read a grid that fits about as well. */
function ambiguityWarning(
  { layout, records, fit }: Trial,
  trials: readonly Trial[],
): string | undefined {
  if (layout.form !== "grid" || fit === 0) return undefined;
  const hasManyLines = (other: Trial): boolean =>
    other.layout.form === "lines" && other.fit >= 0.4 && other.records.length > 8 * records.length;
  if (trials.some(hasManyLines)) {
    const { size } = layout.shape!;
    return `read as one ${size}×${size} grid; --from lines reads each line as a puzzle`;
  }
  const column = layout.grid?.firstColumn;
  const beginsElsewhere = (other: Trial): boolean =>
    other.fit === fit && (other.layout.grid?.firstColumn ?? column) !== column;
  if (column === undefined || !trials.some(beginsElsewhere)) return undefined;
  return `took the grid to begin in column ${column + 1}; a "." in its empty edge would settle that`;
}

function solutionsWarning({ records }: Trial, { lines, options }: Sample): string | undefined {
  const puzzles = records.filter((record) => record.type === "puzzle");
  const header = lines.findLast(({ line }) => line < puzzles[0]?.line)?.text ?? "";
  const namesSolutions = SOLUTION_WORD.test(header) && !PUZZLE_WORD.test(header);
  const areFull = puzzles.every(
    ({ puzzle }) => puzzle.kind === "sudoku" && !puzzle.givens.includes(0),
  );
  if (!namesSolutions || !areFull || options.column !== undefined) return undefined;
  return "found only solutions, and read them as puzzles; --column names the puzzle column";
}

export function sniff(
  sample: Sample,
  readerOf: (layout: Layout) => ShardReader,
  mayBeCsv: boolean,
): Trial {
  const forms = Object.keys(FORMS).filter((form) => form !== "csv" || mayBeCsv);
  const tryAll = (form: string, guesses: Guess | Guess[] = []): Trial[] =>
    [guesses].flat().map((guess) => {
      const layout = { ...guess, form, options: sample.options };
      return tryLayout(layout, readerOf(layout), sample);
    });
  let trials: Trial[] = [];
  for (const form of forms)
    if (trials.length === 0) trials = tryAll(form, FORMS[form]!.recognize?.(sample));
  if (trials.length === 0)
    trials = forms.flatMap((form) => tryAll(form, FORMS[form]!.guess?.(sample)));
  // The grid form reads puzzles on one line too, but is the right one only if it finds a grid.
  const isGrid = ({ start, end }: Entry): boolean =>
    countLines(sample.bytes.subarray(start, end)) > 1;
  const isLikely = ({ layout, records }: Trial): boolean =>
    layout.form !== "grid" || !!sample.options.from || records.some(isGrid);
  const best = trials
    .filter(isLikely)
    .reduce((winner, trial) => (isBetter(trial, winner) ? trial : winner));
  const { layout, records } = best;
  const line = records.find(({ type }) => type === "puzzle")?.line ?? 0;
  const text = ambiguityWarning(best, trials) ?? solutionsWarning(best, sample);
  // The bulk path gives no warnings, so it is kept from an input that has any among its first.
  if (!text && !records.some((record) => record.type === "puzzle" && record.warnings)) return best;
  return {
    ...best,
    layout: { ...layout, plain: undefined, doubt: text ? { line, text } : undefined },
  };
}

/** Whether `--kind cover` would read the sample in one of these forms, with some option. */
function isProblem(sample: Sample, forms: readonly string[]): boolean {
  const options = { kind: "cover" } as const;
  const form = forms.find((name) => FORMS[name]!.recognize!({ ...sample, options }));
  const [entry] = form
    ? FORMS[form]!.reader({ form, options, readText: sample.readText })({
        bytes: sample.bytes,
        line: 1,
      })
    : [];
  return entry?.type === "puzzle" && entry.puzzle.encode().problem.entries.length > 0;
}

/** @throws InputError if the sample is of a kind that no verdict should come from. */
export function checkSample(sample: Sample, { fit, records, prose }: Trial): void {
  const start = sample.lines.slice(0, 10).map(({ text }) => text.slice(0, 1000));
  const refusal = REFUSED.find(([mark]) => start.some((text) => mark.test(text)));
  if (refusal) throw new InputError(`this is ${refusal[1]}`);
  if (fit === 0 && /[^\P{Cc}\t]/u.test(start.join())) {
    throw new InputError("this is a binary file; give text, CSV, JSON or xlsx, or one in gzip");
  }
  if (fit === 0 && isProblem(sample, records.length > 0 ? ["matrix"] : ["matrix", "knuth"])) {
    throw new InputError("this holds no grid puzzle; --kind cover reads it as exact cover");
  }
  if (records.length > 0 && prose >= MOST_PROSE * records.length && !sample.options.from) {
    throw new InputError(
      `line ${records[0].line} may be a puzzle, but ${prose} other lines are not, so this is ` +
        "likely another form; --from lines or --from grid reads it all the same",
    );
  }
}
