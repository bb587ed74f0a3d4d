// Detection is by trial: each likely layout reads the start of the input, and the best one wins.
import { type Cells, cellsOfText } from "../cells/cells.js";
import { CLASSIC, fixedShape, kindOf, likelyShape, type Shape } from "../cells/shape.js";
import type { AnyLayout } from "../layout.js";
import { type Line, linesOf } from "../lines.js";
import { isRecord } from "../record.js";
import type { InputRecord, PuzzleRecord, ReadOptions, ShardReader, Span } from "../types.js";

export const SAMPLE_RECORDS = 100;

export interface Sample {
  readonly bytes: Uint8Array;
  /** Those that are not blank. */
  readonly lines: readonly Line[];
  readonly options: ReadOptions;
}

/** How a layout fared on the sample's first records. */
export interface Trial<L extends AnyLayout = AnyLayout> {
  readonly layout: L;
  readonly records: readonly (Span & InputRecord)[];
  readonly puzzles: readonly (Span & PuzzleRecord)[];
}

export function sampleOf(bytes: Uint8Array, options: ReadOptions): Sample {
  const lines: Line[] = [];
  for (const line of linesOf({ bytes, line: 1 })) if (line.text.trim() !== "") lines.push(line);
  return { bytes, lines, options };
}

export function tryLayout<L extends AnyLayout>(
  layout: L,
  readerOf: (layout: L) => ShardReader,
  bytes: Uint8Array,
): Trial<L> {
  const records: (Span & InputRecord)[] = [];
  for (const entry of readerOf(layout)({ layout, bytes, line: 1, offset: 0 })) {
    if (isRecord(entry) && records.push(entry) === SAMPLE_RECORDS) break;
  }
  return { layout, records, puzzles: records.filter((record) => record.type === "puzzle") };
}

/** The first of those whose scores, compared in order, are the highest. */
export function best<T>(items: readonly T[], scoresOf: (item: T) => number[]): T | undefined {
  const scored = items.map((item) => ({ item, scores: scoresOf(item) }));
  scored.sort((a, b) => b.scores.map((score, i) => score - a.scores[i]).find(Boolean) ?? 0);
  return scored[0]?.item;
}

export function commonest<T>(values: readonly T[]): { value: T; count: number }[] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return Array.from(counts, ([value, count]) => ({ value, count })).sort(
    (a, b) => b.count - a.count,
  );
}

export function isMost(part: readonly unknown[], whole: readonly unknown[]): boolean {
  return 2 * part.length > whole.length;
}

function hasShape({ puzzle }: PuzzleRecord, { size, isSamurai = false }: Shape): boolean {
  if (puzzle.kind === "cover") return false;
  if (puzzle.kind === "str8ts") return puzzle.size === size && puzzle.black.includes(1);
  return puzzle.rules.size === size && puzzle.rules.variants.includes("samurai") === isSamurai;
}

/** Whether text is made mostly of what any puzzle's cells are. It screens out plain words. */
export function mayBeCells(cells: Cells): boolean {
  if (typeof cells !== "string")
    return cells.length >= 15 && cells.every((cell) => /^(.|\d+)$/u.test(cell));
  const marks = cells.replace(/[^-\d._*x#]/g, "").length;
  return (
    cells.length >= 15 && (marks > cells.length / 3 || cells.length >= 36) && !/\s/.test(cells)
  );
}

const SHAPES_TRIED = 6;

/**
 * Tries the shapes that these texts suggest. Most puzzles settle the kind, and most of that very
 * shape the size; ties go to what most texts suggest, to Sudoku, and to 9×9.
 */
export function tryShapes<L extends AnyLayout>(
  texts: readonly string[],
  options: ReadOptions,
  attempt: (shape: Shape, hasMixedSizes: boolean) => Trial<L>,
): Trial<L> {
  const suggested = texts.map(cellsOfText).filter(mayBeCells);
  const votes = commonest(suggested.map((cells) => JSON.stringify(likelyShape(cells, options))));
  const usual = JSON.stringify(
    fixedShape(options) ?? { ...CLASSIC, kind: kindOf(options) ?? "sudoku" },
  );
  const tried = votes.slice(0, SHAPES_TRIED);
  if (!tried.some(({ value }) => value === usual)) tried.push({ value: usual, count: 0 });

  const trials = tried.map(({ value, count }) => {
    const shape: Shape = JSON.parse(value);
    const trial = attempt(shape, true);
    const ofKind = trial.puzzles.filter(({ puzzle }) => puzzle.kind === shape.kind);
    return { shape, trial, count, fits: ofKind.filter((record) => hasShape(record, shape)).length };
  });
  const fitsOfKind = (kind: string): number =>
    trials.reduce((sum, { shape, fits }) => sum + (shape.kind === kind ? fits : 0), 0);
  const { shape, trial, fits } = best(trials, ({ shape, trial, count, fits }) => [
    fitsOfKind(shape.kind),
    fits > 0 ? Number(shape.kind === "sudoku") : -1,
    fits,
    fits > 0 || trial.records.length === 0 ? 0 : count,
    Number(shape.size === 9),
    shape.size,
  ])!;
  if (fitsOfKind(shape.kind) - fits > 1) return trial;
  if (fits < trial.puzzles.length) return attempt(shape, false);
  return { ...trial, layout: { ...trial.layout, hasMixedSizes: false } };
}
