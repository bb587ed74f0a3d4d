// What a job's result looks like in each format.
import type { Job, OutputSpec } from "../commands/command.js";
import type { Puzzle } from "../families/index.js";
import type { Result } from "../families/result.js";
import { type Column, csvColumns, csvRow } from "../write/csv.js";
import { jsonLine } from "../write/escape.js";
import { terminalGrid } from "../write/terminal-grid.js";
import { newPuzzleText, textLine } from "../write/text.js";
import { columnsOfVersion1, csvOfVersion1, jsonOfVersion1 } from "../write/version-1.js";

export type Renderer = (result: Result, puzzle?: Puzzle) => string;

/** For text, JSON Lines and CSV. */
export function rendererFor({ command, options, output }: Job): Renderer {
  const { format, drawn, namesFile = false, version1 } = output;
  if (format === "jsonl") return version1 ? jsonOfVersion1 : (result) => `${jsonLine(result)}\n`;
  if (format === "csv") {
    const columns = csvColumns(command.columns(options));
    return (result) => (version1 ? csvOfVersion1 : csvRow)(result, columns);
  }
  const line = (result: Result): string =>
    command.makesPuzzles
      ? newPuzzleText(result, namesFile)
      : textLine(result, command.headline?.(result, options), namesFile);
  if (command.makesPuzzles) return (result) => command.text?.(result, line, output) ?? line(result);
  return (result, puzzle) =>
    command.text?.(result, line, output, puzzle) ??
    ((drawn &&
      puzzle &&
      terminalGrid(puzzle, result, command.headline?.(result, options), drawn === "styled")) ||
      line(result));
}

export function columnsOf({ command, options, output }: Job): Column[] {
  const columns = csvColumns(command.columns(options));
  return output.version1 ? columnsOfVersion1(columns) : columns;
}

export function csvHeader(job: Job): string {
  return `${columnsOf(job).join()}\n`;
}

export function isSelected({ verdict, label }: Result, { only }: OutputSpec): boolean {
  return !only || only.includes(verdict!) || only.includes(label!);
}
