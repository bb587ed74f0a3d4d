// Reports as charts.
import { range } from "../../core/range.js";
import { barChart, columnCharts } from "../../write/chart.js";
import { counted, figure, grouped } from "../../write/wording.js";
import { fullNameOf, isTimed, nameOf, type Report } from "./rows.js";

/** A path this short is left whole. */
const SHORT_PATH = 32;
/** Where the columns of a decade begin: even steps on a log scale, rounded. */
const STEPS = [1, 1.25, 1.6, 2, 2.5, 3.15, 4, 5, 6.3, 8];

/** Keeps the file's name, and the nearest folder that tells it from each of its namesakes. */
export function shortened(path: string, all: readonly string[]): string {
  if (path.length <= SHORT_PATH) return path;
  const partsOf = (each: string): string[] => each.split(/[/\\]/).reverse();
  const parts = partsOf(path);
  const kept = all.map(partsOf).map((other) => parts.findIndex((part, i) => part !== other[i]));
  const marked = parts.map((part, i) => (i === 0 || kept.includes(i) ? part : "…"));
  return marked
    .filter((part, i) => part !== "…" || marked[i - 1] !== "…")
    .reverse()
    .join("/");
}

function titlesOf(reports: readonly Report[]): string[] {
  const paths = reports.map(({ file }) => file);
  const titles = paths.map((path) => shortened(path, paths));
  return titles.map((title, i) =>
    titles.indexOf(title) === titles.lastIndexOf(title) ? title : paths[i],
  );
}

/** Undefined if no solver has a speed. */
export function speedChart(reports: readonly Report[]): string | undefined {
  const titles = titlesOf(reports);
  const groups = reports
    .map(({ solvers }, i) => ({
      title: titles[i],
      bars: solvers.filter(isTimed).map((row) => ({
        label: fullNameOf(row),
        value: row.puzzlesPerSecond,
        text: figure(row.puzzlesPerSecond),
        isOurs: row.threads !== undefined,
      })),
    }))
    .filter(({ bars }) => bars.length > 0);
  if (groups.length === 0) return undefined;
  return barChart(
    `Puzzles a second in a batch, ${reports[0].solvers[0].wholeProcess ? "whole process" : "warm"}`,
    groups,
  );
}

function startOf(column: number): number {
  const decade = Math.floor(column / STEPS.length);
  return Number(`${STEPS[column - decade * STEPS.length]}e${decade}`);
}

function columnOf(micros: number): number {
  const above = Math.round(STEPS.length * Math.log10(micros));
  return micros < startOf(above) ? above - 1 : above;
}

/** A histogram for each file and engine, all over the same times. Undefined if every puzzle timed out. */
export function distributionChart(reports: readonly Report[]): string | undefined {
  const titles = titlesOf(reports);
  const lists = reports.flatMap(({ alone }, i) =>
    alone.map((rows) => {
      const columns = rows.filter(isTimed).map(({ micros }) => columnOf(micros!));
      const late = rows.length - columns.length;
      const title = `${titles[i]}: ${counted(columns.length, "puzzle")}, ${nameOf(rows[0])}`;
      return { title: late > 0 ? `${title}; ${grouped(late)} more timed out` : title, columns };
    }),
  );
  const used = [...new Set(lists.flatMap(({ columns }) => columns))];
  if (used.length === 0) return undefined;
  const first = STEPS.length * Math.floor(Math.min(...used) / STEPS.length);
  const length = Math.max(STEPS.length, Math.max(...used) + 1 - first) + 1;
  const histograms = lists.map(({ title, columns }) => ({
    title,
    columns: range(length).map((i) => {
      const start = startOf(first + i);
      return {
        label: start < 1000 ? String(start) : grouped(start),
        value: columns.filter((column) => column === first + i).length,
      };
    }),
  }));
  return columnCharts(
    "Puzzles by their time alone",
    histograms,
    "µs for a puzzle alone, from each label up (log scale)",
  );
}
