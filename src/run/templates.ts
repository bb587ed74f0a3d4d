// The bulk path knows no format. It fills in templates, which are made by passing sample results
// with placeholders through the job's own formatter.
import type { Job, Many } from "../commands/command.js";
import { Budget } from "../core/budget.js";
import { range } from "../core/range.js";
import { FIELDS, type Template } from "../engines/bulk-templates.js";
import type { Result } from "../families/result.js";
import { sudokuRules } from "../families/sudoku/rules.js";
import { Sudoku } from "../families/sudoku/sudoku.js";
import { finishedPass } from "../search/lane-batch.js";
import { keptSolutions } from "../search/question.js";
import { isSelected, rendererFor, resultOf } from "./render.js";
import type { Task } from "./task.js";

/** A placeholder is this and one more digit, so that it can stand for a number or for text. */
export const MARKER = "73910482650";
const placeholder = (field: (typeof FIELDS)[number]): string => MARKER + FIELDS.indexOf(field);
/** For what no template can say. */
const UNKNOWN = `${MARKER}9`;
/** Every character that some format treats specially, so only a format that has none keeps it. */
const RISKY = '="\\,;';

export interface SampleResult {
  /** As the summary sees every line of this kind. */
  readonly result: Result;
  /** For a line with no note, a harmless one, and a risky one. Absent where the host must write. */
  readonly templates: readonly (Template | undefined)[];
}

function sampleAnswer(job: Job, { question }: Many, count: number): Result {
  const puzzle = new Sudoku(sudokuRules({ size: 9 }), new Uint8Array(81));
  const keep = keptSolutions(question!);
  const solutions = range(Math.min(keep, count)).map((k) => Array<number>(81).fill(k + 1));
  const progress = finishedPass(question!, count, solutions);
  const turn = { budget: new Budget(), output: job.output, line: 1, progress };
  const answer = job.command.answer({ type: "puzzle", puzzle }, job.options, turn) as Result;
  return {
    ...answer,
    count: BigInt(placeholder("count")),
    solutions: answer.solutions?.map((_, k) => placeholder(k === 0 ? "solution" : "second")),
    differs: answer.differs && [UNKNOWN],
  };
}

function parse(text: string): Template | undefined {
  if (text.includes(UNKNOWN)) return undefined;
  const parts = text.split(new RegExp(`${MARKER}(\\d)`));
  return range((parts.length + 1) / 2).map((i) => [
    parts[2 * i],
    FIELDS[Number(parts[2 * i + 1] ?? 0)],
  ]);
}

/** The answers that the bulk path can print, each with its label. */
function sampleAnswers(job: Job, many: Many): [Result, Result][] {
  if (many.rewriter)
    return [[many.rewriter.answer(placeholder("solution"), placeholder("puzzle")), {}]];
  const counts = [1, 2, many.question!.limit ?? 2];
  return ([undefined, "right"] as const).flatMap((label) =>
    counts.map((count): [Result, Result] => [sampleAnswer(job, many, count), { label }]),
  );
}

/**
 * For one solution, several, and as many as the limit: without a label, and then with one. A
 * rewriter has only the first.
 */
export function samplesFor(job: Job, many: Many, { spec: { output }, file }: Task): SampleResult[] {
  const render = rendererFor(job);
  const note = placeholder("note");
  return sampleAnswers(job, many).map(([answer, after]) => {
    const fields = { kind: "sudoku", puzzle: placeholder("puzzle") } as const;
    const result = resultOf(file, Number(placeholder("line")), fields, answer, after);
    if (!isSelected(result, output)) return { result, templates: ["", "", ""].map(parse) };
    if (output.format === "input")
      return { result, templates: range(3).map(() => parse(placeholder("input"))) };
    const [bare, noted, risky] = [undefined, note, RISKY + note].map((text) =>
      render({ ...result, note: text }),
    );
    const templates = [bare, noted, risky.replace(RISKY, "") === noted ? noted : UNKNOWN].map(
      parse,
    );
    return { result, templates };
  });
}
