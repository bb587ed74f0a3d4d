// What a job's result looks like in each format.
import type { Puzzle } from "../families/index.js";
import type { Result } from "../families/result.js";
import { csvColumns, csvRow } from "../write/csv.js";
import { csvCell, jsonLine, jsonText, visible } from "../write/escape.js";
import { terminalGrid } from "../write/terminal-grid.js";
import { textLine } from "../write/text.js";
import { columnsOfVersion1, csvOfVersion1, jsonOfVersion1 } from "../write/version-1.js";
import type { Job, OutputSpec } from "./job.js";
import { packRecord } from "./packed.js";

export type Renderer = (result: Result, puzzle?: Puzzle) => string;

/** For any format but `input`. Only the bulk path renders `records`. */
export function rendererFor(job: Job, output: OutputSpec): Renderer {
  const { format, drawn, namesFile = false, version1 } = output;
  if (format === "jsonl") return version1 ? jsonOfVersion1 : (result) => `${jsonLine(result)}\n`;
  if (format === "records") return packRecord;
  if (format === "csv") {
    const columns = csvColumns(job.columns);
    return (result) => (version1 ? csvOfVersion1 : csvRow)(result, columns);
  }
  return (result, puzzle) => {
    const own = job.text?.(result, namesFile);
    if (own !== undefined) return own;
    const answer = job.answerText?.(result);
    const grid = drawn && puzzle && terminalGrid(puzzle, result, answer, drawn === "styled");
    return grid || textLine(result, answer, namesFile);
  };
}

export function csvHeader(job: Job, { version1 }: OutputSpec): string {
  const columns = csvColumns(job.columns);
  return `${(version1 ? columnsOfVersion1(columns) : columns).join()}\n`;
}

/** A note as it stands in a result of this format. */
export function noteWriter({ format }: OutputSpec): (note: string) => string {
  if (format === "jsonl" || format === "records") return jsonText;
  return format === "csv" ? csvCell : visible;
}

export function isSelected({ verdict, label }: Result, { only }: OutputSpec): boolean {
  return !only || only.includes(verdict!) || only.includes(label!);
}
