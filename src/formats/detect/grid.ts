// Layouts with a grid on several lines, in plain text or in a sheet.
import { range } from "../../core/range.js";
import { MAX_SIZE as MAX_STR8TS_SIZE } from "../../puzzles/str8ts/model.js";
import { MAX_SIZE, MIN_SIZE } from "../../puzzles/sudoku/rules.js";
import { cellsOfRow, isShort, SAMURAI_WIDTHS } from "../cells/cells.js";
import { fixedShape, kindOf, SAMURAI, SAMURAI_SIDE, type Shape } from "../cells/shape.js";
import { gridReader } from "../grid/read.js";
import { fieldsOf, groupsOf, heightOf, MAX_ROW_LENGTH } from "../grid/rows.js";
import type { GridLayout, LinesLayout, Sheet } from "../layout.js";
import type { Line } from "../lines.js";
import { isProse } from "../text/fields.js";
import type { ReadOptions, Span } from "../types.js";
import { best, commonest, type Sample, SAMPLE_RECORDS, type Trial, tryLayout } from "./sample.js";

const WIDTHS_TRIED = 3;
const SHEET_SEPARATORS = [",", ";", "\t", "|"];
const MAX_SHEET_WIDTH = 35;

type Guess = Pick<GridLayout, "shape" | "sheet" | "frameBlanks">;

interface GridTrial extends Trial<GridLayout> {
  /** The records that span several lines. */
  readonly grids: Trial["records"];
}

const isFrame = (text: string): boolean =>
  /[-=+\u2500-\u257f]{3}/.test(text) && !/[\da-z\xc0-\u1fff]/i.test(text);
const isCell = (group: string): boolean => /^(.|\d{1,9}|\dx|\.\.|--)$/u.test(group);
const isWord = (group: string): boolean =>
  /^([A-Z]?[a-z]+|[A-Za-z]\w)$/.test(group) && /[^x]/.test(group);

/** How many cells the line has, if it can be a row. */
export function rowWidth({ text }: Line): number | undefined {
  const groups = text.length > MAX_ROW_LENGTH || isFrame(text) ? [] : groupsOf(text);
  // Nine groups may be runs of pencil marks.
  const isSpaced =
    groups.every(isCell) && (groups.length === 9 || (groups.length > 3 && groups.every(isShort)));
  if (!isSpaced && (isProse(groups) || groups.some(isWord))) return undefined;
  const { length } = isSpaced ? groups : cellsOfRow(groups, Infinity);
  return length >= MIN_SIZE && length <= MAX_SIZE ? length : undefined;
}

function shapesOfWidth(width: number, options: ReadOptions): Shape[] {
  const [kind, fixed] = [kindOf(options), fixedShape(options)];
  const isSamurai = width === SAMURAI_WIDTHS[0] || width === SAMURAI_SIDE;
  const samurai = isSamurai && kind !== "str8ts" && (fixed?.size ?? 9) === 9 ? [SAMURAI] : [];
  if (fixed) return [fixed, ...samurai];
  const kinds = width > MAX_STR8TS_SIZE ? ["sudoku" as const] : (["sudoku", "str8ts"] as const);
  const shapes = kinds.map((own): Shape => ({ kind: own, size: width }));
  return [...samurai, ...shapes.filter((shape) => (kind ?? shape.kind) === shape.kind)];
}

function textGuesses(lines: readonly Line[], options: ReadOptions): Guess[] {
  const widths = lines.map(rowWidth);
  const common = commonest(widths.filter((width) => width !== undefined));
  const isEnough = (width: number, count: number): boolean =>
    count > Math.min(width, 9) / 2 || options.from === "grid";
  return common
    .filter(({ value, count }) => isEnough(value, count))
    .slice(0, WIDTHS_TRIED)
    .flatMap(({ value }) => {
      const rows = lines.filter(({ text }, i) => widths[i] === value && /[1-9a-z]/i.test(text));
      const isBlank = (mark: string): boolean =>
        rows.filter(({ text }) => text.includes(mark)).length > rows.length / 3;
      const frameBlanks = ["-", "*"].filter(isBlank).join("");
      return shapesOfWidth(value, options).map((shape) => ({ shape, frameBlanks }));
    });
}

/** A grid may stand anywhere in a sheet, and the columns at its edges may be empty. */
function sheetGuesses(lines: readonly Line[], separator: string, options: ReadOptions): Guess[] {
  const rows = lines
    .filter(({ text }) => text.length <= MAX_ROW_LENGTH && text.includes(separator))
    .map(({ line, text }) => ({ line, fields: fieldsOf(text, separator) }))
    .filter(({ fields }) => fields.filter(isShort).length >= Math.max(MIN_SIZE, fields.length - 3));
  const width = commonest(rows.map(({ fields }) => fields.length))[0]?.value;
  if (rows.length < 3 || width > MAX_SHEET_WIDTH) return [];

  const isUsed = (column: number): boolean =>
    rows.some(({ fields }) => fields[column] && isShort(fields[column]));
  const used = range(width).filter(isUsed);
  const [first, end] = [used[0] ?? 0, (used.at(-1) ?? 0) + 1];
  const places: Pick<Sheet, "firstColumn" | "rulerLine">[] = [{ firstColumn: 0 }];
  if (first > 0) places.push({ firstColumn: first }, { firstColumn: Math.max(0, end - 9) });
  const ruler = rows[0].fields.join(",");
  if (/^,?(0,)?1,2,3,/.test(ruler)) {
    places.push({ firstColumn: Number(ruler[0] === ","), rulerLine: rows[0].line });
  }
  const hasHighDigit = rows
    .slice(1)
    .some(({ fields }) => fields.some((f) => /^(\d\d|[a-w])$/i.test(f)));
  return places.flatMap((place) => {
    const sizes = new Set([9, end - place.firstColumn, width - place.firstColumn]);
    const isLikely = (size: number): boolean =>
      size >= MIN_SIZE &&
      size <= Math.min(MAX_SIZE, width - place.firstColumn) &&
      (size <= 9 || size === SAMURAI_SIDE || hasHighDigit);
    return [...sizes]
      .filter(isLikely)
      .flatMap((size) => shapesOfWidth(size, options))
      .flatMap((shape) =>
        [false, true].map((hasBareEdges) => ({
          shape,
          sheet: { separator, ...place, hasBareEdges },
        })),
      );
  });
}

function tryGuess(
  guess: Guess,
  { bytes, lines, options }: Sample,
  asLines: LinesLayout,
): GridTrial {
  const { hasMixedSizes } = asLines;
  const layout: GridLayout = { form: "grid", options, hasMixedSizes, ...guess };
  const trial = tryLayout(layout, gridReader, bytes);
  const lineEnds = new Map(lines.map(({ start, end }) => [start, end]));
  return { ...trial, grids: trial.records.filter(({ start, end }) => end !== lineEnds.get(start)) };
}

/** Rows of 16 or 25 cells can each be a small puzzle. They are one grid only if they make a sound one. */
function settleSmallPuzzles(
  trial: GridTrial,
  asLines: Trial<LinesLayout>,
  sample: Sample,
): GridTrial | undefined {
  const height = heightOf(trial.layout.shape);
  const isRow = (record: Pick<Span, "start">): boolean =>
    trial.grids.some(({ start, end }) => record.start >= start && record.start < end);
  const small = asLines.puzzles.filter(isRow).length;
  const rows = sample.lines.filter(isRow).length;
  if (small <= rows / 2 && small < SAMPLE_RECORDS / 2) return trial;
  const clashes = ({ puzzle }: Trial["puzzles"][number]): boolean => puzzle.clash() !== undefined;
  if (trial.puzzles.some(clashes) && !asLines.puzzles.every(clashes)) return undefined;
  if (trial.records.length > 1 || trial.puzzles.length === 0) return undefined;
  const text = `read as one ${height}×${height} grid; --from lines reads each line as a puzzle`;
  return { ...trial, layout: { ...trial.layout, doubt: { line: trial.records[0].line, text } } };
}

/** The best grid layout, if it reads the sample better than `asLines` does. */
export function tryGrids(sample: Sample, asLines: Trial<LinesLayout>): GridTrial | undefined {
  const { options } = sample;
  const isForced = options.from === "grid";
  const isFull = asLines.records.length >= SAMPLE_RECORDS && !isForced;
  const horizon = isFull ? asLines.records.at(-1)!.end : Infinity;
  const large = asLines.puzzles.filter(
    ({ puzzle }) => puzzle.kind !== "cover" && puzzle.givens.length > MAX_SIZE,
  );
  const taken = new Set(large.map(({ start }) => start));
  const lines = sample.lines.filter(({ start }) => start < horizon && !taken.has(start));
  const guesses = [
    ...(options.from === "csv" ? [] : textGuesses(lines, options)),
    ...SHEET_SEPARATORS.flatMap((separator) => sheetGuesses(lines, separator, options)),
  ];
  if (isForced) guesses.push({ shape: asLines.layout.shape });
  const trials = guesses
    .map((guess) => tryGuess(guess, sample, asLines.layout))
    .flatMap((trial) => (isForced ? trial : (settleSmallPuzzles(trial, asLines, sample) ?? [])));

  const winner = best(trials, ({ grids, puzzles, records, layout }) => {
    const sound = puzzles.filter((record) => grids.includes(record));
    const clashing = sound.filter(({ puzzle }) => puzzle.clash() !== undefined);
    const height = heightOf(layout.shape);
    return [
      (sound.length - clashing.length / 2) * height,
      Number(grids.length > 0),
      -records.length,
    ];
  });
  if (!winner || isForced) return winner;
  const inGrids = ({ start }: Span): boolean =>
    winner.grids.some((grid) => start >= grid.start && start < grid.end);
  const linePuzzles = asLines.puzzles.filter((record) => !inGrids(record)).length;
  const hasSoundGrid = winner.grids.some(({ type }) => type === "puzzle");
  const isBetter = hasSoundGrid
    ? winner.puzzles.length >= linePuzzles
    : winner.grids.length > 0 && linePuzzles === 0;
  return isBetter ? winner : undefined;
}
