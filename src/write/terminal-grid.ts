// Draws a lone puzzle for a terminal.
import type { Hint } from "../core/hint.js";
import { range } from "../core/range.js";
import { type GridPuzzle, isGrid, type Puzzle } from "../families/index.js";
import type { Result } from "../families/result.js";
import { visible } from "./escape.js";
import { reasonColumn } from "./text.js";

/** Rows of equally wide cells, with walls after each `box.rows` rows and `box.columns` columns. */
interface CellTexts {
  readonly rows: readonly string[][];
  readonly width: number;
  readonly box: GridPuzzle["walls"];
}

const bold = (text: string): string => `\x1b[1m${text}\x1b[22m`;
const inverse = (text: string): string => `\x1b[7m${text}\x1b[27m`;
const yellow = (text: string): string => `\x1b[30;43m${text}\x1b[39;49m`;

function framed({ rows, width, box }: CellTexts, isNumbered: boolean): string[] {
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

/** The hint's own cell is a question mark. */
function lit(cells: CellTexts, { cell, steps }: Hint, styled: boolean): CellTexts {
  const named = new Set(steps.flatMap((step) => [...step.cells, ...step.targets]));
  const rows = cells.rows.map((texts, row) =>
    texts.map((text, column) => {
      const name = `r${row + 1}c${column + 1}`;
      const shown = name === cell ? text.replace("·", "?") : text;
      return styled && named.has(name) ? yellow(shown) : shown;
    }),
  );
  return { ...cells, rows };
}

function cellTexts(puzzle: GridPuzzle, solution: string | undefined, styled: boolean): CellTexts {
  const { footprint, symbols, givens } = puzzle;
  const solved = solution?.includes(" ") ? solution.split(" ") : Array.from(solution ?? "");
  const width = symbols[symbols.length - 1].length;
  const drawCell = (cell: number): string => {
    const given = symbols[givens[cell] - 1] as string | undefined;
    if (puzzle.isBlack(cell)) return styled ? inverse(` ${given ?? " "} `) : `█${given ?? "█"}█`;
    const text = ` ${visible(given ?? solved[cell] ?? "·").padStart(width)} `;
    return styled && given ? bold(text) : text;
  };
  const rows = range(footprint.height).map(() =>
    range(footprint.width).map(() => " ".repeat(width + 2)),
  );
  footprint.places.forEach((place, cell) => {
    rows[Math.floor(place / footprint.width)][place % footprint.width] = drawCell(cell);
  });
  return { rows, width: width + 2, box: puzzle.walls };
}

/** The grid, filled with the result's first solution if it has one, and the answer below it. */
export function terminalGrid(
  puzzle: Puzzle,
  result: Result,
  answer: string | undefined,
  styled: boolean,
): string | undefined {
  if (!isGrid(puzzle)) return undefined;
  const cells = cellTexts(puzzle, result.solutions?.[0] as string | undefined, styled);
  const { hint } = result;
  const grid = framed(hint ? lit(cells, hint, styled) : cells, hint !== undefined);
  const sentences = hint?.steps.map(({ text }) => text) ?? [];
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
