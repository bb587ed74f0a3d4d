// What a job's result looks like in each format.
import type { Job, OutputSpec } from "../commands/command.js";
import type { Puzzle } from "../families/index.js";
import type { Result } from "../families/result.js";
import { csvColumns, csvRow } from "../write/csv.js";
import { csvCell, jsonLine, jsonText, visible } from "../write/escape.js";
import { terminalGrid } from "../write/terminal-grid.js";
import { newPuzzleText, textLine } from "../write/text.js";
import { columnsOfVersion1, csvOfVersion1, jsonOfVersion1 } from "../write/version-1.js";
import { packRecord } from "./packed.js";

export type Renderer = (result: Result, puzzle?: Puzzle) => string;

/** For any format but `input`. Only the bulk path renders `records`. */
export function rendererFor({ command, options, output }: Job): Renderer {
  const { format, drawn, namesFile = false, version1 } = output;
  if (format === "jsonl") return version1 ? jsonOfVersion1 : (result) => `${jsonLine(result)}\n`;
  if (format === "records") return packRecord;
  if (format === "csv") {
    const columns = csvColumns(command.columns(options));
    return (result) => (version1 ? csvOfVersion1 : csvRow)(result, columns);
  }
  if (command.makesPuzzles) return (result) => newPuzzleText(result, namesFile);
  const line = (result: Result): string =>
    textLine(result, command.headline?.(result, options), namesFile);
  return (result, puzzle) =>
    command.text?.(result, line, output) ??
    ((drawn &&
      puzzle &&
      terminalGrid(puzzle, result, command.headline?.(result, options), drawn === "styled")) ||
      line(result));
}

export function csvHeader({ command, options, output }: Job): string {
  const columns = csvColumns(command.columns(options));
  return `${(output.version1 ? columnsOfVersion1(columns) : columns).join()}\n`;
}

/** Fixes the order of a result's fields. */
export function resultOf(
  file: string | undefined,
  line: number,
  before: Result,
  answer: Result,
  after: Result,
): Result {
  return Object.assign(file === undefined ? { line } : { file, line }, before, answer, after);
}

/** A note as it stands in a result of this format. */
export function noteWriter({ format }: OutputSpec): (note: string) => string {
  if (format === "jsonl" || format === "records") return jsonText;
  return format === "csv" ? csvCell : visible;
}

export function isSelected({ verdict, label }: Result, { only }: OutputSpec): boolean {
  return !only || only.includes(verdict!) || only.includes(label!);
}
