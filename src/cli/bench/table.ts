// Benchmark rows as text.
import { visible } from "../../write/escape.js";
import { counted, figure, grouped } from "../../write/wording.js";
import type { Measurement, Timing } from "./measure.js";

function aligned(cells: readonly string[], widths: readonly number[]): string {
  const padded = cells.map((cell, i) =>
    i === 0 ? visible(cell).padEnd(widths[0]) : cell.padStart(widths[i]),
  );
  return `  ${padded.join("")}\n`;
}

const WIDTHS = [14, 8, 13, 8, 11, 11, 15];

export function fileHeading({ file, puzzles, wholeProcess }: Measurement): string {
  const title = `${visible(file)}: ${counted(puzzles, "puzzle")}, ${wholeProcess ? "whole process" : "warm"}\n`;
  return (
    title + aligned(["solver", "threads", "puzzles/s", "spread", "ms", "CPU ms", "nodes"], WIDTHS)
  );
}

export function solverLine(row: Measurement): string {
  if ("wrong" in row) {
    const cells = WIDTHS.map((_, column) => (column === 0 ? row.solver : "-"));
    return `${aligned(cells, WIDTHS)}    WRONG: ${visible(row.wrong)}\n`;
  }
  const { solver, threads, puzzlesPerSecond, spread, ms, cpuMs, nodes } = row;
  const cells = [
    solver,
    String(threads ?? "-"),
    figure(puzzlesPerSecond),
    `±${Math.round(100 * spread)}%`,
    figure(ms),
    cpuMs === undefined ? "-" : figure(cpuMs),
    nodes === undefined ? "-" : grouped(nodes),
  ];
  return aligned(cells, WIDTHS);
}

/** One line for each puzzle, with a column for each engine. */
export function puzzleTable(rowsByPuzzle: readonly (readonly Timing[])[]): string {
  const widths = [44, ...rowsByPuzzle[0].map(() => 11)];
  const lines = rowsByPuzzle.map((rows) => {
    const name = `${rows[0].line} ${rows[0].note ?? ""}`.slice(0, widths[0] - 1);
    return aligned([name, ...rows.map(({ ms }) => figure(1000 * ms))], widths);
  });
  return `\n${aligned(["µs for each puzzle alone", ...rowsByPuzzle[0].map(({ solver }) => solver)], widths)}${lines.join("")}`;
}
