// Draws a grid in text.
import { range } from "../core/range.js";
import { needGaps } from "../families/grid.js";
import { type GridPuzzle, isGrid, type Puzzle } from "../families/index.js";
import type { Result } from "../families/result.js";
import { visible } from "./escape.js";
import { reasonColumn } from "./text.js";

const bold = (text: string): string => `\x1b[1m${text}\x1b[22m`;
const inverse = (text: string): string => `\x1b[7m${text}\x1b[27m`;
const yellow = (text: string): string => `\x1b[30;43m${text}\x1b[39;49m`;

/** The rows are of cells that are all `width` wide. */
function framed(
  puzzle: GridPuzzle,
  rows: string[][],
  width: number,
  isNumbered: boolean,
): string[] {
  const box = puzzle.walls?.() ?? { rows: rows.length, columns: rows[0].length };
  const stacks = range(rows[0].length / box.columns);
  const margin = (label: string = ""): string =>
    isNumbered ? label.padEnd(`r${rows.length} `.length) : "";
  const wall = (left: string, joint: string, right: string): string =>
    margin() + left + stacks.map(() => "─".repeat(box.columns * width)).join(joint) + right;
  const across = (cells: readonly string[], joint: string): string =>
    [
      "",
      ...stacks.map((s) => cells.slice(s * box.columns, (s + 1) * box.columns).join("")),
      "",
    ].join(joint);
  const lines = rows.flatMap((cells, row) => {
    const line = margin(`r${row + 1}`) + across(cells, "│");
    return row > 0 && row % box.rows === 0 ? [wall("├", "┼", "┤"), line] : [line];
  });
  const heads = rows[0].map((_, column) => `c${column + 1}`.padEnd(width));
  const top = isNumbered ? [margin() + across(heads, " ").trimEnd()] : [];
  return [...top, wall("┌", "┬", "┐"), ...lines, wall("└", "┴", "┘")];
}

/** Lays out what each cell shows, which is `width` wide. */
function rowsOf(
  { footprint }: GridPuzzle,
  width: number,
  drawCell: (cell: number) => string,
): string[][] {
  const rows = range(footprint.height).map(() =>
    Array<string>(footprint.width).fill(" ".repeat(width)),
  );
  footprint.places.forEach((place, cell) => {
    rows[Math.floor(place / footprint.width)][place % footprint.width] = drawCell(cell);
  });
  return rows;
}

type DigitsByCell = Readonly<Record<string, readonly number[] | undefined>>;

/** Each cell has its digits, and after a question mark any that are not settled. */
export function pencilMarkLines(
  puzzle: GridPuzzle,
  candidates: DigitsByCell,
  unknown: DigitsByCell = {},
): string[] {
  const { symbols, givens } = puzzle;
  const gap = needGaps(symbols) ? "," : "";
  const written = (digits: readonly number[] = []): string =>
    digits.map((digit) => visible(symbols[digit - 1])).join(gap);
  const marks = Array.from(givens, (_, cell) => {
    const name = puzzle.cellName(cell);
    return written(candidates[name]) + (unknown[name] ? `?${written(unknown[name])}` : "");
  });
  const width = 2 + marks.reduce((most, { length }) => Math.max(most, length), 2);
  const drawCell = (cell: number): string => {
    const black =
      puzzle.isBlack(cell) && (symbols[givens[cell] - 1] ?? "").padStart(width - 2, "█");
    return ` ${black || marks[cell]}`.padEnd(width);
  };
  return framed(puzzle, rowsOf(puzzle, width, drawCell), width, false);
}

/** A hint's cells are lit, and its own is a question mark. */
function gridLines(puzzle: GridPuzzle, { solutions, hint }: Result, styled: boolean): string[] {
  const { symbols, givens } = puzzle;
  const solution = (solutions?.[0] ?? "") as string;
  const solved = solution.includes(" ") ? solution.split(" ") : Array.from(solution);
  const width = symbols[symbols.length - 1].length;
  const lit = new Set(hint?.steps.flatMap((step) => [...step.cells, ...step.targets]));
  const drawCell = (cell: number): string => {
    const given = symbols[givens[cell] - 1] as string | undefined;
    if (puzzle.isBlack(cell)) return styled ? inverse(` ${given ?? " "} `) : `█${given ?? "█"}█`;
    const text = ` ${visible(given ?? solved[cell] ?? "·").padStart(width)} `;
    return styled && given ? bold(text) : text;
  };
  const rows = rowsOf(puzzle, width + 2, (cell) => {
    const name = puzzle.cellName(cell);
    const text = name === hint?.cell ? drawCell(cell).replace("·", "?") : drawCell(cell);
    return styled && lit.has(name) ? yellow(text) : text;
  });
  return framed(puzzle, rows, width + 2, hint !== undefined);
}

/** The grid, filled with the result's first solution if it has one, and the answer below it. */
export function terminalGrid(
  puzzle: Puzzle,
  result: Result,
  answer: string | undefined,
  styled: boolean,
): string | undefined {
  const [first] = result.solutions ?? [];
  const own = "lines" in puzzle && typeof first === "string" ? puzzle.lines(first) : undefined;
  const grid = isGrid(puzzle) ? gridLines(puzzle, result, styled) : own;
  if (!grid) return undefined;
  const sentences = result.hint?.steps.map(({ text }) => text) ?? [];
  const differs = result.differs && `another solution differs in ${result.differs.join(" ")}`;
  const captions = [
    result.note,
    ...sentences,
    answer ?? result.verdict,
    differs,
    reasonColumn(result),
  ];
  return `${[...grid, ...captions.filter((line) => line !== undefined).map(visible)].join("\n")}\n`;
}
