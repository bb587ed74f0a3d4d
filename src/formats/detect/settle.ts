// Reads as much of an input as it takes to settle its form.
import { endOfLines } from "../bytes.js";
import { PUZZLE_NAMES, SOLUTION_NAMES } from "../json/value.js";
import type { AnyLayout } from "../layout.js";
import { MIB } from "../limits.js";
import type { Peeker } from "../stream/chunks.js";
import { JSON_START } from "../text/line.js";
import type { ReadOptions } from "../types.js";
import { rowWidth } from "./grid.js";
import { type Sample, SAMPLE_RECORDS, sampleOf, type Trial } from "./sample.js";
import { detectText } from "./text.js";

/** Fixed sizes keep the outcome apart from how the bytes arrive. */
const SAMPLE_BYTES = [MIB / 32, MIB / 4, 2 * MIB];
const PUZZLE_NAME = RegExp(`\\b(${PUZZLE_NAMES.join("|")})\\b`, "i");
const SOLUTION_NAME = RegExp(`\\b(${SOLUTION_NAMES.join("|")})\\b`, "i");

/** Spares a plain list the loading of the CSV parser. */
function mayBeTable({ lines, options }: Sample, asLines: Trial, isNamedAsTable: boolean): boolean {
  if ((options.column ?? options.solutionColumn) !== undefined || options.from === "csv") {
    return !lines.some(({ text }) => JSON_START.test(text));
  }
  const firstRecord = asLines.records[0]?.start ?? Infinity;
  const isHeader = (text: string): boolean =>
    /^#\s/.test(text)
      ? PUZZLE_NAME.test(text) && /\w[,;\t]\w/.test(text)
      : PUZZLE_NAME.test(text) || /[,;\t|]/.test(text);
  if (lines.some(({ start, text }) => start < firstRecord && isHeader(text))) return true;
  const record = lines.find(({ start }) => start === firstRecord)?.text ?? "";
  if (JSON_START.test(record)) return false;
  return (
    record.includes('"') ||
    record.split(/[,;\t]/, 36).length === 36 ||
    (isNamedAsTable && !asLines.layout.plain)
  );
}

/** A file that has lost its puzzle column would pass as full grids, each of them unique. */
function doubtSolutions({ layout, puzzles }: Trial, { lines, options }: Sample): AnyLayout {
  const { line } = puzzles[0] ?? { line: 0 };
  const header = lines.findLast((above) => above.line < line)?.text ?? "";
  const areFull = puzzles.every(
    ({ puzzle }) => puzzle.kind === "sudoku" && !puzzle.givens.includes(0),
  );
  const isDoubtful = areFull && SOLUTION_NAME.test(header) && !PUZZLE_NAME.test(header);
  if (!isDoubtful || options.column !== undefined) return layout;
  const text = "found only solutions, and read them as puzzles; --column names the puzzle column";
  return { ...layout, plain: undefined, doubt: { line, text } };
}

async function detect(sample: Sample, isNamedAsTable: boolean): Promise<Trial> {
  const { trial, asLines } = detectText(sample);
  if (!asLines || !mayBeTable(sample, asLines, isNamedAsTable)) return trial;
  const { tryTable } = await import("./table.js");
  const table = tryTable(sample, asLines);
  return table && (trial === asLines || table.puzzles.length > 0) ? table : trial;
}

/** At a pause, what looks like a bad record may be the first rows of a grid, or half of a value. */
function holdsRecord({ layout, records, puzzles }: Trial, { lines, bytes }: Sample): boolean {
  if (puzzles.length > 0) return true;
  if (layout.form === "grid" || layout.form === "json") {
    return records.length > 1 || records[0]?.end < bytes.length;
  }
  return records.length > 0 && (layout.form === "table" || !lines.some(rowWidth));
}

export async function settle(
  input: Peeker,
  options: ReadOptions,
  isNamedAsTable: boolean,
): Promise<AnyLayout> {
  for (let stage = 0; ;) {
    const wanted = SAMPLE_BYTES[stage];
    await input.fill(wanted + 1);
    const isFull = input.head.length > wanted;
    const head = input.head.subarray(0, wanted);
    const isWhole = input.hasEnded && !isFull;
    // A line that fills the sample is cut short, since minified JSON has no other end.
    const end =
      isWhole || (isFull && endOfLines(head) < wanted / 2) ? head.length : endOfLines(head);
    const sample = sampleOf(head.subarray(0, end), options);
    const trial = await detect(sample, isNamedAsTable);
    const isEnough = isFull
      ? trial.records.length >= SAMPLE_RECORDS || ++stage === SAMPLE_BYTES.length
      : isWhole || holdsRecord(trial, sample);
    if (isEnough) return doubtSolutions(trial, sample);
  }
}
