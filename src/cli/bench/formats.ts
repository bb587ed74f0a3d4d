// Reports in each format of output.
import { csvCell, jsonLine } from "../../write/escape.js";
import { asMarkdown, asText, type Section } from "../../write/tables.js";
import type { Report } from "./rows.js";
import { legendOf, sectionsOf } from "./sections.js";
import type { Format, Settings } from "./settings.js";

interface Writer {
  /** In parts, since the rows of a long list would not fit one string. */
  report(report: Report, settings: Settings, isFirst: boolean): Iterable<string>;
  end?(last: Report, settings: Settings): string;
}

const SOLVER_COLUMNS =
  "file solver threads wholeProcess puzzles repeat runs ms cpuMs runMs startMs puzzlesPerSecond spread nodes ratio aloneMicros aloneNodes wrong timedOut unchecked".split(
    " ",
  );
const BASELINE_COLUMNS = ["verdict", "speedup", "noise", "reason"];
const PUZZLE_COLUMNS = "file line solver micros nodes shuffles timedOut note".split(" ");

function cellsOf(row: object, columns: readonly string[]): string[] {
  return columns.map((column) => {
    const value = (row as Record<string, string | number | boolean | undefined>)[column] ?? "";
    return csvCell(
      String(typeof value === "number" && value % 1 ? Number(value.toPrecision(6)) : value),
    );
  });
}

const csvLine = (cells: readonly string[]): string => `${cells.join(",")}\n`;

function forPeople(write: (section: Section) => string): Writer {
  return {
    report: (report, settings, isFirst) =>
      sectionsOf(report, settings).map(
        (section, i) => (isFirst && i === 0 ? "" : "\n") + write(section),
      ),
    end: (last, settings) => `\n${write(legendOf(last, settings))}`,
  };
}

export const WRITERS: Readonly<Record<Format, Writer>> = {
  text: forPeople(asText),
  markdown: forPeople(asMarkdown),
  jsonl: {
    *report({ solvers, alone, isListed, context }) {
      const puzzles = alone.flat().filter(({ timedOut }) => isListed || timedOut);
      for (const row of [...solvers, ...puzzles.sort((a, b) => a.line - b.line)])
        yield `${jsonLine({ ...row, ...context })}\n`;
    },
  },
  // One table has one kind of row.
  csv: {
    *report({ solvers, alone }, { each }, isFirst) {
      if (isFirst) yield csvLine(each ? PUZZLE_COLUMNS : [...SOLVER_COLUMNS, ...BASELINE_COLUMNS]);
      if (each) for (const row of alone.flat()) yield csvLine(cellsOf(row, PUZZLE_COLUMNS));
      else
        for (const row of solvers)
          yield csvLine([
            ...cellsOf(row, SOLVER_COLUMNS),
            ...cellsOf(row.baseline ?? {}, BASELINE_COLUMNS),
          ]);
    },
  },
};
