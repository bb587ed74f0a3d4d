// Draws a lone puzzle for a terminal.
import { range } from "../core/range.js";
import type { Result } from "../core/result.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Str8ts } from "../puzzles/str8ts/str8ts.js";
import type { Sudoku } from "../puzzles/sudoku/sudoku.js";
import { visible } from "./escape.js";
import { reasonColumn } from "./text.js";

const bold = (text: string): string => `\x1b[1m${text}\x1b[22m`;
const inverse = (text: string): string => `\x1b[7m${text}\x1b[27m`;

/** Puts walls after each `box.rows` rows and `box.columns` columns of equally wide cells. */
function framed(rows: string[][], width: number, box: { rows: number; columns: number }): string[] {
  const stacks = range(rows[0].length / box.columns);
  const wall = (left: string, joint: string, right: string): string =>
    left + stacks.map(() => "─".repeat(box.columns * width)).join(joint) + right;
  const lines = rows.flatMap((cells, row) => {
    const parts = stacks.map((s) => cells.slice(s * box.columns, (s + 1) * box.columns).join(""));
    const line = `│${parts.join("│")}│`;
    return row > 0 && row % box.rows === 0 ? [wall("├", "┼", "┤"), line] : [line];
  });
  return [wall("┌", "┬", "┐"), ...lines, wall("└", "┴", "┘")];
}

function drawSudoku(
  { rules, givens }: Sudoku,
  solution: string | undefined,
  styled: boolean,
): string[] {
  const { board, symbols, box } = rules;
  const solved = solution?.includes(" ") ? solution.split(" ") : Array.from(solution ?? "");
  const width = symbols[symbols.length - 1].length;
  const rows = range(board.height).map((row) =>
    range(board.width).map((column) => {
      const cell = board.cellAt(row, column);
      if (cell === undefined) return " ".repeat(width + 2);
      const text = ` ${visible(symbols[givens[cell] - 1] ?? solved[cell] ?? "·").padStart(width)} `;
      return styled && givens[cell] ? bold(text) : text;
    }),
  );
  const { corners, isCube, edge } = board;
  const isEven =
    box && corners.every(([top, left]) => (top % box.rows) + (left % box.columns) === 0);
  const whole = { rows: isCube ? edge : board.height, columns: board.width };
  return framed(rows, width + 2, isEven && !isCube ? box : whole);
}

function drawStr8ts(
  { size, givens, black }: Str8ts,
  solution: string | undefined,
  styled: boolean,
): string[] {
  const drawCell = (cell: number): string => {
    const given = givens[cell] ? String(givens[cell]) : undefined;
    if (black[cell]) return styled ? inverse(` ${given ?? " "} `) : `█${given ?? "█"}█`;
    return styled && given ? bold(` ${given} `) : ` ${given ?? solution?.[cell] ?? "·"} `;
  };
  const rows = range(size).map((row) => range(size).map((column) => drawCell(row * size + column)));
  return framed(rows, 3, { rows: size, columns: size });
}

/** The grid, filled with the result's first solution if it has one, and the answer below it. */
export function terminalGrid(
  puzzle: Puzzle,
  result: Result,
  answer: string | undefined,
  styled: boolean,
): string | undefined {
  if (puzzle.kind === "cover") return undefined;
  const solution = result.solutions?.[0] as string | undefined;
  const grid =
    puzzle.kind === "sudoku"
      ? drawSudoku(puzzle, solution, styled)
      : drawStr8ts(puzzle, solution, styled);
  const differs = result.differs && `another solution differs in ${result.differs.join(" ")}`;
  const captions = [result.note, answer ?? result.verdict, differs, reasonColumn(result)];
  return `${[...grid, ...captions.filter((line) => line !== undefined).map(visible)].join("\n")}\n`;
}
