// The ways in which a sample's lines might be the rows of grids.
import { range } from "../../core/range.js";
import { MAX_SIZE as MAX_STR8TS_SIZE } from "../../puzzles/str8ts/model.js";
import { MAX_SIZE, MIN_SIZE } from "../../puzzles/sudoku/rules.js";
import { cellsOfRow, isShort } from "../puzzle/cells.js";
import { rowWidths } from "../puzzle/rows.js";
import {
  boardShapes,
  fixedShape,
  kindOf,
  SAMURAI,
  SAMURAI_SIDE,
  SAMURAI_TOP,
  usualShape,
} from "../puzzle/shape.js";
import type { GridStyle, Guess, Line, ReadOptions, Sample, PuzzleShape } from "../types.js";
import { commonest, isMost } from "../votes.js";
import {
  fieldsOf,
  groupsOf,
  MAX_ROW_LENGTH,
  ROW_LABEL,
  unquoted,
  withoutLabels,
} from "./grid-rows.js";
import { isProse } from "./runs.js";

const LINES_EXAMINED = 300;
const WIDTHS_TRIED = 3;
const MAX_SHEET_WIDTH = 35;

const isFrame = (text: string): boolean =>
  /[-=+\u2500-\u257f]{3}/.test(text) && !/[\da-z\xc0-\u1fff]/i.test(text);
const isCell = (group: string): boolean => /^(.|\d{1,9}|\dx|\.\.|--|-1)$/u.test(group);
const isWord = (group: string): boolean =>
  /^([A-Z]?[a-z]+|[A-Za-z]\w)$/.test(group) && /[^x]/.test(group);

/** How many cells the line has, if it can be a row. */
function rowWidth(text: string): number | undefined {
  const groups = groupsOf(text);
  // Nine groups may be runs of pencil marks.
  const isSpaced =
    groups.every(isCell) && (groups.length === 9 || (groups.length > 3 && groups.every(isShort)));
  if (!isSpaced && (isProse(groups) || groups.some(isWord))) return undefined;
  const { length } = isSpaced ? groups : cellsOfRow(groups, Infinity);
  return length >= MIN_SIZE && length <= MAX_SIZE ? length : undefined;
}

function shapesOfWidth(width: number, options: ReadOptions): PuzzleShape[] {
  const boards = boardShapes(options);
  if (boards.length > 0)
    return [boards.find((shape) => rowWidths(shape).includes(width)) ?? boards[0]];
  const [kind, fixed] = [kindOf(options), fixedShape(options)];
  const isSamurai = width === SAMURAI_TOP || width === SAMURAI_SIDE;
  const samurai = isSamurai && kind !== "str8ts" && (fixed?.size ?? 9) === 9 ? [SAMURAI] : [];
  if (fixed) return [fixed, ...samurai];
  const kinds = width > MAX_STR8TS_SIZE ? ["sudoku" as const] : (["sudoku", "str8ts"] as const);
  const shapes = kinds.map((own): PuzzleShape => ({ kind: own, size: width }));
  return [...samurai, ...shapes.filter((shape) => (kind ?? shape.kind) === shape.kind)];
}

/** Whether labels count up from the start: 0 or 1, or A with or without I, after any `r` or `c`. */
export function countsUp(labels: readonly string[]): boolean {
  const text = `${labels.map((label) => label.toLowerCase().replace(/^[rc](?=\d)/, "")).join()},`;
  const numbers = `${range(labels.length + 1).join()},`;
  const letters = `${Array.from("abcdefghijklmnopqrstuvwxyz").join()},`;
  return (
    labels.length >= MIN_SIZE &&
    [numbers, numbers.slice(2), letters, letters.replace("i,", "")].some((all) =>
      all.startsWith(text),
    )
  );
}

/** Whether the rows of the first grid, and no more, begin with labels that count up. */
function hasRowLabels(texts: readonly string[]): boolean {
  const labelled = texts.map((text) => ({
    label: ROW_LABEL.exec(text)?.[1] ?? "",
    width: rowWidth(withoutLabels(text)),
  }));
  return labelled.slice(0, 10).some(({ width = 0 }, at) => {
    const rows = labelled.slice(at, at + width);
    const next = labelled[at + width];
    const isLast = next?.width !== width || next.label === rows[0]?.label;
    return (
      isLast &&
      rows.length >= width - 1 &&
      countsUp(rows.slice(0, width - 1).map(({ label }) => label))
    );
  });
}

/** A line that numbers the columns is told from a row by the labels or the bars that it lacks. */
function rulerOf(texts: readonly string[], isLabelled: boolean): string | undefined {
  const hasBars = isMost(
    texts.filter((text) => text.includes("|")),
    texts,
  );
  const isRuler = (text: string): boolean =>
    countsUp(cellsOfRow(groupsOf(text), Infinity)) || countsUp(groupsOf(text));
  return texts
    .slice(0, 10)
    .find((text) => isRuler(text) && (isLabelled || (hasBars && !text.includes("|"))));
}

function textGuesses(all: readonly string[], isLabelled: boolean, options: ReadOptions): Guess[] {
  const ruler = rulerOf(all, isLabelled);
  const texts = all
    .filter((text) => text !== ruler)
    .map((text) => (isLabelled ? withoutLabels(text) : text));
  const widths = texts.map(rowWidth);
  return commonest(widths.filter((width) => width !== undefined))
    .slice(0, WIDTHS_TRIED)
    .flatMap((width) => {
      const rows = texts.filter((_, i) => widths[i] === width);
      if (rows.length <= Math.min(width, 9) / 2 && options.from !== "grid") return [];
      const given = rows.filter((text) => /[1-9a-z]/i.test(text));
      const isBlank = (mark: string): boolean =>
        given.filter((text) => text.replaceAll("-1", "").includes(mark)).length > given.length / 3;
      const grid = {
        frameBlanks: ["-", "*"].filter(isBlank).join(""),
        ruler,
        hasRowLabels: isLabelled,
      };
      return shapesOfWidth(width, options).map((shape) => ({ shape, grid }));
    });
}

/** Rows with bars around their boxes and no mark for a blank. The cells stand evenly in each box. */
function fixedGuesses(texts: readonly string[], options: ReadOptions): Guess[] {
  const rows = texts.filter((text) => /\|.*\|/.test(text));
  if (
    rows.length < MIN_SIZE ||
    isMost(
      rows.filter((text) => /\|.*[.0_*x?·-]/.test(text)),
      rows,
    )
  )
    return [];
  const bars = range(rows[0].length).filter((at) => rows[0][at] === "|");
  const width = bars[1] - bars[0] - 1;
  if (bars.some((at, i) => at !== bars[0] + i * (width + 1))) return [];
  const hasNoSides = bars.length === 2 || rows.some((text) => /^ *\d.*\|[^|]*\d *$/.test(text));
  const edges = hasNoSides ? [bars[0] - width - 1, ...bars] : bars.slice(0, -1);
  const indent =
    rows.map((text) => text.slice(bars[0] + 1, bars[1]).search(/\S/)).find((at) => at >= 0) ?? 1;
  const ruler = rulerOf(
    texts.map((text) => text.trim()),
    false,
  );
  return [3, 2, 4, 5].flatMap((perBox) => {
    const size = perBox * edges.length;
    if (size < MIN_SIZE || size > Math.min(MAX_SIZE, rows.length + 1)) return [];
    // The box may or may not have room to spare at its sides.
    return [...new Set([Math.floor(width / perBox), Math.ceil(width / perBox)])].flatMap(
      (pitch) => {
        const places = range(perBox).map((i) => (indent % pitch) + i * pitch);
        const cells = edges.flatMap((edge) => places.map((place) => edge + 1 + place));
        const shapes = places.at(-1)! < width && cells[0] >= 0 ? shapesOfWidth(size, options) : [];
        return shapes.map((shape) => ({ shape, grid: { ruler, fixed: { cells, bars } } }));
      },
    );
  });
}

/** A grid may stand anywhere in a sheet, and the columns at its edges may be empty. */
function sheetGuesses(lines: readonly Line[], separator: string, options: ReadOptions): Guess[] {
  const rows = lines
    .filter(({ text }) => text.includes(separator))
    .map(({ line, text }) => ({ line, fields: fieldsOf(text, separator) }))
    .filter(({ fields }) => fields.filter(isShort).length >= Math.max(MIN_SIZE, fields.length - 3));
  const [width] = commonest(rows.map(({ fields }) => fields.length));
  if (rows.length < 3 || width > MAX_SHEET_WIDTH) return [];

  const used = range(width).filter((column) =>
    rows.some(({ fields }) => fields[column] && isShort(fields[column])),
  );
  const [first, end] = [used[0] ?? 0, (used.at(-1) ?? 0) + 1];
  const places: (GridStyle & { firstColumn: number; headerLine?: number })[] = [{ firstColumn: 0 }];
  if (first > 0) places.push({ firstColumn: first }, { firstColumn: Math.max(0, end - 9) });
  const hasRuler = countsUp(rows[0].fields.filter(Boolean));
  const labels = rows
    .slice(Number(hasRuler))
    .slice(0, end - first - 1)
    .map(({ fields }) => fields[first]);
  if (hasRuler || countsUp(labels)) {
    const hasRowLabels = countsUp(labels) && (!hasRuler || rows[0].fields[first] === "");
    places.push({
      firstColumn: first + Number(hasRowLabels),
      hasRowLabels,
      headerLine: hasRuler ? rows[0].line : undefined,
    });
  }
  const hasHighDigit = rows
    .slice(1)
    .some(({ fields }) => fields.some((f) => /^(\d\d|[a-w])$/i.test(f)));
  return places.flatMap(({ headerLine, ...place }) => {
    const room = width - place.firstColumn;
    return [...new Set([9, end - place.firstColumn, room])]
      .filter((size) => size >= MIN_SIZE && size <= Math.min(MAX_SIZE, room))
      .filter((size) => size <= 9 || size === SAMURAI_SIDE || hasHighDigit)
      .flatMap((size) => shapesOfWidth(size, options))
      .flatMap((shape) =>
        [false, true].map((hasEmptyEdges) => ({
          shape,
          headerLine,
          grid: { separator, ...place, hasEmptyEdges },
        })),
      );
  });
}

export function gridGuesses({ lines: all, options }: Sample): Guess[] {
  const { from } = options;
  if (from === "lines" || from === "json") return [];
  const lines = all
    .slice(0, LINES_EXAMINED)
    .filter(
      ({ text }) => text.length <= MAX_ROW_LENGTH && !/[^\s|!:,;]{26}/.test(text) && !isFrame(text),
    )
    .map((line) => ({ ...line, text: unquoted(line.text) }));
  const texts = lines.map(({ text }) => text.trim());
  // A grid's first column may count up by chance, so it is also tried with no labels.
  const drawn = (): Guess[] => [
    ...(hasRowLabels(texts) ? textGuesses(texts, true, options) : []),
    ...textGuesses(texts, false, options),
    ...fixedGuesses(
      lines.map(({ text }) => text),
      options,
    ),
  ];
  const guesses = [
    ...(from === "csv" ? [] : drawn()),
    ...[",", ";", "\t", "|"].flatMap((separator) => sheetGuesses(lines, separator, options)),
  ];
  // A board's rows may be too short or too long to be known for rows.
  const shape = usualShape(options);
  return from === "grid" || shape.board ? [...guesses, { shape }] : guesses;
}
