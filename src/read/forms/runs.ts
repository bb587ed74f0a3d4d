// Finds the runs of cells in a line: unbroken words, or groups that are set apart evenly.
import { type Cells, CLASSIC } from "../puzzle/cells.js";
import {
  cellCount,
  FILLED,
  fitsLength,
  hasHashCells,
  isFull,
  isWhole,
  likelyShape,
  mayBeCells,
} from "../puzzle/shape.js";
import { cellsOfText, isShort } from "../puzzle/tokens.js";
import type { CellContext } from "../types.js";

export interface CellRun {
  readonly start: number;
  readonly text: string;
  readonly cells: Cells;
}

const WORDS = /[^\s;,:"'`|/()[\]{}<>=&]{8,}/g;
/** What a puzzle that is spread out falls into, and what may not lie inside it. */
const GROUPS = /[\t;:=]|[^\s;,:=|/[\](){}"'`]+/g;
const CELL_GROUP = RegExp(
  `^(?!(?=.{0,11}$).*[a-wyz]{2}[^.${FILLED}]*$)[\\w.*?·…${FILLED}+-]+$`,
  "i",
);

const runAt = (text: string, start: number): CellRun => ({ start, text, cells: cellsOfText(text) });

function wordsIn(line: string, { shape = CLASSIC, options }: CellContext): CellRun[] {
  const count = cellCount(shape);
  const words = /["'`|/()[\]{}<>=&]/.test(options.symbols ?? "") ? /[^\s;,:"|/]{8,}/g : WORDS;
  return Array.from(line.matchAll(words), ({ 0: word, index }) => {
    // `#` and `?` can be cells, or can set off a note.
    const hasNote = word.length > count && word.search(/[#?]/) === count && !hasHashCells(shape);
    return runAt(hasNote ? word.slice(0, count) : word, index);
  }).filter(({ cells }) => mayBeCells(cells, options.symbols));
}

/** Half a puzzle or more, with spaces, commas, bars, brackets or slashes between its groups. */
function spreadsIn(line: string, { shape, options: { symbols } }: CellContext): CellRun[] {
  const runs: CellRun[] = [];
  let [groups, start, end]: [string[], number, number] = [[], 0, 0];
  const close = (): void => {
    const cells = groups.join("");
    const isLong = groups.length > 1 && cells.length >= (shape ? cellCount(shape) / 2 : 16);
    if (isLong && (mayBeCells(cells, symbols) || groups.every(isShort)) && /[\w.]/.test(cells))
      runs.push(runAt(line.slice(start, end), start));
    groups = [];
  };
  for (const { 0: group, index } of line.matchAll(GROUPS)) {
    // One stray character is a damaged cell, and must not cut the run in two.
    const isCell = group.length === 1 ? !/[\t;:=]/.test(group) : CELL_GROUP.test(group);
    if (!isCell && !(groups.length > 0 && isShort(group) && group.length > 2)) close();
    else {
      if (groups.push(group) === 1) start = index;
      end = index + group.length;
    }
  }
  close();
  return runs;
}

export function isFullRun({ cells }: CellRun, { shape, options }: CellContext): boolean {
  return isFull(cells, shape ?? likelyShape(cells, options), options);
}

export function isWholeRun({ cells }: CellRun, { shape, options }: CellContext): boolean {
  if (!shape) return isWhole(cells, options);
  return fitsLength(cells, shape) || isWhole(cells, { ...options, kind: shape.kind });
}

/** The likeliest puzzle comes first: one that has blanks, is whole, has dots, and is long. */
export function runsIn(line: string, context: CellContext): CellRun[] {
  // What is left of a small puzzle is as short as a number.
  const isHalf = context.shape && line.length >= cellCount(context.shape) / 2;
  if (line.length < 20 && isHalf && /^[\d.]+$/.test(line)) return [runAt(line, 0)];
  if (line.length < 15) return [];
  const words = wordsIn(line, context);
  // The rows of a large grid are as long as a small puzzle.
  const isSettled = words.some((run) => run.cells.length > 25 && isWholeRun(run, context));
  const spreads = isSettled || words[0]?.text === line ? [] : spreadsIn(line, context);
  const isInside = ({ start }: CellRun): boolean =>
    spreads.some((run) => start >= run.start && start < run.start + run.text.length);
  const isPair = words.length < 4 && words.some((run) => isWholeRun(run, context));
  const found = isPair ? words : [...spreads, ...words.filter((run) => !isInside(run))];
  // Beside a longer run, a short one is an ID.
  const least = found.some(({ cells }) => cells.length > 35) ? 24 : 0;
  const runs = found.filter(({ cells, text }) => cells.length >= least || text.includes(".."));
  if (runs.length < 2) return runs;
  const ranks = (run: CellRun): number[] =>
    [
      !isFullRun(run, context),
      isWholeRun(run, context),
      run.text.includes("."),
      run.cells.length,
    ].map(Number);
  const ranked = runs.map((run) => ({ run, ranks: ranks(run) }));
  ranked.sort((a, b) => b.ranks.map((rank, i) => rank - a.ranks[i]).find(Boolean) ?? 0);
  return ranked.map(({ run }) => run);
}
